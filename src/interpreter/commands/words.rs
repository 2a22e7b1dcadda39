//! The types that many commands' words are read as.

use std::io::Read;
use std::path::PathBuf;
use std::time::Duration;

use super::arguments::{FromWords, word_type};
use crate::formats::text::{Alphabet, Column};
use crate::interpreter::session::Context;
use crate::interpreter::syntax::{Fault, Kind, Text, limits};
use crate::interpreter::values::number::Number;
use crate::interpreter::values::{Argument, CellIndices, Map, NamedFile, Value};
use crate::puzzle::grid::{Size, Symbol, SymbolSet};
use crate::puzzle::techniques::Technique;
use crate::support::budget::Budget;
use crate::support::choice::Choice;
use crate::support::files::text_of;
use crate::support::wording::{list, nearest};

word_type!(Seed(u64), |word| word.integer_in(.., "a seed of 0 or more"));

word_type!(Seconds(Duration), |word| word.parsed("a number of seconds above 0", |text| {
    let seconds = text.parse().ok().filter(|seconds: &f64| *seconds > 0.0)?;
    Some(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}));

/// A value with the word that it was read from, for errors that come later.
pub struct Spanned<T> {
    pub value: T,
    pub word: Argument,
}

pub type FileName = Spanned<PathBuf>;

impl FileName {
    /// The same as `existing`, but `-` is standard input.
    pub fn readable(&self, context: &Context) -> Result<NamedFile, Fault> {
        if self.value.as_os_str() != "-" {
            return self.existing(context);
        }
        let standard_input = Some((context.standard_input.clone(), Default::default()));
        let (path, warnings) = (self.value.clone(), context.warnings.clone());
        Ok(NamedFile { path, name: "<stdin>".to_owned(), standard_input, warnings })
    }

    /// All that is in it, with `\n` for every line end.
    pub fn text(&self, context: &Context, budget: &Budget) -> Result<String, Fault> {
        let (span, file, mut bytes) = (self.word.span, self.readable(context)?, Vec::new());
        let enough = limits::TEXT_BYTES as u64 + 1;
        let read = file.open(budget).and_then(|input| input.take(enough).read_to_end(&mut bytes));
        limits::check_text_length(read.map_err(|error| file.unreadable(span, &error))?, span)?;
        Ok(text_of(&bytes).replace("\r\n", "\n").replace('\r', "\n"))
    }

    /// The file, which must exist.
    pub fn existing(&self, context: &Context) -> Result<NamedFile, Fault> {
        let path = context.standard_input.resolve(&self.value).to_owned();
        let (name, warnings) = (context.naming.name(&self.value), context.warnings.clone());
        let file = NamedFile { path, name, standard_input: None, warnings };
        match file.path.metadata() {
            Ok(_) => Ok(file),
            Err(error) => {
                Err(file.unreadable(self.word.span, &error).help_if(self.word.forgotten_dollar()))
            }
        }
    }
}

fn last(words: &[Argument]) -> &Argument {
    &words[words.len() - 1]
}

impl<T: FromWords> FromWords for Spanned<T> {
    const KIND: Kind = T::KIND;

    fn from_words(words: &[Argument]) -> Result<Self, Fault> {
        Ok(Spanned { value: T::from_words(words)?, word: last(words).clone() })
    }
}

impl<T: FromWords> FromWords for Option<T> {
    const KIND: Kind = T::KIND;
    const IS_OPTIONAL: bool = true;

    fn from_words(words: &[Argument]) -> Result<Self, Fault> {
        (!words.is_empty()).then(|| T::from_words(words)).transpose()
    }
}

impl FromWords for bool {
    const KIND: Kind = Kind::Flag;

    fn from_words(words: &[Argument]) -> Result<Self, Fault> {
        Ok(!words.is_empty())
    }
}

impl<T: Choice> FromWords for T {
    const KIND: Kind = Kind::Choice(T::names);

    fn from_words(words: &[Argument]) -> Result<Self, Fault> {
        let word = last(words);
        T::named(&word.value.text()).ok_or_else(|| word.mismatch(&list(T::names(), "or")))
    }
}

/// An option that may be repeated.
impl<T: Choice> FromWords for Vec<T> {
    const KIND: Kind = T::KIND;
    const IS_OPTIONAL: bool = true;

    fn from_words(words: &[Argument]) -> Result<Self, Fault> {
        words.chunks(1).map(T::from_words).collect()
    }
}

/// Any value.
impl FromWords for Argument {
    const KIND: Kind = Kind::Text;

    #[inline]
    fn from_words(words: &[Argument]) -> Result<Self, Fault> {
        Ok(last(words).clone())
    }
}

impl FromWords for Vec<Argument> {
    const KIND: Kind = Kind::Words;

    fn from_words(words: &[Argument]) -> Result<Self, Fault> {
        Ok(words.to_vec())
    }
}

/// Any value that is not made of others.
impl FromWords for Text {
    const KIND: Kind = Kind::Text;

    fn from_words(words: &[Argument]) -> Result<Self, Fault> {
        match &last(words).value {
            Value::Text(text) => Ok(text.clone()),
            other if other.has_items() => Err(last(words).mismatch("text")),
            other => Ok(other.text().into()),
        }
    }
}

impl FromWords for i64 {
    fn from_words(words: &[Argument]) -> Result<Self, Fault> {
        last(words).integer_in(.., "an integer")
    }
}

impl FromWords for Number {
    fn from_words(words: &[Argument]) -> Result<Self, Fault> {
        last(words).value.number(last(words).span)
    }
}

impl FromWords for Map {
    fn from_words(words: &[Argument]) -> Result<Self, Fault> {
        let Value::Map(map) = &last(words).value else { return Err(last(words).mismatch("a map")) };
        Ok(map.clone())
    }
}

impl FromWords for char {
    const KIND: Kind = Kind::Text;

    fn from_words(words: &[Argument]) -> Result<Self, Fault> {
        last(words).parsed("one character", |text| text.parse().ok())
    }
}

impl FromWords for PathBuf {
    const KIND: Kind = Kind::Path;

    fn from_words(words: &[Argument]) -> Result<Self, Fault> {
        let is_sequence = last(words).value.has_items();
        last(words)
            .parsed("a file's name", |text| (!is_sequence && !text.is_empty()).then(|| text.into()))
    }
}

impl FromWords for CellIndices {
    const KIND: Kind = Kind::Cell;

    fn from_words(words: &[Argument]) -> Result<Self, Fault> {
        CellIndices::from_arguments(words)
    }
}

impl FromWords for Column {
    fn from_words(words: &[Argument]) -> Result<Self, Fault> {
        last(words).parsed("a column's name, or its number from 1", |text| match text.parse() {
            Ok(number) => (number > 0).then_some(Column::Numbered(number)),
            Err(_) => Some(Column::Named(text.to_owned())),
        })
    }
}

impl FromWords for Technique {
    const KIND: Kind = Kind::Named(Technique::words);

    fn from_words(words: &[Argument]) -> Result<Self, Fault> {
        last(words).parsed("a technique", Technique::named).map_err(|fault| {
            let meant = nearest(&last(words).value.text(), Technique::words());
            let meant = meant.map(|word| format!("did you mean `{word}`?"));
            fault.help("`help techniques` lists them").help_if(meant)
        })
    }
}

impl FromWords for Size {
    fn from_words(words: &[Argument]) -> Result<Self, Fault> {
        last(words).parsed("a side from 4 to 25", |text| Size::with_side(text.parse().ok()?))
    }
}

// Rows by columns.
word_type!(BlockShape(Size), |word| {
    word.parsed("a block's rows and columns such as 3x2, of 4 to 25 cells", |text| {
        let (rows, columns) = text.split_once(['x', 'X', '×'])?;
        Size::with_blocks(rows.parse().ok()?, columns.parse().ok()?)
    })
});

/// The size that a side and a shape of blocks ask for, if either was given.
pub fn size_of(side: Option<Size>, block: Option<&BlockShape>) -> Result<Option<Size>, Fault> {
    match (side, block) {
        (Some(size), Some(BlockShape(shaped))) if size.side() != shaped.side() => {
            let (rows, columns) = (shaped.block_rows(), shaped.block_columns());
            Err(Fault::of_call(format!(
                "blocks of {rows}x{columns} make a {shaped} grid, not a {size} one"
            )))
        }
        _ => Ok(block.map(|block| block.0).or(side)),
    }
}

/// The symbols that a word or a list spells, such as `127`.
pub fn symbols_of(word: &Argument, size: Size) -> Result<SymbolSet, Fault> {
    let text = match &word.value {
        Value::List(items) => items.iter().map(Value::text).collect(),
        other => other.text().into_owned(),
    };
    let symbols = text.chars().filter(|own| !", ".contains(*own));
    let symbols = symbols.map(|own| Symbol::from_char(own.to_ascii_uppercase(), size));
    let wanted = || format!("symbols of {}", Alphabet::Letters.range(size));
    symbols.collect::<Option<_>>().ok_or_else(|| word.mismatch(&wanted()))
}

pub fn symbol_of(word: &Argument, size: Size) -> Result<Symbol, Fault> {
    let only =
        symbols_of(word, size).ok().filter(|own| !own.has_several()).and_then(|mut own| own.next());
    only.ok_or_else(|| word.mismatch(&format!("one symbol of {}", Alphabet::Letters.range(size))))
}
