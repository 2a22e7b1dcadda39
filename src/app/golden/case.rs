//! One script against its golden file.

use std::io::{self};
use std::path::{Path, PathBuf};
use std::time::Duration;

use similar::TextDiff;

use crate::interpreter::script::{Captured, Script, capture};
use crate::interpreter::session::Policy;
use crate::support::budget::Budget;
use crate::support::files::{self, Naming};
use crate::support::wording::cause;

pub struct Outcome {
    pub script: PathBuf,
    pub verdict: Verdict,
    pub time: Duration,
}

pub enum Verdict {
    Passed,
    Updated,
    Failed { reason: String, detail: Detail },
}

pub enum Detail {
    None,
    Diff(String),
    /// The end of the transcript, where the error is.
    Tail(String),
}

pub fn judge(path: &Path, update: bool, budget: &Budget) -> Verdict {
    let failed = |reason: String, detail: Detail| Verdict::Failed { reason, detail };
    let naming = Naming::RelativeTo(path.parent().unwrap_or(path).to_owned());
    let script = match Script::from_file(path, &naming, budget) {
        Ok(script) => script,
        Err(error) => return failed(format!("cannot read it: {}", cause(&error)), Detail::None),
    };
    let actual = match capture(script, Policy::default(), budget) {
        Ok(Captured { status, transcript, .. }) if status.success() => transcript,
        Ok(Captured { status, transcript, .. }) => {
            let ended = format!("it ended with status {}", status.code());
            let reason = budget.check().err().map_or(ended, |reason| reason.to_string());
            return failed(reason, Detail::Tail(tail(&transcript)));
        }
        Err(error) => return failed(cause(&error), Detail::None),
    };

    let golden = path.with_extension("out");
    let name = golden.display();
    match std::fs::read(&golden) {
        Ok(expected) if matches_golden(&actual, &expected) => Verdict::Passed,
        _ if update => match files::write_whole(&golden, &actual) {
            Ok(()) => Verdict::Updated,
            Err(error) => failed(format!("cannot write {name}: {}", cause(&error)), Detail::None),
        },
        Ok(old) => failed(format!("it differs from {name}"), diff(&old, &actual, &golden)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            failed(format!("{name} is missing; `sudoku test --update` writes it"), Detail::None)
        }
        Err(error) => failed(format!("cannot read {name}: {}", cause(&error)), Detail::None),
    }
}

/// Byte for byte, but that an LF may be a CRLF in the golden file.
fn matches_golden(actual: &[u8], mut golden: &[u8]) -> bool {
    for &byte in actual {
        golden = match golden {
            [b'\r', b'\n', rest @ ..] if byte == b'\n' => rest,
            [first, rest @ ..] if *first == byte => rest,
            _ => return false,
        };
    }
    golden.is_empty()
}

fn diff(expected: &[u8], actual: &[u8], golden: &Path) -> Detail {
    let expected = String::from_utf8_lossy(expected).replace("\r\n", "\n");
    let actual = String::from_utf8_lossy(actual);
    let changes =
        TextDiff::configure().timeout(Duration::from_secs(2)).diff_lines(&*expected, &*actual);
    Detail::Diff(changes.unified_diff().header(&golden.to_string_lossy(), "transcript").to_string())
}

fn tail(transcript: &[u8]) -> String {
    const LINES: usize = 12;
    let start = memchr::memrchr_iter(b'\n', transcript).nth(LINES).map_or(0, |end| end + 1);
    String::from_utf8_lossy(&transcript[start..]).into_owned()
}
