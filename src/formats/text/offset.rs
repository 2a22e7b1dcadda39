use std::ops::Range;

/// Where `part`, which is a slice of `text`, starts in it.
#[inline]
pub fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The same, with where it ends.
#[inline]
pub fn place_in(text: &str, part: &str) -> Range<usize> {
    let start = offset_in(text, part);
    start..start + part.len()
}
