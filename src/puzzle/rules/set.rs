//! All the rules of one grid.

use std::collections::HashSet;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use super::{Constraint, Kind, Rule, RuleError};
use crate::puzzle::geometry::{Cell, CellSet, Geometry, Size};

/// More than a mark on every edge of the largest grid.
pub const MOST_RULES: usize = 2_000;

pub struct Rules {
    list: Vec<Rule>,
    geometry: Arc<Geometry>,
    pub(super) constraints: OnceLock<Vec<(usize, Constraint)>>,
    pub(super) peers: OnceLock<Vec<CellSet>>,
}

impl Rules {
    pub fn new(size: Size, list: Vec<Rule>) -> Result<Rules, RuleError> {
        if list.len() > MOST_RULES {
            return Err(format!("a grid has at most {MOST_RULES} rules").into());
        }
        let geometry = match Vec::from_iter(list.iter().filter(|rule| rule.is_regions()))[..] {
            [] => Arc::clone(Geometry::of(size)),
            [regions] => Arc::new(Geometry::new(size, |cell| regions.labels()[cell.index(size)])),
            _ => return Err("the grid has regions already".to_owned().into()),
        };
        Ok(Rules { list, geometry, constraints: OnceLock::new(), peers: OnceLock::new() })
    }

    pub fn list(&self) -> &[Rule] {
        &self.list
    }

    pub fn geometry(&self) -> &Arc<Geometry> {
        &self.geometry
    }

    pub fn size(&self) -> Size {
        self.geometry.size
    }

    /// The neighbours that have no mark of these kinds between them.
    pub fn unmarked(&self, kinds: &[Kind]) -> impl Iterator<Item = [Cell; 2]> + use<> {
        let marks = self.list.iter().filter(|rule| kinds.contains(&rule.kind()));
        let both_ways =
            marks.flat_map(Rule::steps).flat_map(|[one, other]| [[one, other], [other, one]]);
        let marked: HashSet<[Cell; 2]> = both_ways.collect();
        self.size().neighbours().filter(move |pair| !marked.contains(pair))
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Rules) -> bool {
        self.list == other.list
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.list.hash(state);
    }
}
