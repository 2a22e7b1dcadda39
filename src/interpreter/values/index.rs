//! Reading and changing the items of lists, maps and texts.

use std::ops::Range;

use super::bounds::check_size;
use super::collection::Measure;
use super::{Sequence, Value};
use crate::interpreter::syntax::ast::Operator;
use crate::interpreter::syntax::{Fault, Span, Text};
use crate::support::wording::{list, nearest, plural};

/// A value, and where it was written.
pub type Located = (Value, Span);

/// What `let` does to an item.
pub enum Edit {
    Set(Located),
    Add(Located),
    /// `Set` to a sum of lists, which is an `Add` if its left side is the item itself.
    SetToSum(Box<(Located, Located)>),
    /// `Add` of a list of this one item, without making that list.
    Append(Located),
}

const INDEXED: &str = "a list, a map or text";

impl Edit {
    /// The same edit with its sum worked out, for an item that is none of its sides.
    fn summed(self) -> Result<Edit, Fault> {
        let Edit::SetToSum(sides) = self else { return Ok(self) };
        let ((mut sum, span), more) = *sides;
        let whole = span.through(more.1);
        sum.add(span, more, Measure::default()).map(|()| Edit::Set((sum, whole)))
    }
}

impl Value {
    /// The item, or `None` if it is not there. `span` is that of this value.
    #[inline]
    pub fn get(&self, span: Span, (key, at): &Located) -> Result<Option<Value>, Fault> {
        let part = |text: &Text, characters| Value::from(&text[text.bytes_of(characters)]);
        Ok(match (self, key.range()) {
            (Value::Map(map), _) => map.get(&key.key(*at)?).cloned(),
            (Value::List(list), None) => {
                place(key.integer(*at)?, list.len()).map(|at| list[at].clone())
            }
            (Value::List(list), Some(range)) => Some(list[cut(range, list.len())].to_vec().into()),
            (Value::Text(text), None) => {
                place(key.integer(*at)?, text.characters()).map(|at| part(text, at..at + 1))
            }
            (Value::Text(text), Some(range)) => Some(part(text, cut(range, text.characters()))),
            _ => {
                let help =
                    matches!(self, Value::Sequence(_)).then_some("`list(X)` makes a list of it");
                return Err(self.mismatch(INDEXED, span).help_if(help));
            }
        })
    }

    #[cold]
    pub fn lacks(&self, (key, at): &Located) -> Fault {
        let size = match self {
            Value::List(list) => format!("a list of {}", plural(list.len(), "item")),
            Value::Text(text) => format!("a text of {}", plural(text.characters(), "character")),
            _ => String::new(),
        };
        let Value::Map(map) = self else {
            return Fault::new(*at, format!("there is no index {} in {size}", key.literal()))
                .help("indices count from 0, and -1 is the last");
        };
        let keys: Vec<String> =
            map.keys().take(1_000).map(|own| Value::from(own).to_string()).collect();
        let meant = nearest(&key.text(), keys.iter().map(String::as_str));
        let meant = meant.filter(|_| key.as_number().is_none()).map(Value::from);
        Fault::new(*at, format!("the map has no key {}", key.literal()))
            .help("`KEY in MAP` asks, and `get(MAP, KEY, DEFAULT)` does not fail")
            .help_if((1..=8).contains(&keys.len()).then(|| {
                let keys = map.keys().map(|own| Value::from(own).literal());
                format!("it has {}; `get(MAP, KEY, DEFAULT)` does not fail", list(keys, "and"))
            }))
            .help_if(meant.map(|meant| format!("did you mean {}?", meant.literal())))
    }

