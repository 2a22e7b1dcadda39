//! From a group that fails to the smallest input that does.
//!
//! Starting a program may be slow, so all the smaller versions of a case go into one run. What
//! is kept has always failed in a run of its own, so a student can repeat it.

use std::io;
use std::ops::Range;
use std::time::Duration;

use super::exercise::Exercise;
use super::trial::{Examiner, Trial};
use crate::puzzle::grid::Size;
use crate::support::sort::sort_by_key;

/// A program that fails at random could lead the search on for very long.
const MOST_RUNS: usize = 300;
/// Where more lines fail only together, their number is to blame and not their clues.
const MOST_LINES: usize = 3;
/// The least time that one group may spend on runs that do not end.
const LEAST_PATIENCE: Duration = Duration::from_secs(4);

pub fn shrink(examiner: &mut Examiner<'_>, whole: Trial) -> io::Result<Trial> {
    let (exercise, timeout) = (examiner.exercise, examiner.timeout);
    for size in [Size::NINE, exercise.size_of(&whole.cases[whole.suspect()])] {
        let empty_board = exercise.empty().to_string().repeat(size.cell_count());
        let simplest = examiner.trial(&[empty_board], timeout)?;
        if !simplest.passed() {
            return Ok(simplest);
        }
    }

    // A hang cannot be waited out at every step. It is guessed from the program's usual time,
    // and the result is then given the whole timeout.
    let usual = examiner.slowest * 3 + Duration::from_millis(200);
    let limit = if whole.timed_out() { usual.min(timeout) } else { timeout };
    let patience = timeout.max(LEAST_PATIENCE);
    let mut search = Search { examiner, limit, patience, runs_left: MOST_RUNS };
    let mut best = search.fewest_lines(whole.clone())?;
    while best.cases.len() <= MOST_LINES
        && let Some(smaller) = search.with_fewer_clues(&best)?
    {
        best = smaller;
    }
    if best.timed_out() && best.cases != whole.cases {
        best = examiner.trial(&best.cases, timeout)?;
    }
    Ok(if best.passed() { whole } else { best })
}

struct Search<'a, 'b> {
    examiner: &'a mut Examiner<'b>,
    /// For each run.
    limit: Duration,
    /// The time left for runs that do not end.
    patience: Duration,
    runs_left: usize,
}

impl Search<'_, '_> {
    /// The first of the inputs that fails, each in a run of its own.
    fn first_failing(
        &mut self,
        inputs: impl IntoIterator<Item = Vec<String>>,
    ) -> io::Result<Option<Trial>> {
        for cases in inputs.into_iter().filter(|cases| !cases.is_empty()) {
            if self.runs_left == 0 || self.patience.is_zero() {
                break;
            }
            self.runs_left -= 1;
            let trial = self.examiner.trial(&cases, self.limit)?;
            if trial.timed_out() {
                self.patience = self.patience.saturating_sub(self.limit);
            }
            if !trial.passed() {
                return Ok(Some(trial));
            }
        }
        Ok(None)
    }

    /// One line, unless the program fails only through what it keeps from line to line.
    fn fewest_lines(&mut self, mut best: Trial) -> io::Result<Trial> {
        let (cases, suspect) = (&best.cases, best.suspect());
        let likely = [suspect, suspect.saturating_sub(1), 0].map(|first| &cases[first..=suspect]);
        let fewer = likely.into_iter().filter(|own| own.len() < cases.len());
        best = self.first_failing(fewer.map(<[String]>::to_vec))?.unwrap_or(best);
        loop {
            let cases = &best.cases;
            let without = |gap: Range<usize>| [&cases[..gap.start], &cases[gap.end..]].concat();
            // Halves and quarters are enough to find two lines, and each costs a run.
            match self.first_failing(stretches(cases.len()).take(6).map(without))? {
                Some(fewer) => best = fewer,
                None => return Ok(best),
            }
        }
    }

    fn with_fewer_clues(&mut self, Trial { cases, .. }: &Trial) -> io::Result<Option<Trial>> {
        let exercise = self.examiner.exercise;
        if let [case] = &cases[..] {
            let Some(batch) = self.first_failing([smaller(case, exercise)])? else {
                return Ok(None);
            };
            let found = self.fewest_lines(batch)?;
            if found.cases.len() == 1 {
                return Ok(Some(found));
            }
        }
        // Lines affect each other, so the versions cannot share a run.
        self.first_failing(cases.iter().enumerate().flat_map(|(number, case)| {
            let with = move |own| [&cases[..number], &[own], &cases[number + 1..]].concat();
            smaller(case, exercise).into_iter().map(with)
        }))
    }
}

/// The case with less past its last cell, or with some of its clues taken away; the least first.
fn smaller(case: &str, exercise: Exercise) -> Vec<String> {
    let clues = exercise.clues(case);
    let without = |is_taken: &dyn Fn(usize, char) -> bool| -> String {
        let kept = |(place, own)| if is_taken(place, own) { exercise.empty() } else { own };
        case.char_indices().map(kept).collect()
    };
    let size = exercise.size_of(case);
    let mut all: Vec<String> =
        (size.cell_count()..case.len()).map(|length| case[..length].to_owned()).collect();
    all.extend(
        stretches(clues.len()).map(|gap| without(&|place, _| clues[gap.clone()].contains(&place))),
    );
    // A repeat is of one symbol.
    all.extend(size.symbols().map(|symbol| without(&|_, own| own != symbol.to_char(size))));
    all.retain(|own| own != case);
    sort_by_key(&mut all, |own| (own.len(), exercise.clues(own).len(), own.clone()));
    all.dedup();
    all
}

/// The halves of `0..length`, then the quarters, and so on down to each item alone.
fn stretches(length: usize) -> impl Iterator<Item = Range<usize>> {
    let halved = |&width: &usize| (width > 1).then(|| width.div_ceil(2));
    std::iter::successors(Some(length.div_ceil(2).max(1)), halved).flat_map(move |width| {
        (0..length).step_by(width).map(move |start| start..length.min(start + width))
    })
}
