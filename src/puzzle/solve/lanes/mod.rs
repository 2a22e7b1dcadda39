//! The tuned 9×9 solver, with two kernels that make the same deductions: `search` works on
//! sixteen boards or branches at once, and `single` on the nine blocks of one board.
//! The portable and the vector path are one algorithm, and take the very same steps.

/// Runs `$body` for each listed value, and gives an array of the results. A closure might be left
/// uninlined, outside the function that has the vector instructions enabled.
macro_rules! each {
    ($name:ident in [$($value:expr),*] => $body:expr) => {
        [$({ let $name: usize = $value; $body }),*]
    };
    ($name:ident in cells => $body:expr) => { each!($name in [0, 1, 2, 3, 4, 5, 6, 7, 8] => $body) };
    ($name:ident in lines => $body:expr) => { each!($name in [0, 1, 2] => $body) };
}

/// A loop over the cells, unrolled so that every place is a constant.
macro_rules! each_cell {
    ($cell:ident => $body:expr) => {
        each!(row in cells => each!(column in cells => {
            let $cell = 9 * row + column;
            $body
        }))
    };
}

#[cfg(target_arch = "x86_64")]
mod avx2;
mod branch;
mod candidates;
mod kernel;
mod propagate;
mod search;
mod single;
mod vector;

pub use candidates::Candidates;
pub use search::{Outcome, Request};

use crate::support::budget::GaveUp;

/// An outcome for each board.
pub fn search(request: Request<'_>) -> Result<Vec<Outcome>, GaveUp> {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = crate::support::cpu::Avx2::detect() {
        return avx2::search(avx2, request);
    }
    search_portably(request)
}

pub fn search_portably(request: Request<'_>) -> Result<Vec<Outcome>, GaveUp> {
    kernel::search_with(vector::Portable, request)
}
