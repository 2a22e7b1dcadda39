use crate::puzzle::grid::Grid;

/// How many solutions a search met before its limit, and one of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub count: u64,
    pub first: Option<Grid>,
}

impl Found {
    pub(super) const NONE: Found = Found { count: 0, first: None };
}

/// How many solutions a board has. An illegal one has none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solutions {
    /// It has no solution.
    None,
    /// It is a proper puzzle, and this is its solution.
    Unique(Grid),
    /// It has more than one.
    Multiple,
}

impl From<Found> for Solutions {
    fn from(found: Found) -> Solutions {
        match found {
            Found { count: 1, first: Some(solution) } => Solutions::Unique(solution),
            Found { count: 0, .. } => Solutions::None,
            _ => Solutions::Multiple,
        }
    }
}
