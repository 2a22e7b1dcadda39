//! All that a medium has to draw, in points from the top left of the page.

/// The height of digits and capitals, for the size of their type.
pub const CAP_HEIGHT: f32 = 0.72;

pub const BLACK: f32 = 0.0;
pub const WHITE: f32 = 1.0;

pub type Point = (f32, f32);

/// Red, green and blue.
#[derive(Clone, Copy)]
pub struct Ink(pub [u8; 3]);

impl From<f32> for Ink {
    fn from(grey: f32) -> Ink {
        Ink([(grey * 255.0) as u8; 3])
    }
}

/// Its shapes are drawn in this order.
#[derive(Default)]
pub struct Page {
    /// Its width and height.
    pub extent: Point,
    pub under: Vec<Stroke>,
    pub lines: Vec<Line>,
    pub over: Vec<Stroke>,
    pub texts: Vec<Text>,
}

/// Of a grid: black, with square ends.
pub struct Line {
    pub from: Point,
    pub to: Point,
    pub width: f32,
}

/// A pen's way through some points. A wide pen that hardly moves makes a disc or a square.
#[derive(Clone)]
pub struct Stroke {
    pub points: Vec<Point>,
    pub width: f32,
    pub ink: Ink,
    pub is_round: bool,
    /// The length of a dash and of a gap. It starts halfway through a dash.
    pub dashes: Option<[f32; 2]>,
}

#[derive(Clone)]
pub struct Text {
    /// On the baseline.
    pub at: Point,
    pub text: String,
    pub size: f32,
    pub align: Align,
    pub is_bold: bool,
    pub grey: f32,
}

/// Which part of a text stands at its point.
#[derive(Clone, Copy)]
pub enum Align {
    Start,
    Middle,
    End,
}

impl Align {
    /// How much of the text is before the point.
    pub fn share(self) -> f32 {
        f32::from(self as u8) / 2.0
    }
}

impl Stroke {
    pub fn new(points: &[Point], width: f32, ink: impl Into<Ink>) -> Stroke {
        let points = match *points {
            // Not every reader draws a stroke of no length.
            [(x, y)] => vec![(x - 0.002, y), (x + 0.002, y)],
            _ => points.to_vec(),
        };
        Stroke { points, width, ink: ink.into(), is_round: true, dashes: None }
    }

    pub fn square(self) -> Stroke {
        Stroke { is_round: false, ..self }
    }

    pub fn dashed(self, dash: f32, gap: f32) -> Stroke {
        Stroke { dashes: Some([dash, gap]), ..self }
    }
}

impl Text {
    pub fn new(at: Point, text: String, size: f32) -> Text {
        Text { at, text, size, align: Align::Start, is_bold: false, grey: BLACK }
    }

    /// With the middle of its digits and capitals at a point.
    pub fn around((x, y): Point, text: String, size: f32) -> Text {
        Text { align: Align::Middle, ..Text::new((x, y + size * CAP_HEIGHT / 2.0), text, size) }
    }
}
