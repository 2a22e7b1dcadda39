//! The bulk subcommands: order, threads, limits, and writes that lose nothing.

use std::io::{BufRead, BufReader, Read, Write};

use proptest::prelude::*;

use crate::support::*;

/// Boards that differ from one another, of which about half are legal.
fn numbered_board(number: usize) -> String {
    let mut cells = vec![b'.'; 81];
    cells[number % 81] = b'1' + (number / 81 % 9) as u8;
    cells[number * 7 % 79] = b'1' + (number / 81 % 9) as u8;
    String::from_utf8(cells).unwrap()
}

fn odd_lines() -> impl Strategy<Value = String> {
    let fixed = [
        "",
        " ",
        "# comment",
        "Some prose",
        "123",
        ",,",
        "\"",
        "[Puzzle]",
        "[Colours]",
        "1...5.7..",
    ];
    prop_oneof![
        prop::sample::select(fixed.to_vec()).prop_map(String::from),
        (0..81usize).prop_map(|length| PUZZLE[..length].to_owned()),
        (0..82usize, "[ /,;\t#\"?xA\r]").prop_map(|(place, stray)| [
            &PUZZLE[..place],
            &stray,
            &PUZZLE[place..]
        ]
        .concat()),
        (0..81usize, "[ /,;\t#\"?xA\r]").prop_map(|(place, stray)| [
            &PUZZLE[..place],
            &stray,
            &PUZZLE[place + 1..]
        ]
        .concat()),
        Just(
            PUZZLE
                .as_bytes()
                .chunks(9)
                .map(|row| String::from_utf8_lossy(row))
                .collect::<Vec<_>>()
                .join("\n")
        ),
        Just(format!("AA{}", ".".repeat(254))),
        Just(format!("{PUZZLE} {}", "long ".repeat(600))),
    ]
}

/// A header, and a record with its number `N` and its board: as `P`, in rows `R`, or large as `L`.
const RECORDS: [(&str, &str); 9] = [
    ("", "P"),
    ("", "P 3.4"),
    ("", "00af P\t# note"),
    ("\u{feff}quizzes,solutions\n", "P,x"),
    ("id;puzzle;n\n", "N;P;3"),
    ("\"id\",\"puzzle\"\n", "\"N\",\"P\""),
    ("", "{\"id\": N, \"puzzle\": \"P\"}"),
    ("", "Grid NR"),
    ("", "L"),
];

