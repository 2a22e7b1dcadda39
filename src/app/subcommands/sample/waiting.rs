use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, Write};

use tempfile::SpooledTempFile;

use crate::support::wording::cause;

/// Beyond this, they go to a temporary file.
const IN_MEMORY: usize = 8 << 20;
const BUFFER: usize = 1 << 16;

/// Records with their numbers, in the order of the input.
pub struct Waiting(BufWriter<SpooledTempFile>);

impl Waiting {
    pub fn new() -> Waiting {
        Waiting(BufWriter::with_capacity(BUFFER, SpooledTempFile::new(IN_MEMORY)))
    }

    pub fn push(&mut self, number: u64, record: &[u8]) -> io::Result<()> {
        let head = [number, record.len() as u64].map(u64::to_le_bytes);
        let written = self.0.write_all(head.as_flattened()).and_then(|()| self.0.write_all(record));
        written
            .map_err(|error| io::Error::other(format!("the temporary folder: {}", cause(&error))))
    }

    pub fn replay(
        &mut self,
        is_wanted: impl Fn(u64) -> bool,
        write: &mut dyn FnMut(&[u8]) -> io::Result<()>,
    ) -> io::Result<()> {
        self.0.rewind()?;
        let (mut all, mut head, mut record) =
            (BufReader::with_capacity(BUFFER, self.0.get_mut()), [[0; 8]; 2], Vec::new());
        while !all.fill_buf()?.is_empty() {
            all.read_exact(head.as_flattened_mut())?;
            let [number, length] = head.map(u64::from_le_bytes);
            record.resize(length as usize, 0);
            all.read_exact(&mut record)?;
            if is_wanted(number) {
                write(&record)?;
            }
        }
        Ok(())
    }
}
