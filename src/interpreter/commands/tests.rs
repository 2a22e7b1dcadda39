//! `docs/commands.md` is the table, written out. A test of the binary runs its examples.

use std::path::Path;

use super::catalog;

fn reference() -> String {
    let mut page = "# Commands\n\nThis page is made from the signatures that `help` reads. [Language](language.md) has the rules \
                    for words and\nexpressions. A query is a command that prints its value, and a function too.\n"
        .to_owned();
    let width = textwrap::Options::new(100).word_splitter(textwrap::WordSplitter::NoHyphenation);
    for topic in &catalog().topics {
        page += &format!("\n## {}\n", topic.title);
        for own in &topic.signatures {
            let description = textwrap::fill(&own.description(), &width);
            page += &format!("\n### `{}`\n\n{description}\n\n", own.usage());
            page.extend(
                own.options()
                    .map(|option| format!("- `{}`: {}\n", option.usage(), option.description())),
            );
            page.extend(own.options().next().map(|_| '\n'));
            page += &format!("```sudoku\n{}\n```\n", own.whole_example());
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
    assert!(std::fs::read_to_string(path).unwrap() == reference(), "UPDATE=1 rewrites it");
}

#[test]
fn every_example_uses_its_command() {
    for own in catalog().all() {
        let example = own.whole_example();
        let mut words =
            example.split(|character: char| !character.is_alphabetic() && character != '_');
        assert!(words.any(|word| word == own.name), "{}", own.name);
    }
}
