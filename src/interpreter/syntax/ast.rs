//! The syntax tree.

use std::cmp::Ordering;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use strum::{EnumIter, IntoStaticStr};

use super::{Name, Signature, Site, Span, Text};
use crate::support::choice::Choice;

pub type Block = Vec<Statement>;

#[derive(Debug)]
pub struct Statement {
    /// For a block, its first line.
    pub site: Site,
    pub kind: StatementKind,
}

#[derive(Debug)]
pub enum StatementKind {
    Command(Command),
    Let(Name, Expr),
    Change(Box<Change>),
    If {
        arms: Vec<Arm>,
        otherwise: Block,
    },
    For {
        variable: Name,
        sequence: Box<Expr>,
        body: Block,
    },
    While {
        condition: Expr,
        body: Block,
    },
    Def(Arc<Definition>),
    /// With its message.
    Assert(Expr, Option<Box<Expr>>),
    Try(Box<Statement>),
    Quiet(Box<Statement>),
    Source(Include),
    Break,
    Continue,
    Return(Option<Expr>),
    /// So many statements from here on, which are to be parsed again.
    Deferred(usize),
}

#[derive(Debug)]
pub struct Command {
    /// In lower case.
    pub name: Name,
    pub name_span: Span,
    /// What the name means unless a `def` hides it.
    pub builtin: Option<&'static Signature>,
    pub words: Vec<Word>,
}

/// A `let` that sets an item of its variable, or that adds.
#[derive(Debug)]
pub struct Change {
    pub variable: Name,
    pub span: Span,
    pub keys: Vec<Expr>,
    pub adds: bool,
    pub value: Expr,
}

/// The `if`, or one `else if`, of a conditional.
#[derive(Debug)]
pub struct Arm {
    pub site: Site,
    pub condition: Expr,
    pub body: Block,
}

#[derive(Debug)]
pub struct Definition {
    pub name: Name,
    pub parameters: Vec<Name>,
    pub body: Block,
    /// Whether it has a `return` with a value, which makes it a function too.
    pub has_value: bool,
    /// The lines of comment above it, without their `#`.
    pub comment: String,
}

/// A function in an expression.
#[derive(Debug)]
pub struct Call {
    /// In lower case.
    pub name: Name,
    pub site: Site,
    /// What the name means unless a `def` with a value hides it.
    pub builtin: Option<&'static Signature>,
    pub arguments: Vec<Expr>,
    /// For each argument, the place of the built-in parameter that it goes to.
    pub places: Vec<usize>,
}

#[derive(Debug)]
pub struct Include {
    /// Already joined to the folder of the script that names it.
    pub path: PathBuf,
    pub span: Span,
    /// The file's one true name, set once it has been read.
    pub identity: OnceLock<PathBuf>,
}

#[derive(Debug)]
pub struct Word {
    pub expr: Expr,
    pub quoted: bool,
}

impl Word {
    /// The text, if nothing in it expands.
    pub fn literal(&self) -> Option<&str> {
        match &self.expr.kind {
            ExprKind::Text(text) => Some(text),
            _ => None,
        }
    }

    /// The text, if it was written with no quotes and no expansion. Only such a word is an option.
    pub fn bare(&self) -> Option<&str> {
        self.literal().filter(|_| !self.quoted)
    }
}

#[derive(Debug)]
pub struct Expr {
    pub span: Span,
    pub kind: ExprKind,
}

#[derive(Debug)]
pub enum ExprKind {
    Integer(i64),
    Decimal(f64),
    Boolean(bool),
    Text(Text),
    /// Text made of these values, one after another.
    Template(Vec<Expr>),
    List(Vec<Expr>),
    /// Each key with its value.
    Map(Vec<[Expr; 2]>),
    /// The item that these keys lead to, one inside another.
    Item(Box<Expr>, Vec<Expr>),
    Variable(Name),
    /// `$dir`, which is this folder unless a script has set a variable of that name.
    Folder(Box<(Name, Text)>),
    Call(Box<Call>),
    Not(Box<Expr>),
    Negate(Box<Expr>),
    /// Rows of operators are flat, so that a long sum is not a deep tree.
    Arithmetic(Box<Expr>, Vec<(Operator, Expr)>),
    Logic(Connective, Vec<Expr>),
    Compare(Comparison, Box<[Expr; 2]>),
    Range(Box<[Expr; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Connective {
    And,
    Or,
}

impl Connective {
    /// The value of an operand that settles the whole row.
    pub fn settled_by(self) -> bool {
        self == Connective::Or
    }
}

/// `<=` stands before `<`, so that the first spelling to match is the whole operator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
pub enum Comparison {
    #[strum(serialize = "==")]
    Equal,
    #[strum(serialize = "!=")]
    NotEqual,
    #[strum(serialize = "<=")]
    LessOrEqual,
    #[strum(serialize = "<")]
    Less,
    #[strum(serialize = ">=")]
    GreaterOrEqual,
    #[strum(serialize = ">")]
    Greater,
    #[strum(serialize = "in")]
    In,
}

impl Choice for Comparison {}

impl Comparison {
    /// Whether it holds for numbers in this order, if it is one for numbers.
    #[inline]
    pub fn holds_for(self, order: Ordering) -> Option<bool> {
        Some(match self {
            Comparison::Equal => order.is_eq(),
            Comparison::NotEqual => order.is_ne(),
            Comparison::LessOrEqual => order.is_le(),
            Comparison::Less => order.is_lt(),
            Comparison::GreaterOrEqual => order.is_ge(),
            Comparison::Greater => order.is_gt(),
            Comparison::In => return None,
        })
    }
}
