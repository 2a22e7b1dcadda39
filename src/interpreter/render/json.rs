//! Answers and errors as JSON objects, for other programs.

use serde_json::{Value as Json, json};

use crate::interpreter::session::Reply;
use crate::interpreter::syntax::{Diagnostic, FaultKind};
use crate::puzzle::grid::Candidate;
use crate::support::wording::steers_terminal;

pub fn reply(reply: &Reply<'_>) -> Json {
    let markup = super::reply(reply, None);
    let text = markup.text();
    match reply {
        Reply::Value(value) | Reply::AtLeast(value) => {
            json!({"type": "value", "text": text, "value": value})
        }
        Reply::FullRating(rating) => {
            let mut object =
                json!({"type": "value", "text": text, "value": rating.hardest.value()});
            rating.parts().into_iter().for_each(|(name, value)| object[name] = value.into());
            object
        }
        Reply::Check(outcome) => json!({"type": "check", "text": text, "legal": outcome.is_none()}),
        Reply::Grid(view) => {
            json!({"type": "grid", "text": text, "board": view.game.grid.to_line()})
        }
        Reply::Step { view, step, .. } => {
            let size = view.position.size();
            let triple = |own: &Candidate| {
                json!([own.cell.row(), own.cell.column(), own.symbol.to_char(size)])
            };
            json!({
                "type": "step",
                "text": text,
                "technique": step.name(),
                "rating": step.is_rated().then(|| step.rating.value()),
                "placements": step.placement.iter().map(triple).collect::<Json>(),
                "eliminations": step.eliminations.iter().map(triple).collect::<Json>(),
            })
        }
        _ => json!({"type": "message", "text": text}),
    }
}

pub fn diagnostic(diagnostic: &Diagnostic) -> Json {
    let (site, text) = (&diagnostic.site, super::diagnostic(diagnostic, None));
    let position = site.position();
    json!({
        "type": if diagnostic.kind == FaultKind::Warning { "warning" } else { "error" },
        "text": text.text(),
        "file": site.file(),
        "line": position.line,
        "column": position.column,
    })
}

/// An error that has no place in a script.
pub fn headline(message: &str) -> Json {
    let text = super::headline(message);
    json!({"type": "error", "text": text.text(), "file": null, "line": null, "column": null})
}

pub fn done(ok: bool) -> Json {
    json!({"type": "done", "ok": ok})
}

/// The object on one line. JSON allows some control characters raw, but a terminal does not.
pub fn line(object: &Json) -> String {
    let mut line = String::new();
    for character in object.to_string().chars() {
        if steers_terminal(character) {
            line += &format!("\\u{:04x}", u32::from(character));
        } else {
            line.push(character);
        }
    }
    line
}
