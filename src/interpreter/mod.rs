//! The language, from a script's text to its transcript. Each module imports only those before it:
//! `syntax`, `values`, `session`, `render`, `commands`, `eval`, `script`.

pub mod commands;
pub mod eval;
pub mod render;
pub mod script;
pub mod session;
pub mod syntax;
pub mod values;
