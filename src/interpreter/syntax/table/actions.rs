//! What the table's entries stand for.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Command(Builtin),
    Query(Query),
    Keyword(Keyword),
    Prompt(PromptCommand),
}

/// Commands that the REPL carries out itself, and that scripts cannot use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromptCommand {
    Watch,
    Record,
}

/// Commands, which the session carries out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Builtin {
    Set,
    Clear,
    Check,
    Print,
    Load,
    Fill,
    New,
    Lock,
    Reset,
    Undo,
    Redo,
    Echo,
    Help,
    Quit,
    Open,
    Next,
    Previous,
    Save,
    Solve,
    Why,
    Minimize,
    Candidates,
    Hint,
    Step,
    Explain,
    Generate,
    Seed,
}

/// Functions. They change nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    Verify,
    Legal,
    Complete,
    Conflict,
    Board,
    Cell,
    Clues,
    Size,
    Count,
    Solvable,
    Unique,
    Minimal,
    Solution,
    Rating,
    Level,
    Needs,
    Canonical,
    Random,
    Len,
    Arg,
    Lines,
    Boards,
}

impl Query {
    /// Whether it is also a command that prints its value.
    pub fn is_command(self) -> bool {
        !matches!(self, Query::Random | Query::Len | Query::Arg | Query::Lines | Query::Boards)
    }
}

/// Words that begin a statement with a syntax of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    Source,
}
