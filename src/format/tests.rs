//! What is written reads back; what is damaged is an error.

use std::io::Cursor;

use proptest::prelude::*;

use super::*;
use crate::grid::{Game, Grid, Size};
use crate::testing::seeded;

fn read(text: &str, symbols: Option<Alphabet>) -> Vec<Result<Board, String>> {
    let options = ReadOptions { symbols, ..ReadOptions::default() };
    let mut reader = BoardReader::new(Box::new(Cursor::new(text.to_owned())), options);
    let records = std::iter::from_fn(|| reader.next_board().unwrap());
    records
        .map(|record| record.map(|record| record.board).map_err(|problem| problem.cause))
        .collect()
}

fn write(style: Style, grids: &[Grid]) -> Result<Vec<String>, String> {
    style.check()?;
    let mut parts = vec![style.opening().to_owned()];
    for (number, grid) in grids.iter().enumerate() {
        let mut bytes = Vec::from(if number == 0 { "" } else { style.joint() });
        style.write(&grid.clone().into(), &mut bytes)?;
        parts.push(String::from_utf8(bytes).unwrap());
    }
    parts.push(style.closing().to_owned());
    Ok(parts)
}

/// From empty to full, legal or not.
fn grids_of(size: Size, densities: &'static [f64]) -> impl Strategy<Value = Grid> {
    prop::sample::select(densities).prop_flat_map(move |density| {
        let cell = (prop::bool::weighted(density), 1..=size.side() as u8)
            .prop_map(|(filled, value)| u8::from(filled) * value);
        prop::collection::vec(cell, size.cell_count())
            .prop_map(move |values| Grid::from_values(size, &values))
    })
}

fn grids(densities: &'static [f64]) -> impl Strategy<Value = Grid> {
    prop_oneof![3 => grids_of(Size::Nine, densities), 1 => grids_of(Size::Sixteen, densities)]
}

fn formats() -> impl Strategy<Value = Format> {
    prop::sample::select(Format::ALL.to_vec())
}

proptest! {
    #![proptest_config(seeded(2500))]

    #[test]
    fn whatever_is_written_reads_back(
        grids in prop::collection::vec(grids(&[0.0, 0.02, 0.1, 0.3, 0.9, 1.0]), 1..4),
        format in formats(),
        empty in prop::option::of(prop::sample::select(vec!['.', '0', '_', '-', '*', 'X', ' '])),
        symbols in prop::sample::select(Alphabet::ALL.to_vec()),
    ) {
        let Ok(parts) = write(Style { format, empty, symbols: Some(symbols) }, &grids) else {
            prop_assert!(empty.is_some() || symbols != Alphabet::Letters || format == Format::OpenSudoku);
            return Ok(());
        };
        let text = parts.concat();
        let told: Vec<_> = read(&text, Some(symbols)).into_iter().map(|board| board.map(|board| board.grid)).collect();
        prop_assert_eq!(told, grids.iter().cloned().map(Ok).collect::<Vec<_>>(), "\n{}", text);
        // Where the symbols must be guessed, the board may be in doubt, but is never another.
        for (board, grid) in read(&text, None).into_iter().zip(&grids) {
            let board = board.unwrap();
            prop_assert!(board.grid == *grid || board.rival.is_some_and(|rival| rival.grid == *grid), "\n{}", text);
        }
    }

    #[test]
    fn a_saved_game_keeps_givens_and_entries_apart(
        (givens, grid) in prop::sample::select(Size::ALL.to_vec()).prop_flat_map(|size| (grids_of(size, &[0.0, 0.3]), grids_of(size, &[0.0, 0.5])))
    ) {
        let board = Board::from(Game { givens, grid });
        let text = Style { format: Format::SadMan, ..Style::default() }.document(&board).unwrap();
        prop_assert_eq!(read(&text, None), [Ok(board)]);
    }

    #[test]
    fn a_dropped_cell_or_a_stray_character_is_one_error_in_its_place(
        grids in prop::collection::vec(grids(&[0.3, 0.6]), 1..4),
        format in formats(),
        victim in any::<prop::sample::Index>(),
        cell in any::<prop::sample::Index>(),
        (stray, keeps_cell) in prop_oneof![Just((String::new(), false)), ("[?z@%é~Q]", any::<bool>())],
    ) {
        let empty = (format == Format::Grid).then_some('.');
        let Ok(mut parts) = write(Style { format, empty, symbols: None }, &grids) else { return Ok(()) };
        let victim = victim.index(grids.len());
        let part = &mut parts[victim + 1];
        let first = part.find(['"', ']']).map_or(0, |before| before + 1);
        let places: Vec<usize> = (first..part.len()).filter(|&at| matches!(part.as_bytes()[at], b'0'..=b'9' | b'A'..=b'P' | b'.')).collect();
        let place = *cell.get(&places);
        part.replace_range(place..place + usize::from(!keeps_cell), &stray);

        let text = parts.concat();
        let found: Vec<Option<Grid>> = read(&text, None).into_iter().map(|board| board.ok().map(|board| board.grid)).collect();
        let expected: Vec<_> = grids.into_iter().enumerate().map(|(number, grid)| (number != victim).then_some(grid)).collect();
        prop_assert_eq!(found, expected, "\n{}", text);
    }

    #[test]
    fn a_lost_row_never_shifts_later_boards(grids in prop::collection::vec(grids_of(Size::Nine, &[0.3]), 1..5), lost in any::<prop::sample::Index>(), spaced in any::<bool>()) {
        let text = write(Style { format: Format::Rows, ..Style::default() }, &grids).unwrap().concat();
        let mut lines: Vec<&str> = text.lines().filter(|line| spaced || !line.is_empty()).collect();
        let rows: Vec<usize> = (0..lines.len()).filter(|&number| !lines[number].is_empty()).collect();
        lines.remove(*lost.get(&rows));
        let found = read(&lines.join("\n"), None);
        prop_assert!(found.len() == grids.len() && found.iter().any(Result::is_err));
        prop_assert!(found.iter().zip(&grids).all(|(board, grid)| board.as_ref().ok().is_none_or(|board| board.grid == *grid)));
    }

    #[test]
    fn no_text_panics(text in r#"([0-9.]{9}|[0-9.]{81}|[-+|#,;:"\[\]{}<> \t\né]|\[Puzzle\]|\[State\]|<game data=|null|a){0,60}"#) {
        prop_assert!(read(&text, None).iter().all(|board| board.as_ref().err().is_none_or(|cause| !cause.is_empty())));
        likeness(&text);
    }
}
