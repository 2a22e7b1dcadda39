//! Help pages, made from the command table.

use super::layout::{PAGE_WIDTH, row, wrap};
use super::{Markup, Role};
use crate::interpreter::syntax::table::{Spec, Subject, TOPICS, Topic};

pub fn page(subject: Subject, width: Option<usize>) -> Markup {
    let width = width.map_or(PAGE_WIDTH, |width| width.min(PAGE_WIDTH));
    let mut markup = Markup::default();
    match subject {
        Subject::Everything => overview(&mut markup, width),
        Subject::Topic(topic) => list_topic(&mut markup, topic, width),
        Subject::Entry(spec) => explain(&mut markup, spec, width),
        Subject::Techniques | Subject::Technique(_) => {
            super::teaching::list_techniques(&mut markup, width)
        }
    }
    markup
}

/// One screen: the first topic in full, and the names of the others.
fn overview(markup: &mut Markup, width: usize) {
    list_topic(markup, &TOPICS[0], width);
    for topic in &TOPICS[1..] {
        let names: Vec<&str> = topic.specs.iter().map(|spec| spec.name).collect();
        let lead = format!("{:12}", topic.name);
        let lines = wrap(&names.join(" "), &lead, Some(width));
        markup.new_line().push(Role::Strong, &lead).plain(&lines[lead.len()..]);
    }
    let footer = "Try `help set` for a command, `help logic` for a topic, or `help techniques`.";
    markup.new_line().push(Role::Dim, &wrap(footer, "", Some(width)));
}

fn list_topic(markup: &mut Markup, topic: &Topic, width: usize) {
    markup.new_line().push(Role::Strong, topic.name);
    for spec in topic.specs {
        row(markup, &spec.usage(), spec.summary, width);
    }
}

fn explain(markup: &mut Markup, spec: &Spec, width: usize) {
    markup.push(Role::Command, &spec.usage());
    markup.new_line().plain(&wrap(&spec.description(), "  ", Some(width)));
    if !spec.options.is_empty() {
        markup.new_line().push(Role::Strong, "Options");
    }
    for option in spec.options {
        row(markup, &option.usage(), &option.description(), width);
    }
    markup.new_line().push(Role::Strong, "Example");
    for line in spec.example.lines() {
        markup.new_line().plain("  ").plain(line);
    }
}
