//! What was probably meant, for the mistakes that newcomers make.

use super::ast::{Command, Definition, Word};
use super::keywords::Keyword;
use super::{Catalog, Category, Kind, Parameter, Signature, is_name, is_name_character, rc_cell};
use crate::support::choice::Choice;
use crate::support::wording::{nearest, quote};

/// Advice that repeats the user's text is given only for text this short.
const LONGEST_REPEATED: usize = 60;

/// What other languages and shells call things.
const FOREIGN_COMMANDS: &[(&[&str], &str)] = &[
    (&["elif", "elsif", "elseif"], "else if"),
    (&["fi", "done", "endif", "endfor", "endwhile", "}"], "end"),
    (&["function", "fn", "func"], "def"),
    (&["var"], "let"),
    (&["show", "display", "draw", "ls", "grid"], "print"),
    (&["q", ":q", ":q!", "\\q", "bye"], "quit"),
    (&["?", "h", "man", "commands"], "help"),
    (&["put", "place"], "set"),
    (&["unset", "erase", "delete", "remove"], "clear"),
    (&["import", "include", "run"], "source"),
    (&["validate"], "check"),
    (&["rate", "grade", "difficulty"], "rating"),
];

const FOREIGN_FUNCTIONS: &[(&[&str], &str)] = &[
    (&["append", "push"], "let XS += [ITEM]"),
    (&["contains", "has"], "ITEM in X"),
    (&["range"], "FIRST..END"),
    (&["str", "string"], "text"),
    (&["int", "float"], "number"),
    (&["input"], "ask"),
    (&["length"], "len"),
    (&["rate"], "rating"),
];

fn foreign_command(word: &str) -> Option<&'static str> {
    FOREIGN_COMMANDS.iter().find(|(foreign, _)| foreign.contains(&word)).map(|(_, ours)| *ours)
}

fn did_you_mean(name: &str) -> String {
    format!("did you mean `{name}`?")
}

fn looks_like_board(text: &str) -> bool {
    let is_cell = |character: &char| matches!(character, '0'..='9' | '.' | '_' | 'A'..='P');
    text.chars().take_while(is_cell).take(30).count() == 30
}

/// For a first word that is not even a name. `clause` is all of its statement.
pub fn not_a_command(clause: &str, catalog: &Catalog) -> Option<String> {
    let clause = clause.trim_end();
    if looks_like_board(clause) {
        return Some("to use a board, write `load` before it".to_owned());
    }
    if clause.len() > LONGEST_REPEATED {
        return None;
    }
    let undotted = clause.trim_start_matches(['.', ':', '/', '\\', '-']);
    let (name, rest) =
        undotted.split_at(undotted.find(|c| !is_name_character(c)).unwrap_or(undotted.len()));
    if let Some(ours) = foreign_command(clause) {
        return Some(did_you_mean(ours));
    }
    let is_move = clause.split_whitespace().map(|word| word.parse::<u8>().is_ok()).eq([true; 3]);
    match catalog.find(name) {
        Some(signature) if !signature.starts_statement() => {
            Some(format!("to see a value, write `echo $({clause})`"))
        }
        Some(signature) => Some(as_words(signature.name, rest)),
        None if rc_cell(name).is_some() && rest.starts_with(['=', ':']) => {
            Some(did_you_mean(&format!("set {name} {}", rest[1..].trim())))
        }
        None if !name.is_empty() && rest.starts_with('=') => {
            Some(format!("to set a variable, write `let {name} = {}`", rest[1..].trim()))
        }
        None if is_name(name) && rest.starts_with(['[', '+']) && rest.contains('=') => {
            Some(did_you_mean(&format!("let {undotted}")))
        }
        None if is_name(name) && rest.starts_with('(') => {
            Some(format!("{}; its value is `$({undotted})`", as_words(name, rest)))
        }
        None if is_move => Some(did_you_mean(&format!("set {clause}"))),
        None if clause.starts_with(|first: char| first.is_numeric() || "$(".contains(first)) => {
            Some(format!("to see a value, write `echo $({clause})`"))
        }
        None => Some("`help` lists the commands".to_owned()),
    }
}

/// The same call, with its brackets and commas turned into spaces.
fn as_words(name: &str, arguments: &str) -> String {
    let inside = arguments.trim().trim_start_matches('(').trim_end_matches(')');
    let mut call = name.to_owned();
    for argument in inside.split(',').map(str::trim).filter(|argument| !argument.is_empty()) {
        let unquoted = argument.trim_matches(['\'', '"']);
        let needs_no_quotes = !unquoted.is_empty() && unquoted.chars().all(is_name_character);
        call.extend([" ", if needs_no_quotes { unquoted } else { argument }]);
    }
    if call == name {
        return did_you_mean(&call);
    }
    format!("only spaces go between a command's words: `{call}`")
}

pub fn unknown_command<'a>(command: &Command, known: impl Iterator<Item = &'a str>) -> String {
    let name = command.name.text();
    let words: Vec<&str> = command.words.iter().map_while(Word::bare).collect();
    if rc_cell(name).is_some() {
        let symbol =
            words.iter().map(|word| word.trim_start_matches('=')).find(|word| word.len() == 1);
        return format!(
            "to fill that cell, write {}",
            quote(&format!("set {name} {}", symbol.unwrap_or("C")))
        );
    }
    if let [sign @ ("=" | "+="), ..] = words[..] {
        return format!("to set a variable, write {}", quote(&format!("let {name} {sign} …")));
    }
    if Keyword::named(name).is_some() {
        return format!("`{name}` needs a statement after it");
    }
    if let Some(function) = command.builtin {
        return format!("it is a function: write `echo $({})`", function.function_usage());
    }
    let meant = foreign_command(name).or_else(|| nearest(name, known));
    meant.map_or_else(|| "`help` lists the commands".to_owned(), did_you_mean)
}

