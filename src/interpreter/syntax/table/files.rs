use super::{Builtin, Kind, OptionSpec, Parameter, Spec};
use crate::formats::Target;
use crate::formats::pages::{Paper, PerPage};
use crate::formats::text::{Alphabet, Format};
use crate::support::choice::Choice;

const FILE: Parameter = Parameter::new("FILE", Kind::Path);
const FORMATS: Kind = Kind::Choice(Format::names);
const ALPHABETS: Kind = Kind::Choice(Alphabet::names);

pub const TO: OptionSpec = OptionSpec::valued("to", "FORMAT", FORMATS, "the layout to write");
pub const EMPTY: OptionSpec = OptionSpec::valued("empty", "CHAR", Kind::Text, "the mark for empty");
pub const SYMBOLS: OptionSpec =
    OptionSpec::valued("symbols", "NAME", ALPHABETS, "the symbols to write a 16x16 board in");
pub const GIVENS: OptionSpec = OptionSpec::flag("givens", "leave out a saved game's entries");
pub const FROM_SYMBOLS: OptionSpec = OptionSpec::valued(
    "from-symbols",
    "NAME",
    ALPHABETS,
    "the symbols that a 16x16 board comes in",
);

pub const SPECS: &[Spec] = &[
    Spec::command("open", Builtin::Open, "load board N of a file, the first by default")
        .takes(&[FILE, Parameter::new("N", Kind::Number).optional()])
        .options(&[
            GIVENS,
            OptionSpec::valued("from", "FORMAT", FORMATS, "the layout, instead of a guess"),
            FROM_SYMBOLS,
            OptionSpec::valued(
                "column",
                "NAME|N",
                Kind::Text,
                "the column or key that holds the boards",
            ),
        ])
        .details("The layout is told from the contents. Boards count from 1.")
        .example("open puzzles.txt 2\nclues"),
    Spec::command("next", Builtin::Next, "load the open file's next board")
        .example("open puzzles.txt\nnext"),
    Spec::command("previous", Builtin::Previous, "load the open file's previous board")
        .example("open puzzles.txt 2\nprevious"),
    Spec::command("save", Builtin::Save, "write the grid to a file")
        .takes(&[FILE])
        .options(&[
            OptionSpec::valued("to", "FORMAT", Kind::Choice(Target::names), "the layout to write"),
            EMPTY,
            SYMBOLS,
            OptionSpec::flag("append", "add a line to a collection"),
            OptionSpec::flag("force", "replace a file that is more than one board"),
            OptionSpec::valued("per-page", "N", Kind::Choice(PerPage::names), "for pages, the size of a puzzle, as so many to a page"),
            OptionSpec::valued("paper", "SIZE", Kind::Choice(Paper::names), "for pages, their size"),
            OptionSpec::valued("title", "TEXT", Kind::Text, "for pages, a heading"),
            OptionSpec::flag("solutions", "for a PDF, add an answer page"),
        ])
        .details(
            "The extension gives the layout, and `.sdk` keeps givens and entries apart. `.svg` and `.pdf` are pages for print. \
             The file is replaced whole or not at all.",
        )
        .example("fill 123\nset 8 8 9\nsave game.sdk\nnew\nopen game.sdk"),
];
