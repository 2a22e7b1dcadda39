//! The verbs for data sets on a table of five million rows, against `solve` on the same.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use fastrand::Rng;

use crate::timing::{Call, medians, report, require};

const ROWS: usize = 5_000_000;

pub fn run(folder: &Path) -> io::Result<()> {
    let path = folder.join("table.csv");
    let right = write_table(&path)?;
    let call = |words: &[&str]| Call::sudoku(words).on("--threads=1").on(&path);
    let (stats, score) =
        (["stats", "--quick", "--json"], ["score", "--answer=prediction", "--json"]);
    let (sample, shuffle) = (["sample", "10000", "--seed=1"], ["shuffle", "--seed=1"]);
    let has =
        |words: &[&str], part: String| Ok::<_, io::Error>(call(words).output()?.contains(&part));
    require(has(&stats, format!("\"unique\":{ROWS},"))?, "stats")?;
    require(has(&score, format!("\"boards\":{ROWS},\"solved\":{right},"))?, "score")?;
    require(call(&sample).output()?.lines().count() == 10_001, "sample")?;
    let twins = folder.join("twins.csv");
    call(&shuffle).on("-o").on(&twins).output()?;
    let kept = Call::sudoku(&score).on(&twins).output()?;
    require(kept == call(&score).output()?, "shuffle")?;
    std::fs::remove_file(twins)?;

    let split = [&sample[..], &["--rest=/dev/null"]].concat();
    for (label, words) in [
        ("stats --quick", &stats[..]),
        ("score", &score),
        ("sample 10000", &sample),
        ("sample 10000 --rest", &split),
        ("shuffle", &shuffle),
    ] {
        report(label, medians(&call(words), &call(&["solve"]), 3)?, Some(2.0));
        Call::sudoku(words).on(&path).report_memory(&format!("{label}, memory"), 64)?;
    }
    Ok(())
}

/// Easy puzzles, on which `solve` is hardest to keep up with. Gives the number of right predictions.
fn write_table(path: &Path) -> io::Result<usize> {
    let stock = Call::sudoku(&["generate", "10000", "--clues=30-36", "--seed=1", "--solutions"])
        .output()?;
    let stock = Vec::from_iter(stock.lines().filter_map(|line| line.split_once('\t')));
    let (mut file, mut rng, mut right) =
        (BufWriter::new(File::create(path)?), Rng::with_seed(1), 0);
    writeln!(file, "id,puzzle,solution,prediction")?;
    for id in 0..ROWS {
        let (puzzle, solution) = stock[rng.usize(..stock.len())];
        let prediction = match rng.u8(..10) {
            0 => solution[..80].to_owned(),
            1 | 2 => solution.replacen('5', "6", 3),
            _ => solution.to_owned(),
        };
        right += usize::from(prediction == solution);
        writeln!(file, "{id},{puzzle},{solution},{prediction}")?;
    }
    file.into_inner()?.sync_all().map(|()| right)
}
