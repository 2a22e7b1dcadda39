use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// A program with its arguments. Its output is written, and thrown away.
#[derive(Clone)]
pub struct Call {
    words: Vec<OsString>,
    portable: bool,
    input: Option<PathBuf>,
}

impl Call {
    pub fn new(program: impl AsRef<OsStr>, words: &[&str]) -> Call {
        let words = [program.as_ref().into()].into_iter().chain(words.iter().map(OsString::from));
        Call { words: words.collect(), portable: false, input: None }
    }

    pub fn sudoku(words: &[&str]) -> Call {
        Call::new(env!("CARGO_BIN_EXE_sudoku"), words)
    }

    pub fn on(mut self, file: impl AsRef<OsStr>) -> Call {
        self.words.push(file.as_ref().into());
        self
    }

    pub fn portable(self) -> Call {
        Call { portable: true, ..self }
    }

    /// With this file as its standard input.
    pub fn reading(self, file: &Path) -> Call {
        Call { input: Some(file.to_owned()), ..self }
    }

    fn command(&self) -> io::Result<Command> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).envs(self.portable.then_some(("SUDOKU_PORTABLE", "1")));
        command.stdin(
            self.input.as_ref().map(File::open).transpose()?.map_or_else(Stdio::null, Stdio::from),
        );
        Ok(command)
    }

    fn missing(&self, error: io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("{}: {error}", self.words[0].display()))
    }

    pub fn output(&self) -> io::Result<String> {
        let output = self.command()?.output().map_err(|error| self.missing(error))?;
        String::from_utf8(output.stdout).map_err(io::Error::other)
    }

    fn time(&self) -> io::Result<Duration> {
        let start = Instant::now();
        let status = self.command()?.stdout(Stdio::null()).stderr(Stdio::null()).status();
        let status = status.map_err(|error| self.missing(error))?;
        // Statuses 1 and 2 are answers here: `false`, or a bad line that was put there.
        match status.code() {
            Some(0..=2) => Ok(start.elapsed()),
            _ => Err(io::Error::other(format!("{:?} ended with {status}", self.words))),
        }
    }

    /// Prints the peak resident memory, as GNU time reports it.
    pub fn report_memory(&self, label: &str, goal: u32) -> io::Result<()> {
        let mut time = Command::new("time");
        let output = time.args(["-f", "%M"]).args(&self.words).stdout(Stdio::null()).output();
        let output =
            output.map_err(|error| io::Error::new(error.kind(), format!("GNU time: {error}")))?;
        let report = String::from_utf8_lossy(&output.stderr);
        let kibibytes: f64 =
            report.lines().last().unwrap_or_default().parse().map_err(io::Error::other)?;
        println!("  {label:<44} {:>6.1} MiB {:>22} MiB", kibibytes / 1024.0, goal);
        Ok(())
    }
}

/// The median times of the two, run by turns so that the machine's moods touch both alike.
pub fn medians(ours: &Call, yardstick: &Call, rounds: usize) -> io::Result<[f64; 2]> {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..rounds {
        times[0].push(ours.time()?);
        times[1].push(yardstick.time()?);
    }
    Ok(times.map(|mut times| {
        times.sort();
        times[rounds / 2].as_secs_f64()
    }))
}

pub fn report(label: &str, [ours, yardstick]: [f64; 2], goal: Option<f64>) {
    let ratio = ours / yardstick;
    let verdict = goal.map_or(String::new(), |goal| {
        format!("{goal:>7.2}{}", if ratio > goal { "  missed" } else { "" })
    });
    println!(
        "  {label:<44} {:>7.1} ms {:>7.1} ms {ratio:>7.2} {verdict}",
        ours * 1e3,
        yardstick * 1e3
    );
}

/// Two threads and the portable path, against one thread on the best path, which gave `output`.
pub fn report_paths(call: &Call, output: &str) -> io::Result<()> {
    let [one, two] = ["--threads=1", "--threads=2"].map(|own| call.clone().on(own));
    let portable = one.clone().portable();
    require(two.output()? == output && portable.output()? == output, "another path")?;
    report("  2 threads, against 1", medians(&two, &one, 15)?, Some(1.0 / 1.7));
    report("  portable path, against AVX2", medians(&portable, &one, 3)?, Some(3.0));
    two.report_memory("  memory, 2 threads", 64)
}

/// A time means nothing if the answer is wrong.
pub fn require(is_right: bool, what: &str) -> io::Result<()> {
    if is_right { Ok(()) } else { Err(io::Error::other(format!("wrong answer: {what}"))) }
}
