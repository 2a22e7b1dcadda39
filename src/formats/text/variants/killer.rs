//! Three plain-text formats of 9×9 killers: arrows to cage-mates, Perfect Sudoku's, and SumoCue's.

use super::parts::{cage, diagonals, groups, regions, rule, token};
use crate::formats::text::offset::place_in;
use crate::formats::text::record::Match;
use crate::formats::text::{Board, ReadError, Result};
use crate::puzzle::grid::{Cell, Grid, Notation, Size};
use crate::puzzle::rules::{Kind, Parameter};
use crate::support::wording::quote;

const SIZE: Size = Size::NINE;

pub fn find(line: &str) -> Option<Match> {
    let tagged = |tag: &str| token(&line[line.find(tag)?..]).split(',').next();
    let has_arrows = |word: &&str| {
        (60..100).contains(&word.len())
            && word.contains('^')
            && word.matches(['<', '>', '^', 'v']).count() >= 20
    };
    let (text, board) = if let Some(text) = tagged("SumoCueV1") {
        (text, read_sumocue(text))
    } else if let Some(text) = tagged("3x3::k:").or_else(|| tagged("3x3:d:k:")) {
        (text, read_perfect(text))
    } else {
        let text =
            line.contains('^').then(|| line.split([' ', '\t', '"', ';']).find(has_arrows))??;
        (text, read_arrows(text))
    };
    Some(Match { place: place_in(line, text), board })
}

fn damaged(detail: String) -> ReadError {
    ReadError::Damaged { what: "killer", detail }
}

fn check_count(count: usize) -> Result<()> {
    let detail = || damaged(format!("it has {count} cells, not 81"));
    (count == SIZE.cell_count()).then_some(()).ok_or_else(detail)
}

fn wrong_cell(index: usize, text: &str, fault: &str) -> ReadError {
    let cell = Notation::RowColumn.cell(Cell::at_index(index, SIZE));
    damaged(format!("{} at {cell} {fault}", quote(text)))
}

/// A cage's head holds its sum, in base 46, and each other cell points at a cage-mate.
fn read_arrows(text: &str) -> Result<Board> {
    const SUMS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
    /// As they point from the middle of a square.
    const ARROWS: &str = "`^'< >,v.";
    let marks = Vec::from_iter(text.chars());
    check_count(marks.len())?;
    let head_of = |start: usize| {
        let mut index = start;
        for _ in 0..marks.len() {
            if let Some(sum) = SUMS.find(marks[index]) {
                return Ok((index, sum as u32));
            }
            let wrong = |fault| wrong_cell(index, &marks[index].to_string(), fault);
            let way = ARROWS.find(marks[index]).ok_or_else(|| wrong("is no sum or arrow"))? as i64;
            let next = Cell::at_index(index, SIZE).moved((way / 3 - 1, way % 3 - 1), SIZE);
            index = next.ok_or_else(|| wrong("points out of the grid"))?.index(SIZE);
        }
        Err(wrong_cell(start, &marks[start].to_string(), "leads round in a circle"))
    };
    let heads: Vec<_> = (0..marks.len()).map(head_of).collect::<Result<_>>()?;
    let cages = groups(heads, SIZE).into_iter().filter(|((_, sum), own)| *sum > 0 || own.len() > 1);
    let rules = cages.map(|((_, sum), cells)| match sum {
        0 => rule(Kind::Distinct, Parameter::None, cells, SIZE),
        _ => cage(sum, cells, SIZE),
    });
    Board::from(Grid::new()).with_rules(rules.collect::<Result<_>>()?)
}

/// Each cell has 256 times its cage's sum, plus the cage's number.
fn read_perfect(text: &str) -> Result<Board> {
    let (tag, numbers) = text.split_once("k:").unwrap_or_default();
    check_count(numbers.split_terminator(':').count())?;
    let number = |(index, own): (usize, &str)| {
        own.parse().map_err(|_| wrong_cell(index, own, "is no sum and cage"))
    };
    let numbers: Vec<u16> =
        numbers.split_terminator(':').enumerate().map(number).collect::<Result<_>>()?;
    let cages = groups(numbers, SIZE).into_iter().filter(|(number, _)| *number >= 256);
    let cages = cages.map(|(number, cells)| cage((number / 256).into(), cells, SIZE));
    let rules = tag.contains('d').then(|| diagonals(SIZE)).into_iter().chain(cages);
    Board::from(Grid::new()).with_rules(rules.collect::<Result<_>>()?)
}

/// `=SUM` opens a cage, `+N` joins one, and `JN` after either is the cell's region.
fn read_sumocue(text: &str) -> Result<Board> {
    let starts =
        Vec::from_iter(text.match_indices(['=', '+']).map(|(at, _)| at).chain([text.len()]));
    check_count(starts.len() - 1)?;
    let mut rules = match &text["SumoCueV1".len()..starts[0]] {
        "" => Vec::new(),
        "D" => vec![diagonals(SIZE)?],
        other => return Err(damaged(format!("{} is no kind that we know", quote(other)))),
    };
    let (mut sums, mut cages, mut labels) = (Vec::new(), Vec::new(), Vec::new());
    for (index, &[start, end]) in starts.array_windows().enumerate() {
        let entry = &text[start..end];
        let wrong = || wrong_cell(index, entry, "is no sum or cage");
        let mut numbers =
            entry[1..].splitn(2, 'J').map(|own| own.parse::<u8>().map_err(|_| wrong()));
        let number = numbers.next().ok_or_else(wrong)??;
        labels.extend(numbers.next().transpose()?.map(usize::from));
        sums.extend(entry.starts_with('=').then_some(number));
        let cage = if entry.starts_with('=') { sums.len() - 1 } else { number.into() };
        cages.push(Some(cage).filter(|&own| own < sums.len()).ok_or_else(wrong)?);
    }
    rules.extend((!labels.is_empty()).then(|| regions(labels, SIZE)).transpose()?);
    let mut values = [0; 81];
    for (number, cells) in groups(cages, SIZE) {
        match (sums[number], &cells[..]) {
            (0, _) => {}
            (given @ ..=9, [cell]) => values[cell.index(SIZE)] = given,
            (sum, _) => rules.push(cage(sum.into(), cells, SIZE)?),
        }
    }
    Board::from(Grid::from_values(SIZE, &values)).with_rules(rules)
}
