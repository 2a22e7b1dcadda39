//! `rule pairs FUNCTION`: a script's function, tabled once. No command can call one itself.

use std::sync::Arc;

use super::run::Run;
use crate::interpreter::session::Outcome;
use crate::interpreter::syntax::{Fault, Site};
use crate::interpreter::values::Value;
use crate::puzzle::rules::Kind;
use crate::support::choice::Choice;
use crate::support::wording::quote;

impl Run<'_> {
    /// Adds to the function's name the pairs that it is true of, as a saved rule has them. The
    /// words of `rule` are the arguments from `first` on.
    pub fn table_pairs(&mut self, first: usize, site: &Site) -> Outcome {
        let [kind, word, ..] = &self.arguments[first..] else { return Ok(()) };
        let (name, span) = (word.value.text(), word.span);
        if Kind::named(&kind.value.text()) != Some(Kind::Pairs) || name.contains(':') {
            return Ok(());
        }
        let definitions = &self.shell.session.definitions;
        let found =
            definitions.find(&name).filter(|own| own.has_value && own.parameters.len() == 2);
        let Some(function) = found.and_then(|own| definitions.get(&own.name)).map(Arc::clone)
        else {
            let message =
                format!("{} is not a `def` of two numbers that returns a value", quote(&name));
            let help = "such as `def rising a b; return $a < $b; end`";
            return Err(Fault::new(span, message).help(help).into());
        };
        let (size, mut pairs) = (self.shell.game().grid.size(), Vec::new());
        for pair in size.symbols().flat_map(|one| size.symbols().map(move |other| [one, other])) {
            let numbers = pair.map(|symbol| Value::Integer(symbol.number().into()));
            match self.function_of_values(&function, numbers, site)? {
                Value::Boolean(true) => {
                    pairs.push(String::from_iter(pair.map(|own| own.to_char(size))))
                }
                Value::Boolean(false) => {}
                other => {
                    return Err(other.mismatch("true or false from this function", span).into());
                }
            }
        }
        self.arguments[first + 1].value =
            format!("{}:{}", function.name.text(), pairs.join(",")).into();
        Ok(())
    }
}
