//! The object of f-puzzles as a board. A key that we do not know may be a rule, and is refused.

use serde_json::Value;

use super::keys::{DIRECTIONS, Form, KEYS};
use crate::formats::text::variants::parts::{regions, rule};
use crate::formats::text::{Board, ReadError, Result};
use crate::puzzle::grid::{Cell, Grid, Size, Symbol};
use crate::puzzle::rules::{Kind, MOST_RULES, Parameter, Rule, windoku};
use crate::support::wording::quote;

const DRAWINGS: [&str; 5] = ["line", "text", "circle", "rectangle", "cage"];
/// Those that say nothing of the solution.
const SETTINGS: [&str; 13] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "metadata",
    "fogofwar",
    "foglight",
    "triggereffect",
];
const CELL_NOTES: [&str; 9] = [
    "value",
    "given",
    "region",
    "centerPencilMarks",
    "cornerPencilMarks",
    "candidates",
    "c",
    "cArray",
    "highlight",
];

pub fn board(puzzle: &Value) -> Result<Board> {
    let side = number(&puzzle["size"])
        .ok_or_else(|| expected("size", "a number from 4 to 25", &puzzle["size"]))?;
    let size = Size::with_side(side as usize).ok_or(ReadError::SideOutOfRange)?;
    let mut reader = Reader { puzzle, size, rules: Vec::new() };
    let (grid, mut has_drawings) = (reader.grid()?, false);
    for (key, value) in filled(puzzle) {
        match (key, KEYS.iter().find(|(own, ..)| *own == key)) {
            _ if SETTINGS.contains(&key) => {}
            _ if DRAWINGS.contains(&key) => has_drawings |= !items(value).iter().all(is_harmless),
            ("diagonal+" | "diagonal-", _) => reader.diagonal(key)?,
            ("negative", _) => reader.negative(list(key, value)?)?,
            ("nonconsecutive", _) if reader.is_negative("ratio") => {}
            (_, Some(&(_, kind, Form::Flag))) => reader.add(kind, Parameter::None, Vec::new())?,
            (_, Some(&(_, kind, Form::Cell))) if matches!(kind, Kind::Odd | Kind::Even) => {
                let cells = list(key, value)?.iter().map(|entry| reader.cell(key, &entry["cell"]));
                reader.add(kind, Parameter::None, once_each(cells.collect::<Result<_>>()?))?;
            }
            (_, Some(&(_, kind, form))) => {
                list(key, value)?.iter().try_for_each(|own| reader.entry(key, kind, form, own))?
            }
            _ => return Err(ReadError::UnknownRule { quoted: quote(key) }),
        }
    }
    let has_notes = (items(&puzzle["grid"]).iter().flat_map(items))
        .any(|cell| !is_blank(&cell["centerPencilMarks"]) || !is_blank(&cell["cornerPencilMarks"]));
    Ok(Board { has_drawings, has_notes, ..Board::from(grid).with_rules(reader.with_windoku())? })
}

/// The members of an object that hold something.
fn filled(object: &Value) -> impl Iterator<Item = (&str, &Value)> {
    let members = object.as_object().into_iter().flatten();
    members.filter(|(_, value)| !is_blank(value)).map(|(key, value)| (key.as_str(), value))
}

fn is_blank(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(members) => members.is_empty(),
        _ => false,
    }
}

/// Whether a drawing is the picture of a rule that has a key, or holds the setter's notes.
fn is_harmless(drawing: &Value) -> bool {
    let marks = ["fromConstraint", "isNewConstraint", "fromRangskSolver"];
    let is_note = |text: &str| text.starts_with("solution:");
    marks.iter().any(|&mark| !is_blank(&drawing[mark]))
        || drawing["value"].as_str().is_some_and(is_note)
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn list<'a>(key: &str, value: &'a Value) -> Result<&'a [Value]> {
    value.as_array().map(Vec::as_slice).ok_or_else(|| expected(key, "a list", value))
}

/// Written as a number or as a string.
fn number(value: &Value) -> Option<u32> {
    let number = value.as_u64().or_else(|| value.as_str()?.trim().parse().ok())?;
    u16::try_from(number).ok().map(u32::from)
}

fn expected(key: &str, wanted: &str, found: &Value) -> ReadError {
    let found = if found.is_null() { "nothing".to_owned() } else { quote(&found.to_string()) };
    ReadError::rule(format!("under `{key}`"), format!("expected {wanted}, found {found}"))
}

/// The row and column of `R1C1`, from 0. They may be just outside the grid.
fn indices(name: &Value) -> Option<(i64, i64)> {
    let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    let index = |digits: &str| Some(i64::from(digits.parse::<u8>().ok()?) - 1);
    index(row).zip(index(column))
}

