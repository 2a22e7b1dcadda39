//! No text makes the interpreter panic, overflow its stack or run out of memory.

use proptest::prelude::*;

use crate::support::*;

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let (status, transcript) = script(text);
    assert!(transcript.len() < 1000, "the refusal takes {} bytes", transcript.len());
    assert!(status == 2 && transcript.contains(cause), "status {status}: {transcript}");
}

#[test]
fn deep_nesting_is_refused() {
    for opener in ["(", "-", "not ", "len(", "[", "{1: ", "$x[", "\"$(", "$("] {
        assert_refused(&format!("let x = {}1", opener.repeat(200_000)), "limit of 200");
    }
    let blocks = "if true\n".repeat(200_000);
    assert_refused(&blocks, "limit of 200");
    assert_refused(&(blocks + &"end\n".repeat(200_000)), "limit of 200");
}

#[test]
fn a_long_row_of_operators_is_refused() {
    assert_refused(&format!("echo $({}1)", "1 + ".repeat(300_000)), "limit of 10000");
    assert_refused(&format!("assert {}true", "true and ".repeat(300_000)), "limit of 10000");
}

#[test]
fn a_text_that_doubles_for_ever_is_refused() {
    let doubling = r#"let s = "x"; while true; let s = "$s$s"; end"#;
    assert_refused(doubling, "limit of 16 MiB");
    sudoku(&["--keep-going", "-c", doubling]).fails_with("limit of 16 MiB");
}

#[test]
fn a_list_or_map_that_grows_or_nests_for_ever_is_refused() {
    let for_ever =
        |start: &str, turn: &str| format!("let x = {start}; while true; let x{turn}; end");
    let long = "let s = pad('', 9000); ";
    for text in [
        for_ever("[1]", " += $x"),
        for_ever("[1]", " = [$x, $x]"),
        long.to_owned() + &for_ever("[[]]", "[0] += [$s]"),
        long.to_owned() + &for_ever("{}", "[len($x)] = $s"),
        "let x = list(0..9223372036854775807)".to_owned(),
        "let x = sort(solutions)".to_owned(),
    ] {
        assert_refused(&text, "limit of 256 MiB");
    }
    for turn in [" = [$x]", " = {1: $x}", "[0] = $x"] {
        assert_refused(&for_ever("[1]", turn), "nested deeper than the limit of 200");
    }
    assert_refused("def f x; let x += [1]; f $x; end; f $(list(0..1000000))", "limit of 512 MiB");
    assert_refused("let x = [pad('', 9000000)]; echo $($x + $x)", "limit of 16 MiB");
    // What has been replaced counts no more.
    let text = "let x = [1]; for i in 0..999; let x[0] = pad('', 900000); let x = [$x]; end; echo $(len($x))";
    assert_eq!(script(text), (0, "1\n".into()));
}

#[test]
fn endless_recursion_is_refused_once() {
    assert_refused("def f; return [f() + 1]; end; echo $(f())", "limit of 2000");
    assert_refused("def f; f; end; f", "limit of 2000");
    assert_refused("def f; try f; try f; end; f", "limit of 2000");
    let ran = sudoku(&["--keep-going", "-c", "def f; f; f; end; f"]);
    assert_eq!((ran.status, ran.err.matches("limit of 2000").count()), (2, 1));
    let folder = Folder::new();
    folder.write("a.sdk", "source ./b.sdk").write("b.sdk", "source ./a.sdk");
    folder.sudoku(&["a.sdk"]).fails_with("limit of 2000");
}

#[test]
fn what_is_within_every_limit_at_once_runs_on_a_small_stack() {
    let (open, close) = ("if true\n".repeat(198), "end\n".repeat(198));
    let value = format!("{}$n{}", "(0 + 1 * ".repeat(199), ")".repeat(199));
    let text =
        format!("def f n\nif $n > 0\n{open}f $({value} - 1)\n{close}end\nend\nf 1999; echo ok");
    let thread = std::thread::Builder::new().stack_size(512 << 10);
    assert_eq!(thread.spawn(move || script(&text)).unwrap().join().unwrap(), (0, "ok\n".into()));
    assert_eq!(script(&format!("echo $({}1)", "1 + ".repeat(9_999))), (0, "10000\n".into()));
    assert_eq!(script(&format!("{}size", "try ".repeat(200_000))), (0, "9\n".into()));
}

