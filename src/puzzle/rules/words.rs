//! A rule as the words after `rule`, which the prompt and files share.

use super::definition::{Place, Takes};
use super::{Kind, PairTable, Parameter, Rule, RuleError};
use crate::puzzle::geometry::{Cell, Notation, Size, Symbol};
use crate::support::choice::Choice;
use crate::support::wording::{nearest, quote};

type Read<T> = Result<T, RuleError>;

/// Above any sum of cells, and small enough for all arithmetic with it.
const LARGEST_NUMBER: u32 = 99_999;

impl Kind {
    /// Such as `cage SUM CELL…`.
    pub fn usage(self) -> String {
        let definition = self.definition();
        let (before, after) = match definition.takes {
            Takes::Nothing => Default::default(),
            Takes::Either([one, other]) => (format!(" [{one}|{other}]"), String::new()),
            Takes::Labels => (" LABELS".to_owned(), String::new()),
            Takes::Sum => (" SUM".to_owned(), String::new()),
            Takes::Symbols => (" SYMBOLS".to_owned(), String::new()),
            Takes::Function => (" FUNCTION".to_owned(), String::new()),
            Takes::Option(name, _) => (String::new(), format!(" [--{name} N]")),
        };
        let cells = match definition.place {
            Place::Everywhere => "",
            Place::Cells(_) | Place::Path => " CELL…",
            Place::Edge => " CELL CELL",
            Place::Line => " row|column N",
        };
        format!("{}{before}{cells}{after}", self.name())
    }
}

impl Rule {
    /// Reads what `saved` writes, and the other spellings of cells.
    pub fn from_words(words: &[&str], size: Size) -> Read<Rule> {
        let mut words = Words { rest: words.iter().copied().enumerate().rev().collect(), size };
        let kind = words.kind()?;
        let parameter = words.parameter(kind.definition().takes)?;
        let cells = words.cells(kind.definition().place)?;
        match words.rest.pop() {
            Some((place, extra)) => {
                Err(at(place, format!("expected the end of the rule, found {}", quote(extra))))
            }
            None => Rule::new(kind, parameter, cells, size),
        }
    }

    /// The words that made it.
    pub fn command(&self, size: Size) -> String {
        let definition = self.kind().definition();
        let character = |symbol: &Symbol| symbol.to_char(size);
        let mut words = vec![self.kind().name().to_owned()];
        words.extend(match (self.parameter(), definition.takes) {
            (Parameter::None, _) => None,
            (Parameter::Number(number), Takes::Option(name, usual)) => {
                (*number != usual(size)).then(|| format!("--{name} {number}"))
            }
            (Parameter::Number(number), _) => Some(number.to_string()),
            (Parameter::Word(word), _) => Some((*word).to_owned()),
            (Parameter::Symbols(symbols), _) => Some(symbols.iter().map(character).collect()),
            (Parameter::Labels(labels), _) => {
                Some(labels.iter().map(|&own| char::from(b'A' + own as u8)).collect())
            }
            (Parameter::Function(name, _), _) => Some(name.clone()),
        });
        match (definition.place, self.cells()) {
            (Place::Line, [first, second, ..]) if first.row() == second.row() => {
                words.push(format!("row {}", first.row() + 1))
            }
            (Place::Line, [first, ..]) => words.push(format!("column {}", first.column() + 1)),
            (_, cells) => words.extend(cells.iter().map(|&cell| Notation::RowColumn.cell(cell))),
        }
        words.join(" ")
    }

    /// The same, but a function brings its pairs, as in `rising:12,13,23`, and needs no script.
    pub fn saved(&self, size: Size) -> String {
        let Parameter::Function(name, table) = self.parameter() else { return self.command(size) };
        let pairs = size.symbols().flat_map(|one| {
            table
                .partners(one)
                .map(move |other| String::from_iter([one, other].map(|own| own.to_char(size))))
        });
        let function = format!("{name}:{}", Vec::from_iter(pairs).join(","));
        self.command(size).replacen(&format!(" {name} "), &format!(" {function} "), 1)
    }
}

fn at(place: usize, message: String) -> RuleError {
    RuleError { message, word: Some(place) }
}

struct Words<'a> {
    /// Each with its place, the next one last.
    rest: Vec<(usize, &'a str)>,
    size: Size,
}