fn once_each(cells: Vec<Cell>) -> Vec<Cell> {
    indexmap::IndexSet::<Cell>::from_iter(cells).into_iter().collect()
}

struct Reader<'a> {
    puzzle: &'a Value,
    size: Size,
    rules: Vec<Rule>,
}

impl Reader<'_> {
    fn add(&mut self, kind: Kind, parameter: Parameter, cells: Vec<Cell>) -> Result<()> {
        // One more than the most is enough for the grid to refuse them.
        if self.rules.len() <= MOST_RULES {
            self.rules.push(rule(kind, parameter, cells, self.size)?);
        }
        Ok(())
    }

    fn cell(&self, key: &str, name: &Value) -> Result<Cell> {
        let cell = indices(name).and_then(|(row, column)| Cell::checked(row, column, self.size));
        cell.ok_or_else(|| expected(key, &format!("a cell of a {} grid", self.size), name))
    }

    fn cells(&self, key: &str, names: &Value) -> Result<Vec<Cell>> {
        list(key, names)?.iter().map(|name| self.cell(key, name)).collect()
    }

    fn symbol(&self, key: &str, value: &Value) -> Result<Symbol> {
        let side = self.size.side();
        let number = number(value).map(|own| own as usize).filter(|own| (1..=side).contains(own));
        let wrong = || expected(key, &format!("a number from 1 to {side}"), value);
        Ok(Symbol::new(number.ok_or_else(wrong)? - 1))
    }

    fn symbols(&self, key: &str, values: &Value) -> Result<Parameter> {
        let symbols = list(key, values)?.iter().map(|value| self.symbol(key, value));
        symbols.collect::<Result<_>>().map(Parameter::Symbols)
    }

    /// The givens. It adds the rules that the cells hold.
    fn grid(&mut self) -> Result<Grid> {
        let (size, rows) = (self.size, items(&self.puzzle["grid"]));
        if rows.len() != size.side() || rows.iter().any(|row| items(row).len() != size.side()) {
            return Err(expected(
                "grid",
                &format!("the rows of a {size} grid"),
                &self.puzzle["grid"],
            ));
        }
        let (mut grid, mut labels) = (Grid::empty(size), Rule::blocks_of(size).labels().to_vec());
        let has_no_regions =
            rows.iter().flat_map(items).all(|own| own.get("region").is_some_and(Value::is_null));
        for (cell, own) in size.cells().zip(rows.iter().flat_map(items)) {
            own.as_object().ok_or_else(|| expected("grid", "an object for each cell", own))?;
            if !is_blank(&own["given"]) && !is_blank(&own["value"]) {
                grid.put(cell, Some(self.symbol("value", &own["value"])?));
            }
            if let Some(region) = own.get("region") {
                let label = if has_no_regions { Some(cell.row() as u32) } else { number(region) };
                labels[cell.index(size)] = label
                    .ok_or_else(|| expected("region", "a region for every cell", region))?
                    as usize;
            }
            for (key, value) in filled(own).filter(|(key, _)| !CELL_NOTES.contains(key)) {
                let (kind, parameter) = match (key, value.as_str()) {
                    ("givenPencilMarks", _) => (Kind::Only, self.symbols(key, value)?),
                    ("parity", Some("Odd")) => (Kind::Odd, Parameter::None),
                    ("parity", Some("Even")) => (Kind::Even, Parameter::None),
                    _ => return Err(ReadError::UnknownRule { quoted: quote(key) }),
                };
                self.add(kind, parameter, vec![cell])?;
            }
        }
        self.rules.insert(0, regions(labels, size)?);
        Ok(grid)
    }

    fn diagonal(&mut self, key: &str) -> Result<()> {
        let (way, other) =
            if key == "diagonal+" { ("up", "diagonal-") } else { ("down", "diagonal+") };
        match (is_blank(&self.puzzle[other]), way) {
            (true, _) => self.add(Kind::Diagonal, Parameter::Word(way), Vec::new()),
            (false, "up") => self.add(Kind::Diagonal, Parameter::None, Vec::new()),
            _ => Ok(()),
        }
    }

    fn is_negative(&self, name: &str) -> bool {
        items(&self.puzzle["negative"]).iter().any(|own| own == name)
    }

    fn negative(&mut self, names: &[Value]) -> Result<()> {
        let has_white = !is_blank(&self.puzzle["nonconsecutive"]);
        names.iter().try_for_each(|name| match name.as_str() {
            Some("xv") => self.add(Kind::AllXv, Parameter::None, Vec::new()),
            Some("ratio") if has_white => self.add(Kind::AllDots, Parameter::None, Vec::new()),
            Some("ratio") => self.add(Kind::AllDots, Parameter::Word("black"), Vec::new()),
            Some("foglight") => Ok(()),
            _ => Err(ReadError::UnknownRule { quoted: quote(&format!("negative: {name}")) }),
        })
    }

    /// One object of the list under a rule's key.
    fn entry(&mut self, key: &str, kind: Kind, form: Form, entry: &Value) -> Result<()> {
        let value = &entry["value"];
        let stated = || match number(value) {
            _ if is_blank(value) => Ok(Parameter::None),
            number => number.map(Parameter::Number).ok_or_else(|| expected(key, "a number", value)),
        };
        if form == Form::Lines {
            let parameter = if kind == Kind::Whisper { stated()? } else { Parameter::None };
            let bulb =
                if kind == Kind::Arrow { self.cells(key, &entry["cells"])? } else { Vec::new() };
            for line in list(key, &entry["lines"])? {
                let cells = self.cells(key, line)?;
                match kind {
                    // The editor leaves such stubs, which constrain nothing.
                    _ if cells.len() < 2 + usize::from(kind == Kind::Between) => {}
                    Kind::Arrow => self.add(
                        kind,
                        Parameter::Number(bulb.len() as u32),
                        [&bulb, &cells[1..]].concat(),
                    )?,
                    Kind::Renban => self.add(kind, Parameter::None, once_each(cells))?,
                    _ => self.add(kind, parameter.clone(), cells)?,
                }
            }
            return Ok(());
        }
        let cells = match form {
            Form::Cell => self.pointed_at(key, kind, entry)?,
            _ => self.cells(key, &entry["cells"])?,
        };
        match (kind, value.as_str()) {
            (Kind::Quadruple, _) if is_blank(&entry["values"]) => Ok(()),
            (Kind::Quadruple, _) => self.add(kind, self.symbols(key, &entry["values"])?, cells),
            (Kind::X, Some("X" | "x")) => self.add(Kind::X, Parameter::None, cells),
            (Kind::X, Some("V" | "v")) => self.add(Kind::V, Parameter::None, cells),
            (Kind::X, _) if is_blank(value) && !self.is_negative("xv") => Ok(()),
            (Kind::X, _) => Err(expected(key, "X or V", value)),
            (Kind::Sandwich | Kind::Sum, _) if is_blank(value) => Ok(()),
            (Kind::Distinct, _) => self.add(kind, Parameter::None, cells),
            (Kind::Cage, _) if is_blank(value) => self.add(Kind::Distinct, Parameter::None, cells),
            _ => self.add(kind, stated()?, cells),
        }
    }

    /// The line or diagonal that a clue outside the grid is about.
    fn pointed_at(&self, key: &str, kind: Kind, entry: &Value) -> Result<Vec<Cell>> {
        let size = self.size;
        let wrong = || expected(key, "a cell outside the grid that points into it", entry);
        let (row, column) = indices(&entry["cell"]).ok_or_else(wrong)?;
        let is_outside = |index: i64| !(0..size.side() as i64).contains(&index);
        let cells: Vec<Cell> = match DIRECTIONS.iter().find(|(name, _)| entry["direction"] == *name)
        {
            _ if !is_outside(row) && !is_outside(column) => Vec::new(),
            _ if kind == Kind::Sandwich => size
                .cells()
                .filter(|own| own.row() as i64 == row || own.column() as i64 == column)
                .collect(),
            Some((_, (down, right))) => (1..)
                .map_while(|step| Cell::checked(row + step * down, column + step * right, size))
                .collect(),
            None => Vec::new(),
        };
        Some(cells).filter(|cells| !cells.is_empty()).ok_or_else(wrong)
    }

    /// The rules, with `windoku` in place of the extra regions that it is written as.
    fn with_windoku(mut self) -> Vec<Rule> {
        let is_window = |rule: &Rule, window: &[Cell]| {
            rule.kind() == Kind::Distinct && window.iter().all(|own| rule.cells().contains(own))
        };
        let windows = Vec::from_iter(windoku::windows(self.size));
        if let Ok(windoku) = rule(Kind::Windoku, Parameter::None, Vec::new(), self.size)
            && windows.iter().all(|window| self.rules.iter().any(|own| is_window(own, window)))
        {
            self.rules.retain(|own| !windows.iter().any(|window| is_window(own, window)));
            self.rules.push(windoku);
        }
        self.rules
    }
}
