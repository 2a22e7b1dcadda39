//! What follows from a node in a single link.

use crate::puzzle::grid::{Candidate, Places};
use crate::puzzle::techniques::rivals::each_rival;
use crate::puzzle::techniques::{Node, Position, Via};

/// The kinds of link that a chain may use.
#[derive(Clone, Copy)]
pub struct LinkTypes {
    pub cell: bool,
    pub house: bool,
}

/// Those from a node that is off, and those from one that is on.
pub type Links = [LinkTypes; 2];

impl LinkTypes {
    pub const ALL: LinkTypes = LinkTypes { cell: true, house: true };
    pub const HOUSE: LinkTypes = LinkTypes { cell: false, house: true };
    pub const CELL: LinkTypes = LinkTypes { cell: true, house: false };
}

/// Visits what the node forces: by its cell, then its houses, then rules. If it is on, that
/// is every rival off; if it is off, a sole rival on. That one may come twice.
#[inline(always)]
pub fn each_consequence(
    position: &Position,
    node: Node,
    link_types: LinkTypes,
    mut visit: impl FnMut(Node, Via),
) {
    let (Candidate { cell, symbol }, is_on) = (node.candidate(), node.is_on());
    let rivals = position.marks(cell) - symbol.into();
    if link_types.cell && (is_on || rivals.size() == 1) {
        rivals.for_each(|symbol| visit(Node::new(Candidate { cell, symbol }, !is_on), Via::Cell));
    }
    if !link_types.house {
        return;
    }
    let houses = position.geometry.places_of(cell);
    let peer_places = position.geometry.peer_places(cell);
    for kind in 0..3 {
        let (house, own) = houses[kind];
        let rivals = position.places(house, symbol) - own;
        if is_on || rivals.sole().is_some() {
            let fresh = if is_on { Places(rivals.0 & peer_places[kind].0) } else { rivals };
            for cell in position.geometry.cells_at(house, fresh) {
                visit(Node::new(Candidate { cell, symbol }, !is_on), Via::House(house));
            }
        }
    }
    if position.has_constraints() {
        by_rules(position, node, link_types).into_iter().for_each(|(node, via)| visit(node, via));
    }
}

#[cold]
fn by_rules(position: &Position, node: Node, types: LinkTypes) -> Vec<(Node, Via)> {
    let (candidate @ Candidate { cell, symbol }, mut found) = (node.candidate(), Vec::new());
    if node.is_on() {
        // Without links by cells, a chain keeps to one symbol.
        each_rival(position, candidate, types.cell, &mut |rival, _| {
            found.push((Node::new(rival, false), Via::Rule))
        });
        return found;
    }
    for &(house, own) in position.geometry.extra_places_of(cell) {
        if let Some(place) = (position.places(house, symbol) - own).sole() {
            let cell = position.geometry.cell(house, place);
            found.push((Node::new(Candidate { cell, symbol }, true), Via::House(house)));
        }
    }
    found
}
