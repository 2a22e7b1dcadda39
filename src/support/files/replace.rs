use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::NamedTempFile;

/// New contents for a file. The old ones stay whole until `commit`, and for good without it.
pub enum Replacement {
    Staged {
        draft: NamedTempFile,
        target: PathBuf,
    },
    /// A device or a pipe cannot be replaced, and a file that is open for us may not be.
    Direct(File),
}

impl Replacement {
    pub fn begin(path: &Path) -> io::Result<Replacement> {
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|own| own.is_file()) {
            // Such as /dev/stdout: whoever opened it has said whether to add to it or replace it.
            let own = Handle::from_path(path).ok();
            if let Some(stream) = own_streams().find(|stream| Some(stream) == own.as_ref()) {
                return stream.as_file().try_clone().map(Replacement::Direct);
            }
            if links(path).any(|link| link.starts_with("/dev/fd") || link.starts_with("/proc")) {
                return File::options().append(true).open(path).map(Replacement::Direct);
            }
        }
        if let Some(existing) = &existing {
            // Renaming would get round a file's own write protection, so ask for it here.
            let file = File::options().write(true).open(path)?;
            if !existing.is_file() {
                return Ok(Replacement::Direct(file));
            }
        }
        let target = links(path).last().unwrap_or_default();
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
        // Opened as any new file is, so that it gets the usual permissions and not private ones.
        let draft = tempfile::Builder::new()
            .prefix(".sudoku-")
            .make_in(folder.unwrap_or(Path::new(".")), |path| File::create_new(path))?;
        if let Some(existing) = existing {
            draft.as_file().set_permissions(existing.permissions())?;
        }
        Ok(Replacement::Staged { draft, target })
    }

    pub fn commit(self) -> io::Result<()> {
        if let Replacement::Staged { draft, target } = self {
            draft.as_file().sync_all()?;
            draft.persist(target)?;
        }
        Ok(())
    }

    /// Leaves the old file, and keeps the new contents beside it under a name that is free.
    pub fn keep_beside(self) -> io::Result<Option<PathBuf>> {
        let Replacement::Staged { draft, target } = self else { return Ok(None) };
        let numbered = |number: u32| {
            let mut name = target.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-partial-{number}"));
            target.with_file_name(name).with_added_extension(target.extension().unwrap_or_default())
        };
        let free = (1..).map(numbered).find(|path| !path.exists()).unwrap_or_default();
        draft.persist_noclobber(&free)?;
        Ok(Some(free))
    }

    fn file(&mut self) -> &mut File {
        match self {
            Replacement::Staged { draft, .. } => draft.as_file_mut(),
            Replacement::Direct(file) => file,
        }
    }
}

impl Write for Replacement {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file().flush()
    }
}

/// Gives the file these contents, or leaves it as it was.
pub fn write_whole(path: &Path, contents: &[u8]) -> io::Result<()> {
    let mut replacement = Replacement::begin(path)?;
    replacement.write_all(contents)?;
    replacement.commit()
}

/// Adds a line to the file, with the line end that the file has, or leaves it as it was.
pub fn append_line(path: &Path, line: &[u8]) -> io::Result<()> {
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    let (length, mut tail) = (file.metadata()?.len(), Vec::new());
    file.seek(SeekFrom::Start(length.saturating_sub(4096)))?;
    file.read_to_end(&mut tail)?;
    let line_end: &[u8] =
        if memchr::memmem::find(&tail, b"\r\n").is_some() { b"\r\n" } else { b"\n" };
    let is_unended = tail.last().is_some_and(|last| !b"\r\n".contains(last));
    let addition = [if is_unended { line_end } else { b"" }, line, line_end].concat();
    // The first error is the one to report, whether or not the half line can be taken back.
    file.write_all(&addition).inspect_err(|_| drop(file.set_len(length)))
}

/// Standard output and standard error.
pub fn own_streams() -> impl Iterator<Item = Handle> {
    [Handle::stdout(), Handle::stderr()].into_iter().flatten()
}

/// The one path of a file that may not be there yet.
pub fn resolved(path: &Path) -> PathBuf {
    let target = Path::new(".").join(links(path).last().unwrap_or_default());
    let folder = target.parent().and_then(|folder| folder.canonicalize().ok());
    folder.zip(target.file_name()).map_or(target.clone(), |(folder, name)| folder.join(name))
}

/// The path, and each that its chain of symbolic links leads to, whether or not a file is there yet.
pub(super) fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    const LONGEST_CHAIN: usize = 40;
    let next = |path: &PathBuf| Some(path.parent()?.join(fs::read_link(path).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(LONGEST_CHAIN)
}
