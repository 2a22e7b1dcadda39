//! What a step's picture shows: its houses, the candidates of its pattern, and their links.

use super::layout::glued;
use super::teaching::narrator;
use crate::formats::pages::Puzzle;
use crate::formats::pages::diagram::{Colour, Diagram, Highlights, Link};
use crate::interpreter::session::PositionView;
use crate::puzzle::grid::{Candidate, CellSet, Game, Grid, House, SymbolSet};
use crate::puzzle::techniques::{
    ChainNode, Colouring, Origin, Pattern, Position, Proof, Step, StrongLink, Within,
};

/// A longer reason would dwarf its picture.
const MOST_LINES: usize = 40;

pub fn diagram(view: &PositionView<'_>, givens: &Grid, step: &Step) -> Diagram {
    let position = view.position;
    let pattern = step.pattern.candidates(position).into_iter().map(|own| (own, Colour::Blue));
    let (areas, struck) = (areas(step, position), step.eliminations.clone());
    let shown = Highlights { areas, discs: pattern.collect(), struck, links: Vec::new() };
    let mut painter = Painter { position, shown };
    let key = painter.pattern(&step.pattern);
    // In a colouring, red has a meaning of its own.
    if !matches!(step.pattern, Pattern::Colouring(..)) {
        painter.colour(step.eliminations.iter().copied(), Colour::Red);
    }
    painter.colour(step.placement, Colour::Green);

    let mut paragraphs =
        Vec::from_iter(narrator(view).paragraphs(step).iter().map(|own| glued(own)));
    if paragraphs.len() > MOST_LINES {
        let left_out =
            format!("The reason takes {} lines, and is left out here.", paragraphs.len() - 1);
        paragraphs.splice(..paragraphs.len() - 1, [left_out]);
    }
    paragraphs.extend(key.map(str::to_owned));
    // A hidden single is found without the other symbols' marks.
    let only = step.placement.filter(|_| matches!(step.pattern, Pattern::HiddenSingle(_)));
    let candidates =
        position.candidates().filter(|own| only.is_none_or(|only| only.symbol == own.symbol));
    let game = Game { givens: givens.clone(), grid: position.grid.clone() };
    let puzzle = Puzzle { game, level: None, solution: None, candidates: candidates.collect() };
    Diagram {
        puzzle,
        notation: view.notation,
        title: step.name(),
        paragraphs,
        highlights: painter.shown,
    }
}

/// The cells to look at, and those that they bear on or that help.
fn areas(step: &Step, position: &Position) -> [CellSet; 2] {
    let (none, geometry) = (CellSet::default(), &position.geometry);
    let of =
        |houses: &[House]| CellSet::from_iter(houses.iter().flat_map(|&own| geometry.cells(own)));
    let set = |cells: &[_]| CellSet::from_iter(cells.iter().copied());
    let locked_sets = |links: &[StrongLink]| {
        let cells =
            |own: &StrongLink| if let Within::Cells(cells) = own.within { cells } else { none };
        CellSet::from_iter(links.iter().flat_map(cells))
    };
    match &step.pattern {
        Pattern::LastCell(house) | Pattern::Crowded { house, .. } => [of(&[*house]), none],
        Pattern::HiddenSingle(house) => {
            let (cells, symbol) = (of(&[*house]), step.placement.map(|own| own.symbol));
            let empty = cells.filter(|&cell| position.grid.get(cell).is_none());
            let seen = empty.flat_map(|cell| geometry.peers(cell));
            [cells, seen.filter(|&cell| position.grid.get(cell) == symbol).collect()]
        }
        Pattern::NakedSingle => {
            let cell = step.placement.iter().map(|own| own.cell);
            [cell.clone().collect(), cell.flat_map(|own| geometry.peers(own)).collect()]
        }
        Pattern::Locked { source, target, .. } => [of(&[*source]), of(&[*target])],
        Pattern::NakedSet(own) | Pattern::HiddenSet(own) => [set(&own.cells), of(&[own.house])],
        Pattern::Fish { bases, covers, .. } | Pattern::FinnedFish { bases, covers, .. } => {
            [of(bases), of(covers)]
        }
        Pattern::Wing { pivot, wings, .. } => [set(&[*pivot]), set(wings)],
        Pattern::Loop { cells, .. } => [set(cells), none],
        Pattern::Aligned { base, excluders } => [set(base), set(excluders)],
        Pattern::SueDeCoq(sets) => [set(&sets[0].cells), set(&sets[1].cells)],
        Pattern::Alternating(chain) => [locked_sets(&chain.links), none],
        Pattern::Blossom { stem, petals } => [set(&[*stem]), locked_sets(petals)],
        Pattern::Group(group, _) => match &group.origin {
            Origin::Houses { houses, .. } => [set(&group.cells), of(houses)],
            Origin::Rule(_) => [set(&group.cells), none],
        },
        Pattern::Bug(_) | Pattern::Colouring(..) | Pattern::Chain(_) => [none, none],
    }
}

