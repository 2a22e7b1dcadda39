//! How the records of one file are cut into fields, and how they get more.

use std::borrow::Cow;
use std::iter::repeat_n;

use serde_json::Value as Json;

use super::field::{Content, Field, free_name, members, write_field};
use super::fields::{SEPARATORS, fields, split};
use super::layouts::json;
use super::one_line::read_field;
use super::table::{Column, Header, without_line_end};
use super::variants::ruled::names_rule;
use super::{Board, Expected, Item, Problem, ReadError, Record, RecordText};
use crate::support::files::text_of;
use crate::support::wording::quote;

#[derive(Debug, Default)]
pub struct Columns {
    pub header: Option<Header>,
    /// What stands between the fields of a line, unless that is white space.
    pub separator: Option<char>,
    /// Whether each line of the file is a JSON value.
    pub are_keys: bool,
    /// Those of the header.
    names: Vec<String>,
}

impl Columns {
    pub(super) fn new(header: Option<Header>, separator: Option<char>, are_keys: bool) -> Columns {
        let Some(own) = &header else {
            return Columns { header, separator, are_keys, names: Vec::new() };
        };
        let heading = text_of(without_line_end(&own.text).0);
        // A first record of one field does not show the separator.
        let mut known = [own.separator].into_iter().chain(SEPARATORS);
        let separator = known.find(|&own| heading.contains(own)).unwrap_or(own.separator);
        let names = fields(&heading, separator, split(&heading, separator).0.len());
        let names = names.iter().map(|name| name.trim().to_owned()).collect();
        Columns { header, separator: Some(separator), are_keys, names }
    }

    /// Whether the records of both files can stand in one.
    pub fn are_those_of(&self, other: &Columns) -> bool {
        (self.names == other.names && self.are_keys == other.are_keys)
            && (self.header.is_none() || self.separator == other.separator)
    }

