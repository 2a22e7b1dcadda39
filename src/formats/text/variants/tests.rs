//! Rules read back or are refused, and the outside formats mean what their makers say.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::formats::text::tests::{formats, grids_of, read_with, write};
use crate::formats::text::{Board, Format, ReadOptions, Style, line_of};
use crate::puzzle::grid::{Game, Grid, Size};
use crate::puzzle::rules::Rule;
use crate::support::testing::seeded;

/// One of each kind, in the form in which f-puzzles has it. They fit any side from 6.
const RULES: [&str; 28] = [
    "diagonal up",
    "disjoint",
    "distinct r1c1 r3c3 r5c5",
    "anti-knight",
    "anti-king",
    "cage 7 r1c1 r1c2",
    "sum 9 r3c1 r2c2 r1c3",
    "arrow r1c1 r2c2 r3c3",
    "arrow --bulb 2 r4c1 r4c2 r5c2 r6c2 r6c3",
    "sandwich 5 row 2",
    "sandwich 0 column 3",
    "thermo r2c1 r2c2 r2c3",
    "renban r3c1 r3c2",
    "whisper r4c1 r4c2 r4c3",
    "whisper --by 2 r5c1 r5c2",
    "palindrome r1c4 r2c3 r3c2",
    "between r6c1 r6c2 r6c3",
    "region-sum r1c1 r2c1 r3c1 r4c1 r5c1 r6c1",
    "white r1c5 r1c6",
    "white --by 3 r2c5 r2c6",
    "black r3c5 r3c6",
    "all-dots",
    "x r4c5 r4c6",
    "v r5c5 r5c6",
    "all-xv",
    "odd r6c5 r6c6",
    "even r6c4",
    "windoku",
];
const SYMBOL_RULES: [&str; 3] =
    ["only 13 r2c2", "quadruple 112 r1c1 r1c2 r2c1 r2c2", "pairs rising:12,13,23 r1c1 r1c2"];

fn read(text: &str) -> Vec<Result<Board, String>> {
    let boards = read_with(text, ReadOptions::default()).into_iter();
    boards.map(|board| board.map_err(|cause| cause.to_string())).collect()
}

#[track_caller]
fn line(text: &str) -> String {
    let [board] = &read(text)[..] else { panic!("{text} is not one record") };
    board.as_ref().map_or_else(String::clone, |board| line_of(&board.grid))
}

/// The size, the cells and the rules in any order.
fn essence(grid: &Grid) -> (Size, String, Vec<String>) {
    let mut rules = Vec::from_iter(grid.rules().iter().map(|own| own.saved(grid.size())));
    rules.sort();
    (grid.size(), grid.to_line(), rules)
}

fn variants() -> impl Strategy<Value = Grid> {
    let size = (1..=5usize, 1..=12usize)
        .prop_filter_map("side", |(rows, columns)| Size::with_blocks(rows, columns));
    let rules = prop::sample::subsequence([&RULES[..], &SYMBOL_RULES].concat(), 0..6);
    (size.prop_flat_map(|size| grids_of(size, &[0.0, 0.3])), rules, any::<bool>()).prop_map(
        |(grid, texts, is_jigsaw)| {
            let size = grid.size();
            let rule = |text: &&str| Rule::from_words(&Vec::from_iter(text.split(' ')), size).ok();
            let mut rules = Vec::from_iter(texts.iter().filter_map(rule));
            // Rows, of which the first two have traded a cell.
            let mut labels = Vec::from_iter(size.cells().map(|cell| cell.row()));
            labels.swap(0, 2 * size.side() - 1);
            rules.extend(is_jigsaw.then(|| super::parts::regions(labels, size).unwrap()));
            let size = if is_jigsaw { Size::with_side(size.side()).unwrap() } else { size };
            Grid::from_values(size, grid.values()).with_rules(rules).unwrap()
        },
    )
}

const KILLER: &str = "2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a";

/// A cage for each row, in one of the plain-text formats.
fn by_rows(row: impl Fn(usize) -> String) -> String {
    (0..9).map(row).collect()
}

