//! The prompt's history file, in rustyline's format. rustyline itself would rewrite a full file in
//! place, and give up on one with a byte that is not UTF-8.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::{env, io};

use etcetera::BaseStrategy;

use crate::support::files::{append_line, text_of, write_whole};

pub const ENTRIES: usize = 10_000;
const HEADER: &[u8] = b"#V2";

pub fn path() -> Option<PathBuf> {
    if let Some(path) = env::var_os("SUDOKU_HISTORY") {
        return (!path.is_empty()).then(|| path.into());
    }
    Some(state_folder()?.join("history"))
}

pub fn state_folder() -> Option<PathBuf> {
    let folders = etcetera::choose_base_strategy().ok()?;
    Some(folders.state_dir().unwrap_or_else(|| folders.data_dir()).join("sudoku"))
}

/// The latest entries. A file that has grown to twice as many is cut to those, or left whole.
pub fn load(path: &Path) -> Vec<String> {
    let bytes = if path.is_file() { fs::read(path).unwrap_or_default() } else { Vec::new() };
    let lines = bytes.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end);
    let lines: Vec<&[u8]> = lines.filter(|line| !line.is_empty() && *line != HEADER).collect();
    let latest = &lines[lines.len().saturating_sub(ENTRIES)..];
    if lines.len() >= 2 * ENTRIES {
        let _ = write_whole(path, &[&[HEADER], latest, &[b""]].concat().join(&b'\n'));
    }
    let entry = |line: &&[u8]| {
        let parts: Vec<String> =
            text_of(line).split(r"\\").map(|part| part.replace(r"\n", "\n")).collect();
        parts.join(r"\")
    };
    latest.iter().map(entry).collect()
}

/// Adds an entry at once, so that neither a crash nor another session loses it.
pub fn add(path: &Path, entry: &str) -> io::Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    if options.append(true).create(true).open(path)?.metadata()?.len() == 0 {
        append_line(path, HEADER)?;
    }
    append_line(path, entry.replace('\\', r"\\").replace('\n', r"\n").as_bytes())
}
