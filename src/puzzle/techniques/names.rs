//! The techniques that users can name: those that a method has.

use std::ops::RangeInclusive;

use strum::IntoEnumIterator;

use super::fish::JELLYFISH;
use super::singles::HIDDEN_SINGLE;
use super::wings::XY_WING;
use super::{EXPLAINER, Method, Rating, Technique};

impl Technique {
    /// Of two with the same word, Sudoku Explainer's.
    pub fn all() -> impl Iterator<Item = Technique> {
        let mut all = Vec::new();
        for entry in Method::iter().flat_map(|method| method.scale().entries) {
            all.extend(Some(entry.technique).filter(|own| !all.contains(own)));
        }
        all.into_iter()
    }

    /// Whether only the modern method has it.
    pub fn is_modern(self) -> bool {
        EXPLAINER.place(self).is_none()
    }

    /// Those of its steps; or, if it is modern, those of the puzzles that can need it.
    pub fn ratings(self) -> RangeInclusive<Rating> {
        let place = |own: Technique| Method::Modern.scale().place(own);
        match self.is_modern() {
            false => EXPLAINER.ratings(self),
            // It is needed only where singles, sets and fish fail.
            true if place(self) > place(JELLYFISH) => EXPLAINER.lowest(XY_WING)..=Rating::CUTOFF,
            true => EXPLAINER.lowest(HIDDEN_SINGLE)..=Rating::CUTOFF,
        }
    }

    pub fn lowest_rating(self) -> Rating {
        *self.ratings().start()
    }

    pub fn words() -> Vec<&'static str> {
        Technique::all().map(Technique::word).collect()
    }

    /// The technique with this word or name, in any letter case and spelling.
    pub fn named(text: &str) -> Option<Technique> {
        let plain = |text: &str| {
            let plain = text.to_ascii_lowercase().replace(['-', '_', ' '], "");
            match plain.as_str() {
                "ywing" => "xywing".to_owned(),
                "2stringkite" => "twostringkite".to_owned(),
                _ => plain.replace("triplet", "triple").replace("colour", "color"),
            }
        };
        let wanted = plain(text);
        Technique::all().find(|own| plain(own.word()) == wanted || plain(own.name()) == wanted)
    }
}
