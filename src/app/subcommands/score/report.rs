//! The scores of the groups, as a table or as JSON.

use std::collections::HashMap;

use serde_json::json;

use crate::app::batch::Score;
use crate::interpreter::render::json;
use crate::interpreter::values::Value;
use crate::puzzle::techniques::Level;
use crate::support::choice::Choice;
use crate::support::sort::sorted_places;
use crate::support::wording::{escape_controls, plural};

#[derive(Default)]
pub struct Report {
    pub whole: Score,
    /// By their text.
    groups: HashMap<String, (Value, Score)>,
    /// The records that have no column to be grouped by.
    pub ungrouped: Score,
}

impl Report {
    pub fn add(&mut self, score: Score, group: Option<Value>) {
        self.whole += score;
        *match group {
            Some(name) => {
                &mut self.groups.entry(name.to_string()).or_insert((name, Score::default())).1
            }
            None => &mut self.ungrouped,
        } += score;
    }

    /// Levels from the easiest, numbers, text, and the whole, which has no name.
    fn rows(mut self) -> Vec<(Option<Value>, Score)> {
        if !self.groups.is_empty() && self.ungrouped.boards > 0 {
            self.groups.entry(String::new()).or_insert(("".into(), Score::default())).1 +=
                self.ungrouped;
        }
        let groups = Vec::from_iter(self.groups);
        let level = |text: &str| Level::named(text).map_or(usize::MAX, |own| own as usize);
        let keys = Vec::from_iter(
            groups.iter().map(|(text, _)| (level(text), Value::from(&**text), text)),
        );
        let places = sorted_places(keys.len(), &|one, other| {
            let (one, other) = (&keys[one], &keys[other]);
            one.0.cmp(&other.0).then(one.1.order(&other.1, &mut None)).then(one.2.cmp(other.2))
        });
        let row = |place: usize| (Some(groups[place].1.0.clone()), groups[place].1.1);
        places.into_iter().map(row).chain([(None, self.whole)]).collect()
    }

    pub fn objects(self) -> String {
        let line = |(group, Score { boards, solved, cells, cells_right, unreadable, .. })| {
            let object = json!({"group": group, "boards": boards, "solved": solved, "cells": cells,
                "cells_right": cells_right, "unreadable": unreadable});
            json::line(&object) + "\n"
        };
        self.rows().into_iter().map(line).collect()
    }

    pub fn table(self) -> String {
        let name = |group: &Option<Value>| match group.as_ref().map(Value::text) {
            Some(name) if name.is_empty() => "(empty)".to_owned(),
            Some(name) => escape_controls(&name, &[]).into_owned(),
            None => "all".to_owned(),
        };
        let (unreadable, rows) = (self.whole.unreadable, self.rows());
        let width = rows.iter().map(|(group, _)| name(group).chars().count()).max().unwrap_or(0);
        let mut text = format!("{:width$}    boards    solved   share  cells right\n", "");
        for (group, Score { boards, solved, cells, cells_right, .. }) in rows {
            let (share, right) = (percent(solved, boards), percent(cells_right, cells));
            text += &format!(
                "{:width$} {boards:>9} {solved:>9} {share:>7} {right:>12}\n",
                name(&group)
            );
        }
        if unreadable > 0 {
            text += &format!(
                "{} had no whole board, and no cell right.\n",
                plural(unreadable, "answer")
            );
        }
        text
    }
}

/// Rounded down, so that only a perfect score is 100%.
fn percent(part: usize, whole: usize) -> String {
    let Some(tenths) = (1000 * part as u64).checked_div(whole as u64) else {
        return "-".to_owned();
    };
    format!("{}.{}%", tenths / 10, tenths % 10)
}
