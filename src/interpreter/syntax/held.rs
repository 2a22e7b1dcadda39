use std::cell::Cell;

use super::{Fault, FaultKind, limits};

thread_local! {
    /// The bytes of all values of the script that this thread runs.
    static HELD: Cell<usize> = const { Cell::new(0) };
}

/// Memory that counts towards the limit on all values, for as long as this lives.
#[derive(Debug)]
pub struct Held(usize);

impl Held {
    /// About what a value takes beside its contents.
    const OVERHEAD: usize = 80;

    pub fn new(bytes: usize) -> Held {
        let mut held = Held(0);
        held.set(bytes);
        held
    }

    #[inline]
    pub fn set(&mut self, bytes: usize) {
        let before = std::mem::replace(&mut self.0, Held::OVERHEAD + bytes);
        HELD.set(HELD.get().saturating_sub(before) + self.0);
    }

    /// Refuses so many bytes `more`, if all values together would then be past their limit.
    #[inline]
    pub fn check(more: usize) -> Result<(), Fault> {
        if HELD.get().saturating_add(more) <= limits::VALUE_BYTES {
            return Ok(());
        }
        Err(Held::past_limit())
    }

    #[cold]
    fn past_limit() -> Fault {
        let limit = limits::VALUE_BYTES >> 20;
        let message = format!("all values together are past the limit of {limit} MiB");
        Fault::of_call(message).of_kind(FaultKind::Size)
    }
}

impl Clone for Held {
    fn clone(&self) -> Held {
        Held::new(self.0 - Held::OVERHEAD)
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        HELD.set(HELD.get().saturating_sub(self.0));
    }
}
