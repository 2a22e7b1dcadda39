//! Gets parsed statements ready to run: reads what they `source`, and checks it all.

use std::collections::HashSet;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::Script;
use crate::interpreter::session::Session;
use crate::interpreter::syntax::ast::{Block, Definition, Include, StatementKind};
use crate::interpreter::syntax::{Checker, Diagnostic, Entry, Extent, Fault, Reader, Site};
use crate::support::budget::Budget;

/// The statements, with the session ready for them; or their errors, with the session untouched.
pub fn prepare(
    entry: Entry,
    extent: Extent,
    checks_values: bool,
    session: &mut Session,
    budget: &Budget,
) -> Result<Block, Vec<Diagnostic>> {
    let whole = entry.whole.clone();
    let (mut entries, mut identities) = with_includes(entry, session, budget);
    // Statements above a `def quiet`, or that source one, took the word for the keyword.
    if let Some(source) = whole.filter(|_| session.names.hides_quiet) {
        let entry = Reader::read_all(Arc::clone(&source.origin), &source.text, &mut session.names);
        (entries, identities) = with_includes(entry, session, budget);
    }
    let definitions: Vec<Arc<Definition>> = entries.iter().flat_map(definitions_of).collect();
    let mut checker = Checker::new(session.names.builtin, &definitions, &session.definitions);
    checker.checks_values = checks_values;
    let mut errors = Vec::new();
    for (number, entry) in entries.iter_mut().enumerate() {
        let extent = if number == 0 { extent } else { Extent::File };
        checker.check(entry, extent, &mut session.names);
        entry.errors.sort_by_cached_key(|error| error.site.position());
        errors.append(&mut entry.errors);
    }
    if !errors.is_empty() {
        return Err(errors);
    }
    // A name means its first definition until the script reaches another.
    for definition in definitions.into_iter().rev() {
        session.definitions.insert(definition);
    }
    let mut blocks = entries.into_iter().map(|entry| entry.statements);
    let statements = blocks.next().unwrap_or_default();
    session.included.extend(identities.into_iter().zip(blocks.map(Arc::new)));
    Ok(statements)
}

fn definitions_of(entry: &Entry) -> impl Iterator<Item = Arc<Definition>> {
    entry.statements.iter().filter_map(|statement| match &statement.kind {
        StatementKind::Def(definition) => Some(Arc::clone(definition)),
        _ => None,
    })
}

/// The entry followed by every script that it can reach, each once, and their identities.
fn with_includes(
    entry: Entry,
    session: &mut Session,
    budget: &Budget,
) -> (Vec<Entry>, Vec<PathBuf>) {
    let (mut entries, mut identities, mut seen) = (vec![entry], Vec::new(), HashSet::new());
    let mut next = 0;
    while let Some(entry) = entries.get_mut(next) {
        let mut includes: Vec<(&Include, &Site)> = Vec::new();
        for statement in &entry.statements {
            statement.walk(&mut |inner| {
                if let StatementKind::Source(include) = &inner.kind {
                    includes.push((include, &inner.site));
                }
            });
        }
        let mut found = Vec::new();
        for (include, site) in includes {
            let identity = include.identity.get_or_init(|| {
                include.path.canonicalize().unwrap_or_else(|_| include.path.clone())
            });
            if !seen.insert(identity.clone()) {
                continue;
            }
            let naming = &session.context.naming;
            let unreadable = |error: io::Error| {
                Fault::io(include.span, "read", &naming.name(&include.path), &error)
            };
            let path = session.context.standard_input.resolve(&include.path);
            match Script::from_file(path, naming, budget).map_err(unreadable) {
                Ok(script) => {
                    identities.push(identity.clone());
                    found.push(script.parse(&mut session.names));
                }
                Err(fault) => entry.errors.push(fault.within(&site.source)),
            }
        }
        entries.append(&mut found);
        next += 1;
    }
    (entries, identities)
}
