use foldhash::HashMap;

use super::Value;
use crate::interpreter::syntax::Name;
use crate::support::sort::sort_by_key;

/// Global variables, and the local ones of each running command, all indexed by slot.
#[derive(Clone, Debug, Default)]
pub struct Variables {
    slots: Vec<Slot>,
    /// Every name that was ever set, for advice and completion.
    names: HashMap<String, Name>,
    /// The callers' locals that those of running commands have displaced, each with its slot.
    displaced: Vec<(usize, Option<Local>)>,
    /// For each running command, how many were displaced before it.
    frames: Vec<usize>,
}

#[derive(Clone, Debug, Default)]
struct Slot {
    global: Option<Value>,
    local: Option<Local>,
    is_named: bool,
}

#[derive(Clone, Debug)]
struct Local {
    depth: usize,
    /// `None` after `global`.
    value: Option<Value>,
}

impl Variables {
    /// The running command's own variable, or else the global one.
    #[inline]
    pub fn get(&self, name: &Name) -> Option<&Value> {
        let slot = self.slots.get(name.slot())?;
        match &slot.local {
            Some(Local { depth, value: Some(value) }) if *depth == self.frames.len() => Some(value),
            _ => slot.global.as_ref(),
        }
    }

    /// The variable, to be changed. A command gets its own copy of a global one.
    #[inline]
    pub fn get_mut(&mut self, name: &Name) -> Option<&mut Value> {
        let (depth, slot) = (self.frames.len(), self.slots.get(name.slot())?);
        if depth == 0 || slot.local.as_ref().is_some_and(|local| local.depth == depth) {
            return self.place(name).as_mut();
        }
        let copy = slot.global.clone()?;
        Some(self.place(name).insert(copy))
    }

    #[inline(always)]
    pub fn set(&mut self, name: &Name, value: Value) {
        *self.place(name) = Some(value);
    }

    /// Where the variable is set. A new local one must be given its value at once.
    #[inline(always)]
    pub fn place(&mut self, name: &Name) -> &mut Option<Value> {
        self.introduce(name);
        let depth = self.frames.len();
        let Slot { global, local, .. } = &mut self.slots[name.slot()];
        if depth == 0 {
            return global;
        }
        if local.as_ref().is_none_or(|local| local.depth != depth) {
            self.displaced.push((name.slot(), local.take()));
            return &mut local.insert(Local { depth, value: None }).value;
        }
        match local {
            Some(Local { value: value @ Some(_), .. }) => value,
            _ => global,
        }
    }

    /// Until the running command ends, the name stands for the global variable.
    pub fn share(&mut self, name: &Name) {
        self.introduce(name);
        let depth = self.frames.len();
        let displaced = self.slots[name.slot()].local.replace(Local { depth, value: None });
        if displaced.as_ref().is_none_or(|local| local.depth != depth) {
            self.displaced.push((name.slot(), displaced));
        }
    }

    #[inline]
    fn introduce(&mut self, name: &Name) {
        if !self.slots.get(name.slot()).is_some_and(|slot| slot.is_named) {
            self.add(name);
        }
    }

    #[cold]
    fn add(&mut self, name: &Name) {
        if self.slots.len() <= name.slot() {
            self.slots.resize_with(name.slot() + 1, Slot::default);
        }
        self.slots[name.slot()].is_named = true;
        self.names.insert(name.text().to_owned(), name.clone());
    }

    pub fn enter_command(&mut self) {
        self.frames.push(self.displaced.len());
    }

    pub fn leave_command(&mut self) {
        for (slot, displaced) in self.displaced.drain(self.frames.pop().unwrap_or_default()..) {
            self.slots[slot].local = displaced;
        }
    }

    /// Gives every variable the value that it has in `earlier`, or none.
    pub fn reset_to(&mut self, earlier: &Variables) {
        for (number, slot) in self.slots.iter_mut().enumerate() {
            slot.global = earlier.slots.get(number).and_then(|own| own.global.clone());
        }
    }

    pub fn has_named(&self, text: &str) -> bool {
        !text.starts_with(|first: char| first.is_ascii_digit())
            && self.names.get(text).is_some_and(|name| self.get(name).is_some())
    }

    /// Those that can be read now, in the order of their names.
    pub fn all(&self) -> Vec<(&str, &Value)> {
        let mut all = Vec::from_iter(
            self.names.values().filter_map(|name| Some((name.text(), self.get(name)?))),
        );
        sort_by_key(&mut all, |own| own.0);
        all
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.all().into_iter().map(|(name, _)| name)
    }
}
