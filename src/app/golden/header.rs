//! The `#:` lines at the top of a test.
//!
//! They are comments to the language, and an older test may have one that is prose. So a line
//! that names no setting is passed over with a warning, unless it is plainly a misspelt one;
//! and so is a wrong one that goes on with a word.

use std::sync::Arc;

use crate::interpreter::script::Script;
use crate::interpreter::syntax::{Diagnostic, Fault, Source, Span, is_name_character};
use crate::support::wording::{nearest, quote};

const SETTINGS: [&str; 2] = ["args", "status"];

#[derive(Default)]
pub struct Header {
    pub arguments: Option<Vec<String>>,
    pub status: Option<u8>,
    /// Each with the number of its line.
    pub warnings: Vec<(usize, String)>,
}

impl Header {
    pub fn of(script: &Script) -> Result<Header, Box<Diagnostic>> {
        let text = String::from_utf8_lossy(&script.bytes);
        let (mut header, mut is_top) = (Header::default(), true);
        for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
            let content = line.trim();
            is_top &= content.is_empty() || content.starts_with('#');
            let Some(setting) = content.strip_prefix("#:").map(str::trim_start) else { continue };
            let is_prose = setting
                .split_whitespace()
                .nth(1)
                .is_some_and(|word| word.starts_with(char::is_alphabetic));
            let warning = header.read(setting, is_top).or_else(|fault| {
                if is_prose {
                    return Ok(Some(format!("{fault}, so this line is only a comment")));
                }
                let source = Source::new(Arc::clone(&script.origin), line.to_owned(), number);
                let end = line.trim_end().len();
                Err(Box::new(fault.or_at(Span::new(end - setting.len()..end)).within(&source)))
            })?;
            header.warnings.extend(warning.map(|warning| (number, warning)));
        }
        Ok(header)
    }

    /// Takes what follows a `#:`, and gives any warning.
    fn read(&mut self, setting: &str, is_top: bool) -> Result<Option<String>, Fault> {
        let (name, value) = setting.split_once(char::is_whitespace).unwrap_or((setting, ""));
        let (is_known, shown) = (SETTINGS.contains(&name), quote(name));
        if !is_top {
            let warning = format!("`#: {name}` after the first statement is only a comment");
            return Ok(is_known.then_some(warning));
        }
        if is_known {
            return self.set(name, value.trim()).map(|()| None);
        }
        // `status=2` and `args: 1` are slips too.
        let (stem, rest) = setting.split_once(|own| !is_name_character(own)).unwrap_or((name, ""));
        let value = rest.trim_start_matches([' ', '\t', ':', '=']);
        match nearest(stem, SETTINGS).filter(|meant| Header::default().set(meant, value).is_ok()) {
            Some(meant) => Err(Fault::of_call(format!("unknown setting {shown}"))
                .help(format!("did you mean `#: {meant} {value}`?"))),
            None => Ok((!stem.is_empty()).then(|| {
                format!("{shown} is neither `args` nor `status`, so this line is only a comment")
            })),
        }
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), Fault> {
        let is_repeated = if name == "args" {
            self.arguments.replace(arguments(value)?).is_some()
        } else {
            self.status.replace(status(value)?).is_some()
        };
        if is_repeated { Err(Fault::of_call(format!("`{name}` is given twice"))) } else { Ok(()) }
    }
}

fn arguments(value: &str) -> Result<Vec<String>, Fault> {
    shlex::split(value).ok_or_else(|| {
        Fault::of_call("a quote is never closed, or a `\\` ends the line")
            .help("arguments are quoted as in a shell: `#: args 3 \"two words\"`")
    })
}

fn status(value: &str) -> Result<u8, Fault> {
    let number = value.split_once(" #").map_or(value, |(number, _comment)| number.trim_end());
    number.parse().map_err(|_| {
        Fault::of_call(format!("expected a status from 0 to 255, not {}", quote(number)))
    })
}
