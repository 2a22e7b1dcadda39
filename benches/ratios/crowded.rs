//! Boards that take counting, which random clues hardly ever make. The tests use them too.
//!
//! Each starts from a shuffled solved grid, and some symbols. Every base house needs each of them,
//! and every cover house can supply each once. The clues leave the symbols just enough other cells
//! in the bases, the holes. That is tight, and has a solution. An intruder then leaves none: another
//! symbol in a hole, or one of these symbols in a cover but in no base.

use fastrand::Rng;

/// Five symbols need four cells of row 0.
const FIVE_IN_FOUR: &str = "..........................E.BCDA....DABC.......E.....E..CDAB";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// Symbols in a row or a column.
    Line,
    Block,
    /// One symbol in many lines, covered by as many lines across them.
    Fish,
    /// Symbols in some lines of a band or a stack, covered by fewer of its blocks.
    Band,
    /// Symbols in some blocks of a band or a stack, covered by fewer of its lines.
    Blocks,
    /// Symbols in many lines, covered by fewer lines across them.
    Net,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intruder {
    None,
    Clue,
    /// It is the only place left for its symbol in a house.
    Single,
    /// A symbol has two places left in a house, and both are intruders.
    Guess,
}

pub const SHAPES: [Shape; 6] =
    [Shape::Line, Shape::Block, Shape::Fish, Shape::Band, Shape::Blocks, Shape::Net];
pub const INTRUDERS: [Intruder; 4] =
    [Intruder::None, Intruder::Clue, Intruder::Single, Intruder::Guess];

/// A cell and a symbol, both from 0.
type Candidate = (usize, usize);

#[derive(Clone)]
struct Board {
    side: usize,
    cells: Vec<Option<usize>>,
}

impl Board {
    /// Houses are numbered rows first, then columns, then blocks.
    fn houses(&self, cell: usize) -> [usize; 3] {
        let (side, block) = (self.side, self.side.isqrt());
        let (row, column) = (cell / side, cell % side);
        [row, side + column, 2 * side + row / block * block + column / block]
    }

    fn is_in(&self, cell: usize, houses: &[usize]) -> bool {
        self.houses(cell).iter().any(|house| houses.contains(house))
    }

    fn cells_of(&self, houses: &[usize]) -> Vec<usize> {
        (0..self.cells.len()).filter(|&cell| self.is_in(cell, houses)).collect()
    }

    fn is_open(&self, (cell, symbol): Candidate) -> bool {
        let sees =
            |other| self.cells[other] == Some(symbol) && self.is_in(other, &self.houses(cell));
        self.cells[cell].is_none() && !(0..self.cells.len()).any(sees)
    }

    /// Rules out the candidates with few of the `clues`. It fails if they cannot do that.
    fn rule_out(&mut self, mut left: Vec<Candidate>, mut clues: Vec<Candidate>) -> Option<()> {
        left.retain(|&candidate| self.is_open(candidate));
        while let Some(&(cell, symbol)) = left.first() {
            let hits = |(at, own): Candidate, (cell, symbol): Candidate| {
                at == cell || (own == symbol && self.is_in(at, &self.houses(cell)))
            };
            // A filled cell would make the count smaller, so that is the last resort.
            let worth = |&clue: &Candidate| {
                (clue.0 != cell, left.iter().filter(|&&own| hits(clue, own)).count())
            };
            let able = clues.iter().copied().filter(|&clue| hits(clue, (cell, symbol)));
            let clue = able.filter(|&clue| self.is_open(clue)).max_by_key(worth)?;
            left.retain(|&own| !hits(clue, own));
            clues.retain(|own| own.0 != clue.0);
            self.cells[clue.0] = Some(clue.1);
        }
        Some(())
    }

    fn shuffled(&self, rng: &mut Rng) -> Board {
        let (side, block) = (self.side, self.side.isqrt());
        let [rows, columns] = [(); 2].map(|()| {
            let band = |band| order(block, rng).into_iter().map(move |own| band * block + own);
            let bands: Vec<Vec<usize>> = (0..block).map(band).map(Vec::from_iter).collect();
            order(block, rng).into_iter().flat_map(|own| bands[own].clone()).collect::<Vec<_>>()
        });
        let (symbols, (down, across)) = (order(side, rng), [(side, 1), (1, side)][rng.usize(..2)]);
        let source =
            |cell: usize| self.cells[down * rows[cell / side] + across * columns[cell % side]];
        Board { side, cells: (0..side * side).map(|cell| Some(symbols[source(cell)?])).collect() }
    }

    fn line(&self) -> String {
        let first = if self.side == 9 { b'1' } else { b'A' };
        self.cells
            .iter()
            .map(|cell| cell.map_or('.', |own| char::from(first + own as u8)))
            .collect()
    }
}

fn order(count: usize, rng: &mut Rng) -> Vec<usize> {
    let mut numbers: Vec<usize> = (0..count).collect();
    rng.shuffle(&mut numbers);
    numbers
}

pub fn five_in_four(rng: &mut Rng) -> String {
    let line = format!("{FIVE_IN_FOUR:.<256}");
    let cells = line.bytes().map(|cell| cell.checked_sub(b'A').map(usize::from)).collect();
    Board { side: 16, cells }.shuffled(rng).line()
}

