//! Text in, statements out: a whole file at once, or a line at a time.

use std::sync::Arc;

use super::ast::{Block, Expr, Statement, StatementKind};
use super::blocks::Blocks;
use super::comment::last_comment;
use super::deferred::{self, defer};
use super::parser::{Clause, Depth, Grammar, Header, skip_separators};
use super::{Diagnostic, Fault, Names, Origin, Site, Source, Span, limits};

/// Top-level statements, and what was wrong in and between them. With errors, none may run.
#[derive(Debug, Default)]
pub struct Entry {
    pub statements: Block,
    pub errors: Vec<Diagnostic>,
    /// Its text, if that was read all at once.
    pub whole: Option<Arc<Source>>,
}

impl Entry {
    fn note(&mut self, fault: Fault, source: &Arc<Source>) {
        // One more than are shown, to know that there are more.
        if self.errors.len() <= limits::ERRORS_SHOWN {
            self.errors.push(fault.within(source));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.statements.is_empty() && self.errors.is_empty()
    }
}

/// Text in which a bracket or a `"""` is still open.
struct Unfinished {
    text: String,
    /// Where the open clause starts.
    start: usize,
    brackets: Depth,
}

/// Past so many bytes, an open clause is parsed again only once it may have ended.
const SHORT_CLAUSE: usize = 4 << 10;

pub struct Reader {
    origin: Arc<Origin>,
    next_line: usize,
    blocks: Blocks,
    unfinished: Option<Unfinished>,
    /// The bytes read since the last complete statement.
    held_bytes: usize,
    /// The lines of comment that a stream has ended with so far.
    comment: String,
    entry: Entry,
}

/// Reads a text that is one expression and nothing else.
pub fn read_expression(source: &Arc<Source>, names: &mut Names) -> Result<Expr, Fault> {
    Grammar::new(source, names).lone_expression(&source.text)
}

/// The statements that a deferred one stands for.
pub fn read_again(Site { source, span }: &Site, count: usize, names: &mut Names) -> Block {
    let (grammar, mut blocks) = (Grammar::new(source, names), Blocks::default());
    let (mut input, mut statements) = (&source.text[span.range().start..], Block::new());
    blocks.is_excerpt = true;
    while statements.len() < count && !input.is_empty() {
        let (rest, parsed) = grammar.clause(input);
        // Its errors were noted the first time.
        statements.extend(blocks.add(parsed, source).ok().flatten());
        input = skip_separators(rest);
    }
    statements
}

/// Calls `visit` on every statement in this one, deferred or not, and says if it is under `try`.
pub fn walk_whole(top: &Statement, names: &mut Names, visit: &mut dyn FnMut(&Statement, bool)) {
    top.walk_noting_try(false, &mut |statement, is_tried| match statement.kind {
        StatementKind::Deferred(count) => {
            let statements = read_again(&statement.site, count, names);
            statements.iter().for_each(|own| own.walk_noting_try(is_tried, visit));
        }
        _ => visit(statement, is_tried),
    });
}

impl Reader {
    pub fn new(origin: Arc<Origin>) -> Reader {
        let (blocks, unfinished, held_bytes, comment, entry) = Default::default();
        Reader { origin, next_line: 1, blocks, unfinished, held_bytes, comment, entry }
    }

    /// Reads a whole script.
    pub fn read_all(origin: Arc<Origin>, text: &str, names: &mut Names) -> Entry {
        let mut reader = Reader::new(origin);
        reader.read(text, names, None);
        reader.finish(names)
    }

    /// Reads more lines, and gives an entry for each top-level statement that they complete.
    pub fn read_lines(&mut self, text: &str, names: &mut Names) -> Vec<Entry> {
        let mut entries = Vec::new();
        self.read(text, names, Some(&mut entries));
        entries
    }

    /// Counts lines that are no part of the script.
    pub fn pass_over(&mut self, lines: usize) {
        self.next_line += lines;
    }

    /// Counts a line that could not be read, whose error spoils the statement that it is in.
    pub fn skip_line(&mut self, error: Diagnostic) -> Option<Entry> {
        self.entry.errors.push(error);
        match &mut self.unfinished {
            Some(held) => held.text.push('\n'),
            None => self.next_line += 1,
        }
        (!self.is_open()).then(|| std::mem::take(&mut self.entry))
    }

    /// Whether a block, a bracket or a `"""` is waiting for its end.
    pub fn is_open(&self) -> bool {
        self.unfinished.is_some() || self.blocks.depth() > 0
    }

