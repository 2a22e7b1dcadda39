//! One script against its golden file.

use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use similar::TextDiff;

use super::header::Header;
use crate::interpreter::commands::catalog;
use crate::interpreter::render;
use crate::interpreter::script::{Captured, Script, capture_with};
use crate::interpreter::session::{Context, Policy, is_puzzle_file};
use crate::support::budget::Budget;
use crate::support::files::{self, Naming, StandardInput};
use crate::support::wording::cause;

pub struct Outcome {
    pub script: PathBuf,
    pub verdict: Verdict,
    pub time: Duration,
    /// Each with the number of its line.
    pub warnings: Vec<(usize, String)>,
}

pub enum Verdict {
    /// The file is a puzzle.
    Skipped,
    Passed,
    Updated,
    Failed {
        reason: String,
        detail: Detail,
    },
}

pub enum Detail {
    None,
    Diff(String),
    /// An error, or the end of a transcript, where the error is.
    Tail(String),
}

pub fn judge(path: &Path, update: bool, budget: &Budget) -> Outcome {
    let (start, mut warnings) = (Instant::now(), Vec::new());
    let verdict = if is_puzzle_file(path, catalog(), budget) {
        Verdict::Skipped
    } else {
        match transcript_of(path, &mut warnings, budget) {
            Ok(actual) => compare(path, actual.as_bytes(), update),
            Err(failure) => failure,
        }
    };
    Outcome { script: path.to_owned(), verdict, time: start.elapsed(), warnings }
}

fn failed(reason: String, detail: Detail) -> Verdict {
    Verdict::Failed { reason, detail }
}

/// The transcript of a script that ends as it should.
fn transcript_of(
    path: &Path,
    warnings: &mut Vec<(usize, String)>,
    budget: &Budget,
) -> Result<String, Verdict> {
    let cannot = |what: &str, error: io::Error| {
        failed(format!("cannot {what}: {}", cause(&error)), Detail::None)
    };
    let naming = Naming::RelativeTo(path.parent().unwrap_or(path).to_owned());
    let script =
        Script::from_file(path, &naming, budget).map_err(|error| cannot("read it", error))?;
    let header = Header::of(&script).map_err(|error| {
        let shown = render::diagnostic(&error, None).text().to_owned();
        failed("a `#:` line is wrong".to_owned(), Detail::Tail(shown))
    })?;
    *warnings = header.warnings;

    let scratch = tempfile::tempdir().map_err(|error| cannot("make its scratch folder", error))?;
    let input = path.with_extension("in");
    let has_input = input.symlink_metadata().is_ok();
    let context = Context {
        arguments: header.arguments.unwrap_or_default(),
        standard_input: if has_input {
            StandardInput::from_file(input)
        } else {
            StandardInput::empty()
        },
        scratch_folder: Some(scratch.path().display().to_string()),
        ..Context::seeded(0)
    };
    let Captured { status, transcript, .. } =
        capture_with(context, script, Policy::default(), budget)
            .map_err(|error| failed(cause(&error), Detail::None))?;
    let mut transcript = String::from_utf8_lossy(&transcript).into_owned();
    // Messages shorten the folder's name if it lies under the script's own.
    for name in [Naming::AsGiven.name(scratch.path()), naming.name(scratch.path())] {
        transcript = transcript.replace(&name, "$tmp");
    }

    let (code, wanted) = (status.code(), header.status);
    let reason = match (budget.check(), wanted) {
        // Running out of time gives status 2 as well, but is never what a test is after.
        (Err(reason), _) if code != 0 => reason.to_string(),
        (_, Some(wanted)) if code != wanted => format!("it ended with status {code}, not {wanted}"),
        (_, None) if code != 0 => format!("it ended with status {code}"),
        _ => return Ok(transcript),
    };
    Err(failed(reason, Detail::Tail(tail(&transcript))))
}

fn compare(path: &Path, actual: &[u8], update: bool) -> Verdict {
    let golden = path.with_extension("out");
    let name = golden.display();
    match std::fs::read(&golden) {
        Ok(expected) if matches_golden(actual, &expected) => Verdict::Passed,
        _ if update => match files::write_whole(&golden, actual) {
            Ok(()) => Verdict::Updated,
            Err(error) => failed(format!("cannot write {name}: {}", cause(&error)), Detail::None),
        },
        Ok(old) => failed(format!("it differs from {name}"), diff(&old, actual, &golden)),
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

fn tail(transcript: &str) -> String {
    const LINES: usize = 12;
    let start = transcript.rmatch_indices('\n').nth(LINES).map_or(0, |(end, _)| end + 1);
    transcript[start..].to_owned()
}
