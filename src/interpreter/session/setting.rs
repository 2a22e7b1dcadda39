//! `generate` and `seed`.

use std::time::Duration;

use super::execute::Stop;
use super::{Invocation, Reply, Run};
use crate::interpreter::syntax::Fault;
use crate::interpreter::values::{Argument, Value};
use crate::puzzle::generate::{self, PuzzleOptions, Symmetry};
use crate::puzzle::grid::Game;
use crate::puzzle::techniques::Level;
use crate::support::budget::GaveUp;
use crate::support::random::SeedState;

const USUAL_TIMEOUT: Duration = Duration::from_secs(10);

impl Run<'_> {
    pub(super) fn generate(&mut self, call: &Invocation) -> Result<(), Stop> {
        let order = PuzzleOptions {
            size: call.choice("size")?.unwrap_or_default(),
            level: call.choice::<Level>("level")?,
            rating: call.parsed("rating", generate::parse_ratings)?,
            clues: call.parsed("clues", generate::parse_clues)?,
            needs: call.option("needs").map(Argument::technique).transpose()?,
            symmetry: call.choice::<Symmetry>("symmetry")?.unwrap_or_default(),
        };
        order.check().map_err(|cause| Fault::new(call.span, cause))?;
        let own_seed = call.option("seed").map(seed_of).transpose()?;
        let seed_state = own_seed.map_or(self.session.context.seed_state.get(), SeedState::seeded);
        let timeout = call.parsed("timeout", crate::support::budget::parse_seconds)?;
        let budget = self
            .budget
            .limited_to(timeout.or((!self.budget.has_deadline()).then_some(USUAL_TIMEOUT)));

        let made = generate::puzzles(
            &order,
            seed_state.seed,
            seed_state.puzzles..seed_state.puzzles + 1,
            &budget,
        )
        .map_err(|miss| match (miss.reason, self.budget.check()) {
            (GaveUp::Interrupted, _) => Fault::gave_up(call.span, miss.reason),
            (_, Err(reason)) => Fault::gave_up(call.span, reason).help(miss.describe(&order)),
            _ => Fault::new(call.span, miss.describe(&order))
                .help("`--timeout SECONDS` allows it longer"),
        })?;
        if own_seed.is_none() {
            self.session
                .context
                .seed_state
                .set(SeedState { puzzles: seed_state.puzzles + 1, ..seed_state });
        }
        for puzzle in made {
            let note = format!("a new puzzle with {} clues; `print` shows it", puzzle.clue_count());
            self.replace(Game::start(puzzle))?;
            self.reply(Reply::Note(&note))?;
        }
        Ok(())
    }

    pub(super) fn seed(&mut self, seed: Option<&Argument>) -> Result<(), Stop> {
        let seed_state = &self.session.context.seed_state;
        match seed {
            Some(seed) => seed_state.set(SeedState::seeded(seed_of(seed)?)),
            None => {
                self.reply(Reply::Value(&Value::Integer(seed_state.get().seed.cast_signed())))?
            }
        }
        Ok(())
    }
}

fn seed_of(argument: &Argument) -> Result<u64, Fault> {
    argument.integer_in(.., "a seed of 0 or more")
}
