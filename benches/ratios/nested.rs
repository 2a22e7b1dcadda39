//! The whole rating scale, against the time of skfr, the fast rater.

use std::path::Path;
use std::{fs, io};

use crate::solve::shared;
use crate::timing::{Call, medians, report, require};

/// Where each band of ratings ends, and what skfr takes for a puzzle of it, as a multiple of
/// qqwing's time for `top1465.txt`.
const BANDS: [(f64, f64); 5] = [(10.0, 0.06), (10.5, 0.2), (11.0, 0.64), (11.5, 0.81), (12.0, 3.2)];

/// Above this, the list has a few errors.
const CHECKED: f64 = 10.3;

pub fn run(folder: &Path) -> io::Result<()> {
    let (path, classics) = (folder.join("band.txt"), folder.join("top1465.txt"));
    fs::write(&classics, shared("puzzles/top1465.txt")?)?;
    let qqwing = Call::new("qqwing", &["--solve", "--one-line"]).reading(&classics);
    let on_threads = |threads| Call::sudoku(&["rate", "--full", "--threads", threads]).on(&path);
    let list = shared("logic/rated-hard.tsv")?;
    let rows = Vec::from_iter(list.lines().skip(1).map(|row| Vec::from_iter(row.split('\t'))));
    let rating = |row: &[&str]| row[1].parse().unwrap_or(f64::NAN);
    let (mut start, mut unchecked, mut differing) = (0.0, 0, 0);
    for (end, skfr) in BANDS {
        let band = Vec::from_iter(rows.iter().filter(|row| (start..end).contains(&rating(row))));
        fs::write(&path, String::from_iter(band.iter().flat_map(|row| [row[0], "\n"])))?;
        let rated = on_threads("2").output()?;
        require(rated.lines().count() == band.len(), "rate --full")?;
        let mut same = 0;
        for (row, line) in band.iter().zip(rated.lines()) {
            let is_same = line.starts_with(&(row[1..4].join("/") + "\t"));
            require(is_same || rating(row) > CHECKED, row[0])?;
            same += usize::from(is_same);
            unchecked += usize::from(rating(row) > CHECKED);
        }
        differing += band.len() - same;
        let [ours, qqwing] = medians(&on_threads("1"), &qqwing, if end <= 11.5 { 3 } else { 1 })?;
        let label = format!("below {end:.1}, {same} of {} the same; skfr", band.len());
        report(&label, [ours / band.len() as f64, qqwing * skfr], Some(1.0));
        start = end;
    }
    require(20 * differing <= unchecked, "more than 5% of the ratings above 10.3 differ")?;

    fs::write(&path, rows.last().map_or("", |row| row[0]))?;
    report(
        "one puzzle, 2 threads against 1",
        medians(&on_threads("2"), &on_threads("1"), 3)?,
        None,
    );
    Ok(())
}
