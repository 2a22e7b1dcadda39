//! The report that CI servers read.

use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::case::{Detail, Outcome, Verdict};
use super::report;
use crate::support::wording::escape_controls;

pub(super) fn report(outcomes: &[Outcome]) -> io::Result<Vec<u8>> {
    let tests = outcomes.len().to_string();
    let failures = report::count(outcomes, |verdict| matches!(verdict, Verdict::Failed { .. }));
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("testsuites").write_inner_content(|xml| {
        xml.create_element("testsuite")
            .with_attributes([
                ("name", "sudoku"),
                ("tests", &tests),
                ("failures", &failures.to_string()),
            ])
            .write_inner_content(|xml| outcomes.iter().try_for_each(|outcome| case(xml, outcome)))
            .map(drop)
    })?;
    let mut bytes = xml.into_inner();
    bytes.push(b'\n');
    Ok(bytes)
}

fn case(xml: &mut Writer<Vec<u8>>, outcome: &Outcome) -> io::Result<()> {
    let name = storable(&outcome.script.display().to_string());
    let time = format!("{:.3}", outcome.time.as_secs_f64());
    let attributes = [("classname", "sudoku"), ("name", &name), ("time", &time)];
    let element = xml.create_element("testcase").with_attributes(attributes);
    let Verdict::Failed { reason, detail } = &outcome.verdict else {
        return element.write_empty().map(drop);
    };
    let text = match detail {
        Detail::None => "",
        Detail::Diff(text) | Detail::Tail(text) => text,
    };
    let failure = |xml: &mut Writer<Vec<u8>>| {
        xml.create_element("failure")
            .with_attribute(("message", storable(reason).as_str()))
            .write_text_content(BytesText::new(&storable(text)))
            .map(drop)
    };
    element.write_inner_content(failure).map(drop)
}

/// XML has no way to write most control characters, or these two.
fn storable(text: &str) -> String {
    escape_controls(text, &['\n', '\t']).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
