//! The command line. One definition feeds the parsing, `--help`, the man page and completions.

use std::ffi::OsString;
use std::time::Duration;

use clap::{Args, ColorChoice, Parser, ValueHint};

use super::play::Play;
use crate::app::golden::Suite;
use crate::app::grade::Grading;
use crate::app::subcommands::{
    Shared, convert, count, dedupe, filter, generate, map, rate, sample, score, seconds, shuffle,
    solve, sort, stats, verify,
};
use crate::interpreter::commands::options::CellNaming;

#[derive(Parser)]
#[command(
    name = "sudoku",
    version,
    about = "A shell and scripting language for Sudoku",
    args_conflicts_with_subcommands = true,
    args_override_self = true,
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

impl Cli {
    /// A script with no options, which is the commonest call. Setting up the parser would take
    /// a tenth of its start.
    pub fn of_plain_call(words: &[OsString]) -> Option<Cli> {
        let (text, words) = match words.get(1..)? {
            [flag, text, rest @ ..] if flag == "-c" => (Some(text.to_str()?.to_owned()), rest),
            all @ [file, ..] if file.to_str()?.ends_with(".sdk") => (None, all),
            _ => return None,
        };
        let has_options = words.iter().any(|word| word.as_encoded_bytes().starts_with(b"-"));
        let run = RunOptions { words: words.to_vec(), text, ..RunOptions::default() };
        (!has_options).then_some(Cli { subcommand: None, run, color: ColorChoice::Auto })
    }
}

#[derive(Args, Default)]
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

    #[command(flatten)]
    pub naming: Shared<CellNaming>,

    /// Stop a script after this long; at the prompt or on a pipe, each statement
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
}

// Building every subcommand's options would slow every start.
#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Subcommand {
    /// Play a puzzle, or go on with the last game
    Play(Play),
    /// Print `true` or `false` for each board: whether no row, column or block repeats a symbol
    Verify(verify::Verify),
    /// Print each board's one solution, or `none`, or `multiple`
    Solve(solve::Solve),
    /// Print each board's number of solutions
    Count(count::Count),
    /// Print each puzzle's rating and hardest technique, or `none`, or `multiple`
    Rate(rate::Rate),
    /// Make puzzles, each with exactly one solution
    Generate(generate::Generate),
    /// Keep the first of each family of puzzles that are the same but for a shuffle
    Dedupe(dedupe::Dedupe),
    /// Write each board on one line, in another layout, or on pages for print
    Convert(convert::Convert),
    /// Keep the boards for which a condition holds
    Filter(filter::Filter),
    /// Print the value of an expression for each board
    Map(map::Map),
    /// Put the records in the order of an expression's values
    Sort(sort::Sort),
    /// Take some records at random, or split a set in two
    Sample(sample::Sample),
    /// Turn each record into random twins
    Shuffle(shuffle::Shuffle),
    /// Say what a collection holds: faults, twins, clue counts and levels
    Stats(stats::Stats),
    /// Mark a solver's answers
    Score(score::Scoring),
    /// Run scripts, and compare their transcripts with their .out files
    Test(Suite),
    /// Test a program that is handed in for one of the two exercises
    Grade(Grading),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    Man,
}
