use crate::interpreter::commands::prelude::*;
use crate::puzzle::rules::{Rule, RuleError};

arguments!(AddRule { words: Vec<Argument> = "RULE" });

pub fn builtin() -> Builtin {
    Signature::new("rule", "add a rule to the grid, or with `remove N` take one away")
        .details("`help variants` lists the rules. A cell is `r4c5` or `I J`, and a list stands for its items.")
        .example("new 4\nrule diagonal\ncount\nrule remove 1\ncount")
        .command(rule)
}

fn rule(shell: &mut Shell<'_>, AddRule { words }: AddRule) -> Outcome {
    let (game, mut rules) = (shell.game(), shell.game().grid.rules().to_vec());
    match &words[..] {
        [verb, rest @ ..] if verb.value.text().eq_ignore_ascii_case("remove") => {
            let [number] = rest else {
                return Err(Fault::of_call("`rule remove` takes one number").help(NUMBERS).into());
            };
            let wanted = match rules.len() {
                0 => return Err(Fault::of_call("the grid has no rules to remove").into()),
                count => format!("a rule's number, from 1 to {count}"),
            };
            let number =
                number.integer_in(1..=rules.len(), &wanted).map_err(|own| own.help(NUMBERS))?;
            rules.remove(number - 1);
        }
        _ => rules.push(read(&words, game.grid.size())?),
    }
    let grid = shell.session.history.undeduced().with_rules(rules).map_err(Fault::of_call)?;
    let violation = grid.first_violation().filter(|_| game.grid.is_legal());
    shell.replace(Game { givens: game.givens.under(&grid), grid })?;
    violation.map_or(Ok(()), |violation| shell.note(&violation.message(shell.notation())))
}

const NUMBERS: &str = "`rules` lists them with their numbers";

fn read(words: &[Argument], size: Size) -> Result<Rule, Fault> {
    // A rule has a word for each index of each cell at most, and a few more.
    let most = 2 * size.cell_count() + 8;
    let (mut texts, mut pending) =
        (Vec::new(), Vec::from_iter(words.iter().rev().map(|word| (word, &word.value))));
    while texts.len() < most
        && let Some((word, value)) = pending.pop()
    {
        match value {
            Value::List(items) => pending.extend(items.iter().rev().map(|item| (word, item))),
            _ => texts.push((word, value.text())),
        }
    }
    let spelt = Vec::from_iter(texts.iter().map(|(_, text)| &**text));
    Rule::from_words(&spelt, size).map_err(|RuleError { message, word }| {
        let word = word.map(|place| texts[place].0);
        let usage = crate::puzzle::rules::Kind::named(spelt.first().unwrap_or(&""))
            .map(|kind| format!("write `rule {}`", kind.usage()));
        let fault = match word {
            Some(word) => Fault::new(word.span, message),
            None => Fault::of_call(message),
        };
        fault
            .help(usage.unwrap_or("`help variants` lists them".to_owned()))
            .help_if(word.and_then(Argument::forgotten_dollar))
    })
}
