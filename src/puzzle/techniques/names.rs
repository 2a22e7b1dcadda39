//! The techniques that users can name: those that a scale lists.

use std::cmp::Ordering;

use super::{EXPLAINER, Technique};

impl Technique {
    pub fn all() -> impl Iterator<Item = Technique> {
        EXPLAINER.entries.iter().map(|entry| entry.technique)
    }

    pub fn words() -> Vec<&'static str> {
        Technique::all().map(Technique::word).collect()
    }

    /// The technique with this word or name, in any letter case.
    pub fn named(text: &str) -> Option<Technique> {
        let plain = |text: &str| {
            text.to_ascii_lowercase().replace(['-', '_', ' '], "").replace("triplet", "triple")
        };
        let wanted = plain(text);
        Technique::all().find(|own| plain(own.word()) == wanted || plain(own.name()) == wanted)
    }
}

/// The order in which they are listed. Only a scale says which is harder.
impl Ord for Technique {
    fn cmp(&self, other: &Technique) -> Ordering {
        let place = |technique: &Technique| Technique::all().position(|own| own == *technique);
        place(self).cmp(&place(other))
    }
}

impl PartialOrd for Technique {
    fn partial_cmp(&self, other: &Technique) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
