//! A grid as the object of f-puzzles.

use serde_json::{Value, json};

use super::keys::{DIRECTIONS, Form, KEYS};
use crate::formats::text::WriteError;
use crate::puzzle::grid::{Cell, Grid, Size, Symbol, SymbolSet};
use crate::puzzle::rules::{Kind, Rule, arrow, windoku};
use crate::support::choice::Choice;

type Written<T = ()> = Result<T, WriteError>;

pub fn object(grid: &Grid) -> Written<Value> {
    let size = grid.size();
    let mut puzzle = json!({"size": size.side(), "grid": cells(grid)?});
    grid.rules().iter().try_for_each(|rule| add(rule, size, &mut puzzle))?;
    Ok(puzzle)
}

fn lacks(what: &str) -> WriteError {
    WriteError::Lacking { program: "f-puzzles", what: what.to_owned() }
}

/// The rows, with the rules that belong to single cells.
fn cells(grid: &Grid) -> Written<Value> {
    let (size, rules) = (grid.size(), grid.stated_rules());
    let usual = Rule::blocks_of(Size::with_side(size.side()).unwrap_or(size));
    let labels = rules.iter().find(|rule| rule.is_regions()).unwrap_or(&usual).labels();
    let mut all = Vec::new();
    for (index, cell) in size.cells().enumerate() {
        let given = |symbol: Symbol| json!({"value": symbol.number(), "given": true});
        let mut own = grid.get(cell).map_or(json!({}), given);
        if labels[index] != usual.labels()[index] {
            own["region"] = labels[index].into();
        }
        let limits =
            rules.iter().filter(|rule| rule.kind() == Kind::Only && rule.cells().contains(&cell));
        let allowed = limits.map(|rule| SymbolSet::from_iter(rule.symbols().iter().copied()));
        match allowed.reduce(|all, own| all & own) {
            Some(SymbolSet::EMPTY) => return Err(lacks("a cell that `only` leaves no symbol")),
            Some(symbols) => own["givenPencilMarks"] = symbols.map(Symbol::number).collect(),
            None => {}
        }
        all.push(own);
    }
    Ok(all.chunks(size.side()).collect())
}

/// Rows and columns count from 0, and may be just outside the grid.
fn name(row: i64, column: i64) -> String {
    format!("R{}C{}", row + 1, column + 1)
}

fn names(cells: &[Cell]) -> Value {
    cells.iter().map(|cell| name(cell.row() as i64, cell.column() as i64)).collect()
}

fn push(puzzle: &mut Value, key: &str, entry: Value) {
    match &mut puzzle[key] {
        Value::Array(entries) => entries.push(entry),
        none => *none = json!([entry]),
    }
}

fn add(rule: &Rule, size: Size, puzzle: &mut Value) -> Written {
    let (kind, cells) = (rule.kind(), rule.cells());
    match kind {
        Kind::Regions | Kind::Only => {}
        Kind::Diagonal => {
            let keys = [("up", "diagonal+"), ("down", "diagonal-")].into_iter();
            keys.filter(|(way, _)| rule.covers(way)).for_each(|(_, key)| puzzle[key] = true.into());
        }
        Kind::Windoku => windoku::windows(size)
            .for_each(|window| push(puzzle, "extraregion", json!({"cells": names(&window)}))),
        Kind::AllDots => {
            if rule.covers("white") {
                puzzle["nonconsecutive"] = true.into();
            }
            if rule.covers("black") {
                push(puzzle, "negative", "ratio".into());
            }
        }
        Kind::AllXv => push(puzzle, "negative", "xv".into()),
        Kind::X | Kind::V => {
            push(puzzle, "xv", json!({"cells": names(cells), "value": kind.name().to_uppercase()}))
        }
        _ => {
            let known = KEYS.iter().find(|(_, own, _)| *own == kind);
            let &(key, _, form) =
                known.ok_or_else(|| lacks(&format!("the rule `{}`", kind.name())))?;
            match form {
                Form::Flag => puzzle[key] = true.into(),
                Form::Cell if matches!(kind, Kind::Odd | Kind::Even) => cells
                    .iter()
                    .for_each(|&own| push(puzzle, key, json!({"cell": names(&[own])[0]}))),
                _ => push(puzzle, key, entry(rule, form, size)?),
            }
        }
    }
    // These keys are an add-on's, and neither site draws them by itself.
    let colour = match kind {
        Kind::Renban => "#F067F0",
        Kind::Whisper => "#67F067",
        Kind::RegionSum => "#2ECBFF",
        _ => return Ok(()),
    };
    let line =
        json!({"lines": [names(cells)], "outlineC": colour, "width": 0.3, "isNewConstraint": true});
    push(puzzle, "line", line);
    Ok(())
}

