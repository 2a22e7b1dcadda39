//! Simple Sudoku: bars between blocks and rules between bands. It is read as plain rows.

use crate::formats::text::{Board, cells::CellWriter, layout::Layout};

pub const LAYOUT: Layout =
    Layout { name: "ss", write, is_logged_move: Some(is_logged_move), ..Layout::DRAWN };

fn write(cells: &CellWriter, Board { grid, .. }: &Board, out: &mut Vec<u8>) {
    let (side, (band, block)) = (grid.size().side(), grid.straight_borders());
    for row in 0..side {
        let start = out.len();
        for first in (0..side).step_by(block) {
            cells.run(grid, row * side + first..row * side + first + block, cells.gap(), out);
            out.push(if first + block < side { b'|' } else { b'\n' });
        }
        if (row + 1) % band == 0 && row + 1 < side {
            out.extend("-".repeat(out.len() - start - 1).bytes().chain(*b"\n"));
        }
    }
}

/// Such as `I171` or `E450023`.
fn is_logged_move(line: &str) -> bool {
    let digits = line.strip_prefix(['I', 'E', 'i', 'e']).unwrap_or_default();
    (3..=14).contains(&digits.len()) && digits.bytes().all(|digit| digit.is_ascii_digit())
}
