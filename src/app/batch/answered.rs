use std::collections::HashSet;
use std::fmt::Display;
use std::iter::repeat_n;
use std::ops::Range;
use std::sync::Arc;

use super::{Class, Family, Tally};
use crate::formats::text::Header;
use crate::puzzle::grid::{Game, Size};

/// What the records of one input have in common.
#[derive(Clone, Default)]
pub struct Provenance {
    pub name: Arc<str>,
    pub header: Option<Arc<Header>>,
    pub separator: Option<char>,
    pub has_byte_order_mark: bool,
    /// That of the first board of all inputs.
    pub first_size: Option<Size>,
}

/// The output for some consecutive records.
#[derive(Default)]
pub struct Answered {
    pub from: Provenance,
    pub out: Vec<u8>,
    /// Lines for standard error, each with its place in `out`.
    pub complaints: Vec<(usize, String)>,
    /// For `dedupe`: the records in `out`, each with its family. They are not yet in the tally.
    pub families: Vec<(Range<usize>, Family)>,
    /// For pages, which are laid out at the end.
    pub games: Vec<Game>,
    pub tally: Tally,
    pub has_refusal: bool,
    /// It was interrupted, so nothing after it may be written.
    pub is_cut_short: bool,
    /// How far into its input it reaches.
    pub bytes_read: u64,
}

impl Answered {
    pub fn complain(&mut self, line: String) {
        self.complaints.push((self.out.len(), line));
    }

    pub fn complain_of(&mut self, line: usize, cause: impl Display) {
        self.complain(format!("{}:{line}: {cause}", self.from.name));
    }

    /// Writes a record and what must come before a new column, and gives the separator.
    pub fn start_column(&mut self, text: &[u8]) -> u8 {
        let separator = self.from.separator.unwrap_or('\t') as u8;
        // A record may be shorter than its header, or end with a separator that the header lacks.
        let count = self.from.header.as_ref().map_or(1, |header| header.separators_to_add(text));
        self.out.extend(text.iter().copied().chain(repeat_n(separator, count)));
        separator
    }

    /// Takes the records of families that have been met out of the output, and notes the others.
    pub fn drop_twins(&mut self, met: &mut HashSet<Family>) {
        if self.families.is_empty() {
            return;
        }
        let (mut kept, mut copied) = (Vec::with_capacity(self.out.len()), 0);
        let mut complaints = self.complaints.iter_mut().peekable();
        for (place, family) in self.families.drain(..) {
            while let Some((at, _)) = complaints.next_if(|(at, _)| *at <= place.start) {
                *at -= copied - kept.len();
            }
            let is_new = met.insert(family);
            kept.extend_from_slice(&self.out[copied..if is_new { place.end } else { place.start }]);
            copied = place.end;
            self.tally.add(if is_new { Class::Passed } else { Class::Dropped }, 1);
        }
        complaints.for_each(|(at, _)| *at -= copied - kept.len());
        kept.extend_from_slice(&self.out[copied..]);
        self.out = kept;
    }
}
