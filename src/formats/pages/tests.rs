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

fn page(grid: &Grid, per_page: PerPage, in_numbers: bool) -> Page {
    let (medium, paper) = (Medium::Svg, Paper::Letter);
    let booklet = Booklet {
        medium,
        per_page: Some(per_page),
        paper,
        title: None,
        font: None,
        solutions: false,
        in_numbers,
    };
    let puzzle = |_| Puzzle { game: Game::start(grid.clone()), proper: None };
    typeset::pages(&booklet, &Fonts::new(None), &Vec::from_iter((0..per_page as usize).map(puzzle)))
        .next()
        .unwrap()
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
    let (grid, fonts) = (Grid::new().with_rules(rules()).unwrap(), Fonts::new(None));
    for page in PerPage::iter().map(|per_page| page(&grid, per_page, false)) {
        assert!(words(&page).contains("differ by at least its number"));
        let strokes = page.under.iter().chain(&page.over).flat_map(|own| own.points.clone());
        let ends = page
            .texts
            .iter()
            .map(|own| (fonts.start(own).0 + own.size * fonts.width(&own.text, false), own.at.1));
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
