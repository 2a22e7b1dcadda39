//! The language, from a script's text to its transcript. Each module imports only those before it:
//! `syntax`, `values`, `session`, `commands`, `eval`, `render`, `script`.

pub mod commands;
pub mod eval;
pub mod render;
pub mod script;
pub mod session;
pub mod syntax;
pub mod values;
