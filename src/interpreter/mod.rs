//! The language, from a script's text to its transcript.

pub mod eval;
pub mod render;
pub mod script;
pub mod session;
pub mod syntax;
pub mod values;
