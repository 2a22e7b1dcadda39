//! The layouts, one to a file, and the list of them.

mod csv;
mod fpuzzles;
mod grid;
pub mod json;
mod line;
mod matrix;
mod opensudoku;
mod pm;
mod rows;
mod sdk;
mod solo;
mod ss;
mod url;

use std::path::Path;

use strum::{EnumIter, IntoEnumIterator};

use super::layout::Layout;
use crate::support::choice::Choice;

macro_rules! formats {
    ($($variant:ident => $module:ident,)*) => {
        /// The choice of a layout, for writing or in place of guessing.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter)]
        pub enum Format { #[default] $($variant),* }

        pub const LAYOUTS: &[Layout] = &[$($module::LAYOUT),*];
    };
}

// Users see this order. Reading asks the last first, so a special layout follows a general one.
formats! {
    Line => line,
    Rows => rows,
    Grid => grid,
    SimpleSudoku => ss,
    SadMan => sdk,
    Matrix => matrix,
    Csv => csv,
    Json => json,
    OpenSudoku => opensudoku,
    Solo => solo,
    FPuzzles => fpuzzles,
    PencilMarks => pm,
    Url => url,
}

impl Choice for Format {}

impl From<Format> for &'static str {
    fn from(format: Format) -> &'static str {
        format.layout().name
    }
}

impl Format {
    #[inline]
    pub(super) fn layout(self) -> &'static Layout {
        &LAYOUTS[self as usize]
    }

    pub fn holds_marks(self) -> bool {
        self.layout().holds_marks
    }

    pub fn for_extension(path: &Path) -> Option<Format> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        let has_it = |format: &Format| format.layout().other_extensions.contains(&&*extension);
        Format::named(&extension).or_else(|| Format::iter().find(has_it))
    }
}