#[test]
fn a_long_line_is_clipped_around_the_fault() {
    let padding = "echo é; ".repeat(100_000);
    assert_refused(
        &format!("{padding}prnt; {padding}"),
        "<script>:1:800001: error: unknown command",
    );
    assert_refused(&"z".repeat(1_000_000), "zzz…");
}

#[test]
fn only_the_first_twenty_errors_are_shown() {
    let (status, transcript) = script(&"echo never\nprnt\nlet 1\n".repeat(50));
    assert_eq!((status, transcript.matches(": error: ").count()), (2, 20));
    assert!(transcript.starts_with("<script>:2:1") && transcript.contains("<script>:30:5"));
}

/// Nothing here can loop for long or touch a file.
const TOKENS: &[&str] = &[
    "set", "clear", "check", "print", "--coords", "load", "fill", "new", "16", "undo", "redo",
    "lock", "verify", "cell", "echo", "help", "let", "x", "=", "if", "else", "end", "for", "in",
    "def", "f", "try", "assert", "break", "return", "not", "and", "or", "true", "len", "arg",
    "clues", "$x", "${", "}", "$(", "(", ")", ",", "0", "3", "-1", "2.5", "r4c5", "0..3", "+", "-",
    "*", "/", "%", "==", "<", "'", "\"", "\"\"\"", "\\", "#", ";", "\n", "\r", "é", "\u{0}",
    "\u{feff}", "漢", "$dir", PUZZLE, "[", "]", "{", ":", "+=", "quiet", "global", "f(",
];

fn expressions() -> impl Strategy<Value = String> {
    let leaves = [
        "0",
        "-1",
        "7",
        "9223372036854775807",
        "-9223372036854775808",
        "0.5",
        "'5'",
        "'é'",
        "''",
        "true",
        "clues",
        "board",
        "$x",
    ];
    let operators = ["+", "-", "*", "/", "%", "..", "==", "<", "and", "or"];
    prop::sample::select(leaves.to_vec()).prop_map(String::from).prop_recursive(
        4,
        16,
        2,
        move |inner| {
            let function =
                prop::sample::select(vec!["-", "not ", "len", "cell", "verify", "arg", "$"]);
            prop_oneof![
                (inner.clone(), prop::sample::select(operators.to_vec()), inner.clone())
                    .prop_map(|(left, operator, right)| format!("({left} {operator} {right})")),
                (function, inner)
                    .prop_map(|(function, operand)| format!("({function}({operand}))")),
            ]
        },
    )
}

fn values() -> impl Strategy<Value = String> {
    let leaves = "0 1 -1 3 9223372036854775807 -9223372036854775808 2.5 -0.0 true '' 'a' 'żółw' '7' \
                  '[1]' (0..3) (-2..9) (5..1) [] {}";
    let leaves: Vec<String> = leaves.split(' ').map(String::from).collect();
    prop::sample::select(leaves).prop_recursive(2, 8, 3, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 1..4)
                .prop_map(|all| format!("[{}]", all.join(", "))),
            inner.prop_map(|own| format!("{{'a': {own}, 1: 1}}")),
        ]
    })
}

/// Each function of the reference that takes arguments and does not wait, with their number.
fn functions() -> Vec<(String, usize)> {
    let page = std::fs::read_to_string(root().join("docs/commands.md")).unwrap();
    let calls = page.lines().filter_map(|line| line.strip_prefix("### `")?.split_once('('));
    let calls = calls.filter(|(name, _)| !["ask", "solutions"].contains(name));
    let all = Vec::from_iter(calls.map(|(name, rest)| (name.to_owned(), rest.split(',').count())));
    assert!(all.len() > 30);
    all
}

