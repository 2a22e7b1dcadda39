use strum::{IntoStaticStr, VariantArray};

use super::twins::Family;
use crate::formats::text::Board;
use crate::interpreter::syntax::{Fault, FaultKind};
use crate::puzzle::solve::Solutions;
use crate::puzzle::techniques::{Difficulty, FullRating};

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
    RatedInFull(FullRating),
    /// `convert --canonical`: the board to write in its place.
    Replaced(Board),
    /// `dedupe`: whether it passes is decided in the order of the input.
    Member(Family),
    /// `filter`: whether the board passed.
    Passed(bool),
}

pub type Outcome = Result<Answer, Fault>;

/// What the totals count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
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
    pub fn of(outcome: &Outcome) -> Class {
        match outcome {
            Ok(Answer::Verdict(None)) => Class::True,
            Ok(Answer::Verdict(Some(_))) => Class::False,
            Ok(Answer::Solutions(Solutions::Unique(_))) => Class::Solved,
            Ok(Answer::Solutions(Solutions::None)) => Class::None,
            Ok(Answer::Solutions(Solutions::Multiple)) => Class::Multiple,
            Ok(Answer::Count { .. }) => Class::Counted,
            Ok(Answer::Rated(_) | Answer::RatedInFull(_)) => Class::Rated,
            Ok(Answer::Board | Answer::Replaced(_)) => Class::Written,
            Ok(Answer::Passed(true) | Answer::Member(_)) => Class::Passed,
            Ok(Answer::Passed(false)) => Class::Dropped,
            Err(fault) if matches!(fault.kind(), FaultKind::GaveUp(_)) => Class::Timeout,
            Err(_) => Class::Error,
        }
    }

    pub fn word(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Tally([usize; Class::VARIANTS.len()]);

impl Tally {
    pub fn add(&mut self, class: Class, count: usize) {
        self.0[class as usize] += count;
    }

    pub fn merge(&mut self, other: &Tally) {
        self.0.iter_mut().zip(other.0).for_each(|(own, more)| *own += more);
    }

    pub fn of(&self, class: Class) -> usize {
        self.0[class as usize]
    }

    /// Each class that has come up, with its count.
    pub fn parts(&self) -> Vec<String> {
        let counted = Class::VARIANTS.iter().zip(self.0).filter(|(_, count)| *count > 0);
        counted.map(|(class, count)| format!("{count} {}", class.word())).collect()
    }

    pub fn total(&self) -> usize {
        self.0.iter().sum()
    }
}