fn samples() -> Vec<String> {
    let ruled = format!(
        "{}; rule {}",
        ".".repeat(81),
        [&RULES[..], &SYMBOL_RULES[..2]].concat().join("; rule ")
    );
    let grid = read(&ruled).remove(0).unwrap().grid;
    let link = super::fpuzzles::write(&grid).unwrap();
    let json = lz_str::decompress_from_base64(link.split_once('=').unwrap().1).unwrap();
    vec![
        ruled,
        link,
        String::from_utf16(&json).unwrap(),
        KILLER.to_owned(),
        "4jx:2f4_3f2,dbda_a_a_a_".to_owned(),
        "2......43......2 AAAABBCCBBCCDDDD".to_owned(),
        "j<<<<<<<<".repeat(7) + "j<<<<<<<0Z<<<<<<`^",
        "3x3::k:".to_owned() + &by_rows(|row| format!("{}:", 45 * 256 + row).repeat(9)),
        "SumoCueV1".to_owned() + &by_rows(|row| format!("=45{}", format!("+{row}").repeat(8))),
    ]
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn rules_read_back_or_are_refused(grids in prop::collection::vec(variants(), 1..3), format in formats()) {
        let Ok(parts) = write(Style { format, ..Style::default() }, &grids) else {
            let has_pairs = grids.iter().any(|grid| line_of(grid).contains("pairs"));
            prop_assert!(![Format::Line, Format::Csv, Format::Json].contains(&format) && (![Format::FPuzzles, Format::Url].contains(&format) || has_pairs));
            return Ok(());
        };
        let text = parts.concat();
        let found = Vec::from_iter(read(&text).into_iter().map(|board| board.map(|own| essence(&own.grid))));
        prop_assert_eq!(found, Vec::from_iter(grids.iter().map(|grid| Ok(essence(grid)))), "\n{}", text);
    }

    #[test]
    fn a_saved_game_keeps_its_rules(grid in variants()) {
        let board = Board::from(Game { givens: grid.with_values(&vec![0; grid.values().len()]), grid });
        let text = Style { format: Format::SadMan, ..Style::default() }.document(&board).unwrap();
        prop_assert_eq!(read(&text), [Ok(board)], "\n{}", text);
    }
}

#[test]
fn no_damage_to_a_variant_panics() {
    let mut random = fastrand::Rng::with_seed(1);
    let strays = [
        "",
        "0",
        "9",
        "99999999999",
        "-",
        ",",
        ":",
        ";",
        "\"",
        "[",
        "{}",
        "null",
        "é",
        "\u{a0}",
        "à",
        " ",
        "z",
        "^",
        "%",
        "R0C0",
        "=",
    ];
    for sample in samples() {
        assert!(read(&sample)[0].is_ok(), "{sample}");
        for _ in 0..400 {
            let mut text = Vec::from_iter(sample.chars());
            for _ in 0..random.usize(1..4) {
                let start = random.usize(..=text.len());
                let end = text.len().min(start + random.usize(..4).pow(random.u32(..4)));
                text.splice(start..end, strays[random.usize(..strays.len())].chars());
            }
            read(&String::from_iter(text));
        }
    }
}

#[test]
fn solo_ids_are_read_and_written_as_solo_has_them() {
    let cages = "3 r1c1 r1c2,8 r1c3 r1c4 r2c4,4 r2c1 r3c1,6 r2c2 r2c3,9 r3c2 r4c1 r4c2,6 r3c3 r3c4,4 r4c3 r4c4";
    let killer = format!("................; rule cage {}", cages.replace(',', "; rule cage "));
    let jigsaw = "2......43......2; rule regions AAAABBCCBBCCDDDD";
    for (id, ruled) in [(KILLER, &*killer), ("4j:2f4_3f2,dbda_a_a_a_", jigsaw)] {
        assert_eq!(line(id), ruled);
        assert_eq!(super::solo::write(&read(ruled)[0].as_ref().unwrap().grid).unwrap(), id);
    }
    assert_eq!(line("4x1r2db:2f4_3f2,dbda_a_a_a_"), jigsaw);
    assert_eq!(line("2:1o"), "1...............");
    // Nine regions that are rows, with a `z` of 26 edges and of 25.
    for run in ["zzt", "zzv"] {
        assert!(line(&format!("9j:zzzc,{run}{}", "_".repeat(72))).ends_with("HHHHHHHHHIIIIIIIII"));
    }
    for (id, cause) in [
        ("3x3#123", "a seed"),
        ("3x3:zzzb", "80 cells"),
        ("2x2:5o", "no clue 5"),
        ("3x3k:zzzc", "1 parts"),
        ("3x1:i,a", "side"),
    ] {
        assert!(line(id).contains(cause), "{id}: {}", line(id));
    }
}

