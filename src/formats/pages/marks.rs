//! Each rule as puzzle books draw it, and the sentence that explains it. All is in greys.

use indexmap::IndexSet;

use super::font::Fonts;
use super::shapes::{BLACK, Page, Point, Stroke, Text, WHITE};
use super::sketch::{SMALL, Sketch, THIN, centre, hollow, towards};
use crate::puzzle::grid::{Cell, CellSet, Grid, HouseKind, Symbol};
use crate::puzzle::rules::{Kind, Parameter, Rule, arrow, diagonal, windoku};
use crate::support::wording::capitalized;

const SHADE: f32 = 0.89;
const LIGHT: f32 = 0.78;
const DARK: f32 = 0.5;
/// The width of a circle around a symbol.
const BULB: f32 = 0.8;

pub fn sketch<'a>(grid: &'a Grid, fonts: &'a Fonts<'a>, in_numbers: bool) -> Sketch<'a> {
    let (shapes, sentences) = (Page::default(), IndexSet::new());
    let (caged, shaded, outside, has_axes, tagged) = Default::default();
    let mut sketch = Sketch {
        grid,
        fonts,
        in_numbers,
        shapes,
        sentences,
        caged,
        shaded,
        outside,
        has_axes,
        tagged,
    };

    let (side, regions) = (grid.size().side(), grid.rules().iter().any(Rule::is_regions));
    let houses = match (regions, grid.size().has_blocks()) {
        (true, _) => "row, column and outlined region",
        (_, true) => "row, column and block",
        _ => "row and column",
    };
    let [first, last] = [0, side - 1].map(|rank| sketch.name(Symbol::new(rank)));
    sketch.sentences.insert(format!("Put {first} to {last} in each {houses}."));
    // A sandwich has the first claim to a place outside the grid.
    let mut rules = IndexSet::<&Rule>::from_iter(grid.rules());
    rules.sort_by_key(|rule| (rule.kind() == Kind::Sum, rule.kind() as usize));
    let symbol = if side <= 9 {
        "digit"
    } else if in_numbers {
        "number"
    } else {
        "letter"
    };
    for rule in rules {
        let sentence = sketch.draw(rule).unwrap_or(rule.kind().definition().meaning.to_owned());
        let sentence = sentence.replace("digit", symbol).replace("Digit", &capitalized(symbol));
        sketch.sentences.extend((!sentence.is_empty()).then_some(sentence));
    }
    sketch.write_tags();
    // So no mark hides a finer one.
    sketch.shapes.under.sort_by(|one, other| other.width.total_cmp(&one.width));
    sketch
}

/// Nobody wants to add up letters.
pub fn need_numbers(grid: &Grid) -> bool {
    grid.rules().iter().any(|rule| counts(rule.kind()))
}

/// Whether the rule is about the symbols' values.
fn counts(kind: Kind) -> bool {
    use Kind::*;
    !matches!(
        kind,
        Regions
            | Diagonal
            | Windoku
            | Disjoint
            | Distinct
            | AntiKnight
            | AntiKing
            | Palindrome
            | Only
            | Quadruple
    )
}

fn middle(points: &[Point]) -> Point {
    let (x, y) = points.iter().fold((0.0, 0.0), |(x, y), own| (x + own.0, y + own.1));
    (x / points.len() as f32, y / points.len() as f32)
}

