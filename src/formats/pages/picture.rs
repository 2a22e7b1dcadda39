//! One figure, on a page that is cropped to it.

use super::error::PageError;
use super::figure::{Figure, LEADING};
use super::font::Fonts;
use super::heading::Heading;
use super::shapes::{Page, Text};
use super::sketch::Sketch;

const CELL: f32 = 36.0;
/// A small grid has larger cells, so that there is room for words.
const LEAST_SIDE: f32 = 288.0;
const BORDER: f32 = 8.0;
const TITLE_SIZE: f32 = 15.0;
const TEXT_SIZE: f32 = 10.0;

pub fn heading(title: Option<&str>, fonts: &Fonts<'_>) -> Result<Heading, PageError> {
    Heading::new(title, fonts, TITLE_SIZE, LEAST_SIDE)
}

/// The paragraphs stand under it, each indented by its leading spaces.
pub fn page(
    figure: &Figure<'_>,
    sketch: &Sketch<'_>,
    title: Option<&str>,
    paragraphs: &[String],
) -> Result<Page, PageError> {
    let side = LEAST_SIDE.max(CELL * (figure.grid.size().side() as f32 + 2.0 * sketch.margin()));
    let (heading, mut page) = (heading(title, sketch.fonts)?, Page::default());
    heading.draw(&mut page, (BORDER + side / 2.0, BORDER));
    let top = BORDER + heading.height();
    figure.draw(&mut page, sketch, (BORDER, top), side, TEXT_SIZE);
    let mut bottom =
        top + side + sketch.legend(side / TEXT_SIZE).len() as f32 * LEADING * TEXT_SIZE;
    for paragraph in paragraphs {
        let words = paragraph.trim_start();
        let indent = (paragraph.len() - words.len()) as f32 / 2.0;
        bottom += if indent == 0.0 { 0.3 * TEXT_SIZE } else { 0.0 };
        // In a list, what hangs under an item's first line is set further in.
        let hanging = indent + indent.min(1.0);
        let lines = sketch.fonts.wrap(words, false, side / TEXT_SIZE - hanging);
        for (number, line) in lines.into_iter().enumerate() {
            let x = BORDER + TEXT_SIZE * if number == 0 { indent } else { hanging };
            bottom += LEADING * TEXT_SIZE;
            page.texts.push(Text::new((x, bottom), line.replace('\u{a0}', " "), TEXT_SIZE));
        }
    }
    Ok(Page { extent: (side + 2.0 * BORDER, bottom + BORDER), ..page })
}
