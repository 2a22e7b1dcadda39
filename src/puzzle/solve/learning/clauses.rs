//! Learnt clauses. Each is watched at its first two literals, and looked at only when one of
//! those turns false.

use std::mem::take;

use super::groups::Literal;
use crate::support::sort::sort_by_key;

pub type ClauseId = u32;

#[derive(Clone, Copy)]
pub struct Watch {
    pub clause: ClauseId,
    /// Another literal of the clause. While it is true, the clause need not be fetched.
    pub blocker: Literal,
}

struct Header {
    start: usize,
    length: usize,
    /// The number of levels among its literals when it was learnt. The fewer, the more useful.
    glue: usize,
}

#[derive(Default)]
pub struct Clauses {
    headers: Vec<Header>,
    literals: Vec<Literal>,
    /// A list for each literal that was ever watched. Most searches need few.
    watches: Vec<Vec<Watch>>,
    /// By literal: the number of its list, from 1.
    lists: Vec<u16>,
    capacity: usize,
}

impl Clauses {
    pub fn new(variables: usize) -> Clauses {
        Clauses { lists: vec![0; 2 * variables], capacity: 2_000, ..Clauses::default() }
    }

    #[inline]
    pub fn may_watch(&self, literal: Literal) -> bool {
        self.lists[literal.index()] != 0
    }

    #[inline]
    pub fn watches(&mut self, literal: Literal) -> &mut Vec<Watch> {
        let list = &mut self.lists[literal.index()];
        if *list == 0 {
            self.watches.push(Vec::new());
            *list = self.watches.len() as u16;
        }
        &mut self.watches[usize::from(*list) - 1]
    }

    #[inline]
    pub fn get(&self, clause: ClauseId) -> &[Literal] {
        let header = &self.headers[clause as usize];
        &self.literals[header.start..][..header.length]
    }

    #[inline]
    pub fn get_mut(&mut self, clause: ClauseId) -> &mut [Literal] {
        let header = &self.headers[clause as usize];
        &mut self.literals[header.start..][..header.length]
    }

    /// The clause has two literals or more.
    pub fn add(&mut self, literals: &[Literal], glue: usize) -> ClauseId {
        let clause = self.headers.len() as ClauseId;
        self.headers.push(Header { start: self.literals.len(), length: literals.len(), glue });
        self.literals.extend(literals);
        self.watches(literals[0]).push(Watch { clause, blocker: literals[1] });
        self.watches(literals[1]).push(Watch { clause, blocker: literals[0] });
        clause
    }

    /// If there are too many, forgets the less useful half. No clause may be a reason in use.
    pub fn thin_out(&mut self) {
        if self.headers.len() < self.capacity {
            return;
        }
        let (mut headers, literals) = (take(&mut self.headers), take(&mut self.literals));
        sort_by_key(&mut headers, |header| (header.glue, header.length));
        self.watches.iter_mut().for_each(Vec::clear);
        for header in &headers[..headers.len() / 2] {
            self.add(&literals[header.start..][..header.length], header.glue);
        }
        self.capacity += self.capacity / 10;
    }
}