/// A legal board, which has a solution exactly if it has no intruder.
pub fn board(side: usize, shape: Shape, intruder: Intruder, rng: &mut Rng) -> String {
    loop {
        if let Some(board) = attempt(side, shape, intruder, rng) {
            return board.shuffled(rng).line();
        }
    }
}

/// A regular grid, stirred a little or a lot by trades between two rows of a band.
fn solved(side: usize, rng: &mut Rng) -> Board {
    let block = side.isqrt();
    let value = |row: usize, column: usize| (row % block * block + row / block + column) % side;
    let cells = (0..side * side).map(|cell| Some(value(cell / side, cell % side))).collect();
    let mut board = Board { side, cells }.shuffled(rng);
    for _ in 0..rng.usize(..60) {
        let mut next = Some(rng.usize(..side));
        while let Some(column) = next {
            board.cells.swap(column, side + column);
            next = (0..side).find(|&own| own != column && board.cells[own] == board.cells[column]);
        }
        board = board.shuffled(rng);
    }
    board
}

fn attempt(side: usize, shape: Shape, intruder: Intruder, rng: &mut Rng) -> Option<Board> {
    let (block, solved) = (side.isqrt(), solved(side, rng));
    let truth = |cell: usize| (cell, solved.cells[cell].unwrap_or_default());

    let (few, many) = (rng.usize(2..block), rng.usize(2..side - 1));
    let lines = order(side, rng)[..many].to_vec();
    let across = || solved.cells_of(&lines).into_iter().filter(|&cell| truth(cell).1 == 0);
    let columns: Vec<usize> = across().map(|cell| side + cell % side).collect();
    let blocks = |count: usize| (2 * side..2 * side + count).collect();
    let (bases, covers): (Vec<usize>, Vec<usize>) = match shape {
        Shape::Line => (vec![0], vec![]),
        Shape::Block => (blocks(1), vec![]),
        Shape::Fish => (lines, columns),
        Shape::Band => ((0..few).collect(), blocks(rng.usize(1..few))),
        Shape::Blocks => (blocks(few), (0..rng.usize(1..few)).collect()),
        Shape::Net => (lines, columns[..rng.usize(1..many)].to_vec()),
    };
    let only_in = |these: &[usize], those: &[usize]| -> Vec<usize> {
        solved.cells_of(these).into_iter().filter(|&cell| !solved.is_in(cell, those)).collect()
    };
    let (uncovered, beyond) = (only_in(&bases, &covers), only_in(&covers, &bases));

    // Symbols that stand together leave holes together, which takes the fewest clues.
    let mut symbols: Vec<usize> =
        solved.cells_of(&bases[..1]).iter().map(|&at| truth(at).1).collect();
    if rng.bool() {
        rng.shuffle(&mut symbols);
    }
    symbols.retain(|&symbol| beyond.iter().all(|&cell| truth(cell).1 != symbol));
    symbols.truncate(if shape == Shape::Fish { 1 } else { rng.usize(2..side - 1) });
    if symbols.len() < 2 && shape != Shape::Fish {
        return None;
    }
    let is_hole = |cell: &usize| symbols.contains(&truth(*cell).1);
    let (holes, others): (Vec<usize>, Vec<usize>) = uncovered.iter().copied().partition(is_hole);
    let pairs = |cells: &[usize], symbols: &[usize]| -> Vec<Candidate> {
        cells.iter().flat_map(|&cell| symbols.iter().map(move |&own| (cell, own))).collect()
    };
    let is_clue = |cell: &usize| !(solved.is_in(*cell, &bases) && is_hole(cell));
    let free: Vec<usize> = order(side * side, rng).into_iter().filter(is_clue).collect();
    let mut board = Board { side, cells: vec![None; side * side] };
    // With all of a symbol's other places given, a fish would be plain to see.
    let share = if matches!(shape, Shape::Fish | Shape::Net) { rng.f32() } else { 1.0 };
    let clues = free.iter().filter(|cell| !is_hole(cell) || rng.f32() < share);
    board.rule_out(pairs(&others, &symbols), clues.map(|&cell| truth(cell)).collect())?;

    let strangers: Vec<usize> = (0..side).filter(|own| !symbols.contains(own)).collect();
    let mut intruders = [pairs(&holes, &strangers), pairs(&beyond, &symbols)].concat();
    intruders.retain(|&own| board.is_open(own));
    let (cell, symbol) = rng.choice(intruders.iter().copied())?;
    let house = board.cells_of(&[board.houses(cell)[rng.usize(..3)]]);
    let mut places = vec![cell];
    match intruder {
        Intruder::None => return Some(board),
        Intruder::Clue => board.cells[cell] = Some(symbol),
        Intruder::Single => {}
        Intruder::Guess => {
            places.push(*house.iter().find(|&&at| at != cell && intruders.contains(&(at, symbol)))?)
        }
    }
    // The symbol must still need the house, and keep its places there.
    let mut clues = pairs(&free, &order(side, rng));
    let is_harmless = |at: usize| places.iter().all(|&own| !board.is_in(at, &board.houses(own)));
    clues.retain(|&(at, own)| match own == symbol {
        true => is_harmless(at),
        false => !places.contains(&at),
    });
    let rest: Vec<usize> = house.into_iter().filter(|own| !places.contains(own)).collect();
    board.rule_out(pairs(&rest, &[symbol]), clues)?;
    Some(board)
}
