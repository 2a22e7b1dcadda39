//! Puts clauses together into statements, with a stack of the blocks that are open.

use std::sync::Arc;

use super::ast::{Arm, Block, Definition, Statement, StatementKind};
use super::keywords::Keyword;
use super::parser::{Clause, Header, Parsed};
use super::{Diagnostic, Fault, Site, Source, Span, limits};

struct OpenBlock {
    site: Site,
    keyword: Keyword,
    tried: bool,
    /// `None` if the first line was wrong, or in the `else` part of an `if`.
    header: Option<(Site, Header)>,
    /// Those of an `if` that are finished.
    arms: Vec<Arm>,
    in_else: bool,
    /// Whether a `return` with a value has come in it.
    has_value: bool,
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
                if let (StatementKind::Return(Some(_)), [outermost, ..]) =
                    (&kind, &mut self.open[..])
                {
                    outermost.has_value = true;
                }
                Ok(self.place(Statement { site, kind }, parsed.tried))
            }
            Ok(_) if parsed.tried => Err(fault("`try` needs a statement after it")),
            Ok(Clause::ElseIf(condition)) => {
                self.divide(Some((site, Header::If(condition))), parsed.span)
            }
            Ok(Clause::Else) => self.divide(None, parsed.span),
            Ok(_) => {
                let block = self.open.pop().ok_or_else(|| fault("this `end` closes no block"))?;
                let tried = block.tried;
                Ok(block.into_statement().and_then(|statement| self.place(statement, tried)))
            }
            Err(wrong) => {
                if parsed.keyword == Some(End) {
                    self.open.pop();
                }
                Err(wrong)
            }
        }
    }

    /// Gives up on the open blocks, and blames the innermost.
    pub fn abandon(&mut self) -> Option<Diagnostic> {
        let Site { source, span } = std::mem::take(self).open.pop()?.site;
        let fault = Fault::new(span, "this block is never closed").help("close it with `end`");
        Some(fault.within(&source))
    }

    fn begin(&mut self, keyword: Keyword, parsed: Parsed, site: Site) -> Added {
        if self.open.len() >= limits::NESTING {
            self.too_deep = 1;
            let message = format!("blocks are nested deeper than the limit of {}", limits::NESTING);
            return Err(Fault::new(site.span, message));
        }
        let misplaced = keyword == Keyword::Def && (parsed.tried || !self.open.is_empty());
        let (header, outcome) = match parsed.clause {
            _ if misplaced => (None, Err(Fault::new(site.span, "`def` belongs at the top level"))),
            Ok(Clause::Open(header)) => (Some((site.clone(), header)), Ok(None)),
            other => (None, other.map(|_| None)),
        };
        let (tried, (in_else, has_value, arms, body)) = (parsed.tried, Default::default());
        self.open.push(OpenBlock { site, keyword, tried, header, arms, in_else, has_value, body });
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

    fn place(&mut self, mut statement: Statement, tried: bool) -> Option<Statement> {
        if tried {
            let site = statement.site.clone();
            statement = Statement { site, kind: StatementKind::Try(statement.into()) };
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

    fn into_statement(mut self) -> Option<Statement> {
        if self.keyword == Keyword::If {
            self.finish_arm();
        }
        let (body, has_value) = (self.body, self.has_value);
        let kind = match self.header.map(|(_, header)| header) {
            Some(Header::For(variable, sequence)) => {
                StatementKind::For { variable, sequence: sequence.into(), body }
            }
            Some(Header::While(condition)) => StatementKind::While { condition, body },
            Some(Header::Def(name, parameters)) => {
                StatementKind::Def(Arc::new(Definition { name, parameters, body, has_value }))
            }
            // A block with a wrong first line never runs, but its body is still checked.
            Some(Header::If(_)) | None => StatementKind::If { arms: self.arms, otherwise: body },
        };
        Some(Statement { site: self.site, kind })
    }
}
