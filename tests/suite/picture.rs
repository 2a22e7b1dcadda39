//! The manual's pictures, drawn from real runs.

use std::fmt::Write;

use crate::support::*;
use crate::terminal::Terminal;

const COLUMNS: u16 = 96;
const CELL: (f32, f32) = (8.4, 18.0);
const PAPER: &str = "#1c1e24";
const INK: &str = "#e4e4e4";

fn hex(color: vt100::Color) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match color {
        vt100::Color::Idx(grey @ 232..) => format!("#{0:02x}{0:02x}{0:02x}", 8 + 10 * (grey - 232)),
        vt100::Color::Idx(cube @ 16..) => {
            let cube = cube - 16;
            format!("#{:02x}{:02x}{:02x}", level(cube / 36), level(cube / 6 % 6), level(cube % 6))
        }
        _ => INK.to_owned(),
    }
}

fn svg(terminal: &Terminal) -> String {
    let (width, height) = (f32::from(COLUMNS + 2) * CELL.0, f32::from(terminal.row() + 2) * CELL.1);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width:.0} {height:.0}\" width=\"{width:.0}\" \
         font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" font-size=\"14\">\n\
         <rect width=\"100%\" height=\"100%\" rx=\"8\" fill=\"{PAPER}\"/>\n"
    );
    for row in 0..=terminal.row() {
        let cells: Vec<_> = (0..COLUMNS)
            .map(|column| (column, terminal.screen().cell(row, column).unwrap()))
            .collect();
        let look =
            |cell: &vt100::Cell| (cell.fgcolor(), cell.bold(), cell.underline(), cell.inverse());
        for run in cells.chunk_by(|one, next| look(one.1) == look(next.1)) {
            let (color, bold, underline, inverse) = look(run[0].1);
            let (left, top) = (f32::from(run[0].0 + 1) * CELL.0, (f32::from(row) + 0.5) * CELL.1);
            let (span, ink) =
                (run.len() as f32 * CELL.0, if inverse { PAPER.to_owned() } else { hex(color) });
            let mut bar = |y: f32, height: f32, fill: &str| {
                writeln!(svg, r#"<rect x="{left:.1}" y="{y}" width="{span:.1}" height="{height}" fill="{fill}"/>"#).unwrap();
            };
            if inverse {
                bar(top, CELL.1, &hex(color));
            }
            if underline {
                bar(top + CELL.1 - 3.0, 1.0, &ink);
            }
            // Each word is placed by itself, so the grid lines up in any font.
            for word in run
                .split(|(_, cell)| cell.contents().trim().is_empty())
                .filter(|word| !word.is_empty())
            {
                let text: String = word.iter().map(|(_, cell)| cell.contents()).collect();
                let (x, length) = (f32::from(word[0].0 + 1) * CELL.0, word.len() as f32 * CELL.0);
                let (weight, text) = (
                    if bold { r#" font-weight="bold""# } else { "" },
                    quick_xml::escape::escape(&text),
                );
                writeln!(svg, r#"<text x="{x:.1}" y="{}" textLength="{length:.1}" fill="{ink}"{weight}>{text}</text>"#, top + 13.0).unwrap();
            }
        }
    }
    svg + "</svg>\n"
}

#[test]
fn the_readme_picture_shows_a_real_run() {
    let folder = Folder::new();
    let mut terminal = Terminal::with(folder.path(), COLUMNS, &[BINARY], &[]);
    for line in
        [&format!("load {PUZZLE}"), "set 0 1 4; set 0 8 6; set 4 3 8; set 2 2 9", "print", "check"]
    {
        terminal.enter(line);
    }
    terminal.send("set 4 ");
    terminal.wait_for_line("sudoku> set 4 J C");
    assert_current(&root().join("docs/prompt.svg"), &svg(&terminal));
}

#[test]
fn the_variants_picture_shows_the_puzzle_of_its_page() {
    let page = std::fs::read_to_string(root().join("docs/variants.md")).unwrap();
    let link = page.lines().find(|line| line.starts_with("https://f-puzzles.com")).unwrap();
    assert_current(&root().join("docs/variant.svg"), &piped(&["convert", "--to", "svg"], link).out);
}

#[test]
fn the_diagram_of_a_step_is_what_its_page_makes() {
    let page = std::fs::read_to_string(root().join("docs/printing.md")).unwrap();
    let script = page.split('\'').find(|part| part.ends_with("--to step.svg")).unwrap();
    let folder = Folder::new();
    folder.sudoku(&["-c", script]).is(0, "", "");
    assert_current(&root().join("docs/step.svg"), &folder.read("step.svg"));
}
