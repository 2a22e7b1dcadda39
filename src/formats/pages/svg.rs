use quick_xml::escape::escape;

use super::font::{Fonts, Segment};
use super::shapes::{Align, Ink, Line, Page, Stroke, Text};

pub fn write(page: &Page, fonts: &Fonts<'_>, title: &str) -> Vec<u8> {
    let (width, height) = page.extent;
    // A viewer has some font like the built-in one, but may not have the user's.
    let text = |own| if fonts.are_built_in() { text(own) } else { outline(own, fonts) };
    let (lines, texts): (String, String) =
        (page.lines.iter().map(line).collect(), page.texts.iter().map(text).collect());
    let [under, over] =
        [&page.under, &page.over].map(|all| String::from_iter(all.iter().map(stroke)));
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}">
<title>{}</title>
<rect width="{width}" height="{height}" fill="white"/>
{under}<g stroke="black" stroke-linecap="square">
{lines}</g>
{over}<g font-family="'DejaVu Sans Condensed', Helvetica, Arial, sans-serif">
{texts}</g>
</svg>
"#,
        escape(title) ).into_bytes()
}

fn line(&Line { from: (x1, y1), to: (x2, y2), width }: &Line) -> String {
    let ends = format!(r#"x1="{x1:.2}" y1="{y1:.2}" x2="{x2:.2}" y2="{y2:.2}""#);
    format!("<line {ends} stroke-width=\"{width:.2}\"/>\n")
}

fn stroke(&Stroke { ref points, width, ink, is_round, dashes }: &Stroke) -> String {
    let points = Vec::from_iter(points.iter().map(|(x, y)| format!("{x:.3},{y:.2}"))).join(" ");
    let (colour, cap) = (colour(ink), if is_round { "round" } else { "square" });
    let dashes = dashes.map_or(String::new(), |[dash, gap]| {
        format!(r#" stroke-dasharray="{dash:.2} {gap:.2}" stroke-dashoffset="{:.2}""#, dash / 2.0)
    });
    let pen = format!(r#"stroke="{colour}" stroke-width="{width:.2}" stroke-linecap="{cap}""#);
    format!(
        "<polyline points=\"{points}\" fill=\"none\" {pen} stroke-linejoin=\"round\"{dashes}/>\n"
    )
}

fn colour(ink: impl Into<Ink>) -> String {
    let Ink([red, green, blue]) = ink.into();
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn text(&Text { at: (x, y), ref text, size, align, is_bold, grey }: &Text) -> String {
    let anchor = match align {
        Align::Start => "",
        Align::Middle => r#" text-anchor="middle""#,
        Align::End => r#" text-anchor="end""#,
    };
    let weight = if is_bold { r#" font-weight="bold""# } else { "" };
    let fill = colour(grey);
    let look = format!(r#"font-size="{size:.2}" fill="{fill}"{anchor}{weight}"#);
    format!("<text x=\"{x:.2}\" y=\"{y:.2}\" {look}>{}</text>\n", escape(text))
}

fn outline(text: &Text, fonts: &Fonts<'_>) -> String {
    let segment = |own: &Segment| {
        let verb =
            if let Segment::Move(_) = own { "M" } else { ["L", "Q", "C"][own.points().len() - 1] };
        format!(
            "{verb}{}",
            String::from_iter(own.points().iter().map(|(x, y)| format!("{x:.2},{y:.2} ")))
        )
    };
    let (way, fill) =
        (String::from_iter(fonts.outline(text).iter().map(segment)), colour(text.grey));
    format!("<path aria-label=\"{}\" fill=\"{fill}\" d=\"{way}\"/>\n", escape(&text.text))
}
