use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use proptest::test_runner::{Config, RngSeed};

pub const PUZZLE: &str =
    "1...5.7......91842......3..7.59...8...4.8.2...8...35.9..1......39756......6.3...5";
pub const BINARY: &str = env!("CARGO_BIN_EXE_sudoku");

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    #[track_caller]
    pub fn is(&self, status: i32, out: &str, err: &str) {
        assert_eq!((self.status, &*self.out, &*self.err), (status, out, err));
    }

    #[track_caller]
    pub fn fails_with(&self, cause: &str) {
        assert!(self.status == 2 && self.err.contains(cause), "no {cause:?} in {self:?}");
    }
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn shared(path: &str) -> PathBuf {
    root().join("../shared/data").join(path)
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(81), failure_persistence: None, ..Config::default() }
}

pub fn command(args: &[&str]) -> Command {
    let mut command = Command::new(BINARY);
    command.args(args).current_dir(root()).env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The program may stop reading early, which is for the caller to judge.
    let writer = std::thread::spawn(move || stdin.write_all(&input).ok());
    let output = child.wait_with_output().unwrap();
    writer.join().unwrap();
    let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
    let status = output.status.code().expect("a signal ended the program");
    Ran { status, out: text(output.stdout), err: text(output.stderr) }
}

pub fn sudoku(args: &[&str]) -> Ran {
    piped(args, "")
}

pub fn piped(args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    finish(&mut command(args), input)
}

#[cfg(unix)]
pub fn interrupt(child: &std::process::Child) {
    signal(child.id(), "INT");
}

#[cfg(unix)]
pub fn signal(process: u32, name: &str) {
    let kill = Command::new("sh").args(["-c", &format!("kill -{name} {process}")]).status();
    assert!(kill.unwrap().success());
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

/// Runs a script through the library.
pub fn script(text: &str) -> (u8, String) {
    let mut transcript = Vec::new();
    let status = sudoku_shell::run_script(text, &mut transcript).unwrap();
    (status.code(), String::from_utf8(transcript).unwrap())
}

/// Compares a committed file with what it should hold, or rewrites it if `UPDATE` is set.
#[track_caller]
pub fn assert_current(path: &Path, current: &str) {
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(path, current).unwrap();
    }
    assert_unchanged(path, current);
}

#[track_caller]
pub fn assert_unchanged(path: &Path, current: &str) {
    let committed = std::fs::read_to_string(path).unwrap();
    let diff = similar::TextDiff::from_lines(&*committed, current).unified_diff().to_string();
    assert!(committed == current, "{} no longer holds:\n{diff}", path.display());
}

/// A scratch folder to run the program in.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Folder {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path().join(name)).unwrap()
    }

    pub fn sudoku(&self, args: &[&str]) -> Ran {
        finish(command(args).current_dir(self.path()), "")
    }
}
