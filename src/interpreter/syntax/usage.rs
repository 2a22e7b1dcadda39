//! How a script uses its variables, and the likely mistakes in that.

use std::collections::{HashMap, HashSet};

use super::ast::{ExprKind, Statement, StatementKind};
use super::reader::walk_whole;
use super::{Category, Diagnostic, Fault, FaultKind, Name, Names, Site, limits};
use crate::support::sort::sort_by_key;
use crate::support::wording::{nearest, quote};

/// What the statements so far have shown.
#[derive(Default)]
pub struct Usage {
    /// The script's variables that are set somewhere.
    set: HashSet<Name>,
    /// The first read of each name that must be the script's.
    reads: HashMap<Name, Site>,
    /// Where a `def` makes a local variable of a name that it has read.
    shadowings: Vec<(Name, Site)>,
}

/// The same within one `def`.
#[derive(Default)]
struct Locals {
    set: HashSet<Name>,
    /// The names after `global`.
    shared: HashSet<String>,
    /// The first read of each name that was not local then.
    reads: HashMap<Name, Site>,
    shadowed: HashSet<Name>,
}

impl Usage {
    /// Takes in a top-level statement.
    pub fn add(&mut self, top: &Statement, names: &mut Names) {
        let mut locals = Locals::default();
        let is_definition = matches!(top.kind, StatementKind::Def(_));
        walk_whole(top, names, &mut |statement, is_tried| {
            let mut read = |name: &Name, site: &Site, span| {
                if !is_tried && !locals.set.contains(name) {
                    locals
                        .reads
                        .entry(name.clone())
                        .or_insert_with(|| Site { span, ..site.clone() });
                }
            };
            statement.walk_expressions(&mut |expr, site| {
                if let ExprKind::Variable(name) = &expr.kind {
                    read(name, site, expr.span);
                }
            });
            let (name, sets) = match &statement.kind {
                StatementKind::Let(name, _) | StatementKind::For { variable: name, .. } => {
                    (name, true)
                }
                StatementKind::Change(change) => {
                    read(&change.variable, &statement.site, change.span);
                    (&change.variable, false)
                }
                StatementKind::Def(own) => {
                    return locals.set.extend(own.parameters.iter().cloned());
                }
                StatementKind::Command(own)
                    if own.builtin.is_some_and(|own| own.category == Category::Definition) =>
                {
                    return locals.shared.extend(
                        own.words.iter().filter_map(|word| word.literal().map(str::to_owned)),
                    );
                }
                _ => return,
            };
            if !is_definition || locals.shared.contains(name.text()) {
                return self.set.extend(sets.then(|| name.clone()));
            }
            if locals.reads.contains_key(name) && locals.shadowed.insert(name.clone()) {
                self.shadowings.push((name.clone(), statement.site.clone()));
            }
            locals.set.extend(sets.then(|| name.clone()));
        });
        // In a loop, a local variable may well be read above the line that sets it.
        for (name, site) in locals.reads.into_iter().filter(|(name, _)| !locals.set.contains(name))
        {
            self.reads.entry(name).or_insert(site);
        }
    }

    /// The first few, once the whole script has been added.
    pub fn warnings(self) -> Vec<Diagnostic> {
        // `sudoku test` sets `$tmp`.
        let is_unset = |name: &Name| !self.set.contains(name) && name.text() != "tmp";
        let unset = self.reads.into_iter().filter(|(name, _)| is_unset(name));
        let shadowings = self.shadowings.into_iter().filter(|(name, _)| self.set.contains(name));
        let mut all: Vec<(Name, Site)> = unset.chain(shadowings).collect();
        sort_by_key(&mut all, |(_, site)| (site.file().to_owned(), site.position()));
        let mut known: Vec<&str> = self.set.iter().map(Name::text).collect();
        sort_by_key(&mut known, |&own| own);
        let warn = |(name, Site { source, span }): (Name, Site)| {
            let (text, quoted) = (name.text(), quote(name.text()));
            let fault = if self.set.contains(&name) {
                Fault::new(span, format!("this sets a local {quoted}, after the script's was read"))
                    .help(format!(
                        "to change the script's variable, write {} first",
                        quote(&format!("global {text}"))
                    ))
            } else {
                Fault::new(span, format!("the variable {quoted} is never set")).help_if(
                    nearest(text, known.iter().copied())
                        .map(|meant| format!("did you mean `${meant}`?")),
                )
            };
            fault.of_kind(FaultKind::Warning).within(&source)
        };
        all.into_iter().take(limits::ERRORS_SHOWN).map(warn).collect()
    }
}
