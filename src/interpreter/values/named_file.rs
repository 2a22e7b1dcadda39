use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fmt, io};

use indexmap::IndexSet;

use crate::interpreter::syntax::{Fault, Span, limits};
use crate::support::budget::Budget;
use crate::support::files::{self, Input, StandardInput, Stream};

/// What sequences have left unread. They have no output, so it is said when the statement ends.
#[derive(Clone, Default)]
pub struct Warnings(Arc<Mutex<IndexSet<String>>>);

impl Warnings {
    pub fn take(&self) -> impl Iterator<Item = String> + use<> {
        let mut all = self.lock();
        (!all.is_empty()).then(|| std::mem::take(&mut *all)).into_iter().flatten()
    }

    fn lock(&self) -> MutexGuard<'_, IndexSet<String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Clone)]
pub struct NamedFile {
    pub path: PathBuf,
    /// What messages call it.
    pub name: String,
    /// What is read in its place if it was given as `-`, and whether that has begun.
    pub standard_input: Option<(StandardInput, Arc<AtomicBool>)>,
    pub warnings: Warnings,
}

impl NamedFile {
    pub fn open(&self, budget: &Budget) -> io::Result<Stream> {
        match &self.standard_input {
            Some((_, is_begun)) if is_begun.swap(true, Ordering::Relaxed) => {
                Err(io::Error::other("it can be gone over only once; `list(…)` keeps it"))
            }
            Some((input, _)) => Ok(input.rest(limits::SCRIPT_BYTES, budget)),
            None => Input::open(&self.path, budget).and_then(files::decoded),
        }
    }

    pub fn unreadable(&self, span: Span, error: &io::Error) -> Fault {
        Fault::io(span, "read", &self.name, error)
    }

    pub fn fault_at(&self, line: usize, cause: &impl fmt::Display, span: Span) -> Fault {
        Fault::new(span, format!("{}:{line}: {cause}", self.name))
    }

    pub fn warn_at(&self, line: usize, cause: &impl fmt::Display) {
        self.warnings.lock().insert(format!("{}:{line}: {cause}", self.name));
    }

    pub fn has_no_board(&self, span: Span) -> Fault {
        Fault::new(span, format!("there is no board in {}", self.name))
    }
}

impl PartialEq for NamedFile {
    fn eq(&self, other: &NamedFile) -> bool {
        self.path == other.path && self.name == other.name
    }
}

impl fmt::Debug for NamedFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.fmt(f)
    }
}
