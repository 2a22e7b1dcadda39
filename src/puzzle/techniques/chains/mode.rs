//! The kinds of forcing chain, by what their links may be.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mode {
    /// One symbol, with its places crossed out on the way.
    Nishio,
    /// All links, on the position as it stands.
    Static,
    /// All links, with candidates crossed out on the way.
    Dynamic,
    /// The same, with simple patterns as links too. So have all that follow.
    DynamicPlus,
    NestedSimple,
    NestedStatic,
    NestedDynamic,
    NestedTwice,
}

/// A search for chains that is run inside a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InnerStage {
    /// Cycles and forcing chains.
    Simple,
    Forcing(Mode),
}

impl Mode {
    /// Those that are tried in turn when no pattern leads further.
    pub fn inner_stages(self) -> &'static [InnerStage] {
        use InnerStage::*;
        match self {
            Mode::NestedSimple => &[Simple],
            Mode::NestedStatic => &[Simple, Forcing(Mode::Static)],
            Mode::NestedDynamic => &[Forcing(Mode::Dynamic)],
            Mode::NestedTwice => &[Forcing(Mode::Dynamic), Forcing(Mode::NestedSimple)],
            _ => &[],
        }
    }

    /// Whether a tree has all that the tree of any of its nodes has, unless it has a contradiction.
    /// Cell and region chains spoil that, as a smaller cell can make their scan miss a region.
    pub fn is_monotonic(self) -> bool {
        self != Mode::NestedStatic
    }

    /// The inner stage after which all further nodes rest on one that it has made, or else the
    /// stages would have made them then. Chains that are nested twice leave out some parents.
    pub fn last_stage(self) -> Option<InnerStage> {
        self.inner_stages().last().copied().filter(|_| self != Mode::NestedTwice)
    }

    /// Whether its search needs to know which candidates exclude each other.
    pub fn needs_exclusions(self) -> bool {
        self == Mode::Static || self.inner_stages().contains(&InnerStage::Simple)
    }
}
