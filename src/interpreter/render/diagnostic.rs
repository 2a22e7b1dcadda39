//! Errors, with the line and the fault underlined.
//!
//! The layout is the program's own, not a library's, because stored transcripts hold it.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::layout::wrap;
use super::{Markup, Role};
use crate::interpreter::syntax::{Diagnostic, FaultKind, Site};
use crate::support::wording::escape_controls;

/// The most columns of a line that are shown: enough for a command with a 9×9 board.
const LONGEST_EXCERPT: usize = 110;

/// An error that has no place in a script.
pub fn headline(message: &str) -> Markup {
    let mut markup = Markup::of(Role::Error, "error: ");
    markup.plain(&escape_controls(message, &[]));
    markup
}

pub fn diagnostic(diagnostic: &Diagnostic, width: Option<usize>) -> Markup {
    let label = match diagnostic.kind {
        FaultKind::Assertion => "assertion failed",
        FaultKind::Warning => "warning",
        _ => "error",
    };
    let mut markup = Markup::of(Role::Strong, &format!("{}: ", place(&diagnostic.site)));
    markup
        .push(Role::Error, &format!("{label}: "))
        .plain(&escape_controls(&diagnostic.message, &[]));

    let gutter = format!("  {} | ", diagnostic.site.position().line);
    let room = width.map_or(LONGEST_EXCERPT, |width| width.saturating_sub(gutter.len() + 1));
    let [before, fault, after] = excerpt(&diagnostic.site, room.clamp(12, LONGEST_EXCERPT));
    markup.new_line().push(Role::Dim, &gutter).plain(&before).plain(&fault).plain(&after);
    markup.new_line().push(Role::Dim, &format!("{:>1$}", "| ", gutter.len()));
    markup.plain(&" ".repeat(before.width())).push(Role::Error, &"^".repeat(fault.width().max(1)));

    if let Some(help) = &diagnostic.help {
        markup.new_line().plain(&wrap(&escape_controls(help, &[]), "  help: ", width));
    }
    for caller in &diagnostic.callers {
        markup.new_line().push(Role::Dim, &format!("  called from {}", place(caller)));
    }
    markup
}

fn place(site: &Site) -> String {
    let position = site.position();
    format!("{}:{}:{}", escape_controls(site.file(), &[]), position.line, position.column)
}

/// The line before the fault, the fault and the rest, clipped to `room` columns in all.
fn excerpt(site: &Site, room: usize) -> [String; 3] {
    let (text, span) = (&site.source.text, site.span.range());
    let in_line = |character: &char| *character != '\n';
    let before = text[..span.start].chars().rev().take_while(in_line);
    let fault = site.text().chars().take_while(in_line);
    let ends_in_line = !site.text().chars().take(room).any(|character| character == '\n');
    let after = text[span.end..].chars().take_while(|character| ends_in_line && in_line(character));

    let width_of = |pieces: &[String]| pieces.iter().map(|piece| piece.width()).sum::<usize>();
    let needed = width_of(&clip(fault.clone(), room)) + width_of(&clip(after.clone(), room));
    let mut before = clip(before, room.saturating_sub(needed).max(room / 2));
    before.reverse();
    let fault = clip(fault, room.saturating_sub(width_of(&before)));
    let is_cut = fault.last().is_some_and(|piece| piece == "…");
    let after =
        clip(after.filter(|_| !is_cut), room.saturating_sub(width_of(&before) + width_of(&fault)));
    [before.concat(), fault.concat(), after.concat()]
}

/// The characters as they are shown, as many as fit; an ellipsis stands for the others.
fn clip(characters: impl Iterator<Item = char>, room: usize) -> Vec<String> {
    let (mut pieces, mut used) = (Vec::new(), 0);
    for character in characters {
        let piece = match character {
            '\t' => " ".to_owned(),
            _ => escape_controls(character.encode_utf8(&mut [0; 4]), &[]).into_owned(),
        };
        used += piece.chars().map(|shown| shown.width().unwrap_or(0).max(1)).sum::<usize>();
        if used > room {
            pieces.pop();
            pieces.push("…".to_owned());
            break;
        }
        pieces.push(piece);
    }
    pieces
}
