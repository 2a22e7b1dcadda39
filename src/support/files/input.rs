use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;

use crate::support::budget::Budget;

/// A file, pipe or terminal whose reads end when a budget does, even while they wait.
pub struct Input {
    file: File,
    may_wait: bool,
    /// A terminal reports its end just once, and would wait if it were asked again.
    has_ended: bool,
    /// What a file had when it was opened. A loop that adds to the file it reads would never end.
    length: u64,
    read: u64,
    pub budget: Budget,
}

impl Input {
    pub fn open(path: &Path, budget: &Budget) -> io::Result<Input> {
        Input::new(system::open(path)?, budget)
    }

    /// Standard input, without the standard library's buffer, which would hide waiting data.
    pub fn stdin(budget: &Budget) -> io::Result<Input> {
        Input::new(system::stdin()?, budget)
    }

    /// Whether it is a pipe or a terminal.
    pub fn may_wait(&self) -> bool {
        self.may_wait
    }

    /// Whether the file, which must be at its start, is neither packed nor UTF-16.
    pub fn is_plain_text(&mut self) -> io::Result<bool> {
        let mut start = Vec::new();
        self.by_ref().take(4).read_to_end(&mut start)?;
        (self.read, self.has_ended) = (0, false);
        self.file.rewind().map(|()| super::decode::verbatim_after(&start).is_some())
    }

    /// A second handle, for reading at any offset, if this is a plain file at its start.
    pub fn seekable(&mut self) -> Option<Seekable> {
        if self.may_wait || self.file.stream_position().ok()? != 0 {
            return None;
        }
        let mut start = [0; 4];
        let read = system::read_at(&self.file, &mut start, 0).ok()?;
        let skipped = super::decode::verbatim_after(&start[..read])? as u64;
        let length =
            self.file.metadata().ok()?.len().checked_sub(skipped).filter(|&length| length > 0)?;
        Some(Seekable { file: self.file.try_clone().ok()?, skipped, length })
    }

    fn new(file: File, budget: &Budget) -> io::Result<Input> {
        let metadata = file.metadata()?;
        if metadata.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        // The system's own files have contents, but no length.
        let length =
            if metadata.is_file() && metadata.len() > 0 { metadata.len() } else { u64::MAX };
        let (may_wait, budget) = (!metadata.is_file(), budget.clone());
        Ok(Input { file, may_wait, has_ended: false, length, read: 0, budget })
    }
}

/// A file that needs no decoding, so that threads can each read a part. Offsets are those of
/// the decoded stream, which has no byte-order mark.
pub struct Seekable {
    file: File,
    skipped: u64,
    pub length: u64,
}

impl Seekable {
    /// Fills the buffer, or as much of it as the file has from `offset` on.
    pub fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        let mut filled = 0;
        while filled < buffer.len() {
            let at = self.skipped + offset + filled as u64;
            match system::read_at(&self.file, &mut buffer[filled..], at)? {
                0 => break,
                read => filled += read,
            }
        }
        Ok(filled)
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        use io::ErrorKind::{Interrupted, WouldBlock};
        let room = (self.length - self.read).min(buffer.len() as u64) as usize;
        while !self.has_ended && room > 0 {
            self.budget.check()?;
            if self.may_wait && !system::has_data_soon(&self.file) {
                continue;
            }
            match self.file.read(&mut buffer[..room]) {
                Err(error) if matches!(error.kind(), Interrupted | WouldBlock) => {}
                Ok(0) => self.has_ended = true,
                outcome => return outcome.inspect(|&read| self.read += read as u64),
            }
        }
        Ok(0)
    }
}

#[cfg(unix)]
mod system {
    use std::fs::File;
    use std::io;
    use std::os::fd::AsFd;
    use std::os::unix::fs::OpenOptionsExt;
    use std::path::Path;

    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    pub fn open(path: &Path) -> io::Result<File> {
        // Without this flag, opening a named pipe waits for a writer and cannot be interrupted.
        let no_wait = rustix::fs::OFlags::NONBLOCK.bits().cast_signed();
        File::options().read(true).custom_flags(no_wait).open(path)
    }

    pub fn stdin() -> io::Result<File> {
        Ok(io::stdin().as_fd().try_clone_to_owned()?.into())
    }

    pub fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        std::os::unix::fs::FileExt::read_at(file, buffer, offset)
    }

    pub fn has_data_soon(file: &File) -> bool {
        let moment = Timespec { tv_sec: 0, tv_nsec: 50_000_000 };
        let outcome = poll(&mut [PollFd::new(file, PollFlags::IN)], Some(&moment));
        !matches!(outcome, Ok(0) | Err(rustix::io::Errno::INTR))
    }
}

/// Elsewhere a read waits for as long as the system makes it, and files are read as streams.
#[cfg(not(unix))]
mod system {
    use std::fs::File;
    use std::io;
    use std::path::Path;

    pub fn open(path: &Path) -> io::Result<File> {
        File::open(path)
    }

    #[cfg(windows)]
    pub fn stdin() -> io::Result<File> {
        use std::os::windows::io::AsHandle;
        Ok(io::stdin().as_handle().try_clone_to_owned()?.into())
    }

    #[cfg(not(windows))]
    pub fn stdin() -> io::Result<File> {
        File::open("/dev/stdin")
    }

    pub fn read_at(_: &File, _: &mut [u8], _: u64) -> io::Result<usize> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn has_data_soon(_: &File) -> bool {
        true
    }
}
