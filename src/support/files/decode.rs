use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

const ZIP: &str = "it is a zip archive or a workbook; unpack it, or save it as CSV";

pub type Stream = Box<dyn Read + Send>;

/// The stream unpacked, without its byte-order mark, and as UTF-8 if it was UTF-16.
pub fn decoded(input: impl Read + Send + 'static) -> io::Result<Stream> {
    decoded_noting_mark(input).map(|(stream, _)| stream)
}

/// The same, and whether it had a byte-order mark.
pub fn decoded_noting_mark(input: impl Read + Send + 'static) -> io::Result<(Stream, bool)> {
    let mut input = BufReader::new(Box::new(input) as Stream);
    if input.fill_buf()?.starts_with(b"\x1f\x8b") {
        input = BufReader::new(Box::new(MultiGzDecoder::new(input)));
    }
    let unmarked = match input.fill_buf()? {
        [b'P', b'K', 3, 4, ..] => return Err(io::Error::other(ZIP)),
        [1..=253, 0, 1..=255, 0, ..] => Some(UTF_16LE),
        [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    };
    // The decoder waits for three bytes, and a line that was typed may have fewer.
    if unmarked.is_none() && input.buffer().first().is_none_or(u8::is_ascii) {
        return Ok((Box::new(input), false));
    }
    let (mut decoder, is_marked) =
        (DecodeReaderBytesBuilder::new(), Encoding::for_bom(input.buffer()).is_some());
    Ok((
        Box::new(decoder.encoding(unmarked).utf8_passthru(true).strip_bom(true).build(input)),
        is_marked,
    ))
}

/// How many bytes at the start of a file `decoded` leaves out, if it changes no others.
pub fn verbatim_after(start: &[u8]) -> Option<usize> {
    match start {
        [0xef, 0xbb, 0xbf, ..] => Some(3),
        [0x1f | 0xfe | 0xff | 0, ..] | [_, 0, ..] => None,
        _ => Some(0),
    }
}

/// The bytes as UTF-8, or else as Latin-1.
pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| encoding_rs::mem::decode_latin1(bytes), Cow::Borrowed)
}
