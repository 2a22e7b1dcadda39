//! Some cases put to the program, and what it made of them.

use std::collections::HashMap;
use std::io;
use std::time::{Duration, Instant};

use super::case_file::file_of;
use super::exercise::Exercise;
use super::program::{Ending, Program, Run};
use crate::support::budget::Budget;

/// How much more than twice the right output is a flood.
const SPARE_BYTES: usize = 128 << 10;
/// How much is kept of what follows the right output, and of each end of standard error.
const KEPT_BYTES: usize = 4 << 10;

#[derive(Clone, PartialEq)]
pub struct Trial {
    pub cases: Vec<String>,
    /// The right answer to each case.
    pub answers: Vec<String>,
    pub ending: Ending,
    /// With LF for CRLF.
    pub output: String,
    pub errors: String,
}

impl Trial {
    pub fn passed(&self) -> bool {
        self.ended_well() && self.output == self.answers.concat()
    }

    pub fn ended_well(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }

    pub fn timed_out(&self) -> bool {
        matches!(self.ending, Ending::TimedOut(_))
    }

    /// The first case without its right answer, or else the last. The fault may lie elsewhere:
    /// a program that is stopped loses the output that it has held back.
    pub fn suspect(&self) -> usize {
        let mut rest = &*self.output;
        let is_wrong = |answer: &String| rest.strip_prefix(answer).map(|own| rest = own).is_none();
        self.answers.iter().position(is_wrong).unwrap_or(self.cases.len() - 1)
    }
}

pub struct Examiner<'a> {
    pub exercise: Exercise,
    pub program: Program<'a>,
    pub timeout: Duration,
    /// The longest that the program has taken, where it ended by itself.
    pub slowest: Duration,
    pub has_printed: bool,
    budget: &'a Budget,
    /// One slip often leads every group to the same small cases.
    known: HashMap<Vec<String>, Trial>,
}

impl<'a> Examiner<'a> {
    pub fn new(
        exercise: Exercise,
        program: Program<'a>,
        timeout: Duration,
        budget: &'a Budget,
    ) -> Examiner<'a> {
        Examiner {
            exercise,
            program,
            timeout,
            slowest: Duration::ZERO,
            has_printed: false,
            budget,
            known: HashMap::new(),
        }
    }

    /// Puts at least one case to the program, in one run of at most `limit`.
    pub fn trial(&mut self, cases: &[String], limit: Duration) -> io::Result<Trial> {
        if let Some(known) = self.known.get(cases) {
            return Ok(known.clone());
        }
        let file = file_of(cases)?;
        let answers = self.exercise.answers(file.path(), self.budget)?;
        let (length, start) = (answers.iter().map(String::len).sum::<usize>(), Instant::now());
        let Run { ending, output, mut errors } =
            self.program.run(file.path(), limit, 2 * length + SPARE_BYTES, self.budget)?;
        if matches!(ending, Ending::Exited(_)) {
            self.slowest = self.slowest.max(start.elapsed());
        }
        self.has_printed |= !output.is_empty();

        let mut output = String::from_utf8_lossy(&output).replace("\r\n", "\n");
        output.truncate(output.floor_char_boundary(length + KEPT_BYTES));
        if errors.len() > 2 * KEPT_BYTES {
            errors.splice(KEPT_BYTES..errors.len() - KEPT_BYTES, "…".bytes());
        }
        let errors = String::from_utf8_lossy(&errors);
        let trial = Trial { cases: cases.to_vec(), answers, ending, output, errors: errors.into() };
        if cases.len() <= 2 && (limit == self.timeout || !trial.timed_out()) {
            self.known.insert(cases.to_vec(), trial.clone());
        }
        Ok(trial)
    }
}
