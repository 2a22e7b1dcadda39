//! Cases as a program gets them, one to a line.

use std::io::{self, Write};

use tempfile::NamedTempFile;

use crate::support::wording::cause;

pub fn text_of(cases: &[String]) -> String {
    cases.join("\n") + "\n"
}

pub fn file_of(cases: &[String]) -> io::Result<NamedTempFile> {
    let file = tempfile::Builder::new().prefix("cases-").suffix(".txt").tempfile();
    let written =
        file.and_then(|mut file| file.write_all(text_of(cases).as_bytes()).map(|()| file));
    written.map_err(|error| {
        let folder = std::env::temp_dir();
        io::Error::other(format!(
            "cannot write the cases in {}: {}",
            folder.display(),
            cause(&error)
        ))
    })
}
