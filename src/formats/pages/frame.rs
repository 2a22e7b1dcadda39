//! What the pages of the puzzles, or those of the answers, have in common: margins, a heading,
//! and a place for each figure. It is in points from the top left of the page.

use super::Booklet;
use super::error::PageError;
use super::figure::{Figure, LEADING};
use super::font::Fonts;
use super::heading::Heading;
use super::shapes::{Align, Line, Page, Point, Text};
use super::sketch::Sketch;

/// On A4. Smaller paper has less of each.
const MARGIN: f32 = 48.0;
const GAP: f32 = 26.0;
const TITLE_SIZE: f32 = 20.0;
const TEXT_SIZE: f32 = 11.0;

/// From the top of a caption's line to its grid, for the size of its type.
const CAPTION_HEIGHT: f32 = 1.55;
const NAME_LINE_HEIGHT: f32 = 3.5;

pub struct Frame<'a> {
    booklet: &'a Booklet,
    fonts: &'a Fonts<'a>,
    heading: Heading,
    has_name_line: bool,
    margin: f32,
    gap: f32,
    text_size: f32,
    /// Of what is between the margins.
    width: f32,
}

/// The places for a page's figures.
pub struct Slots {
    pub room: usize,
    columns: usize,
    caption_size: f32,
    /// Of each, below its caption.
    extent: Point,
}

impl Slots {
    /// Of the largest grid that one holds.
    pub fn side(&self) -> f32 {
        self.extent.0.min(self.extent.1)
    }
}

impl<'a> Frame<'a> {
    pub fn new(
        booklet: &'a Booklet,
        fonts: &'a Fonts<'a>,
        title: Option<&str>,
        has_name_line: bool,
    ) -> Result<Frame<'a>, PageError> {
        let (width, height) = booklet.paper.0;
        let scale = (width.min(height) / 595.0).min(1.0);
        // Print shops want half an inch around a paperback's text, and type must stay legible.
        let (margin, type_scale) = (MARGIN * (1.1 * scale).min(1.0), (1.0 + scale) / 2.0);
        let width = width - 2.0 * margin - booklet.gutter;
        let heading = Heading::new(title, fonts, TITLE_SIZE * scale.max(0.5), width)?;
        let (gap, text_size) = (GAP * scale, TEXT_SIZE * type_scale);
        Ok(Frame { booklet, fonts, heading, has_name_line, margin, gap, text_size, width })
    }

    fn heading_top(&self) -> f32 {
        self.margin + if self.has_name_line { NAME_LINE_HEIGHT * self.text_size } else { 0.0 }
    }

    /// The top and the bottom of the figures.
    fn span(&self) -> (f32, f32) {
        let bottom = self.booklet.paper.0.1 - self.margin.max(2.5 * self.text_size);
        (self.heading_top() + self.heading.height(), bottom - self.gap / 3.0)
    }

    /// In as many columns as make the grids largest.
    pub fn slots(&self, room: usize) -> Slots {
        let (top, bottom) = self.span();
        let share = |length: f32, parts: usize| (length + self.gap) / parts as f32 - self.gap;
        let slots = |columns: usize| {
            let (width, height) =
                (share(self.width, columns), share(bottom - top, room.div_ceil(columns)));
            let caption_size = (width.min(height) / 14.0).clamp(5.0, TEXT_SIZE);
            let extent = (width, height - CAPTION_HEIGHT * caption_size);
            Slots { room, columns, caption_size, extent }
        };
        // Full rows look better, and are worth a little.
        let merit =
            |own: &Slots| own.side() * if room.is_multiple_of(own.columns) { 1.1 } else { 1.0 };
        (2..=room)
            .map(slots)
            .fold(slots(1), |best, own| if merit(&own) > merit(&best) { own } else { best })
    }

    /// Pages count from 1, which is a right-hand page, with its gutter on the left.
    pub fn page(
        &self,
        number: usize,
        is_alone: bool,
        slots: &Slots,
        figures: &[Figure<'_>],
    ) -> Page {
        let mut page = Page { extent: self.booklet.paper.0, ..Page::default() };
        let left = self.margin + if number % 2 == 1 { self.booklet.gutter } else { 0.0 };
        let middle = left + self.width / 2.0;
        if self.has_name_line {
            self.draw_name_line(&mut page, left);
        }
        self.heading.draw(&mut page, (middle, self.heading_top()));
        self.draw_figures(&mut page, middle, slots, figures);
        if !is_alone {
            let at = (middle, page.extent.1 - 0.7 * self.margin);
            let number = Text::new(at, number.to_string(), 0.85 * self.text_size);
            page.texts.push(Text { align: Align::Middle, ..number });
        }
        page
    }

    fn draw_name_line(&self, page: &mut Page, left: f32) {
        let y = self.margin + self.text_size;
        for (word, start, end) in [("Name", 0.0, 0.6), ("Date", 0.65, 1.0)] {
            let [start, end] = [start, end].map(|share| left + share * self.width);
            let after = start + (self.fonts.width(word, false) + 0.4) * self.text_size;
            page.texts.push(Text::new((start, y), word.to_owned(), self.text_size));
            page.lines.push(Line {
                from: (after.min(end), y + 1.0),
                to: (end, y + 1.0),
                width: 0.5,
            });
        }
    }

    fn draw_figures(&self, page: &mut Page, middle: f32, slots: &Slots, figures: &[Figure<'_>]) {
        let sketches = Vec::from_iter(figures.iter().map(|own| own.sketch(self.fonts)));
        let (side, type_size, below) = fit(&sketches, slots.extent);
        let caption = CAPTION_HEIGHT * slots.caption_size;
        let (columns, rows) = (slots.columns as f32, slots.room.div_ceil(slots.columns) as f32);
        let pitch = |used: f32, slot: f32| (slot + self.gap).min(used + 2.0 * self.gap);
        let across = pitch(side, slots.extent.0);
        let down = caption + pitch(side + below, slots.extent.1);
        let (top, bottom) = self.span();
        let spare = bottom - top - (rows - 1.0) * down - caption - side - below;
        // What is a little above the middle of a page looks centred.
        let corner =
            (middle - ((columns - 1.0) * across + side) / 2.0, top + spare / 3.0 + caption);
        for (number, (figure, sketch)) in figures.iter().zip(&sketches).enumerate() {
            let x = corner.0 + (number % slots.columns) as f32 * across;
            let y = corner.1 + (number / slots.columns) as f32 * down;
            figure.draw_caption(page, self.fonts, (x, y), side, slots.caption_size);
            figure.draw(page, sketch, (x, y), side, type_size);
        }
    }
}

/// The side of a page's grids, the size of the rules' type, and the height of the rules, which
/// get smaller if they are long, and take a quarter of the room at most.
fn fit(sketches: &[Sketch<'_>], (width, height): Point) -> (f32, f32, f32) {
    let mut side = width.min(height);
    let mut type_size = (side / 21.0).clamp(6.5, 10.0);
    loop {
        let lines = sketches.iter().map(|own| own.legend(side / type_size).len()).max();
        let below = lines.unwrap_or(0) as f32 * LEADING * type_size;
        if below > height / 4.0 || (below > height / 12.0 && type_size > side / 28.0) {
            type_size *= 0.9;
        } else if side > height - below {
            side = height - below;
        } else {
            return (side, type_size, below);
        }
    }
}
