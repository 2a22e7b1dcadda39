//! Where everything goes, in points from the top left of the page.

use super::figure::{CAPTION_HEIGHT, Figure, LEADING};
use super::font::Fonts;
use super::shapes::{Align, CAP_HEIGHT, Page, Point, Text};
use super::sketch::Sketch;
use super::{Booklet, Paper, Puzzle};

const MARGIN: f32 = 48.0;
const GAP: f32 = 26.0;
const TITLE_SIZE: f32 = 20.0;
const SMALLEST_TITLE_SIZE: f32 = 8.0;
const RULES_SIZE: f32 = 10.0;

fn extent(paper: Paper) -> Point {
    match paper {
        Paper::A4 => (595.28, 841.89),
        Paper::Letter => (612.0, 792.0),
    }
}

fn title_size(title: &str, paper: Paper, fonts: &Fonts<'_>) -> f32 {
    TITLE_SIZE.min((extent(paper).0 - 2.0 * MARGIN) / fonts.width(title, true))
}

pub fn title_fits(title: &str, paper: Paper, fonts: &Fonts<'_>) -> bool {
    title_size(&answers_title(Some(title)), paper, fonts) >= SMALLEST_TITLE_SIZE
}

fn answers_title(title: Option<&str>) -> String {
    title.map_or("Solutions".to_owned(), |title| format!("{title}: solutions"))
}

/// The puzzles' pages, and then those of the answers, each made when it is asked for.
pub fn pages(
    booklet: &Booklet,
    fonts: &Fonts<'_>,
    puzzles: &[Puzzle],
) -> impl Iterator<Item = Page> {
    let side = puzzles.iter().map(|own| own.game.grid.size().side()).max().unwrap_or(0);
    let per_page = booklet.per_page(puzzles.len(), side <= 6);
    let (mut questions, mut answers) = (Vec::new(), Vec::new());
    for (number, Puzzle { game, proper }) in (1..).zip(puzzles) {
        let level = proper.as_ref().map_or("", |(level, _)| level);
        let givens = if game.givens.clue_count() > 0 { &game.givens } else { &game.grid };
        let figure = |kind, grid, states_rules| Figure {
            name: format!("{kind} {number}"),
            level,
            grid,
            givens,
            in_numbers: booklet.in_numbers,
            states_rules,
        };
        questions.push(figure("Puzzle", &game.grid, true));
        let solution = proper.as_ref().filter(|_| booklet.solutions);
        answers.extend(solution.map(|(_, grid)| figure("Solution", grid, false)));
    }
    // Answers are only looked up, so they can be small.
    let answers_per_page = match (side, answers.len()) {
        (17.., _) => 2,
        (_, 5..) => 6,
        _ => per_page.max(4),
    };
    let question_pages = questions.len().div_ceil(per_page);
    let count = question_pages + answers.len().div_ceil(answers_per_page);
    let title = booklet.title.as_deref();
    (0..count).map(move |index| {
        let (title, figures, room, nth) = match index.checked_sub(question_pages) {
            None => (booklet.title.clone(), &questions, per_page, index),
            Some(nth) => (Some(answers_title(title)), &answers, answers_per_page, nth),
        };
        let mut page = page(
            booklet.paper,
            fonts,
            title,
            figures.chunks(room).nth(nth).unwrap_or_default(),
            room,
        );
        let (width, height) = extent(booklet.paper);
        let number = Text::new((width / 2.0, height - MARGIN * 0.6), (index + 1).to_string(), 9.0);
        page.texts.extend((count > 1).then_some(Text {
            align: Align::Middle,
            grey: 0.4,
            ..number
        }));
        page
    })
}

fn page(
    paper: Paper,
    fonts: &Fonts<'_>,
    title: Option<String>,
    figures: &[Figure<'_>],
    room: usize,
) -> Page {
    let (columns, (width, height)) = (if room >= 4 { 2 } else { 1 }, extent(paper));
    let rows = room / columns;
    let top = MARGIN + if title.is_some() { TITLE_SIZE + GAP / 2.0 } else { 0.0 };
    let share = |length: f32, parts: usize| (length - GAP * (parts - 1) as f32) / parts as f32;
    let (slot_width, slot_height) =
        (share(width - 2.0 * MARGIN, columns), share(height - MARGIN - top, rows));
    let sketches = Vec::from_iter(figures.iter().map(|own| own.sketch(fonts)));
    let (side, type_size, below) = fit(&sketches, slot_width, slot_height - CAPTION_HEIGHT);
    let gap = (width - 2.0 * MARGIN - columns as f32 * side).clamp(GAP, 2.0 * GAP);
    let left = (width - columns as f32 * side - gap * (columns - 1) as f32) / 2.0;
    let pitch = (slot_height + GAP).min(side + below + CAPTION_HEIGHT + 2.0 * GAP);

    let mut page = Page { extent: (width, height), ..Page::default() };
    if let Some(title) = title {
        let size = title_size(&title, paper, fonts);
        let start = left.min(width - MARGIN - size * fonts.width(&title, true));
        let title = Text::new((start, MARGIN + TITLE_SIZE * CAP_HEIGHT), title, size);
        page.texts.push(Text { is_bold: true, ..title });
    }
    for (number, (figure, sketch)) in figures.iter().zip(&sketches).enumerate() {
        let x = left + (number % columns) as f32 * (side + gap);
        let y = top + (number / columns) as f32 * pitch + CAPTION_HEIGHT;
        figure.draw(&mut page, sketch, (x, y), side, type_size);
    }
    page
}

/// The side of a page's grids, the size of the rules' type, and the height of the rules, which
/// get smaller until they take a quarter of the room at most.
fn fit(sketches: &[Sketch<'_>], width: f32, height: f32) -> (f32, f32, f32) {
    let (mut side, mut type_size) = (width.min(height), RULES_SIZE.min(width.min(height) / 30.0));
    loop {
        let lines = sketches.iter().map(|own| own.legend(side / type_size).len()).max();
        let below = lines.unwrap_or(0) as f32 * LEADING * type_size;
        if below > height / 4.0 {
            type_size *= 0.9;
        } else if side > height - below {
            side = height - below;
        } else {
            return (side, type_size, below);
        }
    }
}
