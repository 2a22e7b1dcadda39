//! Boards as people and other programs write them, and what only looks like one.

use crate::support::*;

const BOARD: &str =
    "1...5.7......91842......3..7.59...8...4.8.2...8...35.9..1......39756......6.3...5";

fn solution() -> String {
    piped(&["solve"], BOARD).out.trim().to_owned()
}

/// The board's rows, with `gap` between cells and `empty` for each empty one.
fn rows_of(board: &str, gap: &str, empty: &str) -> Vec<String> {
    let cell = |&cell: &u8| if cell == b'.' { empty.to_owned() } else { char::from(cell).into() };
    let row = |row: &[u8]| row.iter().map(cell).collect::<Vec<_>>().join(gap);
    board.as_bytes().chunks(board.len().isqrt()).map(row).collect()
}

/// A line for each row, from a pattern in which `@` is the row and `%` its number.
fn lines(pattern: &str, gap: &str, empty: &str) -> String {
    let line = |(number, row): (usize, String)| {
        pattern.replace('%', &number.to_string()).replace('@', &row) + "\n"
    };
    (1..).zip(rows_of(BOARD, gap, empty)).map(line).collect()
}

#[track_caller]
fn assert_reads(text: &str, boards: &[&str]) {
    let ran = piped(&["convert", "--givens", "--symbols", "letters"], text);
    assert_eq!(
        (ran.status, &*ran.err, ran.out.lines().collect::<Vec<_>>()),
        (0, "", boards.to_vec()),
        "\n{text}"
    );
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let ran = piped(&["verify"], text);
    assert!(ran.out == "error\n" && ran.err.contains(cause), "\n{text}\n{}{}", ran.out, ran.err);
}

#[test]
fn bracketed_rows_are_a_board_whatever_stands_around_them() {
    let joined = |between: &str, empty: &str| rows_of(BOARD, ", ", empty).join(between);
    for text in [
        lines("- [ @ ]", ", ", "null"),
        format!("---\nboard:\n{}", lines("  - [@]", ",", "0")),
        format!("board:\n{}", lines("  - \"@\"", "", ".")),
        lines("row%: [@] # row %", ", ", "0"),
        lines("grid[%] = new int[] {@};", ", ", "0"),
        format!("int grid[9][9] = {{{{{}}}}};", joined("},\n  {", "0")),
        format!("{{\n{}}};", lines("  {@},", ",", "0")),
        format!("[\n{}]", lines("  [@],", ",", "0")),
        format!("[[{}]]", joined("],\n [", "None")),
        format!("x = np.array([[{}]])", joined("],\n [", "0")),
        format!("start = [|\n{}|];", joined("|\n", "_")),
        format!("start = [| {} |];", joined("\n | ", "0")),
    ] {
        assert_reads(&text, &[BOARD]);
        assert_refused(
            &text.replacen("84", "8", 1).replacen("8, 4", "8", 1).replacen("8,4", "8", 1),
            "",
        );
    }
    assert_reads(&format!("digits = [1,2,3,4,5,6,7,8,9]\n{}", lines("@", "", ".")), &[BOARD]);
}

#[test]
fn tables_in_markdown_and_latex_are_read() {
    for header in ["|   ".repeat(9), (1..=9).map(|number| format!("| {number} ")).collect()] {
        for rule in ["|---", "|:-:", "| --- "] {
            let table = format!("{header}|\n{}|\n{}", rule.repeat(9), lines("| @ |", " | ", " "));
            assert_reads(&table, &[BOARD]);
        }
    }
    assert_reads(&lines("|@|", "|", ""), &[BOARD]);
    assert_reads(
        &format!("\\begin{{sudoku}}\n{}\\end{{sudoku}}", lines("|@|.", "|", "")),
        &[BOARD],
    );
    assert_reads(&lines("@ \\\\ \\hline", " & ", ""), &[BOARD]);
}

#[test]
fn a_blank_first_row_is_no_header_where_the_board_needs_it() {
    let board = format!(".........{}", &BOARD[9..]);
    let mut rows: Vec<String> =
        rows_of(&board, " | ", " ").iter().map(|row| format!("| {row} |")).collect();
    rows.insert(1, "|---".repeat(9) + "|");
    assert_reads(&rows.join("\n"), &[&board]);
}

