//! The game IDs of Simon Tatham's Solo: `PARAMS:CLUES[,REGIONS][,CAGES,SUMS]`.

use super::parts::{cage, diagonals, groups, regions, token};
use crate::formats::text::offset::place_in;
use crate::formats::text::record::Match;
use crate::formats::text::{Board, ReadError, Result, WriteError};
use crate::puzzle::grid::{Cell, Grid, Notation, Size};
use crate::puzzle::rules::Kind;
use crate::support::choice::Choice;
use crate::support::wording::quote;

struct Params {
    /// `None` for a side that Solo has and we lack.
    size: Option<Size>,
    is_jigsaw: bool,
    has_diagonals: bool,
    is_killer: bool,
}

pub fn find(line: &str) -> Option<Match> {
    line.match_indices([':', '#']).take(8).find_map(|(at, sign)| {
        let text = line[..at].rsplit(|own: char| !own.is_ascii_alphanumeric()).next()?;
        let (params, description) = (read_params(text)?, token(&line[at + 1..]));
        let wanted = 1 + usize::from(params.is_jigsaw) + 2 * usize::from(params.is_killer);
        // A later part is the next field of a table, unless it can only be more walls.
        let is_own = |&(number, part): &(usize, &str)| number < wanted || part.contains("__");
        let parts =
            Vec::from_iter(description.split(',').enumerate().take_while(is_own).map(|own| own.1));
        let place = place_in(line, text).start..place_in(line, parts.last()?).end;
        let is_seed = sign == "#" && description.parse::<u128>().is_ok() && description.len() < 56;
        let board = match parts.len() {
            _ if is_seed => Err(ReadError::SoloSeed),
            count if count == wanted => read(&params, &parts),
            count => Err(damaged(format!("it has {count} parts between commas, not {wanted}"))),
        };
        // Otherwise it is a time, a board's number, or a size before plain cells.
        let is_coded =
            sign == ":" && parts[0].contains(|own: char| own.is_ascii_lowercase() || own == '_');
        let is_plain = parts[0].contains('.') || Size::with_cell_count(parts[0].len()).is_some();
        let is_meant = text.contains(['x', 'j']) && (is_seed || is_coded && !is_plain);
        (is_meant || is_coded && board.is_ok()).then_some(Match { place, board })
    })
}

fn read_params(text: &str) -> Option<Params> {
    let number = |text: &str| -> Option<(usize, usize)> {
        let length = text.bytes().take_while(u8::is_ascii_digit).count();
        Some((text[..length].parse::<u8>().ok()?.into(), length))
    };
    let (rows, length) = number(text)?;
    let columns = text[length..].strip_prefix('x').and_then(number);
    let flags = &text[length + columns.map_or(0, |(_, length)| 1 + length)..];
    let is_jigsaw = flags.contains('j') || columns.is_some_and(|(columns, _)| columns == 1);
    let columns = columns.map_or(if is_jigsaw { 1 } else { rows }, |(columns, _)| columns);
    let size =
        if is_jigsaw { Size::with_side(rows * columns) } else { Size::with_blocks(rows, columns) };
    // The other flags are for Solo's generator: a symmetry and a difficulty.
    let is_known = flags.chars().all(|own| "jxkarmdtbieu248".contains(own));
    let (has_diagonals, is_killer) = (flags.contains('x'), flags.contains('k'));
    (is_known && rows * columns <= 31).then_some(Params {
        size,
        is_jigsaw,
        has_diagonals,
        is_killer,
    })
}

fn damaged(detail: String) -> ReadError {
    ReadError::Damaged { what: "Solo game ID", detail }
}

