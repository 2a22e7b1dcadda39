use std::io::{self, Write};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;

pub fn is_gzip_name(path: &Path) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case("gz"))
}

/// Compresses what is written to a file, if its name asks for that.
pub struct Packer<W: Write> {
    to: Sink<W>,
    pub is_empty: bool,
}

enum Sink<W: Write> {
    Plain(W),
    Gzip(Box<GzEncoder<W>>),
}

impl<W: Write> Packer<W> {
    pub fn new(name: &Path, file: W) -> Packer<W> {
        let to = match is_gzip_name(name) {
            true => Sink::Gzip(GzEncoder::new(file, Compression::new(3)).into()),
            false => Sink::Plain(file),
        };
        Packer { to, is_empty: true }
    }

    pub fn finish(self) -> io::Result<W> {
        match self.to {
            Sink::Plain(file) => Ok(file),
            Sink::Gzip(encoder) => encoder.finish(),
        }
    }
}

impl<W: Write> Write for Packer<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.is_empty &= bytes.is_empty();
        match &mut self.to {
            Sink::Plain(file) => file.write(bytes),
            Sink::Gzip(encoder) => encoder.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match &mut self.to {
            Sink::Plain(file) => file.flush(),
            // It would end a block, and the bytes would depend on when it came.
            Sink::Gzip(_) => Ok(()),
        }
    }
}
