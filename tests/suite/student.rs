//! A student's program for both exercises, which shares no code with the product. The tests of
//! `sudoku grade` compile it by itself: `student EXERCISE SLIP [FILE]`.

use std::io::{self, BufWriter, Write};

struct Student {
    slip: String,
}

/// A name, and the places of its cells.
type House = (String, Vec<usize>);

impl Student {
    fn slips(&self, slip: &str) -> bool {
        self.slip == slip
    }

    /// `right`, unless this is the slip.
    fn or<T>(&self, right: T, slip: &str, wrong: T) -> T {
        if self.slips(slip) { wrong } else { right }
    }

    fn houses(&self, side: usize) -> Vec<House> {
        let width = self.or(side.isqrt(), "blocks of 3 always", 3);
        let side = self.or(side, "loops to 9 always", 9);
        let (mut rows, mut columns, mut blocks) = (Vec::new(), Vec::new(), Vec::new());
        for i in 0..side {
            let row = (0..self.or(side, "short rows", side - 1)).map(|j| i * side + j);
            rows.push((format!("Row {}", self.or(i, "rows from 1", i + 1)), row.collect()));
            let column = (self.or(0, "short columns", 1)..side).map(|j| j * side + i);
            columns.push((format!("Column {i}"), column.collect()));
        }
        for k in 0..width * width {
            let (one, other) = (k / width * width, k % width * width);
            let (top, left) = self.or((one, other), "blocks downwards", (other, one));
            let count = width * width - self.or(0, "short blocks", 1);
            let cells = (0..count).map(|k| (top + k / width) * side + left + k % width);
            let name = self.or((top, left), "blocks by number", (top / 3, left / 3));
            blocks.push((format!("Block at {name:?}"), cells.collect()));
        }
        match &*self.slip {
            "no last row" => drop(rows.pop()),
            "no columns" => columns.clear(),
            "no middle block" => drop(blocks.remove(4)),
            "rows upwards" => rows.reverse(),
            "diagonal" => {
                blocks.push(("Diagonal".into(), (0..side).map(|i| i * side + i).collect()))
            }
            "columns first" => return [columns, rows, blocks].concat(),
            "blocks before columns" => return [rows, blocks, columns].concat(),
            "one loop" => {
                let three = |i: usize| [&rows[i], &columns[i], &blocks[i]].map(House::clone);
                return (0..side).flat_map(three).collect();
            }
            _ => {}
        }
        [rows, columns, blocks].concat()
    }

    fn repeated(&self, house: &[u8]) -> Option<u8> {
        let count = |symbol: u8| house.iter().filter(|&&own| own == symbol).count();
        let mut repeated = house.iter().copied().filter(|&symbol| match &*self.slip {
            "empty cells repeat" => count(symbol) > 1,
            _ if symbol == b' ' => false,
            "exactly twice" => count(symbol) == 2,
            "no nines" => count(symbol) > 1 && symbol != b'9',
            "no P" => count(symbol) > 1 && symbol != b'P',
            _ => count(symbol) > 1,
        });
        match &*self.slip {
            "first repeat" => repeated.next(),
            "greatest repeat" => repeated.max(),
            "commonest repeat" => repeated.min_by_key(|&own| (9 - count(own), own)),
            _ => repeated.min(),
        }
    }

    fn conflict(&self, cells: &[u8]) -> Option<String> {
        let houses = self.houses(cells.len().isqrt());
        let symbols = |house: &House| -> Vec<u8> { house.1.iter().map(|&k| cells[k]).collect() };
        let is_dead_end = |k: usize| {
            let own = houses.iter().filter(|house| house.1.contains(&k));
            let seen: Vec<u8> = own.flat_map(symbols).collect();
            cells[k] == b' ' && (b'1'..=b'9').all(|digit| seen.contains(&digit))
        };
        let sum =
            |house: &House| symbols(house).iter().map(|&own| own as usize % 16).sum::<usize>();
        let is_full = !cells.contains(&b' ');
        match &*self.slip {
            "full is legal" if is_full => return None,
            "sums" if is_full && houses.iter().all(|house| sum(house) == 45) => return None,
            "crashes if full" if is_full => std::process::abort(),
            "crashes on a 7" if cells[40] == b'7' => panic!("index out of bounds"),
            "dead ends" if (0..81).any(is_dead_end) => return Some("It has no solution!".into()),
            _ => {}
        }
        houses.iter().find_map(|house| {
            let symbol = self.repeated(&symbols(house))?;
            Some(format!("{} has multiple {}'s!", house.0, symbol as char))
        })
    }

