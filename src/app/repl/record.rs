//! `record`: the statements that succeeded, as a script with its golden file.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use crate::interpreter::render;
use crate::interpreter::script::{Captured, Script, capture};
use crate::interpreter::session::{Policy, Recording};
use crate::interpreter::syntax::ast::{Statement, StatementKind};
use crate::interpreter::syntax::{Fault, Origin, as_word};
use crate::support::budget::Budget;
use crate::support::files::{self, Naming};
use crate::support::wording::plural;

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
    /// What this session has written, and may replace as long as nobody has changed it.
    written: HashMap<PathBuf, Vec<u8>>,
    /// The commands that have been used or defined, and whether each was used as a built-in one.
    commands: HashMap<String, bool>,
    /// A built-in command that was used, and then hidden. In a script it would be hidden throughout.
    hidden_late: Option<String>,
}

impl Journal {
    pub fn len(&self) -> usize {
        self.lines.len()
    }

    /// Notes a top-level statement. Its text runs up to the `next` one's.
    pub fn add(&mut self, statement: &Statement, next: Option<&Statement>) {
        statement.walk(&mut |inner| match &inner.kind {
            StatementKind::Command(command) if command.builtin.is_some() => {
                self.commands.entry(command.name.text().to_owned()).or_insert(true);
            }
            StatementKind::Def(definition)
                if *self.commands.entry(definition.name.text().to_owned()).or_insert(false) =>
            {
                self.hidden_late = Some(definition.name.text().to_owned());
            }
            _ => {}
        });
        let line = match &statement.kind {
            StatementKind::Source(include) => {
                Line::Source(include.identity.get().unwrap_or(&include.path).clone())
            }
            // Help changes from release to release, which is not what a test is after.
            StatementKind::Command(command) if command.name.text() == "help" => return,
            _ => {
                let text = &statement.site.source.text;
                let end = next.map_or(text.len(), |next| next.site.span.range().start);
                let own = text[statement.site.span.range().start..end].trim_end();
                Line::Text(own.trim_end_matches(';').to_owned())
            }
        };
        self.lines.push(line);
    }

    /// Writes the two files, and says what it did.
    pub fn record(&mut self, recording: Recording, budget: &Budget) -> Result<String, Fault> {
        let Recording { mut path, span, force } = recording;
        if path.extension().is_none_or(|extension| extension != "sdk") {
            path.add_extension("sdk");
        }
        let golden = path.with_extension("out");
        self.objection(&path).map_or(Ok(()), |objection| Err(Fault::new(span, objection)))?;
        let is_others = |file: &&PathBuf| {
            file.exists() && std::fs::read(file).ok().as_ref() != self.written.get(*file)
        };
        if let Some(taken) = [&path, &golden].into_iter().find(is_others).filter(|_| !force) {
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
        let origin = Origin::of_file(&path, naming.name(&path));
        let script = Script { origin, bytes: text.clone().into() };
        let policy = Policy { dry_run: true, ..Policy::default() };
        let Captured { status, transcript, last_error } =
            capture(script, policy, budget).map_err(|error| unwritable(&golden, error))?;
        if !status.success() {
            let shown = last_error.map(|error| render::diagnostic(&error, None));
            let first_line = shown.as_ref().and_then(|shown| shown.text().lines().next());
            return Err(
                Fault::of_call("these statements fail when they are run again").help_if(first_line)
            );
        }
        for (file, contents) in [(&path, text.into_bytes()), (&golden, transcript)] {
            files::write_whole(file, &contents).map_err(|error| unwritable(file, error))?;
            self.written.insert(file.clone(), contents);
        }
        let (count, name) = (plural(self.lines.len(), "statement"), path.display());
        Ok(format!(
            "{count} in {name}, and the answers in {}; `sudoku test {name}` compares them",
            golden.display()
        ))
    }

    /// Why the session would not make a good test at `path`, if it would not.
    fn objection(&self, path: &Path) -> Option<String> {
        let identity = path.canonicalize().ok();
        let is_itself =
            |line: &Line| matches!(line, Line::Source(own) if Some(own) == identity.as_ref());
        Some(if self.lines.is_empty() {
            "there is nothing to record yet".into()
        } else if path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"_")) {
            "a name that starts with `_` is a helper's, which `sudoku test` passes over".into()
        } else if self.lines.iter().any(is_itself) {
            "this session has sourced that script, which would then source itself".into()
        } else {
            let name = self.hidden_late.as_ref()?;
            format!(
                "`{name}` was used before a `def` hid it, and in a script that hides it from the start"
            )
        })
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
