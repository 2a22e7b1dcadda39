use crate::support::wording::{plural, steers_terminal};

/// Why there can be no such pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PageError {
    #[error("the font has no `{0}` (U+{code:04X}) for the title{hint}", code = u32::from(*.0),
        hint = if is_unprintable(*.0) { "" } else { "; `--font FILE` brings another" })]
    MissingGlyph(char),
    #[error(
        "the title's `{0}` is of a script whose letters join or run from right to left; only an \
         SVG without `--font` can have it"
    )]
    ShapedScript(char),
    #[error("the font is damaged, and cannot be embedded")]
    DamagedFont,
    #[error("the title is too long for the page")]
    LongTitle,
    #[error("the gutter is more than a quarter of the paper's width")]
    WideGutter,
    #[error("the paper is too small for {} on a page", plural(*room, what))]
    SmallPaper { room: usize, what: &'static str },
    #[error("an SVG is one page, with no room for answer pages; use PDF")]
    AnswersInSvg,
    #[error("an SVG is one page, with room for {} and not {puzzles}; use PDF", plural(*room, "puzzle"))]
    FullSvg { room: usize, puzzles: usize },
    #[error("a PNG or a cropped picture holds one board, not {0}; use PDF")]
    FullPicture(usize),
}

pub fn is_unprintable(character: char) -> bool {
    steers_terminal(character) || matches!(character, '\u{fffe}' | '\u{ffff}')
}
