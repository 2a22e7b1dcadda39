//! Functions of a script's own, its input and output, and the mistakes that are found early.

use crate::support::*;

#[track_caller]
fn assert_prints(text: &str, wanted: &str) {
    assert_eq!(script(text), (0, wanted.to_owned()));
}

#[test]
fn a_def_that_returns_a_value_is_a_function() {
    let factorial = "def f n; if $n < 2; return 1; end; return $n * f($n - 1); end";
    assert_prints(&format!("echo $(F(5) + 1); f 3; quiet f 3; {factorial}"), "121\n6\n");
    let filling = "def put; set 0 0 1; return clues; end";
    let text =
        format!("{filling}; echo $(put) $(clues); quiet try undo; echo $(failure); put; clues");
    assert_prints(&text, "1 0\nnothing to undo\n1\n1\n");
    sudoku(&["-c", "def f n; if $n; return 1; end; end; echo $(f(false))"])
        .fails_with("ended without a value");
    sudoku(&["-c", "echo ran; def f; return 1; end; echo $(f(1))"])
        .fails_with("takes no arguments");
    sudoku(&["-c", "def f; return; end; echo $(f())"]).fails_with("no `return` with a value");
    let ran = sudoku(&["--keep-going", "-c", "def f; undo; return 1; end\necho $(f())\necho on"]);
    assert!(ran.out == "on\n" && ran.err.ends_with("called from <command>:2:8\n"), "{ran:?}");
}

#[test]
fn a_function_moves_nothing_that_goes_with_the_grid() {
    let folder = Folder::new();
    folder.write("p.txt", format!("{PUZZLE}\n").repeat(3));
    let text =
        "quiet open p.txt; def f; quiet next; quiet hint; return 0; end; let x = f(); next; hint";
    let ran = folder.sudoku(&["-c", text]);
    assert!(ran.out.starts_with("Board 2 of 3 in p.txt.\nLook at"), "{ran:?}");
}

#[test]
fn global_reaches_the_scripts_variable_from_there_on() {
    let text = "let n = 1; def own; let n += 10; echo $n; end
        def shared; let n = 50; global n m; let n += 1; let m = [$n]; own; end
        shared; own; echo $n $m";
    assert_prints(text, "12\n12\n2 [2]\n");
    sudoku(&["-c", "echo ran; global n"]).fails_with("`global` is outside any `def`");
    let memo = "let memo = {0: 0, 1: 1}; def fib n; global memo
        if not $n in $memo; let memo[$n] = fib($n - 1) + fib($n - 2); end; return $memo[$n]; end";
    assert_prints(&format!("{memo}; fib 90"), "2880067194370816120\n");
    // The left side is read first, whatever the right side then does to its variable.
    let spoiling = r#"def f; global s xs; let s = "no"; let xs = [0]; return 2; end"#;
    let text = format!(
        r#"{spoiling}; let xs = [1]; let xs = $xs + [f()]; echo $xs; let s = "a"; let s = "$s$(f())"; echo $s"#
    );
    assert_prints(&text, "[1,2]\na2\n");
}

#[test]
fn no_word_has_become_reserved() {
    for name in ["quiet", "global", "fail", "write", "output", "vars", "shuffle", "sort", "steps"] {
        let (own, calls) = (
            format!("def {name} a b; echo $a $b; end"),
            format!("{name} if true; try {name} let x"),
        );
        let folder = Folder::new();
        folder.write("own.sdk", &own);
        for text in [
            format!("{own}\n{calls}"),
            format!("{calls}\n{own}"),
            format!("{calls}\nsource own.sdk"),
        ] {
            folder.sudoku(&["-c", &text]).is(0, "if true\nlet x\n", "");
        }
        piped(&[], format!("{own}\n{calls}")).is(0, "if true\nlet x\n", "");
        let early = format!("def f x; {name} $x 2; {name} echo $x; end\n{own}\nf 1");
        piped(&[], early).is(0, "1 2\necho 1\n", "");
    }
    assert_prints("let xs = 5; let in = 1; echo $xs[0] {a} \"$xs[0]\" $in", "5[0] {a} 5[0] 1\n");
    assert_prints(
        "def len x; echo mine; end; def size; return 0; end; echo $(len(\"ab\")) $(size)",
        "2 0\n",
    );
}

