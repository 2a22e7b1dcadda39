//! Times the release binary beside its yardsticks, in the same run, and prints the ratios.
//!
//! `cargo bench` runs every section, and `cargo bench -- verify` just one.

mod boards;
mod crowded;
mod datasets;
mod interpreter;
mod layouts;
mod nested;
mod setting;
mod solve;
mod timing;
mod variants;
mod verify;
mod worst;

use std::io;
use std::path::Path;

type Section = fn(&Path) -> io::Result<()>;

const SECTIONS: &[(&str, Section)] = &[
    ("interpreter", interpreter::run),
    ("verify", verify::run),
    ("layouts", layouts::run),
    ("solve", solve::run),
    ("worst", worst::run),
    ("variants", variants::run),
    ("rate", setting::rate),
    ("nested", nested::run),
    ("generate", setting::generate),
    ("pattern", setting::pattern),
    ("dedupe", setting::dedupe),
    ("datasets", datasets::run),
];

fn main() -> io::Result<()> {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if let Some(unknown) = wanted.iter().find(|word| SECTIONS.iter().all(|(name, _)| name != word))
    {
        return Err(io::Error::other(format!("there is no section {unknown}")));
    }
    for (name, section) in SECTIONS
        .iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|word| word == name))
    {
        println!("\n{name:<46} {:>10} {:>10} {:>7} {:>7}", "sudoku", "yardstick", "ratio", "goal");
        match section(tempfile::tempdir()?.path()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                println!("  not measured: {error}")
            }
            other => other?,
        }
    }
    Ok(())
}
