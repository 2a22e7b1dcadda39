//! `docs/commands.md` is the table, written out. A test of the binary runs its examples.

use std::fmt::Write;
use std::path::Path;

use super::TOPICS;

fn reference() -> String {
    let mut page = "# Commands\n\nThis page is made from the table that `help` reads. [Language](language.md) has the rules \
                    for words and\nexpressions. A query is a command that prints its value, and a function too.\n"
        .to_owned();
    for topic in TOPICS {
        writeln!(page, "\n## {}", topic.title).unwrap();
        for spec in topic.specs {
            let description = textwrap::fill(
                &spec.description(),
                textwrap::Options::new(100).word_splitter(textwrap::WordSplitter::NoHyphenation),
            );
            writeln!(page, "\n### `{}`\n\n{description}\n", spec.usage()).unwrap();
            for option in spec.options {
                writeln!(page, "- `{}`: {}", option.usage(), option.description()).unwrap();
            }
            writeln!(
                page,
                "{}```sudoku\n{}\n```",
                if spec.options.is_empty() { "" } else { "\n" },
                spec.example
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
    for spec in super::all() {
        assert!(
            spec.example
                .split(|character: char| !character.is_alphabetic())
                .any(|word| word == spec.name),
            "{}",
            spec.name
        );
    }
}
