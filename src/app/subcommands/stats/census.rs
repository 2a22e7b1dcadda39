//! What `stats` counts, and how it shows that.

use std::collections::{BTreeMap, HashSet};

use serde_json::{Value as Json, json};
use strum::IntoEnumIterator;

use crate::app::batch::{Facts, Family};
use crate::puzzle::techniques::{Difficulty, Level};
use crate::support::choice::Choice;
use crate::support::sort::sort_by_key;
use crate::support::wording::plural;

/// With these, all fits a screen of 80 by 24.
const CLUE_BARS: usize = 7;
const TECHNIQUE_BARS: usize = 4;
const BAR_WIDTH: usize = 24;

#[derive(Default)]
pub struct Census {
    is_full: bool,
    pub boards: usize,
    /// The records that were not counted.
    pub errors: usize,
    sides: BTreeMap<usize, usize>,
    illegal: usize,
    /// By the number of solutions, up to two.
    legal: [usize; 3],
    answers: usize,
    wrong_answers: usize,
    clues: BTreeMap<usize, usize>,
    levels: BTreeMap<&'static str, usize>,
    techniques: BTreeMap<String, usize>,
    families: HashSet<Family>,
    hashes: HashSet<u64>,
}

type Bars = Vec<(String, usize)>;

impl Census {
    /// Only a full one has ratings and twins.
    pub fn new(is_full: bool) -> Census {
        Census { is_full, ..Census::default() }
    }

    pub fn add(&mut self, facts: Facts) {
        self.boards += 1;
        *self.sides.entry(facts.size.side()).or_default() += 1;
        *self.clues.entry(facts.clues).or_default() += 1;
        *facts.solutions.map_or(&mut self.illegal, |count| &mut self.legal[count as usize]) += 1;
        self.answers += usize::from(facts.is_answer_right.is_some());
        self.wrong_answers += usize::from(facts.is_answer_right == Some(false));
        if let Some(Difficulty { rating, technique }) = facts.difficulty {
            *self.levels.entry(rating.level().name()).or_default() += 1;
            *self.techniques.entry(technique.to_string()).or_default() += 1;
        }
        if let Some((family, hash)) = facts.family {
            self.families.insert(family);
            self.hashes.insert(hash);
        }
    }

    fn twins(&self) -> usize {
        self.boards - self.families.len()
    }

    fn repeats(&self) -> usize {
        self.boards - self.hashes.len()
    }

    /// Those that have come up, from the easiest.
    fn levels(&self) -> Bars {
        let count = |name: &str| Some((name.to_owned(), *self.levels.get(name)?));
        Level::iter().map(Level::name).filter_map(count).collect()
    }

    /// From the commonest.
    fn techniques(&self) -> Bars {
        let mut all = Vec::from_iter(self.techniques.clone());
        sort_by_key(&mut all, |(_, count)| std::cmp::Reverse(*count));
        all
    }

    /// In ranges of equal width, if there are many.
    fn clue_bars(&self) -> Bars {
        let mut counts = self.clues.keys().copied();
        let Some(fewest) = counts.next() else { return Vec::new() };
        let most = counts.last().unwrap_or(fewest);
        if self.clues.len() <= CLUE_BARS {
            return self.clues.iter().map(|(clues, &count)| (clues.to_string(), count)).collect();
        }
        let width = (most - fewest + 1).div_ceil(CLUE_BARS);
        let bar = |low: usize| {
            let high = most.min(low + width - 1);
            let name = if low == high { low.to_string() } else { format!("{low}-{high}") };
            (name, self.clues.range(low..=high).map(|(_, count)| count).sum())
        };
        (fewest..=most).step_by(width).map(bar).collect()
    }

    pub fn object(&self) -> Json {
        let [none, unique, multiple] = self.legal;
        let mut object = json!({"boards": self.boards, "errors": self.errors, "sizes": self.sides,
            "illegal": self.illegal, "none": none, "unique": unique, "multiple": multiple,
            "solutions": self.answers, "wrong_solutions": self.wrong_answers, "clues": self.clues});
        if self.is_full {
            (object["twins"], object["repeats"]) = (self.twins().into(), self.repeats().into());
            object["levels"] = Json::from_iter(self.levels());
            object["techniques"] = Json::from_iter(self.techniques());
        }
        object
    }

    pub fn screen(&self) -> String {
        let size = |(side, count): (&usize, &usize)| format!("{count} of {side}×{side}");
        let mut sizes = Vec::from_iter(self.sides.iter().map(size)).join(", ");
        if self.errors > 0 {
            sizes += &format!("; {} left out for errors", plural(self.errors, "record"));
        }
        let ([none, unique, multiple], illegal) = (self.legal, self.illegal);
        let mut text = format!(
            "boards     {sizes}\n\
             puzzles    {unique} proper, {multiple} ambiguous, {none} unsolvable, {illegal} illegal\n"
        );
        if self.is_full {
            text += &format!(
                "twins      {}, with {}\n",
                self.twins(),
                plural(self.repeats(), "exact repeat")
            );
        }
        if self.answers > 0 {
            text += &format!("solutions  {} wrong of {}\n", self.wrong_answers, self.answers);
        }
        let commonest = self.techniques().into_iter().take(TECHNIQUE_BARS).collect();
        let charts =
            [("clues", self.clue_bars()), ("level", self.levels()), ("hardest", commonest)];
        let names = charts.iter().flat_map(|(_, bars)| bars).map(|(name, _)| name.chars().count());
        let (width, digits) = (names.max().unwrap_or(0), self.boards.to_string().len());
        for (title, bars) in &charts {
            let longest = bars.iter().map(|&(_, count)| count).max().unwrap_or(0);
            for (place, (name, count)) in bars.iter().enumerate() {
                let (gap, title) = if place == 0 { ("\n", *title) } else { ("", "") };
                let bar = "█".repeat((BAR_WIDTH * count).div_ceil(longest));
                text +=
                    format!("{gap}{title:10} {name:width$}  {count:>digits$}  {bar}").trim_end();
                text.push('\n');
            }
        }
        text
    }
}
