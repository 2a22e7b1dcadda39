//! A syntax tree takes some thirty times the memory of its text. So in a long script, stretches of
//! statements are dropped once they have been read, and are parsed again when they are needed.

use super::ast::{Block, Statement, StatementKind};

/// How far the parser goes between two calls of `defer`, and the least that is worth deferring.
pub const STRETCH: usize = 64 << 10;
/// A statement or a script that is longer stays, with only its parts deferred.
pub const LONGEST: usize = 1 << 20;

/// Defers the latest statements of a block that the parser has read up to `offset`.
pub fn defer(block: &mut Block, offset: usize) {
    let start = |statement: &Statement| statement.site.span.range().start;
    let latest = block.split_off(block.partition_point(|own| start(own) + LONGEST < offset));
    let mut latest = latest.into_iter().peekable();
    while let Some(first) = latest.next() {
        if must_stay(&first) || start(&first) + STRETCH > offset {
            block.push(first);
            continue;
        }
        let others = std::iter::from_fn(|| latest.next_if(|own| !must_stay(own))).count();
        block.push(Statement { site: first.site, kind: StatementKind::Deferred(1 + others) });
    }
}

/// Definitions and sourced files are needed before anything runs.
fn must_stay(statement: &Statement) -> bool {
    use StatementKind::{Def, Deferred, Source};
    if matches!(statement.kind, Def(_) | Deferred(_)) {
        return true;
    }
    let mut sources = false;
    statement.walk(&mut |inner| sources |= matches!(inner.kind, Source(_)));
    sources
}
