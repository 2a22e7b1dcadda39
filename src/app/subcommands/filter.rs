use super::expression::{Evaluator, Expression};
use super::prelude::*;
use super::verify::fault_of_answer;
use crate::app::batch::Tally;
use crate::interpreter::eval::holds;

#[derive(Args)]
pub struct Filter {
    #[command(flatten)]
    condition: Expression,

    /// Read a puzzle and an answer, and drop the record unless the answer is right
    #[arg(long)]
    pairs: bool,

    #[command(flatten)]
    answer: AnswerColumn,
    #[command(flatten)]
    keeping: Keeping,
    #[command(flatten)]
    common: Common,
}

impl Filter {
    pub fn run(&self, console: &Console) -> io::Result<Status> {
        self.condition.with("<filter>", console, |evaluator| {
            let condition = Condition(evaluator);
            let mut batch = self.common.batch(&condition, Listing::Records, self.keeping.keep);
            self.answer.settle(self.pairs, &mut batch.read);
            self.common.run(&batch, console)
        })
    }
}

struct Condition(Evaluator);

impl Job for Condition {
    fn answer(&self, task: Task<'_>) -> Outcome {
        let answer = task.record.readable_answer();
        if answer.is_some_and(|answer| fault_of_answer(task.board, answer).is_some()) {
            return Ok(Answer::Passed(false));
        }
        match &self.0.predicate {
            Some(holds) => Ok(Answer::Passed(holds(&task.board.grid))),
            None => self.0.evaluate(task, holds).map(Answer::Passed),
        }
    }

    fn largest_portion(&self) -> usize {
        self.0.largest_portion()
    }

    fn search(&self) -> Option<Search> {
        self.0.search()
    }

    fn has_failed(&self, tally: &Tally) -> bool {
        tally.of(Class::Passed) == 0
    }
}
