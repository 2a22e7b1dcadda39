//! The report that CI servers read.

use std::io;
use std::path::Path;
use std::time::Duration;

use quick_xml::escape::escape;

use crate::interpreter::script::Transcript;
use crate::support::files;
use crate::support::status::Status;
use crate::support::wording::{cause, escape_controls};

pub struct TestCase {
    pub name: String,
    pub time: Duration,
    /// The reason in a line, and then at length.
    pub failure: Option<(String, String)>,
}

/// Writes the report, or else says why it cannot.
pub fn write(path: &Path, cases: &[TestCase], out: &mut Transcript<'_>) -> io::Result<Status> {
    let Err(error) = files::write_whole(path, report(cases).as_bytes()) else {
        return Ok(Status::DONE);
    };
    out.complain(&format!("cannot write {}: {}", path.display(), cause(&error)))?;
    Ok(Status::ERROR)
}

fn report(cases: &[TestCase]) -> String {
    let failures = cases.iter().filter(|case| case.failure.is_some()).count();
    let (tests, cases): (usize, String) = (cases.len(), cases.iter().map(element).collect());
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="sudoku" tests="{tests}" failures="{failures}">
{cases}  </testsuite>
</testsuites>
"#
    )
}

fn element(case: &TestCase) -> String {
    let (name, time) = (storable(&case.name), case.time.as_secs_f64());
    let start = format!(r#"    <testcase classname="sudoku" name="{name}" time="{time:.3}""#);
    let Some((reason, text)) = &case.failure else { return start + "/>\n" };
    let (reason, text) = (storable(reason), storable(text));
    format!("{start}>\n      <failure message=\"{reason}\">{text}</failure>\n    </testcase>\n")
}

/// XML has no way to write most control characters, or these two.
fn storable(text: &str) -> String {
    escape(escape_controls(text, &['\n', '\t']).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}"))
        .into_owned()
}
