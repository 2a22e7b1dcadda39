//! A line for each row and a field for each cell, as spreadsheets save them.

use crate::formats::text::marks::{self, Mark, is_null, is_spreadsheet_error};
use crate::formats::text::row::{Row, most_parts, size_of};
use crate::formats::text::{ReadError, layout::Layout};
use crate::puzzle::grid::Size;

pub const LAYOUT: Layout = Layout {
    name: "matrix",
    write: |cells, board, out| cells.rows(&board.grid, ",", out),
    read_row: Some(matrix_row),
    ..Layout::DRAWN
};

/// Cells between commas, semicolons, tabs or LaTeX's `&`, where an empty field is an empty cell.
fn matrix_row(line: &str, wanted: Option<Size>) -> Option<Row> {
    let fewest = wanted.map_or(6, |size| (size.side() - 2).min(6));
    let separator =
        [',', ';', '\t', '&'].into_iter().find(|&own| line.matches(own).count() >= fewest)?;
    let fields: Vec<&str> = line.split(separator).map(str::trim).collect();
    let is_value = |field: &str| is_null(field) || is_spreadsheet_error(field);
    let is_short = |field: &&str| field.trim_matches('"').len() <= 3 || is_value(field);
    if fields.iter().filter(|field| !is_short(field)).count() > 1 || line.contains('|') {
        return None;
    }
    let is_empty = |field: &str| field.trim_matches('"').is_empty();
    let used = fields.iter().rposition(|field| !is_empty(field)).map_or(0, |last| last + 1);
    let is_title = used == 1 && Mark::of_field(fields[0], 16).is_none() && fields[0].len() > 2;
    let is_word = |field: &str| field.len() > 1 && field.contains(char::is_alphabetic);
    let is_heading = fields.iter().all(|field| is_empty(field) || is_word(field));
    let has_values = fields.iter().any(|field| is_value(field));
    if ((is_title || (is_heading && used > 1)) && !has_values) || fields.len() > most_parts(wanted)
    {
        return None;
    }
    // A line may end with its separator.
    let fits = |&side: &usize| size_of(side, wanted).is_some() && used <= side;
    let marks = match [fields.len(), fields.len() - 1].into_iter().find(fits) {
        Some(side) => marks::fields(fields[..side].iter().copied(), side),
        None if used == 0 => return None,
        None => Err(ReadError::RowLength(fields.len())),
    };
    Some(Row { fields: Some(fields.len()), ..Row::new(marks) })
}
