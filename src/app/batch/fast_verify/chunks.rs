//! Cuts an input into chunks of whole lines.

use std::io::{self, Read};
use std::ops::Range;

use crate::formats::text::LINE_BYTES;
use crate::support::files::{Lines, Seekable, Stream};

/// Small enough to be still in the second-level cache when it is scanned.
const CHUNK: usize = 192 << 10;
/// Read past a chunk's end, for the rest of its last line.
const OVERLAP: usize = 1 << 10;

pub enum Chunks<'a> {
    /// Each thread reads its own part, for copying from the kernel is most of the work.
    File {
        file: &'a Seekable,
        start: u64,
        offset: u64,
    },
    Stream {
        stream: Stream,
        offset: u64,
        unended_line: Vec<u8>,
        has_ended: bool,
    },
}

pub enum Chunk<'a> {
    /// The lines from the cut at `offset`, which is not 0, to the cut `CHUNK` bytes later.
    Unread { file: &'a Seekable, offset: u64, is_first: bool },
    /// This many bytes at the start of the thread's buffer.
    Read { length: io::Result<usize>, end_offset: u64 },
}

impl<'a> Chunks<'a> {
    /// `stream` starts at `offset` of the file, just after a line end.
    pub fn new(offset: u64, stream: Stream, file: Option<&'a Seekable>) -> Chunks<'a> {
        match file {
            Some(file) if offset > 0 => Chunks::File { file, start: offset, offset },
            _ => Chunks::Stream { stream, offset, unended_line: Vec::new(), has_ended: false },
        }
    }

    pub fn next(&mut self, buffer: &mut Vec<u8>) -> Option<Chunk<'a>> {
        match self {
            Chunks::File { file, start, offset } => {
                let chunk = Chunk::Unread { file, offset: *offset, is_first: offset == start };
                let is_inside = *offset < file.length;
                *offset += CHUNK as u64;
                is_inside.then_some(chunk)
            }
            Chunks::Stream { has_ended: true, .. } => None,
            Chunks::Stream { stream, offset, unended_line, has_ended } => {
                let length = read_lines(stream, buffer, unended_line, has_ended);
                *has_ended |= length.is_err();
                *offset += *length.as_ref().unwrap_or(&0) as u64;
                Some(Chunk::Read { length, end_offset: *offset })
            }
        }
    }
}

/// Reads until there is a whole line, and no longer, since the producer may be waiting for us.
fn read_lines(
    stream: &mut Stream,
    buffer: &mut Vec<u8>,
    unended_line: &mut Vec<u8>,
    has_ended: &mut bool,
) -> io::Result<usize> {
    let (mut filled, mut skipped) = (unended_line.len(), 0);
    grow(buffer, filled + CHUNK);
    buffer[..filled].copy_from_slice(unended_line);
    loop {
        grow(buffer, filled + CHUNK);
        let read = stream.read(&mut buffer[filled..filled + CHUNK])?;
        let fresh = filled.saturating_sub(1);
        filled += read;
        // A last CR may yet be followed by its LF.
        let settled = buffer[fresh..filled].strip_suffix(b"\r").unwrap_or(&buffer[fresh..filled]);
        let end = memchr::memrchr2(b'\n', b'\r', settled).map(|last| fresh + last + 1);
        *has_ended = read == 0;
        if let Some(end) = if *has_ended { Some(filled) } else { end } {
            buffer[end..filled].clone_into(unended_line);
            return Ok(end);
        }
        // Enough is kept to show that the line is too long, and its last byte, which may be a CR.
        if filled > LINE_BYTES + 2 {
            buffer[LINE_BYTES + 1] = buffer[filled - 1];
            skipped += std::mem::replace(&mut filled, LINE_BYTES + 2) - filled;
            Lines::check_skipped(skipped)?;
        }
    }
}

fn grow(buffer: &mut Vec<u8>, length: usize) {
    buffer.resize(buffer.len().max(length), 0);
}

impl<'a> Chunk<'a> {
    /// The same chunk, if it can be read a second time.
    pub fn again(&self) -> Option<Chunk<'a>> {
        let Chunk::Unread { file, offset, is_first } = *self else { return None };
        Some(Chunk::Unread { file, offset, is_first })
    }

    pub fn end_offset(&self) -> u64 {
        match self {
            Chunk::Unread { offset, .. } => offset + CHUNK as u64,
            Chunk::Read { end_offset, .. } => *end_offset,
        }
    }

    /// Where in the buffer the chunk's lines are. The last has no line end if it ends the input, or is too long.
    pub fn lines(self, buffer: &mut Vec<u8>) -> io::Result<Range<usize>> {
        let (file, offset, is_first) = match self {
            Chunk::Read { length, .. } => return Ok(0..length?),
            Chunk::Unread { file, offset, is_first } => (file, offset, is_first),
        };
        // From one byte earlier, to see whether a line starts at the offset.
        let (mut filled, mut end) = (0, None);
        for wanted in [CHUNK + OVERLAP, CHUNK + LINE_BYTES + OVERLAP] {
            grow(buffer, wanted);
            filled += file.read_at(&mut buffer[filled..wanted], offset - 1 + filled as u64)?;
            end = next_cut(&buffer[..filled], CHUNK).filter(|&end| end < filled);
            if end.is_some() || filled < wanted {
                break;
            }
        }
        let end = end.unwrap_or(filled);
        let start = if is_first { next_line_start } else { next_cut }(&buffer[..end], 0);
        Ok(start.unwrap_or(end)..end)
    }
}

/// The start of a line. If a heading or an empty line is near, it is the one after that, because
/// rows that are parted from their board are left to the general reader.
fn next_cut(bytes: &[u8], from: usize) -> Option<usize> {
    let mut near = bytes.get(from..)?.windows(2).take(OVERLAP / 8);
    let heading = near.position(|pair| matches!(pair, [b'\n', b'\n' | b'\r' | b'A'..=b'z']));
    next_line_start(bytes, from + heading.map_or(0, |before| before + 1))
}

/// Where the line after the first line end from `from` on starts.
pub fn next_line_start(bytes: &[u8], from: usize) -> Option<usize> {
    let end = from + memchr::memchr2(b'\n', b'\r', bytes.get(from..)?)?;
    Some(end + if bytes[end..].starts_with(b"\r\n") { 2 } else { 1 })
}
