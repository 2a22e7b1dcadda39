use std::collections::HashMap;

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
    /// The topic, and the place in it.
    by_name: HashMap<&'static str, (usize, usize)>,
}

impl Catalog {
    pub fn new(topics: Vec<Topic>) -> Catalog {
        let mut by_name = HashMap::with_capacity(128);
        for (number, topic) in topics.iter().enumerate() {
            for (place, signature) in topic.signatures.iter().enumerate() {
                by_name.extend(signature.names().map(|name| (name, (number, place))));
            }
        }
        Catalog { topics, by_name }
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
        let lowered = || self.by_name.get(name.to_ascii_lowercase().as_str());
        let &(topic, place) = self.by_name.get(name).or_else(lowered)?;
        Some(&self.topics[topic].signatures[place])
    }
}
