//! Rules by name, and what each asks.

use super::Narrator;
use crate::puzzle::grid::{Cell, House, HouseKind, Symbol};
use crate::puzzle::rules::Kind;
use crate::puzzle::techniques::Step;
use crate::support::choice::Choice;
use crate::support::wording::list;

impl Narrator<'_> {
    /// `the cage of 15 at (3, 4)`, for the rule at this place of the list.
    pub(super) fn rule(&self, place: usize) -> String {
        let rule = self.position.rule(place);
        let (kind, number) = (rule.kind(), rule.number());
        let noun = match (kind, rule.cells()) {
            (Kind::Only, _) => return "the `only` rule".to_owned(),
            (_, []) | (Kind::Odd | Kind::Even, _) => return format!("the {} rule", kind.name()),
            (Kind::Sandwich, [first, second, ..]) => {
                let is_row = first.row() == second.row();
                let kind = if is_row { HouseKind::Row } else { HouseKind::Column };
                let line = self.house(self.position.geometry.house_of(*first, kind));
                return format!("the sandwich of {number} in {line}");
            }
            (Kind::Cage | Kind::Sum, _) => format!("{} of {number}", kind.name()),
            (Kind::White | Kind::Black, _) => format!("{} dot", kind.name()),
            (Kind::X | Kind::V, _) => kind.name().to_uppercase(),
            (Kind::Arrow | Kind::Quadruple, _) => kind.name().to_owned(),
            (Kind::Thermo, _) => "thermometer".to_owned(),
            (Kind::Distinct, _) => "marked group".to_owned(),
            _ => format!("{} line", kind.name()),
        };
        format!("the {noun} at {}", self.cell(rule.cells()[0]))
    }

    pub(super) fn extra_house(&self, house: House) -> String {
        let cells = Vec::from_iter(self.position.geometry.cells(house));
        let is_it = |own: &[Cell]| cells.iter().all(|cell| own.contains(cell));
        let mut constraints = self.position.constraints_at(cells[0]);
        let found = constraints.find(|(_, own)| own.distinct_cells().is_some_and(is_it));
        let (rule, first) = (found.map_or(0, |own| own.0), self.cell(cells[0]));
        match self.position.rule(rule).kind() {
            Kind::Diagonal => format!("the diagonal from {first}"),
            Kind::Windoku => format!("the window at {first}"),
            Kind::Disjoint => format!("the disjoint group of {first}"),
            _ => self.rule(rule),
        }
    }

    /// What the rule asks, with its own numbers.
    pub(super) fn meaning(&self, place: usize) -> String {
        let rule = self.position.rule(place);
        match (rule.kind(), rule.number()) {
            (Kind::Whisper, by) => format!("Neighbours on it differ by at least {by}."),
            (Kind::White, by @ 2..) => format!("Its digits differ by {by}."),
            (Kind::Black, by @ 3..) => format!("One of its digits is {by} times the other."),
            (Kind::Quadruple, _) => {
                let symbols = rule.symbols().iter().map(|&own| self.symbol(own));
                format!("Its cells hold {}.", list(symbols, "and"))
            }
            (Kind::Sandwich, sum) => {
                let highest = Symbol::new(self.position.size().side() - 1);
                let [lowest, highest] = [Symbol::new(0), highest].map(|own| self.symbol(own));
                format!("The digits between its {lowest} and its {highest} add up to {sum}.")
            }
            (Kind::Only, _) => {
                let symbols = rule.symbols().iter().copied().collect();
                format!("It allows only {}.", self.symbols(symbols, "and"))
            }
            (kind, _) => kind.definition().meaning.to_owned(),
        }
    }

    pub(super) fn rules(&self, places: &[usize]) -> String {
        let rules = places.iter().map(|&own| self.position.rule(own));
        if places.len() > 1 && rules.clone().all(|own| own.kind() == Kind::Cage) {
            return format!(
                "the cages at {}",
                list(rules.map(|own| self.cell(own.cells()[0])), "and")
            );
        }
        list(places.iter().map(|&own| self.rule(own)), "and")
    }

    pub(super) fn crowded(
        &self,
        step: &Step,
        symbol: Symbol,
        house: House,
        rules: &[usize],
    ) -> String {
        let each = list(step.eliminations.iter().map(|&own| self.candidate(own)), "or");
        let all =
            if self.position.places(house, symbol).size() == 2 { "both" } else { "all of those" };
        format!(
            "{}. By {}, {each} would rule out {all}.",
            self.must_go(house, symbol),
            self.rules(rules)
        )
    }
}
