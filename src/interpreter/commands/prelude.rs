//! What the file of a command needs.

pub(super) use super::arguments::{FromWords, arguments, word_type};
pub(super) use super::builtin::{Answer, Builtin, Property};
pub(super) use super::deduction;
pub(super) use super::options::*;
pub(super) use super::words::*;
pub(super) use crate::formats::text::Format;
pub(super) use crate::interpreter::session::*;
pub(super) use crate::interpreter::syntax::{Category, Fault, Kind, Signature, Text};
pub(super) use crate::interpreter::values::number::Number;
pub(super) use crate::interpreter::values::*;
pub(super) use crate::puzzle::grid::{Game, Grid, Size};
pub(super) use crate::puzzle::solve::Solutions;
pub(super) use crate::puzzle::techniques::{Rating, Technique};
pub(super) use crate::support::choice::Choice;
pub(super) use crate::support::random::SeedState;
pub(super) use crate::support::wording::{list, nearest, plural, quote};
