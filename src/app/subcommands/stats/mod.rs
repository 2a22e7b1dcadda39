mod census;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::prelude::*;
use super::score::solves;
use crate::app::batch::{Facts, Family};
use crate::interpreter::render::json;
use crate::puzzle::techniques::rate;
use census::Census;

#[derive(Args)]
#[command(mut_arg("json", |own| own.help("Write one JSON object")))]
#[command(mut_arg("answer", |own| own.help("The column or JSON key that holds the solutions")))]
pub struct Stats {
    /// Leave out ratings and twins, which take most of the time and memory
    #[arg(long)]
    quick: bool,

    #[command(flatten)]
    answer: AnswerColumn,
    #[command(flatten)]
    common: Common,
}

impl Stats {
    pub fn run(&self, console: &Console) -> io::Result<Status> {
        let (common, mut batch) = (&self.common, self.common.batch(self, Listing::Report, true));
        self.answer.settle(true, &mut batch.read);
        batch.read.any_answer = true;
        common.run_to(common.running.output(console), &batch, |budget, to| {
            let mut census = Census::new(!self.quick);
            let gathered = batch.gather(&common.origins(), budget, to, |answer, _| {
                if let Answer::Facts(facts) = answer {
                    census.add(facts);
                }
                Ok(())
            })?;
            census.errors = gathered.errors;
            let report = match common.running.json {
                _ if census.boards == 0 => return Ok(gathered.status),
                true => json::line(&census.object()) + "\n",
                false => census.screen(),
            };
            batch.write_gathered(&gathered, budget, to, |write| write(report.as_bytes()))
        })
    }
}

impl Job for Stats {
    fn answer(&self, task: Task<'_>) -> Outcome {
        let (board, grid, found) = (task.board, &task.board.grid, task.solutions()?);
        let solutions = match found {
            Solutions::None => grid.is_legal().then_some(0),
            Solutions::Unique(_) => Some(1),
            Solutions::Multiple => Some(2),
        };
        let is_proper = solutions == Some(1);
        // A word such as `none` is the right answer where there is no one solution.
        let is_answer_right = (task.record.answer.as_deref())
            .map(|answer| answer.as_ref().map_or(!is_proper, |own| solves(own, board, &found)));
        let (mut difficulty, mut family) = (None, None);
        if !self.quick {
            let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(grid);
            family = Some((Family::or_alone(grid, task.budget)?, hash));
            difficulty = is_proper.then(|| rate(grid, task.budget)).transpose()?;
        }
        let (size, clues) = (grid.size(), grid.clue_count());
        Ok(Answer::Facts(Facts { size, clues, solutions, is_answer_right, difficulty, family }))
    }

    fn largest_portion(&self) -> usize {
        if self.quick { LARGE_PORTION } else { 16 }
    }

    fn search(&self) -> Option<Search> {
        Some(Search { limit: 2, in_order: false })
    }
}
