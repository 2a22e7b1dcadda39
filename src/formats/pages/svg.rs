use quick_xml::escape::escape;

use super::typeset::{Line, Page, Point, Text};

pub fn write(page: &Page, (width, height): Point, title: &str) -> Vec<u8> {
    let (lines, texts): (String, String) =
        (page.lines.iter().map(line).collect(), page.texts.iter().map(text).collect());
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}">
<title>{}</title>
<rect width="{width}" height="{height}" fill="white"/>
<g stroke="black" stroke-linecap="square">
{lines}</g>
<g font-family="Helvetica, Arial, sans-serif">
{texts}</g>
</svg>
"#,
        escape(title) ).into_bytes()
}

fn line(&Line { from: (x1, y1), to: (x2, y2), width }: &Line) -> String {
    let ends = format!(r#"x1="{x1:.2}" y1="{y1:.2}" x2="{x2:.2}" y2="{y2:.2}""#);
    format!("<line {ends} stroke-width=\"{width:.2}\"/>\n")
}

fn text(&Text { at: (x, y), ref text, size, is_centred, is_bold, grey }: &Text) -> String {
    let anchor = if is_centred { r#" text-anchor="middle""# } else { "" };
    let weight = if is_bold { r#" font-weight="bold""# } else { "" };
    let fill = format!("#{0:02x}{0:02x}{0:02x}", (grey * 255.0) as u8);
    let look = format!(r#"font-size="{size:.2}" fill="{fill}"{anchor}{weight}"#);
    format!("<text x=\"{x:.2}\" y=\"{y:.2}\" {look}>{}</text>\n", escape(text))
}