fn entry(rule: &Rule, form: Form, size: Size) -> Written<Value> {
    let (cells, value) = (rule.cells(), rule.number().to_string());
    let [row, column] = [cells[0].row(), cells[0].column()].map(|own| own as i64);
    let is_usual = |usual: usize| rule.number() as usize == usual;
    Ok(match rule.kind() {
        Kind::Sandwich if cells[1].row() == cells[0].row() => {
            json!({"cell": name(row, -1), "value": value})
        }
        Kind::Sandwich => json!({"cell": name(-1, column), "value": value}),
        Kind::Sum => {
            little_killer(rule, size).ok_or_else(|| lacks("a `sum` that is no whole diagonal"))?
        }
        Kind::Quadruple => {
            let corner = cells.iter().min().copied().unwrap_or(cells[0]);
            let square = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|step| corner.moved(step, size));
            if cells.len() != 4 || !cells.iter().all(|&own| square.contains(&Some(own))) {
                return Err(lacks("a `quadruple` that is not around one corner"));
            }
            let values = Value::from_iter(rule.symbols().iter().map(|own| own.number()));
            json!({"cells": names(cells), "values": values})
        }
        Kind::Arrow => match arrow::parts(rule) {
            (bulb, _) if !bulb.is_sorted() => {
                return Err(lacks("an `arrow` whose bulb reads backwards"));
            }
            (bulb, shaft) => {
                // A line starts in the bulb, at the cell that is nearest to the shaft.
                let distance = |own: &&Cell| {
                    own.row().abs_diff(shaft[0].row()) + own.column().abs_diff(shaft[0].column())
                };
                let line = Vec::from_iter(
                    bulb.iter().min_by_key(distance).into_iter().chain(shaft).copied(),
                );
                json!({"cells": names(bulb), "lines": [names(&line)]})
            }
        },
        Kind::Whisper => json!({"lines": [names(cells)], "value": value}),
        _ if form == Form::Lines => json!({"lines": [names(cells)]}),
        // A dot with a value has it printed inside.
        Kind::White if is_usual(1) => json!({"cells": names(cells)}),
        Kind::Black if is_usual(2) => json!({"cells": names(cells)}),
        Kind::Distinct => json!({"cells": names(cells)}),
        _ => json!({"cells": names(cells), "value": value}),
    })
}

/// `None` unless the cells are all those of a diagonal. It starts at their first, if it can.
fn little_killer(rule: &Rule, size: Size) -> Option<Value> {
    let ways = rule.cells().iter().flat_map(|&first| DIRECTIONS.map(|way| (first, way)));
    ways.into_iter().find_map(|(first, (direction, (down, right)))| {
        let line = Vec::from_iter(std::iter::successors(Some(first), |own| {
            own.moved((down, right), size)
        }));
        let is_whole = first.moved((-down, -right), size).is_none()
            && line.len() == rule.cells().len()
            && line.iter().all(|own| rule.cells().contains(own));
        let cell = name(first.row() as i64 - down, first.column() as i64 - right);
        let value = rule.number().to_string();
        is_whole.then(
            || json!({"cell": cell, "direction": direction, "cells": names(&line), "value": value}),
        )
    })
}
