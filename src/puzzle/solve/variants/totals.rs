//! What sets of symbols add up to. Sets of the first nine are looked up, and others worked out.

use crate::puzzle::grid::SymbolSet;

const TABLED_SYMBOLS: usize = 9;
const TABLED_SETS: usize = 1 << TABLED_SYMBOLS;

/// What a cell adds to its group, in fields of one word, so that one addition sums them all.
#[derive(Clone, Copy, Default)]
pub struct Summary(u64);

impl Summary {
    const fn of_cell(marks: SymbolSet) -> Summary {
        let placed = if marks.has_several() { 1 << 52 } else { marks.bits() as u64 };
        Summary(placed | (marks.lowest() as u64) << 32 | (marks.highest() as u64) << 42)
    }

    /// The cell's symbol, if it has just one, is none of those placed so far.
    #[inline(always)]
    pub fn with_cell(self, marks: SymbolSet) -> Summary {
        static TABLE: [Summary; TABLED_SETS] = {
            let (mut table, mut set) = ([Summary(0); _], 0);
            while set < TABLED_SETS {
                table[set] = Summary::of_cell(SymbolSet::of_bits(set as u32));
                set += 1;
            }
            table
        };
        Summary(
            self.0
                + TABLE
                    .get(marks.bits() as usize)
                    .map_or_else(|| Summary::of_cell(marks).0, |own| own.0),
        )
    }

    pub fn placed(self) -> SymbolSet {
        SymbolSet::of_bits(self.0 as u32)
    }

    /// The sums of the cells' lowest candidates, and of their highest.
    pub fn ends(self) -> (i32, i32) {
        ((self.0 >> 32) as i32 & 1023, (self.0 >> 42) as i32 & 1023)
    }

    pub fn open_cells(self) -> usize {
        (self.0 >> 52) as usize
    }
}

/// By set and by count, a bit for each total of so many different symbols.
static TOTALS: [[u64; TABLED_SYMBOLS + 1]; TABLED_SETS] = {
    let (mut table, mut entry) = ([[0; TABLED_SYMBOLS + 1]; TABLED_SETS], 0);
    while entry < table.len() * table[0].len() {
        let (set, count) = (entry / table[0].len(), entry % table[0].len());
        let rest = set & set.wrapping_sub(1);
        table[set][count] = match (set, count) {
            (_, 0) => 1,
            (0, _) => 0,
            _ => table[rest][count] | table[rest][count - 1] << (set.trailing_zeros() + 1),
        };
        entry += 1;
    }
    table
};

/// The least and the greatest total of `count` of the symbols, of which there are enough.
#[inline(always)]
pub fn range(set: SymbolSet, count: usize) -> (i32, i32) {
    match TOTALS.get(set.bits() as usize).and_then(|own| own.get(count)) {
        Some(totals) => (totals.trailing_zeros() as i32, (totals | 1).ilog2() as i32),
        None => untabled_range(set, count),
    }
}

#[cold]
fn untabled_range(set: SymbolSet, count: usize) -> (i32, i32) {
    let numbers = || set.map(|symbol| symbol.number() as i32);
    (numbers().take(count).sum(), numbers().skip(set.size() - count).sum())
}

/// The symbols that are in some choice of `count` with a total from `least` to `most`, and those
/// that are in all. Beyond the table, gaps among the totals are missed. Not all are to be chosen.
#[inline(always)]
pub fn choices(set: SymbolSet, count: usize, (least, most): (i32, i32)) -> (SymbolSet, SymbolSet) {
    let (mut some, mut all) = (0, 0);
    if set.bits() < TABLED_SETS as u32 && (1..=TABLED_SYMBOLS).contains(&count) {
        let wanted = (2u64 << most) - (1 << least);
        for symbol in set {
            let others = &TOTALS[(set - symbol.into()).bits() as usize];
            some |= u32::from(others[count - 1] << symbol.number() & wanted != 0) << symbol.rank();
            all |= u32::from(others[count] & wanted == 0) << symbol.rank();
        }
    } else if count > 0 {
        for symbol in set {
            let reaches = |count: usize, added: i32| {
                let (low, high) = untabled_range(set - symbol.into(), count);
                low + added <= most && high + added >= least
            };
            some |= u32::from(reaches(count - 1, symbol.number() as i32)) << symbol.rank();
            all |= u32::from(!reaches(count, 0)) << symbol.rank();
        }
    }
    (SymbolSet::of_bits(some), SymbolSet::of_bits(all))
}
