//! Lists, maps, text and their functions.

use proptest::prelude::*;
use serde_json::{Value as Json, json};

use crate::support::*;

/// Each line is an expression, ` => `, and what it prints or a part of its error after `error: `.
#[track_caller]
fn assert_values(before: &str, table: &str) {
    for line in table.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let (expr, wanted) = line.split_once(" => ").unwrap();
        let (status, out) = script(&format!("{before}\necho $({expr})"));
        match wanted.strip_prefix("error: ") {
            Some(cause) => assert!(status == 2 && out.contains(cause), "{line}\n{out}"),
            None => assert_eq!((status, out.strip_suffix('\n').unwrap()), (0, wanted), "{expr}"),
        }
    }
}

#[test]
fn lists_maps_and_text_are_indexed_and_sliced() {
    assert_values(
        r#"let xs = [1, "a", [2], 4.0,]; let m = {"b": 1, 5: [true]}; let t = "żółw""#,
        r#"
        $xs => [1,"a",[2],4.0]
        [$xs[0], $xs[-1], $xs[2][0], -$xs[0]] => [1,4.0,2,-1]
        [$xs[1..3], $xs[3..99], $xs[-2..-1], $xs[3..1], $xs[-99..1]] => [["a",[2]],[4.0],[[2]],[],[1]]
        $xs[4] => error: there is no index 4 in a list of 4 items
        $xs[-5] => error: there is no index -5
        $xs["x"] => error: expected an integer, found "x"
        [1] + [] + [2, 3] => [1,2,3]
        [1] + 2 => error: write it as `[ITEM]`
        $m => {"b":1,"5":[true]}
        [$m["b"], $m[5][0], $m["5"]] => [1,true,[true]]
        $m["05"] => error: the map has no key "05"
        $m[1.5] => error: expected text or an integer as a key
        {1: 1, "1": 2} => error: the key "1" comes twice
        [$t[0], $t[-1], $t[1..3], $t[2..9]] => ["ż","w","ół","łw"]
        $t[4] => error: in a text of 4 characters
        "1" + "2" => 3
        5[0] => error: expected a list, a map or text, found 5
        "#,
    );
}

#[test]
fn contents_are_compared_and_searched() {
    assert_values(
        "",
        r#"
        [[1, [2]] == [1, ["2"]], [1] == [1, 1], [] == {}, [0, 1] == 0..2] => [true,false,false,true]
        [{"a": 1, "b": 2} == {"b": 2, "a": 1}, {"a": 1} == {"a": 2}] => [true,false]
        [2 in [1, 2], [2] in [[2]], 3 in 0..3, "2" in 0..3, 2.0 in 0..3] => [true,true,false,true,true]
        ["a" in {"a": 1}, 1 in {"a": 1}, "ol" in "solve", 4 in "145"] => [true,false,true,true]
        not 1 + 1 in [2] or 5 in 0..9223372036854775807 => true
        1 in [1] == true => error: comparisons cannot be chained
        1 not in [1] => error: write `not X in Y`
        1 in 1 => error: expected a sequence
        "#,
    );
}

#[test]
fn the_functions_give_what_they_say() {
    assert_values(
        "",
        r#"
        [upper("żw"), lower("ÉA"), trim(" \t a b\n"), text([1]), text(1.0)] => ["ŻW","éa","a b","[1]","1.0"]
        [split(" a  b "), split("a,,b", ","), split("ab", ""), split("")] => [["a","b"],["a","","b"],["a","b"],[]]
        [join(1..4), join([1, "a"], ", "), replace("a.a", "a", "bb")] => ["123","1, a","bb.bb"]
        replace("a", "", "b") => error: some text to replace
        [starts_with("ab", "a"), starts_with("ab", "b"), ends_with("ab", "b")] => [true,false,true]
        [find("żółw", "ł"), find("a", "b"), find([5, 6], "6"), find(3..9, 4)] => [2,-1,1,1]
        [pad(7, 3), pad("é", -3), pad("long", 2)] => ["  7","é  ","long"]
        pad(1, -9223372036854775808) => error: limit of 16 MiB
        [number("42"), number(" -2.5 "), abs(-3), abs("-0.5")] => [42,-2.5,3,0.5]
        number("4x") => error: expected a number, found "4x"
        abs(-9223372036854775808) => error: does not fit in 64 bits
        [round(2.5), round(-2.5), round(2.449, 1), round(7), round(7, 1)] => [3,-3,2.4,7,7.0]
        round(99999999999999999999.0) => error: does not fit in 64 bits
        [min(3, 1, 2), max([1, 2.5]), max("9", "10"), min("pear", "fig"), sum([1, "2", 0.5])] => [1,2.5,"10","fig",3.5]
        max([]) => error: at least one item
        max(1, "x") => error: 1 and "x" have no order
        [list(0..2), list("ab"), list({"k": 1}), reverse("ab"), reverse(0..2)] => [[0,1],["a","b"],["k"],"ba",[1,0]]
        sort([[2, "a"], [1, "b"], [1], [1, "a"]]) => [[1],[1,"a"],[1,"b"],[2,"a"]]
        [sort(["b", "10", "9", "B"]), sort([2, 1.5, -1]), sort([2, -3, 2, 0])] => [["9","10","B","b"],[-1,1.5,2],[-3,0,2,2]]
        sort([1, [1]]) => error: have no order
        [keys({"z": 1, 2: 3}), values({"z": 1, 2: 3}), len({"z": 1}), len([[], []])] => [["z",2],[1,3],1,2]
        [get({}, "k", 0), get({"k": 1}, "k", 0), get([1], 1, "none"), get("ab", -1, "")] => [0,1,"none","b"]
        [pick([7]), pick(4..5), pick("x")] => [7,4,"x"]
        pick([]) => error: at least one item
        parse_json('{"z": [1, 2.5, null], "a": "\u00e9"}') => {"z":[1,2.5,""],"a":"é"}
        parse_json('[1,') => error: line 1 column 3
        upper([1]) => error: expected text, found [1]
        "#,
    );
}

