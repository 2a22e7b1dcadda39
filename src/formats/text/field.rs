//! A record's fields by name, whether they are a table's columns or a JSON object's keys.

use std::borrow::Cow;
use std::collections::HashMap;

use serde_json::Value as Json;
use serde_json::value::RawValue;

use crate::support::sort::sort_by_key;

#[derive(Clone, Debug)]
pub struct Field {
    pub name: String,
    pub content: Content,
}

#[derive(Clone, Debug)]
pub enum Content {
    Text(String),
    /// As it was written, so that a number keeps all its digits.
    Json(String),
}

impl Content {
    /// What a table would have for it.
    pub fn text(&self) -> Cow<'_, str> {
        match self {
            Content::Json(json) if json == "null" => "".into(),
            Content::Json(json) => serde_json::from_str(json).map_or(json.into(), Cow::Owned),
            Content::Text(text) => text.into(),
        }
    }

    pub fn json(&self) -> Cow<'_, str> {
        match self {
            Content::Json(json) => json.into(),
            Content::Text(text) => Json::from(&**text).to_string().into(),
        }
    }

    /// What a script sees.
    pub fn value(&self) -> Json {
        match self {
            Content::Json(json) => serde_json::from_str(json).unwrap_or_else(|_| (&**json).into()),
            Content::Text(text) => text.trim_matches(' ').into(),
        }
    }
}

impl Field {
    pub fn free_name(others: &[Field], name: &str) -> String {
        free_name(name, others.iter().map(|own| &*own.name))
    }

    /// As a member of a JSON object.
    pub fn member(&self) -> String {
        format!("{}:{}", Json::from(&*self.name), self.content.json())
    }
}

/// The name, or else the first of `NAME_2`, `NAME_3`, … that is not taken, in any letter case.
pub fn free_name<'a>(name: &str, taken: impl Iterator<Item = &'a str> + Clone) -> String {
    let mut free = name.to_owned();
    for number in 2.. {
        if !taken.clone().any(|own| own.eq_ignore_ascii_case(&free)) {
            break;
        }
        free = format!("{name}_{number}");
    }
    free
}

/// The keys of a JSON object in their order, each with its value's part of the text.
pub fn members(object: &str) -> Vec<(String, &str)> {
    let all: HashMap<String, &RawValue> = serde_json::from_str(object).unwrap_or_default();
    let mut all = Vec::from_iter(all.into_iter().map(|(key, value)| (key, value.get())));
    sort_by_key(&mut all, |(_, value)| value.as_ptr());
    all
}

/// Adds the text as one field of a table, in quotes if it has any of these separators in it.
pub fn write_field(text: &str, separators: &[char], out: &mut Vec<u8>) {
    if text.contains(separators) || text.contains(['"', '\n', '\r']) {
        return out.extend(format!("\"{}\"", text.replace('"', "\"\"")).bytes());
    }
    out.extend_from_slice(text.as_bytes());
}

/// Adds a table's record.
pub fn write_line(fields: &[Field], separator: u8, quoted: &[char], out: &mut Vec<u8>) {
    for (place, field) in fields.iter().enumerate() {
        out.extend((place > 0).then_some(separator));
        write_field(&field.content.text(), quoted, out);
    }
    out.push(b'\n');
}
