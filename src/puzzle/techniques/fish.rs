//! Fish: n parallel lines whose places for a symbol lie in just n lines across them.

use super::cover::find_set;
use super::technique::{Definition, Visit};
use super::{Deduction, Pattern, Position, Technique};
use crate::puzzle::grid::{House, HouseKind, Places};
use crate::support::bits::ones;
use crate::support::sort::sort_by_key;

pub static X_WING: Technique = Technique(&Definition {
    word: "x-wing",
    name: "X-Wing",
    idea: "Two rows have a digit only in the same two columns, so no other row can have it in those columns; or the same with rows and columns swapped.",
    lesson: "74582193618..3..2.23...78.16581.3..2..2.6851......268....3.62.4924715368.632..17.",
    search: |search| search.visit(|position, visit| fish(position, 2, visit)),
});

pub static SWORDFISH: Technique = Technique(&Definition {
    word: "swordfish",
    name: "Swordfish",
    idea: "An X-Wing of three: three rows have a digit only in the same three columns, so no other row can have it there; or the same with rows and columns swapped.",
    lesson: "52634.7..471.25.36839761245..34826576451973822876534..35827.16.7.451..23..2.3.57.",
    search: |search| search.visit(|position, visit| fish(position, 3, visit)),
});

pub static JELLYFISH: Technique = Technique(&Definition {
    word: "jellyfish",
    name: "Jellyfish",
    idea: "An X-Wing of four: four rows have a digit only in the same four columns, so no other row can have it there; or the same with rows and columns swapped.",
    lesson: ".5.13....43956.2...18.9.3..58..19.363..85.1..9.1..38..1.53..948.9..815738.39.56..",
    search: |search| search.visit(|position, visit| fish(position, 4, visit)),
});

pub(super) fn fish(position: &Position, count: usize, visit: Visit<'_>) -> Option<Deduction> {
    let (technique, size) = ([X_WING, SWORDFISH, JELLYFISH][count - 2], position.size());
    let houses = |kind, numbers: u32| ones(numbers).map(move |own| House::new(kind, own));
    let directions = [(HouseKind::Column, HouseKind::Row), (HouseKind::Row, HouseKind::Column)];
    directions.into_iter().find_map(|(base_kind, cover_kind)| {
        let mut found = Vec::new();
        for symbol in size.symbols() {
            let places = |house: House| position.places(house, symbol);
            let lines = (0..size.side()).map(|line| places(House::new(base_kind, line)).0);
            // With fewer open lines, a smaller fish the other way round says the same.
            if lines.clone().filter(|&places| places != 0).count() < 2 * count {
                continue;
            }
            find_set(lines, count, |bases, covers| {
                let rest = |cover| position.geometry.cells_at(cover, places(cover) - Places(bases));
                let outside = houses(cover_kind, covers).flat_map(rest);
                let eliminations = position.among(outside, symbol.into());
                let pattern = || Pattern::Fish {
                    symbol,
                    bases: houses(base_kind, bases).collect(),
                    covers: houses(cover_kind, covers).collect(),
                };
                found.push((bases, Deduction::removing(technique, eliminations, pattern)?));
                None::<()>
            });
        }
        // Sudoku Explainer scans by lines first, and by symbol second.
        sort_by_key(&mut found, |(bases, _)| *bases);
        found.into_iter().find_map(|(_, step)| visit(step))
    })
}
