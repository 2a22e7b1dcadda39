use super::*;
use crate::puzzle::generate::{PuzzleOptions, puzzles};
use crate::puzzle::grid::{Candidate, Cell, Game, Grid, House, Size, SymbolSet};
use crate::puzzle::solve::{Solutions, solutions};
use crate::support::budget::Budget;

pub(super) fn solution_of(puzzle: &Grid) -> Grid {
    let Ok(Solutions::Unique(solution)) = solutions(puzzle, &Budget::default()) else {
        panic!("{puzzle:?} is not proper")
    };
    solution
}

#[track_caller]
pub(super) fn assert_sound(step: &Step, position: &Position, solution: &Grid) {
    let is_true = |candidate: &Candidate| solution.get(candidate.cell) == Some(candidate.symbol);
    let is_sound = step.placement.iter().all(is_true) && !step.eliminations.iter().any(is_true);
    assert!(is_sound, "{step:?} on {:?}", position.grid);
    let is_candidate = |own: &Candidate| position.marks(own.cell).contains(own.symbol);
    assert!(step.placement.iter().chain(&step.eliminations).all(is_candidate));
    assert!(step.placement.is_some() || !step.eliminations.is_empty());
    assert!(
        !step.is_rated() || step.technique.ratings().contains(&step.rating.capped()),
        "{step:?}"
    );
}

/// Checks each step of the path, and says whether it reached the solution. With `every_stage`, it
/// also checks the steps that easier ones come before.
pub(super) fn walk(puzzle: &Grid, ceiling: Option<Rating>, every_stage: bool) -> bool {
    let (solution, budget) = (solution_of(puzzle), Budget::default());
    let mut path = Path::new(Position::new(puzzle));
    while let Some(step) = path.next_step_within(ceiling, &budget).unwrap() {
        assert_sound(&step, &path.position, &solution);
        if every_stage && step.rating > EXPLAINER.lowest(subsets::DIRECT_HIDDEN_TRIPLET) {
            for entry in EXPLAINER.entries.iter().filter(|entry| entry.is_stage) {
                let step = path.search(entry.technique, &budget).unwrap();
                step.iter().for_each(|step| assert_sound(step, &path.position, &solution));
            }
            // What a stage remembers from earlier positions must not change what it finds.
            let afresh = Path::new(path.position.clone()).next_step(&budget).unwrap();
            assert_eq!(afresh.as_ref(), Some(&step));
        }
        step.apply(&mut path.position);
    }
    path.position.grid == solution
}

#[test]
fn no_step_contradicts_the_solution_on_9x9() {
    let made = puzzles(&PuzzleOptions::default(), 1, 0..3000, &Budget::default()).unwrap();
    for (number, puzzle) in made.iter().enumerate() {
        assert!(walk(puzzle, None, number < 40), "stuck on {puzzle:?}");
    }
}

/// Puzzles from a solved grid, with about as many clues as make techniques necessary.
fn walk_large_puzzles(numbers: std::ops::Range<u64>, ceiling: Option<Rating>) {
    let options = PuzzleOptions { size: Size::SIXTEEN, clues: Some(100..=125), ..<_>::default() };
    let made = puzzles(&options, 2, numbers, &Budget::default()).unwrap();
    let solved = made.iter().filter(|puzzle| walk(puzzle, ceiling, false)).count();
    assert!(2 * solved > made.len(), "only {solved} of {} were solved", made.len());
}

#[test]
fn no_step_contradicts_the_solution_on_16x16() {
    walk_large_puzzles(0..12, Some(Rating(84)));
}

#[test]
#[ignore = "takes long"]
fn no_step_contradicts_the_solution_on_many_16x16() {
    std::thread::scope(|scope| {
        scope.spawn(|| walk_large_puzzles(100..300, Some(Rating(84))));
        walk_large_puzzles(0..6, None);
    });
}

