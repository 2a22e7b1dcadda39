//! What no search could find, and why.

use std::ops::RangeInclusive;

use super::variant::fixed_rules;
use super::{PuzzleOptions, Symmetry, Variant};
use crate::puzzle::grid::{Cell, Size};
use crate::puzzle::rules::RuleError;
use crate::puzzle::techniques::intersections::DIRECT_CLAIMING;
use crate::puzzle::techniques::{EXPLAINER, Level, Rating, Technique};
use crate::support::choice::Choice;
use crate::support::wording::plural;

impl PuzzleOptions {
    /// Refuses what no search could find.
    pub fn check(&self) -> Result<(), OptionsError> {
        let (size, cells) = (self.size, self.size.cell_count());
        self.check_variants()?;
        if let Some(pattern) = &self.pattern {
            self.check_pattern(pattern)?;
            let clues = Some(pattern.len()..=pattern.len());
            return PuzzleOptions { clues, pattern: None, ..self.clone() }.check();
        }
        let counts = self.clue_counts();
        let Some((&least_clues, &most_clues)) = counts.first().zip(counts.last()) else {
            return Err(match &self.clues {
                Some(clues) if *clues.end() == 0 && self.fewest_clues() == 1 => {
                    OptionsError::NoClues
                }
                Some(clues) if *clues.end() < self.fewest_clues() => self.too_few_clues(),
                Some(clues) if *clues.start() > cells => OptionsError::TooManyClues(size),
                _ => OptionsError::CluesBreakSymmetry(self.symmetry),
            });
        };
        if self.needs == Some(DIRECT_CLAIMING) {
            return Err(OptionsError::DirectClaiming);
        }
        if let Some(technique) = self.needs.filter(|&own| !self.can_use(own)) {
            return Err(OptionsError::TechniqueUnused(technique));
        }
        if let Some((low, high)) = self.ratings().map(RangeInclusive::into_inner) {
            if low > Rating::CUTOFF {
                return Err(OptionsError::BeyondScale);
            }
            if low > high {
                return Err(OptionsError::RatingsOutsideLevel);
            }
            if !(low.0..=high.0).any(|tenths| self.can_be_rated(Rating(tenths))) {
                return Err(OptionsError::NoSuchRating);
            }
        }
        let easiest = self.needs.map_or(Rating(0), Technique::lowest_rating);
        if let Some((technique, limit)) = self.needs.zip(self.rating_limit())
            && easiest > limit
        {
            return Err(OptionsError::TechniqueTooHard(technique));
        }
        if let Some(level) =
            self.hardest_level().filter(|own| self.least_needed() > *own.ratings().end())
        {
            return Err(OptionsError::TooSmallToBeHard(size, level));
        }
        // Five empty cells or fewer leave a house with just one, unless they are four in a rectangle.
        // That has a hidden single in a block, or in a line if there are no blocks, or else two solutions.
        let rectangle = match (self.variants.is_empty(), size.has_blocks()) {
            (true, true) => 12,
            (true, false) => 15,
            _ => Self::USUAL_CEILING.0,
        };
        let hardest_possible =
            [0, 10, 10, 10, rectangle, rectangle].map(Rating).get(cells - least_clues).copied();
        if hardest_possible.is_some_and(|hardest| self.least_needed() > hardest) {
            return Err(OptionsError::TooFullToBeHard(least_clues));
        }
        // Below 1.2 every step fills the last cell of a house, and each house has one last cell.
        let fewest = if self.variants.is_empty() { cells - 3 * size.side() } else { 0 };
        if most_clues < fewest && self.rating_limit().is_some_and(|limit| limit < Rating(12)) {
            return Err(OptionsError::TooEmptyToBeEasy(most_clues));
        }
        Ok(())
    }

    fn check_pattern(&self, pattern: &[Cell]) -> Result<(), OptionsError> {
        let (size, count) = (self.size, pattern.len());
        if count == 0 {
            return Err(OptionsError::EmptyPattern);
        }
        if self.clues.as_ref().is_some_and(|clues| !clues.contains(&count)) {
            return Err(OptionsError::PatternOutsideClues(count));
        }
        if !self.symmetry.holds_for(size, |cell| pattern.contains(&cell)) {
            return Err(OptionsError::PatternBreaksSymmetry(self.symmetry));
        }
        if count < self.fewest_clues() {
            return Err(OptionsError::SparsePattern(count, self.too_few_clues().into()));
        }
        // Further rules may tell two empty lines apart.
        if !self.variants.is_empty() {
            return Ok(());
        }
        let rows = Vec::from_iter(pattern.iter().map(|cell| cell.row()));
        let columns = Vec::from_iter(pattern.iter().map(|cell| cell.column()));
        for (lines, group, used, width) in [
            ("rows", " of a band", rows, size.block_rows()),
            ("columns", " of a stack", columns, size.block_columns()),
        ] {
            let (group, width) = if size.has_blocks() { (group, width) } else { ("", size.side()) };
            let empty = Vec::from_iter((0..size.side()).filter(|line| !used.contains(line)));
            if let Some(pair) = empty.windows(2).find(|pair| pair[0] / width == pair[1] / width) {
                return Err(OptionsError::EmptyLines { lines, group, numbers: [pair[0], pair[1]] });
            }
        }
        Ok(())
    }

