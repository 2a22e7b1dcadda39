use std::io;
use std::path::Path;

use crate::formats::Target;
use crate::formats::pages::Booklet;
use crate::formats::text::{BoardReader, ReadOptions};
use crate::interpreter::commands::prelude::*;
use crate::support::files::{self, Input};

arguments!(Save {
    file: FileName = "FILE",
    writing: Writing,
    symbols: Symbols,
    /// add a line to a collection
    append: bool = "--append",
    /// replace a file that is more than one board
    force: bool = "--force",
});

pub fn builtin() -> Builtin {
    Signature::new("save", "write the grid to a file")
        .common()
        .details(
            "The extension gives the layout, and `.sdk` keeps givens, entries and pencil marks. \
             `.svg` and `.pdf` are pages for print, and `.png` is a picture. The file is replaced \
             whole or not at all.",
        )
        .example("fill 123\nset 8 8 9\nsave game.sdk\nnew\nopen game.sdk")
        .command(save)
}

fn save(shell: &mut Shell<'_>, Save { file, writing, symbols, append, force }: Save) -> Outcome {
    const LINE: Target = Target::Text(Format::Line);
    let (path, span, game) = (&file.value, file.word.span, shell.game());
    let name = shell.session.context.naming.name(path);
    let by_name = if append { Some(LINE) } else { Target::for_extension(path) };
    let target = writing.to.or(by_name).ok_or_else(|| {
        let help =
            format!("end it with .sdk, or add `--to` and one of {}", list(Target::names(), "or"));
        Fault::new(span, "this name does not say which format to write").help(help)
    })?;
    if append && target != LINE {
        return Err(Fault::of_call("`--append` adds a line, and no other format").into());
    }
    let bytes = match target {
        Target::Pages(medium) => pages(shell, &writing.booklet(medium, &symbols)?)?,
        _ if writing.has_page_options() || writing.solutions => {
            return Err(Fault::of_call("the options for pages need a PDF or an SVG").into());
        }
        Target::Text(format) => {
            let mut style = symbols.style(format, &writing.mark);
            // Programs that read .sdm skip a line that is not all digits.
            let is_sdm = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("sdm"));
            if is_sdm && target == LINE && game.grid.size() == Size::NINE {
                style.empty.get_or_insert('0');
            }
            if append {
                style.first_size = first_size_of(path, shell);
            }
            style.document(&game.clone().into()).map_err(Fault::of_call)?.into_bytes()
        }
    };
    if shell.session.policy.dry_run {
        return Ok(());
    }
    let unwritable = |error: io::Error| Fault::io(span, "write", &name, &error);
    // Pages replace pages, as a board replaces a board.
    let replaces_pages = matches!(target, Target::Pages(_)) && by_name == Some(target);
    if (append || !(force || replaces_pages))
        && let Some((what, help)) = contents_of(path, shell).map_err(unwritable)?.objection(append)
    {
        return Err(Fault::new(span, format!("{name} {what}")).help(help).into());
    }
    if append {
        files::append_line(path, bytes.strip_suffix(b"\n").unwrap_or(&bytes))
            .map_err(unwritable)?;
    } else {
        files::write_whole(path, &bytes).map_err(unwritable)?;
    }
    let keeps_all =
        matches!(target, Target::Text(format) if format.holds_marks()) || writing.pages.marks;
    if !keeps_all {
        shell.warn_of_lost_marks()?;
    }
    let mixes_entries = matches!(target, Target::Text(_))
        && !keeps_all
        && game.givens.values() != game.grid.values();
    let caveat = if mixes_entries { "; only .sdk keeps givens and entries apart" } else { "" };
    shell.note(&format!("saved to {name}{caveat}"))
}

fn pages(shell: &Shell<'_>, booklet: &Booklet) -> Outcome<Vec<u8>> {
    booklet.check(1).map_err(Fault::of_call)?;
    let (puzzle, warning) = for_print(shell.game().clone(), booklet, shell.budget)?;
    let bytes = booklet.print(&[puzzle]).map_err(Fault::of_call)?;
    if let Some(warning) = warning {
        shell.reply(Reply::Warning(&format!("the grid {warning}")))?;
    }
    Ok(bytes)
}

/// What a file that is about to be written holds now.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Contents {
    Nothing,
    Script,
    /// `as_lines` if one more board on a line of its own would fit in.
    Boards {
        several: bool,
        as_lines: bool,
    },
    Other,
}

impl Contents {
    /// What the file is, and what to do, if it may not be written unasked.
    fn objection(self, appends: bool) -> Option<(&'static str, &'static str)> {
        const FORCE: &str = "`--force` replaces it";
        Some(match (self, appends) {
            (Contents::Nothing, _)
            | (Contents::Boards { as_lines: true, .. }, true)
            | (Contents::Boards { several: false, .. }, false) => return None,
            (_, true) => {
                ("is not a plain file with a board on each line", "`sudoku convert` makes one")
            }
            (Contents::Script, _) => ("is a script", FORCE),
            (Contents::Boards { as_lines: true, .. }, _) => {
                ("is a collection", "`--append` adds to it, and `--force` replaces it")
            }
            (Contents::Boards { .. }, _) => ("is a collection", FORCE),
            (Contents::Other, _) => ("holds something other than a board", FORCE),
        })
    }
}

fn first_size_of(path: &Path, shell: &Shell<'_>) -> Option<Size> {
    let reader = path.is_file().then(|| BoardReader::open(path, Default::default(), shell.budget));
    Some(reader?.ok()?.next_board().ok()??.ok()?.board.grid.size())
}

fn contents_of(path: &Path, shell: &Shell<'_>) -> io::Result<Contents> {
    if !path.metadata().is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0) {
        return Ok(Contents::Nothing);
    }
    let mut input = Input::open(path, shell.budget)?;
    let is_plain = input.is_plain_text()?;
    let options = ReadOptions { keep_text: true, ..ReadOptions::default() };
    let Ok(mut reader) = BoardReader::from_input(input, options) else {
        return Ok(Contents::Other);
    };
    let (first, second) = (reader.next_board(), reader.next_board());
    let several = !matches!(second, Ok(None));
    let as_lines = is_plain && reader.text.has_boards_first();
    // A script would have a statement before its first board, so a long collection is not searched.
    let lines = match &first {
        Ok(Some(Ok(record))) if as_lines && several => record.line,
        _ => usize::MAX,
    };
    Ok(match first {
        _ if has_statements(path, lines, shell.session.names.builtin, shell.budget) => {
            Contents::Script
        }
        Ok(Some(Ok(_))) => Contents::Boards { several, as_lines },
        _ => Contents::Other,
    })
}
