use std::io::{self, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::replace::links;
use super::{Input, Lines, Stream, decoded};
use crate::support::budget::Budget;

/// What a script reads as its standard input. Clones read on from one place, a line at a time, so
/// that none takes what is meant for another.
#[derive(Clone, Default)]
pub struct StandardInput {
    /// `None` for the process's own.
    file: Option<PathBuf>,
    lines: Arc<Mutex<Option<Lines>>>,
    /// That of whoever reads now.
    budget: Arc<Mutex<Budget>>,
}

impl StandardInput {
    pub fn from_file(file: PathBuf) -> StandardInput {
        StandardInput { file: Some(file), ..StandardInput::default() }
    }

    pub fn empty() -> StandardInput {
        StandardInput::from_file(if cfg!(windows) { "NUL" } else { "/dev/null" }.into())
    }

    pub fn is_terminal(&self) -> bool {
        self.file.is_none() && io::stdin().is_terminal()
    }

    pub fn has_line_ready(&self) -> bool {
        lock(&self.lines).as_ref().is_some_and(Lines::has_line_ready)
    }

    /// The next line, of at most `limit` bytes, and its number.
    pub fn next_line(&self, limit: usize, budget: &Budget) -> io::Result<Option<(Vec<u8>, usize)>> {
        let mut held = lock(&self.lines);
        if !held.as_ref().is_some_and(Lines::has_line_ready) {
            *lock(&self.budget) = budget.clone();
        }
        let lines = match &mut *held {
            Some(lines) => lines,
            None => {
                let input = self
                    .file
                    .as_ref()
                    .map_or_else(|| Input::stdin(budget), |file| Input::open(file, budget))?;
                held.insert(Lines::new(decoded(Shared(input, self.budget.clone()))?, limit))
            }
        };
        lines.limit = limit;
        let line = lines.next_line()?.map(Vec::from).map(|line| (line, lines.number));
        // More may be typed after a Ctrl-D.
        held.take_if(|_| line.is_none() && self.is_terminal());
        Ok(line)
    }

    /// The lines to come, of at most `limit` bytes each.
    pub fn rest(&self, limit: usize, budget: &Budget) -> Stream {
        Box::new(Rest {
            input: self.clone(),
            limit,
            budget: budget.clone(),
            line: Some(Cursor::default()),
        })
    }

    /// The file to read for a path, which may be one of the system's names for standard input.
    pub fn resolve<'a>(&'a self, path: &'a Path) -> &'a Path {
        const NAMES: [&str; 3] = ["/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"];
        let is_name = |link: PathBuf| NAMES.iter().any(|name| link == Path::new(name));
        match &self.file {
            Some(file) if links(path).any(is_name) => file,
            _ => path,
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// An input that waits by the budget of its present reader.
struct Shared(Input, Arc<Mutex<Budget>>);

impl Read for Shared {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.budget = lock(&self.1).clone();
        self.0.read(buffer)
    }
}

struct Rest {
    input: StandardInput,
    limit: usize,
    budget: Budget,
    /// `None` at the end.
    line: Option<Cursor<Vec<u8>>>,
}

impl Read for Rest {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(line) = &mut self.line {
            if line.position() < line.get_ref().len() as u64 {
                return line.read(buffer);
            }
            self.budget.check()?;
            let next = self.input.next_line(self.limit, &self.budget)?;
            self.line = next.map(|(line, _)| Cursor::new([&line, &b"\n"[..]].concat()));
        }
        Ok(0)
    }
}