#[test]
fn the_grid_answers_in_lists() {
    assert_values(
        &format!("load {PUZZLE}; set 0 1 2"),
        r#"
        [join(symbols), given(0, 0), given(0, 1), cell(r1c1), cell([0, 4])] => ["123456789",true,false,"1","5"]
        [candidates(0, 2), candidates(r1c1), conflicts] => [["3","8","9"],["1"],[]]
        [len(houses), houses[1][2], houses[10][2], houses[26][0]] => [27,[1,2],[2,1],[6,6]]
        [list(solutions) == [solution], len(solutions(5))] => [true,1]
        keys(steps[0]) => ["type","text","technique","rating","placements","eliminations"]
        r1c1 == 1 => error: the symbol in that cell is `cell(r1c1)`
        "#,
    );
    assert_values(
        "fill 11",
        r#"conflicts => ["Row 0 has multiple 1's!","Block at (0, 0) has multiple 1's!"]"#,
    );
    assert_values("generate --rating 4.2 --seed 1", "technique => xy-wing");
    let steps = sudoku(&["--json", "-c", &format!("load {PUZZLE}; step 99")]).out;
    let steps: Vec<Json> = steps.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let listed = script(&format!("load {PUZZLE}; echo $(steps)")).1;
    assert_eq!(serde_json::from_str::<Vec<Json>>(&listed).unwrap(), steps[..steps.len() - 1]);
}

#[test]
fn solutions_come_once_each_and_in_order() {
    let text = format!(
        "load {PUZZLE}; clear 0 0; clear 1 4; clear 1 5; count; for s in solutions; echo $s; end"
    );
    let out = script(&text).1;
    let (count, all) = out.split_once('\n').unwrap();
    let all: Vec<&str> = all.lines().collect();
    assert!(all.len() > 5 && all.len().to_string() == count && all.is_sorted_by(|a, b| a < b));
    assert!(all.iter().all(|line| !line.contains('.') && sudoku_shell::verify(line) == Ok(true)));
    assert_values("new 16", "list(solutions(1))[0][0..20] => ABCDEFGHIJKLMNOPEFGH");
}

