use std::borrow::Cow;
use std::io::{self, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

pub type Stream = Box<dyn Read + Send>;

/// The stream unpacked, without its byte-order mark, and as UTF-8 if it was UTF-16.
pub fn decoded(input: impl Read + Send + 'static) -> io::Result<Stream> {
    let (mut start, mut whole) = peek(input)?;
    if start.starts_with(b"\x1f\x8b") {
        (start, whole) = peek(MultiGzDecoder::new(whole))?;
    }
    let mut builder = DecodeReaderBytesBuilder::new();
    match start[..] {
        [b'P', b'K', 3, 4, ..] => {
            return Err(io::Error::other(
                "it is a zip archive or a workbook; unpack it, or save it as CSV",
            ));
        }
        [0xef, 0xbb, 0xbf, ..] | [0xfe, 0xff, ..] | [0xff, 0xfe, ..] => {
            builder.utf8_passthru(true).strip_bom(true)
        }
        [1..=255, 0, 1..=255, 0, ..] => builder.encoding(Some(UTF_16LE)),
        [0, 1..=255, 0, 1..=255, ..] => builder.encoding(Some(UTF_16BE)),
        _ => return Ok(whole),
    };
    Ok(Box::new(builder.build(whole)))
}

/// How many bytes at the start of a file `decoded` leaves out, if it changes no others.
pub fn verbatim_after(start: &[u8]) -> Option<usize> {
    match start {
        [0xef, 0xbb, 0xbf, ..] => Some(3),
        [0x1f | 0xfe | 0xff | 0, ..] | [_, 0, ..] => None,
        _ => Some(0),
    }
}

/// The first bytes, and the whole stream again. It waits for more than one read gives only
/// where those could begin a mark, so that a pipe is not stalled.
fn peek(mut input: impl Read + Send + 'static) -> io::Result<(Vec<u8>, Stream)> {
    let mut start = vec![0; 4];
    let length = input.read(&mut start)?;
    start.truncate(length);
    if matches!(start[..], [0xef | 0xfe | 0xff | 0x1f, ..]) {
        input.by_ref().take(4 - length as u64).read_to_end(&mut start)?;
    }
    Ok((start.clone(), Box::new(Cursor::new(start).chain(input))))
}

/// The bytes as UTF-8, or else as Latin-1.
pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| encoding_rs::mem::decode_latin1(bytes), Cow::Borrowed)
}
