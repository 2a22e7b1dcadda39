use std::sync::Arc;

use foldhash::HashMap;

use super::Catalog;

/// The name of a variable or command, with a number that indexes tables of them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Name {
    slot: usize,
    text: Arc<str>,
}

impl Name {
    pub fn slot(&self) -> usize {
        self.slot
    }

    pub fn text(&self) -> &str {
        &self.text
    }
}

/// Gives each distinct name its own slot. All scripts of a session share one.
#[derive(Clone, Debug)]
pub struct Names {
    pub builtin: &'static Catalog,
    /// Whether a `def quiet` has been read, after which that word starts a plain command.
    pub hides_quiet: bool,
    slots: HashMap<Arc<str>, usize>,
}

impl Names {
    pub fn new(builtin: &'static Catalog) -> Names {
        Names { builtin, hides_quiet: false, slots: HashMap::default() }
    }

    pub fn find(&self, text: &str) -> Option<Name> {
        self.slots.get_key_value(text).map(|(text, &slot)| Name { slot, text: Arc::clone(text) })
    }

    pub fn intern(&mut self, text: &str) -> Name {
        if let Some(name) = self.find(text) {
            return name;
        }
        let name = Name { slot: self.slots.len(), text: text.into() };
        self.slots.insert(Arc::clone(&name.text), name.slot);
        name
    }
}
