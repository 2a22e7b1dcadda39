use std::fs::File;
use std::io::{self, BufWriter, Seek};
use std::path::{Path, PathBuf};

use super::Replacement;

/// Contents for a file that take long to gather. They wait in a file with no name, so nothing is
/// left behind however the process ends.
pub struct Spool {
    pub writer: BufWriter<File>,
    /// `None` for a device or a pipe, which gets them as they come.
    target: Option<PathBuf>,
}

impl Spool {
    pub fn begin(path: &Path) -> io::Result<Spool> {
        let (file, target) = match Replacement::begin(path)? {
            Replacement::Direct(file) => (file, None),
            Replacement::Staged { draft, target } => {
                (tempfile::tempfile_in(draft.path().with_file_name("."))?, Some(target))
            }
        };
        Ok(Spool { writer: BufWriter::new(file), target })
    }

    /// Replaces the file or adds to it, or else leaves it as it was.
    pub fn commit(self, appends: bool) -> io::Result<()> {
        let mut contents = self.writer.into_inner()?;
        let Some(target) = self.target else { return Ok(()) };
        contents.rewind()?;
        if appends {
            let mut file = File::options().append(true).create(true).open(target)?;
            let length = file.metadata()?.len();
            return io::copy(&mut contents, &mut file)
                .map(drop)
                .inspect_err(|_| drop(file.set_len(length)));
        }
        let mut replacement = Replacement::begin(&target)?;
        io::copy(&mut contents, &mut replacement)?;
        replacement.commit()
    }
}
