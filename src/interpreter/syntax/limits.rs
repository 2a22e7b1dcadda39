//! Limits that keep a runaway script from taking the stack or the memory.

use super::{Fault, FaultKind, Span};

/// Brackets, signs and expansions inside each other; and, each counted apart, blocks and lists.
pub const NESTING: usize = 200;
/// Operands in one row of operators, such as a sum.
pub const TERMS: usize = 10_000;
/// Commands and sourced scripts running inside each other.
pub const CALL_DEPTH: usize = 2_000;
pub const TEXT_BYTES: usize = 16 << 20;
/// A list or a map, as its `Measure` counts it.
pub const COLLECTION_BYTES: usize = 256 << 20;
/// All values that a script holds at once.
pub const VALUE_BYTES: usize = 512 << 20;
pub const SCRIPT_BYTES: usize = 256 << 20;
pub const ERRORS_SHOWN: usize = 20;

#[inline]
pub fn check_text_length(bytes: usize, span: Span) -> Result<(), Fault> {
    if bytes <= TEXT_BYTES {
        return Ok(());
    }
    let message = format!("this text is longer than the limit of {} MiB", TEXT_BYTES >> 20);
    Err(Fault::new(span, message).of_kind(FaultKind::Size))
}

/// Runs one level of a recursion, on a new piece of stack if this one is nearly used up.
/// The limits then hold on any thread, however small its stack.
#[inline(never)]
pub fn with_stack<T>(level: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(256 << 10, 4 << 20, level)
}
