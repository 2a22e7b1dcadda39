//! Help pages, made from the signatures.

use strum::IntoEnumIterator;

use super::layout::{PAGE_WIDTH, row, wrap};
use super::{Markup, Role};
use crate::interpreter::session::HelpPage;
use crate::interpreter::syntax::{Catalog, Signature, Topic};
use crate::puzzle::rules::Kind;

pub fn page(page: HelpPage, width: Option<usize>) -> Markup {
    let width = width.map_or(PAGE_WIDTH, |width| width.min(PAGE_WIDTH));
    let mut markup = Markup::default();
    match page {
        HelpPage::Overview(catalog) => overview(&mut markup, catalog, width),
        HelpPage::Topic(topic) => list_topic(&mut markup, topic, width),
        HelpPage::Entry(signature) => explain(&mut markup, signature, width),
        HelpPage::Game(size) => super::game::help(&mut markup, size, width),
        HelpPage::Techniques => super::teaching::list_techniques(&mut markup, width),
    }
    markup
}

/// One screen: the commands that people want most, and two lines of names for each topic.
fn overview(markup: &mut Markup, catalog: &Catalog, width: usize) {
    for signature in catalog.all().filter(|signature| signature.is_common) {
        row(markup, &signature.usage(), signature.summary, width);
    }
    for topic in &catalog.topics {
        let names: Vec<&str> = topic.signatures.iter().map(|signature| signature.name).collect();
        let lead = format!("{:12}", topic.name);
        let mut lines = wrap(&names.join(" "), &lead, Some(width));
        if let Some((end, _)) = lines.match_indices('\n').nth(1) {
            lines.replace_range(lines[..end].rfind(' ').unwrap_or(end).., " …");
        }
        markup.new_line().push(Role::Strong, &lead).plain(&lines[lead.len()..]);
    }
    let footer = "Try `help set` for a command, `help logic` for a topic, or `help techniques`.";
    markup.new_line().push(Role::Dim, &wrap(footer, "", Some(width)));
}

fn list_topic(markup: &mut Markup, topic: &Topic, width: usize) {
    markup.new_line().push(Role::Strong, topic.name);
    for signature in &topic.signatures {
        row(markup, &signature.usage(), signature.summary, width);
    }
    if topic.name == "variants" {
        markup.new_line().push(Role::Strong, "Rules");
        Kind::iter().for_each(|kind| {
            _ = markup
                .new_line()
                .plain("  ")
                .push(Role::Command, &kind.usage())
                .new_line()
                .plain(&wrap(kind.definition().meaning, "      ", Some(width)))
        });
    }
}

fn explain(markup: &mut Markup, signature: &Signature, width: usize) {
    markup.push(Role::Command, &signature.usage());
    markup.new_line().plain(&wrap(&signature.description(), "  ", Some(width)));
    if signature.options().next().is_some() {
        markup.new_line().push(Role::Strong, "Options");
    }
    for option in signature.options() {
        row(markup, &option.usage(), &option.description(), width);
    }
    markup.new_line().push(Role::Strong, "Example");
    for line in signature.whole_example().lines() {
        markup.new_line().plain("  ").plain(line);
    }
}
