//! Sizes of paper, and lengths as users give them. Both are kept in points.

use super::shapes::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper(pub Point);

/// The most that a PDF reader must take.
const LONGEST: f32 = 200.0 * 72.0;
const UNITS: [(&str, f32); 2] = [("mm", 72.0 / 25.4), ("in", 72.0)];
const NAMED: [(&str, Paper); 4] = [
    ("a4", Paper::A4),
    ("letter", Paper((612.0, 792.0))),
    ("a5", Paper((419.53, 595.28))),
    ("6x9", Paper((432.0, 648.0))),
];

impl Paper {
    pub const A4: Paper = Paper((595.28, 841.89));

    pub fn names() -> Vec<&'static str> {
        NAMED.map(|(name, _)| name).into()
    }

    /// A name, or a width and a height such as `5x8in`, in any letter case.
    pub fn parse(text: &str) -> Option<Paper> {
        if let Some(&(_, paper)) = NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)) {
            return Some(paper);
        }
        let (width, height) = text.split_once(['x', 'X', '×'])?;
        let unit = height.get(height.len().checked_sub(2)?..)?;
        Some(Paper((length(width).or_else(|| length(&format!("{width}{unit}")))?, length(height)?)))
    }
}

/// Such as `10mm` or `0.25in`. Only `0` needs no unit.
pub fn length(text: &str) -> Option<f32> {
    let text = text.to_ascii_lowercase();
    let in_unit =
        |(unit, points): (&str, f32)| Some(text.strip_suffix(unit)?.parse::<f32>().ok()? * points);
    let points = UNITS.into_iter().find_map(in_unit).or((text == "0").then_some(0.0))?;
    (0.0..=LONGEST).contains(&points).then_some(points)
}
