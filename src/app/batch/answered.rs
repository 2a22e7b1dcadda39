use std::fmt::Display;
use std::ops::Range;
use std::sync::Arc;

use super::{Answer, Class, Tally};
use crate::formats::text::Columns;
use crate::puzzle::grid::{Game, Size};

/// What the records of one input have in common.
#[derive(Clone, Default)]
pub struct Provenance {
    pub name: Arc<str>,
    pub columns: Arc<Columns>,
    pub has_byte_order_mark: bool,
    /// That of the first board of all inputs.
    pub first_size: Option<Size>,
    /// The columns that it is written with, if its fields are kept.
    pub first_names: Option<Arc<[String]>>,
}

/// The output for some consecutive records.
#[derive(Default)]
pub struct Answered {
    pub from: Provenance,
    pub out: Vec<u8>,
    /// What each JSON object starts with, once there has been one.
    pub json_opening: Vec<u8>,
    /// Lines for standard error, each with its place in `out`.
    pub complaints: Vec<(usize, String)>,
    /// If the answers are wanted in order: each with its place in `out`, and not yet in the tally.
    pub held: Option<Vec<(Range<usize>, Answer)>>,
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

    /// Takes the held answers that do not pass out of the output.
    pub fn sift(&mut self, mut passes: impl FnMut(Answer) -> bool) {
        let (mut kept, mut copied) = (Vec::with_capacity(self.out.len()), 0);
        let mut complaints = self.complaints.iter_mut().peekable();
        for (place, answer) in self.held.take().unwrap_or_default() {
            while let Some((at, _)) = complaints.next_if(|(at, _)| *at <= place.start) {
                *at -= copied - kept.len();
            }
            let is_kept = passes(answer);
            kept.extend_from_slice(
                &self.out[copied..if is_kept { place.end } else { place.start }],
            );
            copied = place.end;
            self.tally.add(if is_kept { Class::Passed } else { Class::Dropped }, 1);
        }
        complaints.for_each(|(at, _)| *at -= copied - kept.len());
        kept.extend_from_slice(&self.out[copied..]);
        self.out = kept;
    }
}
