use foldhash::{HashMap, HashMapExt};

use super::Signature;

/// The signatures that `help` and the reference show under one heading.
#[derive(Debug)]
pub struct Topic {
    pub name: &'static str,
    pub title: &'static str,
    pub signatures: Vec<Signature>,
}

/// All built-in names. The parser is handed it, and so knows no command itself.
#[derive(Debug)]
pub struct Catalog {
    pub topics: Vec<Topic>,
    commands: Index,
    /// One name may be both a command and a function that is unlike it.
    functions: Index,
}

/// For each name, the topic and the place in it.
type Index = HashMap<&'static str, (usize, usize)>;

impl Catalog {
    pub fn new(topics: Vec<Topic>) -> Catalog {
        let (mut commands, mut functions) = (Index::with_capacity(112), Index::with_capacity(56));
        for (number, topic) in topics.iter().enumerate() {
            for (place, signature) in topic.signatures.iter().enumerate() {
                let index =
                    if signature.starts_statement() { &mut commands } else { &mut functions };
                index.extend(signature.names().map(|name| (name, (number, place))));
            }
        }
        Catalog { topics, commands, functions }
    }

    pub fn all(&self) -> impl Iterator<Item = &Signature> {
        self.topics.iter().flat_map(|topic| &topic.signatures)
    }

    /// The names that a statement can start with.
    pub fn commands(&self) -> impl Iterator<Item = &str> {
        let commands = self.all().filter(|signature| signature.starts_statement());
        commands.flat_map(Signature::names).map(|name| -> &str { name })
    }

    pub fn functions(&self) -> impl Iterator<Item = &Signature> {
        self.all().filter(|signature| signature.has_value())
    }

    /// The signature with this name, in any letter case.
    pub fn find(&self, name: &str) -> Option<&Signature> {
        self.first_in([&self.commands, &self.functions], name)
    }

    pub fn find_function(&self, name: &str) -> Option<&Signature> {
        self.first_in([&self.functions, &self.commands], name).filter(|own| own.has_value())
    }

    fn first_in(&self, indices: [&Index; 2], name: &str) -> Option<&Signature> {
        let get = |name: &str| indices.iter().find_map(|index| index.get(name));
        let &(topic, place) = get(name).or_else(|| get(&name.to_ascii_lowercase()))?;
        Some(&self.topics[topic].signatures[place])
    }
}
