use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

/// A stretch of a source's text, in bytes. The limit on a script's size keeps it in 32 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    pub fn new(range: Range<usize>) -> Span {
        Span { start: range.start as u32, end: range.end as u32 }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn through(self, last: Span) -> Span {
        Span { start: self.start, end: last.end }
    }
}

/// Where a script came from.
#[derive(Debug)]
pub struct Origin {
    /// What errors call it.
    pub name: String,
    /// What `source` is relative to. Empty for the working folder.
    pub folder: PathBuf,
}

impl Origin {
    /// For a script that is not a file.
    pub fn named(name: &str) -> Arc<Origin> {
        Arc::new(Origin { name: name.to_owned(), folder: PathBuf::new() })
    }

    pub fn of_file(path: &Path, name: String) -> Arc<Origin> {
        Arc::new(Origin { name, folder: path.parent().unwrap_or(Path::new("")).to_owned() })
    }

    /// The value of `$dir`.
    pub fn dir(&self) -> String {
        let folder = self.folder.to_string_lossy();
        if folder.is_empty() { ".".to_owned() } else { folder.into_owned() }
    }
}

/// A line and a column, both from 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl Position {
    fn after(self, bytes: &[u8]) -> Position {
        bytes.iter().fold(self, |Position { line, column }, &byte| match byte {
            b'\n' => Position { line: line + 1, column: 1 },
            0x80..0xc0 => Position { line, column },
            _ => Position { line, column: column + 1 },
        })
    }
}

/// Script text: a whole file, or as much of a stream as was read at once.
#[derive(Debug)]
pub struct Source {
    pub origin: Arc<Origin>,
    pub text: String,
    first_line: usize,
    /// The position at every `MILESTONE` bytes, so that a million errors take linear time.
    milestones: OnceLock<Vec<Position>>,
}

const MILESTONE: usize = 256;

impl Source {
    pub fn new(origin: Arc<Origin>, text: String, first_line: usize) -> Arc<Source> {
        Arc::new(Source { origin, text, first_line, milestones: OnceLock::new() })
    }

    fn position(&self, offset: usize) -> Position {
        let bytes = self.text.as_bytes();
        let milestones = self.milestones.get_or_init(|| {
            let mut milestones = vec![Position { line: self.first_line, column: 1 }];
            for stretch in bytes.chunks(MILESTONE) {
                milestones.push(milestones[milestones.len() - 1].after(stretch));
            }
            milestones
        });
        let passed = offset / MILESTONE;
        milestones[passed].after(&bytes[passed * MILESTONE..offset])
    }
}

/// A span together with its source.
#[derive(Clone, Debug)]
pub struct Site {
    pub source: Arc<Source>,
    pub span: Span,
}

impl Site {
    pub fn text(&self) -> &str {
        &self.source.text[self.span.range()]
    }

    pub fn file(&self) -> &str {
        &self.source.origin.name
    }

    pub fn position(&self) -> Position {
        self.source.position(self.span.range().start)
    }
}
