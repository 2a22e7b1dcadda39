//! Tests of the program and the library from outside. They share one binary, to link once.

mod exercises;
mod golden;
mod limits;
mod running;
mod support;
#[cfg(unix)]
mod transcripts;
