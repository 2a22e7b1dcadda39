use std::ops::RangeInclusive;
use std::time::Duration;

use crate::interpreter::commands::levels::Levels;
use crate::interpreter::commands::pattern::pattern_of;
use crate::interpreter::commands::prelude::*;
use crate::puzzle::generate::{PuzzleOptions, Symmetry, Variant, puzzles};
use crate::support::budget::{Budget, GaveUp};

const USUAL_TIMEOUT: Duration = Duration::from_secs(10);

// `sudoku generate` has these too.
arguments!(Wanted {
    /// the side of the grid
    size: Option<Size> = "--size N",
    /// the rows and columns of a block, such as 3x2
    block: Option<BlockShape> = "--block RxC",
    /// further rules; it may be repeated
    variants: Vec<Variant> = "--variant NAME",
    /// how hard; a range such as easy-hard gives equal shares
    level: Option<Levels> = "--level LEVEL",
    /// the ratings allowed; one number means exactly that
    rating: Option<Ratings> = "--rating LOW-HIGH",
    /// the numbers of clues allowed
    clues: Option<Clues> = "--clues LOW-HIGH",
    /// a technique to practise; the command `help techniques` lists them
    needs: Option<Technique> = "--needs TECHNIQUE",
    /// of the clues' places
    symmetry: Option<Symmetry> = "--symmetry NAME",
    /// the clues' places: a board, or a file with one, in which x and * are clues too
    pattern: Option<Argument> = "--pattern BOARD",
    /// start at the first puzzle of this seed, which is the same every time
    seed: Option<Seed> = "--seed N",
});

arguments!(Generate {
    wanted: Wanted,
    /// how long to search; 10 unless the run has a timeout
    timeout: Option<Seconds> = "--timeout SECONDS",
});

word_type!(Ratings(RangeInclusive<Rating>), |word| {
    word.parsed("a rating with one decimal, or a range such as 2.5-4.2", |text| {
        range_of(text, |end| Rating::from_decimal(end.trim_end_matches('+').parse().ok()?))
    })
});

word_type!(Clues(RangeInclusive<usize>), |word| {
    word.parsed("a number of clues, or a range such as 24-28", |text| {
        range_of(text, |end| end.parse().ok())
    })
});

pub fn builtin() -> Builtin {
    Signature::new("generate", "replace the grid with a new puzzle")
        .common()
        .details(
            "It has exactly one solution. With no level, rating, clue count or symmetry asked \
             for, a classic 9x9 puzzle is minimal, and any other is medium or easier. \
             The levels of a range take turns, from one `generate` to the next.",
        )
        .stands_alone()
        .example("generate --level medium --symmetry rotate180 --seed 1\nboard")
        .command(generate)
}

pub fn generate(shell: &mut Shell<'_>, Generate { wanted, timeout }: Generate) -> Outcome {
    let shares = wanted.options(&shell.session.context, shell.budget)?;
    let session_seed = &shell.session.context.seed_state;
    let state = wanted.seed.as_ref().map_or(session_seed.get(), |seed| SeedState::seeded(seed.0));
    let options = &shares[(state.puzzles % shares.len() as u64) as usize];
    let usual = (!shell.budget.has_deadline()).then_some(USUAL_TIMEOUT);
    let budget = shell.budget.limited_to(timeout.map(|seconds| seconds.0).or(usual));

    let made = puzzles(options, state.seed, state.puzzles..state.puzzles + 1, &budget);
    let made = made.map_err(|miss| match (miss.reason, shell.budget.check()) {
        (GaveUp::Interrupted, _) => Fault::from(miss.reason),
        (_, Err(reason)) => Fault::from(reason).help(miss.describe(options)),
        _ => Fault::of_call(miss.describe(options)).help("`--timeout SECONDS` allows it longer"),
    })?;
    if wanted.seed.is_none() {
        session_seed.set(SeedState { puzzles: state.puzzles + 1, ..state });
    }
    for puzzle in made {
        let note = format!("a new puzzle with {} clues; `print` shows it", puzzle.clue_count());
        shell.replace(Game::start(puzzle))?;
        shell.note(&note)?;
    }
    Ok(())
}

impl Wanted {
    /// The options for each level that is asked for, from the easiest up, or else one set with no
    /// level. Refuses what no puzzle can fit.
    pub fn options(&self, context: &Context, budget: &Budget) -> Result<Vec<PuzzleOptions>, Fault> {
        let size = size_of(self.size, self.block.as_ref())?;
        let pattern = self
            .pattern
            .as_ref()
            .map(|word| pattern_of(word, size, context, budget))
            .transpose()?;
        let options = PuzzleOptions {
            size: pattern.as_ref().map(Grid::size).or(size).unwrap_or_default(),
            pattern: pattern.map(|grid| grid.filled_cells().collect()),
            variants: self.variants.clone(),
            rating: self.rating.clone().map(|ratings| ratings.0),
            clues: self.clues.clone().map(|clues| clues.0),
            needs: self.needs,
            symmetry: self.symmetry.unwrap_or_default(),
            ..PuzzleOptions::default()
        };
        match self.level {
            Some(levels) => levels.shares(&options),
            None => options.check().map(|()| vec![options]).map_err(Fault::of_call),
        }
    }
}

/// `LOW-HIGH`, or one number for both.
fn range_of<T: PartialOrd>(text: &str, read: fn(&str) -> Option<T>) -> Option<RangeInclusive<T>> {
    let (low, high) = text.split_once('-').unwrap_or((text, text));
    Some(read(low)?..=read(high)?).filter(|range| !range.is_empty())
}