#[test]
fn row_labels_are_known_by_the_header() {
    for gap in [",", ";", "\t"] {
        let text = format!(",1,2,3,4,5,6,7,8,9\n{}", lines("%,@", ",", "")).replace(',', gap);
        assert_reads(&text.repeat(2), &[BOARD, BOARD]);
        assert_reads(&text.replacen('\n', "\n\n", 1), &[BOARD]);
        assert_refused(&text.replacen(&format!("\n3{gap}"), "\n", 1), "");
    }
    assert_reads(&format!("   1 2 3 4 5 6 7 8 9\n{}", lines("%  @", " ", ".")), &[BOARD]);
}

#[test]
fn spaces_are_empty_cells_in_rows_of_just_a_side() {
    let large = format!("{}{}", "A..B............".repeat(15), ".".repeat(16));
    let hollow = format!("{0}{0}{1}{0}{2}{0}", ".".repeat(9), &BOARD[18..36], &BOARD[45..72]);
    for board in [BOARD, &hollow, &large] {
        let text = rows_of(board, "", " ").join("\n");
        assert_reads(&format!("{text}\n\n{text}\n"), &[board, board]);
    }
    assert_reads(&format!("        1\n{}         \n", lines("@", "", ".")), &[BOARD]);
    assert_refused(&lines("@", "", ".").replacen('5', " ", 1), "");
    assert_refused(&rows_of(&solution(), "", "").join("\n").replacen('5', " ", 1), "8 cells");
}

#[test]
fn any_dash_makes_a_rule() {
    for dash in ["-", "‐", "–", "—", "―", "−", "─", "+   "] {
        assert_reads(&lines(&format!("{}\n| @ |", dash.repeat(21)), " ", "."), &[BOARD]);
    }
    assert_reads(&lines(&format!("{}+\n| @ |", "+   ".repeat(9)), " | ", " "), &[BOARD]);
}

#[test]
fn candidate_grids_are_read_whatever_their_widths() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut text = String::new();
    for _ in 0..300 {
        let least = random.usize(2..=9);
        let widths: Vec<usize> = (0..9).map(|_| random.usize(least..=9)).collect();
        let rule = |[edge, joint]: [&str; 2]| {
            let block = |own: &[usize]| "-".repeat(own.iter().sum::<usize>() + 6);
            format!("{edge}{}{edge}\n", widths.chunks(3).map(block).collect::<Vec<_>>().join(joint))
        };
        text += &rule([".", "."]);
        for (place, cell) in BOARD.chars().enumerate() {
            let width = widths[place % 9];
            let cell = if cell == '.' {
                "123456789"[..random.usize(2..=width)].into()
            } else {
                cell.to_string()
            };
            text += &format!("{} {cell:width$} ", if place % 3 == 0 { "|" } else { "" });
            text += if place % 9 == 8 { "|\n" } else { "" };
            if place % 27 == 26 {
                text += &rule(if place == 80 { ["'", "'"] } else { [":", "+"] });
            }
        }
    }
    assert_reads(&text, &[BOARD; 300]);
}

#[test]
fn two_marks_and_no_symbol_are_no_board() {
    for corner in ["*", ".", "+"] {
        let frame = format!("{corner}{0}{corner}{0}{corner}\n", "-".repeat(39));
        assert_reads(&format!("{frame}{}{frame}", lines("| @ |", " ", ".")), &[BOARD]);
    }
    for clue in ["*", "X"] {
        let pattern = BOARD.replace(|cell| cell != '.', clue);
        assert_refused(&pattern, "two marks for empty and no symbol");
        assert_refused(&rows_of(&pattern, "", ".").join("\n"), "two marks for empty and no symbol");
    }
    assert_reads(&"-".repeat(81), &[&".".repeat(81)]);
}

#[test]
fn one_line_may_have_question_marks_or_ends_of_rows() {
    assert_reads(&BOARD.replace('.', "?"), &[BOARD]);
    assert_reads(&lines("@", " ", "?"), &[BOARD]);
    assert_refused(&BOARD.replacen('5', "?", 1), "`?` at (0, 4)");
    assert_refused(&solution().replacen('5', "?", 1), "`?` at (0, 4)");
    assert_reads(&rows_of(BOARD, "", "0").join("."), &[BOARD]);
    assert_reads(&(rows_of(BOARD, "", ".").join("-") + "-"), &[BOARD]);
    assert_refused(&rows_of(BOARD, "", ".").join("."), "89 cells");
}

