//! Counts over many houses and symbols at once, which no one matching sees.
//!
//! Give each symbol in each house any weight, and each candidate the sum for its three houses. A
//! solution has each symbol once in each house, so it weighs just what all those do. It cannot
//! weigh more than the heaviest candidates of all the cells; what those have to spare is the
//! slack. So a candidate is false if it is lighter than its cell's heaviest by more than the slack.
//!
//! That holds for any weights, and is checked in integers. Good ones come from `shares`.

use super::groups::Literal;
use super::shares::{OpenCell, Shares};
use super::state::{Conflict, Reason, State};
use crate::support::bits::ones;

/// Rules out what weights can, after so many more `sweeps`. The state is at level 0, and propagated.
pub fn weigh(state: &mut State<'_>, shares: &mut Shares, sweeps: u64) -> Result<(), Conflict> {
    let (weights, size) = (shares.scale(state, sweeps), state.groups.size);
    let houses = state.is_settled[size.cell_count()..4 * size.cell_count()]
        .chunks(size.side())
        .zip(&weights);
    let groups = houses.flat_map(|(are_settled, weights)| are_settled.iter().zip(weights));
    let needed: i64 =
        groups.map(|(&is_settled, &own)| i64::from(!is_settled) * i64::from(own)).sum();

    let weight = |own: &OpenCell, symbol: usize| -> i64 {
        own.houses.iter().map(|&house| i64::from(weights[house][symbol])).sum()
    };
    let range = |own: &OpenCell| {
        let weights = ones(state.open[own.cell]).map(|symbol| weight(own, symbol));
        weights.fold((i64::MAX, i64::MIN), |(least, most), own| (least.min(own), most.max(own)))
    };
    let ranges: Vec<(i64, i64)> = shares.cells.iter().map(range).collect();
    let slack = ranges.iter().map(|&(_, heaviest)| heaviest).sum::<i64>() - needed;
    for (own, (lightest, heaviest)) in shares.cells.iter().zip(ranges) {
        let least = heaviest - slack;
        if lightest < least {
            for light in ones(state.open[own.cell]).filter(|&symbol| weight(own, symbol) < least) {
                state.require(Literal::new(own.cell * 16 + light, false), Reason::Guess)?;
            }
        }
    }
    Ok(())
}
