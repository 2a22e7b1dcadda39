//! Rules by name, and the reasons that rest on them.

use super::Narrator;
use crate::puzzle::grid::{Cell, House, HouseKind, Symbol, SymbolSet};
use crate::puzzle::rules::{Kind, Sum};
use crate::puzzle::techniques::{Finding, Group, Origin, Step};
use crate::support::choice::Choice;
use crate::support::wording::{capitalized, list};

impl Narrator<'_> {
    /// `the cage of 15 at (3, 4)`, for the rule at this place of the list.
    pub(super) fn rule(&self, place: usize) -> String {
        let rule = self.position.rule(place);
        let (kind, number) = (rule.kind(), rule.number());
        let noun = match (kind, rule.cells()) {
            (_, []) | (Kind::Odd | Kind::Even | Kind::Only, _) => {
                return format!("the {} rule", kind.name());
            }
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
    fn meaning(&self, place: usize) -> String {
        let rule = self.position.rule(place);
        match (rule.kind(), rule.number()) {
            (Kind::Whisper, by) => format!("Neighbours on it differ by at least {by}."),
            (Kind::White, by @ 2..) => format!("Its digits differ by {by}."),
            (Kind::Black, by @ 3..) => format!("One of its digits is {by} times the other."),
            (Kind::Quadruple, _) => {
                let symbols = rule.symbols().iter().map(|&own| self.symbol(own));
                format!("Its cells hold {}.", list(symbols, "and"))
            }
            (Kind::Only, _) => {
                let symbols = rule.symbols().iter().copied().collect();
                format!("It allows only {}.", self.symbols(symbols, "and"))
            }
            (kind, _) => kind.definition().meaning.to_owned(),
        }
    }

    pub(super) fn origin(&self, group: &Group) -> String {
        match &group.origin {
            Origin::Houses { houses, .. } => format!("the cages in {}", self.houses(houses)),
            Origin::Rule(rule) if self.position.rule(*rule).cells().is_empty() => {
                format!("{} around {}", self.rule(*rule), self.cell(group.cells[0]))
            }
            Origin::Rule(rule) => self.rule(*rule),
        }
    }

    fn houses(&self, houses: &[House]) -> String {
        match houses {
            [first, _, ..] if first.kind() != HouseKind::Block => self.lines(houses),
            _ => list(houses.iter().map(|&house| self.house(house)), "and"),
        }
    }

    pub(super) fn group(&self, group: &Group, finding: &Finding) -> String {
        let premise = self.premise(group, finding);
        let (is_sum, cells) = (group.sum.is_some(), &group.cells);
        let then = match finding {
            Finding::Single => return premise,
            Finding::Bounds if cells.len() == 1 || !is_sum => return premise,
            Finding::Partners if self.position.empty_among(cells).count() < cells.len() => return premise,
            Finding::Partners => "A candidate needs a partner in the other cell.".to_owned(),
            Finding::Bounds => match self.position.empty_among(cells).count() {
                2 => "A candidate needs a partner in the other cell.".to_owned(),
                _ => "A candidate goes if it is too high or too low for all that the others can make.".to_owned(),
            },
            Finding::Ways(Some(sets)) => self.combinations(sets),
            Finding::Ways(None) => "With no repeat in cells that see each other, not every candidate is in some way to fill them.".to_owned(),
            Finding::Required(symbol, sets) => {
                let sets = sets.as_ref().map(|sets| self.combinations(sets) + " ").unwrap_or_default();
                let places = self.position.among(cells.iter().copied(), (*symbol).into());
                let places = list(places.iter().map(|own| self.cell(own.cell)), "or");
                format!("{sets}There is no way without {}, which must go to {places}.", self.symbol(*symbol))
            }
        };
        format!("{premise} {then}")
    }

    /// What binds the cells.
    fn premise(&self, group: &Group, finding: &Finding) -> String {
        let shown = |cells: &[Cell]| list(cells.iter().map(|&own| self.shown(own)), "and");
        let equation = group.sum.as_ref().map(|sum| self.equation(sum)).unwrap_or_default();
        match &group.origin {
            Origin::Houses { houses, cages, totals: [total, caged] } => {
                let inside = |cell: &&Cell| {
                    houses.iter().any(|&own| self.position.geometry.has(own, **cell))
                };
                let rest = match (group.cells.iter().filter(inside).count(), group.cells.len()) {
                    (0, 1) => "the outie",
                    (0, _) => "the outies",
                    (_, 1) => "the innie",
                    (innies, all) if innies == all => "the innies",
                    _ => "innies and outies",
                };
                let rules = cages.iter().map(|&own| self.position.rule(own));
                let cages =
                    match cages.len() > 1 && rules.clone().all(|own| own.kind() == Kind::Cage) {
                        true => format!(
                            "the cages at {}",
                            list(rules.map(|own| self.cell(own.cells()[0])), "and")
                        ),
                        false => list(cages.iter().map(|&own| self.rule(own)), "and"),
                    };
                format!(
                    "The empty cells of {} add up to {total}, and those of {cages} to {caged}. The difference is in {rest}: {equation}.",
                    self.houses(houses)
                )
            }
            &Origin::Rule(rule) => {
                let name = capitalized(&self.rule(rule));
                let is_untouched =
                    self.position.empty_among(&group.cells).count() == group.cells.len();
                match (finding, &group.cells[..]) {
                    _ if group.sum.is_some() && is_untouched => format!("{name} means {equation}."),
                    _ if group.sum.is_some() => {
                        format!("{name}, less its filled cells, leaves {equation}.")
                    }
                    (Finding::Partners, [hub, others @ ..]) => {
                        format!(
                            "{name} ties {} to {}. {}",
                            self.shown(*hub),
                            shown(others),
                            self.meaning(rule)
                        )
                    }
                    (_, cells) => format!("{name} covers {}. {}", shown(cells), self.meaning(rule)),
                }
            }
        }
    }

    /// The cell with its symbol, or with its candidates unless it has them all.
    fn shown(&self, cell: Cell) -> String {
        match self.position.grid.get(cell) {
            Some(symbol) => format!("the {} at {}", self.symbol(symbol), self.cell(cell)),
            None if self.position.marks(cell) == self.position.size().symbols() => self.cell(cell),
            None => self.marked(cell),
        }
    }

    /// `r1c1 + r1c2 [123] = r2c2 + 4`, with no term below zero.
    fn equation(&self, sum: &Sum) -> String {
        let is_negated = sum.factors.iter().all(|&factor| factor < 0);
        let side = |sign: i32| {
            let terms =
                sum.cells.iter().zip(&sum.factors).filter(|(_, factor)| sign * **factor > 0);
            let mut terms = Vec::from_iter(terms.map(|(&cell, factor)| {
                let cell = if sum.cells.len() == 1 { self.cell(cell) } else { self.shown(cell) };
                if factor.abs() == 1 { cell } else { format!("{} × {cell}", factor.abs()) }
            }));
            terms.extend((sign * sum.total < 0).then(|| sum.total.abs().to_string()));
            terms.join(" + ")
        };
        let [left, right] = if is_negated { [-1, 1] } else { [1, -1] }.map(side);
        let key = if self.position.size().side() > 9 { ", with A for 1" } else { "" };
        format!("{left} = {right}{key}")
    }

    fn combinations(&self, sets: &[SymbolSet]) -> String {
        let added =
            |set: &SymbolSet| Vec::from_iter(set.map(|own| self.symbol(own).to_string())).join("+");
        let verb = if sets.len() == 1 { "fits" } else { "fit" };
        format!("Only {} {verb}.", list(sets.iter().map(added), "and"))
    }

    pub(super) fn crowded(
        &self,
        step: &Step,
        symbol: Symbol,
        house: House,
        rules: &[usize],
    ) -> String {
        let each = step.eliminations.iter().map(|&own| self.candidate(own));
        let all = if self.position.places(house, symbol).size() == 2 { "both" } else { "them all" };
        let rules = list(rules.iter().map(|&rule| self.rule(rule)), "and");
        format!(
            "{}. With {rules}, {} would rule out {all}.",
            self.must_go(house, symbol),
            list(each, "or")
        )
    }
}
