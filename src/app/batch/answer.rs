use std::ops::AddAssign;

use strum::{IntoStaticStr, VariantArray};

use super::twins::Family;
use crate::formats::text::Board;
use crate::interpreter::syntax::{Fault, FaultKind};
use crate::interpreter::values::Value;
use crate::puzzle::grid::Size;
use crate::puzzle::solve::Solutions;
use crate::puzzle::techniques::{Difficulty, FullRating};
use crate::puzzle::transform::Transform;

/// What a job says of one board.
pub enum Answer {
    /// `solve`. With `--first`, any solution counts as the one.
    Solutions(Solutions),
    Count {
        count: u64,
        is_limit: bool,
    },
    /// `verify`: why it is false, if it is.
    Verdict(Option<String>),
    Rated(Difficulty),
    RatedInFull(FullRating),
    /// `convert`: the board itself.
    Board,
    /// `convert --canonical`: the board to write in its place.
    Replaced(Board),
    /// `convert --solutions`: one of those two, and what it has for solutions.
    WithSolution(Box<(Answer, Solutions)>),
    /// `dedupe`: whether it passes is decided in the order of the input.
    Member(Family),
    /// `filter`: whether the board passed.
    Passed(bool),
    /// `map` and `sort`.
    Value(Value),
    /// `shuffle`: a twin is written for each.
    Twins(Vec<Transform>),
    /// `stats`.
    Facts(Facts),
    /// `score`, with the name of its group.
    Scored(Score, Option<Value>),
}

pub struct Facts {
    pub size: Size,
    pub clues: usize,
    /// How many solutions it has, up to two. `None` if it is illegal.
    pub solutions: Option<u64>,
    /// If its record has an answer.
    pub is_answer_right: Option<bool>,
    /// These take longer to find, and are not always asked for.
    pub difficulty: Option<Difficulty>,
    /// With a hash of the board as it stands, which tells a repeat.
    pub family: Option<(Family, u64)>,
}

#[derive(Clone, Copy, Default)]
pub struct Score {
    pub boards: usize,
    pub solved: usize,
    /// The puzzles' empty ones.
    pub cells: usize,
    pub cells_right: usize,
    /// Answers that are no board.
    pub unreadable: usize,
    /// Records that do not have the column of answers.
    pub missing: usize,
}

impl AddAssign for Score {
    fn add_assign(&mut self, more: Score) {
        self.boards += more.boards;
        self.solved += more.solved;
        self.cells += more.cells;
        self.cells_right += more.cells_right;
        self.unreadable += more.unreadable;
        self.missing += more.missing;
    }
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
    Read,
    Written,
    Passed,
    Dropped,
    Error,
    Timeout,
}

impl Class {
    #[inline]
    pub fn of(outcome: &Outcome) -> Class {
        match outcome {
            Ok(Answer::Verdict(None)) => Class::True,
            Ok(Answer::Verdict(Some(_))) => Class::False,
            Ok(Answer::Solutions(Solutions::Unique(_))) => Class::Solved,
            Ok(Answer::Solutions(Solutions::None)) => Class::None,
            Ok(Answer::Solutions(Solutions::Multiple)) => Class::Multiple,
            Ok(Answer::WithSolution(both)) => match both.1 {
                Solutions::Unique(_) => Class::Written,
                Solutions::None => Class::None,
                Solutions::Multiple => Class::Multiple,
            },
            Ok(Answer::Count { .. }) => Class::Counted,
            Ok(Answer::Rated(_) | Answer::RatedInFull(_)) => Class::Rated,
            Ok(Answer::Board | Answer::Replaced(_) | Answer::Value(_) | Answer::Twins(_)) => {
                Class::Written
            }
            Ok(Answer::Facts(_) | Answer::Scored(..)) => Class::Read,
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
