use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::font;
use super::typeset::{Page, Point};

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
    content.set_line_cap(LineCapStyle::ProjectingSquareCap);
    for line in &page.lines {
        content.set_line_width(line.width).move_to(line.from.0, height - line.from.1);
        content.line_to(line.to.0, height - line.to.1).stroke();
    }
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
