//! What the file of a command needs.

pub(super) use super::arguments::{FromWords, arguments, word_type};
pub(super) use super::builtin::{Answer, Builtin};
pub(super) use super::options::{
    BoardReading, CellNaming, EmptyMark, FileReading, Symbols, Writing,
};
pub(super) use super::words::{FileName, Seconds, Seed, Spanned};
pub(super) use crate::interpreter::session::{Outcome, PositionView, Reply, Scope, Shell};
pub(super) use crate::interpreter::syntax::{Fault, Kind, Signature};
pub(super) use crate::interpreter::values::{Argument, CellIndices, Value};
pub(super) use crate::puzzle::grid::{Game, Grid, Size};
pub(super) use crate::support::choice::Choice;