    /// Reads what has been typed at the prompt so far, and says whether it is still open. If so,
    /// the statements are only for checking. `comment` is what was entered just before.
    pub fn read_typed(
        origin: Arc<Origin>,
        comment: &str,
        text: &str,
        names: &mut Names,
    ) -> (Entry, bool) {
        let mut reader = Reader { comment: comment.to_owned(), ..Reader::new(origin) };
        reader.read(text, names, None);
        let is_open = reader.is_open();
        reader.entry.statements.extend(reader.blocks.close_all());
        (reader.entry, is_open)
    }

    /// Ends the text: whatever is still open is an error.
    pub fn finish(&mut self, names: &mut Names) -> Entry {
        if let Some(Unfinished { text, start, .. }) = self.unfinished.take() {
            self.parse(text, start, names, None, true);
            self.blocks = Blocks::default();
        }
        self.entry.errors.extend(self.blocks.unclosed());
        // They never run, but may have errors of their own.
        self.entry.statements.extend(std::mem::take(&mut self.blocks).close_all());
        self.held_bytes = 0;
        std::mem::take(&mut self.entry)
    }

    fn read(&mut self, text: &str, names: &mut Names, entries: Option<&mut Vec<Entry>>) {
        let starts_script = self.next_line == 1 && self.unfinished.is_none();
        let text = text.strip_prefix('\u{feff}').filter(|_| starts_script).unwrap_or(text);
        self.held_bytes += text.len() + 1;
        if self.held_bytes > limits::SCRIPT_BYTES {
            return self.refuse_size(entries);
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        match self.unfinished.take() {
            None => self.parse(text, 0, names, entries, false),
            Some(mut held) => {
                held.text.extend(["\n", &text]);
                let may_end = held.brackets.0 > 0 && {
                    held.brackets.follow_line(&text);
                    held.brackets.0 == 0 || held.text.len() < SHORT_CLAUSE
                };
                // Parsing again at each line would make a long text quadratic.
                if may_end || text.contains("\"\"\"") {
                    self.parse(held.text, held.start, names, entries, false);
                } else {
                    self.unfinished = Some(held);
                }
            }
        }
    }

    fn parse(
        &mut self,
        text: String,
        start: usize,
        names: &mut Names,
        mut entries: Option<&mut Vec<Entry>>,
        is_last: bool,
    ) {
        let source = Source::new(Arc::clone(&self.origin), text, self.next_line);
        let grammar = Grammar::new(&source, names);
        if entries.is_none() && start == 0 {
            self.entry.whole = Some(Arc::clone(&source));
        }
        let mut input = skip_separators(&source.text[start..]);
        // The statements of a stream come from many sources, and most have run already.
        let mut next_deferral =
            if entries.is_none() && !is_last { deferred::LONGEST } else { usize::MAX };
        while !input.is_empty() {
            let offset = source.text.len() - input.len();
            if offset >= next_deferral {
                let blocks = self.blocks.bodies().chain([&mut self.entry.statements]);
                blocks.for_each(|block| defer(block, offset));
                next_deferral = offset + deferred::STRETCH;
            }
            let (rest, mut parsed) = grammar.clause(input);
            if let Ok(Clause::Open(Header::Def(definition))) = &mut parsed.clause {
                definition.comment = last_comment(&self.comment, &source.text[..offset]);
            }
            if let Some(brackets) = parsed.unfinished.filter(|_| !is_last).map(Depth) {
                let (text, start) = (source.text.clone(), parsed.span.range().start);
                self.unfinished = Some(Unfinished { text, start, brackets });
                return;
            }
            match self.blocks.add(parsed, &source) {
                Ok(statement) => self.entry.statements.extend(statement),
                Err(fault) => self.entry.note(fault, &source),
            }
            if let Some(entries) = &mut entries
                && self.blocks.depth() == 0
                && !self.entry.is_empty()
            {
                entries.push(std::mem::take(&mut self.entry));
            }
            input = skip_separators(rest);
        }
        match source.text.trim_start().starts_with('#') && entries.is_some() {
            true if self.comment.len() < limits::TEXT_BYTES => {
                self.comment.extend([&source.text, "\n"])
            }
            _ => self.comment.clear(),
        }
        self.next_line += 1 + memchr::memchr_iter(b'\n', source.text.as_bytes()).count();
        if self.blocks.depth() == 0 {
            self.held_bytes = 0;
        }
    }

    fn refuse_size(&mut self, entries: Option<&mut Vec<Entry>>) {
        let source = Source::new(Arc::clone(&self.origin), String::new(), self.next_line);
        let message = format!("the script is past the limit of {} MiB", limits::SCRIPT_BYTES >> 20);
        *self = Reader { next_line: self.next_line, ..Reader::new(Arc::clone(&self.origin)) };
        self.entry.note(Fault::new(Span::default(), message), &source);
        if let Some(entries) = entries {
            entries.push(std::mem::take(&mut self.entry));
        }
    }
}
