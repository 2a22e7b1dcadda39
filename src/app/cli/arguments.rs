//! The command line. One definition feeds the parsing, `--help`, the man page and completions.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ColorChoice, Parser, ValueHint};

use super::bulk_arguments::{
    CountOptions, DedupeOptions, FilterOptions, Question, SolveOptions, VerifyOptions, one_of,
};
use super::setting_arguments::{ConvertOptions, GenerateOptions, expected};
use crate::puzzle::grid::Notation;

#[derive(Parser)]
#[command(
    name = "sudoku",
    version,
    about = "A shell and scripting language for Sudoku",
    args_conflicts_with_subcommands = true,
    override_usage = "sudoku [OPTIONS] [FILE [ARG]...]\n       \
                      sudoku [OPTIONS] -c TEXT [ARG]...\n       \
                      sudoku COMMAND [OPTIONS] [ARG]...",
    after_help = include_str!("examples.txt"),
    max_term_width = 100
)]
pub struct Cli {
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,

    #[command(flatten)]
    pub run: RunOptions,

    /// When to use colour; `auto` honours NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    pub color: ColorChoice,
}

#[derive(Args)]
pub struct RunOptions {
    /// A script and its arguments, a puzzle file, or a board. A file's name has a `.` or `/` in
    /// it. With none, the prompt opens, or standard input is run
    #[arg(value_name = "FILE", trailing_var_arg = true, allow_negative_numbers = true, value_hint = ValueHint::FilePath)]
    pub words: Vec<OsString>,

    /// Run TEXT as a script
    #[arg(short = 'c', value_name = "TEXT", allow_hyphen_values = true)]
    pub text: Option<String>,

    /// Stay at the prompt afterwards
    #[arg(short = 'i', conflicts_with = "parse_only")]
    pub interactive: bool,

    /// Go on after a failed statement, and exit with the worst status
    #[arg(long)]
    pub keep_going: bool,

    /// Show each statement before its answer
    #[arg(long)]
    pub echo: bool,

    /// Check the script, and run nothing
    #[arg(long)]
    pub parse_only: bool,

    /// Write each answer and error as a JSON object on one line
    #[arg(long)]
    pub json: bool,

    /// How explanations name cells: (3, 4) or r4c5
    #[arg(long, value_name = "NAME", value_parser = one_of::<Notation>(), default_value = "ij")]
    pub notation: Notation,

    /// Stop a script after this long; at the prompt or on a pipe, each statement
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
}

// Building every subcommand's options would slow every start.
#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Subcommand {
    /// Print `true` or `false` for each board: whether no row, column or block repeats a symbol
    Verify(VerifyOptions),
    /// Print each board's one solution, or `none`, or `multiple`
    Solve(SolveOptions),
    /// Print each board's number of solutions
    Count(CountOptions),
    /// Print each puzzle's rating and hardest technique, or `none`, or `multiple`
    Rate(Question),
    /// Make puzzles, each with exactly one solution
    Generate(GenerateOptions),
    /// Keep the first of each family of 9x9 puzzles that are the same but for a shuffle
    Dedupe(DedupeOptions),
    /// Write each board on one line, in another layout, or on pages for print
    Convert(ConvertOptions),
    /// Keep the boards for which a condition holds
    Filter(FilterOptions),
    /// Run scripts, and compare their transcripts with their .out files
    Test(TestOptions),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    Man,
}

#[derive(Args)]
pub struct TestOptions {
    /// Scripts, or folders to search for them
    #[arg(value_name = "PATH", default_value = "scripts")]
    pub paths: Vec<PathBuf>,

    /// Write the .out files of the scripts that end with status 0
    #[arg(long)]
    pub update: bool,

    /// Write a report for CI servers
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,

    /// Fail a script that runs longer
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "60")]
    pub timeout: Duration,
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    crate::support::budget::parse_seconds(text).map_err(expected)
}
