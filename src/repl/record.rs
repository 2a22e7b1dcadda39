//! `record`: the statements that succeeded, as a script with its golden file.

use std::io;
use std::path::{Path, PathBuf};

use crate::eval::Context;
use crate::files::{self, Naming};
use crate::golden::transcript_of;
use crate::lang::ast::{Statement, StatementKind};
use crate::lang::{Fault, Origin, as_word};
use crate::script::{Runner, Script};
use crate::session::{Invocation, Policy, Session};
use crate::wording::plural;

enum Line {
    Text(String),
    /// Its path must be written relative to wherever the script goes.
    Source(PathBuf),
}

#[derive(Default)]
pub struct Journal {
    lines: Vec<Line>,
    /// The seed that the session started with, once a statement has depended on it.
    pub seed: Option<u64>,
    /// Scripts that this session has recorded, and may therefore replace.
    written: Vec<PathBuf>,
}

impl Journal {
    pub fn len(&self) -> usize {
        self.lines.len()
    }

    /// Notes a top-level statement. Its text runs up to the `next` one's.
    pub fn add(&mut self, statement: &Statement, next: Option<&Statement>) {
        let line = match &statement.kind {
            StatementKind::Source(include) => {
                Line::Source(include.identity.get().unwrap_or(&include.path).clone())
            }
            // Help changes from release to release, which is not what a test is after.
            StatementKind::Command(command) if command.name.text() == "help" => return,
            _ => {
                let text = &statement.site.source.text;
                let end = next.map_or(text.len(), |next| next.site.span.range().start);
                Line::Text(
                    text[statement.site.span.range().start..end]
                        .trim_end()
                        .trim_end_matches(';')
                        .to_owned(),
                )
            }
        };
        self.lines.push(line);
    }

    /// Writes the two files, and says what it did.
    pub fn record(&mut self, call: &Invocation, runner: &Runner<'_>) -> Result<String, Fault> {
        let (mut path, span) = (call.arguments[0].path()?, call.arguments[0].span);
        if path.extension().is_none_or(|extension| extension != "sdk") {
            path.add_extension("sdk");
        }
        let golden = path.with_extension("out");
        if self.lines.is_empty() {
            return Err(Fault::new(call.span, "there is nothing to record yet"));
        }
        let may_replace = call.has("force") || self.written.contains(&path);
        if let Some(taken) = [&path, &golden].into_iter().find(|file| file.exists() && !may_replace)
        {
            let fault = Fault::new(span, format!("{} exists already", taken.display()));
            return Err(fault.help("`--force` replaces it"));
        }

        let folder = path.parent().unwrap_or(Path::new(""));
        let unwritable = |file: &Path, error: io::Error| {
            Fault::io(span, "write", &file.display().to_string(), &error)
        };
        let text = self.script_in(folder).map_err(|error| unwritable(&path, error))?;
        // Run afresh, the transcript has the script's own name and line numbers in it.
        let naming = Naming::RelativeTo(folder.to_owned());
        let script = Script {
            origin: Origin::of_file(&path, naming.name(&path)),
            bytes: text.clone().into(),
        };
        let session = Session::new(
            Context { naming, ..Context::seeded(0) },
            Policy { rehearsal: true, ..Policy::default() },
        );
        let (status, transcript) = transcript_of(script, session, &runner.budget)
            .map_err(|error| unwritable(&golden, error))?;
        if !status.success() {
            let transcript = String::from_utf8_lossy(&transcript);
            let error = transcript
                .lines()
                .rfind(|line| line.contains(": error: ") || line.contains(": assertion failed: "));
            return Err(Fault::new(call.span, "these statements fail when they are run again")
                .help_if(error));
        }
        files::write_whole(&path, text.as_bytes()).map_err(|error| unwritable(&path, error))?;
        self.written.push(path.clone());
        files::write_whole(&golden, &transcript).map_err(|error| unwritable(&golden, error))?;
        let (count, name) = (plural(self.lines.len(), "statement"), path.display());
        Ok(format!(
            "{count} in {name}, and the answers in {}; `sudoku test {name}` compares them",
            golden.display()
        ))
    }

    fn script_in(&self, folder: &Path) -> io::Result<String> {
        let folder = Path::new(".").join(folder).canonicalize()?;
        let mut script = self.seed.map(|seed| format!("seed {seed}\n")).unwrap_or_default();
        for line in &self.lines {
            match line {
                Line::Text(text) => script += text,
                Line::Source(path) => {
                    let relative =
                        pathdiff::diff_paths(path, &folder).unwrap_or_else(|| path.clone());
                    script += &format!("source {}", as_word(&relative.to_string_lossy()));
                }
            }
            script.push('\n');
        }
        Ok(script)
    }
}