struct Painter<'a> {
    position: &'a Position,
    shown: Highlights,
}

impl Painter<'_> {
    /// Adds the pattern's links and second colour, and gives the key to them.
    fn pattern(&mut self, pattern: &Pattern) -> Option<&'static str> {
        const ARROWS: &str = "Along the arrows, a blue candidate is true and an orange one is \
                              false. A solid link is strong, and a dashed one is weak.";
        match pattern {
            Pattern::FinnedFish { symbol, fins, .. } => {
                self.colour(
                    self.position.among(fins.iter().copied(), (*symbol).into()),
                    Colour::Orange,
                );
                return Some("A fin is orange.");
            }
            Pattern::Loop { uniqueness, .. } => {
                self.colour(uniqueness.extras.iter().copied(), Colour::Orange);
                return Some("The extra candidates are orange.");
            }
            &Pattern::Wing { pivot, wings, symbol } => {
                for wing in wings {
                    for own in self.position.marks(wing) - symbol.into() {
                        self.link(
                            [pivot, wing].map(|cell| Candidate { cell, symbol: own }),
                            false,
                            false,
                        );
                    }
                }
                self.colour(
                    self.position.among([pivot, wings[0], wings[1]], symbol.into()),
                    Colour::Orange,
                );
                return Some("At least one orange candidate is true.");
            }
            Pattern::Colouring(symbols, colouring) => {
                self.colouring(*symbols, colouring);
                return symbols
                    .has_several()
                    .then_some("Either the blue candidates are true, or the green ones.");
            }
            Pattern::Alternating(chain) => {
                chain.links.iter().for_each(|link| self.strong_link(link));
                let next = chain.links.iter().cycle().skip(1);
                let joints = chain.links.len() - usize::from(!chain.is_loop);
                for (one, next) in chain.links.iter().zip(next).take(joints) {
                    self.arrow(one.ends[1], next.ends[0], false);
                }
            }
            Pattern::Blossom { stem, petals } => {
                for petal in petals {
                    self.arrow(ChainNode::at(*stem, petal.ends[0].symbol), petal.ends[0], false);
                    self.strong_link(petal);
                }
            }
            Pattern::Chain(proof) => self.proof(proof),
            _ => return None,
        }
        Some(ARROWS)
    }

    fn colour(&mut self, candidates: impl IntoIterator<Item = Candidate>, colour: Colour) {
        self.shown.discs.extend(candidates.into_iter().map(|own| (own, colour)));
    }

    fn link(&mut self, ends: [Candidate; 2], is_strong: bool, has_arrow: bool) {
        let link = Link { ends, is_strong, has_arrow };
        if !self.shown.links.contains(&link) {
            self.shown.links.push(link);
        }
    }

    /// Between the nearest candidates of two groups.
    fn arrow(&mut self, from: ChainNode, to: ChainNode, is_strong: bool) {
        let pairs =
            from.candidates().flat_map(|one| to.candidates().map(move |other| [one, other]));
        let distance = |[one, other]: &[Candidate; 2]| {
            one.cell.row().abs_diff(other.cell.row())
                + one.cell.column().abs_diff(other.cell.column())
        };
        if let Some(ends) = pairs.min_by_key(distance) {
            self.link(ends, is_strong, true);
        }
    }

    fn strong_link(&mut self, &StrongLink { ends: [from, to], .. }: &StrongLink) {
        self.colour(from.candidates(), Colour::Orange);
        self.arrow(from, to, true);
    }

    fn proof(&mut self, proof: &Proof) {
        for link in proof.branches.iter().flatten() {
            let (candidate, is_on) = (link.node.candidate(), link.node.is_on());
            self.colour((!is_on).then_some(candidate), Colour::Orange);
            for parent in &link.parents {
                self.link([parent.candidate(), candidate], is_on, true);
            }
        }
    }

    /// In the colours that its words name. A remote pair's second symbol has them the other way round.
    fn colouring(&mut self, symbols: SymbolSet, colouring: &Colouring) {
        const COLOURS: [[Colour; 2]; 2] =
            [[Colour::Blue, Colour::Green], [Colour::Red, Colour::Yellow]];
        let position = self.position;
        for (network, colours) in colouring.colours().chunks(2).zip(COLOURS) {
            for (turn, symbol) in symbols.enumerate() {
                for (side, &cells) in network.iter().enumerate() {
                    self.colour(position.among(cells, symbol.into()), colours[(side + turn) % 2]);
                }
            }
            let Some(symbol) = symbols.min() else { return };
            for ends in network[0].flat_map(|one| network[1].map(move |other| [one, other])) {
                let is_conjugate =
                    |house| symbols.has_several() || position.holders(house, symbol).count() == 2;
                if position.geometry.shared_houses(&ends).any(is_conjugate) {
                    self.link(ends.map(|cell| Candidate { cell, symbol }), true, false);
                }
            }
        }
    }
}
