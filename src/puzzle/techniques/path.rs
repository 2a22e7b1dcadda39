//! The way through a puzzle: always the first step of the first stage that has one.

use super::chains::forcing::DYNAMIC_CHAINS;
use super::explainer::NESTED;
use super::listing::Deductions;
use super::scale::{Entry, Scale};
use super::technique::{Memory, Ranking, Search};
use super::{EXPLAINER, Level, Position, Rating, Request, Step, Technique};
use crate::puzzle::grid::{Game, Grid};
use crate::support::budget::{Budget, GaveUp};

type NextStep = Result<Option<Step>, GaveUp>;

pub struct Path {
    /// Steps may be applied to it, but no candidate put back.
    pub position: Position,
    pub scale: &'static Scale,
    givens: Grid,
    /// One for each entry of the scale.
    memories: Vec<Memory>,
}

impl Path {
    pub fn new(position: Position) -> Path {
        Path::by(&EXPLAINER, position)
    }

    pub fn by(scale: &'static Scale, position: Position) -> Path {
        let memories = vec![Memory::default(); scale.entries.len()];
        Path { givens: position.grid.clone(), position, scale, memories }
    }

    /// Tells it which of the filled cells are entries.
    pub fn of_game(mut self, game: &Game) -> Path {
        let entries = game.grid.filled_cells().filter(|&cell| !game.is_given(cell));
        entries.for_each(|cell| self.givens.put(cell, None));
        self
    }

    /// `None` if the grid is full, or needs more than these techniques.
    pub fn next_step(&mut self, budget: &Budget) -> NextStep {
        self.next_step_within(None, budget)
    }

    /// The same, without the stages whose steps are all rated above a `ceiling`.
    pub fn next_step_within(&mut self, ceiling: Option<Rating>, budget: &Budget) -> NextStep {
        if self.position.is_full() {
            return Ok(None);
        }
        let (position, givens, ranking) = (&self.position, &self.givens, self.scale);
        let entries = ranking.entries.iter().zip(&mut self.memories);
        for (entry, memory) in
            entries.filter(|(entry, _)| entry.is_stage && entry.applies_to(position))
        {
            if ceiling.is_some_and(|ceiling| *entry.ratings.start() > ceiling) {
                break;
            }
            let step = run(
                entry.technique,
                Search { position, givens, ranking, budget, memory, all: None, threads: 1 },
            )?;
            if step.is_some() {
                return Ok(step);
            }
        }
        Ok(None)
    }

    /// The same, with nested chains after the scale's last stage, on so many threads.
    pub fn next_step_in_full(&mut self, threads: usize, budget: &Budget) -> NextStep {
        let step = self.next_step(budget)?;
        if step.is_some() || self.position.is_full() {
            return Ok(step);
        }
        let (position, givens, memory) = (&self.position, &self.givens, &mut Memory::default());
        // On any scale, the chains inside a chain are ranked as Sudoku Explainer ranks them.
        let ranking = &EXPLAINER;
        let mut search = Search { position, givens, ranking, budget, memory, all: None, threads };
        for technique in NESTED.techniques() {
            if let Some(deduction) = (technique.0.search)(&mut search)? {
                let is_rated = self.scale.lowest(DYNAMIC_CHAINS) > Rating::default();
                let rating = if is_rated { NESTED.rate(&deduction) } else { Rating::default() };
                return Ok(Some(Step { rating, deduction }));
            }
        }
        Ok(None)
    }

    /// What the technique's search finds here, though an easier step may come first.
    pub fn search(&self, technique: Technique, budget: &Budget) -> NextStep {
        let (position, givens, ranking) = (&self.position, &self.givens, self.scale);
        run(
            technique,
            Search {
                position,
                givens,
                ranking,
                budget,
                memory: &mut Memory::default(),
                all: None,
                threads: 1,
            },
        )
    }

