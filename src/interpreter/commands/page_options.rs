//! The options that say what pages look like.

use std::io::{self, Read};
use std::path::Path;

use super::arguments::{FromWords, arguments, word_type};
use super::words::FileName;
use crate::formats::pages::{Booklet, FontFile, Medium, Paper, PerPage, length};
use crate::interpreter::syntax::{Fault, Kind};
use crate::interpreter::values::Argument;

arguments!(PageOptions {
    /// for pages, how many puzzles go on one
    per_page: Option<PerPage> = "--per-page N",
    /// for pages, their size: a4, letter, a5, 6x9, or WxH with mm or in
    paper: Option<Paper> = "--paper SIZE",
    /// for facing pages, what the inner margin gains, in mm or in
    gutter: Option<Length> = "--gutter LENGTH",
    /// for pages, a heading
    title: Option<Argument> = "--title TEXT",
    /// for pages, a TrueType or OpenType font to set them in
    font: Option<FileName> = "--font FILE",
    /// for pages, the number of the first puzzle
    first_number: Option<FirstNumber> = "--first-number N",
    /// for a PDF, add answer pages with up to 12 on each
    answers_per_page: Option<AnswersPerPage> = "--answers-per-page N",
    /// for pages, leave out the levels
    no_level: bool = "--no-level",
    /// for pages, add a line for a name and a date
    name_line: bool = "--name-line",
    /// for pages, put pencil marks in the cells
    marks: bool = "--marks",
    /// for an SVG or a PDF, one board with no page around it
    crop: bool = "--crop",
});

word_type!(Length(f32), |word| word.parsed("a length such as 10mm or 0.25in", length));
word_type!(FirstNumber(usize), |word| word
    .integer_in(1..=999_999_999, "a number from 1, of up to nine digits"));
word_type!(AnswersPerPage(usize), |word| word.integer_in(1..=12, "a number from 1 to 12"));

impl FromWords for Paper {
    const KIND: Kind = Kind::Usually(Paper::names);

    fn from_words(words: &[Argument]) -> Result<Self, Fault> {
        let wanted = "a4, letter, a5, 6x9, or a size such as 170x240mm or 5x8in, up to 200in";
        words[words.len() - 1].parsed(wanted, Paper::parse)
    }
}

impl PageOptions {
    pub fn has_any(&self) -> bool {
        let has_words = self.title.is_some() || self.font.is_some();
        self.needing_page().is_some() || has_words || self.no_level || self.marks || self.crop
    }

    /// An option that was given, and that a cropped picture has no place for.
    fn needing_page(&self) -> Option<&'static str> {
        let options = [
            ("per-page", self.per_page.is_some()),
            ("paper", self.paper.is_some()),
            ("gutter", self.gutter.is_some()),
            ("first-number", self.first_number.is_some()),
            ("answers-per-page", self.answers_per_page.is_some()),
            ("name-line", self.name_line),
        ];
        options.into_iter().find_map(|(name, is_given)| is_given.then_some(name))
    }

    pub fn booklet(
        &self,
        medium: Medium,
        solutions: bool,
        in_numbers: bool,
    ) -> Result<Booklet, Fault> {
        let is_cropped = self.crop || medium == Medium::Png;
        if is_cropped && let Some(name) = self.needing_page().or(solutions.then_some("solutions")) {
            let cause = format!(
                "`--{name}` is for pages, and a PNG or a cropped picture is one board alone"
            );
            return Err(Fault::of_call(cause));
        }
        Ok(Booklet {
            medium,
            is_cropped,
            per_page: self.per_page,
            paper: self.paper.unwrap_or(Paper::A4),
            gutter: self.gutter.as_ref().map_or(0.0, |own| own.0),
            title: self.title.as_ref().map(|title| title.value.to_string()),
            font: self.font.as_ref().map(font_in).transpose()?,
            first_number: self.first_number.as_ref().map_or(1, |own| own.0),
            solutions: solutions || self.answers_per_page.is_some(),
            answers_per_page: self.answers_per_page.as_ref().map(|own| own.0),
            has_levels: !self.no_level,
            has_name_line: self.name_line,
            has_marks: self.marks,
            in_numbers,
        })
    }
}

fn font_in(file: &FileName) -> Result<FontFile, Fault> {
    const MOST_BYTES: u64 = 1 << 28;
    let read = |path: &Path| -> io::Result<_> {
        let mut bytes = Vec::new();
        // A device might never end.
        if path.metadata()?.is_file() {
            std::fs::File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
        }
        Ok(FontFile::new(bytes))
    };
    let (name, span) = (file.value.display().to_string(), file.word.span);
    read(&file.value).map_err(|error| Fault::io(span, "read", &name, &error))?.ok_or_else(|| {
        Fault::new(span, format!("{name} is no TrueType or OpenType font that can be embedded"))
    })
}
