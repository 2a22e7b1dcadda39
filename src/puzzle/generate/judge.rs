//! How far a puzzle is from what the options ask for.

use super::PuzzleOptions;
use crate::puzzle::grid::Grid;
use crate::puzzle::techniques::{Path, Position, Rating, Technique};
use crate::support::budget::{Budget, GaveUp};

/// One clue too many is as far off as this many tenths of a rating.
const PER_CLUE: usize = 20;

#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    /// 0 if the puzzle fits the options.
    pub distance: usize,
    /// Whether it needs more than the options allow.
    pub is_too_hard: bool,
}

/// Follows the puzzle's path no further than the options make necessary.
pub fn judge(puzzle: &Grid, options: &PuzzleOptions, budget: &Budget) -> Result<Verdict, GaveUp> {
    let extra_clues =
        options.clues.as_ref().map_or(0, |clues| puzzle.clue_count().saturating_sub(*clues.end()));
    let ratings = options.ratings();
    if ratings.is_none() && options.needs.is_none() {
        return Ok(Verdict { distance: PER_CLUE * extra_clues, is_too_hard: false });
    }
    let (low, high) = ratings.unwrap_or(Rating(0)..=Rating::TOP).into_inner();
    // With no upper end, being stuck below the lower one is proof enough, and spares the slow stages.
    let for_technique = options.needs.map_or(Rating(0), Technique::lowest_rating);
    let ceiling =
        if high < Rating::TOP { high } else { for_technique.max(Rating(low.0.saturating_sub(1))) };

    let mut path = Path::new(Position::new(puzzle, &[]));
    let (mut rating, mut is_used, mut is_near) = (Rating(0), options.needs.is_none(), false);
    while rating <= high && !(is_used && rating >= low && high == Rating::TOP) {
        let Some(step) = path.next_step_within(ceiling, budget)? else { break };
        is_used |= options.needs == Some(step.technique);
        // A near miss: the pattern is on the grid, but an easier step comes first.
        if let Some(technique) =
            options.needs.filter(|&own| !is_used && !is_near && own <= Technique::AlignedPair)
            && step.technique > Technique::DirectHiddenTriplet
        {
            is_near = path.offers(technique, budget)?;
        }
        rating = rating.max(step.rating.min(Rating::TOP));
        step.apply(&mut path.position);
    }
    let is_settled = path.position.is_full() || (is_used && rating >= low && high == Rating::TOP);
    if !is_settled {
        rating = rating.max(Rating(ceiling.0 + 1).min(Rating::TOP));
    }
    let is_too_hard = rating > high;
    let off_range = if is_too_hard { 3 } else { low.0.saturating_sub(rating.0) };
    // A rare pattern is no likelier in a slightly harder puzzle, but a rare kind of chain is.
    let coarseness = if for_technique > Technique::AlignedTriplet.lowest_rating() { 1 } else { 4 };
    // The last stage is reached only where dynamic chains have grown as long as they get.
    let aim =
        if options.needs == Some(Technique::DynamicPlus) { Rating::TOP } else { for_technique };
    let off_technique = match (is_used, is_near) {
        (true, _) => 0,
        _ => aim.0.saturating_sub(rating.0) / coarseness + if is_near { 1 } else { 12 },
    };
    Ok(Verdict {
        distance: PER_CLUE * extra_clues + usize::from(off_range) + usize::from(off_technique),
        is_too_hard,
    })
}
