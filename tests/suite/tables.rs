//! Whatever RFC 4180 allows goes through the subcommands unchanged.

use proptest::prelude::*;

use crate::support::*;

/// Text for a field: what could pass for a comment, an array, a quote, a line or another record.
fn notes() -> impl Strategy<Value = String> {
    let record = format!("\n7,{PUZZLE},x\n");
    let parts = [
        "#A ", "# ", "//", "[", "]", "{", "<", "\"", ",", ";", "\t", "\n", "\r\n", "\r", " ", "é",
        "a", "12", "[Puzzle]",
    ];
    let part = prop_oneof![12 => prop::sample::select(parts.to_vec()).prop_map(String::from), 1 => Just(record)];
    prop::collection::vec(part, 0..4).prop_map(|parts| parts.concat())
}

fn line(fields: &[&str], separator: &str, quotes_all: bool) -> String {
    let field = |text: &&str| {
        let needs_quotes =
            quotes_all || text.contains(['"', '\r', '\n']) || text.contains(separator);
        if needs_quotes { format!("\"{}\"", text.replace('"', "\"\"")) } else { text.to_string() }
    };
    fields.iter().map(field).collect::<Vec<_>>().join(separator)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_table_goes_through_unchanged(
        rows in prop::collection::vec((notes(), notes(), prop::bool::weighted(0.2)), 1..6),
        names in prop::sample::select(vec![["id", "puzzle", "note"], ["#", "quiz", "a,b;\"c\""], ["", "board", "two\nlines"]]),
        separator in prop::sample::select(vec![",", ",", ";", "\t"]),
        end in prop::sample::select(vec!["\n", "\r\n"]),
        (has_mark, has_last_end) in any::<(bool, bool)>(),
    ) {
        // No two are twins, and all are legal.
        let board = |number: usize| PUZZLE.replacen(['8', '5'], ".", number);
        let records = rows.iter().enumerate().map(|(number, (id, note, quotes_all))| line(&[id, &board(number), note], separator, *quotes_all));
        let lines: Vec<String> = [line(&names, separator, false)].into_iter().chain(records).collect();
        let table = |lines: &[String]| {
            [if has_mark { "\u{feff}" } else { "" }, &lines.join(end), if has_last_end { end } else { "" }].concat()
        };
        let (folder, text) = (Folder::new(), table(&lines));
        folder.write("t.csv", &text);
        let has_record_in_quotes = separator == "," && text.contains(",x\n");
        let sudoku = |args: &[&str]| {
            let ran = folder.sudoku(args);
            let is_due = |line: &&str| has_record_in_quotes && line.contains("is inside a quote");
            Ran { err: ran.err.lines().filter(|line| !is_due(line)).collect(), ..ran }
        };
        sudoku(&["filter", "legal", "t.csv"]).is(0, &text, "");
        sudoku(&["verify", "t.csv"]).is(0, &"true\n".repeat(rows.len()), "");
        sudoku(&["dedupe", "t.csv", "t.csv", "-o", "t.csv"]).is(0, "", "");
        prop_assert_eq!(folder.read("t.csv"), text);
        let added = |(number, line)| format!("{line}{separator}{}", if number == 0 { "verify" } else { "true" });
        let appended: Vec<String> = lines.iter().enumerate().map(added).collect();
        sudoku(&["verify", "--append", "t.csv"]).is(0, &table(&appended), "");
    }
}

#[test]
fn a_quoted_field_may_span_the_chunks_of_the_fast_path() {
    let (record, folder) = (format!("7,{PUZZLE},x\n"), Folder::new());
    let some = record.repeat(3000);
    folder
        .write("t.csv", format!("id,puzzle,note\n{some}8,11{},\"\n{some}\"\n{some}", &PUZZLE[2..]));
    let warning = "t.csv:3003: warning: this looks like a record, but is inside a quote that opens on line 3002\n";
    folder.sudoku(&["verify", "t.csv"]).is(
        1,
        &format!("{0}false\n{0}", "true\n".repeat(3000)),
        warning,
    );
}

#[test]
fn a_stray_quote_costs_no_record() {
    let text = format!(
        "id,puzzle,note\n1,{PUZZLE},\"one\n2,{PUZZLE},two\n3,{PUZZLE},\"three\n4,{PUZZLE},\n"
    );
    let ran = piped(&["filter", "true"], &text);
    assert_eq!((ran.status, &ran.out, ran.err.matches("never closed").count()), (0, &text, 2));
}

