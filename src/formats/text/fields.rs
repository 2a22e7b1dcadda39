//! The fields of a table's record.

use std::borrow::Cow;
use std::cell::RefCell;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::Problem;

pub const SEPARATORS: [char; 3] = [',', ';', '\t'];

thread_local! {
    /// One for each separator. Making one takes far longer than reading a record.
    static READERS: RefCell<[Reader; 3]> =
        RefCell::new(SEPARATORS.map(|own| ReaderBuilder::new().delimiter(own as u8).build()));
}

/// The fields as RFC 4180 has them, and whether the text ends inside a quoted one.
pub fn split(record: &str, separator: char) -> (Vec<Cow<'_, str>>, bool) {
    let known = SEPARATORS.iter().position(|&own| own == separator);
    let Some(number) = known.filter(|_| memchr::memchr(b'"', record.as_bytes()).is_some()) else {
        let ends = memchr::memchr_iter(separator as u8, record.as_bytes()).chain([record.len()]);
        let mut start = 0;
        let field =
            |end: usize| Cow::Borrowed(&record[std::mem::replace(&mut start, end + 1)..end]);
        return (ends.map(field).collect(), false);
    };
    let input = [record.as_bytes(), b"\n"].concat();
    let (mut rest, mut field, mut fields) = (&input[..], vec![0; input.len()], Vec::new());
    READERS.with_borrow_mut(|readers| {
        readers[number].reset();
        loop {
            let (result, read, length) = readers[number].read_field(rest, &mut field);
            fields.push(String::from_utf8_lossy(&field[..length]).into_owned().into());
            rest = &rest[read..];
            if result != (ReadFieldResult::Field { record_end: false }) {
                return (fields, result == ReadFieldResult::InputEmpty);
            }
        }
    })
}

/// The fields of a record in a table with so many columns. Where RFC 4180 gives another number,
/// the record was typed or printed by a program, and may have arrays and loose quotes in it.
pub fn fields(record: &str, separator: char, width: usize) -> Vec<Cow<'_, str>> {
    let (strict, _) = split(record, separator);
    if strict.len() == width && separator != ' ' {
        return strict;
    }
    raw_fields(record, separator).map(Cow::Borrowed).collect()
}

/// The fields as they are written, with their quotes. An array is one field.
pub fn raw_fields(record: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut rest = Some(record);
    let parts = std::iter::from_fn(move || {
        let (field, after) = rest?.split_at(field_length(rest?.as_bytes(), separator as u8));
        rest = after.get(1..);
        Some(field)
    });
    // A space stands for any run of them.
    parts.filter(move |field| separator != ' ' || !field.is_empty())
}

#[inline]
fn field_length(bytes: &[u8], separator: u8) -> usize {
    let stop = memchr::memchr2(separator, b'"', bytes).unwrap_or(bytes.len());
    if bytes.get(stop) != Some(&b'"') && !bytes.starts_with(b"[") {
        return stop;
    }
    let (mut in_quotes, mut depth) = (false, 0usize);
    let is_end = |(place, &byte): (usize, &u8)| {
        match byte {
            b'"' => in_quotes = !in_quotes,
            b'[' if place == 0 || depth > 0 => depth += 1,
            b']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        !in_quotes && depth == 0 && byte == separator
    };
    bytes.iter().enumerate().position(is_end).unwrap_or(bytes.len())
}

/// A record whose quoted field goes on over lines.
pub struct OpenRecord {
    pub line: usize,
    pub separator: char,
    /// Where its first line has a board, if no record has shown the table's columns yet.
    pub board_column: Option<usize>,
    /// With the line ends as they were.
    pub text: Vec<u8>,
    /// What is to be said if it does close.
    pub warning: Option<Problem>,
}

pub enum Progress {
    Open,
    Closed,
    /// The quote opened no field after all.
    Stray,
}

impl OpenRecord {
    /// What becomes of it with this line, which starts inside the quotes.
    pub fn progress(&self, line: &str) -> Progress {
        match line.replace("\"\"", "").split_once('"') {
            Some((_, rest)) if rest.starts_with(|next| next != self.separator) => Progress::Stray,
            _ if split(&format!("\"{line}"), self.separator).1 => Progress::Open,
            _ => Progress::Closed,
        }
    }
}