fn read(params: &Params, parts: &[&str]) -> Result<Board> {
    let size = params.size.ok_or(ReadError::SideOutOfRange)?;
    let (clues, mut rules) = (read_numbers(parts[0], "clues", size)?, Vec::new());
    if let Some(clue) = clues.iter().find(|&&own| usize::from(own) > size.side()) {
        return Err(damaged(format!("a {size} grid has no clue {clue}")));
    }
    if params.is_jigsaw {
        rules.push(regions(read_blocks(parts[1], "regions", size)?, size)?);
    }
    rules.extend(params.has_diagonals.then(|| diagonals(size)).transpose()?);
    if let ([.., cages, sums], true) = (parts, params.is_killer) {
        let sums = read_numbers(sums, "sums", size)?;
        for cells in groups(read_blocks(cages, "cages", size)?, size).into_values() {
            let own = Vec::from_iter(
                cells.iter().map(|cell| sums[cell.index(size)]).filter(|&own| own > 0),
            );
            let [sum] = own[..] else {
                let cell = Notation::RowColumn.cell(cells[0]);
                return Err(damaged(format!("the cage at {cell} has {} sums", own.len())));
            };
            rules.push(cage(sum.into(), cells, size)?);
        }
    }
    Board::from(Grid::from_values(size, &clues)).with_rules(rules)
}

/// A number for each cell. A letter is a run of zeros, and `_` parts two numbers.
fn read_numbers(text: &str, what: &str, size: Size) -> Result<Vec<u8>> {
    let mut numbers = Vec::new();
    let pieces =
        text.as_bytes().chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit());
    for piece in pieces {
        match piece {
            [b'_'] => {}
            [letter @ b'a'..=b'z'] => numbers.extend(vec![0; usize::from(letter - b'a' + 1)]),
            _ => {
                let text = String::from_utf8_lossy(piece);
                let stray = |_| damaged(format!("its {what} have {} among them", quote(&text)));
                numbers.push(text.parse().map_err(stray)?);
            }
        }
    }
    let (count, wanted) = (numbers.len(), size.cell_count());
    let wrong = || damaged(format!("its {what} cover {count} cells, not {wanted}"));
    (count == wanted).then_some(numbers).ok_or_else(wrong)
}

/// The two cells of each inner edge: between columns row by row, then between rows column by column.
fn edges(size: Size) -> impl Iterator<Item = [usize; 2]> {
    let side = size.side();
    let across = (0..side).flat_map(move |line| (1..side).map(move |place| (line, place)));
    let down =
        across.clone().map(move |(line, place)| [(place - 1) * side + line, place * side + line]);
    across.map(move |(line, place)| [line * side + place - 1, line * side + place]).chain(down)
}

/// For each cell, the first that it is joined to by open edges.
fn joined(walls: impl Iterator<Item = bool>, size: Size) -> Vec<usize> {
    let mut labels = Vec::from_iter(0..size.cell_count());
    for ([one, other], _) in edges(size).zip(walls).filter(|(_, is_wall)| !is_wall) {
        let (kept, gone) = (labels[one].min(labels[other]), labels[one].max(labels[other]));
        labels.iter_mut().filter(|own| **own == gone).for_each(|own| *own = kept);
    }
    labels
}

/// Each character is a run of open edges and then a wall, but `z` has no wall. One more ends them.
fn read_blocks(text: &str, what: &str, size: Size) -> Result<Vec<usize>> {
    const RUNS: &str = "_abcdefghijklmnopqrstuvwxyz";
    let stray = |own: char| damaged(format!("its {what} have `{own}` among them"));
    let runs: Vec<usize> =
        text.chars().map(|own| RUNS.find(own).ok_or_else(|| stray(own))).collect::<Result<_>>()?;
    let walls = |z: usize| {
        let run =
            move |&run: &usize| (0..if run == 26 { z } else { run + 1 }).map(move |own| own == run);
        runs.iter().flat_map(run)
    };
    // Solo reads `z` as 26 edges, but writes it for 25.
    let wanted = edges(size).count() + 1;
    let z = [26, 25].into_iter().find(|&z| walls(z).take(wanted + 1).count() == wanted);
    let z =
        z.ok_or_else(|| damaged(format!("its {what} do not fit the edges of a {size} grid")))?;
    Ok(joined(walls(z), size))
}

