//! Clauses: simple statements, and the lines that open, divide and close blocks.

use std::sync::OnceLock;

use nom::Parser;
use nom::bytes::complete::tag;
use nom::character::complete::char;
use nom::combinator::opt;
use nom::sequence::preceded;

use super::Grammar;
use super::lexical::{self, at_clause_end, keyword, skip_spaces};
use super::outcome::{Outcome, Problem, wrong};
use crate::interpreter::syntax::ast::{Change, Command, Definition, Expr, Include, StatementKind};
use crate::interpreter::syntax::keywords::Keyword;
use crate::interpreter::syntax::{Category, Fault, Name, Span, is_name_character, mistakes};
use crate::support::choice::Choice;
use crate::support::wording::quote;

#[derive(Debug)]
pub enum Clause {
    Simple(StatementKind),
    Open(Header),
    ElseIf(Expr),
    Else,
    End,
}

#[derive(Debug)]
pub enum Header {
    If(Expr),
    For(Name, Expr),
    While(Expr),
    /// Its body is still to come.
    Def(Definition),
}

/// One clause, read or not.
#[derive(Debug)]
pub struct Parsed {
    pub span: Span,
    /// The `try` and `quiet` that stood before it, without those that add nothing.
    pub prefixes: Vec<Keyword>,
    /// Known even for a wrong clause, so that the blocks around it still pair up.
    pub keyword: Option<Keyword>,
    pub clause: Result<Clause, Fault>,
    /// If more text could make a wrong clause right, the brackets that are open; 0 in a `"""`.
    pub unfinished: Option<usize>,
}

impl<'a> Grammar<'a> {
    /// Reads the clause that starts at `start`, and gives the text after it.
    pub fn clause(&self, start: &'a str) -> (&'a str, Parsed) {
        let (mut input, mut prefixes, mut leading) =
            (start, Vec::new(), self.leading_keyword(start));
        while let Some((rest, prefix @ (Keyword::Try | Keyword::Quiet))) = leading {
            let is_repeat = if prefix == Keyword::Quiet {
                prefixes.contains(&prefix)
            } else {
                prefixes.last() == Some(&prefix)
            };
            prefixes.extend((!is_repeat).then_some(prefix));
            input = skip_spaces(rest);
            leading = self.leading_keyword(input);
        }
        let outcome = match leading {
            Some((rest, keyword)) => self.after_keyword(keyword, skip_spaces(rest)),
            None => self.command(input),
        };
        let outcome = outcome.and_then(|(rest, clause)| match skip_spaces(rest) {
            end if at_clause_end(end) => Ok((rest, clause)),
            extra => Err(wrong(self.expected("the end of the statement", extra))),
        });
        let (mut unfinished, resume_at) = (None, self.resume_at.take().unwrap_or(input));
        let (rest, clause) = match outcome {
            Ok((rest, clause)) => (rest, Ok(clause)),
            Err(nom::Err::Failure(Problem::Unfinished(fault, brackets))) => {
                unfinished = Some(brackets);
                (&input[input.len()..], Err(fault))
            }
            Err(nom::Err::Failure(Problem::Wrong(fault))) => {
                (lexical::skip_clause(resume_at), Err(fault))
            }
            Err(_) => (lexical::skip_clause(input), Err(self.expected("a statement", input))),
        };
        let span = self.span(start[..start.len() - rest.len()].trim_end());
        let keyword = leading.map(|(_, keyword)| keyword);
        (rest, Parsed { span, prefixes, keyword, clause, unfinished })
    }

