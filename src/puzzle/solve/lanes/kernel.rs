//! The choice of a kernel.

use super::search::{Outcome, Request, Search};
use super::single;
use super::vector::Simd;
use crate::support::budget::GaveUp;

#[inline(always)]
pub fn search_with<S: Simd>(s: S, request: Request<'_>) -> Result<Vec<Outcome>, GaveUp> {
    // Only one kernel says which solution is first, as the two might differ on what is a trap.
    if let Request { boards: [board], in_order: false, limit, .. } = request
        && let Some(outcome) = single::search(s, board, limit)
    {
        return Ok(vec![outcome]);
    }
    Search::new(request).run(s)
}
