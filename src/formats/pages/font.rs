//! Helvetica, which every PDF reader has, in its Windows encoding.

/// The character's byte in that encoding, if the font has it.
pub fn code_of(character: char) -> Option<u8> {
    let mut buffer = [0; 4];
    let (bytes, _, is_missing) =
        encoding_rs::WINDOWS_1252.encode(character.encode_utf8(&mut buffer));
    bytes.first().copied().filter(|_| !is_missing && !character.is_control())
}

/// In units of the font's size. It is exact for what stands in a cell, which must be centred,
/// and otherwise errs on the wide side.
pub fn width(text: &str, is_bold: bool) -> f32 {
    const LETTERS: [[u16; 16]; 2] = [
        [667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667],
        [722, 722, 722, 722, 667, 611, 778, 722, 278, 556, 722, 611, 833, 722, 778, 667],
    ];
    const LATER_LETTERS: [u16; 9] = [778, 722, 667, 611, 722, 667, 944, 667, 667];
    let thousandths = |character: char| match character {
        '0'..='9' => 556,
        'A'..='P' => LETTERS[usize::from(is_bold)][character as usize - 'A' as usize],
        'Q'..='Y' if text.len() == 1 => LATER_LETTERS[character as usize - 'Q' as usize],
        ' ' | 'i' | 'j' | 'l' | '.' | ',' => 278,
        'f' | 'r' | 't' => 389,
        'm' | 'w' => 889,
        'a'..='z' => 611,
        _ => 1000,
    };
    text.chars().map(|character| f32::from(thousandths(character))).sum::<f32>() / 1000.0
}
