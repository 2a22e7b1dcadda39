//! A page in pixels.

use std::ops::Range;

use ab_glyph_rasterizer::{Rasterizer, point};

use super::font::{Fonts, Segment};
use super::shapes::{BLACK, Ink, Line, Page, Point, Stroke};

const PIXELS_PER_POINT: f32 = 3.0;
/// A picture with very many words under it gets coarser, and not larger than this.
const MOST_PIXELS: f32 = 20e6;

pub struct Raster {
    pub width: usize,
    pub height: usize,
    /// Pixels to a point.
    pub scale: f32,
    pub pixels: Vec<[u8; 3]>,
    /// How much of each pixel the shape in hand covers, and which those are. Its parts may overlap.
    cover: Vec<u8>,
    covered: Vec<usize>,
}

impl Raster {
    pub fn of(page: &Page, fonts: &Fonts<'_>) -> Raster {
        let scale = PIXELS_PER_POINT.min((MOST_PIXELS / (page.extent.0 * page.extent.1)).sqrt());
        let [width, height] =
            [page.extent.0, page.extent.1].map(|own| (own * scale).ceil() as usize);
        let (pixels, cover) = (vec![[u8::MAX; 3]; width * height], vec![0; width * height]);
        let mut raster = Raster { width, height, scale, pixels, cover, covered: Vec::new() };
        let line = |own: &Line| Stroke::new(&[own.from, own.to], own.width, BLACK).square();
        let lines = Vec::from_iter(page.lines.iter().map(line));
        for stroke in page.under.iter().chain(&lines).chain(&page.over) {
            raster.cover_stroke(stroke);
            raster.paint(stroke.ink);
        }
        for text in &page.texts {
            raster.cover_outline(&fonts.outline(text));
            raster.paint(text.grey.into());
        }
        raster
    }

    fn cover(&mut self, x: usize, y: usize, share: f32) {
        let (place, level) = (y * self.width + x, (share * 255.0 + 0.5) as u8);
        if x < self.width && y < self.height && level > self.cover[place] {
            self.cover[place] = level;
            self.covered.push(place);
        }
    }

    fn paint(&mut self, Ink(ink): Ink) {
        for place in self.covered.drain(..) {
            let share = u32::from(std::mem::take(&mut self.cover[place]));
            for (old, new) in self.pixels[place].iter_mut().zip(ink) {
                *old = ((u32::from(*old) * (255 - share) + u32::from(new) * share) / 255) as u8;
            }
        }
    }

    /// The columns and the rows of the pixels within `reach` of the points' bounds.
    fn around(&self, points: &[Point], reach: f32) -> [Range<usize>; 2] {
        let span = |along: fn(&Point) -> f32, limit: usize| {
            let all = || points.iter().map(|own| along(own) * self.scale);
            let (low, high) = (all().fold(f32::MAX, f32::min), all().fold(0.0, f32::max));
            (low - reach) as usize..limit.min((high + reach + 1.0) as usize)
        };
        [span(|own| own.0, self.width), span(|own| own.1, self.height)]
    }

    /// A pixel is covered by how far its middle is inside the pen's track.
    fn cover_stroke(&mut self, stroke: &Stroke) {
        let (radius, mut passed) = (stroke.width * self.scale / 2.0, 0.0);
        for ends in stroke.points.windows(2) {
            let [from, to] = [ends[0], ends[1]].map(|(x, y)| (x * self.scale, y * self.scale));
            let length = (to.0 - from.0).hypot(to.1 - from.1);
            let (right, down) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
            let dashes = stroke.dashes.map(|own| own.map(|length| length * self.scale));
            let beyond = |along: f32| {
                let past_end = (-along).max(along - length);
                let Some([dash, gap]) = dashes else { return past_end.max(0.0) };
                let phase = (passed + along).rem_euclid(dash + gap);
                past_end.max(phase.min(dash + gap - phase) - dash / 2.0).max(0.0)
            };
            let [columns, rows] = self.around(ends, 1.5 * radius + 1.0);
            for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
                let offset = (x as f32 + 0.5 - from.0, y as f32 + 0.5 - from.1);
                let along = beyond(offset.0 * right + offset.1 * down);
                let aside = (offset.1 * right - offset.0 * down).abs();
                let distance = if stroke.is_round { along.hypot(aside) } else { along.max(aside) };
                self.cover(x, y, radius + 0.5 - distance);
            }
            passed += length;
        }
    }

    fn cover_outline(&mut self, outline: &[Segment]) {
        let points = Vec::from_iter(outline.iter().flat_map(Segment::points).copied());
        let [columns, rows] = self.around(&points, 1.0);
        if columns.is_empty() || rows.is_empty() {
            return;
        }
        // With a column and a row to spare, for what is cut off at the page's edge.
        let mut glyphs = Rasterizer::new(columns.len() + 2, rows.len() + 1);
        let within = |at: f32, span: &Range<usize>| {
            (at * self.scale - span.start as f32).clamp(0.0, span.len() as f32)
        };
        let mut pen = point(0.0, 0.0);
        for segment in outline {
            let points =
                segment.points().iter().map(|&(x, y)| point(within(x, &columns), within(y, &rows)));
            let points = Vec::from_iter(points);
            match (segment, &points[..]) {
                (Segment::Line(_), &[to]) => glyphs.draw_line(pen, to),
                (_, &[via, to]) => glyphs.draw_quad(pen, via, to),
                (_, &[via, next, to]) => glyphs.draw_cubic(pen, via, next, to),
                _ => {}
            }
            pen = points[points.len() - 1];
        }
        glyphs.for_each_pixel_2d(|x, y, share| {
            self.cover(columns.start + x as usize, rows.start + y as usize, share)
        });
    }
}
