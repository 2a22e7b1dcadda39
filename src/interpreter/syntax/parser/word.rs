//! Words: bare, quoted, and with expansions.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_till1, take_until};
use nom::character::complete::char;
use nom::combinator::{opt, value};
use nom::sequence::{preceded, terminated};

use super::Grammar;
use super::lexical::{name, skip_spaces};
use super::outcome::{Outcome, Problem, wrong};
use crate::interpreter::syntax::ast::{Expr, ExprKind, Word};
use crate::interpreter::syntax::{Fault, Span, ends_word, limits};

const TRIPLE: &str = "\"\"\"";

enum Part<'a> {
    Literal(&'a str),
    Expansion(Expr),
}

impl<'a> Grammar<'a> {
    pub(super) fn word(&self, input: &'a str) -> Outcome<'a, Word> {
        let (rest, quoted) = opt(|input| self.quoted(input)).parse(input)?;
        let Some(expr) = quoted else {
            let (rest, expr) = self.bare(input)?;
            return Ok((rest, Word { expr, quoted: false }));
        };
        if rest.starts_with(|character| !ends_word(character)) {
            let fault = self.expected("a space after the closing quote", rest);
            return Err(wrong(fault.help("put the whole word inside the quotes")));
        }
        Ok((rest, Word { expr, quoted: true }))
    }

    pub(super) fn quoted(&self, input: &'a str) -> Outcome<'a, Expr> {
        alt((
            |input| self.triple_quoted(input),
            |input| self.double_quoted(input),
            |input| self.single_quoted(input),
        ))
        .parse(input)
    }

    fn bare(&self, input: &'a str) -> Outcome<'a, Expr> {
        let plain = take_till1(|character| ends_word(character) || character == '$');
        let (rest, mut parts) = self.parts(input, plain)?;
        let span = self.consumed(input, rest);
        // An expansion that is the whole word keeps its type.
        if let [Part::Expansion(_)] = parts[..]
            && let Some(Part::Expansion(expr)) = parts.pop()
        {
            return Ok((rest, Expr { span, kind: expr.kind }));
        }
        Ok((rest, join(parts, span)?))
    }

    fn single_quoted(&self, input: &'a str) -> Outcome<'a, Expr> {
        let inside = take_till(|character| character == '\'' || character == '\n');
        let (rest, text) = preceded(char('\''), inside).parse(input)?;
        self.close(input, rest, vec![Part::Literal(text)])
    }

    fn double_quoted(&self, input: &'a str) -> Outcome<'a, Expr> {
        let (rest, _) = char('"')(input)?;
        let plain = take_till1(|character| matches!(character, '"' | '\\' | '$' | '\n'));
        let (rest, parts) = self.parts(rest, alt((plain, |input| self.escape(input))))?;
        self.close(input, rest, parts)
    }

    fn triple_quoted(&self, input: &'a str) -> Outcome<'a, Expr> {
        let (rest, opening) = tag(TRIPLE)(input)?;
        let (rest, text) = opt(terminated(take_until(TRIPLE), tag(TRIPLE))).parse(rest)?;
        let Some(text) = text else {
            let fault = Fault::new(self.span(opening), "this `\"\"\"` is never closed");
            return Err(nom::Err::Failure(Problem::Unfinished(fault, 0)));
        };
        Ok((rest, join(vec![Part::Literal(text)], self.consumed(input, rest))?))
    }

    /// `input` starts with the quote that `rest` should start with.
    fn close(&self, input: &'a str, rest: &'a str, parts: Vec<Part<'a>>) -> Outcome<'a, Expr> {
        let quote = &input[..1];
        let Some(rest) = rest.strip_prefix(quote) else {
            let help =
                format!("end the text with {quote}; for several lines, use {TRIPLE}…{TRIPLE}");
            let fault = Fault::new(self.consumed(input, rest), "this quote is never closed");
            return Err(wrong(fault.help(help)));
        };
        Ok((rest, join(parts, self.consumed(input, rest))?))
    }

    fn escape(&self, input: &'a str) -> Outcome<'a, &'a str> {
        let (rest, backslash) = tag("\\")(input)?;
        let known =
            alt((tag("\""), tag("\\"), tag("$"), value("\n", char('n')), value("\t", char('t'))));
        let (rest, meaning) = opt(known).parse(rest)?;
        let unknown = || {
            let help = r#""…" knows \", \\, \$, \n and \t; in '…' a backslash is a backslash"#;
            wrong(Fault::new(self.span(backslash), "unknown escape").help(help))
        };
        Ok((rest, meaning.ok_or_else(unknown)?))
    }

    /// Stretches of `literal` text and expansions. A `$` that starts no expansion is literal.
    fn parts(
        &self,
        input: &'a str,
        literal: impl Parser<&'a str, Output = &'a str, Error = Problem>,
    ) -> Outcome<'a, Vec<Part<'a>>> {
        let expansion = (|input| self.expansion(input)).map(Part::Expansion);
        let part = alt((literal.map(Part::Literal), expansion, tag("$").map(Part::Literal)));
        nom::multi::many0(part).parse(input)
    }

    /// `$name`, `${name}` or `$(expression)`.
    pub(super) fn expansion(&self, input: &'a str) -> Outcome<'a, Expr> {
        let (rest, _) = char('$')(input)?;
        if rest.starts_with('(') {
            return self.bracketed(rest);
        }
        let (rest, variable) = match rest.strip_prefix('{') {
            Some(inside) => terminated(name, char('}')).parse(inside).map_err(|_| {
                let fault =
                    Fault::new(self.span(&input[..2]), "expected a name and `}` after `${`");
                wrong(fault.help("an expression is written `$(…)`"))
            })?,
            None => name(rest)?,
        };
        let name = self.intern(variable);
        let kind = match variable {
            "dir" => ExprKind::Folder(Box::new((name, self.source.origin.dir().into()))),
            _ => ExprKind::Variable(name),
        };
        Ok((rest, Expr { span: self.consumed(input, rest), kind }))
    }

    /// The words up to the end of the clause.
    pub(super) fn words(&self, mut input: &'a str) -> Outcome<'a, Vec<Word>> {
        let mut words = Vec::new();
        while !super::lexical::at_clause_end(skip_spaces(input)) {
            let (rest, word) = self.word(skip_spaces(input))?;
            words.push(word);
            input = rest;
        }
        words.shrink_to_fit();
        Ok((input, words))
    }
}

fn join(parts: Vec<Part<'_>>, span: Span) -> Result<Expr, nom::Err<Problem>> {
    let text_of = |text: &str| {
        limits::check_text_length(text.len(), span).map_err(wrong)?;
        Ok(Expr { span, kind: ExprKind::Text(text.into()) })
    };
    if let [Part::Literal(text)] = parts[..] {
        return text_of(text);
    }
    let (mut pieces, mut literal) = (Vec::new(), String::new());
    for part in parts {
        match part {
            Part::Literal(text) => literal.push_str(text),
            Part::Expansion(expr) => {
                if !literal.is_empty() {
                    pieces.push(text_of(&std::mem::take(&mut literal))?);
                }
                pieces.push(expr);
            }
        }
    }
    if pieces.is_empty() {
        return text_of(&literal);
    }
    if !literal.is_empty() {
        pieces.push(text_of(&literal)?);
    }
    Ok(Expr { span, kind: ExprKind::Template(pieces) })
}
