use std::path::Path;

use crate::formats::text::{Likeness, likeness};
use crate::interpreter::commands::arguments::Arguments;
use crate::interpreter::commands::files::open::{Open, open};
use crate::interpreter::commands::functions::ask::{Ask, ask};
use crate::interpreter::commands::grid::load::{Load, load};
use crate::interpreter::commands::levels::Levels;
use crate::interpreter::commands::prelude::*;
use crate::interpreter::commands::setting::generate::{Generate, Wanted, generate};
use crate::puzzle::grid::Notation;
use crate::puzzle::solve::{puzzle_of, solution_of_givens};
use crate::puzzle::techniques::{Level, Method};
use crate::support::wording::cause;

arguments!(Start { words: Option<Vec<Argument>> = "LEVEL|FILE|BOARD", wanted: Wanted });

pub fn builtin() -> Builtin {
    Signature::new("play", "play a puzzle, or go on with the last game")
        .details(
            "Alone, it plays the puzzle that is on the grid, or else resumes the game that was \
             kept, or else makes an easy one. It works at the prompt, and as `sudoku play`.",
        )
        .example("play medium")
        .command(play)
        .only_for(Category::Prompt)
}

fn play(shell: &mut Shell<'_>, Start { words, mut wanted }: Start) -> Outcome {
    let (grid, is_playing) = (&shell.game().grid, shell.session.is_playing());
    let is_blank = grid.clue_count() == 0 && grid.rules().is_empty() && !grid.has_marks();
    let (is_full, kept) = (grid.is_complete(), read_kept(shell)?);
    let level = words.as_deref().and_then(|words| match words {
        [word] => level_in(&word.value.text()),
        _ => None,
    });
    if level.zip(wanted.level).is_some_and(|(one, other)| one != other) {
        return Err(Fault::of_call("this asks for two levels").into());
    }
    wanted.level = level.or(wanted.level);
    match words.filter(|_| level.is_none()) {
        Some(words) => read(shell, words, wanted)?,
        None if is_particular(&wanted) || wanted.size.is_some() || wanted.block.is_some() => {
            make(shell, wanted)?
        }
        None if is_playing && !is_full => return shell.reply(Reply::Grid(shell.session.view())),
        None if is_blank || is_full => match kept {
            Some(kept) => return begin(shell, kept),
            None => make(shell, wanted)?,
        },
        None => {}
    }
    let game = playable(shell)?;
    match kept {
        Some(kept) if kept.game == game || (kept.has_moves() && !gives_up(shell, &kept)?) => {
            begin(shell, kept)
        }
        _ => {
            let shows_marks = shell.session.shows_marks || game.grid.shows_marks();
            begin(shell, KeptGame { game, shows_marks, ..KeptGame::default() })
        }
    }
}

/// A file may be called `beginner`.
fn level_in(word: &str) -> Option<Levels> {
    Levels::named(word).filter(|_| Level::named(word).is_some() || !Path::new(word).is_file())
}

fn read_kept(shell: &Shell<'_>) -> Outcome<Option<KeptGame>> {
    let Some(path) = &shell.session.context.kept_game else { return Ok(None) };
    KeptGame::read(path).or_else(|error| {
        let warning = format!("the game in {} cannot be read: {}", path.display(), cause(&error));
        shell.warn(&warning).map(|()| None)
    })
}

/// Whether it asks for more than a size, which a board that is read may have too.
fn is_particular(wanted: &Wanted) -> bool {
    sets_difficulty(wanted) || wanted.symmetry.is_some() || wanted.seed.is_some()
}

fn sets_difficulty(Wanted { level, rating, clues, needs, variants, pattern, .. }: &Wanted) -> bool {
    level.is_some()
        || rating.is_some()
        || clues.is_some()
        || needs.is_some()
        || pattern.is_some()
        || !variants.is_empty()
}

fn make(shell: &mut Shell<'_>, mut wanted: Wanted) -> Outcome {
    if !sets_difficulty(&wanted) {
        wanted.level = Levels::named(Level::Easy.name());
    }
    quietly(shell, |shell| generate(shell, Generate { wanted, timeout: None }))
}

/// Without the notes of a command, which are about a grid that the game is about to show.
fn quietly(shell: &mut Shell<'_>, command: impl FnOnce(&mut Shell<'_>) -> Outcome) -> Outcome {
    shell.session.policy.quiet += 1;
    let outcome = command(shell);
    shell.session.policy.quiet -= 1;
    outcome
}

fn read(shell: &mut Shell<'_>, words: Vec<Argument>, wanted: Wanted) -> Outcome {
    if is_particular(&wanted) {
        return Err(
            Fault::of_call("these options are for a new puzzle, not one that is read").into()
        );
    }
    let size = BoardSize { size: wanted.size, block: wanted.block };
    let board = BoardReading { size, ..BoardReading::from_sorted(&[])? };
    let text = words[0].value.text();
    let is_file = Path::new(&*text).exists();
    if words.len() > 1 || (!is_file && likeness(&text) != Likeness::Nothing) {
        return quietly(shell, |shell| {
            load(shell, Load { words, reading: board, keep_rules: false })
        });
    }
    if !is_file {
        let message = format!("{} is no level, file or board", quote(&text));
        let levels = format!("the levels are {}", list(Level::names(), "and"));
        return Err(Fault::new(words[0].span, message).help(levels).into());
    }
    let reading = FileReading { board, from: None, column: None };
    open(shell, Open { file: FileName::from_words(&words)?, number: None, reading })
}

/// The grid as a game, whose givens have one solution and are all in their places.
fn playable(shell: &Shell<'_>) -> Outcome<Game> {
    let Game { givens, grid } = shell.game();
    if grid.is_complete() {
        return Err(Fault::of_call("this puzzle is solved already").into());
    }
    if solution_of_givens(givens, shell.budget)?.is_none() {
        // A puzzle that was typed in with `set` has only entries.
        let fault =
            |fault: Fault| fault.help("a game needs exactly one; `play easy` makes a puzzle");
        shell.scope().solution().map_err(fault)?;
        return Ok(Game { givens: puzzle_of(grid, shell.budget)?, grid: grid.clone() });
    }
    let (givens, mut grid) = (puzzle_of(givens, shell.budget)?, grid.clone());
    givens.filled_cells().for_each(|cell| grid.put(cell, givens.get(cell)));
    Ok(Game { givens, grid })
}

fn gives_up(shell: &Shell<'_>, KeptGame { game, .. }: &KeptGame) -> Outcome<bool> {
    let left = plural(game.grid.size().cell_count() - game.grid.clue_count(), "cell");
    let prompt = format!("You have an unfinished game, with {left} to go. Start another? [y/N] ");
    let answer = ask(shell, Ask { prompt: Some(prompt.into()) })?;
    Ok(["y", "yes"].iter().any(|yes| answer.trim().eq_ignore_ascii_case(yes)))
}

fn begin(shell: &mut Shell<'_>, KeptGame { game, time, hints, shows_marks }: KeptGame) -> Outcome {
    let session = &mut shell.session;
    (session.policy.notation, session.policy.method) = (Notation::RowColumn, Method::Modern);
    session.play = Some(Play::new(game.givens.clone(), hints, time));
    session.shows_marks = shows_marks;
    shell.replace(game)
}
