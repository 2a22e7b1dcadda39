//! Numbers for the candidates of a position, and lists that go by those numbers.

use crate::puzzle::techniques::{Node, Position};

/// Gives the position's candidates consecutive numbers, so that trees can be small.
pub struct Numbering {
    numbers: Vec<u16>,
    pub nodes: usize,
}

impl Numbering {
    pub fn new(position: &Position) -> Numbering {
        let numbers = vec![0; Node::count(position.size()) / 2];
        let mut numbering = Numbering { numbers, nodes: 0 };
        position.candidates().for_each(|candidate| {
            numbering.numbers[Node::new(candidate, false).index() / 2] = numbering.nodes as u16;
            numbering.nodes += 2;
        });
        numbering
    }

    #[inline]
    pub fn of(&self, node: Node) -> usize {
        usize::from(self.numbers[node.index() / 2]) + usize::from(node.is_on())
    }
}

/// Lists that belong to the candidates, one after another.
pub struct Lists<T> {
    items: Vec<T>,
    starts: Vec<usize>,
}

impl<T> Lists<T> {
    pub fn new(count: usize, mut fill: impl FnMut(usize, &mut Vec<T>)) -> Lists<T> {
        let (mut items, mut starts) =
            (Vec::with_capacity(4 * count), Vec::with_capacity(count + 1));
        for number in 0..count {
            starts.push(items.len());
            fill(number, &mut items);
        }
        starts.push(items.len());
        Lists { items, starts }
    }

    pub fn of(&self, number: usize) -> &[T] {
        &self.items[self.starts[number]..self.starts[number + 1]]
    }
}

impl Lists<usize> {
    /// Each item with its list's number: one flat loop over these has no ends to mispredict.
    pub fn pairs(&self) -> Vec<(usize, usize)> {
        let mut pairs = Vec::with_capacity(self.items.len());
        for number in 0..self.starts.len() - 1 {
            pairs.extend(self.of(number).iter().map(|&item| (number, item)));
        }
        pairs
    }
}