#[test]
fn quiet_hides_answers_and_with_try_the_failure() {
    let text =
        "quiet for i in 0..2; print; echo $i; warn kept; end; quiet try undo; echo $(failure)
        try size; echo \"[$(failure)]\"";
    sudoku(&["-c", text]).is(0, "nothing to undo\n9\n[]\n", "kept\nkept\n");
    sudoku(&["-c", "quiet undo"]).fails_with("nothing to undo");
    let ran = sudoku(&["-c", "try quiet undo; size"]);
    assert!(ran.out == "9\n" && ran.err.contains("nothing to undo"));
}

#[test]
fn a_script_has_words_of_its_own() {
    sudoku(&["-c", "write a b; write ''; echo c; warn d $([1])"]).is(0, "a bc\n", "d [1]\n");
    sudoku(&["-c", "fail no $(size) here; echo unseen"]).fails_with("error: no 9 here\n");
    let ran = sudoku(&["-c", "assert true, 1 / 0; assert clues > 16, \"only $(clues)\""]);
    assert!(ran.status == 1 && ran.err.contains("assertion failed: only 0 (0 > 16)\n"), "{ran:?}");
    let own = "# Unrelated.\n\n# Twice N.\n#  More.\ndef double n; return 2 * $n; end\nlet x = \"a\"\nhelp double; vars";
    let wanted = "double N\n  Twice N.\n   More.\n$x = \"a\"\ndef double N\n";
    assert_prints(own, wanted);
    piped(&[], own).is(0, wanted, "");
}

#[test]
fn output_changes_its_file_whole_or_not_at_all() {
    let folder = Folder::new();
    let run = |args: &[&str]| {
        let ran = folder.write("r.txt", "old\n").sudoku(args);
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
        (ran.status, ran.out, folder.read("r.txt"))
    };
    let is = |status: i32, out: &str, file: &str| (status, out.to_owned(), file.to_owned());
    assert_eq!(
        run(&["-c", "output r.txt; write a; size; echo $(read('r.txt'))"]),
        is(0, "", "a9\nold\n\n")
    );
    assert_eq!(
        run(&["-c", "output r.txt --append; echo a; output; echo b; undo"]),
        is(2, "b\n", "old\na\n")
    );
    assert_eq!(run(&["-c", "output r.txt; try undo; echo a; quit 3"]), is(3, "", "a\n"));
    assert_eq!(run(&["-c", "output r.txt; echo a; assert false"]), is(1, "", "old\n"));
    assert_eq!(run(&["-c", "output r.txt --append; echo a; undo"]), is(2, "", "old\n"));
    assert_eq!(
        run(&["--keep-going", "-c", "output r.txt; undo; echo a; output"]),
        is(2, "", "old\n")
    );
    assert_eq!(
        run(&["--timeout", "0.05", "-c", "output r.txt; while true; size; end"]),
        is(2, "", "old\n")
    );
    assert_eq!(
        run(&["--json", "-c", "output r.txt; echo a"]).2,
        "{\"type\":\"message\",\"text\":\"a\"}\n"
    );
    let report = "def report n; output r.txt; echo $(6 / $n); quiet size; output; end";
    assert_eq!(run(&["-c", &format!("{report}; quiet report 2")]), is(0, "", "3\n"));
    assert_eq!(run(&["-c", &format!("{report}; try report 0; echo on")]), is(0, "on\n", "old\n"));
    assert_eq!(
        run(&["-c", "quiet output r.txt; quiet size; echo a; output -; echo b"]),
        is(0, "b\n", "a\n")
    );
    folder.sudoku(&["-c", "output r.txt; undo"]).fails_with("r.txt is left as it was");
    folder.sudoku(&["-c", "output no/r.txt; echo a"]).fails_with("cannot write no/r.txt");
    finish(command(&[]).current_dir(folder.path()), "output r.txt\necho piped\n").is(0, "", "");
    assert_eq!(folder.read("r.txt"), "piped\n");
    #[cfg(target_os = "linux")]
    sudoku(&["-c", "output /dev/full; echo a"]).fails_with("cannot write /dev/full");
}

#[test]
fn all_readers_of_standard_input_share_its_lines() {
    let text = r#"echo $(ask("A? ")); for line in lines("-"); echo $line $(ask()); break; end
        for b in boards("-"); load $b; clues; end; ask_more; def ask_more; echo $(ask()); end"#;
    let ran = piped(&["-c", text], format!("\u{feff}1\r\n2\r\n3\r\n{PUZZLE}"));
    assert!(ran.out == "1\n2 3\n29\n" && ran.err.starts_with("A? 1\n"), "{ran:?}");
    ran.fails_with("there is no more input");
    let ran = piped(&[], "let x = ask()\nan answer\necho $x\nundo");
    assert!(ran.out == "an answer\n" && ran.err.starts_with("<stdin>:4:1"), "{ran:?}");
    sudoku(&["-c", "echo $(args) $(exists('src')) $(exists('none'))", "a b", "3"]).is(
        0,
        "[\"a b\",\"3\"] true false\n",
        "",
    );
}

