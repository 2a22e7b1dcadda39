use std::ffi::OsStr;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::formats::text::{BoardReader, Likeness, ReadOptions, likeness};
use crate::support::budget::Budget;
use crate::support::files::{Input, Seekable};

/// Where boards come from.
pub enum Origin {
    StandardInput,
    File(PathBuf),
    /// A board typed in place of a file's name.
    Typed(String),
}

impl Origin {
    pub fn named(argument: &OsStr) -> Origin {
        match argument.to_str() {
            Some("-") => Origin::StandardInput,
            Some(text) if !Path::new(text).exists() && likeness(text) == Likeness::Whole => {
                Origin::Typed(text.to_owned())
            }
            _ => Origin::File(argument.into()),
        }
    }

    pub fn name(&self) -> String {
        match self {
            Origin::StandardInput => "<stdin>".to_owned(),
            Origin::File(path) => path.display().to_string(),
            Origin::Typed(_) => "<argument>".to_owned(),
        }
    }

    /// Its identity, if it is a file with something in it.
    pub fn handle(&self) -> Option<Handle> {
        let handle = match self {
            Origin::StandardInput => Handle::stdin().ok()?,
            Origin::File(path) if path.is_file() => Handle::from_path(path).ok()?,
            _ => return None,
        };
        handle
            .as_file()
            .metadata()
            .is_ok_and(|own| own.is_file() && own.len() > 0)
            .then_some(handle)
    }

    /// The bytes that reading it will count, if that can be known beforehand.
    pub fn length(&self) -> Option<u64> {
        match self {
            Origin::File(path) if path.is_file() => {
                Some(Input::open(path, &Budget::default()).ok()?.seekable()?.length)
            }
            Origin::Typed(text) => Some(text.len() as u64),
            _ => None,
        }
    }

    pub fn open(
        &self,
        options: ReadOptions,
        budget: &Budget,
    ) -> io::Result<(BoardReader, Option<Seekable>)> {
        let mut input = match self {
            Origin::StandardInput => Input::stdin(budget)?,
            Origin::File(path) => Input::open(path, budget)?,
            Origin::Typed(text) => {
                let options = ReadOptions { is_typed: true, ..options };
                return Ok((BoardReader::new(Box::new(Cursor::new(text.clone())), options), None));
            }
        };
        let seekable = input.seekable();
        Ok((BoardReader::from_input(input, options)?, seekable))
    }
}
