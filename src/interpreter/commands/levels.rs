//! What `--level` takes: a level, `beginner`, or a range of those.

use super::arguments::FromWords;
use crate::interpreter::syntax::{Fault, Kind};
use crate::interpreter::values::Argument;
use crate::puzzle::generate::PuzzleOptions;
use crate::puzzle::techniques::Level;
use crate::support::choice::Choice;
use crate::support::wording::list;

/// The ends are places among the names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Levels {
    first: usize,
    last: usize,
}

/// No rating is called `beginner`: those are some of the easy puzzles.
fn names() -> Vec<&'static str> {
    [vec!["beginner"], Level::names()].concat()
}

impl Levels {
    pub fn named(text: &str) -> Option<Levels> {
        let place = |name: &str| names().iter().position(|own| own.eq_ignore_ascii_case(name));
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        Some(Levels { first: place(first)?, last: place(last)? })
    }

    /// The options at each of the levels, if a puzzle can fit them at all of those.
    pub fn shares(self, options: &PuzzleOptions) -> Result<Vec<PuzzleOptions>, Fault> {
        let (Levels { first, last }, names) = (self, names());
        if first > last {
            let (low, high) = (names[last], names[first]);
            return Err(Fault::of_call(format!("a range of levels goes up: write {low}-{high}")));
        }
        let share = |&name: &&str| {
            let named = Level::named(name);
            let (level, is_for_beginners) = (named.or(Some(Level::Easy)), named.is_none());
            let share = PuzzleOptions { level, is_for_beginners, ..options.clone() };
            share.check().map(|()| share).map_err(|cause| match first == last {
                true => Fault::of_call(cause),
                false => Fault::of_call(format!("for the level {name}: {cause}")),
            })
        };
        names[first..=last].iter().map(share).collect()
    }
}

impl FromWords for Levels {
    const KIND: Kind = Kind::Choice(names);

    fn from_words(words: &[Argument]) -> Result<Self, Fault> {
        words[words.len() - 1].parsed(&list(Level::names(), "or"), Levels::named)
    }
}
