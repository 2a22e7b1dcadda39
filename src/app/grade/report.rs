//! What became of a group: in words, as JSON, and for CI servers.

use std::time::Duration;

use serde_json::json;

use super::explain::reason;
use super::trial::Trial;
use crate::app::junit::TestCase;
use crate::interpreter::render::{Markup, Role, json};

pub struct Outcome {
    pub group: &'static str,
    pub time: Duration,
    pub failure: Option<Failure>,
}

pub struct Failure {
    pub trial: Trial,
    pub details: Vec<String>,
}

impl Outcome {
    /// A failure that an `earlier` group has shown is not shown again.
    pub fn words(&self, earlier: &[Outcome]) -> Markup {
        let (role, label) =
            if self.failure.is_some() { (Role::Error, "FAILED") } else { (Role::Good, "ok") };
        let mut markup = Markup::of(role, &format!("{label:8}"));
        markup.plain(self.group);
        let Some(Failure { trial, details }) = &self.failure else { return markup };
        markup.plain(": ").plain(&reason(trial));
        let is_same =
            |other: &&Outcome| other.failure.as_ref().is_some_and(|own| own.trial == *trial);
        if let Some(first) = earlier.iter().find(is_same) {
            markup.push(Role::Dim, &format!("; the same case as for `{}`", first.group));
        } else {
            details.iter().for_each(|line| _ = markup.new_line().plain("    ").plain(line));
        }
        markup
    }

    pub fn json(&self) -> Markup {
        let mut object = json!({"group": self.group, "passed": self.failure.is_none()});
        if let Some(Failure { trial, .. }) = &self.failure {
            object["input"] = trial.cases.join("\n").into();
            object["expected"] = trial.answers.concat().into();
            object["got"] = trial.output.clone().into();
            object["reason"] = reason(trial).into();
            object["stderr"] = trial.errors.clone().into();
        }
        Markup::of(Role::Plain, &json::line(&object))
    }

    pub fn test_case(&self) -> TestCase {
        let failure = self.failure.as_ref().map(|own| (reason(&own.trial), own.details.join("\n")));
        TestCase { name: self.group.to_owned(), time: self.time, failure }
    }
}

pub fn score(passed: usize, groups: usize) -> Markup {
    Markup::of(Role::Strong, &format!("Score: {passed} of {groups} groups passed"))
}
