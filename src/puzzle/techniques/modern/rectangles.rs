//! Four cells in two rows, two columns and two blocks, which must not hold two symbols crosswise
//! unless one of them is given: the two could be swapped.

use super::basics::used_up;
use crate::puzzle::grid::{Candidate, Cell, House, HouseKind, Symbol, SymbolSet};
use crate::puzzle::solve::{Solutions, solutions};
use crate::puzzle::techniques::best::Best;
use crate::puzzle::techniques::technique::{Definition, Search, Searched};
use crate::puzzle::techniques::uniqueness::{Found, naked_with, roofs_of};
use crate::puzzle::techniques::{
    Deduction, Pattern, Position, Technique, Uniqueness, Variant, loops,
};

pub static UNIQUE_RECTANGLE: Technique = Technique(&Definition {
    search: |search| Ok(open_rectangles(search, UNIQUE_RECTANGLE, six_types)),
    ..*loops::UNIQUE_RECTANGLE.0
});

pub static HIDDEN_RECTANGLE: Technique = Technique(&Definition {
    word: "hidden-rectangle",
    name: "Hidden Rectangle",
    idea: "One corner of a unique rectangle has just a and b. If the row and the column of the opposite corner have a only in the rectangle, then b in that corner would leave the two digits crosswise, so it is not b.",
    lesson: ".....74.33...64.28.4.5.3..1935418...628795314174236985...84213.21365984748.371...",
    search: |search| Ok(open_rectangles(search, HIDDEN_RECTANGLE, hidden)),
});

pub static AVOIDABLE_RECTANGLE: Technique = Technique(&Definition {
    word: "avoidable-rectangle",
    name: "Avoidable Rectangle",
    idea: "A unique rectangle some of whose corners are filled already, but not given. The others must not complete the two digits crosswise, for those could be swapped to give a second solution.",
    lesson: ".7.....5...8.6.....62..49..98.4.6...7..1......5......3.....5.1..2.81.5...1...726.",
    search: |search| avoidable(search),
});

/// A corner, the one in its row, the one in its column, and the opposite one.
type Corners = [Cell; 4];

/// The rectangles from a cell to others that pass the test.
fn rectangles(
    position: &Position,
    corner: Cell,
    fits: impl Fn(Cell) -> bool + Copy,
) -> impl Iterator<Item = Corners> {
    let geometry = &*position.geometry;
    let along = move |kind: HouseKind| {
        geometry
            .cells(geometry.house_of(corner, kind))
            .filter(move |&own| own != corner && fits(own))
    };
    let all = along(HouseKind::Row).flat_map(move |beside| {
        along(HouseKind::Column)
            .map(move |below| [corner, beside, below, Cell::new(below.row(), beside.column())])
    });
    // The swap might break a rule, and then gives no second solution.
    all.take_while(|_| !position.has_constraints()).filter(|corners| {
        let [a, b, c, d] = corners.map(|own| geometry.house_of(own, HouseKind::Block));
        (a, c) == (b, d) || (a, b) == (c, d)
    })
}

fn deduction(
    technique: Technique,
    corners: Corners,
    pair: SymbolSet,
    extras: &[Candidate],
    (variant, lost): Found,
) -> Option<Deduction> {
    Deduction::removing(technique, lost, || {
        let mut cells = corners.to_vec();
        cells.sort();
        Pattern::Loop { cells, pair, uniqueness: Uniqueness { extras: extras.to_vec(), variant } }
    })
}

/// Of the lowest type. Each has a corner with nothing but the pair.
fn open_rectangles(
    search: &Search<'_>,
    technique: Technique,
    deduce: fn(&Position, Corners, &[Candidate]) -> Vec<Found>,
) -> Option<Deduction> {
    let (position, mut best) = (search.position, Best::NONE);
    for corner in position.cells_with(2..=2) {
        let pair = position.marks(corner);
        let has_pair = |cell: Cell| (pair - position.marks(cell)).is_empty();
        for corners in rectangles(position, corner, has_pair).filter(|own| has_pair(own[3])) {
            let mut extras = position.besides(corners, pair);
            extras.sort();
            for found in deduce(position, corners, &extras) {
                let type_number = found.0.type_number();
                let found = deduction(technique, corners, pair, &extras, found);
                found
                    .and_then(|own| search.offer(own))
                    .into_iter()
                    .for_each(|own| best.offer(type_number, own));
            }
        }
    }
    best.deduction()
}

