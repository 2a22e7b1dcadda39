//! Which search each technique has, and the order in which they are tried.

use super::chains::{Mode, forcing_chains, simple_chains};
use super::{
    Position, Step, Technique, Visit, aligned, bug, fish, intersections, loops, singles, subsets,
    wings,
};
use crate::support::budget::{Budget, GaveUp};

/// The first step of the stage that this technique belongs to. Some stages serve several.
/// `last_failure` is an earlier position where the stage had none: a slow one looks only at what has changed.
pub fn search(
    technique: Technique,
    position: &Position,
    last_failure: Option<&Position>,
    budget: &Budget,
) -> Result<Option<Step>, GaveUp> {
    use Technique::*;
    let first: Visit<'_> = &mut Some;
    let all = position.size().symbols();
    let changed_symbols =
        || last_failure.map_or(all, |last_failure| position.changes_since(last_failure).1);
    Ok(match technique {
        HiddenSingle => singles::last_cell(position)
            .or_else(|| singles::hidden_in_block(position))
            .or_else(|| singles::hidden_in_line(position)),
        DirectPointing | DirectClaiming => intersections::direct(position, technique),
        DirectHiddenPair => subsets::direct_hidden(position, 2),
        NakedSingle => singles::naked(position),
        DirectHiddenTriplet => subsets::direct_hidden(position, 3),
        Pointing | Claiming => intersections::locked(position, technique, first),
        NakedPair => subsets::naked(position, 2, first),
        XWing => fish::fish(position, 2, first),
        HiddenPair => subsets::hidden(position, 2, first),
        NakedTriplet => subsets::naked(position, 3, first),
        Swordfish => fish::fish(position, 3, first),
        HiddenTriplet => subsets::hidden(position, 3, first),
        XyWing | XyzWing => wings::wing(position, technique),
        UniqueRectangle | UniqueLoop => loops::unique_loop(position, budget)?,
        NakedQuad => subsets::naked(position, 4, first),
        Jellyfish => fish::fish(position, 4, first),
        HiddenQuad => subsets::hidden(position, 4, first),
        Bug => bug::bug(position),
        AlignedPair => aligned::aligned(position, 2, last_failure, budget)?,
        XCycle | YCycle | TurbotFish | XChain | Cycle | ForcingChain => {
            simple_chains(position, budget)?
        }
        AlignedTriplet => aligned::aligned(position, 3, last_failure, budget)?,
        Nishio => forcing_chains(position, Mode::Nishio, changed_symbols(), budget)?,
        CellChains | RegionChains => forcing_chains(position, Mode::Static, all, budget)?,
        Dynamic => forcing_chains(position, Mode::Dynamic, all, budget)?,
        DynamicPlus => forcing_chains(position, Mode::DynamicPlus, all, budget)?,
    })
}

/// One technique for each stage, in order. Direct claiming needs none: once the hidden singles
/// are gone, its band always has a direct pointing too.
pub fn stages() -> impl Iterator<Item = Technique> {
    use Technique::*;
    [
        HiddenSingle,
        DirectPointing,
        DirectHiddenPair,
        NakedSingle,
        DirectHiddenTriplet,
        Pointing,
        Claiming,
        NakedPair,
        XWing,
        HiddenPair,
        NakedTriplet,
        Swordfish,
        HiddenTriplet,
        XyWing,
        XyzWing,
        UniqueRectangle,
        NakedQuad,
        Jellyfish,
        HiddenQuad,
        Bug,
        AlignedPair,
        XCycle,
        AlignedTriplet,
        Nishio,
        CellChains,
        Dynamic,
        DynamicPlus,
    ]
    .into_iter()
}
