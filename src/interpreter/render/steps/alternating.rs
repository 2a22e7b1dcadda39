//! Alternating chains, blossoms and colourings in words.

use super::Narrator;
use crate::puzzle::grid::{Cell, CellSet, SymbolSet};
use crate::puzzle::techniques::{Chain, ChainNode, Colouring, StrongLink, Within};
use crate::support::wording::list;

impl Narrator<'_> {
    pub(super) fn alternating(&self, chain: &Chain) -> Vec<String> {
        let mut lines = Vec::from_iter(chain.links.iter().enumerate().map(|(place, link)| {
            let (lead, then) = if place == 0 { ("If", "then") } else { ("Then", "so") };
            format!("{lead} {}, {then} {}.", self.denied(link.ends[0]), self.other_end(link))
        }));
        let [first, last] = chain.ends();
        lines.push(match first == last {
            true => format!("That undoes the supposition: {}.", self.affirmed(first)),
            false => format!("Either {}, or {}.", self.affirmed(first), self.affirmed(last)),
        });
        let also = self.other_ends(chain);
        if !also.is_empty() {
            lines.push(format!(
                "Likewise the first set or the last holds {}.",
                self.symbols(also, "and")
            ));
        }
        if chain.is_loop {
            let mut closing = "They cannot both hold, so the chain is a loop, and at each of its joints one side is true.".to_owned();
            if chain.links.iter().flat_map(|link| link.inner_nodes(self.position)).next().is_some()
            {
                closing += " Each set of cells lacks one of its two linked digits, and holds all its others.";
            }
            lines.push(closing);
        }
        lines
    }

    /// A loop's own rule covers them.
    pub(super) fn other_ends(&self, chain: &Chain) -> SymbolSet {
        chain.other_ends(self.position).iter().filter(|_| !chain.is_loop).map(|own| own.0).collect()
    }

    pub(super) fn blossom(&self, stem: Cell, petals: &[StrongLink]) -> Vec<String> {
        let case = |petal: &StrongLink| {
            let (symbol, denied) = (self.symbol(petal.ends[0].symbol), self.denied(petal.ends[0]));
            format!("If it is {symbol}, {denied}, so {}.", self.other_end(petal))
        };
        [self.marked(stem) + " holds one of its candidates."]
            .into_iter()
            .chain(petals.iter().map(case))
            .collect()
    }

    fn other_end(&self, link: &StrongLink) -> String {
        let why = match link.within {
            Within::House(house) => format!("{} has no other place for it", self.house(house)),
            Within::Cells(cells) if cells.count() == 1 => {
                return format!("it is {}, its other candidate", self.symbol(link.ends[1].symbol));
            }
            Within::Cells(cells) => {
                let rest = self.position.symbols_in(cells) - link.ends[0].symbol.into();
                format!(
                    "{} must then hold {}",
                    self.all_marked(&Vec::from_iter(cells)),
                    self.symbols(rest, "and")
                )
            }
        };
        format!("{}: {why}", self.affirmed(link.ends[1]))
    }

    fn affirmed(&self, node: ChainNode) -> String {
        format!(
            "{} is {}",
            list(node.cells.map(|cell| self.cell(cell)), "or"),
            self.symbol(node.symbol)
        )
    }

    fn denied(&self, node: ChainNode) -> String {
        let verb = if node.candidate().is_some() { "is" } else { "are" };
        format!(
            "{} {verb} not {}",
            self.cells(&Vec::from_iter(node.cells)),
            self.symbol(node.symbol)
        )
    }

    pub(super) fn colouring(&self, symbols: SymbolSet, colouring: &Colouring) -> Vec<String> {
        let (cells, both) =
            (|own: CellSet| self.cells(&Vec::from_iter(own)), self.symbols(symbols, "and"));
        let colours = colouring.colours();
        if symbols.has_several() {
            let (one, other) = (cells(colours[0]), cells(colours[1]));
            return vec![format!(
                "Cells with just {both} differ where they see each other. So {one} hold one of the two, and {other} the other. A cell that sees both kinds has neither."
            )];
        }
        let names = [["blue", "green"], ["red", "yellow"]];
        let mut lines = Vec::from_iter(colours.chunks(2).zip(names).map(|(own, [one, other])| {
            format!(
                "Through units with two places for it, {both} is either at {} ({one}), or at {} ({other}).",
                cells(own[0]),
                cells(own[1])
            )
        }));
        let meeting = |other: usize| {
            let peer = |cell: Cell| {
                Some((cell, (self.position.geometry.peers(cell) & colours[other]).next()?))
            };
            let (cell, seen) = colours[0]
                .into_iter()
                .find_map(peer)
                .unwrap_or_else(|| unreachable!("the search saw them meet"));
            format!(
                "blue {} sees {} {}",
                self.cell(cell),
                names.as_flattened()[other],
                self.cell(seen)
            )
        };
        lines.push(match colouring {
            Colouring::Trap(_) => format!("No cell that sees both colours can be {both}."),
            Colouring::Wrap(_) => format!("As {}, blue is false.", meeting(0)),
            Colouring::Joined(_) => format!(
                "As {}, green or yellow is true, and no cell that sees both can be {both}.",
                meeting(2)
            ),
            Colouring::SeesBoth(_) => {
                format!("As {}, and {}, blue is false.", meeting(2), meeting(3))
            }
        });
        lines
    }
}