    fn too_few_clues(&self) -> OptionsError {
        match self.is_for_beginners {
            true => OptionsError::TooFewForBeginners(self.size, self.fewest_clues()),
            false => OptionsError::TooFewClues(self.size, self.fewest_clues()),
        }
    }

    fn check_variants(&self) -> Result<(), OptionsError> {
        fixed_rules(self.size, &self.variants)?;
        let has = |variant| self.has(&[variant]);
        if has(Variant::Jigsaw) && !self.size.has_usual_blocks() {
            return Err(OptionsError::JigsawBlocks);
        }
        // Not even a Latin square keeps these, so no blocks or regions help.
        if has(Variant::Diagonal) && has(Variant::AntiKnight) {
            match self.size.side() {
                ..=7 => return Err(OptionsError::NoGrid(self.size, "diagonal and anti-knight")),
                9 if has(Variant::Windoku) => {
                    return Err(OptionsError::NoGrid(
                        self.size,
                        "diagonal, windoku and anti-knight",
                    ));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn can_use(&self, technique: Technique) -> bool {
        let has_rules = self.variants.iter().any(|&own| own != Variant::Jigsaw);
        match technique.word() {
            "unique-loop" | "bug" | "bug-plus-1" => !has_rules,
            word if word.ends_with("-rectangle") && word != "empty-rectangle" => !has_rules,
            "combinations" | "innie-or-outie" | "innies-and-outies" => self.has(&[Variant::Killer]),
            "rule-single" | "rule-elimination" | "required-digit" | "arrangements" => {
                self.has(Variant::COUNTING)
            }
            _ => has_rules || EXPLAINER.techniques_for_rules().all(|own| own != technique),
        }
    }

    /// Of the grids that are too small for every level.
    fn hardest_level(&self) -> Option<Level> {
        let is_open =
            self.has(Variant::COUNTING) || self.has(&[Variant::Jigsaw]) || !self.size.has_blocks();
        match self.size.side() {
            4 if is_open => Some(Level::Hard),
            // Each minimal puzzle of these has been rated.
            4 if self.variants.is_empty() || self.has(&[Variant::AntiKnight]) => Some(Level::Easy),
            4 => Some(Level::Medium),
            _ => None,
        }
    }

    fn can_be_rated(&self, rating: Rating) -> bool {
        match rating.0 {
            ..=19 => [10, 12, 15, 17].contains(&rating.0),
            49 | 55 if self.is_classic_nine() => rating.0 == 49,
            _ => Technique::all().any(|own| {
                !own.is_modern() && self.can_use(own) && own.ratings().contains(&rating)
            }),
        }
    }
}

/// Why no puzzle can fit the options.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OptionsError {
    #[error("no {0} puzzle is known with fewer than {1} clues")]
    TooFewClues(Size, usize),
    #[error("a {0} puzzle for beginners has at least {1} clues")]
    TooFewForBeginners(Size, usize),
    #[error("a puzzle with no clues is never that easy")]
    NoClues,
    #[error(transparent)]
    Rule(#[from] RuleError),
    #[error("a jigsaw has regions in place of blocks, so `--block` does not apply")]
    JigsawBlocks,
    #[error("no {0} grid keeps the rules {1} together")]
    NoGrid(Size, &'static str),
    #[error("no {0} puzzle with those rules is known to be harder than {level}", level = .1.name())]
    TooSmallToBeHard(Size, Level),
    #[error("{} is never a step in a puzzle with those rules", .0.word())]
    TechniqueUnused(Technique),
    #[error("a {0} grid has only {cells} cells", cells = .0.cell_count())]
    TooManyClues(Size),
    #[error("the symmetry {} does not allow that number of clues", .0.name())]
    CluesBreakSymmetry(Symmetry),
    #[error("the pattern has no clues; a symbol, `x` or `*` marks one")]
    EmptyPattern,
    #[error("the pattern has {clues}, and {1}", clues = plural(*.0, "clue"))]
    SparsePattern(usize, Box<OptionsError>),
    #[error("the pattern has {}, which `--clues` does not allow", plural(*.0, "clue"))]
    PatternOutsideClues(usize),
    #[error("the pattern lacks the symmetry {}", .0.name())]
    PatternBreaksSymmetry(Symmetry),
    #[error(
        "the pattern leaves two {lines}{group} empty ({} and {}, counted from 0), and swapping them gives a second solution",
        .numbers[0], .numbers[1]
    )]
    EmptyLines { lines: &'static str, group: &'static str, numbers: [usize; 2] },
    #[error("no puzzle needs direct claiming: a direct pointing always comes first")]
    DirectClaiming,
    #[error("that level has none of those ratings")]
    RatingsOutsideLevel,
    #[error("the scale has no rating in that range; `help techniques` lists those it has")]
    NoSuchRating,
    #[error("a puzzle that needs {} is rated {} or more", .0.word(), .0.lowest_rating())]
    TechniqueTooHard(Technique),
    #[error("a puzzle with {0} clues cannot be that hard")]
    TooFullToBeHard(usize),
    #[error("a puzzle with {0} clues cannot be that easy")]
    TooEmptyToBeEasy(usize),
    #[error("the scale ends at 9.5+, which stands for every harder puzzle too; ask for 9.5+")]
    BeyondScale,
}
