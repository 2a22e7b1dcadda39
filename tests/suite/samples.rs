//! Files as other tools wrote them, whole and damaged.

use std::path::PathBuf;

use proptest::prelude::*;

use crate::support::*;

const CONVERT: [&str; 4] = ["convert", "--givens", "--symbols", "letters"];

/// Each sample's name, bytes and boards.
fn samples() -> Vec<(String, Vec<u8>, String)> {
    let list = |folder: &str| std::fs::read_dir(shared(folder).join("expected")).unwrap();
    let entries = ["files", "unread"].into_iter().flat_map(list);
    let mut expected: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    expected.sort();
    assert!(expected.len() > 50);
    let sample = |boards: &PathBuf| {
        let name = boards.file_stem().unwrap().to_str().unwrap().to_owned();
        let bytes = std::fs::read(boards.ancestors().nth(2).unwrap().join(&name)).unwrap();
        (name, bytes, std::fs::read_to_string(boards).unwrap())
    };
    expected.iter().map(sample).collect()
}

#[test]
#[ignore = "needs ../shared"]
fn every_sample_gives_its_boards_however_it_is_saved() {
    for (name, bytes, boards) in samples() {
        let text = String::from_utf8(bytes).unwrap().replace("\r\n", "\n");
        let utf16 = |order: fn(u16) -> [u8; 2]| {
            format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
        };
        let forms: [Vec<u8>; 10] = [
            text.clone().into(),
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            text.trim_end_matches('\n').into(),
            format!("\u{feff}{text}").into(),
            [b"Caf\xe9 puzzles, 2nd set\n\n", text.as_bytes()].concat(),
            text.to_lowercase().into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
            gzip(text.as_bytes()),
        ];
        for (number, form) in forms.iter().enumerate() {
            let ran =
                Folder::new().write("sample", form).sudoku(&[&CONVERT[..], &["sample"]].concat());
            assert_eq!((ran.status, &ran.out), (0, &boards), "{name}, form {number}: {}", ran.err);
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    #[ignore = "needs ../shared"]
    fn damage_never_ends_in_a_panic(
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..30usize, prop::collection::vec(any::<u8>(), 0..3)), 1..6)
    ) {
        let (folder, mut args) = (Folder::new(), vec!["convert".to_owned(), "--json".to_owned()]);
        for (name, mut bytes, _) in samples() {
            for (place, length, insertion) in &edits {
                let start = place.index(bytes.len() + 1);
                bytes.splice(start..bytes.len().min(start + length * length / 30), insertion.iter().copied());
            }
            folder.write(&name, bytes);
            args.push(name);
        }
        let ran = folder.sudoku(&args.iter().map(String::as_str).collect::<Vec<_>>());
        prop_assert!(ran.status == 0 || (ran.status == 2 && !ran.err.contains("panicked")), "{}", ran.err);
    }
}