    /// All the steps that are asked for, of the first stage that has any; the shortest first.
    pub fn all_steps(&self, request: Request, budget: &Budget) -> Result<Vec<Step>, GaveUp> {
        let (position, givens, ranking) = (&self.position, &self.givens, self.scale);
        let is_asked = |entry: &Entry| request.technique.map(|own| own == entry.technique);
        let all = Deductions::new(request);
        for entry in ranking.entries {
            if entry.applies_to(position) && is_asked(entry).unwrap_or(entry.is_stage) {
                let memory = &mut Memory::default();
                let search = Search {
                    position,
                    givens,
                    ranking,
                    budget,
                    memory,
                    all: Some(&|own| all.add(own)),
                    threads: 1,
                };
                run(entry.technique, search)?.into_iter().for_each(|step| all.add(step.deduction));
                if request.technique.is_none() && !all.is_empty() {
                    break;
                }
            }
        }
        let rated = |deduction| Step { rating: ranking.rate(&deduction), deduction };
        Ok(all.shortest_first().into_iter().map(rated).collect())
    }

    /// Whether the rest of the way uses the technique.
    pub fn needs(mut self, technique: Technique, budget: &Budget) -> Result<bool, GaveUp> {
        while let Some(step) = self.next_step(budget)? {
            if step.technique == technique {
                return Ok(true);
            }
            step.apply(&mut self.position);
        }
        Ok(false)
    }
}

fn run(technique: Technique, mut search: Search<'_>) -> NextStep {
    let found = (technique.0.search)(&mut search)?;
    Ok(found.map(|deduction| Step { rating: search.ranking.rate(&deduction), deduction }))
}

/// A puzzle's rating, and the technique of the first step that reaches it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difficulty {
    /// The rating of the hardest step.
    pub rating: Rating,
    /// That step's technique, as Sudoku Explainer names it, such as `XY-Wing`.
    pub technique: String,
}

pub enum Hardest {
    /// The grid is full.
    Nothing,
    Step(Box<Step>),
    /// The techniques do not reach the solution.
    Unknown,
}

pub fn hardest_step(puzzle: &Grid, budget: &Budget) -> Result<Hardest, GaveUp> {
    let (mut path, mut hardest) = (Path::new(Position::new(puzzle)), None::<Step>);
    let is_open = |hardest: &Step| !hardest.rating.is_lower_bound();
    while !path.position.is_full() && hardest.as_ref().is_none_or(is_open) {
        let Some(step) = path.next_step(budget)? else { return Ok(Hardest::Unknown) };
        step.apply(&mut path.position);
        if hardest.as_ref().is_none_or(|hardest| step.rating > hardest.rating) {
            hardest = Some(step);
        }
    }
    Ok(hardest.map_or(Hardest::Nothing, |step| Hardest::Step(step.into())))
}

pub fn rate(puzzle: &Grid, budget: &Budget) -> Result<Difficulty, GaveUp> {
    let (rating, technique) = match hardest_step(puzzle, budget)? {
        Hardest::Nothing => (Rating(0), "Already Solved".to_owned()),
        Hardest::Step(step) => (step.rating.capped(), step.name()),
        Hardest::Unknown if Position::new(puzzle).has_constraints() => {
            (Rating::CUTOFF, "Unknown".to_owned())
        }
        Hardest::Unknown => (Rating::CUTOFF, "Nested Forcing Chains".to_owned()),
    };
    Ok(Difficulty { rating, technique })
}

/// Quicker than `rate`, as the slowest stages all mean `extreme`.
pub fn level(puzzle: &Grid, budget: &Budget) -> Result<Level, GaveUp> {
    let (mut path, mut rating) = (Path::new(Position::new(puzzle)), Rating::default());
    while let Some(step) = path.next_step_within(Some(*Level::Expert.ratings().end()), budget)? {
        rating = rating.max(step.rating);
        step.apply(&mut path.position);
    }
    Ok(if path.position.is_full() { rating.level() } else { Level::Extreme })
}
