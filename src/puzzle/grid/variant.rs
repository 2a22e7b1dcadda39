//! The rules that a grid has beside its rows, columns and blocks.

use std::sync::Arc;

use super::{Geometry, Grid, Size, Values};
use crate::puzzle::rules::{Rule, RuleError, Rules};

impl Grid {
    /// `None` for a classic grid.
    #[inline]
    pub(crate) fn variant(&self) -> Option<&Rules> {
        match &self.0 {
            Values::Nine(_) => None,
            Values::Other { rules, .. } => rules.as_deref(),
        }
    }

    pub(crate) fn rules(&self) -> &[Rule] {
        self.variant().map_or(&[], Rules::list)
    }

    #[inline]
    pub(crate) fn geometry(&self) -> &Arc<Geometry> {
        self.variant().map_or_else(|| Geometry::of(self.size()), Rules::geometry)
    }

    /// The rows and the columns between the borders that run right across the grid.
    pub(crate) fn straight_borders(&self) -> (usize, usize) {
        let size = self.size();
        let has_none = !size.has_blocks() || self.rules().iter().any(Rule::is_regions);
        if has_none {
            (size.side(), size.side())
        } else {
            (size.block_rows(), size.block_columns())
        }
    }

    /// These cells with other rules, which were made for this side.
    pub(crate) fn with_rules(&self, rules: Vec<Rule>) -> Result<Grid, RuleError> {
        let rules = (!rules.is_empty()).then(|| Rules::new(self.size(), rules)).transpose()?;
        Ok(self.with_extras(rules.map(Arc::new), self.extras().1))
    }

    /// Whether it has no rules, and the usual blocks.
    #[inline]
    pub(crate) fn is_plain(&self) -> bool {
        self.is_classic_nine() || (self.variant().is_none() && self.size().has_usual_blocks())
    }

    /// All that a file must say beside the cells. Blocks of an unusual shape count as regions.
    pub(crate) fn stated_rules(&self) -> Vec<Rule> {
        let is_unstated =
            !self.size().has_usual_blocks() && !self.rules().iter().any(Rule::is_regions);
        let blocks = is_unstated.then(|| Rule::blocks_of(self.size()));
        blocks.into_iter().chain(self.rules().iter().cloned()).collect()
    }

    /// The reverse of `stated_rules`: regions that are equal rectangles become the blocks.
    pub(crate) fn with_stated_rules(&self, mut rules: Vec<Rule>) -> Result<Grid, RuleError> {
        let side = self.size().side();
        let shapes = (1..side).filter(|&rows| side.is_multiple_of(rows));
        let mut sizes = shapes.filter_map(|rows| Size::with_blocks(rows, side / rows));
        let stated = rules.iter().position(Rule::is_regions).and_then(|place| {
            Some((place, sizes.find(|&size| rules[place] == Rule::blocks_of(size))?))
        });
        let Some((place, size)) = stated else { return self.with_rules(rules) };
        rules.remove(place);
        self.under(&Grid::empty(size)).with_rules(rules)
    }

    /// These cells and marks, with the blocks and rules of another grid of this side.
    pub(crate) fn under(&self, ruled: &Grid) -> Grid {
        Grid::from_values(ruled.size(), self.values())
            .with_extras(ruled.extras().0, self.extras().1)
    }
}
