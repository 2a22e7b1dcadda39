//! A deduction as a picture: pencil marks, of which some are coloured and linked, and words.

use super::error::PageError;
use super::figure::Figure;
use super::font::Fonts;
use super::shapes::{Ink, Point, Stroke};
use super::sketch::{Sketch, barbs, centre, towards};
use super::{Medium, Puzzle, picture};
use crate::puzzle::grid::{Candidate, CellSet, Notation};

const AREAS: [Ink; 2] = [Ink([255, 246, 200]), Ink([226, 238, 252])];
const LINK: Ink = Ink([30, 80, 170]);
const STRIKE: Ink = Ink([200, 20, 20]);

pub struct Diagram {
    pub puzzle: Puzzle,
    pub notation: Notation,
    pub title: String,
    pub paragraphs: Vec<String>,
    pub highlights: Highlights,
}

pub struct Highlights {
    /// Where the pattern is, and what it bears on. The first lies over the second.
    pub areas: [CellSet; 2],
    /// Of a candidate's colours, the last counts.
    pub discs: Vec<(Candidate, Colour)>,
    /// A stroke through these shows in black and white too.
    pub struck: Vec<Candidate>,
    pub links: Vec<Link>,
}

#[derive(Clone, Copy)]
pub enum Colour {
    Blue,
    Orange,
    Green,
    Red,
    Yellow,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Link {
    pub ends: [Candidate; 2],
    /// A weak one is dashed.
    pub is_strong: bool,
    pub has_arrow: bool,
}

impl Diagram {
    /// The file's contents.
    pub fn print(&self, medium: Medium) -> Result<Vec<u8>, PageError> {
        // The words have letters for large symbols, whatever the rules.
        let figure =
            Figure { in_numbers: false, states_rules: false, ..Figure::of(&self.puzzle, false) };
        let (fonts, title) = (&Fonts::new(None), Some(&*self.title));
        let mut sketch = figure.sketch(fonts);
        sketch.write_axes(self.notation.line(0));
        sketch.highlight(&self.highlights);
        let page = picture::page(&figure, &sketch, title, &self.paragraphs)?;
        medium.write(std::iter::once(page), fonts, title)
    }
}

impl Sketch<'_> {
    fn highlight(&mut self, Highlights { areas, discs, struck, links }: &Highlights) {
        // Over the shading of rules, and under their other marks.
        let place = self.shapes.under.partition_point(|own| own.width >= 1.0);
        let squares = areas.iter().zip(AREAS).rev().flat_map(|(&cells, ink)| {
            cells.map(move |cell| Stroke::new(&[centre(cell)], 1.0, ink).square())
        });
        self.shapes.under.splice(place..place, squares);
        discs.iter().for_each(|&(candidate, colour)| self.disc(candidate, colour));
        links.iter().for_each(|&link| self.link(link));
        struck.iter().for_each(|&candidate| self.strike(candidate));
    }

    fn disc(&mut self, candidate: Candidate, colour: Colour) {
        let (at, room) = self.place_of(candidate);
        let ink = Ink(match colour {
            Colour::Blue => [135, 190, 250],
            Colour::Orange => [255, 195, 95],
            Colour::Green => [110, 215, 125],
            Colour::Red => [255, 170, 170],
            Colour::Yellow => [250, 230, 50],
        });
        self.shapes.over.push(Stroke::new(&[at], room, ink));
    }

    fn strike(&mut self, candidate: Candidate) {
        let ((x, y), room) = self.place_of(candidate);
        let ends = [-0.38 * room, 0.38 * room].map(|reach| (x + reach, y - reach));
        self.shapes.over.push(Stroke::new(&ends, 0.1 * room, STRIKE));
    }

    /// It is bowed, to pass between the marks that are in line with its ends.
    fn link(&mut self, Link { ends, is_strong, has_arrow }: Link) {
        const PIECES: u8 = 48;
        let [(from, room), (to, _)] = ends.map(|own| self.place_of(own));
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let length = across.hypot(down);
        // Between marks that touch, it must go round.
        let bow = if length < 1.5 * room { room } else { (0.07 * length).clamp(0.1, 0.2) } / length;
        let point = |piece: u8| {
            let along = f32::from(piece) / f32::from(PIECES);
            let aside = 4.0 * along * (1.0 - along) * bow;
            (from.0 + along * across + aside * down, from.1 + along * down - aside * across)
        };
        let is_clear = |&(x, y): &Point| {
            [from, to].iter().all(|end| (end.0 - x).hypot(end.1 - y) > 0.6 * room)
        };
        let clear = Vec::from_iter((0..=PIECES).map(point).filter(is_clear));
        let [first, .., last] = clear[..] else { return };
        let (start, tip) = (towards(from, first, room / 2.0), towards(to, last, room / 2.0));
        let way = Stroke::new(&[&[start], &clear[..], &[tip]].concat(), 0.025, LINK);
        self.shapes.over.push(if is_strong { way } else { way.dashed(0.06, 0.08) });
        let head = Stroke::new(&barbs(last, tip, 0.3 * room), 0.025, LINK);
        self.shapes.over.extend(has_arrow.then_some(head));
    }
}
