//! Finds unknown commands and wrong numbers of arguments before anything runs.

use std::collections::HashMap;
use std::sync::Arc;

use super::ast::{Command, Definition, Statement, StatementKind};
use super::{Catalog, Category, Diagnostic, Fault, Parameter, bind, call, limits, mistakes};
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

pub struct Checker<'a> {
    catalog: &'a Catalog,
    /// By the slot of their name. A script may define a name more than once.
    definitions: HashMap<usize, Vec<&'a Definition>>,
    /// Commands that earlier statements of the session defined.
    earlier: &'a HashMap<usize, Arc<Definition>>,
}

impl<'a> Checker<'a> {
    pub fn new(
        catalog: &'a Catalog,
        definitions: impl Iterator<Item = &'a Definition>,
        earlier: &'a HashMap<usize, Arc<Definition>>,
    ) -> Checker<'a> {
        let mut by_slot: HashMap<usize, Vec<&Definition>> = HashMap::new();
        for definition in definitions {
            by_slot.entry(definition.name.slot()).or_default().push(definition);
        }
        Checker { catalog, definitions: by_slot, earlier }
    }

    /// Adds the faults of `statements` to `errors`, until there are more than can be shown.
    pub fn check(&self, statements: &[Statement], extent: Extent, errors: &mut Vec<Diagnostic>) {
        let enough = errors.len() + limits::ERRORS_SHOWN;
        for top in statements {
            let may_be_defined_later =
                extent != Extent::File && matches!(top.kind, StatementKind::Def(_));
            top.walk(&mut |statement| {
                if let StatementKind::Command(command) = &statement.kind
                    && errors.len() <= enough
                    && let Err(fault) = self.check_command(
                        command,
                        may_be_defined_later,
                        extent == Extent::Prompt && std::ptr::eq(statement, top),
                    )
                {
                    errors.push(fault.within(&statement.site.source));
                }
            });
        }
    }

    /// Adds the faults of words that can be seen to be wrong. A run meets these only when it gets
    /// there, and a script may expect them under `try`.
    pub fn check_values(&self, statements: &[Statement], errors: &mut Vec<Diagnostic>) {
        let enough = errors.len() + limits::ERRORS_SHOWN;
        for top in statements {
            top.walk_while(&mut |statement| {
                if let StatementKind::Command(command) = &statement.kind
                    && errors.len() <= enough
                    && self.definitions_of(command).next().is_none()
                {
                    errors.extend(
                        wrong_values(command)
                            .into_iter()
                            .map(|fault| fault.within(&statement.site.source)),
                    );
                }
                !matches!(statement.kind, StatementKind::Try(_))
            });
        }
    }

    fn definitions_of(&self, command: &Command) -> impl Iterator<Item = &Definition> {
        let slot = command.name.slot();
        let own = self.definitions.get(&slot).into_iter().flatten().copied();
        own.chain(self.earlier.get(&slot).map(Arc::as_ref))
    }

    fn check_command(
        &self,
        command: &Command,
        may_be_defined_later: bool,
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
            None if may_be_defined_later => Ok(()),
            _ => {
                let own = self.definitions.values().flatten().copied();
                Err(unknown_command(
                    command,
                    self.catalog,
                    own.chain(self.earlier.values().map(Arc::as_ref)),
                ))
            }
        }
    }
}

fn wrong_values(command: &Command) -> Vec<Fault> {
    let Some(signature) = command.builtin else { return Vec::new() };
    let given = bind(signature, command).unwrap_or_default();
    let check = |(place, parameter): (usize, &Parameter)| {
        let own = given.iter().filter(|(own, _)| *own == place).map(|(_, word)| word.literal());
        (parameter.check)(&own.collect::<Option<Vec<_>>>().filter(|words| !words.is_empty())?).err()
    };
    signature.parameters.iter().enumerate().filter_map(check).collect()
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
