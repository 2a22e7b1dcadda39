use super::twins::Family;
use crate::formats::text::Board;
use crate::interpreter::syntax::{Fault, FaultKind};
use crate::puzzle::solve::Solutions;
use crate::puzzle::techniques::Difficulty;
use crate::support::budget::GaveUp;

/// What a job says of one board.
#[derive(Debug, PartialEq)]
pub enum Answer {
    /// `solve`. With `--first`, any solution counts as the one.
    Solutions(Solutions),
    Count {
        count: u64,
        is_limit: bool,
    },
    /// `verify`: why it is false, if it is.
    Verdict(Option<String>),
    /// `convert`: the board itself.
    Board,
    Rated(Difficulty),
    /// `convert --canonical`: the board to write in its place.
    Replaced(Board),
    /// `dedupe`: whether it passes is decided in the order of the input.
    Member(Family),
    /// `filter`: whether the board passed.
    Passed(bool),
}

#[derive(Debug, PartialEq)]
pub enum Failure {
    Error(String),
    GaveUp(GaveUp),
}

pub type Outcome = Result<Answer, Failure>;

/// What the totals count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    True,
    False,
    Solved,
    Rated,
    None,
    Multiple,
    Counted,
    Written,
    Passed,
    Dropped,
    Error,
    Timeout,
}

impl Class {
    pub const ALL: [Class; 12] = {
        use Class::*;
        [
            True, False, Solved, Rated, None, Multiple, Counted, Written, Passed, Dropped, Error,
            Timeout,
        ]
    };

    pub fn of(outcome: &Outcome) -> Class {
        match outcome {
            Ok(Answer::Verdict(None)) => Class::True,
            Ok(Answer::Verdict(Some(_))) => Class::False,
            Ok(Answer::Solutions(Solutions::Unique(_))) => Class::Solved,
            Ok(Answer::Solutions(Solutions::None)) => Class::None,
            Ok(Answer::Solutions(Solutions::Multiple)) => Class::Multiple,
            Ok(Answer::Count { .. }) => Class::Counted,
            Ok(Answer::Rated(_)) => Class::Rated,
            Ok(Answer::Member(_)) => Class::Passed,
            Ok(Answer::Board | Answer::Replaced(_)) => Class::Written,
            Ok(Answer::Passed(true)) => Class::Passed,
            Ok(Answer::Passed(false)) => Class::Dropped,
            Err(Failure::Error(_)) => Class::Error,
            Err(Failure::GaveUp(_)) => Class::Timeout,
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Class::True => "true",
            Class::False => "false",
            Class::Solved => "solved",
            Class::Rated => "rated",
            Class::None => "none",
            Class::Multiple => "multiple",
            Class::Counted => "counted",
            Class::Written => "written",
            Class::Passed => "passed",
            Class::Dropped => "dropped",
            Class::Error => "error",
            Class::Timeout => "timeout",
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Tally([usize; Class::ALL.len()]);

impl Tally {
    pub fn add(&mut self, class: Class, count: usize) {
        self.0[class as usize] += count;
    }

    pub fn merge(&mut self, other: &Tally) {
        Class::ALL.into_iter().for_each(|class| self.add(class, other.of(class)));
    }

    pub fn of(&self, class: Class) -> usize {
        self.0[class as usize]
    }

    pub fn total(&self) -> usize {
        self.0.iter().sum()
    }
}

impl From<GaveUp> for Failure {
    fn from(reason: GaveUp) -> Failure {
        Failure::GaveUp(reason)
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Failure {
        match fault.kind() {
            FaultKind::GaveUp(reason) => Failure::GaveUp(reason),
            _ => Failure::Error(fault.message().to_owned()),
        }
    }
}
