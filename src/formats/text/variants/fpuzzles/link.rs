//! A link's payload: JSON under lz-string, in Base64.

use std::ops::Range;

use crate::formats::text::offset::place_in;
use crate::formats::text::variants::parts::token;
use crate::formats::text::{LINE_BYTES, ReadError, Result};

const SITES: [&str; 3] = ["f-puzzles.com/", "sudokupad.app/", "app.crackingthecryptic.com/"];
/// What `{"` becomes, and so the start of nearly any payload.
const START: &str = "N4I";

/// The link or bare payload in the line, and the JSON that it holds.
pub fn find(line: &str) -> Option<(&str, Result<String>)> {
    let is_link = |word: &&str| SITES.iter().any(|site| word.contains(site));
    let is_payload = |word: &&str| word.len() >= 20 && without_tag(word).starts_with(START);
    let has_sign = line.contains(START) || is_link(&line);
    let mut words = has_sign.then(|| line.split([' ', '\t', '"', ',', ';', '(', '<']))?;
    let word = words.find(|word| is_link(word) || is_payload(word))?;
    let start = match SITES.iter().find_map(|site| word.split_once(site)) {
        None => without_tag(word),
        Some((_, path)) => {
            let names = ["?load=", "?puzzleid=", "sudoku/"];
            let named =
                names.iter().filter_map(|name| path.split_once(name)).min_by_key(|own| own.0.len());
            let (name, is_loaded) = (named.map_or(path, |own| own.1), path.contains(names[0]));
            match without_tag(name) {
                "" if !is_loaded => return None,
                payload if is_loaded || payload.len() < name.len() => payload,
                _ if ["scl", "ctc", "scf"].iter().any(|tag| name.starts_with(tag)) => {
                    return Some((token(word), Err(ReadError::OtherLink)));
                }
                _ => return Some((token(word), Err(ReadError::ShortLink))),
            }
        }
    };
    // A `+` may have become a space, so the payload runs on until its own end says so.
    Some((word, decompress(&line[place_in(line, start).start..])))
}

fn without_tag(text: &str) -> &str {
    text.strip_prefix("fpuzzles").or_else(|| text.strip_prefix("fpuz")).unwrap_or(text)
}

/// The bits of the Base64 digits that start the text, of which `+` and `/` may be escaped.
fn bits(text: &str) -> impl Iterator<Item = usize> {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let mut bytes = text.bytes();
    let digits = std::iter::from_fn(move || {
        let byte = bytes.next()?;
        let mut hex = || char::from(bytes.next()?).to_digit(16);
        let byte = if byte == b'%' { (16 * hex()? + hex()?) as u8 } else { byte };
        DIGITS.iter().position(|&own| own == if byte == b' ' { b'+' } else { byte })
    });
    digits.flat_map(|digit| (0..6).rev().map(move |bit| digit >> bit & 1))
}

/// The crate's own has no limit, and a payload of 100 kB can unpack to gigabytes.
fn decompress(payload: &str) -> Result<String> {
    let damaged = |detail: &str| ReadError::Damaged { what: "link", detail: detail.to_owned() };
    let mut bits = bits(payload);
    let mut take = |count: u32| {
        let number = (0..count).try_fold(0, |all, place| Some(all | bits.next()? << place));
        number.ok_or_else(|| damaged("it is cut off, or has a stray character"))
    };
    // The phrases are places in the text, and have the codes from 3.
    let (mut text, mut phrases) = (Vec::<u16>::new(), Vec::<Range<usize>>::new());
    loop {
        let start = text.len();
        let latest = phrases.len();
        match take(usize::BITS - (phrases.len() + 2).leading_zeros())? {
            code @ (0 | 1) => {
                text.push(take(8 << code)? as u16);
                phrases.insert(latest.saturating_sub(1), start..start + 1);
            }
            2 => return Ok(String::from_utf16_lossy(&text)),
            code if code - 3 < latest => {
                // The latest phrase ends with the first character of this one, which may be itself.
                phrases[code - 3].clone().for_each(|place| text.push(text[place]));
            }
            _ => return Err(damaged("it does not unpack")),
        }
        if text.len() > LINE_BYTES {
            return Err(ReadError::TooLong);
        }
        phrases.push(start..text.len() + 1);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::support::testing::seeded;

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn what_the_crate_packs_is_unpacked(text in "(a{1,40}|[ab]|[ -~]|é|→|😀){0,200}") {
            prop_assert_eq!(decompress(&lz_str::compress_to_base64(&text)), Ok(text));
        }
    }

    #[test]
    fn a_payload_that_unpacks_past_the_limit_is_refused() {
        let payload = lz_str::compress_to_base64(&"a".repeat(LINE_BYTES + 1));
        assert_eq!(decompress(&payload), Err(ReadError::TooLong));
    }
}
