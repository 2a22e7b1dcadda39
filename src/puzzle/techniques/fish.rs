//! Fish: n parallel lines whose places for a symbol lie in just n lines across them.

use super::cover::{find_cover, if_within};
use super::{Pattern, Position, Step, Technique, Visit};
use crate::puzzle::grid::{House, HouseKind, Places};
use crate::support::bits::ones;

pub fn fish(position: &Position, count: usize, visit: Visit<'_>) -> Option<Step> {
    let technique = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish][count - 2];
    let side = position.size().side();
    [(HouseKind::Column, HouseKind::Row), (HouseKind::Row, HouseKind::Column)].into_iter().find_map(
        |(base_kind, cover_kind)| {
            let houses = |kind: HouseKind, numbers: u16| {
                ones(numbers).map(move |number| House::new(kind, number))
            };
            let mut found = Vec::new();
            for symbol in position.size().symbols() {
                let lines: [u16; 16] = std::array::from_fn(|number| {
                    position.places(House::new(base_kind, number), symbol).0
                });
                // With fewer open lines, a smaller fish the other way round says the same.
                if lines.iter().filter(|&&places| places != 0).count() < 2 * count {
                    continue;
                }
                find_cover(
                    &lines.map(|places| if_within(places, count))[..side],
                    count,
                    0,
                    count,
                    &mut |bases, covers| {
                        let eliminations = houses(cover_kind, covers).flat_map(|cover| {
                            position
                                .geometry
                                .cells_at(cover, position.places(cover, symbol) - Places(bases))
                        });
                        let pattern = || Pattern::Fish {
                            symbol,
                            bases: houses(base_kind, bases).collect(),
                            covers: houses(cover_kind, covers).collect(),
                        };
                        found.extend(
                            Step::removing(
                                technique,
                                position.among(eliminations, symbol.into()),
                                pattern,
                            )
                            .map(|step| (bases, step)),
                        );
                        None::<()>
                    },
                );
            }
            // The scale scans by lines first, and by symbol second.
            found.sort_by_key(|(bases, _)| *bases);
            found.into_iter().find_map(|(_, step)| visit(step))
        },
    )
}
