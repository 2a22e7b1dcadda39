//! The keys of f-puzzles that hold one kind of rule each, for reading and for writing.

use crate::puzzle::rules::Kind;

/// Where an entry under a key has its cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// The key holds `true`, and no entries.
    Flag,
    /// `cell`.
    Cell,
    /// `cells`.
    Cells,
    /// `lines`, each of which is a rule.
    Lines,
}

/// `xv` holds the Vs too.
pub const KEYS: [(&str, Kind, Form); 21] = [
    ("antiknight", Kind::AntiKnight, Form::Flag),
    ("antiking", Kind::AntiKing, Form::Flag),
    ("disjointgroups", Kind::Disjoint, Form::Flag),
    ("nonconsecutive", Kind::NonConsecutive, Form::Flag),
    ("odd", Kind::Odd, Form::Cell),
    ("even", Kind::Even, Form::Cell),
    ("sandwichsum", Kind::Sandwich, Form::Cell),
    ("littlekillersum", Kind::Sum, Form::Cell),
    ("killercage", Kind::Cage, Form::Cells),
    ("extraregion", Kind::Distinct, Form::Cells),
    ("difference", Kind::White, Form::Cells),
    ("ratio", Kind::Black, Form::Cells),
    ("xv", Kind::X, Form::Cells),
    ("quadruple", Kind::Quadruple, Form::Cells),
    ("arrow", Kind::Arrow, Form::Lines),
    ("thermometer", Kind::Thermo, Form::Lines),
    ("palindrome", Kind::Palindrome, Form::Lines),
    ("renban", Kind::Renban, Form::Lines),
    ("whispers", Kind::Whisper, Form::Lines),
    ("betweenline", Kind::Between, Form::Lines),
    ("regionsumline", Kind::RegionSum, Form::Lines),
];

/// A little killer's directions, as steps down and to the right.
pub const DIRECTIONS: [(&str, (i64, i64)); 4] =
    [("DR", (1, 1)), ("DL", (1, -1)), ("UR", (-1, 1)), ("UL", (-1, -1))];
