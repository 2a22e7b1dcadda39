//! What a player is told: at the start, on asking for help, and at the end.

use std::time::Duration;

use super::layout::{row, wrap};
use super::{Markup, Role};
use crate::interpreter::session::Play;
use crate::puzzle::grid::{Game, Size, Symbol};
use crate::puzzle::rules::Kind;
use crate::support::wording::plural;

/// The symbol of the examples. Every size has it, and their cell too.
fn sample(size: Size) -> char {
    Symbol::new(3).to_char(size)
}

/// Minutes and seconds, after any hours.
fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// What stands over the first drawing.
pub fn heading(Game { givens, grid }: &Game, play: &Play) -> String {
    let left = plural(grid.size().cell_count() - grid.clue_count(), "cell");
    match play.time().as_secs() {
        0 if grid.values() == givens.values() => format!("A new game, with {left} to fill."),
        0 => format!("Your game goes on, with {left} to fill."),
        _ => format!("Your game goes on from {}, with {left} to fill.", clock(play.time())),
    }
}

/// What stands under it: three lines at most, which a killer leaves of 24.
pub fn instructions(Game { grid, .. }: &Game) -> String {
    let (size, symbol) = (grid.size(), sample(grid.size()));
    let short = if size.side() <= 9 { ", or just 234," } else { "" };
    let others = || grid.rules().iter().filter(|rule| !rule.is_regions());
    let rules = match others().next() {
        None => "",
        _ if others().all(|rule| rule.kind() == Kind::Cage) => {
            "The cells of each outlined cage differ, and add up to its number.\n"
        }
        _ => "This puzzle has more rules; `help variants` says what they mean.\n",
    };
    format!(
        "{rules}Type r2c3 {symbol}{short} to put {symbol} in row 2, column 3; r2c3 alone clears it.\n\
         Also: r2c3 -{symbol} removes a candidate; marks on, undo, hint, check, help, quit."
    )
}

pub fn form_of_move(size: Size) -> String {
    let short = if size.side() <= 9 { " or 234" } else { "" };
    format!("write a row, a column and a symbol, as in r2c3 {}{short}", sample(size))
}

pub fn solved(play: &Play) -> String {
    format!(
        "Solved in {}, with {}.\n\
         For another, type play easy, medium, hard, expert or extreme; quit leaves.",
        clock(play.time()),
        plural(play.hints, "hint")
    )
}

pub fn help(markup: &mut Markup, size: Size, width: usize) {
    let symbol = sample(size);
    let pair = format!("{}{symbol}", Symbol::new(0).to_char(size));
    let short = if size.side() <= 9 { ", or 234" } else { "" };
    markup.push(Role::Strong, "Fill each row, column and block with each symbol once.");
    for (usage, summary) in [
        (&*format!("r2c3 {symbol}{short}"), &*format!("put {symbol} in row 2, column 3")),
        ("r2c3", "clear that cell"),
        ("undo, redo", "take a move back, or make it again"),
        ("marks on, marks off", "show the candidates, or hide them"),
        (&format!("r2c3 -{symbol}, r2c3 +{symbol}"), "remove a candidate, or bring it back"),
        (&format!("mark r2c3 {pair}"), "leave exactly these candidates"),
        (&format!("candidates --only {symbol}"), "where one symbol can go"),
        ("check", "say whether a move is wrong"),
        ("rewind", "go back to before the first mistake"),
        ("hint", "where to look; ask again for more"),
        ("step", "make the next deduction for me"),
        ("print", "draw the grid again"),
        ("reset", "start this puzzle afresh"),
        ("play LEVEL", "another: easy, medium, hard, expert or extreme"),
        ("quit", "leave; `sudoku play` comes back to the game"),
    ] {
        row(markup, usage, summary, width);
    }
    let footer = "All other commands work too: try `help playing`, `help logic` or `help files`.";
    markup.new_line().push(Role::Dim, &wrap(footer, "", Some(width)));
}
