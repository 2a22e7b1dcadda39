//! The search for good weights, by Sinkhorn's scaling.
//!
//! Each candidate gets a share, and each group in turn scales its members' shares to a sum of 1.
//! If there is room, the scaling dies down. Where there is too little, the groups that need it
//! keep scaling up and those that supply it keep scaling down. The logarithms of those factors
//! are the weights. Every sum has a fixed order, so they are the same on every machine.

use std::array::from_fn;

use wide::{bytemuck, f32x4, f32x16};

use super::state::State;

/// Scaling by more than it takes gets there in fewer sweeps. It diverges from 2 up.
const OVERSHOOT: f32 = 1.6;
/// The bound on half the logarithm of a factor.
const LONGEST_STEP: f32 = 0.6;
/// A candidate's share starts no lower, so that it can recover.
const LEAST_SHARE: f32 = 1e-9;
/// A power of two above the number of houses. The remainder by it spares a bounds check.
const HOUSES: usize = 64;

/// By house, in the order of the groups, and by symbol.
pub type Weights = [[i32; 16]; HOUSES];

pub struct OpenCell {
    pub cell: usize,
    pub houses: [usize; 3],
    /// By symbol.
    pub shares: [f32; 16],
}

/// They are kept from one weighing to the next.
#[derive(Default)]
pub struct Shares {
    pub cells: Vec<OpenCell>,
}

impl Shares {
    /// The lanes of a vector.
    pub const MOST_SYMBOLS: usize = 16;

    /// Scales the shares of the state's candidates so many times, and gives the weights for that.
    pub fn scale(&mut self, state: &State<'_>, sweeps: u64) -> Weights {
        self.update(state);
        let (side, one) = (state.groups.size.side(), f32x16::ONE);
        let (mut weights, mut factors) = ([f32x16::ZERO; HOUSES], [one; HOUSES]);
        for _ in 0..sweeps {
            for kind in 0..3 {
                let houses = kind * side..(kind + 1) * side;
                factors[houses.clone()].fill(f32x16::ZERO);
                // One pass scales by the kind before, and sums for this one.
                for own in &mut self.cells {
                    let shares =
                        factors[own.houses[(kind + 2) % 3] % HOUSES] * f32x16::from(own.shares);
                    let shares = if kind == 0 { rescaled(shares) } else { shares };
                    factors[own.houses[kind] % HOUSES] += shares;
                    own.shares = shares.to_array();
                }
                for (factor, weight) in factors[houses.clone()].iter_mut().zip(&mut weights[houses])
                {
                    // Near 1, (1 - x) / (1 + x) is half the logarithm of 1 / x.
                    let step = (one - *factor) / (one + *factor) * OVERSHOOT;
                    let step = step.fast_max((-LONGEST_STEP).into()).fast_min(LONGEST_STEP.into());
                    *factor = (one + step) / (one - step);
                    *weight += step;
                }
            }
        }
        for own in &mut self.cells {
            own.shares = (factors[own.houses[2]] * f32x16::from(own.shares)).to_array();
        }
        weights.map(|house| (house * 1e5).trunc_int().to_array())
    }

    /// Drops the cells that are settled, and the shares of candidates that are false.
    fn update(&mut self, state: &State<'_>) {
        if self.cells.is_empty() {
            let open =
                |cell| OpenCell { cell, houses: state.groups.houses(cell), shares: [1.0; 16] };
            self.cells = (0..state.groups.size.cell_count()).map(open).collect();
        }
        self.cells.retain(|own| !state.is_settled[own.cell]);
        for OpenCell { cell, shares, .. } in &mut self.cells {
            let open = state.open[*cell];
            let share = |symbol: usize| shares[symbol].max(LEAST_SHARE);
            *shares = from_fn(|symbol| if open & 1 << symbol != 0 { share(symbol) } else { 0.0 });
        }
    }
}

/// A cell overshoots as the houses do, or it would hold them back.
#[inline]
fn rescaled(shares: f32x16) -> f32x16 {
    let [a, b, c, d]: [f32x4; 4] = bytemuck::cast(shares);
    let [a, b, c, d] = ((a + b) + (c + d)).to_array();
    let sum = (a + c) + (b + d);
    let extra = (1.0 - sum) * (OVERSHOOT - 1.0);
    shares * ((1.0 + sum + extra) / (sum * (1.0 + sum - extra)))
}
