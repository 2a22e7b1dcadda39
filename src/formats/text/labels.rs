//! Rows that begin with their number or letter. With no frame to set it apart, a label looks like
//! a cell, so it is the line of column labels over the board that decides.

use super::ReadError;
use super::row::{Labelled, Row};

#[derive(Default)]
pub struct Labels {
    /// Whether a header has promised a label before each row.
    pub are_promised: bool,
}

impl Labels {
    /// The row without its label, or `None` if it is the header. `above` is the row before it.
    pub fn strip(&mut self, mut row: Row, above: Option<&Row>) -> Option<Row> {
        let Some(Labelled { label, row: rest }) = row.after_label.take().map(|own| *own) else {
            let is_damaged = self.are_promised && row.is_solid() && !row.may_be_header;
            let marks = row
                .marks
                .and_then(|marks| if is_damaged { Err(ReadError::Unlabelled) } else { Ok(marks) });
            return Some(Row { marks, ..row });
        };
        if label.is_empty() && rest.may_be_header {
            self.are_promised = true;
            return None;
        }
        let is_first = ["0", "1", "A", "a"].contains(&&*label)
            && row.marks.is_err()
            && above.is_some_and(|above| above.may_be_header && above.side() == rest.side());
        self.are_promised |= is_first;
        Some(match self.are_promised {
            true if label.is_empty() && rest.is_solid() => Row::new(Err(ReadError::Unlabelled)),
            true => Row {
                labelled: is_first,
                may_be_header: false,
                may_be_filler: rest.may_be_filler.filter(|_| label.is_empty()),
                ..rest
            },
            false => row,
        })
    }
}
