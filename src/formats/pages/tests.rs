use std::collections::HashSet;

use strum::IntoEnumIterator;

use super::font::Fonts;
use super::shapes::Page;
use super::*;
use crate::puzzle::grid::{Game, Grid, Size};
use crate::puzzle::rules::{Kind, PairTable, Parameter, Rule};

/// One of each kind and of each way to draw it, for a 9×9 grid.
const RULES: &str = "diagonal; diagonal up; windoku; disjoint; distinct r1c1 r1c2; \
    distinct r1c1 r3c3; anti-knight; anti-king; non-consecutive; cage 9 r1c1 r1c2; \
    cage 9 r1c1 r3c3; sum 9 r1c2 r2c1; sum 9 r1c1 r1c2; arrow r1c1 r1c2; \
    arrow --bulb 2 r1c1 r1c2 r2c2 r3c2; sandwich 9 row 1; sandwich 9 column 1; thermo r1c1 r1c2; \
    renban r1c1 r1c2; whisper r1c1 r1c2; whisper --by 3 r1c1 r1c2; palindrome r1c1 r1c2; \
    between r1c1 r1c2 r1c3; region-sum r1c1 r1c2; white r1c1 r1c2; white --by 3 r1c1 r1c2; \
    black r1c1 r1c2; black --by 3 r1c1 r1c2; all-dots; all-dots white; x r1c1 r1c2; v r1c1 r1c2; \
    all-xv; odd r1c1; even r1c1; only 12 r1c1; quadruple 12 r1c1 r1c2 r2c1 r2c2; \
    quadruple 12 r1c1 r3c3";

fn rules() -> Vec<Rule> {
    let size = Size::NINE;
    let read = |words: &str| Rule::from_words(&Vec::from_iter(words.split(' ')), size);
    let scattered = Parameter::Labels((0..81).map(|at| (at + at / 9) % 9).collect());
    let rises = Parameter::Function("rises".into(), PairTable::new(size, |one, next| one < next));
    let others = [
        Rule::new(Kind::Regions, scattered, Vec::new(), size),
        Rule::new(Kind::Pairs, rises, size.cells().take(2).collect(), size),
    ];
    RULES.split("; ").map(read).chain(others).map(Result::unwrap).collect()
}

fn booklet(paper: &str) -> Booklet {
    Booklet {
        medium: Medium::Pdf,
        is_cropped: false,
        per_page: None,
        paper: Paper::parse(paper).unwrap(),
        gutter: 0.0,
        title: None,
        font: None,
        first_number: 1,
        solutions: false,
        answers_per_page: None,
        has_levels: true,
        has_name_line: false,
        has_marks: false,
        in_numbers: false,
    }
}

fn pages(booklet: &Booklet, grid: &Grid, count: usize) -> Result<Vec<Page>, error::PageError> {
    let (fonts, game) = (Fonts::new(None), || Game::start(grid.clone()));
    let puzzle =
        |_| Puzzle { game: game(), level: None, solution: Some(grid.clone()), candidates: vec![] };
    let plan = typeset::Plan::new(booklet, &fonts, count, grid.size().side())?;
    Ok(plan.pages(&Vec::from_iter((0..count).map(puzzle))).collect())
}

fn page(grid: &Grid, per_page: PerPage, in_numbers: bool) -> Page {
    let booklet = Booklet { per_page: Some(per_page), in_numbers, ..booklet("letter") };
    pages(&booklet, grid, per_page as usize).unwrap().remove(0)
}

/// The left, top, right and bottom of each text and line.
fn boxes(page: &Page) -> (Vec<[f32; 4]>, Vec<[f32; 4]>) {
    let fonts = Fonts::new(None);
    let text = |own: &shapes::Text| {
        let ((x, y), width) = (fonts.start(own), fonts.width(&own.text, own.is_bold));
        [x, y - own.size * shapes::CAP_HEIGHT, x + own.size * width, y]
    };
    let line = |own: &shapes::Line| [own.from.0, own.from.1, own.to.0, own.to.1];
    (page.texts.iter().map(text).collect(), page.lines.iter().map(line).collect())
}

fn words(page: &Page) -> String {
    Vec::from_iter(page.texts.iter().map(|own| &*own.text)).join(" ")
}

#[test]
fn each_rule_is_explained_and_none_looks_like_another() {
    assert!(Kind::iter().all(|kind| rules().iter().any(|rule| rule.kind() == kind)));
    let mut pictures = HashSet::new();
    for rule in rules() {
        let mut page =
            page(&Grid::new().with_rules(vec![rule.clone()]).unwrap(), PerPage::One, false);
        assert!(words(&page).matches('.').count() >= 2, "{rule:?}");
        let is_marked = page.under.len() + page.over.len() > 0;
        // Marks must differ by themselves, for a page that has both.
        page.texts.retain(|own| !is_marked || !own.text.contains(' '));
        let is_new = pictures.insert(svg::write(&page, &Fonts::new(None), ""));
        assert_eq!(is_new, rule.kind() != Kind::Whisper || rule.number() == 5, "{rule:?}");
    }
}