pub fn unknown_function(
    word: &str,
    has_brackets: bool,
    catalog: &Catalog,
    defined: &[&Definition],
) -> String {
    let (name, own_names) = (word.to_lowercase(), defined.iter().map(|own| own.name.text()));
    if own_names.clone().any(|own| own == name) {
        return "its `def` has no `return` with a value".to_owned();
    }
    let is_cut = |own: &&str| own.contains('-') && own.split('-').any(|part| part == name);
    if let Some(whole) = own_names.clone().find(is_cut) {
        return format!("in an expression `-` subtracts, so {} needs another name", quote(whole));
    }
    if let Some((_, ours)) =
        FOREIGN_FUNCTIONS.iter().find(|(own, _)| own.contains(&&*name)).filter(|_| has_brackets)
    {
        return did_you_mean(ours);
    }
    if rc_cell(word).is_some() && word.len() <= LONGEST_REPEATED {
        return format!("the symbol in that cell is `cell({word})`");
    }
    let builtin = catalog.functions().map(|signature| signature.name);
    let similar = nearest(word, builtin.map(|name| -> &str { name }).chain(own_names));
    if catalog.find(word).is_some_and(|signature| signature.category == Category::Command) {
        let advice = if word.eq_ignore_ascii_case("check") { "; `legal` has one" } else { "" };
        return format!("it is a command, and has no value{advice}");
    }
    if has_brackets || word.len() > LONGEST_REPEATED {
        return similar.map_or_else(|| "`help` lists the functions".to_owned(), did_you_mean);
    }
    let advice = format!("a variable is read as `${word}`, and text needs quotes");
    match similar {
        Some(function) => format!("{} Otherwise, {advice}", did_you_mean(function)),
        None => advice,
    }
}

/// For words that do not fit a built-in command.
pub fn wrong_words(signature: &Signature, words: &[&Word]) -> Option<String> {
    let texts: Vec<&str> = words.iter().map(|word| word.literal()).collect::<Option<_>>()?;
    if let Some(option) = texts.iter().find_map(|text| text.strip_prefix("--")) {
        if option == "help" {
            return Some(did_you_mean(&format!("help {}", signature.name)));
        }
        let meant = nearest(option, signature.options().filter_map(|option| option.option))?;
        return Some(did_you_mean(&format!("--{meant}")));
    }
    if let Some(options) =
        texts.iter().map(|text| as_option(signature, text)).collect::<Option<Vec<_>>>()
        && !options.is_empty()
    {
        return Some(did_you_mean(&format!("{} {}", signature.name, options.join(" "))));
    }
    let joined = texts.join(" ");
    match signature.positional().next().map(|parameter| parameter.kind) {
        Some(Kind::Cell) if joined.contains(',') && joined.len() <= LONGEST_REPEATED => {
            Some(as_words(signature.name, &joined.replace(')', ",")))
        }
        Some(Kind::Cell) if words.is_empty() && signature.name == "clear" => {
            Some("`clear I J` empties a cell, `new` the grid, and Ctrl-L the screen".to_owned())
        }
        Some(Kind::Text | Kind::Path) if words.len() > 1 && signature.positional().count() == 1 => {
            Some("text with spaces needs quotes".to_owned())
        }
        None if signature.name == "print" => {
            Some("`print` draws the grid; `echo` prints text".to_owned())
        }
        _ => None,
    }
}

/// The word with the option that it is a value of.
fn as_option(signature: &Signature, word: &str) -> Option<String> {
    let offers = |option: &&Parameter| match option.kind {
        Kind::Choice(names) | Kind::Named(names) => {
            names().iter().any(|own| own.eq_ignore_ascii_case(word))
        }
        _ => false,
    };
    Some(format!("--{} {word}", signature.options().find(offers)?.option?))
}

/// For what stands at the start of `input` where an expression cannot have it.
pub fn foreign_token(input: &str) -> Option<&'static str> {
    const ADVICE: &[(&[&str], &str)] = &[
        (&["&&"], "write `and`"),
        (&["||"], "write `or`"),
        (&["!"], "write `not`"),
        (&["not in"], "write `not X in Y`"),
        (&["-=", "*=", "/=", "++"], "`let NAME += EXPR` adds; otherwise write `let NAME = EXPR`"),
        (&[".."], "a range or a slice needs both its ends"),
        (&["."], "an item is written `X[\"KEY\"]`, and a function comes before its brackets"),
        (&["["], "no space goes before the `[` of an index"),
        (&["="], "`==` compares"),
        (
            &["{", ":", "then", "do"],
            "a block starts on the next line or after `;`, and ends with `end`",
        ),
        (&["“", "‘"], "use straight quotes"),
    ];
    if looks_like_board(input) {
        return Some("in an expression, a board needs quotes");
    }
    let matches = |tokens: &[&str]| tokens.iter().any(|token| input.starts_with(token));
    ADVICE.iter().find(|(tokens, _)| matches(tokens)).map(|(_, advice)| *advice)
}
