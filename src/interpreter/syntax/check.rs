//! Finds unknown commands and wrong numbers of arguments before anything runs.

use std::collections::HashMap;
use std::sync::Arc;

use super::ast::{Command, Definition, Statement, StatementKind};
use super::{
    Catalog, Category, Entry, Fault, Names, Parameter, bind, call, limits, mistakes, read_again,
};
use crate::support::wording::quote;

/// How much of the script the checker can see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// All of it.
    File,
    /// What has arrived so far: a `def` may use a command that is defined later.
    Stream,
    /// The same, and the REPL's own commands are allowed.
    Prompt,
}

/// A session's own commands, by the slot of their name.
pub type Definitions = HashMap<usize, Arc<Definition>>;

pub struct Checker<'a> {
    catalog: &'a Catalog,
    /// Whether to check literal words too. A run meets a wrong one only when it gets there.
    pub checks_values: bool,
    /// By the slot of their name. A script may define a name more than once.
    definitions: HashMap<usize, Vec<&'a Definition>>,
    /// Commands that earlier statements of the session defined.
    earlier: &'a Definitions,
}

impl<'a> Checker<'a> {
    pub fn new(catalog: &'a Catalog, own: &'a [Arc<Definition>], earlier: &'a Definitions) -> Self {
        let mut definitions: HashMap<usize, Vec<&Definition>> = HashMap::new();
        own.iter().for_each(|own| definitions.entry(own.name.slot()).or_default().push(own));
        Checker { catalog, checks_values: false, definitions, earlier }
    }

    /// Adds the faults of its statements to the entry's errors, until there are more than can be shown.
    pub fn check(&self, entry: &mut Entry, extent: Extent, names: &mut Names) {
        let enough = entry.errors.len() + limits::ERRORS_SHOWN;
        for top in &entry.statements {
            let is_open = extent != Extent::File && matches!(top.kind, StatementKind::Def(_));
            let mut check = |statement: &Statement, is_tried: bool| {
                let StatementKind::Command(command) = &statement.kind else { return };
                if entry.errors.len() > enough {
                    return;
                }
                let at_prompt = extent == Extent::Prompt && std::ptr::eq(statement, top);
                let faults = match self.check_command(command, is_open, at_prompt) {
                    // Under `try`, a script may expect a wrong value.
                    Ok(()) if self.checks_values && !is_tried => self.wrong_values(command),
                    outcome => Vec::from_iter(outcome.err()),
                };
                entry
                    .errors
                    .extend(faults.into_iter().map(|own| own.within(&statement.site.source)));
            };
            top.walk_noting_try(false, &mut |statement, is_tried| match statement.kind {
                StatementKind::Deferred(count) => {
                    let statements = read_again(&statement.site, count, names);
                    statements.iter().for_each(|own| own.walk_noting_try(is_tried, &mut check));
                }
                _ => check(statement, is_tried),
            });
        }
    }

    fn wrong_values(&self, command: &Command) -> Vec<Fault> {
        let builtin = command.builtin.filter(|_| self.definitions_of(command).next().is_none());
        let Some(signature) = builtin else { return Vec::new() };
        let given = bind(signature, command).unwrap_or_default();
        let check = |(place, parameter): (usize, &Parameter)| {
            let own = given.iter().filter(|(own, _)| *own == place).map(|(_, word)| word.literal());
            (parameter.check)(&own.collect::<Option<Vec<_>>>().filter(|words| !words.is_empty())?)
                .err()
        };
        signature.parameters.iter().enumerate().filter_map(check).collect()
    }

    fn definitions_of(&self, command: &Command) -> impl Iterator<Item = &Definition> {
        let slot = command.name.slot();
        let own = self.definitions.get(&slot).into_iter().flatten().copied();
        own.chain(self.earlier.get(&slot).map(Arc::as_ref))
    }

    /// `is_open` if it may be defined later.
    fn check_command(
        &self,
        command: &Command,
        is_open: bool,
        at_prompt: bool,
    ) -> Result<(), Fault> {
        let mut candidates = self.definitions_of(command).peekable();
        if let Some(&first) = candidates.peek() {
            let fits = candidates.any(|found| found.parameters.len() == command.words.len());
            return if fits { Ok(()) } else { Err(wrong_count(first, command)) };
        }
        match command.builtin {
            Some(signature) if signature.category == Category::Prompt && !at_prompt => {
                let message =
                    format!("`{}` works only at the prompt, outside any block", signature.name);
                Err(Fault::new(command.name_span, message))
            }
            Some(signature) if signature.starts_statement() => bind(signature, command).map(drop),
            None if is_open => Ok(()),
            _ => {
                let own = self.definitions.values().flatten().copied();
                let defined = own.chain(self.earlier.values().map(Arc::as_ref));
                Err(unknown_command(command, self.catalog, defined))
            }
        }
    }
}

pub fn unknown_command<'a>(
    command: &Command,
    catalog: &Catalog,
    definitions: impl Iterator<Item = &'a Definition>,
) -> Fault {
    let name = command.name.text();
    let mut defined: Vec<&str> = definitions.map(|definition| definition.name.text()).collect();
    defined.sort_unstable();
    let help = mistakes::unknown_command(command, catalog.commands().chain(defined));
    Fault::new(command.name_span, format!("unknown command {}", quote(name))).help(help)
}

pub fn wrong_count(definition: &Definition, command: &Command) -> Fault {
    let wanted = definition.parameters.len();
    let last = command.words.last().map_or(command.name_span, |word| word.expr.span);
    let span = command.name_span.through(last);
    call::count_fault(command.name.text(), (wanted, wanted), command.words.len(), span)
}