    fn set(&self, cells: &mut [u8], k: usize, character: char) -> Option<String> {
        let (i, j) = (k / 9, k % 9);
        let is_legal = match &*self.slip {
            "zero is a digit" => character.is_ascii_digit() || character == ' ',
            "dot is empty" => "123456789 .".contains(character),
            _ => "123456789 ".contains(character),
        };
        if character == ' ' && (self.slips("skips spaces") || self.slips("keeps the grid")) {
            return None;
        }
        if i > 8 && (is_legal || !self.slips("character first")) {
            let cell = self.or((i, j), "cell swapped", (j, i));
            let is_told = self.or(true, "only row 9", i == 9);
            return is_told.then(|| format!("Trying to access illegal cell {cell:?}!"));
        }
        if is_legal || self.slips("sets it anyway") {
            cells[k] = character as u8;
        }
        (!is_legal).then(|| format!("Trying to set illegal character {character} to ({i}, {j})!"))
    }

    fn drawing(&self, cells: &[u8]) -> String {
        let (heavy, light) = ("#".repeat(37) + "\n", "#---+---+---".repeat(3) + "#\n");
        let mut text = String::new();
        for i in 0..9 {
            text += if i % 3 == 0 { &heavy } else { &light };
            for j in 0..9 {
                let cell = cells[self.or(i * 9 + j, "drawn transposed", j * 9 + i)] as char;
                text += &format!("{} {cell} ", if j % 3 == 0 { '#' } else { '|' });
            }
            text += self.or("#\n", "trailing space", "# \n");
        }
        text + &heavy
    }

    fn replay(&self, line: &str, cells: &mut [u8]) -> String {
        if !self.slips("keeps the grid") {
            cells.fill(b' ');
        }
        let characters = self.or(line, "trims the line", line.trim()).chars().enumerate();
        let refusals = characters.filter_map(|(k, character)| self.set(cells, k, character));
        let refusals: String = refusals.map(|message| message + "\n").collect();
        let verdict = self.conflict(cells).unwrap_or("The sudoku is legal.".into());
        let end = self.or("\n\n", "no empty line", "\n");
        format!("{refusals}Read the following sudoku:\n{}{verdict}{end}", self.drawing(cells))
    }

    fn verify(&self, line: &str) -> String {
        let verdict = self.conflict(line.replace('.', " ").as_bytes()).is_none();
        format!(
            "{}\n",
            self.or(&*verdict.to_string(), "capitals", if verdict { "True" } else { "False" })
        )
    }
}

fn main() -> io::Result<()> {
    let words: Vec<String> = std::env::args().collect();
    let input =
        words.get(3).map_or_else(|| io::read_to_string(io::stdin()), std::fs::read_to_string)?;
    let (student, mut cells) = (Student { slip: words[2].clone() }, [b' '; 81]);
    // It holds its output back, as C does, so a crash loses the answers before it.
    let mut out = BufWriter::with_capacity(1 << 20, io::stdout());
    for line in input.lines().take(student.or(usize::MAX, "one line only", 1)) {
        let answer = if words[1] == "grid" {
            student.replay(line, &mut cells)
        } else {
            student.verify(line)
        };
        out.write_all(answer.replace('\n', student.or("\n", "CRLF", "\r\n")).as_bytes())?;
    }
    out.flush()
}
