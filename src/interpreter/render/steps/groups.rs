//! The reasons that rest on the cells of one rule, or on innies and outies.

use super::Narrator;
use crate::puzzle::grid::{Cell, House, HouseKind, Symbol, SymbolSet};
use crate::puzzle::rules::{Kind, Sum};
use crate::puzzle::techniques::{Clash, Finding, Group, Listing, Origin, Step, Way};
use crate::support::wording::{capitalized, list};

const PARTNER: &str = "A candidate needs a partner in the other cell.";

impl Narrator<'_> {
    pub(super) fn origin(&self, group: &Group) -> String {
        match group.origin {
            Origin::Houses { ref houses, .. } => format!("the cages in {}", self.houses(houses)),
            Origin::Rule(rule) => match self.position.rule(rule).kind() {
                Kind::Odd | Kind::Even | Kind::Only => self.cells(&group.cells),
                _ if self.position.rule(rule).cells().is_empty() => {
                    format!("{} around {}", self.rule(rule), self.cell(group.cells[0]))
                }
                _ => self.rule(rule),
            },
        }
    }

    pub(super) fn group(&self, step: &Step, group: &Group, finding: &Finding) -> Vec<String> {
        let mut sentences = vec![match group.origin {
            Origin::Rule(rule) => self.premise(rule, group, finding),
            Origin::Houses { ref houses, ref cages, totals: [total, caged] } => format!(
                "The empty cells of {} add up to {total}, and those of {} to {caged}. {}",
                self.houses(houses),
                self.rules(cages),
                self.difference(houses, group)
            ),
        }];
        let open = self.position.empty_among(&group.cells).count();
        let then = match finding {
            Finding::Partners if open == group.cells.len() => Some(PARTNER.to_owned()),
            Finding::Bounds if group.sum.is_some() && open == 2 => Some(PARTNER.to_owned()),
            Finding::Bounds if group.sum.is_some() && open > 2 => {
                Some("Some candidates are too high or too low, whatever the others hold.".to_owned())
            }
            Finding::Bounds => self.crusts(step, group),
            Finding::Single | Finding::Partners => None,
            Finding::Ways(listing) => self.listing(listing).or_else(|| {
                Some("Some candidates fit no way to do that without a repeat in cells that see each other.".to_owned())
            }),
            Finding::Required(symbol, listing) => {
                let places = self.position.among(group.cells.iter().copied(), (*symbol).into());
                let places = list(places.iter().map(|own| self.cell(own.cell)), "or");
                sentences.extend(self.listing(listing));
                Some(format!("No way does without {}, which must go to {places}.", self.symbol(*symbol)))
            }
            Finding::Clashes(ways) => {
                let cells = self.cells(&Vec::from_iter(ways[0].0.iter().map(|own| own.cell)));
                let supposed = self.candidate(step.eliminations[0]);
                sentences.push(format!("With {supposed}, every way to fill {cells} fails:"));
                sentences.extend(ways.iter().map(|(way, clash)| self.clash(way, *clash)));
                return sentences;
            }
        };
        sentences.extend(then);
        vec![sentences.join(" ")]
    }

    /// What a rule asks of the cells.
    fn premise(&self, rule: usize, group: &Group, finding: &Finding) -> String {
        let shown = |cells: &[Cell]| list(cells.iter().map(|&own| self.shown(own)), "and");
        let (name, meaning) = (capitalized(&self.rule(rule)), self.meaning(rule));
        let Some(sum) = &group.sum else {
            return match (finding, &group.cells[..]) {
                (Finding::Partners, [hub, others @ ..]) => {
                    format!("{name} ties {} to {}. {meaning}", self.shown(*hub), shown(others))
                }
                _ if self.position.rule(rule).kind() == Kind::Sandwich => {
                    format!("Take {}. {meaning}", self.rule(rule))
                }
                (_, cells) => format!("{name} covers {}. {meaning}", shown(cells)),
            };
        };
        let still = if sum.cells.len() < group.cells.len() { " still" } else { "" };
        match sum.factors[..] {
            [factor] => format!(
                "{name} has one empty cell, and{still} lacks {}{}.",
                sum.total * factor.signum(),
                self.key()
            ),
            _ => format!("{name}{still} needs {}.", self.equation(sum)),
        }
    }

    fn difference(&self, houses: &[House], group: &Group) -> String {
        let geometry = &*self.position.geometry;
        let is_innie = |cell: &&Cell| houses.iter().any(|&own| geometry.has(own, **cell));
        let rest = match (group.cells.iter().filter(is_innie).count(), group.cells.len()) {
            (0, 1) => {
                return format!(
                    "The difference is in the outie, the one cell that sticks out{}.",
                    self.key()
                );
            }
            (_, 1) => {
                return format!(
                    "The difference is in the innie, the one cell that is left over{}.",
                    self.key()
                );
            }
            (0, _) => "the outies",
            (innies, all) if innies == all => "the innies",
            _ => "innies and outies",
        };
        let equation = group.sum.as_ref().map(|sum| self.equation(sum)).unwrap_or_default();
        format!("The difference is in {rest}: {equation}.")
    }

    /// Where a sandwich can have its lowest and its highest symbol.
    fn crusts(&self, step: &Step, group: &Group) -> Option<String> {
        let Origin::Rule(rule) = group.origin else { return None };
        (self.position.rule(rule).kind() == Kind::Sandwich).then_some(())?;
        let mut after = self.position.clone();
        step.apply(&mut after);
        let (cells, options) = (&group.cells, after.options(&group.cells));
        let crusts = [0, cells.len() - 1].map(Symbol::new);
        let places = crusts
            .map(|own| Vec::from_iter((0..cells.len()).filter(|&at| options[at].contains(own))));
        let [low, high] = [0, 1].map(|own| {
            let at = list(places[own].iter().map(|&place| self.cell(cells[place])), "or");
            format!("the {} at {at}", self.symbol(crusts[own]))
        });
        let between = match (&places[0][..], &places[1][..]) {
            (&[one], &[other]) => cells.get(one.min(other) + 1..one.max(other))?,
            _ => &[],
        };
        let filling = list(between.iter().map(|&cell| self.shown(cell)), "and");
        let then = if between.is_empty() { "" } else { ", around " };
        Some(format!("The candidates allow that only with {low} and {high}{then}{filling}."))
    }

    fn listing(&self, listing: &Listing) -> Option<String> {
        let added =
            |set: &SymbolSet| Vec::from_iter(set.map(|own| self.symbol(own).to_string())).join("+");
        match listing {
            Listing::Combinations(sets) => {
                let verb = if sets.len() == 1 { "fits" } else { "fit" };
                Some(format!("Only {} {verb}.", list(sets.iter().map(added), "and")))
            }
            Listing::Ways(ways) => {
                let cells = self.cells(&Vec::from_iter(ways.first()?.iter().map(|own| own.cell)));
                let ways = list(ways.iter().map(|way| self.way(way, "-")), "or");
                Some(format!(
                    "With no repeat in cells that see each other, {cells} can only be {ways}."
                ))
            }
            Listing::TooLong => None,
        }
    }

    fn clash(&self, way: &Way, clash: Clash) -> String {
        let harm = match clash {
            Clash::Cell(cell) => format!("nothing for {}", self.marked(cell)),
            Clash::House(house, own) => {
                format!("{} no place in {}", self.symbol(own), self.house(house))
            }
            Clash::Rule(rule) => format!("no way to keep {}", self.rule(rule)),
        };
        format!("  {} leaves {harm}.", self.way(way, ", "))
    }

    fn way(&self, way: &Way, separator: &str) -> String {
        Vec::from_iter(way.iter().map(|own| self.symbol(own.symbol).to_string())).join(separator)
    }

    fn houses(&self, houses: &[House]) -> String {
        match houses {
            [first, _, ..] if first.kind() != HouseKind::Block => self.lines(houses),
            _ => list(houses.iter().map(|&house| self.house(house)), "and"),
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
        let side = |sign: i32| {
            let terms =
                sum.cells.iter().zip(&sum.factors).filter(|(_, factor)| sign * **factor > 0);
            let mut terms = Vec::from_iter(terms.map(|(&cell, factor)| match factor.abs() {
                1 => self.shown(cell),
                factor => format!("{factor} × {}", self.shown(cell)),
            }));
            terms.extend((sign * sum.total < 0).then(|| sum.total.abs().to_string()));
            terms.join(" + ")
        };
        let is_negated = sum.factors.iter().all(|&factor| factor < 0);
        let [left, right] = if is_negated { [-1, 1] } else { [1, -1] }.map(side);
        format!("{left} = {right}{}", self.key())
    }

    /// How symbols count, where they are letters.
    fn key(&self) -> &'static str {
        if self.position.size().side() > 9 { " (A counts 1)" } else { "" }
    }
}
