//! `docs/commands.md` is the table, written out. A test of the binary runs its examples.

use std::fmt::Write;
use std::path::Path;

use super::catalog;

fn reference() -> String {
    let mut page = "# Commands\n\nThis page is made from the table that `help` reads. [Language](language.md) has the rules \
                    for words and\nexpressions. A query is a command that prints its value, and a function too.\n"
        .to_owned();
    for topic in &catalog().topics {
        writeln!(page, "\n## {}", topic.title).unwrap();
        for signature in &topic.signatures {
            let description = textwrap::fill(
                &signature.description(),
                textwrap::Options::new(100).word_splitter(textwrap::WordSplitter::NoHyphenation),
            );
            writeln!(page, "\n### `{}`\n\n{description}\n", signature.usage()).unwrap();
            for option in signature.options() {
                writeln!(page, "- `{}`: {}", option.usage(), option.description()).unwrap();
            }
            writeln!(
                page,
                "{}```sudoku\n{}\n```",
                if signature.options().next().is_none() { "" } else { "\n" },
                signature.example
            )
            .unwrap();
        }
    }
    page
}

#[test]
fn the_reference_is_the_table() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/commands.md");
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(&path, reference()).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == reference(),
        "docs/commands.md is out of date; UPDATE=1 rewrites it"
    );
}

#[test]
fn every_example_uses_its_command() {
    for signature in catalog().all() {
        assert!(
            signature
                .example
                .split(|character: char| !character.is_alphabetic())
                .any(|word| word == signature.name),
            "{}",
            signature.name
        );
    }
}
