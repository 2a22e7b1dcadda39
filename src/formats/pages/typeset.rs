//! Where everything goes, in points from the top left of the page.

use super::{Booklet, Paper, Puzzle, font};
use crate::puzzle::grid::Grid;
use crate::support::wording::capitalized;

const MARGIN: f32 = 48.0;
const GAP: f32 = 26.0;
const TITLE_SIZE: f32 = 20.0;
const SMALLEST_TITLE_SIZE: f32 = 8.0;
const CAPTION_SIZE: f32 = 11.0;
const CAPTION_HEIGHT: f32 = 17.0;
/// The height of Helvetica's digits and capitals, for its size.
const CAP_HEIGHT: f32 = 0.71;

pub type Point = (f32, f32);

pub struct Line {
    pub from: Point,
    pub to: Point,
    pub width: f32,
}

pub struct Text {
    /// On the baseline: at its middle if it is centred, else at its start.
    pub at: Point,
    pub text: String,
    pub size: f32,
    pub is_centred: bool,
    pub is_bold: bool,
    /// 0 is black.
    pub grey: f32,
}

#[derive(Default)]
pub struct Page {
    pub lines: Vec<Line>,
    pub texts: Vec<Text>,
}

/// A grid with its caption. What is not among the givens is set lighter.
struct Figure<'a> {
    name: String,
    level: &'static str,
    grid: &'a Grid,
    givens: &'a Grid,
}

pub fn extent(paper: Paper) -> Point {
    match paper {
        Paper::A4 => (595.28, 841.89),
        Paper::Letter => (612.0, 792.0),
    }
}

fn title_size(title: &str, paper: Paper) -> f32 {
    TITLE_SIZE.min((extent(paper).0 - 2.0 * MARGIN) / font::width(title, true))
}

pub fn title_fits(title: &str, paper: Paper) -> bool {
    title_size(&answers_title(Some(title)), paper) >= SMALLEST_TITLE_SIZE
}

fn answers_title(title: Option<&str>) -> String {
    title.map_or("Solutions".to_owned(), |title| format!("{title}: solutions"))
}

/// The puzzles' pages, and then those of the answers, each made when it is asked for.
pub fn pages(booklet: &Booklet, puzzles: &[Puzzle]) -> impl Iterator<Item = Page> {
    let per_page = booklet.per_page(puzzles.len());
    let (mut questions, mut answers) = (Vec::new(), Vec::new());
    for (number, Puzzle { game, proper }) in (1..).zip(puzzles) {
        let level = proper.as_ref().map_or("", |(level, _)| level);
        let givens = if game.givens.clue_count() > 0 { &game.givens } else { &game.grid };
        let figure = |kind, grid| Figure { name: format!("{kind} {number}"), level, grid, givens };
        questions.push(figure("Puzzle", &game.grid));
        let solution = proper.as_ref().filter(|_| booklet.solutions);
        answers.extend(solution.map(|(_, grid)| figure("Solution", grid)));
    }
    // Answers are only looked up, so they can be small.
    let answers_per_page = if answers.len() > 4 { 6 } else { per_page.max(4) };
    let question_pages = questions.len().div_ceil(per_page);
    let count = question_pages + answers.len().div_ceil(answers_per_page);
    let title = booklet.title.as_deref();
    (0..count).map(move |index| {
        let (title, figures, room, nth) = match index.checked_sub(question_pages) {
            None => (booklet.title.clone(), &questions, per_page, index),
            Some(nth) => (Some(answers_title(title)), &answers, answers_per_page, nth),
        };
        let mut page =
            page(booklet.paper, title, figures.chunks(room).nth(nth).unwrap_or_default(), room);
        let (width, height) = extent(booklet.paper);
        let number = text((width / 2.0, height - MARGIN * 0.6), (index + 1).to_string(), 9.0);
        page.texts.extend((count > 1).then_some(Text { is_centred: true, grey: 0.4, ..number }));
        page
    })
}

fn text(at: Point, text: String, size: f32) -> Text {
    Text { at, text, size, is_centred: false, is_bold: false, grey: 0.0 }
}

fn page(paper: Paper, title: Option<String>, figures: &[Figure<'_>], room: usize) -> Page {
    let (columns, (width, height)) = (if room >= 4 { 2 } else { 1 }, extent(paper));
    let rows = room / columns;
    let top = MARGIN + if title.is_some() { TITLE_SIZE + GAP / 2.0 } else { 0.0 };
    let share = |length: f32, parts: usize| (length - GAP * (parts - 1) as f32) / parts as f32;
    let (slot_width, slot_height) =
        (share(width - 2.0 * MARGIN, columns), share(height - MARGIN - top, rows));
    let side = slot_width.min(slot_height - CAPTION_HEIGHT);
    let gap = (width - 2.0 * MARGIN - columns as f32 * side).clamp(GAP, 2.0 * GAP);
    let left = (width - columns as f32 * side - gap * (columns - 1) as f32) / 2.0;
    let pitch = (slot_height + GAP).min(side + CAPTION_HEIGHT + 2.0 * GAP);

    let mut page = Page::default();
    if let Some(title) = title {
        let size = title_size(&title, paper);
        let start = left.min(width - MARGIN - size * font::width(&title, true));
        let title = text((start, MARGIN + TITLE_SIZE * CAP_HEIGHT), title, size);
        page.texts.push(Text { is_bold: true, ..title });
    }
    for (number, figure) in figures.iter().enumerate() {
        let x = left + (number % columns) as f32 * (side + gap);
        let y = top + (number / columns) as f32 * pitch + CAPTION_HEIGHT;
        draw(&mut page, figure, (x, y), side);
    }
    page
}

fn draw(page: &mut Page, figure: &Figure<'_>, (left, top): Point, side: f32) {
    let caption = |x: f32, words: String| text((x, top - 6.0), words, CAPTION_SIZE);
    page.texts.push(Text { is_bold: true, ..caption(left, figure.name.clone()) });
    let level = capitalized(figure.level);
    let middle = left + side - CAPTION_SIZE * font::width(&level, false) / 2.0;
    let level = Text { grey: 0.4, is_centred: true, ..caption(middle, level) };
    page.texts.extend((!figure.level.is_empty()).then_some(level));

    let size = figure.grid.size();
    let step = side / size.side() as f32;
    for number in 0..=size.side() {
        let (x, y) = (left + number as f32 * step, top + number as f32 * step);
        let is_heavy = number % size.block_rows() == 0;
        let width = if is_heavy { (side / 100.0).clamp(2.2, 3.2) } else { 0.4 };
        page.lines.push(Line { from: (left, y), to: (left + side, y), width });
        page.lines.push(Line { from: (x, top), to: (x, top + side), width });
    }
    let font_size = 0.6 * step;
    for cell in figure.grid.filled_cells() {
        let x = left + (cell.column() as f32 + 0.5) * step;
        let y = top + (cell.row() as f32 + 0.5) * step + font_size * CAP_HEIGHT / 2.0;
        let is_given = figure.givens.get(cell) == figure.grid.get(cell);
        let symbol = text((x, y), figure.grid.character(cell, ' ').to_string(), font_size);
        let grey = if is_given { 0.0 } else { 0.35 };
        page.texts.push(Text { is_centred: true, is_bold: is_given, grey, ..symbol });
    }
}
