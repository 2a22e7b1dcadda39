//! How far a puzzle is from what the options ask for.

use super::PuzzleOptions;
use crate::puzzle::grid::{Cell, Grid};
use crate::puzzle::solve::{Solutions, solutions};
use crate::puzzle::techniques::aligned::ALIGNED_TRIPLET;
use crate::puzzle::techniques::chains::forcing::DYNAMIC_CHAINS_PLUS;
use crate::puzzle::techniques::subsets::DIRECT_HIDDEN_TRIPLET;
use crate::puzzle::techniques::{
    EXPLAINER, FIRST_CHAIN, Method, Path, Pattern, Position, Rating, Technique,
};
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

/// `None` if the puzzle has a second solution, or is too hard.
pub fn judge_if_proper(
    puzzle: &Grid,
    options: &PuzzleOptions,
    budget: &Budget,
) -> Result<Option<Verdict>, GaveUp> {
    // Steps that assume nothing and reach the end are proof enough.
    let is_proved = !options.is_of_exercises() && options.ceiling() <= PuzzleOptions::WINGS;
    if !is_proved && !matches!(solutions(puzzle, budget)?, Solutions::Unique(_)) {
        return Ok(None);
    }
    Ok(Some(judge(puzzle, options, budget)?).filter(|verdict| !verdict.is_too_hard))
}

/// Follows the puzzle's path no further than the options make necessary.
pub fn judge(puzzle: &Grid, options: &PuzzleOptions, budget: &Budget) -> Result<Verdict, GaveUp> {
    if options.is_for_beginners
        && let distance @ 1.. = cells_out_of_sight(puzzle)
    {
        return Ok(Verdict { distance, is_too_hard: true });
    }
    if let Some(technique) = options.needs.filter(|own| own.is_modern()) {
        let mut verdict = judge(puzzle, &PuzzleOptions { needs: None, ..options.clone() }, budget)?;
        if !verdict.is_too_hard {
            verdict.distance += off_modern(puzzle, technique, options.is_for_practice, budget)?;
        }
        return Ok(verdict);
    }
    let beyond = |most: usize| puzzle.clue_count().saturating_sub(most);
    let extra_clues = options.clues.as_ref().map_or(0, |clues| beyond(*clues.end()));
    if options.ratings().is_none() && options.needs.is_none() {
        return Ok(Verdict { distance: PER_CLUE * extra_clues, is_too_hard: false });
    }
    let (low, high) = (options.lowest_rating(), options.rating_limit());
    let is_over = |rating: Rating| high.is_some_and(|high| rating > high);
    let for_technique = options.needs.map_or(Rating(0), |own| EXPLAINER.lowest(own));
    // With no upper end, being stuck below the lower one is proof enough, and spares the slow stages.
    let ceiling = high.unwrap_or(for_technique.max(Rating(low.0.saturating_sub(1))));
    let is_proved = |is_used: bool, rating: Rating| is_used && rating >= low && high.is_none();
    let pattern = options.needs.filter(|_| for_technique < FIRST_CHAIN);
    let hardest_direct = EXPLAINER.lowest(DIRECT_HIDDEN_TRIPLET);

    let mut path = Path::new(Position::new(puzzle));
    let (mut rating, mut is_used, mut is_near) = (Rating(0), options.needs.is_none(), false);
    while !is_over(rating) && !is_proved(is_used, rating) {
        let Some(step) = path.next_step_within(Some(ceiling), budget)? else { break };
        is_used |= options.needs == Some(step.technique);
        // A near miss: the pattern is on the grid, but an easier step comes first.
        if let Some(own) = pattern.filter(|_| !is_used && !is_near && step.rating > hardest_direct)
        {
            is_near = path.search(own, budget)?.is_some_and(|step| step.technique == own);
        }
        rating = rating.max(step.rating.capped());
        step.apply(&mut path.position);
    }
    if !path.position.is_full() && !is_proved(is_used, rating) {
        rating = rating.max(Rating(ceiling.0 + 1).capped());
    }
    let is_too_hard = is_over(rating);
    let off_range = if is_too_hard { 3 } else { low.0.saturating_sub(rating.0) };
    // A rare pattern is no likelier in a slightly harder puzzle, but a rare kind of chain is.
    let coarseness = if for_technique > EXPLAINER.lowest(ALIGNED_TRIPLET) { 1 } else { 4 };
    // The last stage is reached only where dynamic chains have grown as long as they get.
    let is_last = options.needs == Some(DYNAMIC_CHAINS_PLUS);
    let aim = if is_last { Rating::CUTOFF } else { for_technique };
    let if_unused = aim.0.saturating_sub(rating.0) / coarseness + if is_near { 1 } else { 12 };
    let off_technique = if is_used { 0 } else { if_unused };
    let distance = PER_CLUE * extra_clues + usize::from(off_range) + usize::from(off_technique);
    Ok(Verdict { distance, is_too_hard })
}

/// How many empty cells are no single yet. A single stays one whatever else is filled in, so with
/// none of these a beginner has a choice at every move, in any order.
fn cells_out_of_sight(puzzle: &Grid) -> usize {
    let position = Position::new(puzzle);
    let is_single = |cell: Cell| {
        let is_hidden_in = |house| {
            position.marks(cell).any(|symbol| position.places(house, symbol).sole().is_some())
        };
        !position.marks(cell).has_several()
            || position.geometry.houses_of(cell).into_iter().any(is_hidden_in)
    };
    position.empty_cells().filter(|&cell| !is_single(cell)).count()
}

/// How far the modern path is from needing the technique; for practice, as its hardest.
fn off_modern(
    puzzle: &Grid,
    technique: Technique,
    is_for_practice: bool,
    budget: &Budget,
) -> Result<usize, GaveUp> {
    let scale = Method::Modern.scale();
    let place = |own: Technique| scale.place(own).unwrap_or_default();
    let mut path = Path::by(scale, Position::new(puzzle));
    let (aim, mut hardest, mut is_used, mut is_near) = (place(technique), 0, false, false);
    while is_for_practice || !is_used {
        let Some(step) = path.next_step(budget)? else { break };
        hardest = hardest.max(place(step.technique));
        is_used |= step.technique == technique;
        if is_for_practice && hardest > aim && !step.pattern.is_single()
            || matches!(step.pattern, Pattern::Chain(_))
        {
            // A harder puzzle is no likelier to need it, and is far slower to judge.
            return Ok(if is_used { 1 } else { 7 });
        }
        // A near miss: the pattern is on the grid, but an easier step comes first.
        if !is_used && !is_near && step.technique.lowest_rating() >= technique.lowest_rating() {
            is_near = path.search(technique, budget)?.is_some();
        }
        step.apply(&mut path.position);
    }
    Ok(if is_used { 0 } else { aim.saturating_sub(hardest) / 4 + if is_near { 2 } else { 6 } })
}
