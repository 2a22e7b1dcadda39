//! The verbs for data sets, on sets whose faults, twins and wrong answers were planted.

use std::collections::{HashMap, HashSet};
use std::io::Read;

use serde_json::{Value, json};

use crate::support::*;

/// Puzzles with their solutions, of which none is a twin of another.
fn pairs(count: usize, options: &[&str]) -> Vec<(String, String)> {
    let made =
        sudoku(&[&["generate", &count.to_string(), "--seed=7", "--solutions"], options].concat());
    let pair = |line: &str| line.split_once('\t').map(|(a, b)| (a.into(), b.into())).unwrap();
    made.out.lines().map(pair).collect()
}

fn twin(board: &str) -> String {
    let cells = board.as_bytes();
    let relabelled = |own: u8| if own == b'.' { own } else { b'1' + (own - b'0') % 9 };
    (0..81).map(|place| char::from(relabelled(cells[place % 9 * 9 + place / 9]))).collect()
}

/// The same records as loose lines, a table, and JSON Lines.
fn layouts(names: &[&str], rows: &[Vec<String>]) -> [String; 3] {
    let lines = |line: &dyn Fn(&Vec<String>) -> String| -> String {
        rows.iter().map(|row| line(row) + "\n").collect()
    };
    let object =
        |row: &Vec<String>| Value::from_iter(names.iter().copied().zip(row.clone())).to_string();
    [
        lines(&|row| row.join("\t")),
        names.join(",") + "\n" + &lines(&|row| row.join(",")),
        lines(&object),
    ]
}

fn numbered(puzzles: impl IntoIterator<Item = String>) -> [String; 3] {
    let rows = puzzles.into_iter().enumerate().map(|(id, own)| vec![format!("n{id}"), own]);
    layouts(&["id", "puzzle"], &Vec::from_iter(rows))
}

