//! Innies and outies. Some houses have a known total, and so have the cages in them. The
//! difference is what the cells that no cage covers hold, less those by which cages stick out.
//!
//! Only empty cells count, so a cage that stuck out comes to lie inside as it is filled.

use super::arrangements::{impossible, required};
use super::rule::last_cell;
use super::search::{easiest, open_sum};
use super::{Finding, Group, Origin};
use crate::puzzle::grid::{Cell, CellSet, Geometry, House, HouseKind};
use crate::puzzle::rules::{Constraint, Sum};
use crate::puzzle::techniques::technique::{Definition, Search, Searched, Visit};
use crate::puzzle::techniques::{Deduction, Position, Technique};

pub static INNIE: Technique = Technique(&Definition {
    word: "innie-or-outie",
    name: "Innie or Outie",
    idea: "A unit has a known total, 45 on a 9×9 grid. If cages cover all of it but one cell, or all of it and one cell more, the difference is in that cell.",
    lesson: ".....6.5..2.5..4......1........2..5.; cage 14 r2c4 r2c5 r1c5 r1c4; cage 13 r1c2 r2c2 r3c2 r4c2",
    search: |search| search.visit(single),
});

pub static INNIES: Technique = Technique(&Definition {
    word: "innies-and-outies",
    name: "Innies and Outies",
    idea: "Take the cages from the known total of some units. That leaves a sum for the cells that they do not cover, less those by which they stick out, and it works like a cage's.",
    lesson: "1...2....5..4...6....2...5.........3; cage 10 r2c3 r2c4 r3c4",
    search: several,
});

const MOST_CELLS: usize = 5;

fn single(position: &Position, visit: Visit<'_>) -> Option<Deduction> {
    let houses = position.geometry.blocks_first().map(|house| vec![house]);
    remainders(position, houses, 1).into_iter().find_map(|(origin, sum)| {
        let placement = last_cell(position, &sum)?;
        let pattern = Group::new(position, origin, &sum).showing(Finding::Single);
        visit(Deduction::placing(INNIE, placement, pattern))
    })
}

fn several(search: &mut Search<'_>) -> Searched {
    let position = search.position;
    let all = remainders(position, unions(&position.geometry).into_iter(), MOST_CELLS);
    let (origins, sums): (Vec<_>, Vec<_>) = all.into_iter().unzip();
    let sums = Vec::from_iter(sums.into_iter().enumerate());
    easiest(search, &sums, &|sum| Some(sum.cells().len()), &|number, sum| {
        let origin = || origins[number].clone();
        if let Some(placement) = last_cell(position, sum) {
            let pattern = Group::new(position, origin(), sum).showing(Finding::Single);
            return Some(Deduction::placing(INNIES, placement, pattern));
        }
        impossible(position, INNIES, origin(), sum)
            .or_else(|| required(position, INNIES, origin(), sum))
    })
}

/// Each house, each two blocks that touch, and each run of up to half the rows or columns.
fn unions(geometry: &Geometry) -> Vec<Vec<House>> {
    let mut unions = Vec::from_iter(geometry.blocks_first().map(|house| vec![house]));
    for cells in geometry.size.neighbours().filter(|&[one, other]| geometry.is_border(one, other)) {
        let [one, other] = cells.map(|cell| geometry.house_of(cell, HouseKind::Block));
        if !unions.iter().any(|own| own.contains(&one) && own.contains(&other)) {
            unions.push(vec![one, other]);
        }
    }
    for count in 2..=geometry.size.side().div_ceil(2) {
        for kind in [HouseKind::Row, HouseKind::Column] {
            unions.extend(Vec::from_iter(geometry.houses(&[kind])).windows(count).map(Vec::from));
        }
    }
    unions
}

/// The open sums of rules, with no cell in two of them.
fn cages(position: &Position) -> Vec<(usize, Sum)> {
    let (mut cages, mut taken) = (Vec::new(), CellSet::default());
    for (rule, constraint) in position.constraints() {
        if let Some(sum) = open_sum(position, constraint)
            && sum.is_plain()
            && !sum.cells.iter().any(|&cell| taken.contains(cell))
        {
            sum.cells.iter().for_each(|&cell| taken.insert(cell));
            cages.push((*rule, sum));
        }
    }
    cages
}

/// For each union, the sums of its innies, of its outies, and of the fewest of both.
fn remainders(
    position: &Position,
    unions: impl Iterator<Item = Vec<House>>,
    most_cells: usize,
) -> Vec<(Origin, Constraint)> {
    let (cages, geometry, mut found) = (cages(position), &*position.geometry, Vec::new());
    for houses in unions.take_while(|_| !cages.is_empty()) {
        let (mut inside, mut total) = (CellSet::default(), 0);
        for &house in &houses {
            geometry
                .cells_at(house, position.empty_places(house))
                .for_each(|own| inside.insert(own));
            let missing =
                position.size().symbols().filter(|&own| !position.places(house, own).is_empty());
            total += missing.map(|symbol| symbol.number() as i32).sum::<i32>();
        }
        let count_inside =
            |cage: &Sum| cage.cells.iter().filter(|&&own| inside.contains(own)).count();
        let mut touching = Vec::from_iter(cages.iter().map(|own| (own, count_inside(&own.1))));
        touching.retain(|&(_, count)| count > 0);
        let choices: [fn(usize, usize) -> bool; 3] =
            [|within, all| within == all, |_, _| true, |within, all| 2 * within > all];
        for is_taken in choices {
            let taken =
                touching.iter().filter(|((_, cage), within)| is_taken(*within, cage.cells.len()));
            let change = |((_, cage), within): &(&(usize, Sum), usize)| {
                cage.cells.len() as isize - 2 * *within as isize
            };
            let empty =
                houses.iter().map(|&house| position.empty_places(house).size()).sum::<usize>();
            let count = empty.saturating_add_signed(taken.clone().map(change).sum());
            if !(1..=most_cells).contains(&count) || taken.clone().next().is_none() {
                continue;
            }
            let taken = taken.map(|(own, _)| *own);
            let caged: CellSet =
                taken.clone().flat_map(|(_, cage)| cage.cells.iter().copied()).collect();
            let totals = [total, taken.clone().map(|(_, cage)| cage.total).sum()];
            // Outies alone make a plain sum too.
            let sign = if (inside - caged).is_empty() { -1 } else { 1 };
            let terms = |cells: CellSet, factor| cells.map(move |cell: Cell| (cell, factor));
            let terms = terms(inside - caged, sign).chain(terms(caged - inside, -sign));
            let sum = Sum::new(terms, sign * (totals[0] - totals[1]));
            let cages = taken.map(|(rule, _)| *rule).collect();
            found.push((
                Origin::Houses { houses: houses.clone(), cages, totals },
                Constraint::Sum(sum),
            ));
        }
    }
    found
}