impl Sketch<'_> {
    /// Gives the rule's sentence, if its kind's would not do.
    fn draw(&mut self, rule: &Rule) -> Option<String> {
        let (size, number) = (self.grid.size(), rule.number());
        let mut points = Vec::from_iter(rule.cells().iter().copied().map(centre));
        let (under, last) = (&mut self.shapes.under, points.len().saturating_sub(1));
        match rule.kind() {
            Kind::Regions => return Some(self.scattered_regions()),
            Kind::Diagonal => {
                for cells in diagonal::diagonals(rule, size) {
                    let (start, end) = (centre(cells[0]), centre(cells[cells.len() - 1]));
                    let corners = [towards(start, end, -0.68), towards(end, start, -0.68)];
                    under.push(Stroke::new(&corners, 0.04, 0.65));
                }
            }
            Kind::Windoku => self.shade(windoku::windows(size).flatten().collect()),
            Kind::Distinct | Kind::Cage => return self.group(rule),
            Kind::Sum => return Some(self.sum(rule)),
            Kind::Sandwich => {
                self.clue_outside(rule.cells(), number);
            }
            Kind::Arrow => {
                let (bulb, shaft) = points.split_at(arrow::parts(rule).0.len());
                under.extend(hollow(bulb, BULB, DARK));
                let distance = |own: &Point| (own.0 - shaft[0].0).hypot(own.1 - shaft[0].1);
                let start =
                    bulb.iter().min_by(|one, other| distance(one).total_cmp(&distance(other)))?;
                let way = [&[towards(*start, shaft[0], BULB / 2.0 - THIN)], shaft].concat();
                self.arrow(&way, 0.045, 0.2, DARK);
            }
            Kind::Thermo => under.extend([
                Stroke::new(&points[..1], 0.74, LIGHT),
                Stroke::new(&points, 0.26, LIGHT),
            ]),
            Kind::Renban => under.extend(hollow(&points, 0.34, DARK)),
            Kind::Palindrome => under.push(Stroke::new(&points, 0.1, 0.68)),
            Kind::RegionSum => under.push(Stroke::new(&points, 0.12, 0.68).dashed(0.22, 0.28)),
            Kind::Whisper => {
                under.push(Stroke::new(&points, 0.13, 0.62).dashed(0.004, 0.196));
                let differs = |own: &Rule| own.kind() == Kind::Whisper && own.number() != number;
                if !self.grid.rules().iter().any(differs) {
                    return Some(format!(
                        "Neighbours on a dotted line differ by at least {number}."
                    ));
                }
                self.label(towards(points[0], points[1], 0.5), number.to_string());
                return Some("Neighbours on a dotted line differ by at least its number.".into());
            }
            Kind::Between => {
                under.extend(
                    [0, last].into_iter().flat_map(|end| hollow(&[points[end]], BULB, DARK)),
                );
                points[0] = towards(points[0], points[1], BULB / 2.0 - THIN);
                points[last] = towards(points[last], points[last - 1], BULB / 2.0 - THIN);
                under.push(Stroke::new(&points, 0.045, DARK));
            }
            Kind::Pairs => {
                let Parameter::Function(name, _) = rule.parameter() else { return None };
                under.push(Stroke::new(&points, THIN, DARK));
                self.write((points[0].0, points[0].1 - 0.35), name.clone(), 0.2, 0.9);
            }
            Kind::White | Kind::Black => return self.dot(middle(&points), rule),
            Kind::AllDots => {
                let Parameter::Word(colour) = rule.parameter() else { return None };
                return Some(format!("All {colour} dots are given."));
            }
            Kind::X => self.label(middle(&points), "X".into()),
            Kind::V => self.label(middle(&points), "V".into()),
            Kind::Odd => under.extend(points.iter().map(|&own| Stroke::new(&[own], 0.7, 0.72))),
            Kind::Even => {
                under.extend(points.iter().map(|&own| Stroke::new(&[own], 0.7, 0.72).square()))
            }
            Kind::Only => {
                let words = self.names(rule.symbols());
                points
                    .iter()
                    .for_each(|&(x, y)| self.write((x, y + 0.34), words.clone(), 0.2, 0.85));
            }
            Kind::Quadruple => return self.quadruple(middle(&points), rule),
            Kind::Disjoint
            | Kind::AntiKnight
            | Kind::AntiKing
            | Kind::NonConsecutive
            | Kind::AllXv => {}
        }
        None
    }

    fn names(&self, symbols: &[Symbol]) -> String {
        Vec::from_iter(symbols.iter().map(|&symbol| self.name(symbol))).join(" ")
    }

    fn shade(&mut self, cells: CellSet) {
        self.shapes.under.extend(cells.map(|own| Stroke::new(&[centre(own)], 1.0, SHADE).square()));
        self.shaded = self.shaded | cells;
    }

    /// A letter or a number that interrupts the lines under it.
    fn label(&mut self, at: Point, words: String) {
        self.shapes.over.push(Stroke::new(&[at], 0.36, WHITE));
        self.shapes.texts.push(Text { is_bold: true, ..Text::around(at, words, 0.3) });
    }

    /// Borders cannot show which parts make one region.
    fn scattered_regions(&mut self) -> String {
        let geometry = self.grid.geometry();
        let regions =
            geometry.houses(&[HouseKind::Block]).map(|own| Vec::from_iter(geometry.cells(own)));
        let scattered =
            regions.filter(|own| !CellSet::from_iter(own.iter().copied()).is_connected());
        Vec::from_iter(scattered.map(|own| self.tag(&own) + " are one region.")).join(" ")
    }

    /// Cells that differ: a shaded house or a cage, where that cannot be taken for another.
    fn group(&mut self, rule: &Rule) -> Option<String> {
        let (size, cells) = (self.grid.size(), CellSet::from_iter(rule.cells().iter().copied()));
        let sum = (rule.kind() == Kind::Cage).then(|| rule.number().to_string());
        let is_apart = (self.shaded & (cells | cells.neighbours())).is_empty();
        if cells.is_connected() && sum.is_none() && rule.cells().len() == size.side() && is_apart {
            self.shade(cells);
            return Some("No digit repeats in a shaded area.".into());
        }
        if cells.is_connected() && (self.caged & cells).is_empty() {
            self.cage(cells, sum.as_deref().unwrap_or_default());
            return sum.is_none().then(|| "No digit repeats in a cage.".into());
        }
        let total = sum.map(|sum| format!(", and add up to {sum}")).unwrap_or_default();
        Some(format!("{} differ{total}.", self.tag(rule.cells())))
    }

    fn sum(&mut self, rule: &Rule) -> String {
        let is_diagonal = rule
            .steps()
            .all(|[one, next]| one.row() != next.row() && one.column() != next.column());
        if is_diagonal && self.clue_outside(rule.cells(), rule.number()) {
            return "A number with an arrow is the sum of that diagonal, where digits may repeat."
                .into();
        }
        format!("{} add up to {}.", self.tag(rule.cells()), rule.number())
    }

    /// Writes the number beyond an end of the cells, if they run straight from edge to edge and
    /// there is a free place. That of a diagonal has an arrow.
    fn clue_outside(&mut self, cells: &[Cell], number: u32) -> bool {
        const STEPS: [(i64, i64); 8] =
            [(1, 1), (1, -1), (-1, 1), (-1, -1), (0, 1), (1, 0), (0, -1), (-1, 0)];
        let size = self.grid.size();
        for start in [cells[0], cells[cells.len() - 1]] {
            for (down, right) in STEPS {
                let run = std::iter::successors(Some(start), |own| own.moved((down, right), size));
                let place = (start.row() as i64 - down, start.column() as i64 - right);
                if CellSet::from_iter(run) != CellSet::from_iter(cells.iter().copied())
                    || Cell::checked(place.0, place.1, size).is_some()
                    || self.outside.contains(&place)
                {
                    continue;
                }
                self.outside.push(place);
                let (x, y) = centre(start);
                let at = |back: f32| (x - back * right as f32, y - back * down as f32);
                if down * right != 0 {
                    self.arrow(&[at(0.76), at(0.58)], THIN, 0.11, BLACK);
                }
                self.write(
                    at(if down * right == 0 { 0.92 } else { 1.0 }),
                    number.to_string(),
                    0.42,
                    0.6,
                );
                return true;
            }
        }
        false
    }

    fn dot(&mut self, at: Point, rule: &Rule) -> Option<String> {
        let is_white = rule.kind() == Kind::White;
        let is_usual = rule.number() == if is_white { 1 } else { 2 };
        let strokes = hollow(&[at], if is_usual { 0.25 } else { 0.36 }, BLACK);
        self.shapes.over.extend(strokes.into_iter().take(if is_white { 2 } else { 1 }));
        let (grey, colour, what) =
            if is_white { (BLACK, "white", "difference") } else { (WHITE, "black", "ratio") };
        (!is_usual).then(|| {
            let number = Text::around(at, rule.number().to_string(), 0.23);
            self.shapes.texts.push(Text { grey, is_bold: true, ..number });
            format!("A {colour} dot with a number has that {what} between its digits.")
        })
    }

    fn quadruple(&mut self, (x, y): Point, rule: &Rule) -> Option<String> {
        let is_around = |&cell: &Cell| (centre(cell).0 - x).hypot(centre(cell).1 - y) < 0.75;
        if rule.cells().len() != 4 || !rule.cells().iter().all(is_around) {
            return Some(format!(
                "{} include {}.",
                self.tag(rule.cells()),
                self.names(rule.symbols())
            ));
        }
        self.shapes.over.extend(hollow(&[(x, y)], 0.62, BLACK));
        let rows = rule.symbols().chunks(2);
        let top = y - 0.105 * (rows.len() - 1) as f32;
        for (row, symbols) in rows.enumerate() {
            self.write((x, top + 0.21 * row as f32), self.names(symbols), 0.85 * SMALL, 0.42);
        }
        None
    }
}
