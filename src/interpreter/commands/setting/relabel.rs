use crate::interpreter::commands::prelude::*;
use crate::puzzle::grid::{Symbol, SymbolSet};
use crate::puzzle::transform::Transform;

arguments!(Relabel { symbols: Spanned<Text> = "SYMBOLS" });

pub fn builtin() -> Builtin {
    Signature::new("relabel", "turn the kth symbol into the kth of SYMBOLS")
        .example("fill 12\nrelabel 987654321\ncell 0 1")
        .command(relabel)
}

fn relabel(shell: &mut Shell<'_>, Relabel { symbols }: Relabel) -> Outcome {
    let size = shell.game().grid.size();
    let read: Option<Vec<Symbol>> =
        symbols.value.chars().map(|own| Symbol::from_char(own, size)).collect();
    let has_each_once = |all: &Vec<Symbol>| {
        all.len() == size.side() && SymbolSet::from_iter(all.iter().copied()) == size.symbols()
    };
    let new = read.filter(has_each_once).ok_or_else(|| {
        let all = String::from_iter(size.symbols().map(|own| own.to_char(size)));
        symbols.word.mismatch(&format!("each of {all} once"))
    })?;
    shell.transform(|_| Transform::relabelling(size, &new))
}
