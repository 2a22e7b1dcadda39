//! The report that CI servers read.

use quick_xml::escape::escape;

use super::case::{Detail, Outcome, Verdict};
use super::report::count;
use crate::support::wording::escape_controls;

pub(super) fn report(outcomes: &[Outcome]) -> String {
    let failures = count(outcomes, |verdict| matches!(verdict, Verdict::Failed { .. }));
    let (tests, cases): (usize, String) = (outcomes.len(), outcomes.iter().map(case).collect());
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="sudoku" tests="{tests}" failures="{failures}">
{cases}  </testsuite>
</testsuites>
"#
    )
}

fn case(outcome: &Outcome) -> String {
    let (name, time) = (storable(&outcome.script.to_string_lossy()), outcome.time.as_secs_f64());
    let start = format!(r#"    <testcase classname="sudoku" name="{name}" time="{time:.3}""#);
    let Verdict::Failed { reason, detail } = &outcome.verdict else { return start + "/>\n" };
    let text = if let Detail::Diff(text) | Detail::Tail(text) = detail { text } else { "" };
    let (reason, text) = (storable(reason), storable(text));
    format!("{start}>\n      <failure message=\"{reason}\">{text}</failure>\n    </testcase>\n")
}

/// XML has no way to write most control characters, or these two.
fn storable(text: &str) -> String {
    escape(escape_controls(text, &['\n', '\t']).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}"))
        .into_owned()
}