#[test]
fn a_file_is_not_replaced_by_less_than_it_was() {
    let json = format!(r#"{{"id": 1, "puzzle": "{PUZZLE}"}}"#);
    let xml = sudoku(&["convert", PUZZLE, "--to", "opensudoku"]).out;
    let game = std::fs::read(root().join("tests/released/saved/game.sdk")).unwrap();
    let commented = format!("# by me\n{PUZZLE}\n");
    for contents in [json.into(), xml.into(), game, gzip(PUZZLE.as_bytes()), commented.into()] {
        for job in [&["filter", "true"][..], &["dedupe"], &["count", "--append"]] {
            let folder = Folder::new();
            folder
                .write("a", &contents)
                .sudoku(&[job, &["a", "-o", "./a"]].concat())
                .fails_with("would lose its");
            assert_eq!(std::fs::read(folder.path().join("a")).unwrap(), contents);
            assert_eq!(folder.sudoku(&[job, &["a", "-o", "b"]].concat()).status, 0);
        }
    }
}

#[test]
fn the_column_of_answers_is_named_and_can_be_chosen() {
    let right = sudoku(&["solve", PUZZLE]).out.trim().to_owned();
    let wrong = right.replace('9', "1");
    let object = |guess: &str| {
        format!(r#"{{"quiz": "{PUZZLE}", "solutions": "{right}", "prediction": "{guess}"}}"#)
    };
    let record = |guess: &str| format!("1,{PUZZLE},{right},{guess}\n");
    let rows = record(&wrong) + &record(&right);
    for (text, named, key) in [
        (format!("id,quizzes,solutions,prediction\n{rows}"), "`solutions`", "prediction"),
        (rows.clone(), "the second board", "4"),
        (format!("{}\n{}\n", object(&wrong), object(&right)), "`solutions`", "prediction"),
    ] {
        let ran = piped(&["verify", "--pairs"], &text);
        assert_eq!((&*ran.out, ran.err.lines().count()), ("true\ntrue\n", 1), "{ran:?}");
        assert!(ran.err.contains(&format!("taken from {named}; `--answer`")), "{}", ran.err);
        piped(&["verify", "--pairs", "--answer", key], &text).is(1, "false\ntrue\n", "");
        assert_eq!(
            piped(&["filter", "true", "--answer", key], &text).out.matches(PUZZLE).count(),
            1
        );
        assert_eq!(piped(&["verify", "--answer", "absent"], &text).status, 2);
    }
}

#[test]
fn a_first_row_with_no_board_is_an_error_and_no_header() {
    let table = format!("id,puzzle,note\n1,TODO,x\n2,,y\n3,{PUZZLE},z\n");
    let ran = piped(&["verify", "--append"], table);
    assert!(
        ran.status == 2 && ran.err.contains("<stdin>:2: ") && ran.err.contains("<stdin>:3: "),
        "{ran:?}"
    );
    let ids: Vec<&str> = ran.out.lines().map(|line| line.split(',').next().unwrap()).collect();
    assert_eq!(ids, ["id", "1", "2", "3"]);
    piped(&["verify"], format!("id,puzzle\nnumber,text\n1,{PUZZLE}\n")).is(0, "true\n", "");
}

#[test]
fn a_ditto_mark_swallows_no_record_without_a_word() {
    let table = "id,puzzle,author\n1,P,Ann\n2,P,\"\n3,P,Bob\n4,P,\"\n".replace('P', PUZZLE);
    assert_eq!(piped(&["verify"], table.replace(',', "\t")).out, "true\n".repeat(4));
    let warning = "<stdin>:4: warning: this looks like a record, but is inside a quote that opens on line 3\n";
    piped(&["verify"], table).is(0, "true\ntrue\n", warning);

    for (table, line) in [("id,puzzle,author\n", 2), ("", 1)] {
        let table = [table, "2,P,\"\n3,P,Bob\n4,P,\"\n"].concat().replace('P', PUZZLE);
        assert_eq!(piped(&["verify"], table.replace(',', "\t")).out, "true\n".repeat(3));
        let (next, words) = (line + 1, "this looks like a record, but is inside a quote");
        let warning = format!("<stdin>:{next}: warning: {words} that opens on line {line}\n");
        piped(&["verify"], table).is(0, "true\n", &warning);
    }
    let quoted_board = "puzzle\tnote\tid\nP\t\"as in\nP\"\t1\n".replace('P', PUZZLE);
    piped(&["verify"], quoted_board).is(0, "true\n", "");
}

#[test]
fn a_record_that_has_lost_its_board_keeps_its_place() {
    let layouts = [
        ("id,puzzle,note\n", "7,P,N\n"),
        ("id\tpuzzle\tnote\n", "7\tP\tN\n"),
        ("puzzle;id;note\n", "P;7;N\n"),
        ("id,puzzle,a,b,c,d,e\n", "7,P,1,2,3,4,N\n"),
        ("id,mission,note\n", "7,P,N\n"),
        ("id, puzzle, note\n", "7, P, N\n"),
        (",puzzle\n", "7,P\n"),
        ("", "7,P,N\n"),
        ("", "{\"quizzes\": \"P\", \"note\": \"N\"}\n"),
        ("", "7\tP\tN\n"),
        ("", "{\"puzzle\": \"P\", \"note\": \"N\"}\n"),
    ];
    let remnants = ["", "1...5.", "100050700000091", &PUZZLE[..40], "#N/A", "1.0005E+80"];
    for ((header, record), note) in layouts.iter().flat_map(|own| [(own, "3"), (own, "easy")]) {
        let record = |board: &str| record.replace('N', note).replace('P', board);
        for (lost, good) in remnants.map(|own| (record(own), record(PUZZLE))) {
            let ran = piped(&["verify"], [header, &*lost, &good, &lost, &good].concat());
            assert_eq!((ran.status, &*ran.out), (2, "error\ntrue\nerror\ntrue\n"), "{lost}{ran:?}");
        }
    }
}

#[test]
fn a_record_with_an_empty_board_keeps_its_fields() {
    for (header, rest) in [("id,puzzle,n", ",3"), ("id,p,n", ",3"), ("id,puzzle", ""), ("", ",3")] {
        let ran = piped(
            &["verify", "--append"],
            format!("{header}\n1,{rest}\n2,{PUZZLE}{rest}\n3,{rest}\n"),
        );
        let appended = format!("1,{rest},error\n2,{PUZZLE}{rest},true\n3,{rest},error\n");
        assert!(ran.status == 2 && ran.out.ends_with(&appended), "{ran:?}");
        assert_eq!(ran.err.matches("the board's field is empty").count(), 2, "{ran:?}");
    }
    let solution = piped(&["solve"], PUZZLE).out.trim().to_owned();
    let ran = piped(&["verify", "--append"], format!(",{solution}\n{PUZZLE},{solution}\n"));
    assert_eq!(ran.out, format!(",{solution},error\n{PUZZLE},{solution},true\n"));
    for header in ["puzzle,level\n", ""] {
        let ran = piped(&["verify", "--append"], format!("{header}{PUZZLE},hard\n,easy\n"));
        assert!(ran.out.ends_with("hard,true\n,easy,error\n"), "{ran:?}");
    }
}

#[test]
fn what_is_left_of_a_first_board_is_an_error_outside_tables_too() {
    let solution = piped(&["solve"], PUZZLE).out;
    for text in [
        "#N/A\nP\n",
        &format!("1...5.7\n{}P\n", "Some words, and more\n".repeat(20)),
        "1...5.7......91 easy\nP\n",
        "00af3e 1...5.7......91 3.4\n00af3f P 3.4\n",
        "1...5.,@\nP,@\n",
        "[\"#N/A\", \"P\"]",
        "<?xml version='1.0'?><a><puzzle>1...5.</puzzle><puzzle>P</puzzle></a>",
    ] {
        let text = text.replace('P', &PUZZLE.replace('0', ".")).replace('@', solution.trim());
        assert_eq!(piped(&["verify"], &text).out, "error\ntrue\n", "{text}");
    }
}

#[test]
fn a_title_or_an_id_is_no_lost_board() {
    for text in [
        "Easy ones,,\n1,P,x\nHard ones,,\n#2,P,y\n",
        "Week,,52\nid,puzzle,note\n1,P,x\n2,P,y\n",
        "id,puzzle,time\n,,s\n1,P,4\n2,P,5\n",
        "2026,,\n1,P,4\nTotal,,4\n2,P,5\n",
        "15.01.2026,daily\nP,1\nP,2\n",
        "2026-01-15,daily\nP,1\nP,2\n",
        "...1,puzzle\n1,P\n2,P\n",
        "1700000000 2\nP\nP\n",
        "{\"about\": {\"puzzle\": 1700000000, \"grid\": \"9x9\"}, \"all\": [\"P\", \"P\"]}",
    ] {
        piped(&["verify"], text.replace('P', PUZZLE)).is(0, "true\ntrue\n", "");
    }
}
