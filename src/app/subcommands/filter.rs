use super::prelude::*;
use super::verify::fault_of_answer;
use crate::app::batch::Tally;
use crate::interpreter::commands::catalog;
use crate::interpreter::session::{Context, Scope, Sink};
use crate::interpreter::syntax::ast::Expr;
use crate::interpreter::syntax::{Names, Origin, Source, read_expression};
use crate::interpreter::values::Variables;

#[derive(Args)]
pub struct Filter {
    /// A condition on the grid, such as 'legal and clues < 22'
    #[arg(value_name = "EXPR")]
    condition: String,

    /// Read a puzzle and an answer, and drop the record unless the answer is right
    #[arg(long)]
    pairs: bool,

    #[command(flatten)]
    answer: AnswerColumn,
    #[command(flatten)]
    common: Common,
}

impl Filter {
    pub fn run(&self, console: &Console) -> io::Result<Status> {
        let source = Source::new(Origin::named("<filter>"), self.condition.clone(), 1);
        let condition = match read_expression(&source, &mut Names::new(catalog())) {
            Ok(condition) => Condition(condition),
            Err(fault) => {
                return console.transcript().error(&fault.within(&source)).map(|()| Status::ERROR);
            }
        };
        let mut batch = self.common.batch(&condition, Listing::Records);
        self.answer.settle(self.pairs, &mut batch.read);
        self.common.run(&batch, console)
    }
}

struct Condition(Expr);

impl Job for Condition {
    fn answer(&self, Task { board, answer, budget, .. }: Task<'_>) -> Outcome {
        // Seeded by the board, `random` samples alike on any number of threads.
        let mix = |seed: u64, &value: &u8| seed.wrapping_mul(31).wrapping_add(value.into());
        let context = &Context::seeded(board.grid.values().iter().fold(0, mix));
        let (variables, budget) = (&Variables::default(), budget.restart());
        let scope = Scope { grid: &board.grid, removed: &[], variables, context, budget };
        let is_right = answer.is_none_or(|answer| fault_of_answer(board, answer).is_none());
        Ok(Answer::Passed(is_right && scope.condition(&self.0)?))
    }

    fn has_failed(&self, tally: &Tally) -> bool {
        tally.of(Class::Passed) == 0
    }
}
