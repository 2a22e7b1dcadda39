//! A title, in the largest type that its length allows.

use super::error::PageError;
use super::font::Fonts;
use super::shapes::{Align, CAP_HEIGHT, Page, Point, Text};

const SMALLEST_SIZE: f32 = 7.0;
const LEADING: f32 = 1.25;

#[derive(Default)]
pub struct Heading {
    lines: Vec<String>,
    size: f32,
}

impl Heading {
    /// It shrinks a little to stay on one line, and then takes up to three.
    pub fn new(
        title: Option<&str>,
        fonts: &Fonts<'_>,
        full_size: f32,
        width: f32,
    ) -> Result<Heading, PageError> {
        let Some(title) = title else { return Ok(Heading::default()) };
        let length = fonts.width(title, true);
        let sizes = std::iter::successors(Some(full_size), |size| Some(size * 0.95));
        for size in sizes.take_while(|&size| size >= SMALLEST_SIZE) {
            let (room, most_lines) = (width / size, if size > 0.8 * full_size { 1 } else { 3 });
            let count = (length / room).ceil().max(1.0);
            if count > most_lines as f32 {
                continue;
            }
            // Lines of about the same length look better than a full one and a stub.
            for wanted in [length / count + 2.0, room] {
                let lines = fonts.wrap(title, true, wanted.min(room));
                let fit = lines.iter().all(|line| fonts.width(line, true) <= room);
                if fit && lines.len() <= if wanted < room { count as usize } else { most_lines } {
                    return Ok(Heading { lines, size });
                }
            }
        }
        Err(PageError::LongTitle)
    }

    /// With the space under it.
    pub fn height(&self) -> f32 {
        (self.lines.len() as f32 * LEADING + 0.75) * self.size
    }

    pub fn draw(&self, page: &mut Page, (middle, top): Point) {
        for (number, line) in self.lines.iter().enumerate() {
            let y = top + (number as f32 * LEADING + CAP_HEIGHT) * self.size;
            let text = Text::new((middle, y), line.clone(), self.size);
            page.texts.push(Text { is_bold: true, align: Align::Middle, ..text });
        }
    }
}
