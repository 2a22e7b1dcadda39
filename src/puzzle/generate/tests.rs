use std::collections::HashSet;

use strum::IntoEnumIterator;

use super::*;
use crate::puzzle::grid::{Cell, CellSet, HouseKind, Size};
use crate::puzzle::rules::Kind;
use crate::puzzle::solve::{Solutions, is_solvable, plain, solutions};
use crate::puzzle::techniques::intersections::POINTING;
use crate::puzzle::techniques::{Level, Method, Path, Position, Technique, rate};

fn made(options: &PuzzleOptions, count: u64) -> Vec<Grid> {
    options.check().unwrap();
    let made = puzzles(options, 7, 0..count, &Budget::default()).unwrap();
    assert_eq!(made.len() as u64, count);
    made
}

#[track_caller]
fn assert_fits(options: &PuzzleOptions, count: u64) -> Vec<Grid> {
    let (budget, last) = (Budget::default(), options.size.side() - 1);
    let puzzles = made(options, count);
    for puzzle in puzzles.clone() {
        // The plain solver would not finish a sparse large grid.
        if options.is_classic_nine() || options.is_of_exercises() && options.clues.is_some() {
            assert_eq!(plain::solutions(&puzzle, 2).len(), 1, "{puzzle:?}");
        }
        assert!(matches!(solutions(&puzzle, &budget), Ok(Solutions::Unique(_))), "{options:?}");
        assert_has_rules(&puzzle, options);
        let count = puzzle.clue_count();
        assert!(options.clues.as_ref().is_none_or(|clues| clues.contains(&count)), "{options:?}");
        let rating = || rate(&puzzle, &budget).unwrap().rating;
        assert!(options.level.is_none_or(|level| rating().level() == level), "{options:?}");
        assert!(options.rating.iter().all(|range| range.contains(&rating())), "{options:?}");
        let path =
            |own| Path::by(Method::Explainer.or_that_of(own).scale(), Position::new(&puzzle));
        assert!(
            options.needs.is_none_or(|own| path(own).needs(own, &budget).unwrap()),
            "{options:?}"
        );
        for (row, column) in puzzle.filled_cells().map(|cell| (cell.row(), cell.column())) {
            let (up, left) = (last - row, last - column);
            let images =
                [(row, column), (up, left), (column, up), (row, left), (up, column), (column, row)];
            let (row, column) = images[options.symmetry as usize];
            assert!(puzzle.get(Cell::new(row, column)).is_some(), "{options:?}");
        }
    }
    puzzles
}

