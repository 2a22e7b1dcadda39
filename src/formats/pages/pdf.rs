use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::font;
use super::shapes::{Page, Point, Stroke};

/// The names in a page's resources and of the fonts themselves: regular, then bold.
const FONTS: [(Name<'_>, Name<'_>); 2] =
    [(Name(b"R"), Name(b"Helvetica")), (Name(b"B"), Name(b"Helvetica-Bold"))];

pub fn write(pages: impl Iterator<Item = Page>, (width, height): Point, title: &str) -> Vec<u8> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let (catalog, tree, info, fonts) =
        (next.bump(), next.bump(), next.bump(), [next.bump(), next.bump()]);
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info).title(TextStr(title));
    for (id, (_, base)) in fonts.into_iter().zip(FONTS) {
        pdf.type1_font(id).base_font(base).encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    let mut kids = Vec::new();
    for page in pages {
        let (id, contents) = (next.bump(), next.bump());
        let mut object = pdf.page(id);
        object.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
        object.resources().fonts().pair(FONTS[0].0, fonts[0]).pair(FONTS[1].0, fonts[1]);
        object.finish();
        pdf.stream(contents, &drawing(&page, height));
        kids.push(id);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.finish()
}

/// PDF counts heights from the bottom.
fn drawing(page: &Page, height: f32) -> Vec<u8> {
    let mut content = Content::new();
    page.under.iter().for_each(|own| stroke(&mut content, own, height));
    content.set_line_cap(LineCapStyle::ProjectingSquareCap);
    for line in &page.lines {
        content.set_line_width(line.width).move_to(line.from.0, height - line.from.1);
        content.line_to(line.to.0, height - line.to.1).stroke();
    }
    page.over.iter().for_each(|own| stroke(&mut content, own, height));
    for text in &page.texts {
        let width = text.size * font::width(&text.text, text.is_bold);
        let shift = if text.is_centred { width / 2.0 } else { 0.0 };
        let codes: Vec<u8> = text.text.chars().filter_map(font::code_of).collect();
        let (name, _) = FONTS[usize::from(text.is_bold)];
        content.set_fill_gray(text.grey).begin_text().set_font(name, text.size);
        content.next_line(text.at.0 - shift, height - text.at.1).show(Str(&codes)).end_text();
    }
    content.finish().to_vec()
}

fn stroke(content: &mut Content, stroke: &Stroke, height: f32) {
    let cap =
        if stroke.is_round { LineCapStyle::RoundCap } else { LineCapStyle::ProjectingSquareCap };
    content.save_state().set_line_cap(cap).set_line_join(LineJoinStyle::RoundJoin);
    content.set_line_width(stroke.width).set_stroke_gray(stroke.grey);
    if let Some(dashes) = stroke.dashes {
        content.set_dash_pattern(dashes, dashes[0] / 2.0);
    }
    for (place, &(x, y)) in stroke.points.iter().enumerate() {
        if place == 0 {
            content.move_to(x, height - y)
        } else {
            content.line_to(x, height - y)
        };
    }
    content.stroke().restore_state();
}
