//! Help pages, made from the command table.

use super::{Markup, Role, wrap};
use crate::interpreter::syntax::table::{Spec, Subject, TOPICS, Topic};

use crate::puzzle::techniques::Technique;

/// The width of help that goes to a file, and the most that it takes of a terminal.
pub const PAGE_WIDTH: usize = 80;
const USAGE_COLUMN: usize = 28;

pub fn page(subject: Subject, width: Option<usize>) -> Markup {
    let width = width.map_or(PAGE_WIDTH, |width| width.min(PAGE_WIDTH));
    let mut markup = Markup::default();
    match subject {
        Subject::Everything => overview(&mut markup, width),
        Subject::Topic(topic) => list_topic(&mut markup, topic, width),
        Subject::Entry(spec) => explain(&mut markup, spec, width),
        Subject::Techniques | Subject::Technique(_) => list_techniques(&mut markup, width),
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

fn list_techniques(markup: &mut Markup, width: usize) {
    markup.push(Role::Strong, "techniques, in the order in which they are tried");
    for &technique in Technique::ALL {
        row(markup, technique.word(), &super::teaching::ratings(technique), width);
    }
    markup
        .new_line()
        .push(Role::Dim, &wrap("`help x-wing` teaches one on a real grid.", "", Some(width)));
}

fn row(markup: &mut Markup, usage: &str, summary: &str, width: usize) {
    markup.new_line().plain("  ").push(Role::Command, usage);
    let used = usage.len() + 2;
    if width < 2 * USAGE_COLUMN {
        markup.new_line().plain(&wrap(summary, "    ", Some(width)));
        return;
    }
    let lines = wrap(summary, &" ".repeat(USAGE_COLUMN), Some(width));
    if used < USAGE_COLUMN {
        markup.plain(&lines[used..]);
    } else {
        markup.new_line().plain(&lines);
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
