//! The ways of writing the sixteen symbols of a 16×16 board.

use std::fmt;

use strum::{EnumIter, IntoStaticStr};

use crate::puzzle::grid::{Size, Symbol};
use crate::support::choice::Choice;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Alphabet {
    /// The program's own, and what a 9×9 board counts as having.
    #[default]
    Letters,
    Hex,
    Alnum,
    Numbers,
}

impl Choice for Alphabet {}

impl Alphabet {
    /// The symbols in order. The readers turn the numbers 10 to 16 into `A` to `G`.
    pub(super) fn characters(self, size: Size) -> &'static [u8] {
        match (size, self) {
            (Size::NINE, _) => b"123456789",
            (_, Alphabet::Letters) => b"ABCDEFGHIJKLMNOP",
            (_, Alphabet::Hex) => b"0123456789ABCDEF",
            (_, Alphabet::Alnum | Alphabet::Numbers) => b"123456789ABCDEFG",
        }
    }

    pub(super) fn range(self, size: Size) -> &'static str {
        match (size, self) {
            (Size::NINE, _) => "1-9",
            (_, Alphabet::Letters) => "A-P",
            (_, Alphabet::Hex) => "0-F",
            (_, Alphabet::Alnum) => "1-9A-G",
            (_, Alphabet::Numbers) => "1-16",
        }
    }

    pub(super) fn symbol(self, character: u8, size: Size) -> Option<Symbol> {
        self.characters(size).iter().position(|&own| own == character).map(Symbol::new)
    }
}

impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.range(Size::SIXTEEN))
    }
}