#[test]
fn a_sudokuwiki_link_has_givens_entries_and_notes() {
    let cell = |(place, cell)| match (place, cell) {
        (1, _) => "0d".to_owned(),
        (_, '.') => "ep".to_owned(),
        _ => format!("0{cell}"),
    };
    let link = format!(
        "https://example.org/?bd=S9B{}",
        BOARD.chars().enumerate().map(cell).collect::<String>()
    );
    assert_reads(&link, &[BOARD]);
    piped(&["convert"], &link).is(0, &format!("14{}\n", &BOARD[2..]), "");
    assert_refused(&link[..link.len() - 1], "`0` is not a cell");
}

#[test]
fn opensudoku_exports_keep_givens_and_entries_apart() {
    for (version, notes) in [(1, "-"), (1, "1,2,"), (2, "28"), (2, "0|"), (3, "511"), (4, "3|0")] {
        let cell = |(place, cell)| match (place, cell) {
            (1, _) => format!("4|{notes}|1|"),
            (_, '.') => format!("0|{notes}|1|"),
            _ => format!("{cell}|{notes}|0|"),
        };
        let cells: String = BOARD.chars().enumerate().map(cell).collect();
        let name = if version == 4 { "cells_data" } else { "data" };
        for end in ["&#10;", "\n"] {
            let text = format!(
                "<opensudoku><game {name}=\"version: {version}{end}{cells}\"/></opensudoku>"
            );
            assert_reads(&text, &[BOARD]);
            let ran = piped(&["convert"], &text);
            assert_eq!((ran.status, ran.out), (0, format!("14{}\n", &BOARD[2..])));
            assert_eq!(ran.err.contains("notes are passed over"), !["-", "0|"].contains(&notes));
            assert_refused(&text.replacen("|5|", "|", 1), "fields");
            assert_refused(&text.replace("version: ", "version: 1"), "versions 1 to 4");
        }
    }
}

#[test]
fn opensudoku_output_is_named_before_its_first_game() {
    let out = piped(&["convert", "--to", "opensudoku"], BOARD).out;
    assert!(out.find("<name>").unwrap() < out.find("<game").unwrap());
}

#[test]
fn xml_elements_hold_rows_or_boards() {
    let document = |inside: &str| format!("<?xml version=\"1.0\"?>\n<all>{inside}</all>");
    let rows = format!("<name>One</name>{}", lines("<row>@</row>", "", "0"));
    assert_reads(&document(&format!("<a>{rows}</a><a>{rows}</a>")), &[BOARD, BOARD]);
    assert_refused(&document(&rows.replacen("84", "8", 1)), "row 1 of this board has 8 cells");
    let pair = format!("<a><full>{}</full><start>{BOARD}</start></a>", solution());
    assert_reads(&document(&pair.repeat(2)), &[BOARD, BOARD]);
}

