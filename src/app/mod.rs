//! The ways in: the command line, the prompt, whole files of boards, golden-file tests and grading.

mod batch;
pub mod cli;
mod console;
mod golden;
mod grade;
mod junit;
mod repl;
mod signals;
mod subcommands;
