//! The boards under one object or element of a document: which are puzzles, and which answers.

use super::layout::Place;
use super::{Board, Result};

const ANSWER_NAMES: [&str; 4] = ["solution", "solutions", "answer", "answers"];

/// Whether all that stands under this name is answers.
pub fn names_answers(name: &str) -> bool {
    ANSWER_NAMES.iter().any(|own| own.eq_ignore_ascii_case(name))
}

/// Such as `solved_grid`. Over a list of boards, it may as well name a collection.
pub fn hints_at_answer(name: &str) -> bool {
    let starts_with =
        |own: &str| name.get(..own.len()).is_some_and(|start| start.eq_ignore_ascii_case(own));
    ["solution", "solved", "answer"].into_iter().any(starts_with)
}

pub struct Siblings {
    /// The first of their places in the document's list.
    start: usize,
    /// Where the places of the latest member begin, while it has no partner.
    single: Option<usize>,
    answers: Vec<Place>,
    /// Those under the key that `--answer` names.
    chosen: Vec<Place>,
}

impl Siblings {
    pub fn new(places: &[Place]) -> Siblings {
        Siblings { start: places.len(), single: None, answers: Vec::new(), chosen: Vec::new() }
    }

    pub fn has_boards(&self, places: &[Place]) -> bool {
        places.len() > self.start
    }

    pub fn has_answers(&self) -> bool {
        !self.answers.is_empty()
    }

    /// Sets aside a member's boards, `places[from..]`, if its name says that they are answers.
    pub fn take_answers(&mut self, name: &str, from: usize, places: &mut Vec<Place>) -> bool {
        let are_answers =
            names_answers(name) || (places.len() == from + 1 && hints_at_answer(name));
        if are_answers {
            self.answers.extend(places.drain(from..));
        }
        are_answers
    }

    /// Sets them aside whatever the name. A `value` with no board is an answer that cannot be read.
    pub fn choose_answers(&mut self, value: Place, from: usize, places: &mut Vec<Place>) {
        self.chosen = if places.len() > from { places.split_off(from) } else { vec![value] };
    }

    /// Makes those the only answers. `single` members held one board each.
    pub fn keep_chosen(&mut self, single: usize, places: &mut Vec<Place>) {
        self.answers = std::mem::take(&mut self.chosen);
        if self.answers.len() == 1 {
            self.keep_first(single, places);
        }
    }

    /// Takes the boards beside the first for other answers to it, unless they are a list.
    pub fn keep_first(&self, single: usize, places: &mut Vec<Place>) {
        if places.len() <= self.start + single {
            places.truncate(self.start + 1);
        }
    }

    /// Takes the boards beside a puzzle for its other fields. A puzzle has an answer, or stands at
    /// the offset that is `named` for one.
    pub fn keep_puzzle(&self, named: Option<usize>, single: usize, places: &mut Vec<Place>) {
        let own = &mut places[self.start..];
        let by_name = own.iter().position(|place| Some(place.board()) == named);
        let answered = own.iter().position(|place| place.answer().is_some() || self.has_answers());
        if let Some(puzzle) = by_name.or(answered).filter(|_| own.len() <= single) {
            own.swap(0, puzzle);
            places.truncate(self.start + 1);
        }
    }

    /// Pairs a member's boards with those of the one before, if either holds the other's solutions.
    pub fn pair(
        &mut self,
        from: usize,
        places: &mut Vec<Place>,
        read: impl Fn(Place) -> Result<Board>,
    ) {
        let count = places.len() - from;
        if count == 0 {
            return;
        }
        let Some(earlier) = self.single.replace(from).filter(|earlier| from - earlier == count)
        else {
            return;
        };
        let mut pairs = (earlier..from).zip(from..);
        // For each pair, whether the puzzle comes first.
        let order = |(one, other): (usize, usize)| {
            let (one, other) = (read(places[one]).ok()?, read(places[other]).ok()?);
            let is_first = solves(&other, &one);
            (is_first || solves(&one, &other)).then_some(is_first)
        };
        let Some(is_first) = pairs.next().and_then(order) else { return };
        if pairs.all(|pair| order(pair) == Some(is_first)) {
            for (one, other) in (earlier..from).zip(from..) {
                let (puzzle, answer) = if is_first { (one, other) } else { (other, one) };
                places[one] = places[puzzle].answered_by(places[answer]);
            }
            places.truncate(from);
            self.single = None;
        }
    }

    /// Gives the named answers to their puzzles. With no puzzle, they are boards if `wanted`.
    pub fn close(self, places: &mut Vec<Place>, wanted: bool) {
        let count = places.len() - self.start;
        if count == 0 && wanted {
            places.extend(self.answers);
        } else if count == 1 || count == self.answers.len() {
            for (place, answer) in places[self.start..].iter_mut().zip(self.answers) {
                *place = place.answered_by(answer);
            }
        }
    }
}

fn solves(solution: &Board, puzzle: &Board) -> bool {
    let (full, givens) = (solution.grid.values(), puzzle.grid.values());
    let is_puzzle = givens.contains(&0) && puzzle.grid.clue_count() > 0;
    let keeps_givens = givens.iter().zip(full).all(|(&given, &own)| given == 0 || given == own);
    full.len() == givens.len() && !full.contains(&0) && is_puzzle && keeps_givens
}
