use tiny_skia::{
    FillRule, IntSize, LineCap, LineJoin, Paint, PathBuilder, Pixmap, StrokeDash, Transform,
};

use super::deflate::{crc, deflated};
use super::font::{Fonts, Segment};
use super::shapes::{BLACK, Ink, Line, Page, Stroke, Text};

const PIXELS_PER_POINT: f32 = 3.0;
/// A picture with very many words under it gets coarser, and not larger than this.
const MOST_PIXELS: f32 = 20e6;

pub fn write(page: &Page, fonts: &Fonts<'_>) -> Vec<u8> {
    let scale = PIXELS_PER_POINT.min((MOST_PIXELS / (page.extent.0 * page.extent.1)).sqrt());
    let [width, height] = [page.extent.0, page.extent.1].map(|own| (own * scale).ceil() as u32);
    let white = vec![u8::MAX; 4 * (width * height) as usize];
    let pixels = IntSize::from_wh(width, height).and_then(|size| Pixmap::from_vec(white, size));
    let pixels = pixels.expect("a page has some width and height");
    let mut canvas = Canvas { pixels, zoom: Transform::from_scale(scale, scale) };
    let line = |own: &Line| Stroke::new(&[own.from, own.to], own.width, BLACK).square();
    let lines = Vec::from_iter(page.lines.iter().map(line));
    page.under.iter().chain(&lines).chain(&page.over).for_each(|own| canvas.stroke(own));
    page.texts.iter().for_each(|own| canvas.text(own, fonts));
    encoded(canvas.pixels.data(), width, height, scale)
}

struct Canvas {
    pixels: Pixmap,
    zoom: Transform,
}

fn paint(Ink([red, green, blue]): Ink) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

impl Canvas {
    fn stroke(&mut self, stroke: &Stroke) {
        let mut way = PathBuilder::new();
        for (place, &(x, y)) in stroke.points.iter().enumerate() {
            if place == 0 {
                way.move_to(x, y)
            } else {
                way.line_to(x, y)
            };
        }
        let pen = tiny_skia::Stroke {
            width: stroke.width,
            line_cap: if stroke.is_round { LineCap::Round } else { LineCap::Square },
            line_join: LineJoin::Round,
            dash: stroke.dashes.and_then(|own| StrokeDash::new(own.into(), own[0] / 2.0)),
            ..Default::default()
        };
        if let Some(way) = way.finish() {
            self.pixels.stroke_path(&way, &paint(stroke.ink), &pen, self.zoom, None);
        }
    }

    fn text(&mut self, text: &Text, fonts: &Fonts<'_>) {
        let mut way = PathBuilder::new();
        for segment in fonts.outline(text) {
            match segment {
                Segment::Move((x, y)) => way.move_to(x, y),
                Segment::Line((x, y)) => way.line_to(x, y),
                Segment::Quadratic([(x1, y1), (x, y)]) => way.quad_to(x1, y1, x, y),
                Segment::Cubic([(x1, y1), (x2, y2), (x, y)]) => way.cubic_to(x1, y1, x2, y2, x, y),
            }
        }
        if let Some(way) = way.finish() {
            self.pixels.fill_path(
                &way,
                &paint(text.grey.into()),
                FillRule::Winding,
                self.zoom,
                None,
            );
        }
    }
}

/// The file of these RGBA pixels. It is written here, as a crate for it would slow every build.
fn encoded(pixels: &[u8], width: u32, height: u32, scale: f32) -> Vec<u8> {
    const EIGHT_BIT_RGB: [u8; 5] = [8, 2, 0, 0, 0];
    const UNFILTERED: u8 = 0;
    const IN_METRES: u8 = 1;
    let mut rows = Vec::with_capacity(pixels.len());
    for row in pixels.chunks(4 * width as usize) {
        rows.push(UNFILTERED);
        row.as_chunks::<4>().0.iter().for_each(|pixel| rows.extend_from_slice(&pixel[..3]));
    }
    let density = ((scale * 72.0 / 0.0254) as u32).to_be_bytes();
    let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
    for (name, data) in [
        (b"IHDR", [&width.to_be_bytes()[..], &height.to_be_bytes(), &EIGHT_BIT_RGB].concat()),
        (b"pHYs", [&density[..], &density, &[IN_METRES]].concat()),
        (b"IDAT", deflated(&rows)),
        (b"IEND", Vec::new()),
    ] {
        let chunk = [name, &data[..]].concat();
        file.extend(
            [&(data.len() as u32).to_be_bytes(), &chunk[..], &crc(&chunk).to_be_bytes()].concat(),
        );
    }
    file
}