fn objects(ran: Ran) -> Vec<Value> {
    assert_eq!((ran.status, &*ran.err), (0, ""));
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn ids(text: &str) -> Vec<usize> {
    let words = text.split(|own: char| !own.is_alphanumeric());
    words.filter_map(|word| word.strip_prefix('n')?.parse().ok()).collect()
}

#[test]
fn stats_counts_each_planted_fault() {
    let good = pairs(12, &["--clues=30", "--level=easy"]);
    let mut rows = Vec::from_iter(good.iter().map(|(a, b)| vec![a.clone(), b.clone()]));
    rows[0][1] = good[1].1.clone();
    rows[1][1] = good[1].1[..80].into();
    rows.extend((2..5).map(|own| vec![twin(&good[own].0), twin(&good[own].1)]));
    rows.extend([rows[2].clone(), rows[12].clone()]);
    let padded = |start: &str| vec![format!("{start:.<81}"), "none".into()];
    rows.extend(["11", "1........1.5", "12345678.........9", "1", "12", "123"].map(padded));
    let [_, table, json_lines] = layouts(&["puzzle", "solution"], &rows);
    for (text, options) in [(table, &[][..]), (json_lines, &["--answer=solution"])] {
        let stats = |more: &[&str]| {
            objects(piped(&[&["stats", "--json"], options, more].concat(), &text)).remove(0)
        };
        let mut wanted = json!({"boards": 23, "errors": 0, "sizes": {"9": 23}, "illegal": 2, "none": 1,
            "unique": 17, "multiple": 3, "solutions": 23, "wrong_solutions": 2,
            "clues": {"1": 1, "2": 2, "3": 2, "9": 1, "30": 17}});
        assert_eq!(stats(&["--quick"]), wanted);
        let all = stats(&[]);
        (wanted["twins"], wanted["repeats"]) = (5.into(), 2.into());
        (wanted["levels"], wanted["techniques"]) =
            (json!({"easy": 17}), json!({"Hidden Single": 17}));
        assert_eq!(all, wanted);
    }
}

#[test]
fn stats_fits_a_screen_and_takes_no_drawn_board_for_a_solution() {
    let lines: String = pairs(60, &[])
        .iter()
        .enumerate()
        .map(|(n, (puzzle, solution))| format!("{}{}\n", &solution[..n], &puzzle[n..]))
        .collect();
    let drawn = piped(&["convert", "--to=grid"], &lines).out;
    let screen = piped(&["stats"], &lines).out;
    assert_eq!(piped(&["stats"], drawn).out, screen);
    assert!(screen.starts_with("boards     60 of 9×9\npuzzles    60 proper"), "{screen}");
    assert!(screen.lines().count() < 24 && screen.lines().all(|own| own.chars().count() <= 80));
    let ran = piped(&["stats", "--json", "--quick"], lines + &PUZZLE[1..]);
    assert!(ran.status == 2 && ran.out.starts_with(r#"{"boards":60,"errors":1,"#), "{ran:?}");
}

#[test]
fn score_counts_each_planted_answer() {
    let good = pairs(8, &["--clues=31"]);
    let changed = |(puzzle, solution): &(String, String), is_given: bool| {
        let place = puzzle.find(|own| (own != '.') == is_given).unwrap();
        let other = if &solution[place..=place] == "1" { "2" } else { "1" };
        [&solution[..place], other, &solution[place + 1..]].concat()
    };
    let answers = [
        good[0].1[..40].to_owned(),
        good[1].1.clone(),
        changed(&good[2], false),
        changed(&good[3], true),
        good[4].1.clone() + "1",
        "I give up".into(),
        good[6].0.clone(),
        good[7].1.clone(),
    ];
    let row = |(n, answer): (usize, String)| {
        vec![good[n].0.clone(), good[n].1.clone(), answer, ["b", "a"][n / 4].into()]
    };
    let rows = Vec::from_iter(answers.into_iter().enumerate().map(row));
    let texts = layouts(&["puzzle", "solution", "guess", "model"], &rows);
    for (text, [answer, by]) in
        texts.iter().zip([["3", "4"], ["guess", "model"], ["GUESS", "model"]])
    {
        let group = |name: Value, [boards, solved, cells_right, unreadable]: [usize; 4]| {
            json!({"group": name, "boards": boards, "solved": solved, "cells": 50 * boards,
                "cells_right": cells_right, "unreadable": unreadable})
        };
        let score =
            |by: &str| objects(piped(&["score", "--json", "--answer", answer, "--by", by], text));
        let whole = [8, 2, 199, 3];
        assert_eq!(
            score(by),
            [
                group("a".into(), [4, 1, 50, 2]),
                group("b".into(), [4, 1, 149, 1]),
                group(Value::Null, whole)
            ]
        );
        assert_eq!(score("clues"), [group(31.into(), whole), group(Value::Null, whole)]);
        piped(&["score", "--answer", answer, "--by=size"], text)
            .fails_with("no record has a column `size`");
        piped(&["score", "--answer=9"], text).fails_with("no record has a column 9");
    }
}

#[test]
fn any_solution_of_an_ambiguous_puzzle_scores() {
    let (_, solution) = pairs(1, &[]).remove(0);
    let puzzle = solution.replace(['1', '2'], ".");
    let swapped = solution.replace('1', "x").replace('2', "1").replace('x', "2");
    let rows = [solution.clone(), swapped, solution.replace('1', "2"), solution.replace('1', "3")];
    let table: String =
        rows.iter().enumerate().map(|(n, own)| format!("{n},{puzzle},{own}\n")).collect();
    let scores = objects(piped(&["score", "--answer=3", "--by=1", "--json"], table));
    let counts =
        Vec::from_iter(scores.iter().map(|own| json!([own["solved"], own["cells_right"]])));
    assert_eq!(json!(counts), json!([[1, 18], [1, 18], [0, 18], [0, 9], [2, 63]]));
}

#[test]
fn a_sample_and_its_rest_are_the_whole_set_in_its_order() {
    for (text, header) in numbered(vec![PUZZLE.to_owned(); 700]).iter().zip([0, 1, 0]) {
        let folder = Folder::new();
        folder.write("all", text);
        let sample =
            |options: &[&str]| folder.sudoku(&[&["sample", "70", "all"], options].concat());
        let taken = sample(&["--seed=1", "--rest=rest", "--threads=3"]);
        assert_eq!(taken, sample(&["--seed=1", "--threads=1"]));
        assert_ne!(taken.out, sample(&["--seed=2"]).out);
        let drawn = ids(&taken.out);
        let side = |is_drawn: bool| -> String {
            let is_wanted = |line: &&str| ids(line).iter().all(|id| drawn.contains(id) == is_drawn);
            text.split_inclusive('\n').filter(is_wanted).collect()
        };
        assert_eq!(taken.out.lines().count(), 70 + header);
        assert_eq!((taken.out, folder.read("rest")), (side(true), side(false)));
        let fresh = sample(&[]);
        assert_eq!(
            fresh.out,
            sample(&["--seed", fresh.err.trim().strip_prefix("seed ").unwrap()]).out
        );
    }
}

#[test]
fn a_sample_is_uniform() {
    // Pearson's statistic passes these bounds once in a thousand times.
    let spread = |counts: &[usize]| {
        let mean = counts.iter().sum::<usize>() as f64 / counts.len() as f64;
        counts.iter().map(|&own| (own as f64 - mean).powi(2) / mean).sum::<f64>()
    };
    let [text, ..] = numbered(vec![PUZZLE.to_owned(); 20_000]);
    let (mut by_part, mut by_last_digit) = ([0; 10], [0; 10]);
    for id in ids(&piped(&["sample", "2000", "--seed=1"], &text).out) {
        by_part[id / 2000] += 1;
        by_last_digit[id % 10] += 1;
    }
    assert!(
        spread(&by_part) < 27.9 && spread(&by_last_digit) < 27.9,
        "{by_part:?} {by_last_digit:?}"
    );
    let ([text, ..], mut by_pair) = (numbered(vec![PUZZLE.to_owned(); 4]), HashMap::new());
    for seed in 0..90 {
        *by_pair
            .entry(ids(&piped(&["sample", "2", &format!("--seed={seed}")], &text).out))
            .or_insert(0) += 1;
    }
    assert!(by_pair.len() == 6 && spread(&Vec::from_iter(by_pair.into_values())) < 20.5);
}

#[test]
fn families_stay_on_one_side() {
    let puzzles = Vec::from_iter(pairs(40, &[]).into_iter().map(|own| own.0));
    let twins = puzzles[..20].iter().flat_map(|own| [twin(own), own.clone()]);
    let ([_, table, _], folder) = (numbered(puzzles.iter().cloned().chain(twins)), Folder::new());
    for seed in ["1", "2", "3"] {
        folder.write("train.csv", &table);
        let split = [
            "sample",
            "20",
            "train.csv",
            "--families",
            "--rest=train.csv",
            "-otest.csv",
            "--seed",
            seed,
        ];
        folder.sudoku(&split).is(0, "", "");
        let family = |id: usize| if id < 40 { id } else { (id - 40) / 2 };
        let [test, train] = ["test.csv", "train.csv"].map(|own| ids(&folder.read(own)));
        assert_eq!((test.len(), train.len()), (20, 60));
        let tested: HashSet<usize> = test.into_iter().map(family).collect();
        assert!(train.into_iter().all(|id| !tested.contains(&family(id))));
    }
    let three = format!("{PUZZLE}\n").repeat(3);
    let warning = |why: &str| format!("warning: the sample has 3 records, as {why}\n");
    piped(&["sample", "2", "--families", "--seed=1"], &three).is(
        0,
        &three,
        &warning("twins stay together"),
    );
    piped(&["sample", "4", "--seed=1"], &three).is(0, &three, &warning("there are no more"));
}

#[test]
fn a_split_that_cannot_be_whole_changes_no_file() {
    let (folder, text) = (Folder::new(), format!("{PUZZLE}\n{PUZZLE}\n{}\n", &PUZZLE[1..]));
    folder.write("a", &text).write("b.csv", format!("puzzle,id\n{PUZZLE},1\n"));
    for (options, cause) in [
        (&["--rest=a"][..], "a is left as it was"),
        (&["--rest=no/rest", "-oa"], "cannot write no/rest"),
        (&["--rest=./a", "-oa", "--skip-errors"], "cannot take both outputs"),
        (&["b.csv", "--rest=a", "--skip-errors"], "b.csv: its columns are not those of a"),
    ] {
        folder.sudoku(&[&["sample", "1", "a"], options].concat()).fails_with(cause);
        assert_eq!(folder.read("a"), text);
    }
}

#[test]
fn shuffle_keeps_each_solution_and_all_else() {
    for size in ["6", "9", "16"] {
        let row = |(id, (puzzle, solution)): (usize, (String, String))| {
            vec![format!("n{id}"), puzzle, "é".into(), solution]
        };
        let rows = Vec::from_iter(pairs(3, &["--size", size]).into_iter().enumerate().map(row));
        for text in layouts(&["id", "puzzle", "note", "solution"], &rows) {
            let shuffle = |threads| piped(&["shuffle", "--copies=4", "--seed=1", threads], &text);
            let twins = shuffle("--threads=1");
            assert_eq!((&twins, twins.status, &*twins.err), (&shuffle("--threads=3"), 0, ""));
            piped(&["verify", "--pairs"], &twins.out).is(0, &"true\n".repeat(12), "");
            assert_eq!(ids(&twins.out), [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2]);
            assert_eq!(twins.out.matches('é').count(), 12);
            let boards = |options: &[&str], text: &str| -> HashSet<String> {
                piped(&[&["convert"], options].concat(), text)
                    .out
                    .lines()
                    .map(String::from)
                    .collect()
            };
            assert_eq!(boards(&[], &twins.out).len(), 12);
            assert_eq!(boards(&["--canonical"], &twins.out), boards(&["--canonical"], &text));
        }
    }
}

#[test]
fn shuffle_keeps_the_notation() {
    let (puzzle, solution) = pairs(1, &[]).remove(0);
    let apart = |board: &str, gap: &str| Vec::from_iter(board.chars().map(String::from)).join(gap);
    let rows = |board: &str| {
        Vec::from_iter((0..9).map(|row| apart(&board[9 * row..][..9], ", "))).join("], [")
    };
    type Notation<'a> = &'a dyn Fn(&str, &str) -> Vec<u8>;
    let notations: [Notation; 6] = [
        &|p, s| {
            [
                b"name;quiz;solution\r\n\xe9;",
                format!("\"{}\";{s}\r\n", p.replace('.', "0")).as_bytes(),
            ]
            .concat()
        },
        &|p, s| {
            format!(
                "puzzle,solution\n\"[{}]\",\"[{}]\"\n",
                apart(&p.replace('.', "0"), ","),
                apart(s, ",")
            )
            .into()
        },
        &|p, s| {
            format!(
                "{{\"guess\": \"{s}\", \"puzzle\": [[{}]], \"more\": {{\"n\": 1.10}}}}\n",
                rows(p).replace('.', "null")
            )
            .into()
        },
        &|p, s| format!("{{\"puzzle\":\"{p}\",\"solution\":\"{s}\",\"guess\":\"{p}\"}}\n").into(),
        &|p, _| format!("{}\n", apart(&p.replace('.', "0"), ",")).into(),
        &|p, _| format!("{} # easy\n", apart(p, " ")).into(),
    ];
    let plain = piped(&["shuffle", "--seed=1"], format!("{puzzle} {solution}")).out;
    let (twin, its_solution) = plain.trim().split_once(' ').unwrap();
    assert_ne!(twin, puzzle);
    for notation in notations {
        let folder = Folder::new();
        folder
            .write("a", notation(&puzzle, &solution))
            .sudoku(&["shuffle", "--seed=1", "a", "-oa"])
            .is(0, "", "");
        assert_eq!(std::fs::read(folder.path().join("a")).unwrap(), notation(twin, its_solution));
    }
    piped(&["shuffle"], format!("{puzzle}; rule diagonal"))
        .fails_with("would break the rule `diagonal`");
    piped(&["shuffle"], format!("{puzzle}; removed r1c1<>1 r1c2<>1 r1c3<>14"))
        .fails_with("in this notation");
}

#[test]
fn sort_is_stable_both_ways_and_keeps_records_whole() {
    let clues = |count: usize| format!("{:.<81}", &"123456789"[..count]);
    for text in numbered([2, 9, 2, 1, 9, 2].map(clues)) {
        let sorted = piped(&["sort", "clues"], text.trim_end()).out;
        assert_eq!(ids(&sorted), [3, 0, 2, 5, 1, 4]);
        assert_eq!(
            piped(&["sort", "clues", "--reverse"], &text).out.lines().count(),
            text.lines().count()
        );
        assert_eq!(ids(&piped(&["sort", "clues", "--reverse"], &text).out), [1, 4, 0, 2, 5, 3]);
        piped(&["sort", "join(values($fields))"], sorted).is(0, &text, "");
        let ran = piped(&["sort", "[true, 1][$number % 2]"], &text);
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.err.contains("have no order"),
            "{ran:?}"
        );
    }
}

#[test]
fn map_adds_a_column_that_reads_back_and_has_a_name_of_its_own() {
    let [lines, table, json_lines] = numbered(vec![PUZZLE.to_owned(); 2]);
    let value = r#"join([$number, "a,\"b\""], "\n")"#;
    for (text, name) in [(&table, "ID_2"), (&json_lines, "ID_2"), (&lines, "3")] {
        let mapped = piped(&["map", value, "--as=ID"], text);
        assert_eq!(mapped.err.contains("the new one is `ID_2`"), name == "ID_2", "{mapped:?}");
        let read = format!("$fields[\"{name}\"] == {value}");
        piped(&["map", &read], &mapped.out).is(0, "true\ntrue\n", "");
        assert_eq!(ids(&mapped.out), [0, 1]);
    }
    let object = format!(r#"{{"id": 12345678901234567890123, "puzzle": "{PUZZLE}""#);
    piped(&["map", "[clues]", "--append"], format!("{object} }}")).is(
        0,
        &format!("{object},\"value\":[29]}}\n"),
        "",
    );
    let with_error = format!("{PUZZLE}\n{}\n{PUZZLE}\n", &PUZZLE[1..]);
    assert_eq!(piped(&["map", "$number", "--range=2-"], with_error).out, "error\n3\n");
}

#[test]
fn a_seed_changes_random_and_a_scripts_own_variables_stay() {
    let text: String = pairs(40, &[]).iter().map(|own| own.0.clone() + "\n").collect();
    let half = |options: &[&str], text: &str| {
        piped(&[&["filter", "random(2) == 0"], options].concat(), text).out
    };
    let kept = half(&[], &text);
    assert_eq!(half(&[], &kept), kept);
    assert!((1..kept.len()).contains(&half(&["--seed=1"], &kept).len()));
    let folder = Folder::new();
    folder.write("own.sdk", "let number = 7\nlet fields = 8");
    folder.sudoku(&["map", "[$number, $fields]", "--source=own.sdk", PUZZLE]).is(0, "[7,8]\n", "");
}

#[test]
fn older_verbs_keep_json_objects_when_told_and_otherwise_say_what_they_drop() {
    let ([.., text], folder) = (numbered([PUZZLE.to_owned(), twin(PUZZLE)]), Folder::new());
    let warning = "<stdin>:1: warning: only the boards are written, without `id`; `--keep` keeps all fields\n";
    piped(&["dedupe"], &text).is(0, &format!("{PUZZLE}\n"), warning);
    folder.write("a", &text).sudoku(&["dedupe", "--keep", "a", "-oa"]).is(0, "", "");
    folder.sudoku(&["count", "--append", "--keep", "a", "-oa"]).is(0, "", "");
    assert_eq!(
        folder.read("a"),
        format!("{{\"id\":\"n0\",\"puzzle\":\"{PUZZLE}\",\"count\":1}}\n")
    );
    for lost in [
        format!("{{\"about\": 1}}\n{text}"),
        format!("{{\"name\": 1, \"all\": [{}]}}", text.trim().replace('\n', ",")),
    ] {
        folder.write("a", lost).sudoku(&["sort", "clues", "a", "-oa"]).fails_with("would lose");
    }
    piped(&["sample", "3"], text + "{\"puzzle\": \"lost\"}")
        .fails_with("<stdin>:3: there is no board");
}

#[test]
fn convert_keeps_columns_through_json_and_back() {
    let table = format!("id,puzzle,note\n007,{PUZZLE},\" a, \"\"b\"\"\nc\"\n2,{PUZZLE},\n");
    let json = piped(&["convert", "--to=json", "--keep"], &table).out;
    piped(&["convert", "--to=csv", "--keep"], json).is(0, &table, "");
    let dropped = piped(&["convert", "--to=csv"], &table);
    assert!(dropped.status == 0 && dropped.err.contains("without `id` and `note`"), "{dropped:?}");
    let uneven = format!(
        "{{\"a\": 1, \"grid\": \"{PUZZLE}\"}}\n{{\"grid\": \"{PUZZLE}\"}}\n{{\"grid\": \"{PUZZLE}\", \"b\": 2}}"
    );
    let ran = piped(&["convert", "--to=csv", "--keep"], uneven);
    ran.fails_with("<stdin>:3: it has a field `b`");
    assert_eq!(ran.out, format!("a,puzzle\n1,{PUZZLE}\n,{PUZZLE}\n"));
    piped(&["convert", "--keep"], table).fails_with("`--keep` needs");
}

#[test]
fn solutions_are_added_where_there_is_one() {
    let ((puzzle, solution), empty) = (pairs(1, &[]).remove(0), ".".repeat(81));
    let both = format!("{puzzle}\n{empty}\n");
    piped(&["convert", "--to=csv", "--solutions"], &both).is(
        1,
        &format!("puzzle,solution\n{puzzle},{solution}\n{empty},\n"),
        "",
    );
    let json: Value =
        serde_json::from_str(&piped(&["convert", "--to=json", "--solutions"], &both).out).unwrap();
    assert_eq!(
        json,
        json!([{"puzzle": puzzle, "solution": solution}, {"puzzle": empty, "solution": null}])
    );
    assert_eq!(
        objects(sudoku(&["generate", "--seed=7", "--json", "--solutions"]))[0]["solution"],
        solution
    );
    let canonical = sudoku(&["convert", "--canonical", "--solutions", &puzzle]).out;
    assert!(!canonical.starts_with(&puzzle));
    piped(&["verify", "--pairs"], canonical).is(0, "true\n", "");
    sudoku(&["generate", "--solutions", "--to=ss"]).fails_with("`--solutions` needs");
}

#[test]
fn skipping_errors_cleans_a_compressed_file_but_never_empties_it() {
    let (folder, good) = (Folder::new(), format!("id,puzzle\n1,{PUZZLE}\n"));
    let dirty = format!("{good}2,{}\n", &PUZZLE[1..]);
    let unpacked = || {
        let (file, mut text) =
            (std::fs::File::open(folder.path().join("a.csv.gz")).unwrap(), String::new());
        flate2::read::GzDecoder::new(file).read_to_string(&mut text).map(|_| text).unwrap()
    };
    let filter = |options: &[&str]| {
        folder.sudoku(&[&["filter", "-oa.csv.gz"], options, &["a.csv.gz"]].concat())
    };
    folder.write("a.csv.gz", gzip(dirty.as_bytes()));
    filter(&["legal"]).fails_with("left as it was");
    filter(&["$fields[\"typo\"] == 1", "--skip-errors"]).fails_with("left as it was");
    assert_eq!(unpacked(), dirty);
    filter(&["legal", "--skip-errors"]).is(
        0,
        "",
        "a.csv.gz:3: a board has 81 or 256 cells, and this has 80 cells\n",
    );
    assert_eq!(unpacked(), good);
}

#[test]
fn a_condition_on_the_grid_alone_passes_what_the_interpreter_passes() {
    let solution = sudoku(&["solve", PUZZLE]).out;
    let boards = format!("{PUZZLE}\n{solution}{:.<81}\n{:.<81}\n{:.<256}\n", 11, 1, "AB");
    for (condition, count) in [
        ("legal and clues < 29", 2),
        ("not legal or complete", 2),
        ("2 == clues and not (size > 9 or legal)", 1),
        ("clues >= size and clues != 81", 1),
    ] {
        let passed = piped(&["filter", condition], &boards);
        assert_eq!(passed.out.lines().count(), count, "{condition}");
        assert_eq!(passed, piped(&["filter", &format!("({condition}) and $number > 0")], &boards));
    }
    let folder = Folder::new();
    folder.write("own.sdk", "def clues; return 7; end").write("boards", &boards);
    folder.sudoku(&["filter", "clues == 7", "--source", "own.sdk", "boards"]).is(0, &boards, "");
}

#[test]
fn a_missing_column_of_answers_is_replaced_by_no_guess() {
    let table = format!("puzzle,a,b\n{PUZZLE},{PUZZLE},{PUZZLE}\n");
    let error = "<stdin>:2: there is no column `c`; the columns are `puzzle`, `a` and `b`\n";
    piped(&["score", "--answer", "c"], table).is(2, "", error);
}
