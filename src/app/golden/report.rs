//! What `sudoku test` prints.

use super::case::{Detail, Outcome, Verdict};
use crate::app::junit::TestCase;
use crate::interpreter::render::{Markup, Role};
use crate::support::wording::escape_controls;

pub(super) fn line(outcome: &Outcome) -> Markup {
    let (role, label) = match outcome.verdict {
        Verdict::Skipped => {
            return dim(&format!(
                "skipped {}: it is a puzzle, not a script",
                outcome.script.display()
            ));
        }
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

pub(super) fn warnings(outcome: &Outcome) -> impl Iterator<Item = Markup> {
    outcome.warnings.iter().map(|(line, warning)| {
        dim(&format!("{}:{line}: warning: {warning}", outcome.script.display()))
    })
}

fn dim(line: &str) -> Markup {
    Markup::of(Role::Dim, &escape_controls(line, &[]))
}

pub(super) fn test_case(outcome: &Outcome) -> TestCase {
    let failure = match &outcome.verdict {
        Verdict::Failed { reason, detail: Detail::Diff(text) | Detail::Tail(text) } => {
            Some((reason.clone(), text.clone()))
        }
        Verdict::Failed { reason, .. } => Some((reason.clone(), String::new())),
        _ => None,
    };
    TestCase { name: outcome.script.display().to_string(), time: outcome.time, failure }
}

fn count(outcomes: &[Outcome], wanted: fn(&Verdict) -> bool) -> usize {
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
