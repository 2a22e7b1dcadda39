use std::collections::HashSet;

use strum::IntoEnumIterator;

use super::*;
use crate::puzzle::grid::Cell;
use crate::puzzle::solve::plain;
use crate::puzzle::techniques::intersections::POINTING;
use crate::puzzle::techniques::{Level, Path, Position, Technique, rate};

fn made(options: &PuzzleOptions, count: u64) -> Vec<Grid> {
    options.check().unwrap();
    let made = puzzles(options, 7, 0..count, &Budget::default()).unwrap();
    assert_eq!(made.len() as u64, count);
    made
}

#[track_caller]
fn assert_fits(options: &PuzzleOptions, count: u64) {
    let (budget, last) = (Budget::default(), options.size.side() - 1);
    for puzzle in made(options, count) {
        assert_eq!(plain::solutions(&puzzle, 2).len(), 1, "{puzzle:?}");
        let count = puzzle.clue_count();
        assert!(options.clues.as_ref().is_none_or(|clues| clues.contains(&count)), "{options:?}");
        let rating = || rate(&puzzle, &budget).unwrap().rating;
        assert!(options.level.is_none_or(|level| rating().level() == level), "{options:?}");
        assert!(options.rating.iter().all(|range| range.contains(&rating())), "{options:?}");
        let path = Path::new(Position::new(&puzzle, &[]));
        assert!(options.needs.is_none_or(|own| path.needs(own, &budget).unwrap()), "{options:?}");
        for (row, column) in puzzle.filled_cells().map(|cell| (cell.row(), cell.column())) {
            let (up, left) = (last - row, last - column);
            let images =
                [(row, column), (up, left), (column, up), (row, left), (up, column), (column, row)];
            let (row, column) = images[options.symmetry as usize];
            assert!(puzzle.get(Cell::new(row, column)).is_some(), "{options:?}");
        }
    }
}

#[test]
fn every_option_is_honoured_on_9x9() {
    let any = PuzzleOptions::default;
    for symmetry in Symmetry::iter() {
        for level in Level::iter() {
            assert_fits(&PuzzleOptions { symmetry, level: Some(level), ..any() }, 2);
        }
    }
    for (low, high) in [(10, 10), (12, 12), (23, 23), (30, 34), (45, 45), (72, 72), (83, 95)] {
        assert_fits(&PuzzleOptions { rating: Some(Rating(low)..=Rating(high)), ..any() }, 2);
    }
    for clues in [21..=21, 22..=24, 50..=50, 81..=81] {
        assert_fits(&PuzzleOptions { clues: Some(clues), ..any() }, 2);
    }
    for word in ["naked-pair", "x-wing", "swordfish", "bug", "nishio"] {
        assert_fits(&PuzzleOptions { needs: Some(Technique::named(word).unwrap()), ..any() }, 1);
    }
    let (level, needs) = (Some(Level::Hard), Some(Technique::named("xy-wing").unwrap()));
    let (clues, symmetry) = (Some(33..=33), Symmetry::Rotate90);
    assert_fits(&PuzzleOptions { level, needs, clues, symmetry, ..any() }, 2);
}

#[test]
fn every_option_is_honoured_on_16x16() {
    // So many clues keep the plain solver quick.
    let any = PuzzleOptions { size: Size::SIXTEEN, ..PuzzleOptions::default() };
    for (clues, level, needs, symmetry) in [
        (130..=140, None, None, Symmetry::Rotate90),
        (141..=141, Some(Level::Easy), None, Symmetry::Diagonal),
        (120..=130, Some(Level::Hard), Some(POINTING), Symmetry::None),
    ] {
        let clues = Some(clues);
        assert_fits(&PuzzleOptions { clues, level, needs, symmetry, ..any.clone() }, 1);
    }
}

#[test]
fn a_plain_puzzle_is_minimal_and_does_not_depend_on_how_many_are_made() {
    let all = made(&PuzzleOptions::default(), 40);
    let alone = puzzles(&PuzzleOptions::default(), 7, 33..34, &Budget::default()).unwrap();
    assert_eq!(alone, all[33..34]);
    for puzzle in &all[..5] {
        for cell in puzzle.filled_cells() {
            assert_eq!(plain::solutions(&puzzle.with(cell, None), 2).len(), 2);
        }
    }
}

#[test]
#[ignore = "takes half a minute"]
fn a_hundred_thousand_puzzles_hold_no_repeat() {
    let (options, budget) = (PuzzleOptions::default(), Budget::default());
    let some = |first: u64| puzzles(&options, 7, first..first + 100, &budget).unwrap();
    assert_eq!((0..100_000).step_by(100).flat_map(some).collect::<HashSet<Grid>>().len(), 100_000);
}
