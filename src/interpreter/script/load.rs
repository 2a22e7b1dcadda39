use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use crate::interpreter::syntax::{
    Diagnostic, Entry, Fault, Names, Origin, Reader, Source, Span, limits,
};
use crate::support::budget::Budget;
use crate::support::files::{self, Input, Naming};

/// A script that has not been parsed yet.
pub struct Script {
    pub origin: Arc<Origin>,
    pub bytes: Vec<u8>,
}

impl Script {
    pub fn from_text(name: &str, text: &str) -> Script {
        Script { origin: Origin::named(name), bytes: text.into() }
    }

    pub fn from_file(path: &Path, naming: &Naming, budget: &Budget) -> io::Result<Script> {
        let mut bytes = Vec::new();
        let input = files::decoded(Input::open(path, budget)?)?;
        let limit = limits::SCRIPT_BYTES;
        if input.take(limit as u64 + 1).read_to_end(&mut bytes)? > limit {
            let message = format!("it is past the limit of {} MiB for a script", limit >> 20);
            return Err(io::Error::other(message));
        }
        Ok(Script { origin: Origin::of_file(path, naming.name(path)), bytes })
    }

    pub fn parse(self, names: &mut Names) -> Entry {
        match as_text(&self.bytes, &self.origin, 1) {
            Ok(text) => Reader::read_all(self.origin, text, names),
            Err(error) => Entry { errors: vec![*error], ..Entry::default() },
        }
    }
}

/// Code is never guessed at: bytes that are not UTF-8 are an error.
pub fn as_text<'a>(
    bytes: &'a [u8],
    origin: &Arc<Origin>,
    first_line: usize,
) -> Result<&'a str, Box<Diagnostic>> {
    str::from_utf8(bytes).map_err(|error| {
        let start = error.valid_up_to();
        let span = Span::new(start..start + char::REPLACEMENT_CHARACTER.len_utf8());
        let shown = String::from_utf8_lossy(&bytes[..bytes.len().min(start + 1024)]);
        let source = Source::new(Arc::clone(origin), shown.into_owned(), first_line);
        let fault = Fault::new(span, "this is not UTF-8").help("save the script as UTF-8");
        Box::new(fault.within(&source))
    })
}