fn ends_in_an_orderly_way(text: &str) -> Result<(), TestCaseError> {
    let (status, transcript) = script(text);
    prop_assert!(status == 0 || (status <= 2 && transcript.contains("<script>:")), "{transcript}");
    Ok(())
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn no_text_panics(text in any::<String>()) {
        ends_in_an_orderly_way(&text)?;
        ends_in_an_orderly_way(&format!("load '{text}'"))?;
    }

    #[test]
    fn no_jumble_of_tokens_panics(
        tokens in prop::collection::vec((prop::sample::select(TOKENS), prop::bool::weighted(0.8)), 0..10)
    ) {
        let text: String = tokens.iter().flat_map(|&(token, spaced)| [token, if spaced { " " } else { "" }]).collect();
        ends_in_an_orderly_way(&text)?;
    }

    #[test]
    fn no_function_or_change_panics(
        function in prop::sample::select(functions()),
        values in prop::collection::vec(values(), 4),
    ) {
        let ((name, count), [a, b, c, d]) = (function, &values[..]) else { unreachable!() };
        let text = format!(
            "let x = {a}; try let x[{b}] = {c}; try let x[{b}][{c}] += {d}; try let x += {d}
            try echo $($x[{d}]); try echo $({b} in $x); try echo $(sort([{a}, {b}, {c}, {d}]))
            try echo $({name}({}))",
            values[..count].join(", ")
        );
        // Only a mistake of this test's would not be caught.
        prop_assert_eq!(script(&text).0, 0, "{}", text);
    }

    #[test]
    fn no_expression_panics(one in expressions(), other in expressions()) {
        let text = format!("let x = 3; try set $({one}) $({other}) 1; try assert {one}; echo $({other})");
        ends_in_an_orderly_way(&text)?;
    }
}

#[test]
fn all_values_together_have_a_limit_which_shared_text_does_not_touch() {
    let large = r#"let s = "x"; for i in 0..23; let s = "$s$s"; end"#;
    let passing = |word: &str| {
        format!("{large}; def f s n; if $n > 0; f {word} $($n - 1); end; end; f $s 1000; echo done")
    };
    assert_refused(&passing(r#""${s}x""#), "all values together are past the limit of 512 MiB");
    assert_eq!(script(&passing(r#""$s""#)), (0, "done\n".into()));
}

#[test]
fn adding_to_a_text_changes_no_other_value() {
    let text = r#"
        let s = "é"; let t = $s; let s = "$s-$s"; let n = 1; let n = "${n}2"
        def f; let s = "${s}a"; let s = "${s}b"; echo $s; end; f
        try let s = "${s}c$(1 / 0)"
        echo $s $t $n $(len($s))"#;
    let (status, transcript) = script(text);
    assert!(
        status == 0 && transcript.starts_with("é-éab\n") && transcript.ends_with("\né-é é 12 3\n")
    );
}

/// Three MiB of statements that add 30,000 to `n`.
fn long_stretch() -> String {
    format!("let n = $n + 1; try if $n < 0; undo; end # {}\n", "-".repeat(60)).repeat(30_000)
}

#[test]
fn a_long_script_runs_as_a_short_one_does() {
    let long = long_stretch();
    let text = format!(
        "let n = 0\n{long}for i in 0..3\n{long}if $i == 1; break; end\n{long}end\nlate\n\
         def late\n{long}echo $n; return\n{long}echo unseen; end\nfill 1\nundo; undo\n{long}"
    );
    let (status, transcript) = script(&text);
    assert!(
        status == 2 && transcript.starts_with("150000\n<script>:150010:7: error: nothing"),
        "{transcript}"
    );

    let (status, transcript) = script(&format!("echo unrun\n{long}if true\n{long}prnt\n{long}end"));
    assert!(status == 2 && transcript.starts_with("<script>:60003:1: error: unknown command"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_long_script_fits_in_eight_times_its_size() {
    let (folder, moves) = (Folder::new(), "set 0 0 1\n".repeat(1_000_000));
    folder.write("a.sdk", format!("{moves}if true\n{moves}end\nclues"));
    let limited = format!("ulimit -d 160000; exec {BINARY} a.sdk");
    let mut shell = std::process::Command::new("sh");
    assert_eq!(
        shell.args(["-c", &limited]).current_dir(folder.path()).output().unwrap().stdout,
        b"1\n"
    );
}
