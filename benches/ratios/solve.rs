//! `sudoku solve` and a script on shuffled copies of the shared puzzle sets, against other solvers.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use fastrand::Rng;

use crate::boards::shuffled;
use crate::timing::{Call, medians, report, report_paths, require};

/// The set, how many copies make a run of about half a second, the yardstick, and the goal.
const SETS: [(&str, usize, &str, f64); 6] = [
    ("easy.txt", 200, "crate", 0.65),
    ("17-clue.txt", 150, "crate", 0.75),
    ("top1465.txt", 100, "crate", 0.55),
    ("hardest.txt", 30, "crate", 0.35),
    ("16x16.txt", 2, "batsat", 0.15),
    ("traps.tsv", 60, "batsat", 0.5),
];

/// It solves one board at a time.
const SCRIPT: &str = "for b in boards(arg(1)); load $b; solution; end\n";

/// The text of a file in `../shared/data`.
pub fn shared(name: &str) -> io::Result<String> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data").join(name);
    fs::read_to_string(&path)
        .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))
}

/// The boards of a set in `../shared/data/puzzles`.
pub fn puzzle_set(name: &str) -> io::Result<Vec<String>> {
    let text = shared(&format!("puzzles/{name}"))?;
    Ok(text.lines().filter_map(|line| line.split('\t').next()).map(str::to_owned).collect())
}

pub fn shuffled_copies(name: &str, copies: usize, folder: &Path) -> io::Result<PathBuf> {
    let (boards, mut rng, mut text) = (puzzle_set(name)?, Rng::with_seed(2), Vec::new());
    for board in boards.iter().cycle().take(copies * boards.len()) {
        text.extend(shuffled(board.as_bytes(), &mut rng));
        text.push(b'\n');
    }
    let path = folder.join(name);
    fs::write(&path, text).map(|()| path)
}

/// Builds the package of other people's solvers, and gives its program.
pub fn yardsticks() -> io::Result<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let target = root.join("target/yardsticks");
    let mut build = Command::new(env!("CARGO"));
    build
        .args(["build", "--quiet", "--release", "--manifest-path"])
        .arg(root.join("benches/yardsticks/Cargo.toml"));
    if !build.arg("--target-dir").arg(&target).status()?.success() {
        return Err(io::Error::other("the yardsticks did not build"));
    }
    Ok(target.join("release/yardsticks"))
}

pub fn run(folder: &Path) -> io::Result<()> {
    let (yardsticks, script) = (yardsticks()?, folder.join("solutions.sdk"));
    fs::write(&script, SCRIPT)?;
    for (name, copies, solver, goal) in SETS {
        let path = shuffled_copies(name, copies, folder)?;
        let solve = |threads: &str| Call::sudoku(&["solve", "--threads", threads]).on(&path);
        let theirs = Call::new(&yardsticks, &[solver]).on(&path);
        require(solve("2").output()? == theirs.output()?, name)?;
        report(&format!("{name}, against {solver}"), medians(&solve("1"), &theirs, 5)?, Some(goal));
        report("  2 threads, against 1", medians(&solve("2"), &solve("1"), 9)?, Some(1.0 / 1.8));
        if solver == "crate" {
            report(
                "  portable path, against crate",
                medians(&solve("1").portable(), &theirs, 3)?,
                None,
            );
            let in_turn = Call::sudoku(&[]).on(&script).on(&path);
            require(in_turn.output()? == theirs.output()?, "the script")?;
            let goal = (name == "easy.txt").then_some(0.8);
            report("  a script, against crate", medians(&in_turn, &theirs, 5)?, goal);
            let times = medians(&in_turn.clone().portable(), &in_turn, 3)?;
            report("  its portable path, against AVX2", times, Some(3.0));
        }
        if name == "easy.txt" {
            let filter = Call::sudoku(&["filter", "unique"]).on(&path);
            let times = medians(&filter.clone().on("--threads=1"), &solve("1"), 5)?;
            report("filter unique, against solve", times, Some(1.5));
            report_paths(&filter, &fs::read_to_string(&path)?)?;
        }
    }
    Ok(())
}
