//! Rating, generating and finding twins.

use std::path::Path;
use std::{fs, io};

use crate::solve::{puzzle_set, shuffled_copies, yardsticks};
use crate::timing::{Call, medians, report, require};

pub fn rate(folder: &Path) -> io::Result<()> {
    let (path, puzzles) = (folder.join("rated.txt"), puzzle_set("rated.tsv")?);
    fs::write(&path, puzzles.join("\n") + "\n")?;
    let ours = Call::sudoku(&["rate", "--threads", "1"]).on(&path);
    let qqwing = Call::new("qqwing", &["--solve", "--stats", "--one-line"]).reading(&path);
    require(ours.output()?.lines().count() == puzzles.len(), "rate")?;
    require(qqwing.output()?.matches("Difficulty").count() == puzzles.len(), "qqwing")?;
    report("rated.tsv, against qqwing", medians(&ours, &qqwing, 11)?, Some(3.5));
    modern_method(folder)
}

/// The puzzles that players discuss.
fn modern_method(folder: &Path) -> io::Result<()> {
    let (all, path) = (folder.join("rated.txt"), folder.join("middle.txt"));
    let middle = Call::sudoku(&["filter", "rating >= 4.0 and rating <= 8.5"]).on(&all).output()?;
    fs::write(&path, &middle)?;
    let script = folder.join("explain.sdk");
    fs::write(&script, "method modern; for b in boards(arg(1)); load $b; explain --brief; end")?;
    let ours = Call::sudoku(&[]).on(&script).on(&path);
    require(
        ours.output()?.matches("Singles to the end.").count() == middle.lines().count(),
        "explain",
    )?;
    let rate = Call::sudoku(&["rate", "--threads", "1"]).on(&path);
    report("modern steps, 4.0 to 8.5, against sudoku rate", medians(&ours, &rate, 5)?, Some(4.0));
    Ok(())
}

pub fn generate(_: &Path) -> io::Result<()> {
    let make = |words: &[&str]| {
        Call::sudoku(&[&["generate", "--threads", "1", "--seed", "1"], words].concat())
    };
    let (ours, theirs) = (make(&["5000"]), Call::new(yardsticks()?, &["generate", "5000"]));
    require(ours.output()?.lines().count() == theirs.output()?.lines().count(), "generate")?;
    report("5,000 minimal puzzles, against crate", medians(&ours, &theirs, 5)?, Some(0.5));
    for options in [
        "--level easy",
        "--level medium",
        "--level hard",
        "--level expert",
        "--level extreme",
        "--needs x-wing",
        "--needs swordfish",
        "--needs hidden-triplet",
        "--needs bug",
        "--needs jellyfish",
        "--needs skyscraper",
        "--needs w-wing",
        "--needs als-xz",
        "--size 16",
        "--size 16 --level hard",
        "--size 16 --level extreme",
        "--size 25",
        "--size 25 --level hard",
        "--variant diagonal",
        "--variant windoku",
        "--variant anti-knight",
        "--variant jigsaw",
        "--variant killer",
        "--variant killer --level hard",
        "--variant thermo",
        "--variant kropki",
        "--size 25 --variant killer",
    ] {
        let words: Vec<&str> = ["10"].into_iter().chain(options.split(' ')).collect();
        let start = std::time::Instant::now();
        require(make(&words).output()?.lines().count() == 10, options)?;
        println!(
            "  {:<44} {:>7.1} ms",
            format!("one puzzle of {options}"),
            start.elapsed().as_secs_f64() * 100.0
        );
    }
    Ok(())
}

/// A puzzle on the pattern of each of twenty known ones, against twenty with as many clues anywhere.
pub fn pattern(_: &Path) -> io::Result<()> {
    let places = |board: &str| Vec::from_iter(board.chars().map(|cell| ".0".contains(cell)));
    for (set, clues) in [("top1465.txt", 24), ("top1465.txt", 21), ("hardest.txt", 21)] {
        let mut known = puzzle_set(set)?;
        known.retain(|board| places(board).iter().filter(|&&is_empty| !is_empty).count() == clues);
        known.truncate(20);
        let run = |options: Vec<String>| {
            let each = options.iter().map(|own| format!("generate {own}; board;"));
            Call::sudoku(&["-c", &format!("seed 1; {}", String::from_iter(each))])
        };
        let ours = run(known.iter().map(|board| format!("--pattern '{board}'")).collect());
        let anywhere = run(vec![format!("--clues {clues}"); known.len()]);
        let made = ours.output()?;
        require(made.lines().map(places).eq(known.iter().map(|own| places(own))), "--pattern")?;
        let label = format!("{set}, {clues} clues, against --clues");
        report(&label, medians(&ours, &anywhere, 5)?, None);
    }
    Ok(())
}

pub fn dedupe(folder: &Path) -> io::Result<()> {
    let path = shuffled_copies("top1465.txt", 40, folder)?;
    let [ours, solve] = ["dedupe", "solve"]
        .map(|subcommand| Call::sudoku(&[subcommand, "--threads", "1"]).on(&path));
    require(ours.output()?.lines().count() <= 1465, "dedupe")?;
    report("top1465.txt, against sudoku solve", medians(&ours, &solve, 5)?, Some(10.0));

    let million = folder.join("million.txt");
    Call::sudoku(&["generate", "1000000", "--seed", "1", "-o"]).on(&million).output()?;
    let ours = Call::sudoku(&["dedupe", "--threads", "1"]).on(&million);
    let [all, solving] = medians(&ours, &solve, 1)?;
    report(
        "a million puzzles, against the same for each",
        [all, solving * 1e6 / (40.0 * 1465.0)],
        Some(10.0),
    );
    ours.report_memory("a million puzzles, memory", 200)
}
