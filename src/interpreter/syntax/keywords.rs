//! The words that begin a statement with a syntax of its own.

use strum::{EnumIter, IntoStaticStr};

use super::{Category, Kind, Parameter, Signature};
use crate::support::choice::Choice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Keyword {
    Let,
    If,
    Else,
    For,
    While,
    Break,
    Continue,
    Def,
    Return,
    End,
    Assert,
    Try,
    /// Unlike the others, a `def` can hide it.
    Quiet,
    Source,
}

impl Choice for Keyword {}

/// `parts` are what follows the keyword, for help and completion.
fn keyword(keyword: Keyword, parts: &[&'static str], summary: &'static str) -> Signature {
    let kind = if keyword == Keyword::Source { Kind::Path } else { Kind::Word };
    let part = |&name| Parameter {
        name,
        option: None,
        kind,
        is_optional: false,
        summary: "",
        check: |_| Ok(()),
    };
    let parameters = parts.iter().map(part).collect();
    Signature { category: Category::Keyword, parameters, ..Signature::new(keyword.name(), summary) }
}

pub fn signatures() -> Vec<Signature> {
    use Keyword::*;
    vec![
        keyword(Let, &["NAME", "=", "EXPR"], "set a variable, read as $NAME")
            .details(
                "`let NAME[KEY] = EXPR` sets one item, and `let NAME += EXPR` adds to a number or \
                 a list. Operators, loosest first: `or`, `and`, `not`, `== != < <= > >= in`, `..`, \
                 `+ -`, `* / %`, unary `-`, `X[KEY]`. `$(EXPR)` puts a value in a command's word.",
            )
            .example("let side = 3 * 3\necho $side rows, $($side * $side) cells\nlet seen = {\"easy\": [1]}\nlet seen[\"easy\"] += [4]\necho $seen"),
        keyword(If, &["EXPR"], "run a block if EXPR is true")
            .example("if legal; echo fine; else; check; end"),
        keyword(Else, &["[if EXPR]"], "the other branch of an `if`")
            .example("if complete; echo done; else if legal; echo so far so good; end"),
        keyword(For, &["NAME", "in", "EXPR"], "run a block for each item of a sequence")
            .details("`0..9` is 0 to 8. A map gives its keys, and a text its characters. A file's lines are read as they are needed.")
            .example("for j in 0..9; set 0 $j $($j + 1); end\nclues"),
        keyword(While, &["EXPR"], "run a block for as long as EXPR is true")
            .example("while clues < 3; set 0 $(clues) 1; end\ncheck"),
        keyword(Break, &[], "leave the innermost loop")
            .example("for i in 0..9; echo $i; break; end"),
        keyword(Continue, &[], "go on to the loop's next turn")
            .example("for i in 0..4; if $i % 2 == 0; continue; end; echo $i; end"),
        keyword(Def, &["NAME", "[PARAM...]"], "define a command or a function")
            .details(
                "It stands at the top level, and is usable anywhere in its script. Its parameters \
                 and the variables it sets are local. It hides a built-in command of the same name. \
                 `help NAME` shows the comment above it.",
            )
            .example("def move i j c; set $i $j $c; check; end\nmove 0 0 5"),
        keyword(Return, &["[EXPR]"], "leave a `def`, perhaps with a value")
            .details(
                "A value makes it a function. In an expression that works on a copy of the grid; \
                 as a command it prints its value.",
            )
            .example("def double n; return 2 * $n; end\necho $(double(4) + 1)\ndouble 4"),
        keyword(End, &[], "close an `if`, `for`, `while` or `def`")
            .example("for i in 0..2; echo $i; end"),
        keyword(Assert, &["EXPR[, MESSAGE]"], "fail, with status 1, unless EXPR is true")
            .example("assert clues == 0\ntry assert size == 16, \"this needs a large grid\""),
        keyword(Try, &["STATEMENT"], "show a statement's failure and go on")
            .example("try undo\necho still here"),
        keyword(Quiet, &["STATEMENT"], "run a statement without showing its answers or notes")
            .details("`quiet try STATEMENT` hides its failure too.")
            .example("quiet solve\nquiet try undo 9\necho $(clues) $(failure)"),
        keyword(Source, &["FILE"], "run another script in this session")
            .details(
                "FILE is literal, and relative to the script that names it. \
                 It is checked along with that script.",
            )
            .example("source moves.sdk"),
    ]
}