proptest! {
    #![proptest_config(seeded(4))]

    /// `--range` keeps `verify` off its fast path, so the two can be compared.
    #[test]
    fn the_fast_path_gives_what_the_ordinary_reader_gives(
        line_end in prop::sample::select(vec!["\n", "\r\n", "\r"]),
        odd in prop::collection::vec((1..6000usize, odd_lines()), 0..40),
        explain in any::<bool>(),
    ) {
      for (header, record) in RECORDS {
        let filled = |number: usize| {
            let board = numbered_board(number);
            let rows = Vec::from_iter((0..9).map(|row| &board[9 * row..][..9])).join(line_end);
            let large: String = board.bytes().map(|own| if own == b'.' { '.' } else { char::from(own + 16) }).collect();
            record.replace('N', &number.to_string()).replace('P', &board).replace('R', &format!("{line_end}{rows}")).replace('L', &format!("{large:.<255}P"))
        };
        let mut lines: Vec<String> = (0..6000).map(filled).collect();
        odd.iter().for_each(|(place, line)| lines.insert(*place, line.clone()));
        let text = header.to_owned() + &lines.join(line_end);
        let folder = Folder::new();
        folder.write("<stdin>", &text);
        let verify = |more: &[&'static str]| [&["verify"][..], more, if explain { &["--explain"][..] } else { &[] }].concat();
        let expected = folder.sudoku(&verify(&["<stdin>", "--range", "1-999999", "--threads", "1"]));
        prop_assert!(expected.out.lines().count() > 500);
        prop_assert!(folder.sudoku(&verify(&["<stdin>", "--threads", "1"])) == expected);
        prop_assert!(folder.sudoku(&verify(&["<stdin>", "--threads", "3"])) == expected);
        prop_assert!(finish(command(&verify(&[])).env("SUDOKU_PORTABLE", "1"), &text) == expected);
      }
    }
}

#[test]
fn the_order_is_the_inputs_on_any_number_of_threads() {
    let text: String = (0..20_000).map(|number| numbered_board(number) + "\n").collect();
    for threads in ["1", "2", "16"] {
        assert!(piped(&["convert", "--threads", threads], &text).out == text);
    }
}

#[test]
fn a_slow_producer_gets_each_answer_at_once() {
    let rows = sudoku(&["convert", "--to", "ss", PUZZLE]).out;
    let cases = [
        (&["verify"][..], format!("{PUZZLE}\n"), "true"),
        (&["verify"], rows, "true"),
        (&["verify"], format!("{{\"puzzle\": \"{PUZZLE}\"}}\n"), "true"),
        (&["verify", "--from", "line"], "hello\n".to_owned(), "error"),
        (&["convert"], format!("{PUZZLE}\n"), PUZZLE),
    ];
    for (args, record, answer) in cases {
        let mut child = command(args).spawn().unwrap();
        let (mut input, mut output) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
        for _ in 0..5 {
            input.write_all(record.as_bytes()).unwrap();
            assert_eq!(output.next().unwrap().unwrap(), answer);
        }
        drop(input);
        child.wait().unwrap();
    }
}

#[test]
fn the_output_file_is_replaced_only_by_a_run_that_went_well() {
    let folder = Folder::new();
    let damaged = format!("{PUZZLE}\n{}\n", &PUZZLE[1..]);
    folder
        .write("bad.txt", &damaged)
        .sudoku(&["convert", "bad.txt", "-o", "bad.txt"])
        .fails_with("left as it was");
    assert_eq!(folder.read("bad.txt"), damaged);
    folder
        .write("good.txt", PUZZLE.replace('.', "0"))
        .sudoku(&["convert", "good.txt", "-o", "good.txt"])
        .is(0, "", "");
    assert_eq!(folder.read("good.txt"), format!("{PUZZLE}\n"));
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
#[cfg(unix)]
fn an_interrupted_or_failed_write_loses_nothing() {
    let folder = Folder::new();
    folder.write("old.txt", "old");
    let mut child =
        command(&["convert", "-o", "old.txt"]).current_dir(folder.path()).spawn().unwrap();
    let mut open_input = child.stdin.take().unwrap();
    writeln!(open_input, "{PUZZLE}\n{}", &PUZZLE[1..]).unwrap();
    child.stderr.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    interrupt(&child);
    assert_eq!(child.wait().unwrap().code(), Some(130));

    // A limit on the size of files stands in for a full disk.
    folder.write("many.txt", format!("{PUZZLE}\n").repeat(1000));
    let limited = format!("trap '' XFSZ; ulimit -f 1; exec {BINARY} convert many.txt -o old.txt");
    let output = std::process::Command::new("sh")
        .args(["-c", &limited])
        .current_dir(folder.path())
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write old.txt"));
    assert_eq!(
        (&*folder.read("old.txt"), std::fs::read_dir(folder.path()).unwrap().count()),
        ("old", 2)
    );
}

#[test]
#[cfg(unix)]
fn saving_keeps_a_link_and_the_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::new();
    let real = folder.write("real.sdk", PUZZLE).path().join("real.sdk");
    std::fs::set_permissions(&real, PermissionsExt::from_mode(0o640)).unwrap();
    symlink("real.sdk", folder.path().join("link.sdk")).unwrap();
    folder.sudoku(&["-c", "fill 9; save link.sdk"]).is(0, "", "");
    assert!(
        folder.read("real.sdk").starts_with("[Puzzle]\n9...")
            && folder.path().join("link.sdk").is_symlink()
    );
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn next_and_previous_reach_every_board_of_a_long_file() {
    let folder = Folder::new();
    folder.write(
        "a.txt",
        (0..21_000).map(|number| numbered_board(number) + "\n").collect::<String>(),
    );
    let ran = folder.sudoku(&[
        "-c",
        "open a.txt; for k in 1..21000; next; end; board; for k in 1..21000; previous; end; board",
    ]);
    let boards: Vec<&str> = ran.out.lines().filter(|line| !line.starts_with("Board")).collect();
    assert_eq!(boards, [numbered_board(20_999), numbered_board(0)]);
}

#[test]
fn the_limits_are_refused_by_name() {
    piped(&["verify"], "[".repeat(200_000)).fails_with("limit of 128");
    piped(&["verify"], format!("<opensudoku>{}", "<a>".repeat(200_000))).fails_with("limit of 128");
    piped(&["verify"], format!("{0}\"{PUZZLE}\"{1}", "[".repeat(128), "]".repeat(128)))
        .is(0, "true\n", "");
    let entity = format!("<!DOCTYPE a [<!ENTITY b \"{PUZZLE}\">]><a><game data=\"&b;\"/></a>");
    piped(&["verify"], entity).fails_with("`&b;` is not a board");

    let bomb =
        [gzip(b"[\n"), gzip(format!("{}\n", " ".repeat(1 << 20)).as_bytes()).repeat(257)].concat();
    piped(&["verify"], bomb).fails_with("limit of 256 MiB");
}
