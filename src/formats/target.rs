use std::path::Path;

use strum::IntoEnumIterator;

use super::pages::Medium;
use super::text::Format;
use crate::support::choice::Choice;

/// What `--to` can name where pages are allowed too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Text(Format),
    Pages(Medium),
}

impl Target {
    pub fn for_extension(path: &Path) -> Option<Target> {
        let pages = Medium::for_extension(path).map(Target::Pages);
        pages.or_else(|| Format::for_extension(path).map(Target::Text))
    }
}

impl Choice for Target {}

impl IntoEnumIterator for Target {
    type Iterator = std::vec::IntoIter<Target>;

    fn iter() -> Self::Iterator {
        let all = Format::iter().map(Target::Text).chain(Medium::iter().map(Target::Pages));
        all.collect::<Vec<_>>().into_iter()
    }
}

impl From<Target> for &'static str {
    fn from(target: Target) -> &'static str {
        match target {
            Target::Text(format) => format.name(),
            Target::Pages(medium) => medium.name(),
        }
    }
}
