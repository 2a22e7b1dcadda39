//! Puts clauses together into statements, with a stack of the blocks that are open.

use std::sync::Arc;

use super::ast::{Arm, Block, Definition, Statement, StatementKind};
use super::keywords::Keyword;
use super::parser::{Clause, Header, Parsed};
use super::{Diagnostic, Fault, Site, Source, Span, limits};
use crate::support::choice::Choice;

struct OpenBlock {
    site: Site,
    keyword: Keyword,
    prefixes: Vec<Keyword>,
    /// `None` if the first line was wrong, or in the `else` part of an `if`.
    header: Option<(Site, Header)>,
    /// Those of an `if` that are finished.
    arms: Vec<Arm>,
    in_else: bool,
    body: Block,
}

#[derive(Default)]
pub struct Blocks {
    open: Vec<OpenBlock>,
    /// Blocks opened past the limit, whose contents are passed over.
    too_deep: usize,
    /// Whether the text may stand inside blocks that are not seen here.
    pub is_excerpt: bool,
}

/// What a clause led to. `None` is a clause that leaves a block open, or a wrong one.
pub type Added = Result<Option<Statement>, Fault>;

impl Blocks {
    pub fn depth(&self) -> usize {
        self.open.len()
    }

    pub fn bodies(&mut self) -> impl Iterator<Item = &mut Block> {
        self.open.iter_mut().map(|block| &mut block.body)
    }

    /// Takes the next clause, and gives the top-level statement that it completes.
    pub fn add(&mut self, parsed: Parsed, source: &Arc<Source>) -> Added {
        use Keyword::{Def, End, For, If, While};
        let site = Site { source: Arc::clone(source), span: parsed.span };
        let opener = parsed.keyword.filter(|keyword| matches!(keyword, If | For | While | Def));
        if self.too_deep > 0 {
            self.too_deep += usize::from(opener.is_some());
            self.too_deep -= usize::from(parsed.keyword == Some(End));
            return Ok(None);
        }
        if let Some(keyword) = opener {
            return self.begin(keyword, parsed, site);
        }
        let fault = |message: &str| Fault::new(parsed.span, message);
        match parsed.clause {
            Ok(Clause::Simple(kind)) => {
                self.check_jump(&kind, parsed.span)?;
                if let StatementKind::Return(Some(_)) = kind
                    && let [OpenBlock { header: Some((_, Header::Def(own))), .. }, ..] =
                        &mut self.open[..]
                {
                    own.has_value = true;
                }
                Ok(self.place(Statement { site, kind }, &parsed.prefixes))
            }
            Ok(_) if let Some(prefix) = parsed.prefixes.last() => {
                Err(fault(&format!("`{}` needs a statement after it", prefix.name())))
            }
            Ok(Clause::ElseIf(condition)) => {
                self.divide(Some((site, Header::If(condition))), parsed.span)
            }
            Ok(Clause::Else) => self.divide(None, parsed.span),
            Ok(_) => {
                let block = self.open.pop().ok_or_else(|| fault("this `end` closes no block"))?;
                Ok(self.close(block))
            }
            Err(wrong) => {
                if parsed.keyword == Some(End) {
                    self.open.pop();
                }
                Err(wrong)
            }
        }
    }

    /// Ends the open blocks here, and gives the statement that they would then be.
    pub fn close_all(&mut self) -> Option<Statement> {
        let mut outermost = None;
        while let Some(block) = self.open.pop() {
            outermost = self.close(block);
        }
        outermost
    }

    fn close(&mut self, mut block: OpenBlock) -> Option<Statement> {
        let prefixes = std::mem::take(&mut block.prefixes);
        self.place(block.into_statement(), &prefixes)
    }

    /// The error of the innermost block that is open.
    pub fn unclosed(&self) -> Option<Diagnostic> {
        let Site { source, span } = &self.open.last()?.site;
        let fault = Fault::new(*span, "this block is never closed").help("close it with `end`");
        Some(fault.within(source))
    }

    fn begin(&mut self, keyword: Keyword, parsed: Parsed, site: Site) -> Added {
        if self.open.len() >= limits::NESTING {
            self.too_deep = 1;
            let message = format!("blocks are nested deeper than the limit of {}", limits::NESTING);
            return Err(Fault::new(site.span, message));
        }
        let misplaced =
            keyword == Keyword::Def && !(parsed.prefixes.is_empty() && self.open.is_empty());
        let (header, outcome) = match parsed.clause {
            _ if misplaced => (None, Err(Fault::new(site.span, "`def` belongs at the top level"))),
            Ok(Clause::Open(header)) => (Some((site.clone(), header)), Ok(None)),
            other => (None, other.map(|_| None)),
        };
        let (prefixes, (in_else, arms, body)) = (parsed.prefixes, Default::default());
        self.open.push(OpenBlock { site, keyword, prefixes, header, arms, in_else, body });
        outcome
    }

    fn divide(&mut self, next: Option<(Site, Header)>, span: Span) -> Added {
        let block = self.open.last_mut().filter(|block| block.keyword == Keyword::If);
        let block = block.ok_or_else(|| Fault::new(span, "this `else` belongs to no `if`"))?;
        if block.in_else {
            return Err(Fault::new(span, "this `if` has had its `else`"));
        }
        block.finish_arm();
        block.in_else = next.is_none();
        block.header = next;
        Ok(None)
    }

    fn check_jump(&self, kind: &StatementKind, span: Span) -> Result<(), Fault> {
        let inside = |keyword: Keyword| {
            self.is_excerpt || self.open.iter().any(|block| block.keyword == keyword)
        };
        let in_loop = || inside(Keyword::For) || inside(Keyword::While);
        let message = match kind {
            StatementKind::Break if !in_loop() => "`break` is outside any loop",
            StatementKind::Continue if !in_loop() => "`continue` is outside any loop",
            StatementKind::Return(_) if !inside(Keyword::Def) => "`return` is outside any `def`",
            _ => return Ok(()),
        };
        Err(Fault::new(span, message))
    }

    fn place(&mut self, mut statement: Statement, prefixes: &[Keyword]) -> Option<Statement> {
        for &prefix in prefixes.iter().rev() {
            let wrap =
                if prefix == Keyword::Try { StatementKind::Try } else { StatementKind::Quiet };
            statement = Statement { site: statement.site.clone(), kind: wrap(statement.into()) };
        }
        let Some(block) = self.open.last_mut() else { return Some(statement) };
        block.body.push(statement);
        None
    }
}

impl OpenBlock {
    fn finish_arm(&mut self) {
        if let Some((site, Header::If(condition))) = self.header.take() {
            self.arms.push(Arm { site, condition, body: std::mem::take(&mut self.body) });
        }
    }

    fn into_statement(mut self) -> Statement {
        if self.keyword == Keyword::If {
            self.finish_arm();
        }
        let body = self.body;
        let kind = match self.header.map(|(_, header)| header) {
            Some(Header::For(variable, sequence)) => {
                StatementKind::For { variable, sequence: sequence.into(), body }
            }
            Some(Header::While(condition)) => StatementKind::While { condition, body },
            Some(Header::Def(header)) => {
                StatementKind::Def(Arc::new(Definition { body, ..header }))
            }
            // A block with a wrong first line never runs, but its body is still checked.
            Some(Header::If(_)) | None => StatementKind::If { arms: self.arms, otherwise: body },
        };
        Statement { site: self.site, kind }
    }
}
