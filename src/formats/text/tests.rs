//! What is written reads back; what is damaged is an error.

use std::io::Cursor;

use proptest::prelude::*;
use strum::IntoEnumIterator;

use super::*;
use crate::puzzle::grid::{Game, Grid, Size};
use crate::puzzle::solve::first_solution;
use crate::support::testing::seeded;

fn read(text: &str, symbols: Option<Alphabet>) -> Vec<Result<Board, ReadError>> {
    read_with(text, ReadOptions { symbols, ..ReadOptions::default() })
}

pub fn read_with(text: &str, options: ReadOptions) -> Vec<Result<Board, ReadError>> {
    let mut reader = BoardReader::new(Box::new(Cursor::new(text.to_owned())), options);
    let records = std::iter::from_fn(|| reader.next_board().unwrap());
    records.map(|found| found.map(|own| own.board).map_err(|own| own.cause)).collect()
}

pub fn write(mut style: Style, grids: &[Grid]) -> Result<Vec<String>, WriteError> {
    style.check()?;
    let mut parts = vec![style.opening().to_owned()];
    for (number, grid) in grids.iter().enumerate() {
        let mut bytes = Vec::from(if number == 0 { "" } else { style.joint() });
        style.write(&grid.clone().into(), &mut bytes)?;
        style.first_size = Some(grids[0].size());
        parts.push(String::from_utf8(bytes).unwrap());
    }
    parts.push(style.closing().to_owned());
    Ok(parts)
}

/// From empty to full, legal or not.
pub fn grids_of(size: Size, densities: &'static [f64]) -> impl Strategy<Value = Grid> {
    prop::sample::select(densities).prop_flat_map(move |density| {
        let cell = (prop::bool::weighted(density), 1..=size.side() as u8)
            .prop_map(|(filled, value)| u8::from(filled) * value);
        prop::collection::vec(cell, size.cell_count())
            .prop_map(move |values| Grid::from_values(size, &values))
    })
}

fn grids(densities: &'static [f64]) -> impl Strategy<Value = Grid> {
    prop_oneof![3 => grids_of(Size::NINE, densities), 1 => grids_of(Size::SIXTEEN, densities)]
}

pub fn formats() -> impl Strategy<Value = Format> {
    prop::sample::select(Format::iter().collect::<Vec<_>>())
}

/// Those that spell out each cell.
fn cell_formats() -> impl Strategy<Value = Format> {
    formats().prop_filter("coded", |own| {
        ![Format::Solo, Format::FPuzzles, Format::PencilMarks, Format::Url].contains(own)
    })
}

fn sizes() -> impl Strategy<Value = Size> {
    Size::SIDES.prop_map(|side| Size::with_side(side).unwrap())
}

/// Boards of one size, which is any.
fn collections(densities: &'static [f64]) -> impl Strategy<Value = Vec<Grid>> {
    sizes().prop_flat_map(move |size| prop::collection::vec(grids_of(size, densities), 1..4))
}

fn grids_in(text: &str, options: ReadOptions) -> Vec<Option<Grid>> {
    read_with(text, options).into_iter().map(|board| Some(board.ok()?.grid)).collect()
}