#[test]
fn plain_text_killers_give_their_cages() {
    let row = |row: usize| {
        format!(
            "; rule cage 45 {}",
            Vec::from_iter((1..=9).map(|own| format!("r{}c{own}", row + 1))).join(" ")
        )
    };
    let (samples, all) = (samples(), ".".repeat(81) + &by_rows(row));
    assert_eq!([line(&samples[7]), line(&samples[8])], [&*all; 2]);
    assert!(line(&samples[7].replace("::", ":d:")).contains("; rule diagonal; rule cage"));
    assert!(
        line(&samples[6]).contains("r8c8 r9c8; rule distinct r8c9 r9c9; "),
        "{}",
        line(&samples[6])
    );
    assert!(line(&samples[6].replacen("j<", "><", 1)).contains("in a circle"));
    assert!(line(&samples[6].replacen('j', "^", 1)).contains("`^` at r1c1 points out"));
}

/// A 4×4 puzzle with these keys, and these in its first cell.
fn fpuzzle(mut keys: Value, cell: Value) -> String {
    keys["size"] = json!(4);
    keys["grid"] = vec![vec![json!({}); 4]; 4].into();
    keys["grid"][0][0] = cell;
    keys.to_string()
}

#[test]
fn the_keys_of_fpuzzles_are_read_or_refused_by_name() {
    let cells = ["R1C1", "R1C2"];
    for (keys, cell, outcome) in [
        (json!({"clone": []}), json!({"value": 2, "given": true}), "2..............."),
        (json!({}), json!({"value": 2, "parity": "Odd"}), "................; rule odd r1c1"),
        (json!({"killercage": [{"cells": cells}]}), json!({}), "rule distinct r1c1 r1c2"),
        (
            json!({"littlekillersum": [{"cell": "R5C2", "direction": "UR", "value": "3"}]}),
            json!({}),
            "rule sum 3 r4c3 r3c4",
        ),
        (json!({"negative": ["ratio"]}), json!({}), "rule all-dots black"),
        (json!({"clone": [{"cells": cells}]}), json!({}), "has `clone`"),
        (json!({}), json!({"extreme": "Max"}), "has `extreme`"),
        (json!({}), json!({"region": null}), "a region for every cell"),
        (json!({"killercage": [{"cells": cells, "value": "<5"}]}), json!({}), "expected a number"),
        (
            json!({"killercage": [{"cells": cells, "value": "9"}]}),
            json!({}),
            "`cage` at r1c1: a cage of 2 cells",
        ),
        (json!({"odd": [{"cell": "R5C1"}]}), json!({}), "a cell of a 4×4 grid"),
    ] {
        let text = fpuzzle(keys, cell);
        assert!(line(&text).contains(outcome), "{text}: {}", line(&text));
    }
    for (drawing, warns) in
        [(json!({"cells": cells}), true), (json!({"fromConstraint": "Renban"}), false)]
    {
        assert_eq!(
            read(&fpuzzle(json!({"circle": [drawing]}), json!({})))[0]
                .as_ref()
                .unwrap()
                .has_drawings,
            warns
        );
    }
}

#[test]
fn links_are_read_however_they_were_passed_on() {
    let link = &samples()[1];
    let (payload, ruled) = (link.split_once('=').unwrap().1, line(link));
    assert!(payload.contains('+') && payload.contains('/') && ruled.contains("rule windoku"));
    for text in [
        payload.to_owned(),
        format!("https://www.f-puzzles.com/?load={}", payload.replace('+', " ")),
        format!(
            "Try https://sudokupad.app/fpuzzles{}?setting-x=1",
            payload.replace('+', "%2B").replace('/', "%2f")
        ),
        format!("https://sudokupad.app/?puzzleid=fpuz{payload}"),
        format!("[\"{link}\"]"),
    ] {
        assert_eq!(line(&text), ruled, "{text}");
    }
    assert!(line(&link[..link.len() / 2]).contains("cut off"));
    assert!(line("https://f-puzzles.com/?id=abcdefgh").contains("on a server"));
    assert!(line("https://sudokupad.app/sclN4IgzglgXgpiBcAWAvkA").contains("own format"));
    let classic = ".".repeat(81);
    assert_eq!(line(&format!("{classic} from https://sudokupad.app/abc")), classic);
}
