use std::collections::BTreeSet;

use super::MODERN;
use crate::puzzle::generate::{PuzzleOptions, Variant, puzzles};
use crate::puzzle::grid::{Grid, Size};
use crate::puzzle::solve::{Solutions, solutions};
use crate::puzzle::techniques::tests::{assert_sound, solution_of};
use crate::puzzle::techniques::{Path, Pattern, Position, Request, Technique};
use crate::support::budget::Budget;

/// Checks each step up to the first forcing chain. With `listing`, it also checks every step of
/// every modern technique wherever there is no single. It gives the words of what it has checked.
fn walk(puzzle: &Grid, listing: bool) -> BTreeSet<&'static str> {
    let (solution, budget) = (solution_of(puzzle), Budget::default());
    let (mut path, mut checked) = (Path::by(&MODERN, Position::new(puzzle)), BTreeSet::new());
    while let Some(next) = path.next_step(&budget).unwrap() {
        let mut steps = vec![next.clone()];
        if listing && !next.pattern.is_single() {
            for technique in patterns() {
                let request = Request { technique: Some(technique), cell: None };
                steps.extend(path.all_steps(request, &budget).unwrap());
            }
            // What a stage remembers from earlier positions must not change what it finds.
            let afresh = path.search(next.technique, &budget).unwrap();
            assert_eq!(afresh.as_ref(), Some(&next));
        }
        for step in &steps {
            assert_sound(step, &path.position, &solution);
            checked.insert(step.technique.word());
        }
        if listing && matches!(next.pattern, Pattern::Chain(_)) {
            break;
        }
        next.apply(&mut path.position);
    }
    checked
}

fn patterns() -> impl Iterator<Item = Technique> {
    MODERN.techniques().take_while(|&own| own != super::forcing::NISHIO)
}

#[test]
fn no_step_contradicts_the_solution_on_9x9() {
    let made = puzzles(&PuzzleOptions::default(), 3, 0..2000, &Budget::default()).unwrap();
    let walked = made.iter().enumerate().flat_map(|(number, puzzle)| walk(puzzle, number < 30));
    let checked = BTreeSet::from_iter(walked);
    let unchecked =
        Vec::from_iter(patterns().filter(|own| own.is_modern() && !checked.contains(own.word())));
    assert_eq!(unchecked, []);
}

/// Without the clues that only gentle steps need.
fn minimal(mut puzzle: Grid) -> Grid {
    for cell in puzzle.size().cells() {
        let trial = puzzle.with(cell, None);
        if matches!(solutions(&trial, &Budget::default()), Ok(Solutions::Unique(_))) {
            puzzle = trial;
        }
    }
    puzzle
}

#[test]
fn no_step_contradicts_the_solution_on_other_grids() {
    for (side, variants, count) in [
        (7, vec![Variant::Jigsaw], 4),
        (7, vec![], 40),
        (8, vec![Variant::Diagonal], 3),
        (8, vec![Variant::AntiKnight], 3),
        (6, vec![Variant::Killer], 2),
        (10, vec![], 4),
    ] {
        let size = Size::with_side(side).unwrap();
        let options = PuzzleOptions { size, variants, ..<_>::default() };
        let made = puzzles(&options, 1, 0..count, &Budget::default()).unwrap();
        let checked =
            BTreeSet::from_iter(made.into_iter().flat_map(|own| walk(&minimal(own), true)));
        assert!(checked.contains("grouped-aic"), "{options:?}");
    }
}
