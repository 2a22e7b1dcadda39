//! Tests of the program and the library from outside. They share one binary, to link once.

mod collections;
mod datasets;
mod exercises;
mod full_rating;
mod golden;
#[cfg(unix)]
mod grade;
mod imports;
mod limits;
#[cfg(unix)]
mod losses;
mod marks;
mod modern;
mod options;
#[cfg(unix)]
mod picture;
#[cfg(unix)]
mod playing;
mod printing;
mod puzzles;
mod reading;
#[cfg(unix)]
mod released;
#[cfg(unix)]
mod repl;
mod running;
mod samples;
mod setting;
mod statements;
#[expect(dead_code, reason = "it is a program of its own, and is here for clippy and rustfmt")]
mod student;
mod support;
mod tables;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod transcripts;
mod values;
mod variant_files;
mod variants;
