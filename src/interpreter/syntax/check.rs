//! Finds unknown commands and functions, and wrong numbers of arguments, before anything runs.

use std::collections::HashMap;
use std::sync::Arc;

use super::ast::{Call, Command, Definition, Expr, ExprKind, StatementKind};
use super::reader::walk_whole;
use super::{
    Catalog, Category, Definitions, Entry, Fault, FaultKind, Name, Names, Parameter, Signature,
    Site, Span, bind, check_function, limits,
};

/// How much of the script the checker can see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// All of it.
    File,
    /// What has arrived so far: a `def` may use a name that is defined later.
    Stream,
    /// The same, and the REPL's own commands are allowed.
    Prompt,
    /// The same while it is typed, when a name that is not defined yet gets a warning.
    Typing,
}

/// Where a command or a call stands.
#[derive(Clone, Copy, Default)]
struct Setting {
    /// Whether its name may still be defined before it runs.
    is_open: bool,
    is_typing: bool,
    /// The same for a built-in name, as in a script that is older than the name.
    may_be_hidden: bool,
    at_prompt: bool,
    in_definition: bool,
    checks_values: bool,
}

impl Setting {
    /// What is said of a name that may be defined later.
    fn doubt(self, unknown: impl FnOnce() -> Fault) -> Vec<Fault> {
        Vec::from_iter(self.is_typing.then(|| unknown().of_kind(FaultKind::Warning)))
    }
}

/// The place of a parameter, and what it is given if that is known without a run.
type Literal<'a> = (usize, Option<(&'a str, Span)>);

pub struct Checker<'a> {
    catalog: &'a Catalog,
    /// Whether to check literal words too. A run meets a wrong one only when it gets there.
    pub checks_values: bool,
    /// By the slot of their name. A script may define a name more than once.
    definitions: HashMap<usize, Vec<&'a Definition>>,
    /// What earlier statements of the session defined.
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
        let mut found = Vec::new();
        for top in &entry.statements {
            let in_definition = matches!(top.kind, StatementKind::Def(_));
            let is_open = extent != Extent::File && in_definition;
            walk_whole(top, names, &mut |statement, is_tried| {
                let is_typing = extent == Extent::Typing;
                let at_prompt =
                    (is_typing || extent == Extent::Prompt) && std::ptr::eq(statement, top);
                // Under `try`, a script may expect a wrong value.
                let setting = Setting {
                    is_open,
                    may_be_hidden: is_open && extent == Extent::Stream && !self.checks_values,
                    is_typing,
                    at_prompt,
                    in_definition,
                    checks_values: self.checks_values && !is_tried,
                };
                let mut note = |site: &Site, faults: &dyn Fn() -> Vec<Fault>| {
                    if found.len() <= limits::ERRORS_SHOWN {
                        found.extend(faults().into_iter().map(|own| own.within(&site.source)));
                    }
                };
                if let StatementKind::Command(command) = &statement.kind {
                    note(&statement.site, &|| self.of_command(command, setting));
                }
                statement.walk_expressions(&mut |expr, site| {
                    if let ExprKind::Call(call) = &expr.kind {
                        note(site, &|| self.of_call(call, setting));
                    }
                });
            });
        }
        entry.errors.append(&mut found);
    }

    /// The faults of an expression that stands alone.
    pub fn faults_of(&self, expr: &Expr) -> Vec<Fault> {
        let mut faults = Vec::new();
        expr.walk(&mut |part| {
            if let ExprKind::Call(call) = &part.kind {
                faults.extend(self.of_call(call, Setting::default()));
            }
        });
        faults
    }

    fn of_command(&self, command: &Command, setting: Setting) -> Vec<Fault> {
        let defined = self.definitions_of(&command.name);
        if let Some(faults) = of_defined(defined, command.words.len(), command.span()) {
            return faults;
        }
        match command.builtin {
            Some(own) if setting.may_be_hidden && own.category != Category::Prompt => Vec::new(),
            Some(signature) if signature.category == Category::Prompt && !setting.at_prompt => {
                let message =
                    format!("`{}` works only at the prompt, outside any block", signature.name);
                vec![Fault::new(command.name_span, message)]
            }
            Some(own) if own.category == Category::Definition && !setting.in_definition => {
                vec![Fault::new(command.name_span, format!("`{}` is outside any `def`", own.name))]
            }
            Some(signature) if signature.starts_statement() => match bind(signature, command) {
                Ok(given) if setting.checks_values => {
                    let words = given.iter().map(|&(place, word)| (place, word.literal()));
                    wrong_values(signature, &Vec::from_iter(words))
                }
                outcome => Vec::from_iter(outcome.err()),
            },
            None if setting.is_open => {
                setting.doubt(|| command.unknown(self.catalog, self.all_definitions()))
            }
            _ => vec![command.unknown(self.catalog, self.all_definitions())],
        }
    }

    fn of_call(&self, call: &Call, setting: Setting) -> Vec<Fault> {
        let (arguments, span) = (&call.arguments, call.site.span);
        let defined = self.definitions_of(&call.name).filter(|own| own.has_value);
        if let Some(faults) = of_defined(defined, arguments.len(), span) {
            return faults;
        }
        match call.builtin.map(|signature| (signature, check_function(signature, arguments, span)))
        {
            Some((signature, Ok(()))) if setting.checks_values => {
                let words = arguments.iter().map(|own| literal(own, &call.site));
                wrong_values(signature, &Vec::from_iter(call.places.iter().copied().zip(words)))
            }
            Some((_, outcome)) => Vec::from_iter(outcome.err()),
            // Without brackets it is far more likely a variable that lacks its `$`.
            None if setting.is_open && call.has_brackets() => {
                setting.doubt(|| call.unknown(self.catalog, self.all_definitions()))
            }
            None => vec![call.unknown(self.catalog, self.all_definitions())],
        }
    }

    fn definitions_of(&self, name: &Name) -> impl Iterator<Item = &Definition> {
        let own = self.definitions.get(&name.slot()).into_iter().flatten().copied();
        own.chain(self.earlier.get(name).map(Arc::as_ref))
    }

    fn all_definitions(&self) -> impl Iterator<Item = &Definition> {
        self.definitions.values().flatten().copied().chain(self.earlier.all())
    }
}

/// The faults of a call to one of these definitions, if there is any.
fn of_defined<'a>(
    mut definitions: impl Iterator<Item = &'a Definition>,
    count: usize,
    span: Span,
) -> Option<Vec<Fault>> {
    let fault = definitions.next()?.check_count(count, span).err();
    Some(Vec::from_iter(fault.filter(|_| definitions.all(|own| own.parameters.len() != count))))
}

fn literal<'a>(expr: &'a Expr, site: &'a Site) -> Option<(&'a str, Span)> {
    match &expr.kind {
        ExprKind::Text(text) => Some((text, expr.span)),
        ExprKind::Integer(_) | ExprKind::Decimal(_) => Some((
            site.source.text[expr.span.range()].trim_matches(['$', '(', ' ', ')']),
            expr.span,
        )),
        _ => None,
    }
}

fn wrong_values(signature: &Signature, given: &[Literal<'_>]) -> Vec<Fault> {
    let check = |(place, parameter): (usize, &Parameter)| {
        let own = given.iter().filter(|(own, _)| *own == place).map(|&(_, word)| word);
        (parameter.check)(&own.collect::<Option<Vec<_>>>().filter(|words| !words.is_empty())?).err()
    };
    signature.parameters.iter().enumerate().filter_map(check).collect()
}
