//! A shape reads nothing that the general reader would read otherwise.

use std::io::Cursor;

use fastrand::Rng;

use crate::formats::text::{Alphabet, BoardReader, Column, ReadOptions};

/// `P` is a puzzle, `S` its solution, `N` the record's number and `R` the puzzle in rows.
const LAYOUTS: &[(&str, &str)] = &[
    ("", "P\n"),
    ("", "P S\r\n"),
    ("", "N P 3.4 # a note\n"),
    ("", "P:N\n"),
    ("", "N,P,S\r"),
    ("", "\"N\",\"P\",\"S\"\n"),
    ("id,puzzle,solution,note\n", "N,P,S,a b\n"),
    ("name;solution;quiz\r\n", "\"a;\"\"N\";S;\"P\"\r\n"),
    ("puzzle\tn\tguess\n", "P\t\"N\"\t\"S\"\n"),
    ("", "{\"id\": N, \"puzzle\": \"P\", \"from\": \"a site with a long name\"}\n"),
    ("", "{\"quiz\":\"P\",\"solution\":\"S\",\"guess\":\"S\",\"ok\":true}\r\n"),
    ("", " {\"answer\": \"S\", \"x\": \"P\", \"n\": N.5} \n"),
    ("", "{\"puzzle\":\"P\",\"guess\":\"S\"}\n"),
    ("", "Grid N\nR"),
    ("", "Game #N\r\nR"),
    ("", "R\n"),
];

const STRAYS: &[&str] = &[
    "\"",
    "\"\"",
    ",",
    ";",
    "\t",
    " ",
    ":",
    "#",
    "[",
    "]",
    "{",
    "}",
    "\\",
    "\n",
    "\r",
    "\n\n",
    "0",
    ".",
    "G",
    "p",
    "x",
    "-",
    "é",
    "\u{1}",
    "# ",
    "; rule diagonal",
    " rule diagonal",
    ":123 456",
    "4.3E+78",
    "null",
    "P",
    "S",
    " P",
    ",S",
    "\n123456789\n",
    "\n[Puzzle]\n",
    "\nSome prose\n",
];

fn pair(side: usize, symbols: &[u8], empty: u8, rng: &mut Rng) -> [String; 2] {
    let (block, shift, kept) =
        (side.isqrt(), rng.usize(..side), rng.choice([0, 1, 3, 3, 3, 8]).unwrap());
    let symbol =
        |k: usize| symbols[(k / side * block + k / side / block + k % side + shift) % side];
    let solution = Vec::from_iter((0..side * side).map(symbol));
    let puzzle = solution.iter().map(|&own| if rng.u8(..8) < kept { own } else { empty }).collect();
    [puzzle, solution].map(|own| String::from_utf8(own).unwrap())
}

fn file((header, record): (&str, &str), rng: &mut Rng) -> String {
    let alphabets: [&[u8]; 3] = [b"ABCDEFGHIJKLMNOP", b"0123456789ABCDEF", b"123456789ABCDEFG"];
    let is_large = rng.u8(..4) == 0 && !record.contains('R');
    let (side, symbols) =
        if is_large { (16, rng.choice(alphabets).unwrap()) } else { (9, alphabets[2]) };
    let (empty, mut text) = (rng.choice(*b"..0").unwrap(), header.to_owned());
    for number in 0..40 {
        let [puzzle, solution] = pair(side, symbols, empty, rng);
        let rows: String = (0..9).map(|row| puzzle[9 * row..][..9].to_owned() + "\n").collect();
        let filled = |template: &str| -> String {
            let part = |own: char| match own {
                'P' => puzzle.clone(),
                'S' => solution.clone(),
                'R' => rows.clone(),
                'N' => 7usize.pow(number % 8).to_string(),
                _ => own.into(),
            };
            if template.contains("\n[") || template.contains("\nS") {
                template.into()
            } else {
                template.chars().map(part).collect()
            }
        };
        // Most damage is done between the parts, where the decisions are.
        let (place, stray) = (rng.usize(..=record.len()), rng.choice(STRAYS).unwrap());
        let mut own = match rng.u8(..8) {
            0 | 1 if number > 1 => {
                filled(&record[..place]) + &filled(stray) + &filled(&record[place..])
            }
            2 if number > 1 => {
                filled(&record[..place])
                    + &filled(stray)
                    + &filled(&record[(place + 1).min(record.len())..])
            }
            _ => filled(record),
        };
        if number > 1 && rng.u8(..8) == 0 && own.is_ascii() {
            let place = rng.usize(..own.len());
            own.replace_range(place..=place, if rng.bool() { stray } else { "" });
        }
        text += &own;
    }
    text
}

/// All that is read, and whether any of it was by a shape.
fn read(text: &str, options: &ReadOptions, takes_shapes: bool) -> (Vec<String>, bool) {
    let mut reader = BoardReader::new(Box::new(Cursor::new(text.to_owned())), options.clone());
    (reader.text.refuses_shapes, reader.may_wait) = (!takes_shapes, false);
    let (mut items, mut shaped) = (Vec::new(), 0);
    while let Some(item) = reader.next_item().unwrap() {
        items.push(item);
        shaped += reader.take_shaped(1, &mut items).unwrap();
    }
    let totals = (reader.text.passed_over, reader.text.line, reader.has_collection);
    (
        items.iter().map(|own| format!("{own:?}")).chain([format!("{totals:?}")]).collect(),
        shaped > 0,
    )
}

#[test]
fn damaged_files_read_alike_with_and_without_their_shape() {
    let plain = ReadOptions { keep_text: true, ..ReadOptions::default() };
    let whole = ReadOptions { whole_objects: true, ..plain.clone() };
    let lenient = ReadOptions { pairs: true, any_answer: true, ..whole.clone() };
    let all_options = [
        ReadOptions::default(),
        ReadOptions { pairs: true, ..plain.clone() },
        ReadOptions { answer: Some(Column::Numbered(3)), ..lenient.clone() },
        ReadOptions { symbols: Some(Alphabet::Hex), strict: true, ..plain },
        whole,
        lenient,
    ];
    for (number, &layout) in LAYOUTS.iter().enumerate() {
        let (mut rng, mut shaped) = (Rng::with_seed(number as u64), 0);
        for options in &all_options {
            let text = file(layout, &mut rng);
            let ((quickly, has_shape), (slowly, _)) =
                (read(&text, options, true), read(&text, options, false));
            let difference = quickly.iter().zip(&slowly).find(|(one, other)| one != other);
            assert!(quickly == slowly, "{difference:#?}\n{options:?}\n{text}");
            shaped += usize::from(has_shape);
        }
        assert!(shaped > 0, "{layout:?} never has a shape");
    }
}
