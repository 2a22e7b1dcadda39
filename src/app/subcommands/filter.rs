use std::cell::RefCell;
use std::io::IsTerminal;
use std::path::PathBuf;

use super::prelude::*;
use super::verify::fault_of_answer;
use crate::app::batch::Tally;
use crate::interpreter::render::Surface;
use crate::interpreter::script::{Channel, Library, Runner, Script, Transcript};
use crate::interpreter::session::{Context, Policy, Session, Sink};
use crate::interpreter::syntax::ast::Expr;
use crate::interpreter::syntax::{Checker, Origin, Source, read_expression};
use crate::support::files::Naming;

#[derive(Args)]
pub struct Filter {
    /// A condition on the grid, such as 'legal and clues < 22'
    #[arg(value_name = "EXPR")]
    condition: String,

    /// Run this script first, so that EXPR can call its functions and read its variables
    #[arg(long, value_name = "FILE")]
    source: Vec<PathBuf>,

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
        let (policy, budget) = (Policy { quiet: 1, ..Policy::default() }, console.signals.budget());
        let mut runner = Runner::new(Context::repeatable(), policy, console.transcript(), budget);
        for path in &self.source {
            let status = match Script::from_file(path, &Naming::AsGiven, &runner.budget) {
                Ok(script) => runner.run_script(script)?.status(),
                Err(error) => runner.unreadable(&path.to_string_lossy(), &error)?,
            };
            if !status.success() {
                return Ok(status.max(Status::ERROR));
            }
        }
        let Runner { mut session, mut transcript, .. } = runner;
        let source = Source::new(Origin::named("<filter>"), self.condition.clone(), 1);
        let checker = Checker::new(session.names.builtin, &[], &session.definitions);
        let expr = read_expression(&source, &mut session.names)
            .and_then(|expr| checker.faults_of(&expr).into_iter().next().map_or(Ok(expr), Err));
        let condition = match expr {
            Ok(expr) => Condition { expr, library: Library::of(session) },
            Err(fault) => return transcript.error(&fault.within(&source)).map(|()| Status::ERROR),
        };
        let mut batch = self.common.batch(&condition, Listing::Records);
        self.answer.settle(self.pairs, &mut batch.read);
        self.common.run(&batch, console)
    }
}

struct Condition {
    expr: Expr,
    library: Library,
}

thread_local! {
    /// Where this thread evaluates the condition. Making it takes far longer than that.
    static SESSION: RefCell<Option<(Session, Transcript<'static>)>> = const { RefCell::new(None) };
}

impl Job for Condition {
    fn answer(&self, Task { board, answer, budget, .. }: Task<'_>) -> Outcome {
        if answer.is_some_and(|answer| fault_of_answer(board, answer).is_some()) {
            return Ok(Answer::Passed(false));
        }
        SESSION.with_borrow_mut(|own| {
            let (session, remarks) = own.get_or_insert_with(|| (self.library.session(), remarks()));
            let game = board.clone().into_game();
            self.library
                .holds(&self.expr, game, session, budget.restart(), remarks)
                .map(Answer::Passed)
        })
    }

    fn has_failed(&self, tally: &Tally) -> bool {
        tally.of(Class::Passed) == 0
    }
}

fn remarks() -> Transcript<'static> {
    let surface = Surface { color: false, terminal: io::stderr().is_terminal() };
    let channel = || Channel::new(io::BufWriter::new(io::stderr()), surface);
    Transcript::new(channel(), channel())
}
