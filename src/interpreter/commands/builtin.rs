//! A signature joined to the function that carries it out.

use super::arguments::Arguments;
use crate::interpreter::session::{Outcome, Scope, Shell};
use crate::interpreter::syntax::{Category, Fault, Signature};
use crate::interpreter::values::{Argument, Value};
use crate::puzzle::grid::Grid;
use crate::puzzle::techniques::FullRating;

pub struct Builtin {
    pub signature: Signature,
    pub action: Action,
}

type Query<A, T> = fn(&Scope<'_>, A) -> Result<T, Fault>;
type Command = dyn Fn(&mut Shell<'_>, &[Argument]) -> Outcome + Send + Sync;
type Function = dyn Fn(&Shell<'_>, &[Argument]) -> Outcome<Answer> + Send + Sync;

pub enum Action {
    Command(Box<Command>),
    Function(Box<Function>),
    Property(Property),
    /// The parser makes a statement of its own of it.
    Keyword,
}

/// A query that needs nothing but the grid, is quick, and cannot fail.
#[derive(Clone, Copy)]
pub enum Property {
    Truth(fn(&Grid) -> bool),
    Count(fn(&Grid) -> usize),
}

/// A function's value, and what more is said of it when it is used as a command.
pub struct Answer {
    pub value: Value,
    /// Whether it stands for itself or more, and is printed with a `+`.
    pub is_lower_bound: bool,
    /// What is printed in place of a value that is its ER.
    pub full_rating: Option<Box<FullRating>>,
    pub note: Option<String>,
}

impl<T: Into<Value>> From<T> for Answer {
    fn from(value: T) -> Answer {
        Answer { value: value.into(), is_lower_bound: false, full_rating: None, note: None }
    }
}

impl Signature {
    /// The parameters are the fields of `A`.
    pub fn command<A: Arguments>(self, run: fn(&mut Shell<'_>, A) -> Outcome) -> Builtin {
        let action =
            Action::Command(Box::new(move |shell, words| run(shell, A::from_sorted(words)?)));
        Builtin { signature: Signature { parameters: A::parameters(), ..self }, action }
    }

    /// A function that is a command too. It sees the grid, and cannot change it.
    pub fn query<A: Arguments, T: Into<Answer> + 'static>(self, ask: Query<A, T>) -> Builtin {
        let action = Action::Function(Box::new(move |on, words| {
            Ok(ask(&on.scope(), A::from_sorted(words)?)?.into())
        }));
        let signature =
            Signature { category: Category::Query, parameters: A::parameters(), ..self };
        Builtin { signature, action }
    }

    pub fn property(self, property: Property) -> Builtin {
        Builtin { signature: self, action: Action::Property(property) }.only_for(Category::Query)
    }

    /// A function that is only for expressions.
    pub fn function<A: Arguments, T: Into<Answer> + 'static>(self, ask: Query<A, T>) -> Builtin {
        self.query(ask).only_for(Category::Function)
    }

    /// A function that can speak, as it waits for a user or takes long.
    pub fn dialogue<A: Arguments, T: Into<Answer> + 'static>(
        self,
        ask: fn(&Shell<'_>, A) -> Outcome<T>,
    ) -> Builtin {
        let action =
            Action::Function(Box::new(
                move |on, words| Ok(ask(on, A::from_sorted(words)?)?.into()),
            ));
        Builtin { signature: Signature { parameters: A::parameters(), ..self }, action }
            .only_for(Category::Function)
    }
}

impl Builtin {
    pub fn keyword(signature: Signature) -> Builtin {
        Builtin { signature, action: Action::Keyword }
    }

    pub fn only_for(mut self, category: Category) -> Builtin {
        self.signature.category = category;
        self
    }
}
