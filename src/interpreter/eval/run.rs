//! The state of a top-level statement under way, and what becomes of a failure.

use std::cell::RefCell;
use std::sync::Arc;

use crate::interpreter::session::{Outcome, Session, Shell, Sink, Stop};
use crate::interpreter::syntax::{Site, Span, limits};
use crate::interpreter::values::{Argument, Value};
use crate::support::budget::Budget;
use crate::support::status::Status;

/// The most callers that an error names.
const CALLERS_SHOWN: usize = 3;

/// What runs after a statement that succeeded.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    Next,
    Break,
    Continue,
    Return,
}

pub struct Run<'a> {
    pub shell: Shell<'a>,
    /// The commands, functions and `source` statements that are running, outermost first.
    pub calls: Vec<Site>,
    /// The arguments of the calls that are being put together, which spares each its allocation.
    pub arguments: Vec<Argument>,
    /// Blocks, calls and expressions inside each other.
    depth: usize,
    /// The value of the `return` that is on its way out.
    pub returned: Option<Value>,
    /// The session's policy, except inside `try` or an expression.
    pub keep_going: bool,
    pub worst: Status,
}

impl<'a> Run<'a> {
    pub fn new(session: &'a mut Session, budget: &'a Budget, sink: &'a mut dyn Sink) -> Run<'a> {
        let keep_going = session.policy.keep_going;
        let shell = Shell { session, budget, span: Span::default(), sink: RefCell::new(sink) };
        let (calls, arguments, depth, returned, worst) = Default::default();
        Run { shell, calls, arguments, depth, returned, keep_going, worst }
    }

    /// Runs one level of the recursion. Every few levels, it makes sure of the stack.
    #[inline]
    pub fn deeper<T>(&mut self, level: impl FnOnce(&mut Self) -> T) -> T {
        self.depth += 1;
        let outcome =
            if self.depth % 16 == 1 { limits::with_stack(|| level(self)) } else { level(self) };
        self.depth -= 1;
        outcome
    }

    /// Rolls the grid back if `work` fails.
    pub fn atomically<T>(&mut self, work: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<T> {
        let before = self.shell.session.history.clone();
        let outcome = work(self);
        if matches!(outcome, Err(Stop::Fault(_) | Stop::Failed(_))) {
            self.shell.session.history = before;
        }
        outcome
    }

    /// Ends `work` at its first failure, whatever the policy.
    pub fn strictly<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let keep_going = std::mem::replace(&mut self.keep_going, false);
        let outcome = work(self);
        self.keep_going = keep_going;
        outcome
    }

    /// Gives a fresh fault its source, and the calls that led to it.
    #[cold]
    pub fn locate(&self, stop: Stop, site: &Site) -> Stop {
        let Stop::Fault(fault) = stop else { return stop };
        let mut diagnostic = fault.or_at(site.span).within(&site.source);
        let mut callers: Vec<Site> = self.calls.iter().rev().cloned().collect();
        callers.dedup_by(|one, other| {
            one.span == other.span && Arc::ptr_eq(&one.source, &other.source)
        });
        callers.truncate(CALLERS_SHOWN);
        diagnostic.callers = callers;
        Stop::Failed(Box::new(diagnostic))
    }
}