    /// Sets the item that the `keys` lead to, or adds to it. If that fails, nothing has changed.
    /// `span` is that of this value, and `around` measures the rest of the value that it is in.
    pub fn change(
        &mut self,
        span: Span,
        keys: &[Located],
        edit: Edit,
        around: Measure,
    ) -> Result<(), Fault> {
        let Some((located @ (key, at), deeper)) = keys.split_first() else {
            return self.edit(span, edit, around);
        };
        let whole = Measure { bytes: around.bytes + self.measure().bytes, depth: around.depth + 1 };
        let change_item = |item: &mut Value, edit: Edit| {
            let before = item.measure();
            let around = Measure { bytes: whole.bytes - before.bytes, ..whole };
            item.change(span.through(*at), deeper, edit, around)?;
            Ok([before, item.measure()])
        };
        match self {
            Value::List(list) => match place(key.integer(*at)?, list.len()) {
                Some(index) => list.change(|items| change_item(&mut items[index], edit)),
                None => Err(self.lacks(located)),
            },
            Value::Map(map) => {
                match (key.key(*at).map(|own| map.get_index_of(&own).ok_or(own))?, edit) {
                    (Ok(index), edit) => map.change(|items| change_item(&mut items[index], edit)),
                    (Err(own), edit) if deeper.is_empty() => {
                        let Edit::Set(new) = edit.summed()? else {
                            return Err(self.lacks(located));
                        };
                        let come = key.measure() + new.0.measure();
                        new.0.check_within(whole + key.measure(), new.1)?;
                        map.change(|items| {
                            items.insert(own, new.0);
                            Ok([Measure::default(), come])
                        })
                    }
                    _ => Err(self.lacks(located)),
                }
            }
            Value::Text(text) if deeper.is_empty() => {
                let Edit::Set(new) = edit.summed()? else {
                    return Err(self.mismatch("a list or a map", span));
                };
                let character = new.0.text();
                if character.parse::<char>().is_err() {
                    return Err(new.0.mismatch("one character", new.1));
                }
                let Some(index) = place(key.integer(*at)?, text.characters()) else {
                    return Err(self.lacks(located));
                };
                Text::check_growth(text.len() - 1, character.len(), new.1)?;
                text.splice(text.bytes_of(index..index + 1), &character);
                Ok(())
            }
            _ => Err(self.mismatch("a list or a map", span)),
        }
    }

    /// Adds to a number, or joins a list to this one.
    pub fn add(&mut self, span: Span, (more, at): Located, around: Measure) -> Result<(), Fault> {
        let Value::List(list) = self else {
            let help =
                matches!(self, Value::Text(_)).then_some("text is joined in quotes: \"$a$b\"");
            let left = self
                .as_number()
                .ok_or_else(|| self.mismatch("a number or a list", span).help_if(help))?;
            let sum = left.apply(Operator::Add, more.number(at)?);
            *self = sum.map_err(|cause| Fault::new(span.through(at), cause))?.into();
            return Ok(());
        };
        let Value::List(items) = &more else {
            return Err(more.mismatch("a list", at).help("to add one item, write it as `[ITEM]`"));
        };
        more.check_within(around, at)?;
        check_size(around.bytes + list.measure().bytes + items.measure_of_items().bytes, at)?;
        list.change(|own| {
            own.extend_from_slice(items);
            Ok([Measure::default(), items.measure_of_items()])
        })
    }

    #[inline(always)]
    fn edit(&mut self, span: Span, edit: Edit, around: Measure) -> Result<(), Fault> {
        match (self, edit) {
            (own, Edit::Set((new, at))) => new.check_within(around, at).map(|()| *own = new),
            (own, Edit::SetToSum(sides)) if own.is_same_list(&sides.0.0) => {
                let (left, more) = *sides;
                drop(left);
                own.add(span, more, around)
            }
            (own, sum @ Edit::SetToSum(_)) => own.change(span, &[], sum.summed()?, around),
            (own, Edit::Add(more)) => own.add(span, more, around),
            (Value::List(list), Edit::Append((item, at))) => {
                let bytes = around.bytes + list.measure().bytes;
                item.check_within(Measure { bytes, depth: around.depth + 1 }, at)?;
                let measure = item.measure();
                list.change(|items| {
                    items.push(item);
                    Ok([Measure::default(), measure])
                })
            }
            (own, Edit::Append((item, at))) => own.add(span, (vec![item].into(), at), around),
        }
    }

    fn is_same_list(&self, other: &Value) -> bool {
        matches!((self, other), (Value::List(one), Value::List(other)) if std::ptr::eq(&**one, &**other))
    }

    pub fn range(&self) -> Option<&Range<i64>> {
        let Value::Sequence(sequence) = self else { return None };
        if let Sequence::Range(range) = &**sequence { Some(range) } else { None }
    }
}

/// A negative index counts from the end.
fn from_start(index: i64, length: usize) -> i64 {
    if index < 0 { index + length as i64 } else { index }
}

fn place(index: i64, length: usize) -> Option<usize> {
    usize::try_from(from_start(index, length)).ok().filter(|&place| place < length)
}

/// The part of a slice that is there.
fn cut(slice: &Range<i64>, length: usize) -> Range<usize> {
    let within = |index: i64| from_start(index, length).clamp(0, length as i64) as usize;
    within(slice.start)..within(slice.end).max(within(slice.start))
}