impl<'a> Words<'a> {
    fn next<T>(&mut self, wanted: &str, read: impl FnOnce(&'a str) -> Option<T>) -> Read<T> {
        let (place, word) =
            self.rest.pop().ok_or(format!("the rule ends where it needs {wanted}"))?;
        read(word).ok_or_else(|| at(place, format!("expected {wanted}, found {}", quote(word))))
    }

    fn kind(&mut self) -> Read<Kind> {
        let unknown = self.rest.last().filter(|(_, word)| Kind::named(word).is_none());
        let meant = unknown.and_then(|(_, word)| nearest(word, Kind::names()));
        let wanted = format!("the name of a rule, such as `{}`", meant.unwrap_or("cage"));
        self.next(&wanted, Kind::named)
    }

    fn number(&mut self, wanted: &str) -> Read<Parameter> {
        let number = |word: &str| word.parse().ok().filter(|&own| own <= LARGEST_NUMBER);
        self.next(wanted, number).map(Parameter::Number)
    }

    fn parameter(&mut self, takes: Takes) -> Read<Parameter> {
        let size = self.size;
        let symbols = move |word: &str| -> Option<Vec<Symbol>> {
            word.chars().map(|own| Symbol::from_char(own, size)).collect()
        };
        Ok(match takes {
            Takes::Nothing => Parameter::None,
            Takes::Either(_) if self.rest.is_empty() => Parameter::None,
            Takes::Either(words @ [one, other]) => {
                let known =
                    |word: &str| words.into_iter().find(|own| own.eq_ignore_ascii_case(word));
                Parameter::Word(self.next(&format!("`{one}` or `{other}`"), known)?)
            }
            Takes::Labels => {
                let labels = self.rest.drain(..).rev().flat_map(|(_, word)| word.chars());
                Parameter::Labels(
                    labels.filter(|own| !own.is_whitespace()).map(|own| own as usize).collect(),
                )
            }
            Takes::Sum => self.number("a sum")?,
            Takes::Symbols => {
                Parameter::Symbols(self.next(&format!("symbols of a {size} grid"), symbols)?)
            }
            Takes::Function => {
                self.next("a function, or a name and its pairs such as `rising:12,13`", |word| {
                    let (name, pairs) = word.split_once(':')?;
                    let pair = |text: &str| {
                        Some(<[Symbol; 2]>::try_from(symbols(text)?).ok()?.map(Symbol::number))
                    };
                    let pairs: Vec<[u32; 2]> =
                        pairs.split_terminator(',').map(pair).collect::<Option<_>>()?;
                    let table = PairTable::new(size, |one, other| pairs.contains(&[one, other]));
                    let is_name = !name.is_empty()
                        && name.chars().all(|own| own.is_alphanumeric() || own == '_');
                    is_name.then(|| Parameter::Function(name.to_owned(), table))
                })?
            }
            Takes::Option(name, _) => self.option(&format!("--{name}"))?,
        })
    }

    /// Takes `--name N` or `--name=N` from wherever it stands.
    fn option(&mut self, name: &str) -> Read<Parameter> {
        let is_it = |(_, word): &(usize, &str)| word.split('=').next() == Some(name);
        let Some(index) = self.rest.iter().position(is_it) else { return Ok(Parameter::None) };
        let (place, word) = self.rest.remove(index);
        let value = match word.split_once('=') {
            Some((_, value)) => (place, value),
            None => self.rest.remove(
                index
                    .checked_sub(1)
                    .ok_or_else(|| at(place, format!("`{name}` needs its N after it")))?,
            ),
        };
        self.rest.push(value);
        self.number("a whole number")
    }

    fn cells(&mut self, place: Place) -> Read<Vec<Cell>> {
        let (size, side) = (self.size, self.size.side());
        match place {
            Place::Everywhere => Ok(Vec::new()),
            Place::Line => {
                let is_row = self.next("`row` or `column`", |word| {
                    ["column", "row"].iter().position(|own| own.eq_ignore_ascii_case(word))
                })? == 1;
                let number: usize = self.next(&format!("a number from 1 to {side}"), |word| {
                    word.parse().ok().filter(|own| (1..=side).contains(own))
                })?;
                let line = |cell: &Cell| 1 + if is_row { cell.row() } else { cell.column() };
                Ok(size.cells().filter(|cell| line(cell) == number).collect())
            }
            _ => std::iter::from_fn(|| (!self.rest.is_empty()).then(|| self.cell())).collect(),
        }
    }

    fn cell(&mut self) -> Read<Cell> {
        let (place, word) = self.rest[self.rest.len() - 1];
        let ((row, column), name) = match word.parse() {
            Ok(row) => {
                self.rest.pop();
                let column =
                    self.next(&format!("a column after the row {row}"), |word| word.parse().ok())?;
                ((row, column), format!("({row}, {column})"))
            }
            Err(_) => (self.next("a cell, as `r4c5` or `3 4`", counted_from_one)?, quote(word)),
        };
        let outside = || at(place, format!("the cell {name} is outside the {} grid", self.size));
        Cell::checked(row, column, self.size).ok_or_else(outside)
    }
}

/// The indices of a cell such as `r4c5`.
pub fn counted_from_one(word: &str) -> Option<(i64, i64)> {
    let (row, column) = word.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    let index = |digits: &str| Some(i64::from(digits.parse::<u32>().ok()?) - 1);
    index(row).zip(index(column))
}
