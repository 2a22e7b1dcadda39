use std::io;
use std::path::{Path, PathBuf};

use super::Input;
use super::replace::links;
use crate::support::budget::Budget;

/// What a script reads as its standard input.
#[derive(Clone, Debug, Default)]
pub enum StandardInput {
    #[default]
    Inherited,
    File(PathBuf),
}

impl StandardInput {
    pub fn empty() -> StandardInput {
        StandardInput::File(if cfg!(windows) { "NUL" } else { "/dev/null" }.into())
    }

    /// A file is read from its start each time, so keep the result to read on.
    pub fn open(&self, budget: &Budget) -> io::Result<Input> {
        match self {
            StandardInput::Inherited => Input::stdin(budget),
            StandardInput::File(file) => Input::open(file, budget),
        }
    }

    /// The file to read for a path, which may be one of the system's names for standard input.
    pub fn resolve<'a>(&'a self, path: &'a Path) -> &'a Path {
        const NAMES: [&str; 3] = ["/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"];
        let is_name = |link: PathBuf| NAMES.iter().any(|name| link == Path::new(name));
        match self {
            StandardInput::File(file) if links(path).any(is_name) => file,
            _ => path,
        }
    }
}