#[test]
fn all_rules_at_once_stay_on_the_page() {
    let grid = Grid::new().with_rules(rules()).unwrap();
    for page in PerPage::iter().map(|per_page| page(&grid, per_page, false)) {
        assert!(words(&page).contains("differ by at least its number"));
        let strokes = page.under.iter().chain(&page.over).flat_map(|own| own.points.clone());
        let ends = boxes(&page).0.into_iter().map(|[_, _, right, bottom]| (right, bottom));
        let (width, height) = page.extent;
        for (x, y) in strokes.chain(ends) {
            assert!((30.0..width - 10.0).contains(&x) && (30.0..height - 40.0).contains(&y));
        }
    }
}

#[test]
fn a_large_grid_has_numbers_if_they_are_asked_for_or_added_up() {
    let size = Size::with_side(12).unwrap();
    let grid = Grid::from_values(size, &[[11].as_slice(), &[0; 143]].concat());
    let odd = grid.with_rules(vec![Rule::from_words(&["odd", "r1c1"], size).unwrap()]).unwrap();
    let shown = [(&grid, false), (&grid, true), (&odd, false)]
        .map(|(grid, in_numbers)| words(&page(grid, PerPage::One, in_numbers)));
    assert_eq!(
        shown,
        [
            "Puzzle 1 Put A to L in each row, column and block. K",
            "Puzzle 1 Put 1 to 12 in each row, column and block. 11",
            "Puzzle 1 Put 1 to 12 in each row, column and block. A grey circle holds an odd number. 11",
        ]
    );
}

#[test]
fn on_any_paper_nothing_collides_or_leaves_the_page() {
    let title = "The second very large book of puzzles for long winter evenings";
    let (mut rng, mut printed) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..60 {
        let booklet = Booklet {
            per_page: rng.choice(PerPage::iter()).filter(|_| rng.bool()),
            gutter: rng.f32() * 30.0,
            title: rng.bool().then(|| title[..rng.usize(1..title.len())].to_owned()),
            first_number: 10_usize.pow(rng.u32(0..9)),
            solutions: true,
            answers_per_page: rng.bool().then(|| rng.usize(1..=12)),
            has_name_line: rng.bool(),
            ..booklet(&format!("{}x{}mm", rng.u32(20..300), rng.u32(20..300)))
        };
        let grid = Grid::empty(Size::with_side(rng.usize(4..=12)).unwrap());
        for page in pages(&booklet, &grid, rng.usize(1..=12)).unwrap_or_default() {
            let ((texts, lines), (width, height)) = (boxes(&page), page.extent);
            let all = [&texts[..], &lines].concat();
            for (place, one) in all.iter().enumerate() {
                assert!(
                    one[0] > 0.0 && one[1] > 0.0 && one[2] < width && one[3] < height,
                    "{booklet:?}"
                );
                let meets = |other: &[f32; 4]| {
                    (0..2).all(|axis| one[axis] < other[axis + 2] && other[axis] < one[axis + 2])
                };
                assert!(place >= texts.len() || !all[place + 1..].iter().any(meets), "{booklet:?}");
            }
            printed += 1;
        }
    }
    assert!(printed > 100, "{printed}");
}

#[test]
fn the_gutter_is_on_the_inner_side_of_facing_pages() {
    let booklet = Booklet { gutter: length("0.5in").unwrap(), ..booklet("6x9") };
    let margins = |page: &Page| {
        let [left, _, right, _] = boxes(page).1[0];
        [left, page.extent.0 - right].map(f32::round)
    };
    let pages = pages(&booklet, &Grid::new(), 3).unwrap();
    assert_eq!(
        Vec::from_iter(pages.iter().map(margins)),
        [[74.0, 38.0], [38.0, 74.0], [74.0, 38.0]]
    );
}

#[test]
fn a_paper_is_a_name_or_two_lengths() {
    for text in ["6x9", "6X9in", "6inx9in", "152.4×228.6MM", "6inx228.6mm"] {
        let Paper((width, height)) = Paper::parse(text).unwrap();
        assert_eq!((width.round(), height.round()), (432.0, 648.0), "{text}");
    }
    for text in ["5x8", "5in", "xin", "5x€", "-5x8in", "nanx8in", "5x201in", "5x8cm", "5x8x9in"] {
        assert_eq!(Paper::parse(text), None, "{text}");
    }
}