fn lines_of(position: &Position, cell: Cell) -> [House; 2] {
    [HouseKind::Row, HouseKind::Column].map(|kind| position.geometry.house_of(cell, kind))
}

/// Whether the row and the column of the corner have the symbol only in the rectangle.
fn is_confined(position: &Position, corner: Cell, symbol: Symbol) -> bool {
    lines_of(position, corner).iter().all(|&line| position.places(line, symbol).size() == 2)
}

fn six_types(position: &Position, corners: Corners, extras: &[Candidate]) -> Vec<Found> {
    let ((roofs, symbols), pair) = (roofs_of(extras), position.marks(corners[0]));
    if roofs.len() <= 1 {
        return vec![(Variant::OneCell, position.among(roofs, pair))];
    }
    let (geometry, mut found) = (&*position.geometry, Vec::new());
    let is_in_line = geometry.houses_of(roofs[0])[1..]
        .iter()
        .any(|&line| roofs.iter().all(|&own| geometry.has(line, own)));
    if symbols.size() == 1 {
        let variant = if is_in_line { Variant::OneSymbol } else { Variant::OneSymbolAcross };
        found.push((variant, position.among(geometry.common_peers(&roofs), symbols)));
    }
    if roofs.len() > 2 {
        return found;
    }
    let lose = |lost: SymbolSet| position.among(roofs.iter().copied(), lost);
    for house in geometry.shared_houses(&roofs) {
        for count in symbols.size().max(2)..position.empty_places(house).size().min(7) {
            if let Some((Variant::Naked(set), _)) =
                naked_with(position, house, &roofs, symbols, symbols, count)
            {
                let (lost, _) = used_up(position, &[&roofs[..], &set.cells].concat(), set.symbols);
                found.push((Variant::Naked(set), lost));
            }
        }
        let confined = pair.filter(|&symbol| position.places(house, symbol).size() == 2);
        found.extend(confined.map(|own| (Variant::Confined(own, house), lose(pair - own.into()))));
    }
    let crosswise = pair
        .filter(|&own| !is_in_line && roofs.iter().all(|&roof| is_confined(position, roof, own)));
    found.extend(crosswise.map(|own| (Variant::XWing(own), lose(own.into()))));
    found
}

fn hidden(position: &Position, [corner, .., opposite]: Corners, _: &[Candidate]) -> Vec<Found> {
    let pair = position.marks(corner);
    let confined = pair.filter(|&symbol| is_confined(position, opposite, symbol));
    confined
        .map(|own| (Variant::Opposite(own), position.among([opposite], pair - own.into())))
        .collect()
}

fn avoidable(search: &Search<'_>) -> Searched {
    let position = search.position;
    let is_open = |cell: Cell| search.givens.get(cell).is_none();
    let mut all = Vec::new();
    for corner in position.grid.filled_cells().filter(|&cell| is_open(cell)) {
        let own = position.option(corner);
        for corners @ [_, beside, below, opposite] in rectangles(position, corner, is_open) {
            let Some(other) = position.grid.get(beside).or(position.grid.get(below)) else {
                continue;
            };
            let crosswise = [(beside, other.into()), (below, other.into()), (opposite, own)];
            if !is_open(opposite)
                || crosswise.iter().any(|&(cell, own)| (position.option(cell) & own).is_empty())
            {
                continue;
            }
            let mut extras = Vec::from_iter(
                crosswise.iter().flat_map(|&(cell, own)| position.besides([cell], own)),
            );
            extras.sort();
            let found = match roofs_of(&extras) {
                (roofs, symbols) if roofs.len() == 1 => {
                    (Variant::OneCell, position.besides(roofs, symbols))
                }
                (roofs, symbols) if symbols.size() == 1 => (
                    Variant::OneSymbol,
                    position.among(position.geometry.common_peers(&roofs), symbols),
                ),
                _ => continue,
            };
            all.extend(deduction(AVOIDABLE_RECTANGLE, corners, own | other.into(), &extras, found));
        }
    }
    // It may be only the pencil marks or the entries that leave one solution.
    if all.is_empty()
        || !matches!(solutions(&search.givens.unmarked(), search.budget)?, Solutions::Unique(_))
    {
        return Ok(None);
    }
    Ok(all.into_iter().find_map(|own| search.offer(own)))
}
