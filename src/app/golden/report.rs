//! What `sudoku test` prints.

use super::case::{Detail, Outcome, Verdict};
use crate::interpreter::render::{Markup, Role};
use crate::support::wording::escape_controls;

pub(super) fn line(outcome: &Outcome) -> Markup {
    let (role, label) = match outcome.verdict {
        Verdict::Passed => (Role::Good, "ok"),
        Verdict::Updated => (Role::Strong, "updated"),
        Verdict::Failed { .. } => (Role::Error, "FAILED"),
    };
    let mut markup = Markup::of(role, &format!("{label:8}"));
    markup.plain(&escape_controls(&outcome.script.display().to_string(), &[]));
    let Verdict::Failed { reason, detail } = &outcome.verdict else { return markup };
    markup.plain(": ").plain(reason);
    match detail {
        Detail::None => {}
        Detail::Tail(text) => {
            for line in text.split_terminator('\n') {
                markup.new_line().plain("    ").plain(line);
            }
        }
        Detail::Diff(text) => {
            for line in text.split_terminator('\n') {
                let role = match line.chars().next() {
                    Some('-') => Role::Bad,
                    Some('+') => Role::Good,
                    Some('@') => Role::Dim,
                    _ => Role::Plain,
                };
                markup.new_line().push(role, line);
            }
        }
    }
    markup
}

pub(super) fn passed_over(path: &std::path::Path) -> Markup {
    let line = format!("skipped {}: it is a puzzle, not a script", path.display());
    Markup::of(Role::Dim, &escape_controls(&line, &[]))
}

pub(super) fn count(outcomes: &[Outcome], wanted: fn(&Verdict) -> bool) -> usize {
    outcomes.iter().filter(|outcome| wanted(&outcome.verdict)).count()
}

pub(super) fn totals(outcomes: &[Outcome]) -> Markup {
    let passed = count(outcomes, |verdict| matches!(verdict, Verdict::Passed));
    let failed = count(outcomes, |verdict| matches!(verdict, Verdict::Failed { .. }));
    let mut totals = format!("{passed} passed, {failed} failed");
    let updated = count(outcomes, |verdict| matches!(verdict, Verdict::Updated));
    if updated > 0 {
        totals += &format!(", {updated} updated");
    }
    Markup::of(Role::Strong, &totals)
}