#[test]
fn a_solution_under_any_key_is_no_board_of_its_own() {
    let full = solution();
    let wrong = full.replace('1', "2");
    for text in [
        format!(r#"{{"grid": "{full}", "task": "{BOARD}"}}"#),
        format!(r#"[{{"x": {{"cells": "{BOARD}"}}, "id": 1, "y": {{"cells": "{full}"}}}}]"#),
        format!(r#"{{"inputs": ["{BOARD}"], "targets": ["{full}"]}}"#),
    ] {
        assert_reads(&text, &[BOARD]);
        piped(&["verify", "--pairs"], &text).is(0, "true\n", "");
    }
    assert_reads(&format!(r#"{{"question": "{BOARD}", "answer": "{wrong}"}}"#), &[BOARD]);
    assert_reads(&format!(r#"{{"0": "{BOARD}", "1": "{wrong}"}}"#), &[BOARD, &wrong]);
}

#[test]
fn a_run_of_rows_may_change_its_size() {
    let (small, large) = (format!(".........{}", &BOARD[9..]), "A...............".repeat(16));
    let text = [&small, &small, &large, &small].map(|board| rows_of(board, "", "-").join("\n"));
    assert_reads(&text.join("\n#\n"), &[&small, &small, &large, &small]);
}

#[test]
fn a_spreadsheets_error_is_named_and_is_no_comment() {
    for (value, empty) in [("#DIV/0!", ""), ("#N/A", "0"), ("#NAME?", "0")] {
        let text = lines("@", ",", empty).replacen('1', value, 1);
        assert_refused(&text, &format!(":1: `{value}` is not a cell"));
    }
    assert_eq!(piped(&["verify"], format!("{BOARD}\n#REF!\n{BOARD}")).out, "true\nerror\ntrue\n");
}

#[test]
fn a_first_line_that_is_cut_keeps_its_place() {
    let zeros = format!("0{}", &BOARD[1..]).replace('.', "0");
    let large = "A...............".repeat(16);
    for (board, lengths) in [(BOARD, 2..25), (&zeros, 1..25), (&large, 2..25)] {
        for length in lengths {
            let ran = piped(&["verify"], format!("Puzzles\n{}\n{board}\n", &board[..length]));
            assert!(
                ran.out.starts_with("error\n") && ran.out.lines().count() == 2,
                "{}",
                &board[..length]
            );
        }
    }
    assert_eq!(piped(&["verify"], format!("a1 1...5\na2 {BOARD}")).out, "error\ntrue\n");
    for title in ["2", "2024-01-02", "Version 1.2", "-----", "9 9"] {
        assert_reads(&format!("{title}\n{BOARD}\n{BOARD}\n"), &[BOARD, BOARD]);
    }
    for subcommand in ["verify", "convert"] {
        let counted =
            |count| piped(&[subcommand], format!("{count}\n{}", format!("{BOARD}\n").repeat(99)));
        assert_eq!(counted(99).err, "");
        assert!(counted(1).err.contains("as a count, but the file has 99 boards"));
    }
}

#[test]
fn a_line_over_the_limit_is_one_error() {
    for (end, length) in [("\n", (1 << 20) + 1), ("\r\n", 3 << 20), ("\r", (1 << 20) + 2)] {
        let long = "1".repeat(length);
        let text = [&long, BOARD, BOARD, &long, BOARD, &long].join(end);
        let folder = Folder::new();
        folder.write("a", &text);
        for args in [&["verify"][..], &["verify", "--range", "1-9"]] {
            for ran in [piped(args, &text), folder.sudoku(&[args, &["a"]].concat())] {
                assert_eq!((ran.status, &*ran.out), (2, "error\ntrue\ntrue\nerror\ntrue\nerror\n"));
                assert!(ran.err.contains(":4: this record is longer than the limit of 1 MiB"));
            }
        }
    }
    let records = format!("[\"{BOARD}\"]\n[\"{}\"]\n[\"{BOARD}\"]\n", "1".repeat(2 << 20));
    assert_eq!(piped(&["verify"], records).out, "true\nerror\ntrue\n");
}

#[test]
fn a_board_is_found_after_deep_nesting_and_many_empty_lines() {
    let nested =
        format!("{}{}\"{BOARD}\"{}", "[".repeat(127), "1,".repeat(100_000), "]".repeat(127));
    let empty =
        ["\n", " \n", "         \n", ",,,\n", ",,,,,,,,\n"].map(|line| line.repeat(70_000) + BOARD);
    for text in empty.iter().chain([&nested]) {
        Folder::new().write("a", text).sudoku(&["verify", "a"]).is(0, "true\n", "");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_document_takes_about_three_times_its_size() {
    const SIZE: usize = 8 << 20;
    for (opening, part, closing) in
        [("[", "0,", "0]"), ("{", "\"\":0,", "\"\":0}"), ("[", "\"\",\n", "0]")]
    {
        let text = format!("[{opening}{}{closing}, \"{BOARD}\"]", part.repeat(SIZE / part.len()));
        // Beside the document, there are the program's own data and the stacks of its threads.
        let limited =
            format!("ulimit -d {}; {BINARY} verify --threads 1 a", (3 * SIZE + (40 << 20)) >> 10);
        let folder = Folder::new();
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &limited]).current_dir(folder.write("a", text).path());
        assert_eq!(shell.output().unwrap().stdout, b"true\n", "{part}");
    }
}
