//! The ways of writing the symbols of a board whose side is above 9.

use strum::{EnumIter, IntoStaticStr};

use crate::puzzle::grid::{Size, Symbol};
use crate::support::choice::Choice;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Alphabet {
    /// The program's own, and what a smaller board counts as having.
    #[default]
    Letters,
    Hex,
    Alnum,
    Numbers,
}

impl Choice for Alphabet {}

impl Alphabet {
    /// The symbols in order. The readers turn the numbers from 10 into the letters from `A`.
    pub(super) fn characters(self, size: Size) -> &'static [u8] {
        let all = match self {
            Alphabet::Letters if size.side() > 9 => b"ABCDEFGHIJKLMNOPQRSTUVWXY",
            Alphabet::Hex if size.side() > 9 => b"0123456789ABCDEFGHIJKLMNO",
            _ => b"123456789ABCDEFGHIJKLMNOP",
        };
        &all[..size.side()]
    }

    /// Such as `A-P`.
    pub fn range(self, size: Size) -> String {
        let (all, side) = (self.characters(size), size.side());
        let (first, last) = (char::from(all[0]), char::from(all[side - 1]));
        match self {
            Alphabet::Numbers => format!("1-{side}"),
            Alphabet::Alnum if side == 10 => "1-9A".to_owned(),
            Alphabet::Alnum if side > 10 => format!("1-9A-{last}"),
            _ => format!("{first}-{last}"),
        }
    }

    pub(super) fn symbol(self, character: u8, size: Size) -> Option<Symbol> {
        self.characters(size).iter().position(|&own| own == character).map(Symbol::new)
    }
}
