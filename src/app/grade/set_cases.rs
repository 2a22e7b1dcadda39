//! Cases for setting and drawing cells, which only the grid exercise has. A space is an empty cell.

use super::boards::Boards;
use crate::puzzle::grid::{Grid, Symbol};

pub fn line(grid: &Grid) -> String {
    grid.to_line().replace('.', " ")
}

/// Each cell alone, and then among others.
pub fn drawing(boards: &mut Boards) -> Vec<Grid> {
    let mut grids: Vec<Grid> =
        boards.size.cells().map(|own| boards.part(|cell| cell == own)).collect();
    grids.extend([0, 20, 40, 60, 80, 100].map(|percent| boards.filled(percent)));
    grids
}

/// Lines that stop early, which leaves the other cells empty.
pub fn short_lines(boards: &mut Boards) -> Vec<String> {
    [1, 8, 9, 10, 40, 72, 80].map(|length| line(&boards.filled(90))[..length].to_owned()).into()
}

pub fn illegal_cells(boards: &mut Boards) -> Vec<String> {
    past_the_end(boards, &['1', '2', '3', '4', '5', '6', '7', '8', '9', ' '])
}

pub fn illegal_characters(boards: &mut Boards) -> Vec<String> {
    let (mut characters, mut lines) = (refused(boards), Vec::new());
    boards.rng.shuffle(&mut characters);
    let cell_count = boards.size.cell_count();
    for (number, &character) in characters.iter().enumerate() {
        let mut cells = vec![' '; cell_count];
        cells[number % cell_count] = character;
        lines.push(cells.into_iter().collect());
    }
    for percent in [0, 30, 60, 100] {
        let mut cells: Vec<char> = line(&boards.filled(percent)).chars().collect();
        for character in ['0', '0', '.', 'x', boards.pick(&characters)] {
            cells[boards.rng.below(cell_count)] = character;
        }
        lines.push(cells.into_iter().collect());
    }
    lines
}

pub fn illegal_cells_and_characters(boards: &mut Boards) -> Vec<String> {
    let characters = refused(boards);
    [past_the_end(boards, &characters), past_the_end(boards, &['0', ' ', 'x'])].concat()
}

/// Lines that go on past the last cell, with these characters.
fn past_the_end(boards: &mut Boards, characters: &[char]) -> Vec<String> {
    let empty = line(&Grid::new());
    let mut lines: Vec<String> = characters.iter().map(|last| format!("{empty}{last}")).collect();
    for (percent, length) in [(0, 2), (0, 9), (0, 10), (30, 3), (60, 20), (100, 1), (100, 30)] {
        let tail: String = (0..length).map(|_| boards.pick(characters)).collect();
        lines.push(line(&boards.filled(percent)) + &tail);
    }
    lines
}

/// Only ASCII, as the exercise says nothing of encodings.
fn refused(boards: &Boards) -> Vec<char> {
    let is_refused = |&character: &char| Symbol::from_char(character, boards.size).is_none();
    ('!'..='~').chain(['\t']).filter(is_refused).collect()
}
