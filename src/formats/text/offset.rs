/// Where `part`, which is a slice of `text`, starts in it.
#[inline]
pub fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}
