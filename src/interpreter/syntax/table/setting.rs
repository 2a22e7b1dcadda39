use super::logic::TECHNIQUES;
use super::{Builtin, Kind, OptionSpec, Parameter, Query, Spec};
use crate::puzzle::generate::Symmetry;
use crate::puzzle::techniques::Level;
use crate::support::choice::Choice;

pub const SPECS: &[Spec] = &[
    Spec::command("generate", Builtin::Generate, "replace the grid with a new puzzle")
        .options(&[
            OptionSpec::valued("size", "N", Kind::Choice(|| vec!["9", "16"]), "the side of the grid"),
            OptionSpec::valued("level", "LEVEL", Kind::Choice(Level::names), "how hard"),
            OptionSpec::valued("rating", "LOW-HIGH", Kind::Text, "the ratings allowed; one number means exactly that"),
            OptionSpec::valued("clues", "LOW-HIGH", Kind::Text, "the numbers of clues allowed"),
            OptionSpec::valued("needs", "TECHNIQUE", TECHNIQUES, "a technique for it to practise"),
            OptionSpec::valued("symmetry", "NAME", Kind::Choice(Symmetry::names), "of the clues' places"),
            OptionSpec::valued("seed", "N", Kind::Number, "make the first puzzle of this seed"),
            OptionSpec::valued("timeout", "SECONDS", Kind::Number, "how long to search; 10 unless the run has a timeout"),
        ])
        .details("It has exactly one solution. With no level, rating, clue count or symmetry asked for, a 9x9 puzzle is minimal.")
        .example("generate --level medium --symmetry rotate180 --seed 1\nboard"),
    Spec::command("seed", Builtin::Seed, "fix all later chance, or print the seed")
        .takes(&[Parameter::new("N", Kind::Number).optional()])
        .details("It fixes `generate` and `random`. A session starts with a seed of its own, and a test with 0.")
        .example("seed 5\necho $(random(100))\nseed"),
    Spec::query("canonical", Query::Canonical, "the smallest form of a 9x9 grid")
        .details("Two grids have the same one exactly if relabelling, transposing and swapping bands, stacks, rows or columns turns one into the other.")
        .example(loaded!("canonical")),
];