pub fn write(grid: &Grid) -> Result<String, WriteError> {
    let (size, side) = (grid.size(), grid.size().side());
    let lacks = |what: &str| WriteError::Lacking { program: "Solo", what: what.to_owned() };
    let of_kind = |kind: Kind| grid.rules().iter().filter(move |rule| rule.kind() == kind);
    let is_known = |kind| [Kind::Regions, Kind::Diagonal, Kind::Cage].contains(&kind);
    if let Some(rule) = grid.rules().iter().find(|rule| !is_known(rule.kind())) {
        return Err(lacks(&format!("the rule `{}`", rule.kind().name())));
    }
    let [has_up, has_down] =
        ["up", "down"].map(|way| of_kind(Kind::Diagonal).any(|own| own.covers(way)));
    if has_up != has_down {
        return Err(lacks("one `diagonal` without the other"));
    }
    let mut parts = vec![write_numbers(grid.values())];
    let rows = || (!size.has_blocks()).then(|| size.cells().map(Cell::row).collect());
    let mut params =
        match of_kind(Kind::Regions).next().map(|own| own.labels().to_vec()).or_else(rows) {
            Some(labels) => {
                parts.push(
                    write_blocks(&labels, size)
                        .ok_or_else(|| lacks("`regions` that are in pieces"))?,
                );
                format!("{side}j")
            }
            None => format!("{}x{}", size.block_rows(), size.block_columns()),
        };
    params.extend(has_up.then_some('x'));
    if of_kind(Kind::Cage).next().is_some() {
        if side > 9 {
            return Err(lacks("a `cage` on a side above 9"));
        }
        let (mut labels, mut sums) = (vec![None; size.cell_count()], vec![0; size.cell_count()]);
        for (number, cage) in of_kind(Kind::Cage).enumerate() {
            let places = cage.cells().iter().map(|cell| cell.index(size));
            if cage.cells().len() < 2
                || places.clone().any(|own| labels[own].replace(number).is_some())
            {
                return Err(lacks("a `cage` that has one cell, or overlaps another"));
            }
            sums[places.min().unwrap_or_default()] = cage.number() as u8;
        }
        let labels: Option<Vec<usize>> = labels.into_iter().collect();
        let labels = labels.ok_or_else(|| lacks("a killer with a cell that is in no `cage`"))?;
        parts.push(write_blocks(&labels, size).ok_or_else(|| lacks("a `cage` that is in pieces"))?);
        parts.push(write_numbers(&sums));
        params.push('k');
    }
    Ok(format!("{params}:{}", parts.join(",")))
}

fn write_numbers(numbers: &[u8]) -> String {
    let letter = |zeros: &[u8]| char::from(b'a' + zeros.len() as u8 - 1);
    let run = |run: &[u8]| match run[0] {
        0 => run.chunks(26).map(letter).collect(),
        _ => Vec::from_iter(run.iter().map(u8::to_string)).join("_"),
    };
    numbers.chunk_by(|&one, &next| (one == 0) == (next == 0)).map(run).collect()
}

/// `None` if the cells of some label are not all joined.
fn write_blocks(labels: &[usize], size: Size) -> Option<String> {
    let walls = Vec::from_iter(edges(size).map(|[one, other]| labels[one] != labels[other]));
    let run = |open: &[bool]| {
        let last =
            if open.len().is_multiple_of(26) { b'_' } else { b'a' + (open.len() % 26) as u8 - 1 };
        "z".repeat(open.len() / 26) + &char::from(last).to_string()
    };
    let pieces = groups(joined(walls.iter().copied(), size), size).len();
    (pieces == groups(labels, size).len())
        .then(|| walls.split(|&is_wall| is_wall).map(run).collect())
}
