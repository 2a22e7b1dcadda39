//! What one rule says at a glance.

use super::search::easiest;
use super::{Finding, Group, Origin};
use crate::puzzle::grid::{Candidate, Cell};
use crate::puzzle::rules::Constraint;
use crate::puzzle::techniques::technique::{Definition, Search, Searched};
use crate::puzzle::techniques::{Deduction, Position, Technique};

pub static RULE_SINGLE: Technique = Technique(&Definition {
    word: "rule-single",
    name: "Rule Single",
    idea: "A cage, a line or a mark has one empty cell, and only one digit there keeps its rule.",
    lesson: ".2...3.1...6.....1...26..4....6.3.1.; cage 8 r1c2 r1c3",
    search: |search| {
        let position = search.position;
        let single = |(rule, own): &(usize, _)| {
            let placement = last_cell(position, own)?;
            let pattern = Group::new(position, Origin::Rule(*rule), own).showing(Finding::Single);
            search.offer(Deduction::placing(RULE_SINGLE, placement, pattern))
        };
        Ok(position.constraints().iter().find_map(single))
    },
});

pub static RULE_ELIMINATION: Technique = Technique(&Definition {
    word: "rule-elimination",
    name: "Rule Elimination",
    idea: "A candidate goes if it would break a rule, whatever the rule's other cells hold.",
    lesson: ".2.........1.......5.31..4..5......6; thermo r3c4 r3c3",
    search: elimination,
});

/// What the filled cells alone leave for the one that is empty.
pub fn last_cell(position: &Position, constraint: &Constraint) -> Option<Candidate> {
    let cells = constraint.cells();
    let mut empty = (0..cells.len()).filter(|&place| position.grid.get(cells[place]).is_none());
    let place = empty.next().filter(|_| empty.next().is_none())?;
    // A house's last cell is a hidden single.
    if constraint.distinct_cells().is_some() {
        return None;
    }
    let mut marks = position.options(cells);
    marks[place] = position.size().symbols();
    constraint.narrow(&mut marks);
    marks[place].at(cells[place]).next().filter(|_| !marks[place].has_several())
}

fn losses(position: &Position, constraint: &Constraint) -> Vec<Candidate> {
    let mut marks = position.options(constraint.cells());
    constraint.narrow(&mut marks);
    position.beyond(constraint.cells(), &marks)
}

fn elimination(search: &mut Search<'_>) -> Searched {
    let position = search.position;
    let count = |cell: &Cell| position.marks(*cell).size();
    let cost = |own: &Constraint| {
        own.distinct_cells().is_none().then(|| own.cells().iter().map(count).sum())
    };
    easiest(search, position.constraints(), &cost, &|rule, constraint| {
        let mut eliminations = Some(losses(position, constraint)).filter(|own| !own.is_empty())?;
        let mut group = Group::new(position, Origin::Rule(rule), constraint);
        // One step takes all of a rule's pairs around a cell, or all its lone cells.
        let (finding, hub) = match constraint {
            Constraint::Pair(cells, _) => {
                (Finding::Partners, cells.iter().copied().min_by_key(count))
            }
            Constraint::Other(cells, _) if cells.len() == 1 => (Finding::Bounds, None),
            _ => {
                let pattern = || group.showing(Finding::Bounds);
                return Deduction::removing(RULE_ELIMINATION, eliminations, pattern);
            }
        };
        group.cells = Vec::from_iter(hub);
        for (_, own) in position.constraints().iter().filter(|(own, _)| *own == rule) {
            let is_near = hub.is_none_or(|hub| own.cells().contains(&hub));
            if let Some(lost) = is_near.then(|| losses(position, own)).filter(|own| !own.is_empty())
            {
                group.cells.extend(own.cells().iter().filter(|&&cell| Some(cell) != hub));
                eliminations.extend(lost);
            }
        }
        eliminations.sort();
        eliminations.dedup();
        Deduction::removing(RULE_ELIMINATION, eliminations, || group.showing(finding))
    })
}
