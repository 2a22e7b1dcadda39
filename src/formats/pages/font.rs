//! The type that pages are set in: the user's font if there is one, and DejaVu Sans Condensed.

use std::sync::LazyLock;

use subsetter::GlyphRemapper;
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::shapes::{Point, Text};

/// Regular, then bold. They are parsed once.
static BUILT_IN: LazyLock<[Face<'static>; 2]> = LazyLock::new(|| {
    [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()]
        .map(|bytes| Face::parse(bytes, 0).expect("the built-in font is sound"))
});

/// The bytes of a font that can be embedded. Of a collection, the first font counts.
#[derive(Clone, Debug)]
pub struct FontFile(Vec<u8>);

impl FontFile {
    pub fn new(bytes: Vec<u8>) -> Option<FontFile> {
        Face::parse(&bytes, 0).ok()?;
        subsetter::subset(&bytes, 0, &GlyphRemapper::new()).ok()?;
        Some(FontFile(bytes))
    }
}

/// A character as one face has it.
#[derive(Clone, Copy)]
pub struct Glyph {
    pub character: char,
    /// Its place among the `faces`.
    pub face: usize,
    pub id: GlyphId,
    /// In units of the font's size.
    pub width: f32,
}

pub struct Fonts<'a> {
    /// The built-in ones, and then the user's.
    pub faces: Vec<Face<'a>>,
}

impl<'a> Fonts<'a> {
    const OWN: usize = 2;

    pub fn new(own: Option<&'a FontFile>) -> Fonts<'a> {
        let own = own.and_then(|file| Face::parse(&file.0, 0).ok());
        Fonts { faces: BUILT_IN.iter().cloned().chain(own).collect() }
    }

    pub fn are_built_in(&self) -> bool {
        self.faces.len() == Self::OWN
    }

    /// Whether a title can have it. Only our own words fall back on the built-in font.
    pub fn has(&self, character: char) -> bool {
        self.glyph_in(self.faces.len() - 1, character).is_some()
    }

    fn glyph_in(&self, place: usize, character: char) -> Option<Glyph> {
        let face = self.faces.get(place)?;
        let id = face.glyph_index(character).filter(|id| id.0 != 0)?;
        let width = f32::from(face.glyph_hor_advance(id)?) / f32::from(face.units_per_em());
        Some(Glyph { character, face: place, id, width })
    }

    pub fn glyphs(&self, text: &str, is_bold: bool) -> impl Iterator<Item = Glyph> {
        let face = usize::from(is_bold);
        text.chars().map(move |character| {
            let found =
                self.glyph_in(Self::OWN, character).or_else(|| self.glyph_in(face, character));
            found.unwrap_or(Glyph { character, face, id: GlyphId(0), width: 1.0 })
        })
    }

    /// In units of the font's size.
    pub fn width(&self, text: &str, is_bold: bool) -> f32 {
        self.glyphs(text, is_bold).map(|glyph| glyph.width).sum()
    }

    /// The words in lines of at most this width, unless one word is wider.
    pub fn wrap(&self, text: &str, is_bold: bool, width: f32) -> Vec<String> {
        let (mut lines, mut used) = (Vec::<String>::new(), 0.0);
        let space = self.width(" ", is_bold);
        for word in text.split(' ') {
            let own = self.width(word, is_bold);
            match lines.last_mut() {
                Some(line) if used + space + own <= width => {
                    line.extend([" ", word]);
                    used += space + own;
                }
                _ => {
                    lines.push(word.to_owned());
                    used = own;
                }
            }
        }
        lines
    }

    /// Where the text's baseline starts.
    pub fn start(&self, text: &Text) -> Point {
        let width = text.size * self.width(&text.text, text.is_bold);
        (text.at.0 - width * text.align.share(), text.at.1)
    }

    /// The outlines of the text's glyphs, on the page.
    pub fn outline(&self, text: &Text) -> Vec<Segment> {
        let mut pen = Pen { origin: self.start(text), scale: 0.0, segments: Vec::new() };
        for glyph in self.glyphs(&text.text, text.is_bold) {
            let face = &self.faces[glyph.face];
            pen.scale = text.size / f32::from(face.units_per_em());
            face.outline_glyph(glyph.id, &mut pen);
            pen.origin.0 += glyph.width * text.size;
        }
        pen.segments
    }
}

/// A piece of an outline. The last of its points is its end, and those before steer a curve.
pub enum Segment {
    Move(Point),
    Line(Point),
    Quadratic([Point; 2]),
    Cubic([Point; 3]),
}

impl Segment {
    pub fn points(&self) -> &[Point] {
        match self {
            Segment::Move(to) | Segment::Line(to) => std::slice::from_ref(to),
            Segment::Quadratic(points) => points,
            Segment::Cubic(points) => points,
        }
    }
}

struct Pen {
    origin: Point,
    scale: f32,
    segments: Vec<Segment>,
}

impl Pen {
    /// A font counts heights upwards.
    fn at(&self, x: f32, y: f32) -> Point {
        (self.origin.0 + x * self.scale, self.origin.1 - y * self.scale)
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.segments.push(Segment::Move(self.at(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.segments.push(Segment::Line(self.at(x, y)));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.segments.push(Segment::Quadratic([self.at(x1, y1), self.at(x, y)]));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.segments.push(Segment::Cubic([self.at(x1, y1), self.at(x2, y2), self.at(x, y)]));
    }

    fn close(&mut self) {
        if let Some(&Segment::Move(start)) =
            self.segments.iter().rfind(|own| matches!(own, Segment::Move(_)))
        {
            self.segments.push(Segment::Line(start));
        }
    }
}
