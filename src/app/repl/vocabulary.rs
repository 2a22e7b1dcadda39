use crate::interpreter::session::Session;

/// The names that the session has added to the language.
#[derive(Default)]
pub struct Vocabulary {
    pub variables: Vec<String>,
    /// Each with its parameters.
    pub commands: Vec<(String, Vec<String>)>,
    /// The names of those that have a value, with a `(`.
    pub functions: Vec<String>,
    /// Whether a line may start with a cell, as in a game.
    pub has_moves: bool,
}

impl Vocabulary {
    pub fn of(session: &Session) -> Vocabulary {
        let commands = session.definitions.all().map(|definition| {
            let parameters = definition.parameters.iter().map(|name| name.text().to_uppercase());
            (definition.name.text().to_owned(), parameters.collect())
        });
        let variables = session.variables.names().chain(["dir"]).map(str::to_owned);
        let functions = session.definitions.all().filter(|own| own.has_value);
        let functions = functions.map(|own| format!("{}(", own.name.text())).collect();
        let (variables, has_moves) = (variables.collect(), session.is_playing());
        Vocabulary { variables, commands: commands.collect(), functions, has_moves }
    }

    pub fn parameters_of(&self, command: &str) -> Option<&[String]> {
        let found = self.commands.iter().find(|(name, _)| name.eq_ignore_ascii_case(command));
        found.map(|(_, parameters)| &parameters[..])
    }
}
