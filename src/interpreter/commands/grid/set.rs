use crate::formats::text::Alphabet;
use crate::interpreter::commands::prelude::*;
use crate::puzzle::grid::{Cell, SetError, Symbol, illegal_cell_message};

arguments!(Set { at: CellIndices = "I J", character: Spanned<char> = "C" });

pub fn builtin() -> Builtin {
    Signature::new("set", "put the character C in row I, column J")
        .common()
        .details(
            "Rows and columns count from 0; `r4c5`, counted from 1, is another way to write `3 \
             4`. The move may break the rules, and a space empties the cell. An illegal cell or \
             character gets a message and changes nothing.",
        )
        .example("set 3 4 7\ncell r4c5\nset 9 0 1\nset 3 4 x")
        .command(|shell, Set { at, character }| {
            put(shell, &at, character.value, character.word.forgotten_dollar())
        })
}

/// `advice` is for the case that the character is refused.
pub fn put(
    shell: &mut Shell<'_>,
    at: &CellIndices,
    character: char,
    advice: Option<String>,
) -> Outcome {
    if shell.session.is_playing()
        && let Some(refusal) = refusal_in_game(shell, at, character)
    {
        return shell.say(&refusal);
    }
    let (mut game, size) = (shell.game().clone(), shell.game().grid.size());
    let Some((row, column)) = at.small() else {
        return shell.say(&illegal_cell_message(&at.row, &at.column));
    };
    if let Err(refusal) = game.grid.set(row, column, character) {
        shell.say(&refusal.to_string())?;
        return shell.note(&match refusal {
            SetError::IllegalCell { .. } => CellIndices::how_to_count(size),
            SetError::IllegalCharacter { .. } => advice.unwrap_or_else(|| {
                let [first, last] =
                    [0, size.side() - 1].map(|rank| Symbol::new(rank).to_char(size));
                let symbols =
                    format!("{first} to {last}{}", if first == 'A' { ", in capitals" } else { "" });
                let cell = shell.notation().argument(Cell::new(row as usize, column as usize));
                format!("this grid holds {symbols}; `clear {cell}` empties the cell")
            }),
        });
    }
    let cell = at.within(size, shell.notation())?;
    let lost_given = shell.game().is_given(cell) && !game.is_given(cell);
    shell.session.history.amend(game, Some(cell));
    if lost_given { shell.note("that cell held a given; `undo` puts it back") } else { Ok(()) }
}

/// Why a player may not make this move.
#[cold]
fn refusal_in_game(shell: &Shell<'_>, at: &CellIndices, character: char) -> Option<String> {
    let (givens, size) = (&shell.game().givens, shell.game().grid.size());
    let name = at.name(shell.notation());
    let Ok(cell) = at.within(size, shell.notation()) else {
        return Some(format!("{name} is outside the {size} grid."));
    };
    Some(match Symbol::from_char(character, size) {
        _ if givens.get(cell).is_some() => format!("{name} is a given, and cannot be changed."),
        None if character != ' ' => {
            format!("This grid holds {}, and no {character}.", Alphabet::Letters.range(size))
        }
        Some(symbol) if givens.removed(cell).contains(symbol) => {
            format!("The puzzle's own marks rule out {character} at {name}.")
        }
        symbol if symbol == shell.game().grid.get(cell) => {
            format!(
                "{name} is {} already.",
                symbol.map_or("empty".into(), |_| character.to_string())
            )
        }
        _ => return None,
    })
}
