//! The expression that `filter`, `map` and `sort` evaluate with each board as the grid.

use std::cell::RefCell;
use std::io::IsTerminal;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::prelude::*;
use crate::interpreter::eval::{Predicate, predicate, value_of};
use crate::interpreter::render::Surface;
use crate::interpreter::script::{Channel, Library, Runner, Script, Transcript};
use crate::interpreter::session::{self, Context, Policy, Session, Sink};
use crate::interpreter::syntax::ast::Expr;
use crate::interpreter::syntax::{Checker, Name, Origin, Source, read_expression};
use crate::support::files::Naming;

#[derive(Args)]
pub struct Expression {
    /// Such as 'legal and clues < 22'. $fields has the record's columns, and $number counts from 1
    #[arg(value_name = "EXPR")]
    text: String,

    /// Run this script first, so that EXPR can call its functions and read its variables
    #[arg(long, value_name = "FILE")]
    source: Vec<PathBuf>,

    /// Give `random` other values
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    seed: u64,
}

pub struct Evaluator {
    expr: Expr,
    /// The same, if it is so simple a condition.
    pub predicate: Option<Predicate>,
    library: Library,
    seed: u64,
    /// These are set only if they are read.
    fields: Option<Name>,
    number: Option<Name>,
    /// Whether it has lately asked for the solutions of many boards, so that it pays to solve all.
    solves_ahead: AtomicBool,
}

/// Where a thread evaluates the expression. Making it takes far longer than that.
struct Workplace {
    session: Session,
    remarks: Transcript<'static>,
    /// For each of the latest boards, a bit that says whether its solutions were asked for.
    asked: u32,
}

type Evaluate<T> = fn(&Expr, &mut Session, &Budget, &mut dyn Sink) -> session::Outcome<T>;

thread_local! {
    static WORKPLACE: RefCell<Option<Workplace>> = const { RefCell::new(None) };
}

impl Expression {
    /// Hands it to `run` if it has no fault. `name` stands for it in errors.
    pub fn with(
        &self,
        name: &str,
        console: &Console,
        run: impl FnOnce(Evaluator) -> io::Result<Status>,
    ) -> io::Result<Status> {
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
        let source = Source::new(Origin::named(name), self.text.clone(), 1);
        let checker = Checker::new(session.names.builtin, &[], &session.definitions);
        let expr = read_expression(&source, &mut session.names)
            .and_then(|expr| checker.faults_of(&expr).into_iter().next().map_or(Ok(expr), Err));
        let expr = match expr {
            Ok(expr) => expr,
            Err(fault) => return transcript.error(&fault.within(&source)).map(|()| Status::ERROR),
        };
        let predicate = predicate(&expr, &session.definitions);
        let library = Library::of(session);
        let (fields, number) = (library.unset("fields"), library.unset("number"));
        run(Evaluator {
            expr,
            predicate,
            library,
            seed: self.seed,
            fields,
            number,
            solves_ahead: false.into(),
        })
    }
}

impl Evaluator {
    pub fn needs_text(&self) -> bool {
        self.fields.is_some()
    }

    pub fn evaluate<T>(&self, task: Task<'_>, evaluate: Evaluate<T>) -> Result<T, Fault> {
        WORKPLACE.with_borrow_mut(|own| {
            let Workplace { session, remarks, asked } = own.get_or_insert_with(|| Workplace {
                session: self.library.session(),
                remarks: remarks(),
                asked: 0,
            });
            *asked = *asked << 1 | u32::from(session.context.has_asked_solutions.take());
            let pays = asked.count_ones() > u32::BITS / 2;
            if pays != self.solves_ahead.load(Relaxed) {
                self.solves_ahead.store(pays, Relaxed);
            }
            if let Some(found) = task.found {
                *session.context.solved_ahead.get_mut() =
                    Some((task.board.grid.clone(), found.clone().into()));
            }
            self.library.ask(task.board, self.seed, session, |session| {
                if let Some(name) = &self.fields {
                    session
                        .variables
                        .set(name, task.columns.values(task.record.text.as_ref()).into());
                }
                if let Some(name) = &self.number {
                    session.variables.set(name, task.number.into());
                }
                evaluate(&self.expr, session, task.budget, remarks)
            })
        })
    }
}

impl Job for Evaluator {
    fn answer(&self, task: Task<'_>) -> Outcome {
        self.evaluate(task, value_of).map(Answer::Value)
    }

    fn largest_portion(&self) -> usize {
        LARGE_PORTION
    }

    fn search(&self) -> Option<Search> {
        self.solves_ahead.load(Relaxed).then_some(Search { limit: 2, in_order: false })
    }
}

fn remarks() -> Transcript<'static> {
    let surface = Surface { color: false, terminal: io::stderr().is_terminal() };
    let channel = || Channel::new(io::BufWriter::new(io::stderr()), surface);
    Transcript::new(channel(), channel())
}
