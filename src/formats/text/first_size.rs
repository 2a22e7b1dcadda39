//! The size of a file's first board, if that is neither 9×9 nor 16×16.
//!
//! A short line may be a small board, a row of a large one, a title or what is left of a 9×9
//! board. So the start of the file is read on trial, once for each size.

use super::document::Document;
use super::layout::Syntax;
use super::{Alphabet, Item, Problem, ReadError, ReadOptions, Record, TextReader, one_line};
use crate::puzzle::grid::Size;

/// A trial ends after so many lines, or records.
const LINES: usize = 200;
const RECORDS: usize = 32;

/// The start of a file.
#[derive(Clone, Copy)]
pub enum Head<'a> {
    /// Whole lines, of which more may come.
    Open(&'a str),
    /// All that there is, or all that is looked at.
    Closed(&'a str),
    Document(&'a str, &'static Syntax),
}

impl<'a> Head<'a> {
    fn text(self) -> &'a str {
        let (Head::Open(text) | Head::Closed(text) | Head::Document(text, _)) = self;
        text
    }

    /// Whether a document has a word as long as a board before this record.
    fn has_string_before(self, record: &Record) -> bool {
        let mut words = self.text().lines().take(record.line - 1).flat_map(one_line::words);
        matches!(self, Head::Document(..))
            && words.any(|(_, word)| Size::with_cell_count(word.len()).is_some())
    }
}

pub enum FirstSize {
    /// No record is whole yet.
    Unseen,
    /// 9×9 or 16×16, or else the first record is no board.
    Usual,
    /// That which the first record states itself.
    Stated(Size),
    /// With the line that the board starts on.
    Shown(Size, usize),
}

pub fn first_size(head: Head<'_>, options: &ReadOptions) -> FirstSize {
    let usual = Trial::new(head, options, None, 1);
    let first = usual.records.first().and_then(Option::as_ref);
    let first_size = first.map(|record| record.board.grid.size());
    let stated = first_size.filter(|size| !matches!(size.side(), 9 | 16));
    let otherwise = stated.map_or(FirstSize::Usual, FirstSize::Stated);
    let sides = match first_size {
        _ if usual.has_passed_over || first.is_some_and(|own| head.has_string_before(own)) => {
            Size::SIDES
        }
        Some(Size::SIXTEEN) => 4..=4,
        None if !usual.has_faulty_variant => Size::SIDES,
        _ => return otherwise,
    };
    let sizes = sides.rev().filter_map(Size::with_side).filter(|size| !size.is_of_exercises());
    let text = head.text();
    let (mut may_come, mut earliest) = (usual.records.is_empty(), None);
    for size in sizes.filter(|size| size.cell_count() <= text.len()) {
        let trial = Trial::new(head, options, Some(size), RECORDS);
        if let Some(line) = trial.shows(size, first, head) {
            earliest = earliest.filter(|&(_, known)| known <= line).or(Some((size, line)));
            // What it took for a title may be a smaller board.
            if !trial.has_passed_over {
                break;
            }
        }
        may_come |= first.is_none() && trial.is_in_section;
    }
    let is_open = matches!(head, Head::Open(_)) && text.lines().count() < LINES;
    match earliest {
        Some((size, line)) => FirstSize::Shown(size, line),
        None if may_come && is_open => FirstSize::Unseen,
        None => otherwise,
    }
}

struct Trial {
    /// `None` for one that cannot be read.
    records: Vec<Option<Record>>,
    /// Whether a line that could be a board was taken for a title.
    has_passed_over: bool,
    /// Whether the first record states its size, and is unreadable for another reason.
    has_faulty_variant: bool,
    /// Whether a saved game is yet to end.
    is_in_section: bool,
}

impl Trial {
    fn new(head: Head<'_>, options: &ReadOptions, size: Option<Size>, most: usize) -> Trial {
        let ReadOptions { from, symbols, column, .. } = options.clone();
        let mut reader =
            TextReader::new(ReadOptions { from, symbols, column, ..Default::default() });
        reader.expect(size);
        // After a first record that is damaged or has another size, the others do not matter.
        let fits =
            |own: &Record| size.is_none_or(|size| own.board.grid.size().side() == size.side());
        let goes_on = |reader: &TextReader| {
            let first = reader.items.iter().find(|item| item.counts_as_board());
            reader.boards < most && first.is_none_or(|item| item.record().is_some_and(fits))
        };
        match head {
            Head::Document(text, syntax) => {
                let mut document = Document::new(text.to_owned(), 1, syntax, reader.query());
                while goes_on(&reader) && document.advance(&mut reader) {}
            }
            Head::Open(text) | Head::Closed(text) => {
                // A fault in a saved game's rules is for the real reading to report.
                let mut lines = text.lines().take(LINES).take_while(|&line| line != "[Rules]");
                while goes_on(&reader)
                    && let Some(line) = lines.next()
                {
                    reader.push(line.as_bytes());
                    reader.pause();
                }
                if matches!(head, Head::Closed(_)) && goes_on(&reader) {
                    reader.finish();
                }
            }
        }
        let record = |item| if let Item::Record(record) = item { Some(record) } else { None };
        let has_faulty_variant = matches!(reader.items.front(), Some(Item::Unreadable(Problem { cause, .. }))
            if matches!(cause, ReadError::Damaged { .. } | ReadError::Rule { .. } | ReadError::TooLong));
        let is_in_section = reader.is_in_section();
        let records = reader.items.into_iter().filter(Item::counts_as_board).map(record).collect();
        Trial {
            records,
            has_passed_over: reader.passed_over > 0,
            has_faulty_variant,
            is_in_section,
        }
    }

    /// The line of the first board, if that has this size. `usual` is the first of 9×9 or 16×16.
    fn shows(&self, size: Size, usual: Option<&Record>, head: Head<'_>) -> Option<usize> {
        let Record { line, board: first, .. } = self.records.first()?.as_ref()?;
        let grids = || self.records.iter().flatten().map(|record| &record.board.grid);
        let own = || grids().filter(|grid| grid.size().side() == size.side());
        let (all, readable) = (self.records.len(), grids().count());
        let with_clues = own().filter(|grid| grid.clue_count() > 0).count();
        // Digits alone are more likely several small boards, or a 9×9 one with its row numbers.
        let has_large_symbols = size.side() <= 9
            || first.alphabet == Alphabet::Letters
            || first.grid.values().iter().any(|&value| value > 9);
        // The only one of its size, among larger boards, is one of them that was cut off.
        let larger = grids()
            .filter(|grid| grid.size().is_of_exercises() && grid.size().side() > size.side());
        let is_cut_off = own().count() == 1 && larger.count() > 1;
        // An empty board on a line looks like a row of a large one, or like a line of a frame.
        let text = head.text().lines().nth(line - 1).unwrap_or_default();
        let is_doubtful = first.grid.clue_count() == 0
            && text.len() >= size.cell_count()
            && (size.side() <= 5 || !text.contains(['.', '0']));
        let is_likely = match usual {
            // Sixteen 4×4 boards are also the rows of a 16×16 one.
            Some(usual) if usual.line <= *line => {
                size.side() == 4 && usual.board.grid.size() == Size::SIXTEEN && with_clues == all
            }
            _ if !is_doubtful => 2 * readable >= all,
            _ => {
                own().count() == all
                    && (with_clues > 0 || all < 8 && !matches!(head, Head::Open(_)))
            }
        };
        (first.grid.size().side() == size.side() && has_large_symbols && !is_cut_off && is_likely)
            .then_some(*line)
    }
}
