//! What lists and maps have in common. A copy is shared until one side changes, and knows its size.

use std::ops::{Add, Deref};
use std::sync::Arc;

use indexmap::IndexMap;

use crate::interpreter::syntax::Held;

/// The size of a value as if nothing in it were shared, which is what printing or comparing it costs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Measure {
    /// `ITEM` for each value at any depth, and the bytes of its texts.
    pub bytes: usize,
    /// At least the number of collections inside each other. Replacing an item never lowers it.
    pub depth: usize,
}

impl Measure {
    pub const ITEM: usize = 16;

    pub const fn of_scalar(text_bytes: usize) -> Measure {
        Measure { bytes: Measure::ITEM + text_bytes, depth: 0 }
    }
}

/// Two values side by side.
impl Add for Measure {
    type Output = Measure;

    fn add(self, other: Measure) -> Measure {
        Measure { bytes: self.bytes + other.bytes, depth: self.depth.max(other.depth) }
    }
}

pub trait Storage: Clone {
    /// The memory that it takes, without what its items point to.
    fn bytes(&self) -> usize;
}

impl<T: Clone> Storage for Vec<T> {
    fn bytes(&self) -> usize {
        self.len() * size_of::<T>()
    }
}

impl<K: Clone, V: Clone, S: Clone> Storage for IndexMap<K, V, S> {
    fn bytes(&self) -> usize {
        self.len() * size_of::<(K, V, [usize; 3])>()
    }
}

#[derive(Clone, Debug)]
pub struct Collection<T>(Arc<Contents<T>>);

#[derive(Clone, Debug)]
struct Contents<T> {
    items: T,
    /// Of the items together.
    measure: Measure,
    held: Held,
}

impl<T: Storage> Collection<T> {
    /// `measure` is that of the items together.
    pub fn new(items: T, measure: Measure) -> Collection<T> {
        Collection(Arc::new(Contents { held: Held::new(items.bytes()), items, measure }))
    }

    pub fn measure_of_items(&self) -> Measure {
        self.0.measure
    }

    pub fn measure(&self) -> Measure {
        Measure { bytes: Measure::ITEM + self.0.measure.bytes, depth: 1 + self.0.measure.depth }
    }

    /// `change` gives the measures of what it took out and of what it put in.
    #[inline]
    pub fn change<E>(
        &mut self,
        change: impl FnOnce(&mut T) -> Result<[Measure; 2], E>,
    ) -> Result<(), E> {
        let own = Arc::make_mut(&mut self.0);
        let [gone, come] = change(&mut own.items)?;
        own.measure.bytes -= gone.bytes;
        own.measure = own.measure + come;
        own.held.set(own.items.bytes());
        Ok(())
    }
}

impl<T> Deref for Collection<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0.items
    }
}