#[test]
fn records_have_their_fields_by_name() {
    for (file, wanted) in [
        (
            "id,puzzle,,id\r\n7,P,\"a,\"\"b\"\"\nc\",8\r\n",
            r#"2 {"id":"7","puzzle":"P","3":"a,\"b\"\nc","4":"8"}"#,
        ),
        ("puzzle\tnote\nP\n", r#"2 {"puzzle":"P","note":""}"#),
        ("# title\nP  4.2\n", r#"2 {"1":"P","2":"4.2"}"#),
        (
            "{\"set\": [\n{\"id\": 7, \"grid\": \"P\", \"tags\": [1]}]}",
            r#"2 {"id":7,"grid":"P","tags":[1]}"#,
        ),
        ("{\"id\": 7, \"puzzle\": \"P\"}\n", r#"1 {"id":7,"puzzle":"P"}"#),
        ("[\"P\"]", "1 {}"),
        (
            r#"[{"id": 9223372036854775809, "in": {"puzzle": "P"}}]"#,
            r#"1 {"id":"9223372036854775809","in":{"puzzle":"P"}}"#,
        ),
        (
            "<opensudoku><game data=\"P\" note=\"a&amp;b\"/></opensudoku>",
            r#"1 {"data":"P","note":"a&b"}"#,
        ),
    ] {
        let text =
            r#"for r in records("-"); echo $($r["board"]) $($r["line"]) $($r["fields"]); end"#;
        piped(&["-c", text], file.replace('P', PUZZLE)).is(
            0,
            &format!("P {wanted}\n").replace('P', PUZZLE),
            "",
        );
    }
}

#[test]
fn a_transform_moves_givens_and_deductions_with_the_grid() {
    for (command, place, symbol) in [
        ("rotate", "1 8", "2"),
        ("rotate 2", "8 7", "2"),
        ("rotate -1", "7 0", "2"),
        ("rotate 4", "0 1", "2"),
        ("transpose", "1 0", "2"),
        ("mirror", "0 7", "2"),
        ("flip", "8 1", "2"),
        ("relabel 234567891", "0 1", "3"),
    ] {
        let text = format!(
            "fill ' 2'; set 4 4 7; {command}; cell {place}; given {place}; given 4 4; reset; clues"
        );
        assert_prints(&text, &format!("{symbol}\ntrue\nfalse\n1\n"));
    }
    let marks = "def marks; let n = 0; for h in houses[0..9]; for at in $h; let n += len(candidates($at)); end; end; return $n; end";
    let text = format!("{marks}; generate --needs pointing --seed 1; while needs('pointing'); quiet step; end
        let before = [canonical, marks(), board]; shuffle; assert [canonical, marks()] == $before[0..2]
        assert board != $before[2]; quiet fill $(board); assert marks() > $before[1]
        new 16; quiet solve; shuffle; rotate; assert complete");
    assert_prints(&text, "");
    sudoku(&["-c", "relabel 112345678"]).fails_with("each of 123456789 once");
}

#[test]
fn undo_takes_back_all_the_changes_or_none() {
    let text = "set 0 0 1; set 0 1 2; set 0 2 3; undo 2; clues; quiet try redo 3; echo $(failure) $(clues); redo 2; clues";
    assert_prints(text, "1\nonly 2 changes to redo 1\n3\n");
}

#[test]
fn filter_calls_a_library_alike_on_any_number_of_threads() {
    let folder = Folder::new();
    let boards = sudoku(&["generate", "300", "--seed", "1"]).out;
    folder.write("p.txt", &boards).write("lib.sdk", "let calls = 0; echo unseen
        def starts_with_clue; global calls; let calls += 1; print; return $calls == 1 and given(0, 0); end
        def broken; return 1 / 0; end");
    let wanted: String =
        boards.split_inclusive('\n').filter(|line| !line.starts_with('.')).collect();
    for threads in ["1", "3"] {
        let args =
            ["filter", "--source", "lib.sdk", "starts_with_clue()", "p.txt", "--threads", threads];
        folder.sudoku(&args).is(0, &wanted, "");
    }
    folder
        .sudoku(&["filter", "--source", "lib.sdk", "broken()", PUZZLE])
        .fails_with("lib.sdk:3: division by zero");
    folder.sudoku(&["filter", "broken()", "p.txt"]).fails_with("`broken` is not a function");
    folder
        .sudoku(&["filter", "--source", "none.sdk", "true", "p.txt"])
        .fails_with("cannot read none.sdk");
}

#[test]
fn parse_only_warns_of_variables_and_finds_wrong_arguments() {
    let warnings = |text: &str| {
        let ran = sudoku(&["--parse-only", "-c", text]);
        assert_eq!(
            (ran.status, piped(&["--parse-only"], text).err.replace("<stdin>", "<command>")),
            (0, ran.err.clone())
        );
        ran.err
            .lines()
            .filter_map(|line| Some(line.split_once(": warning: ")?.1.to_owned()))
            .collect::<Vec<_>>()
    };
    assert_eq!(warnings("let total = 1\necho $totl $totl"), ["the variable `totl` is never set"]);
    assert_eq!(
        warnings("def f; let own = 1; end\nlet own += 1"),
        ["the variable `own` is never set"]
    );
    let shadowing = ["this sets a local `n`, after the script's was read"];
    assert_eq!(warnings("def f; let n = $n + 1; end\nlet n = 0"), shadowing);
    assert_eq!(warnings("let n = []\ndef f; let n += [1]; end"), shadowing);
    let sound = "let n = 0; def f a; global n m; let n += $a; let m = 1; end\ndef g; let n = 1; echo $n $m $dir; end\ntry echo $x";
    assert_eq!(warnings(sound), [""; 0]);
    let sound = "generate --needs jellyfish; output r.txt; let x = false and 1 / 0 == 1";
    assert_eq!((warnings(sound).len(), root().join("r.txt").exists()), (0, false));
    for (text, cause) in [
        ("generate --clues 900", "900"),
        ("load 123", "3 cells"),
        ("output --append", "needs a FILE"),
        ("if 1; end", "true or false"),
        ("for x in 5; end", "a sequence"),
        ("let x = [size, {[1]: 2}]", "as a key"),
        ("echo $(needs('bogus'))", "a technique"),
        ("let x = random(0)", "from 1"),
        ("echo $(pad(1))", "takes 2 arguments"),
    ] {
        sudoku(&["--parse-only", "-c", text]).fails_with(cause);
    }
}

#[test]
fn a_slip_gets_the_suggestion_that_fits() {
    let folder = Folder::new();
    folder.sudoku(&["-c", &format!("load {PUZZLE}; save game.sdk")]).is(0, "", "");
    for (slip, suggestion) in [
        ("generate easy", "`generate --level easy`"),
        ("r1c1=5", "`set r1c1 5`"),
        ("r1c1 = 5", "`set r1c1 5`"),
        ("rate", "`rating`"),
        ("source game.sdk", "`open game.sdk`"),
        ("xs[0] = 1", "`let xs[0] = 1`"),
        ("let r = {'board': 1}; load $r['board']", "`$($NAME[KEY])`"),
        ("let x = [1][0:1]", "`[1..3]`"),
        ("let s = lines('-'); let n = len($s); for x in $s; end", "only once"),
        ("n += 1", "`let n += …`"),
        ("let x = append([], 1)", "`let XS += [ITEM]`"),
        ("def double n; return n * 2; end", "read as `$n`"),
        ("def double n; return 1; end; let x = duoble(1)", "`double`"),
        ("def is-ok; return true; end; assert is-ok()", "`is-ok` needs another name"),
        ("let m = {'easy': 1}; let x = $m['esay']", "did you mean \"easy\"?"),
    ] {
        folder.sudoku(&["-c", slip]).fails_with(suggestion);
    }
}

#[test]
fn a_title_that_starts_as_a_command_does_leaves_a_file_a_puzzle() {
    let folder = Folder::new();
    for top in
        ["Write the digits 1 to 9\n", "technique\tpuzzle\nx-wing\t", "Output of the solver\n"]
    {
        let ran = folder.write("p.txt", format!("{top}{PUZZLE}\n")).sudoku(&["p.txt"]);
        assert!(ran.status == 0 && ran.out.starts_with("Board 1 of 1"), "{ran:?}");
    }
    for text in [format!("Load {PUZZLE}\nClues"), format!("Load \"\"\"\n{PUZZLE}\n\"\"\"\nClues")] {
        folder.write("s.sdk", text).sudoku(&["s.sdk"]).is(0, "29\n", "");
    }
}
