use strum::{EnumIter, IntoStaticStr};

use crate::support::choice::Choice;

/// The names of the rules, in the order that users see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Regions,
    Diagonal,
    Windoku,
    Disjoint,
    Distinct,
    AntiKnight,
    AntiKing,
    NonConsecutive,
    Cage,
    Sum,
    Arrow,
    Sandwich,
    Thermo,
    Renban,
    Whisper,
    Palindrome,
    Between,
    RegionSum,
    White,
    Black,
    AllDots,
    X,
    V,
    AllXv,
    Odd,
    Even,
    Only,
    Quadruple,
    Pairs,
}

impl Choice for Kind {}