    fn after_keyword(&self, leading: Keyword, input: &'a str) -> Outcome<'a, Clause> {
        let expression = |input| self.expression(input);
        let simple = |kind| Ok((input, Clause::Simple(kind)));
        match leading {
            Keyword::Let => self.assignment(input).map(|(rest, kind)| (rest, Clause::Simple(kind))),
            Keyword::For => {
                let (rest, name) = self.variable(input)?;
                let (rest, sequence) = expression(self.require("in", rest)?)?;
                Ok((rest, Clause::Open(Header::For(name, sequence))))
            }
            Keyword::If => expression.map(Header::If).map(Clause::Open).parse(input),
            Keyword::While => expression.map(Header::While).map(Clause::Open).parse(input),
            Keyword::Assert => {
                let message = preceded(char(','), expression.map(Box::new));
                let (rest, condition) = expression(input)?;
                let (rest, message) = opt(message).parse(skip_spaces(rest))?;
                Ok((rest, Clause::Simple(StatementKind::Assert(condition, message))))
            }
            Keyword::Else => match keyword("if", input) {
                Ok((rest, _)) => expression.map(Clause::ElseIf).parse(rest),
                Err(_) => Ok((input, Clause::Else)),
            },
            Keyword::Def => self.definition(input),
            Keyword::Source => self.include(input),
            Keyword::End => Ok((input, Clause::End)),
            Keyword::Break => simple(StatementKind::Break),
            Keyword::Continue => simple(StatementKind::Continue),
            Keyword::Return if at_clause_end(input) => simple(StatementKind::Return(None)),
            Keyword::Return => {
                expression.map(Some).map(StatementKind::Return).map(Clause::Simple).parse(input)
            }
            Keyword::Try | Keyword::Quiet => Err(nom::Err::Error(Problem::Mismatch)),
        }
    }

    fn assignment(&self, input: &'a str) -> Outcome<'a, StatementKind> {
        let (rest, variable) = self.variable(input)?;
        let (span, (rest, keys)) = (self.consumed(input, rest), self.keys(rest)?);
        let added = skip_spaces(rest).strip_prefix("+=");
        let (rest, value) = self.expression(added.map_or_else(|| self.require("=", rest), Ok)?)?;
        if added.is_none() && keys.is_empty() {
            return Ok((rest, StatementKind::Let(variable, value)));
        }
        let change = Change { variable, span, keys, adds: added.is_some(), value };
        Ok((rest, StatementKind::Change(change.into())))
    }

    /// The text after `token`, which must come next.
    fn require(&self, token: &'static str, input: &'a str) -> Result<&'a str, nom::Err<Problem>> {
        let input = skip_spaces(input);
        let found = if token == "=" { tag(token)(input) } else { keyword(token, input) };
        found.map(|(rest, _)| rest).map_err(|_| wrong(self.expected(&quote(token), input)))
    }

    /// A variable where it is set.
    fn variable(&self, input: &'a str) -> Outcome<'a, Name> {
        let (rest, name) = lexical::name(input).map_err(|_| {
            let help = "a name has no `$` where it is set, only where it is read";
            let fault = self.expected("a variable's name", input);
            wrong(fault.help_if(input.starts_with('$').then_some(help)))
        })?;
        Ok((rest, self.intern(name)))
    }

    fn command_name(&self, input: &'a str) -> Outcome<'a, &'a str> {
        let (rest, word) = lexical::raw_word(input)?;
        let is_name = lexical::name(word).is_ok()
            && word.chars().all(|character| is_name_character(character) || character == '-');
        if is_name {
            return Ok((rest, word));
        }
        if at_clause_end(input) {
            return Err(wrong(self.expected("a command", input)));
        }
        let clause = &input[..input.len() - lexical::skip_clause(input).len()];
        let fault =
            Fault::new(self.span(word), format!("expected a command, found {}", quote(word)));
        Err(wrong(fault.help_if(mistakes::not_a_command(clause, self.catalog))))
    }

    fn command(&self, input: &'a str) -> Outcome<'a, Clause> {
        let (rest, word) = self.command_name(input)?;
        let (rest, words) = self.words(rest)?;
        let name = self.intern(&word.to_lowercase());
        let builtin = self.catalog.find(word).filter(|own| own.category != Category::Keyword);
        let command = Command { name, name_span: self.span(word), builtin, words };
        Ok((rest, Clause::Simple(StatementKind::Command(command))))
    }

    fn definition(&self, input: &'a str) -> Outcome<'a, Clause> {
        let (mut rest, word) = self.command_name(input).map_err(|problem| match problem {
            nom::Err::Failure(Problem::Wrong(fault)) => {
                wrong(fault.help("write `def NAME [PARAM…]`"))
            }
            other => other,
        })?;
        self.names.borrow_mut().hides_quiet |= Keyword::named(word) == Some(Keyword::Quiet);
        if self.leading_keyword(word).is_some() {
            let message = format!("{} is a keyword, and cannot name a command", quote(word));
            return Err(wrong(Fault::new(self.span(word), message)));
        }
        let (mut parameters, mut taken) = (Vec::new(), std::collections::HashSet::new());
        while !at_clause_end(skip_spaces(rest)) {
            if rest.starts_with(',') {
                return Err(wrong(
                    self.expected("a variable's name", rest)
                        .help("only spaces go between parameters"),
                ));
            }
            let (after, parameter) = self.variable(skip_spaces(rest))?;
            if !taken.insert(parameter.slot()) {
                let message = format!("there is already a parameter {}", quote(parameter.text()));
                return Err(wrong(Fault::new(self.consumed(skip_spaces(rest), after), message)));
            }
            parameters.push(parameter);
            rest = after;
        }
        let (name, (body, has_value, comment)) =
            (self.intern(&word.to_lowercase()), Default::default());
        Ok((
            rest,
            Clause::Open(Header::Def(Definition { name, parameters, body, has_value, comment })),
        ))
    }

    fn include(&self, input: &'a str) -> Outcome<'a, Clause> {
        if at_clause_end(input) {
            return Err(wrong(self.expected("a file's name", input)));
        }
        let (rest, word) = self.word(input)?;
        let span = word.expr.span;
        let Some(file) = word.literal() else {
            let help = "it is read before anything runs, and is relative to this script";
            return Err(wrong(Fault::new(span, "`source` needs a literal file name").help(help)));
        };
        let path = self.source.origin.folder.join(file);
        let include = Include { path, span, identity: OnceLock::new() };
        Ok((rest, Clause::Simple(StatementKind::Source(include))))
    }

    fn leading_keyword(&self, input: &'a str) -> Option<(&'a str, Keyword)> {
        let (rest, word) = lexical::name(input).ok()?;
        // `end-game` is a command's name, but `if(…)` is the keyword.
        let keyword = Keyword::named(word).filter(|_| !rest.starts_with('-'))?;
        // With no statement after it, `quiet` can only be meant for a `def` that is still to come.
        let is_command =
            || self.names.borrow().hides_quiet || lexical::name(skip_spaces(rest)).is_err();
        (keyword != Keyword::Quiet || !is_command()).then_some((rest, keyword))
    }
}