/// One more candidate that keeps the step's pattern from being one.
fn spoiler(step: &Step, position: &Position) -> Option<Candidate> {
    let geometry = &*position.geometry;
    let all = position.size().symbols();
    let in_cell = |cell, unwanted| (all - position.marks(cell) - unwanted).at(cell).next();
    // A filled cell will do: a finder goes by the pencil marks alone.
    let in_house = |house: House, symbol, is_wanted: &dyn Fn(Cell) -> bool| {
        let lacks_it = |cell: Cell| !position.marks(cell).contains(symbol);
        let cell = geometry.cells(house).find(|&cell| is_wanted(cell) && lacks_it(cell));
        cell.map(|cell| Candidate { cell, symbol })
    };
    match &step.pattern {
        Pattern::LastCell(_) | Pattern::Group(..) => None,
        Pattern::Crowded { symbol, house, .. } => in_house(*house, *symbol, &|_| true),
        Pattern::HiddenSingle(house) => in_house(*house, step.placement?.symbol, &|_| true),
        Pattern::NakedSingle => in_cell(step.placement?.cell, SymbolSet::EMPTY),
        Pattern::Locked { symbol, source, target, .. } => {
            in_house(*source, *symbol, &|cell| !geometry.has(*target, cell))
        }
        Pattern::NakedSet(set) => in_cell(set.cells[0], set.symbols),
        Pattern::HiddenSet(set) => {
            in_house(set.house, set.symbols.min()?, &|cell| !set.cells.contains(&cell))
        }
        Pattern::Fish { symbol, bases, covers }
        | Pattern::FinnedFish { symbol, bases, covers, .. } => {
            in_house(bases[0], *symbol, &|cell| {
                !covers.iter().any(|&cover| geometry.has(cover, cell))
            })
        }
        Pattern::SueDeCoq(sets) => in_cell(sets[0].cells[0], sets[0].symbols | sets[1].symbols),
        Pattern::Colouring(symbols, own) if symbols.has_several() => {
            in_cell(own.colours()[0].min()?, *symbols)
        }
        Pattern::Colouring(symbols, own) => {
            let (symbol, cell) = (symbols.min()?, own.colours()[0].min()?);
            let is_pair = |house: &House| position.places(*house, symbol).size() == 2;
            // It also links the network to another cell, or sees a cell that goes.
            let house = geometry.houses_of(cell).into_iter().rfind(is_pair)?;
            in_house(house, symbol, &|_| true)
        }
        Pattern::Alternating(Chain { links, .. }) | Pattern::Blossom { petals: links, .. } => {
            match links[0].within {
                Within::House(house) => in_house(house, links[0].ends[0].symbol, &|_| true),
                Within::Cells(cells) => in_cell(cells.min()?, position.symbols_in(cells)),
            }
        }
        Pattern::Wing { wings, .. } => in_cell(wings[0], SymbolSet::EMPTY),
        Pattern::Loop { cells, uniqueness, .. } => in_cell(
            position.empty_among(cells).next()?,
            uniqueness.extras.iter().map(|extra| extra.symbol).collect(),
        ),
        Pattern::Bug(_) => in_cell(position.cells_with(2..=2).next()?, SymbolSet::EMPTY),
        Pattern::Aligned { base, excluders } => {
            in_cell(excluders[0], base.iter().flat_map(|&cell| position.marks(cell)).collect())
        }
        Pattern::Chain(proof) => {
            let mut links = proof.branches.iter().flatten();
            let link = links.find(|link| link.node.is_on() && link.cause != Cause::Supposed)?;
            let Candidate { cell, symbol } = link.node.candidate();
            match link.cause {
                Cause::Via(Via::House(house)) => in_house(house, symbol, &|_| true),
                _ => in_cell(cell, SymbolSet::EMPTY),
            }
        }
    }
}

#[test]
fn each_technique_applies_in_its_lesson_and_not_where_it_nearly_does() {
    let budget = Budget::default();
    let methods = [Method::Explainer, Method::Modern];
    for (technique, method) in Technique::all().flat_map(|own| methods.map(|method| (own, method)))
    {
        let word = technique.word();
        let lesson = lessons::lesson(technique, method, &budget).unwrap().expect(word);
        assert_eq!(lesson.step.technique, technique);
        assert_sound(&lesson.step, &lesson.position, &solution_of(&lesson.board));

        if matches!(lesson.step.pattern, Pattern::Group(..) | Pattern::LastCell(_)) {
            continue;
        }
        let mut near_miss = lesson.position.clone();
        near_miss.add(spoiler(&lesson.step, &lesson.position).expect(word));
        let path = Path::by(method.or_that_of(technique).scale(), near_miss)
            .of_game(&Game { givens: lesson.board, grid: lesson.position.grid });
        let found = path.search(lesson.step.technique, &budget).unwrap();
        assert_ne!(found.map(|step| step.deduction), Some(lesson.step.deduction));
    }
}