#[track_caller]
fn assert_has_rules(puzzle: &Grid, options: &PuzzleOptions) {
    use Kind::*;
    assert_eq!(puzzle.size(), options.size);
    let of_kind = |kind| puzzle.rules().iter().filter(move |rule| rule.kind() == kind);
    for (variant, kind) in
        Variant::iter().zip([Diagonal, Windoku, AntiKnight, Regions, Cage, Thermo, AllDots])
    {
        assert_eq!(of_kind(kind).count() > 0, options.has(&[variant]), "{options:?}");
    }
    let geometry = puzzle.geometry();
    let regions =
        geometry.houses(&[HouseKind::Block]).map(|own| Vec::from_iter(geometry.cells(own)));
    for cells in regions.chain(of_kind(Cage).map(|rule| rule.cells().to_vec())) {
        assert!(cells.len() >= 2 && CellSet::from_iter(cells).is_connected(), "{options:?}");
    }
    let mut caged = Vec::from_iter(of_kind(Cage).flat_map(|rule| rule.cells()).copied());
    caged.sort();
    assert!(caged.is_empty() || caged.into_iter().eq(options.size.cells()), "{options:?}");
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
    for word in
        ["naked-pair", "x-wing", "swordfish", "bug", "nishio", "full-house", "skyscraper", "aic"]
    {
        assert_fits(&PuzzleOptions { needs: Some(Technique::named(word).unwrap()), ..any() }, 1);
    }
    let (level, needs) = (Some(Level::Hard), Some(Technique::named("xy-wing").unwrap()));
    assert_fits(
        &PuzzleOptions { level: Some(Level::Expert), needs: Technique::named("w-wing"), ..any() },
        1,
    );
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

fn of_side(side: usize, variants: &[Variant]) -> PuzzleOptions {
    let size = Size::with_side(side).unwrap();
    PuzzleOptions { size, variants: variants.to_vec(), ..PuzzleOptions::default() }
}

#[test]
fn every_side_has_a_puzzle_that_a_person_can_solve() {
    let shapes = [(3, 2), (2, 6), (1, 9)].map(|(rows, columns)| Size::with_blocks(rows, columns));
    for size in
        Size::SIDES.map(Size::with_side).chain(shapes).flatten().filter(|&own| own != Size::NINE)
    {
        for puzzle in assert_fits(&PuzzleOptions { size, ..PuzzleOptions::default() }, 1) {
            assert!(rate(&puzzle, &Budget::default()).unwrap().rating <= Rating(24), "{puzzle:?}");
            assert!(10 * puzzle.clue_count() < 6 * size.cell_count(), "{puzzle:?}");
        }
    }
}

#[test]
fn variants_combine_unless_they_are_refused() {
    let mut made = 0;
    for (place, one) in Variant::iter().enumerate() {
        for (other, side) in
            Variant::iter().skip(place).flat_map(|own| [4, 6, 9].map(|side| (own, side)))
        {
            let options = of_side(side, &[one, other]);
            made += options.check().map_or(0, |()| assert_fits(&options, 1).len());
        }
    }
    // Windoku is refused on 6, and a diagonal with anti-knight on 4 and 6.
    assert_eq!(made, 3 * 28 - 7 - 2);
    for (variant, side) in Variant::iter().zip([13, 16, 10, 17, 12, 11, 10]) {
        assert_fits(&of_side(side, &[variant]), 1);
    }
}

#[test]
fn every_option_is_honoured_with_variants() {
    for variant in Variant::iter() {
        let any = of_side(9, &[variant]);
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            assert_fits(&PuzzleOptions { level: Some(level), ..any.clone() }, 1);
        }
        let (clues, symmetry) = (Some(30..=31), Symmetry::Rotate180);
        assert_fits(&PuzzleOptions { clues, symmetry, ..any }, 1);
    }
    for level in Level::iter() {
        assert_fits(&PuzzleOptions { level: Some(level), ..of_side(6, &[Variant::Diagonal]) }, 1);
    }
    for (word, variant) in [("x-wing", Variant::Jigsaw), ("innies-and-outies", Variant::Killer)] {
        let needs = Technique::named(word);
        assert_fits(&PuzzleOptions { needs, ..of_side(9, &[variant]) }, 1);
    }
}

#[test]
fn a_killer_up_to_9x9_has_no_givens() {
    for side in 4..=9 {
        let killers = assert_fits(&of_side(side, &[Variant::Killer]), 3);
        assert!(killers.iter().all(|killer| killer.clue_count() == 0));
    }
}

#[test]
fn rules_that_are_refused_together_have_no_latin_square() {
    for side in 4..=8 {
        let size = Size::with_blocks(1, side).unwrap();
        let options =
            PuzzleOptions { size, ..of_side(side, &[Variant::Diagonal, Variant::AntiKnight]) };
        let empty =
            Grid::empty(size).and_rules(variant::fixed_rules(size, &options.variants).unwrap());
        let first_row =
            Vec::from_iter((0..side * side).map(|at| if at < side { at as u8 + 1 } else { 0 }));
        let is_possible = is_solvable(&empty.with_values(&first_row), &Budget::default());
        assert_eq!(options.check().is_ok(), is_possible.unwrap(), "{side}");
    }
}