    fn split<'a>(&self, line: &'a str) -> Vec<Cow<'a, str>> {
        let separator = self.separator.unwrap_or(' ');
        let width = match self.header {
            Some(_) => self.names.len(),
            None => split(line, separator).0.len(),
        };
        fields(line, separator, width)
    }

    /// Where a header has no name for one, or the same name again, it goes by its number from 1.
    pub fn fields(&self, text: &RecordText) -> Vec<Field> {
        let line = match text {
            RecordText::Line(line) => text_of(without_line_end(line).0),
            RecordText::Object(object) | RecordText::About(object) => {
                let field =
                    |(name, json): (_, &str)| Field { name, content: Content::Json(json.into()) };
                return members(object).into_iter().map(field).collect();
            }
        };
        let (own, mut all) = (self.split(&line), Vec::<Field>::new());
        for number in 0..own.len().max(self.names.len()) {
            let is_taken = |name: &String| all.iter().any(|field| field.name == *name);
            let name = self.names.get(number).filter(|name| !name.is_empty() && !is_taken(name));
            let mut name = name.cloned().unwrap_or_else(|| (number + 1).to_string());
            while !self.names.is_empty() && is_taken(&name) {
                name.push('_');
            }
            let content = Content::Text(own.get(number).map_or("", |own| own).to_owned());
            all.push(Field { name, content });
        }
        all
    }

    /// The fields as a script has them. A board that was drawn has none.
    pub fn values(&self, text: Option<&RecordText>) -> Json {
        let fields = text.into_iter().flat_map(|text| self.fields(text));
        Json::Object(fields.map(|own| (own.name, own.content.value())).collect())
    }

    pub fn field(&self, text: &RecordText, column: &Column) -> Option<Content> {
        let mut all = self.fields(text).into_iter();
        let field = match column {
            Column::Numbered(number) => all.nth(number - 1),
            Column::Named(name) => all.find(|own| own.name.eq_ignore_ascii_case(name)),
        };
        field.map(|own| own.content)
    }

    /// The fields other than the board's own. That one has its place among them.
    pub fn beside(&self, board: &Board, text: &RecordText) -> (usize, Vec<Field>) {
        let (mut all, size) = (self.fields(text), board.grid.size());
        let expected = Expected::default().of(size);
        let is_board = |text: &str| {
            let read = if text.starts_with(['[', '{']) { json::read } else { read_field };
            read(text, expected).or_else(|_| read_field(text, expected)).is_ok_and(|mut own| {
                let is_same = |own: &Board| own.readings().any(|own| own.grid == board.grid);
                is_same(&own) || (own.drop_entries(), is_same(&own)).1
            })
        };
        if let Some(place) = all.iter().position(|own| is_board(&own.content.text())) {
            all.remove(place);
            return (place, all);
        }
        // Its cells or its rules take up the rest of the line.
        if let RecordText::Line(_) = text {
            let is_spread = all.len() >= size.cell_count() || self.header.is_none();
            all.truncate(all.len().saturating_sub(if is_spread { size.cell_count() } else { 0 }));
        }
        (all.len(), all)
    }

    /// A warning, if a board with no rules has a field beside it that seems meant for some.
    /// Past the first record, only the field's name shows that.
    pub(super) fn unread_rule(&self, record: &Record, is_first: bool) -> Option<Item> {
        let is_rule = |field: &Field| {
            let text = field.content.text();
            let is_filled = !["", "[]", "null"].contains(&text.trim());
            (is_filled && is_named_for_rules(&field.name)) || (is_first && names_rule(&text))
        };
        let field = self.fields(record.text.as_ref()?).into_iter().find(is_rule)?;
        let cause = ReadError::RuleInField { quoted: quote(field.content.text().trim()) };
        record.board.grid.is_plain().then(|| Item::Warning(Problem::new(record.line, cause)))
    }

    pub(super) fn has_one_for_rules(&self) -> bool {
        self.names.iter().any(|name| is_named_for_rules(name))
    }

    /// What a new column is called, so that the header has no name twice.
    fn name_for(&self, name: &str) -> String {
        free_name(name, self.names.iter().map(String::as_str))
    }

    /// The header's line with these columns added.
    pub fn header_with(&self, added: &[String]) -> Option<Vec<u8>> {
        let Header { text, separator } = self.header.as_ref()?;
        let (text, end) = without_line_end(text);
        let mut line = text.to_vec();
        for name in added {
            line.push(*separator as u8);
            write_field(&self.name_for(name), &[*separator], &mut line);
        }
        Some([&line, end].concat())
    }

    /// Writes a line and what must come before a new column, and gives the separator.
    pub fn start_column(&self, line: &[u8], out: &mut Vec<u8>) -> u8 {
        let separator = self.separator.unwrap_or('\t') as u8;
        // A record may be shorter than its header, or end with a separator that the header lacks.
        let count = self.header.as_ref().map_or(1, |_| {
            let (own, is_padded) = (self.split(&text_of(line)).len(), line.ends_with(&[separator]));
            (self.names.len() + 1).saturating_sub(own).max(usize::from(!is_padded))
        });
        out.extend_from_slice(line);
        out.extend(repeat_n(separator, count));
        separator
    }
}

fn is_named_for_rules(name: &str) -> bool {
    ["rule", "rules"].iter().any(|own| own.eq_ignore_ascii_case(name))
}

/// Writes a JSON object with more members, on a line.
pub fn write_extended(object: &str, added: Vec<Field>, out: &mut Vec<u8>) {
    let mut taken = Vec::from_iter(members(object).into_iter().map(|(key, _)| key));
    out.extend_from_slice(object.strip_suffix('}').unwrap_or(object).trim_end().as_bytes());
    for mut field in added {
        field.name = free_name(&field.name, taken.iter().map(String::as_str));
        out.extend((!taken.is_empty()).then_some(b','));
        out.extend(field.member().bytes());
        taken.push(field.name);
    }
    out.extend(b"}\n");
}
