use super::fields::{SEPARATORS, fields, split};
use super::layout::Fields;
use super::table::{Header, without_line_end};
use crate::support::files::text_of;

/// A one-line record's fields by the names in the header. Where that has no name for one, or the
/// same name again, it goes by its number from 1. With no `separator`, white space parts them.
pub fn by_column(header: Option<&Header>, separator: Option<char>, record: &[u8]) -> Fields {
    let heading = text_of(header.map_or(&[], |own| without_line_end(&own.text).0));
    let usual = header.map(|own| own.separator).or(separator).unwrap_or(' ');
    // A first record of one field does not show the separator.
    let separator =
        [usual].into_iter().chain(SEPARATORS).find(|&own| heading.contains(own)).unwrap_or(usual);
    let record = text_of(without_line_end(record).0);
    let width = split(if header.is_some() { &heading } else { &record }, separator).0.len();
    let (names, own) = (fields(&heading, separator, width), fields(&record, separator, width));
    let mut all = Fields::new();
    for number in 0..own.len().max(names.len()) {
        let name = names.get(number).map(|name| name.trim()).filter(|name| !name.is_empty());
        let mut name = name
            .filter(|name| !all.contains_key(*name))
            .map_or((number + 1).to_string(), str::to_owned);
        while all.contains_key(&name) {
            name.push('_');
        }
        all.insert(name, own.get(number).map_or("", |field| field.trim_matches(' ')).into());
    }
    all
}
