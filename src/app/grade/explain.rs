//! A failed trial in words, for a student.

use std::process::ExitStatus;

use super::exercise::Exercise;
use super::groups::Group;
use super::program::Ending;
use super::trial::{Examiner, Trial};
use crate::puzzle::grid::Grid;
use crate::support::wording::{escape_controls, list, plural};

/// The most clues that are named one by one.
const CLUES_NAMED: usize = 6;
const CASES_SHOWN: usize = 3;
/// Java names an exception before its trace, and Python after it, so both ends are shown.
const ERROR_LINES_SHOWN: (usize, usize) = (4, 6);
const LONGEST_LINE: usize = 160;

pub fn reason(trial: &Trial) -> String {
    match trial.ending {
        Ending::Exited(status) if !status.success() => format!("it crashed {}", how(status)),
        Ending::Exited(_) if trial.output.is_empty() => "it printed nothing".to_owned(),
        Ending::Exited(_) => "its output is wrong".to_owned(),
        Ending::TimedOut(limit) => format!("it timed out after {} s", limit.as_secs_f64()),
        Ending::Flooded => "it flooded its output, and was stopped".to_owned(),
    }
}

fn how(status: ExitStatus) -> String {
    let by_signal = || format!("with {}", status.to_string().replace(':', ""));
    status.code().map_or_else(by_signal, |code| format!("with exit status {code}"))
}

/// Lines that hold no control characters.
pub fn details(
    trial: &Trial,
    group: &Group,
    examiner: &Examiner<'_>,
    is_first_failure: bool,
) -> Vec<String> {
    let (exercise, mut lines) = (examiner.exercise, Vec::new());
    let has_answered = trial.ended_well() && !trial.output.is_empty();
    // With fewer clues than it takes to test the group's rule, that rule would mislead.
    let clue_count = |cases: &[String]| exercise.clues(&cases.concat()).len();
    if !is_first_failure && clue_count(&trial.cases) < clue_count(&group.cases[..1]) {
        lines.push("This may be a fault from above again, so fix those first.".to_owned());
    } else if has_answered {
        lines.push(format!("Rule: {}", group.rule));
    }
    lines.extend(input(trial, exercise));
    lines.extend(difference(&trial.answers.concat(), &trial.output));
    if !has_answered {
        lines.extend(errors(&trial.errors));
    }
    if !examiner.has_printed {
        lines.push(String::from(if examiner.program.takes_file() {
            "The input was in a file, named in place of `{}`. For standard input, leave `{}` out."
        } else {
            "The input was on standard input. For a file, put `{}` where its name goes."
        }));
    }
    lines.iter().map(|line| escape_controls(line, &[]).into_owned()).collect()
}

fn input(trial: &Trial, exercise: Exercise) -> Vec<String> {
    let quoted = |case: &String| format!("  \"{case}\"");
    let [case] = &trial.cases[..] else {
        let (count, suspect) = (trial.cases.len(), trial.suspect());
        let advice = if trial.timed_out() {
            "It may just be slow; `--timeout` gives it longer."
        } else {
            "Is every line read, and does each start afresh?"
        };
        let mut lines = vec![format!("Input: {count} lines, which fail together. {advice}")];
        if count <= CASES_SHOWN {
            lines.extend(trial.cases.iter().map(quoted));
        } else {
            lines.push(format!("The first with no right answer is line {}:", suspect + 1));
            lines.push(quoted(&trial.cases[suspect]));
        }
        return lines;
    };
    let (clues, side) = (exercise.clues(case), exercise.size_of(case).side());
    let named = |&place: &usize| {
        format!("{} at ({}, {})", &case[place..=place], place / side, place % side)
    };
    let contents = match clues.len() {
        0 if exercise == Exercise::Grid => "all spaces".to_owned(),
        0 => "all empty cells".to_owned(),
        1..=CLUES_NAMED => format!("with {}", list(clues.iter().map(named), "and")),
        count => format!("with {count} clues"),
    };
    let length = plural(case.len(), "character");
    let mut lines = vec![format!("Input: a line of {length}, {contents}"), quoted(case)];
    if clues.len() > CLUES_NAMED {
        let rows =
            (0..case.len()).step_by(side).map(|start| &case[start..case.len().min(start + side)]);
        lines.push("Row by row:".to_owned());
        lines.extend(rows.map(|row| format!("  |{row}|")));
    }
    // The answer `false` does not say why.
    if exercise == Exercise::Verifier
        && let Ok(Err(conflict)) = case.parse::<Grid>().map(|grid| grid.check())
    {
        lines.push(format!("It is not legal: {conflict}"));
    }
    lines
}

/// The first line that differs, in quotes so that its spaces can be seen.
fn difference(expected: &str, got: &str) -> Vec<String> {
    if expected == got {
        return vec!["The output was right, but the program must also end, with status 0.".into()];
    }
    let same = expected.bytes().zip(got.bytes()).take_while(|(one, other)| one == other).count();
    let start = expected[..same].rfind('\n').map_or(0, |end| end + 1);
    let [wanted, came] = [expected, got].map(|text| text[start..].split_inclusive('\n').next());
    let number = expected[..start].lines().count() + 1;
    let mut lines = vec![
        format!("Line {number} of the output:"),
        format!("  expected  {}", shown(wanted)),
        format!("  got       {}", shown(came)),
    ];
    // Where two lines are alike, the eye needs help.
    if let (Some(wanted), Some(came)) = (wanted, came)
        && strsim::levenshtein(&wanted.to_lowercase(), &clipped(came).to_lowercase())
            <= wanted.len() / 4
    {
        lines.push(format!("{}^", " ".repeat("  expected  \"".len() + same - start)));
    }
    lines
}

fn shown(line: Option<&str>) -> String {
    let Some(line) = line else { return "no more output".to_owned() };
    match line.strip_suffix('\n') {
        Some("") => "an empty line".to_owned(),
        Some(text) => format!("\"{}\"", clipped(text)),
        None => format!("\"{}\" with no newline after it", clipped(line)),
    }
}

fn clipped(line: &str) -> String {
    let kept = &line[..line.floor_char_boundary(LONGEST_LINE)];
    format!("{kept}{}", if kept.len() < line.len() { "…" } else { "" })
}

fn errors(text: &str) -> Vec<String> {
    let indented = |line: &str| format!("  {}", clipped(line).replace('\t', "    "));
    let mut lines: Vec<String> = text.trim_end().lines().map(indented).collect();
    let (first, last) = ERROR_LINES_SHOWN;
    if lines.len() > first + 1 + last {
        lines.splice(first..lines.len() - last, ["  …".to_owned()]);
    }
    if !lines.is_empty() {
        lines.insert(0, "Its standard error:".to_owned());
    }
    lines
}
