//! Gets parsed statements ready to run: reads what they `source`, and checks it all.

use std::collections::HashSet;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::Script;
use crate::interpreter::eval::constant_fault;
use crate::interpreter::session::{Context, Policy, Session, is_puzzle_file};
use crate::interpreter::syntax::ast::{Block, Definition, Include, StatementKind};
use crate::interpreter::syntax::{
    Checker, Diagnostic, Entry, Extent, Fault, Reader, Site, Usage, limits, walk_whole,
};
use crate::support::budget::Budget;
use crate::support::sort::sort_by_key;

/// Statements that have been checked, with the scripts that they can reach.
pub struct Checked {
    /// The statements first.
    entries: Vec<Entry>,
    sourced: Vec<Sourced>,
    definitions: Vec<Arc<Definition>>,
    pub errors: Vec<Diagnostic>,
}

struct Sourced {
    identity: PathBuf,
    /// The word that first names it.
    site: Site,
}

/// With `usage`, nothing is to run, so it also looks for what a run would meet.
pub fn check(
    entry: Entry,
    extent: Extent,
    usage: Option<&mut Usage>,
    session: &mut Session,
    budget: &Budget,
) -> Checked {
    let whole = entry.whole.clone();
    let (mut entries, mut sourced) = with_includes(entry, session, budget);
    // Statements above a `def quiet`, or that source one, took the word for the keyword.
    if let Some(source) = whole.filter(|_| session.names.hides_quiet && extent != Extent::Typing) {
        let entry = Reader::read_all(Arc::clone(&source.origin), &source.text, &mut session.names);
        (entries, sourced) = with_includes(entry, session, budget);
    }
    let definitions: Vec<Arc<Definition>> = entries.iter().flat_map(definitions_of).collect();
    let (catalog, mut errors) = (session.names.builtin, Vec::new());
    let mut checker = Checker::new(catalog, &definitions, &session.definitions);
    checker.checks_values = usage.is_some();
    for (number, entry) in entries.iter_mut().enumerate() {
        let own = number.checked_sub(1).map(|number| &sourced[number]);
        checker.check(entry, own.map_or(extent, |_| Extent::File), &mut session.names);
        sort_by_key(&mut entry.errors, |error| error.site.position());
        match own {
            Some(Sourced { identity, site })
                if !entry.errors.is_empty() && is_puzzle_file(identity, catalog, budget) =>
            {
                let fault = Fault::new(site.span, "this file holds a board, not a script");
                errors.push(
                    fault
                        .help(format!("did you mean `open {}`?", site.text()))
                        .within(&site.source),
                );
            }
            _ => errors.append(&mut entry.errors),
        }
    }
    if let Some(usage) = usage.filter(|_| errors.is_empty()) {
        let policy = Policy { dry_run: true, ..Policy::default() };
        let mut dry = Session::new(catalog, Context::seeded(0), policy);
        dry.definitions.clone_from(&session.definitions);
        definitions.iter().for_each(|own| dry.definitions.insert(Arc::clone(own)));
        for top in entries.iter().flat_map(|entry| &entry.statements) {
            usage.add(top, &mut session.names);
            walk_whole(top, &mut session.names, &mut |statement, is_tried| {
                if !is_tried && errors.len() < limits::ERRORS_SHOWN {
                    errors.extend(constant_fault(statement, &mut dry));
                }
            });
        }
    }
    Checked { entries, sourced, definitions, errors }
}

impl Checked {
    /// Makes the session ready for the statements, which have no errors, and gives them.
    pub fn install(self, session: &mut Session) -> Block {
        // A name means its first definition until the script reaches another.
        self.definitions.into_iter().rev().for_each(|own| session.definitions.insert(own));
        let mut blocks = self.entries.into_iter().map(|entry| entry.statements);
        let statements = blocks.next().unwrap_or_default();
        let identities = self.sourced.into_iter().map(|own| own.identity);
        session.included.extend(identities.zip(blocks.map(Arc::new)));
        statements
    }
}

fn definitions_of(entry: &Entry) -> impl Iterator<Item = Arc<Definition>> {
    entry.statements.iter().filter_map(|statement| match &statement.kind {
        StatementKind::Def(definition) => Some(Arc::clone(definition)),
        _ => None,
    })
}

/// The entry followed by every script that it can reach, each once, and where those are from.
fn with_includes(
    entry: Entry,
    session: &mut Session,
    budget: &Budget,
) -> (Vec<Entry>, Vec<Sourced>) {
    let (mut entries, mut sourced, mut seen) = (vec![entry], Vec::new(), HashSet::new());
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
                    let site = Site { span: include.span, ..site.clone() };
                    sourced.push(Sourced { identity: identity.clone(), site });
                    found.push(script.parse(&mut session.names));
                }
                Err(fault) => entry.errors.push(fault.within(&site.source)),
            }
        }
        entries.append(&mut found);
        next += 1;
    }
    (entries, sourced)
}
