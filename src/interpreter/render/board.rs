//! The drawing for players: small enough to leave room on the screen, and with its clashes.

use super::diagnosis::clash;
use super::grid::{add_rules, cell_roles};
use super::layout::{fits, wrap};
use super::outlines::Outlines;
use super::{Markup, Role, marks};
use crate::interpreter::session::{GridView, PositionView};
use crate::puzzle::techniques::Position;
use crate::support::sort::sort_by_key;

const CLASHES_SHOWN: usize = 2;

pub fn draw(view: &GridView<'_>, width: Option<usize>) -> Markup {
    let (grid, outlines) = (&view.game.grid, Outlines::of(&view.game.grid));
    // The rules come first, so that a long list does not push the grid off the screen.
    let mut markup = Markup::default();
    add_rules(&mut markup, grid, "", |place| !outlines.show(place));
    let marked =
        view.marks.then(|| with_marks(view, &outlines, width)).filter(|own| fits(own, width));
    let lacks_room = view.marks && marked.is_none();
    markup.new_line().append(&marked.unwrap_or_else(|| without_marks(view, &outlines, width)));
    if lacks_room {
        let advice = "The window is too narrow for the marks; `candidates r2c3` has a cell's.";
        markup.new_line().push(Role::Dim, &wrap(advice, "", width));
    }
    let mut clashes = Vec::from_iter(grid.violations().filter(|_| view.is_played));
    sort_by_key(&mut clashes, |own| {
        view.last_change.is_none_or(|cell| !own.cells(grid).contains(&cell))
    });
    for violation in clashes.iter().take(CLASHES_SHOWN) {
        markup.new_line().append(&clash(violation, grid, view.notation));
    }
    if clashes.len() > CLASHES_SHOWN {
        markup.new_line().push(Role::Dim, &format!("`why` lists all {} clashes.", clashes.len()));
    }
    markup
}

fn without_marks(view: &GridView<'_>, outlines: &Outlines<'_>, width: Option<usize>) -> Markup {
    let (grid, role) = (&view.game.grid, cell_roles(view));
    let content = |cell| Markup::of(role(cell), &grid.character(cell, '.').to_string());
    let contents = Vec::from_iter(grid.size().cells().map(content));
    let roomy = outlines.table(view.notation, &contents, true);
    if fits(&roomy, width) { roomy } else { outlines.table(view.notation, &contents, false) }
}

fn with_marks(view: &GridView<'_>, outlines: &Outlines<'_>, width: Option<usize>) -> Markup {
    let position = &Position::new(&view.game.grid);
    let marked = PositionView { position, notation: view.notation };
    let candidates = |cell, joins_runs| match position.marks(cell).is_empty() {
        true => Markup::of(Role::Bad, "()"),
        false => marks::listed(&marked, cell, joins_runs, |_| Role::Plain),
    };
    marks::table(&marked, &view.game.givens, outlines, width, cell_roles(view), candidates)
}