#[test]
fn let_changes_one_item_or_nothing() {
    let start = r#"let m = {"a": [0, 1]}; let n = 1; let t = "a.é""#;
    let changes =
        r#"let m["a"][-1] += 4; let m["b"] = []; let m["b"] += [[7]]; let n += 0.5; let t[2] = 5"#;
    assert_values(
        &format!("{start}; {changes}"),
        r#"[$m, $n, $t] => [{"a":[0,5],"b":[[7]]},1.5,"a.5"]"#,
    );
    for (change, cause) in [
        (r#"m["a"][2] = 1"#, "no index 2"),
        (r#"m["c"] += 1"#, r#"no key "c""#),
        (r#"m["c"][0] = 1"#, r#"no key "c""#),
        (r#"m["a"] += 1"#, "expected a list"),
        (r#"t += "b""#, "text is joined in quotes"),
        (r#"t[0] = "bb""#, "one character"),
        ("n += 9223372036854775807", "does not fit"),
        ("unset += 1", "is not set"),
    ] {
        let out = script(&format!("{start}; try let {change}; echo $m $n $t")).1;
        assert!(out.contains(cause) && out.ends_with("\n{\"a\":[0,1]} 1 a.é\n"), "{out}");
    }
}

#[test]
fn a_list_is_json_under_value() {
    let ran = sudoku(&["--json", "-c", r#"def f; return [1, {"a": 0.5}]; end; f"#]);
    let object: Json = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(
        object,
        json!({"type": "value", "text": r#"[1,{"a":0.5}]"#, "value": [1, {"a": 0.5}]})
    );
}

#[test]
fn an_expression_goes_on_while_a_bracket_is_open() {
    let text = "let m = {\n  \"a)\": [1,  # one ]\n\n    2 +\n 3,],\n}\necho $(len(\n$m\n)) $m\n";
    sudoku(&["-c", text]).is(0, "1 {\"a)\":[1,5]}\n", "");
    piped(&[], text).is(0, "1 {\"a)\":[1,5]}\n", "");
    let long = format!("let xs = [\n{}]\necho $(len($xs))", "[\n\"]\",\n],\n".repeat(50_000));
    piped(&[], long).is(0, "50000\n", "");

    let ran = sudoku(&["-c", "let x = (1 +\nset 0 0 1\nbogus\nlet y = [\n1\n2\n]"]);
    let errors: Vec<&str> = ran.err.lines().filter(|line| line.starts_with("<command>")).collect();
    let wanted = [
        "1:9: error: this `(` is never closed",
        "3:1: error: unknown command `bogus`",
        "6:1: error: expected `,` or `]`, found `2`",
    ];
    assert_eq!(errors, wanted.map(|own| format!("<command>:{own}")));
    assert_eq!(piped(&["--keep-going"], "let x = [1\necho next\n").out, "next\n");
}

/// One statement that copies or changes a variable, and the same done to a model that shares nothing.
fn step(
    model: &mut [Json; 3],
    (kind, to, from, depth, number): (u8, usize, usize, usize, i64),
) -> String {
    let (other, mut place, mut item) = (model[from].clone(), format!("v{to}"), &mut model[to]);
    for _ in 0..depth {
        let key = match &*item {
            Json::Array(items) if !items.is_empty() => json!(number as usize % items.len()),
            Json::Object(entries) if !entries.is_empty() => json!(entries.keys().next_back()),
            _ => break,
        };
        place += &format!("[{key}]");
        item = if let Some(index) = key.as_u64() {
            &mut item[index as usize]
        } else {
            &mut item[key.as_str().unwrap()]
        };
    }
    let (statement, new) = match (kind, item.clone()) {
        (0, _) => (format!("let {place} = $v{from}"), other),
        (1, _) => (format!("let {place} = [$v{from}, {number}]"), json!([other, number])),
        (2, _) => (format!("let {place} = {{\"k\": $v{from}}}"), json!({"k": other})),
        (3, own) => (format!("spoil $(${place})"), own),
        (4, _) => (format!("let {place} = same($v{from})"), other),
        (_, Json::Array(mut items)) => {
            items.push(other);
            let sum = if kind == 5 { format!("= ${place} +") } else { "+=".to_owned() };
            (format!("let {place} {sum} [$v{from}]"), items.into())
        }
        (_, Json::Object(mut entries)) => {
            entries.insert(format!("k{number}"), other);
            (format!("let {place}[\"k{number}\"] = $v{from}"), entries.into())
        }
        (_, own) => (format!("let {place} += {number}"), json!(own.as_i64().unwrap() + number)),
    };
    *item = new;
    statement
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn values_are_never_shared(
        steps in prop::collection::vec((0..8u8, 0..3usize, 0..3usize, 0..4usize, 0..3i64), 1..14)
    ) {
        let mut model = [json!([1, [2]]), json!({"a": [3]}), json!(4)];
        let mut text = format!(
            "let v0 = {}; let v1 = {}; let v2 = {}
            def spoil x; quiet try let x[0] = 9; quiet try let x += [9]; quiet try let v0 += [9]; end
            def same x; let y = $x; spoil $y; quiet try let y[\"k\"] = 9; return $x; end\n",
            model[0], model[1], model[2]
        );
        let mut wanted = String::new();
        for own in steps {
            text += &format!("{}; echo $([$v0, $v1, $v2])\n", step(&mut model, own));
            wanted += &format!("{}\n", json!(model));
        }
        prop_assert_eq!(script(&text), (0, wanted), "{}", text);
    }
}

/// These would take minutes if each turn went over the whole value.
#[test]
fn loops_over_long_values_finish() {
    let text = r#"let s = pad("ż", 200000); let m = {}
        for i in 0..len($s); let m["a"] = get($m, "a", []) + [$s[$i]]; end
        for i in 0..2000; let s[100 * $i] = "é"; end
        echo $(len($m["a"])) $($m["a"][-1]) $($s[199900]) $($s[-1]) $(len($s)) $($s[99..102])."#;
    assert_eq!(script(text), (0, "200000 ż é ż 200000  é .\n".into()));
}
