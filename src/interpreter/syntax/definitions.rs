use std::sync::Arc;

use super::ast::{Call, Command, Definition};
use super::{Catalog, Fault, Name, Span, call, is_name_character, mistakes};
use crate::support::sort::sort_by_key;
use crate::support::wording::quote;

/// A session's own commands and functions, by the slot of their name.
#[derive(Clone, Debug, Default)]
pub struct Definitions(Vec<Option<Arc<Definition>>>);

impl Definitions {
    #[inline]
    pub fn get(&self, name: &Name) -> Option<&Arc<Definition>> {
        self.0.get(name.slot())?.as_ref()
    }

    pub fn insert(&mut self, definition: Arc<Definition>) {
        let slot = definition.name.slot();
        self.0.resize(self.0.len().max(slot + 1), None);
        self.0[slot] = Some(definition);
    }

    /// In the order in which their names first came.
    pub fn all(&self) -> impl Iterator<Item = &Definition> + Clone {
        self.0.iter().flatten().map(Arc::as_ref)
    }

    /// The one with this name, in any letter case.
    pub fn find(&self, name: &str) -> Option<&Definition> {
        let name = name.to_lowercase();
        self.all().find(|own| own.name.text() == name)
    }
}

impl Definition {
    /// `move I J C`.
    pub fn usage(&self) -> String {
        let parameters = self.parameters.iter().map(|own| own.text().to_uppercase());
        parameters.fold(self.name.text().to_owned(), |usage, own| usage + " " + &own)
    }

    /// Refuses a call with another number of arguments.
    #[inline]
    pub fn check_count(&self, count: usize, span: Span) -> Result<(), Fault> {
        let wanted = self.parameters.len();
        if count == wanted {
            return Ok(());
        }
        Err(call::count_fault(self.name.text(), (wanted, wanted), count, span))
    }
}

impl Command {
    /// From its name to its last word.
    pub fn span(&self) -> Span {
        self.name_span.through(self.words.last().map_or(self.name_span, |word| word.expr.span))
    }

    pub fn unknown<'a>(
        &self,
        catalog: &Catalog,
        definitions: impl Iterator<Item = &'a Definition>,
    ) -> Fault {
        let mut defined: Vec<&str> = definitions.map(|own| own.name.text()).collect();
        sort_by_key(&mut defined, |&own| own);
        let help = mistakes::unknown_command(self, catalog.commands().chain(defined));
        Fault::new(self.name_span, format!("unknown command {}", quote(self.name.text())))
            .help(help)
    }
}

impl Call {
    pub fn has_brackets(&self) -> bool {
        self.site.text().ends_with(')')
    }

    pub fn unknown<'a>(
        &self,
        catalog: &Catalog,
        definitions: impl Iterator<Item = &'a Definition>,
    ) -> Fault {
        let word = self.site.text().split(|own| !is_name_character(own)).next().unwrap_or_default();
        let (start, defined) = (self.site.span.range().start, Vec::from_iter(definitions));
        let help = mistakes::unknown_function(word, self.has_brackets(), catalog, &defined);
        Fault::new(
            Span::new(start..start + word.len()),
            format!("{} is not a function", quote(word)),
        )
        .help(help)
    }
}
