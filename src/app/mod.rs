//! The ways in: the command line, the prompt, whole files of boards, and golden-file tests.

mod batch;
pub mod cli;
mod console;
mod golden;
mod junit;
mod repl;
mod signals;
mod subcommands;
