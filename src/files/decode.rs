use std::borrow::Cow;
use std::io::{self, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The stream without its byte-order mark, and as UTF-8 if the mark says UTF-16.
pub fn decoded(mut input: impl Read + Send + 'static) -> io::Result<Box<dyn Read + Send>> {
    // One byte settles nearly every case, and waiting for more could stall a pipe.
    let mut start = Vec::new();
    input.by_ref().take(1).read_to_end(&mut start)?;
    let may_be_marked = matches!(start[..], [0xef | 0xfe | 0xff]);
    let whole = Cursor::new(start).chain(input);
    Ok(if may_be_marked {
        Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(whole))
    } else {
        Box::new(whole)
    })
}

/// The bytes as UTF-8, or else as Latin-1.
pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => Cow::Owned(bytes.iter().copied().map(char::from).collect()),
    }
}