/// Puts a stray text before one of a written board's cells, or in its place.
fn damage(part: &mut String, cell: prop::sample::Index, stray: &str, keeps_cell: bool) {
    let first = part.find(['"', ']']).map_or(0, |before| before + 1);
    let is_cell = |&at: &usize| matches!(part.as_bytes()[at], b'0'..=b'9' | b'A'..=b'Y' | b'.');
    let place = *cell.get(&Vec::from_iter((first..part.len()).filter(is_cell)));
    part.replace_range(place..place + usize::from(!keeps_cell), stray);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn whatever_is_written_reads_back(
        grids in prop::collection::vec(grids(&[0.0, 0.02, 0.1, 0.3, 0.9, 1.0]), 1..4),
        format in formats(),
        empty in prop::option::of(prop::sample::select(vec!['.', '0', '_', '-', '*', 'X', ' '])),
        symbols in prop::sample::select(Alphabet::iter().collect::<Vec<_>>()),
    ) {
        let Ok(parts) = write(Style { format, empty, symbols: Some(symbols), first_size: None }, &grids) else {
            prop_assert!(empty.is_some() || symbols != Alphabet::Letters || format == Format::OpenSudoku);
            return Ok(());
        };
        let text = parts.concat();
        let named: Vec<_> = read(&text, Some(symbols)).into_iter().map(|board| board.map(|board| board.grid)).collect();
        prop_assert_eq!(named, grids.iter().cloned().map(Ok).collect::<Vec<_>>(), "\n{}", text);
        // Where the symbols must be guessed, the board may be in doubt, but is never another.
        let guessed = read(&text, None);
        prop_assert_eq!(guessed.len(), grids.len(), "\n{}", text);
        for (board, grid) in guessed.into_iter().zip(&grids) {
            let board = board.unwrap();
            prop_assert!(board.grid == *grid || board.rival.is_some_and(|rival| rival.grid == *grid), "\n{}", text);
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_board_of_any_size_reads_back(
        grids in collections(&[0.0, 0.1, 0.3, 0.9, 1.0]),
        format in formats(),
        empty in prop::option::of(prop::sample::select(vec!['.', '0', '_', '-', '*', 'X', ' '])),
        symbols in prop::sample::select(Alphabet::iter().collect::<Vec<_>>()),
    ) {
        let Ok(parts) = write(Style { format, empty, symbols: Some(symbols), first_size: None }, &grids) else {
            prop_assert!(empty.is_some() || symbols != Alphabet::Letters || format == Format::OpenSudoku);
            return Ok(());
        };
        let (text, size, all) = (parts.concat(), grids[0].size(), Vec::from_iter(grids.iter().cloned().map(Some)));
        let told = ReadOptions { symbols: Some(symbols), ..ReadOptions::default() };
        prop_assert_eq!(&grids_in(&text, ReadOptions { size: Some(size), ..told.clone() }), &all, "\n{}", text);
        // Small digits alone do not show that a board is a large one.
        if size.side() <= 9 || symbols == Alphabet::Letters || grids[0].values().iter().any(|&own| own > 9) {
            prop_assert_eq!(&grids_in(&text, told), &all, "\n{}", text);
        }
    }

    #[test]
    fn mixed_sizes_read_back_or_are_refused(
        grids in prop::collection::vec(sizes().prop_flat_map(|size| grids_of(size, &[0.3, 1.0])), 2),
        format in formats(),
    ) {
        // An empty small board before a larger one looks like a row, and is an error.
        prop_assume!(grids[0].clue_count() > 0);
        let Ok(parts) = write(Style { format, ..Style::default() }, &grids) else {
            prop_assert!(format.layout().is_drawn || format == Format::OpenSudoku);
            return Ok(());
        };
        let text = parts.concat();
        prop_assert_eq!(grids_in(&text, ReadOptions::default()), Vec::from_iter(grids.into_iter().map(Some)), "\n{}", text);
    }

    #[test]
    fn a_damaged_board_of_any_size_is_an_error_and_harms_no_other(
        grids in sizes().prop_flat_map(|size| prop::collection::vec(grids_of(size, &[0.6]), 3)),
        format in cell_formats().prop_filter("9×9 only", |&own| own != Format::OpenSudoku),
        cell in any::<prop::sample::Index>(),
        (stray, keeps_cell) in prop_oneof![Just((String::new(), false)), ("[?z@%é~]", any::<bool>())],
    ) {
        let empty = (format == Format::Grid).then_some('.');
        let mut parts = write(Style { format, empty, ..Style::default() }, &grids).unwrap();
        damage(&mut parts[2], cell, &stray, keeps_cell);
        let (text, expected) = (parts.concat(), [Some(grids[0].clone()), None, Some(grids[2].clone())]);
        let mut found = grids_in(&text, ReadOptions::default());
        // A stray letter in a row of letters makes a title of it, and so two pieces of the board.
        found.dedup_by(|one, next| one.is_none() && next.is_none());
        prop_assert_eq!(found, expected, "\n{}", text);
    }

    #[test]
    fn a_saved_game_keeps_givens_and_entries_apart(
        (givens, grid) in sizes().prop_flat_map(|size| (grids_of(size, &[0.0, 0.3]), grids_of(size, &[0.0, 0.5])))
    ) {
        let board = Board::from(Game { givens, grid });
        let text = Style { format: Format::SadMan, ..Style::default() }.document(&board).unwrap();
        prop_assert_eq!(read(&text, None), [Ok(board)]);
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn pencil_marks_read_back_as_the_same_position(
        (givens, entries, lost) in sizes().prop_flat_map(|size| (
            grids_of(size, &[0.0, 0.1, 0.3, 0.98]),
            grids_of(size, &[0.0, 0.1, 0.98]),
            prop::collection::vec(grids_of(size, &[0.0, 0.3, 1.0]), 1..8),
        ))
    ) {
        let size = givens.size();
        let givens = givens.with_removed(|cell| lost[0].get(cell).into_iter().collect());
        let mut grid = givens.with_removed(|cell| lost.iter().filter_map(|own| own.get(cell)).collect());
        size.cells().for_each(|cell| grid.put(cell, givens.get(cell).or(entries.get(cell))));
        let board = Board::from(Game { givens, grid });
        let written = |format| Style { format, ..Style::default() }.document(&board).unwrap();
        prop_assert_eq!(read(&written(Format::SadMan), None), [Ok(board.clone())]);

        let candidates = |grid: &Grid| Vec::from_iter(size.cells().map(|cell| (grid.get(cell), grid.unblocked(cell) - grid.removed(cell))));
        let (text, game) = (written(Format::PencilMarks), board.clone().into_game());
        let again = read(&text, None).pop().unwrap().map(Board::into_game);
        let again = again.map(|own| (candidates(&own.grid), own.givens.unmarked()));
        prop_assert_eq!(again, Ok((candidates(&game.grid), game.givens.unmarked())), "\n{}", text);
        if game.grid.shows_marks() {
            prop_assert_eq!(grids_in(&line_of(&game.grid), ReadOptions::default()), [Some(game.grid)]);
        }
    }
}

proptest! {
    #![proptest_config(seeded(1200))]

    #[test]
    fn a_dropped_cell_or_a_stray_character_is_one_error_in_its_place(
        grids in prop::collection::vec(grids(&[0.3, 0.6]), 1..4),
        format in cell_formats(),
        victim in any::<prop::sample::Index>(),
        cell in any::<prop::sample::Index>(),
        (stray, keeps_cell) in prop_oneof![Just((String::new(), false)), ("[?z@%é~Q]", any::<bool>())],
    ) {
        let empty = (format == Format::Grid).then_some('.');
        let parts = write(Style { format, empty, ..Style::default() }, &grids);
        prop_assume!(!matches!(parts, Err(WriteError::Lacking { .. })));
        let mut parts = parts.unwrap();
        let victim = victim.index(grids.len());
        damage(&mut parts[victim + 1], cell, &stray, keeps_cell);

        let text = parts.concat();
        let found: Vec<Option<Grid>> = read(&text, None).into_iter().map(|board| board.ok().map(|board| board.grid)).collect();
        let expected: Vec<_> = grids.into_iter().enumerate().map(|(number, grid)| (number != victim).then_some(grid)).collect();
        prop_assert_eq!(found, expected, "\n{}", text);
    }

    #[test]
    fn a_lost_row_never_shifts_later_boards(grids in prop::collection::vec(grids_of(Size::NINE, &[0.3]), 1..5), lost in any::<prop::sample::Index>(), spaced in any::<bool>()) {
        let text = write(Style { format: Format::Rows, ..Style::default() }, &grids).unwrap().concat();
        let mut lines: Vec<&str> = text.lines().filter(|line| spaced || !line.is_empty()).collect();
        let rows: Vec<usize> = (0..lines.len()).filter(|&number| !lines[number].is_empty()).collect();
        lines.remove(*lost.get(&rows));
        let found = read(&lines.join("\n"), None);
        prop_assert!(found.len() == grids.len() && found.iter().any(Result::is_err));
        prop_assert!(found.iter().zip(&grids).all(|(board, grid)| board.as_ref().ok().is_none_or(|board| board.grid == *grid)));
    }
}

proptest! {
    // Such a text is tried at every size, which takes long.
    #![proptest_config(seeded(200))]

    #[test]
    fn no_text_panics(text in r#"([0-9.]{9}|[0-9.]{81}|[-+|#,;:"\[\]{}<> \t\né]|\[Puzzle\]|\[State\]|<game data=|null|a){0,60}"#) {
        read(&text, None);
        likeness(&text);
    }
}

const PUZZLE: &str =
    "1...5.7......91842......3..7.59...8...4.8.2...8...35.9..1......39756......6.3...5";

/// For each record, whether it is the puzzle; `None` if it is an error.
fn outcomes(text: &str) -> Vec<Option<bool>> {
    read(text, None).into_iter().map(|board| Some(board.ok()?.grid.to_line() == PUZZLE)).collect()
}

#[test]
fn a_lost_puzzle_is_an_error_and_its_solution_no_stand_in() {
    let solution = first_solution(&PUZZLE.parse::<Grid>().unwrap(), &Default::default());
    let solution = solution.unwrap().unwrap().to_line();
    let whole = format!(r#"{{"puzzle": "{PUZZLE}"}}"#);
    for fragment in ["", &PUZZLE[..27], &PUZZLE[..50], &PUZZLE.replacen('8', "#", 1)] {
        for text in [
            format!(r#"[{{"puzzle": "{fragment}", "solution": "{solution}"}}, {whole}]"#),
            format!(r#"[{{"puzzle": "{fragment}"}}, {whole}]"#),
            format!(r#"["{fragment}", "{PUZZLE}"]"#),
            format!("{fragment},{solution}\n{PUZZLE},{solution}"),
            format!("puzzle,solution\n{fragment},{solution}\n{PUZZLE},{solution}"),
        ] {
            assert_eq!(outcomes(&text), [None, Some(true)], "{text}");
        }
        let bare = outcomes(&format!("{fragment}\n{PUZZLE}"));
        assert!(fragment.is_empty() || bare == [None, Some(true)], "{fragment}");
    }
    let hashed = format!("#1 {PUZZLE}\n2024-01-02 10:11:12\n# {PUZZLE}\n#{}", &PUZZLE[1..]);
    assert_eq!(outcomes(&hashed), [Some(true), None]);
}

#[test]
fn the_space_after_a_separator_does_not_stand_in_for_a_lost_cell() {
    let digits = PUZZLE.replace('.', "7");
    let text = format!("id, puzzle\n1, {PUZZLE}\n2, {}\n3, {PUZZLE}", &digits[1..]);
    assert_eq!(outcomes(&text), [Some(true), None, Some(true)]);
}

#[test]
fn rows_are_read_under_headings_and_in_forum_posts() {
    let rows = |gap: &str, before: &str, after: &str| -> String {
        let spaced = |row: &[u8]| {
            row.iter().map(|&cell| char::from(cell).to_string()).collect::<Vec<_>>().join(gap)
        };
        PUZZLE.as_bytes().chunks(9).map(|row| format!("{before}{}{after}\n", spaced(row))).collect()
    };
    let framed = format!("  1 2 3 4 5 6 7 8 9\n+-----------------+\n{}", rows(" ", "| ", " |"));
    let titled = format!("Puzzle 1,,,,,,,,\n{},,,,,,,,\n", rows(",", "", "").replace('.', ""));
    for (text, count) in [
        (format!("0,1,2,3,4,5,6,7,8\n{}", rows(",", "", "")), 1),
        (titled.repeat(3), 3),
        (framed.repeat(2), 2),
        (format!("|a|b|c|d|e|f|g|h|i|\n|-|-|-|-|-|-|-|-|-|\n{}", rows("|", "|", "|")), 1),
        (rows(" ", "> ", ""), 1),
        (format!("[code]{}[/code]", rows("", "", "").trim_end()), 1),
        (format!("id,puzzle\n1,\"{0}\"\n2,\"{0}\"", rows("", "", "").trim_end()), 2),
    ] {
        assert_eq!(outcomes(&text), vec![Some(true); count], "{text}");
    }
}

#[test]
fn a_stray_separator_in_pencil_marks_fills_no_cell() {
    let row = "| 12 12 3 | 4 5 6 | 7 8 9 |\n";
    assert_eq!(outcomes(&row.repeat(9)), [Some(false)]);
    for stray in ["1;", "1#", "1,", "1:"] {
        assert_eq!(outcomes(&row.repeat(9).replacen("12", stray, 1)), [None], "{stray}");
    }
}
