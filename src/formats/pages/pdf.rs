use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::writers::Resources;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::deflate::deflated;
use super::font::Fonts;
use super::shapes::{Page, Point, Stroke};
use super::subset::Subset;

/// What the pages call the faces.
const FACES: [Name<'_>; 3] = [Name(b"Regular"), Name(b"Bold"), Name(b"Own")];

/// `None` if a font is too damaged to embed.
pub fn write(pages: impl Iterator<Item = Page>, fonts: &Fonts<'_>, title: &str) -> Option<Vec<u8>> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let [catalog, tree, info, resources] = [(); 4].map(|()| next.bump());
    pdf.catalog(catalog).pages(tree);
    pdf.document_info(info).title(TextStr(title));
    let (mut kids, mut subsets) = (Vec::new(), FACES.map(|_| Subset::new()));
    for page in pages {
        let (id, contents) = (next.bump(), next.bump());
        let sheet = Rect::new(0.0, 0.0, page.extent.0, page.extent.1);
        let mut object = pdf.page(id);
        object.parent(tree).media_box(sheet).trim_box(sheet).contents(contents);
        object.pair(Name(b"Resources"), resources);
        object.finish();
        let drawing = deflated(&drawing(&page, fonts, &mut subsets));
        pdf.stream(contents, &drawing).filter(Filter::FlateDecode);
        kids.push(id);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    let mut embedded = Vec::new();
    for (place, subset) in subsets.iter().enumerate().filter(|(_, own)| !own.is_empty()) {
        embedded.push((FACES[place], subset.embed(&fonts.faces[place], &mut pdf, &mut next)?));
    }
    pdf.indirect(resources).start::<Resources<'_>>().fonts().pairs(embedded);
    Some(pdf.finish())
}

/// PDF counts heights from the bottom. More digits would only make the file longer.
fn on(page: &Page, (x, y): Point) -> Point {
    let rounded = |length: f32| (length * 100.0).round() / 100.0;
    (rounded(x), rounded(page.extent.1 - y))
}

fn drawing(page: &Page, fonts: &Fonts<'_>, subsets: &mut [Subset]) -> Vec<u8> {
    let mut content = Content::new();
    page.under.iter().for_each(|own| stroke(&mut content, own, page));
    content.set_line_cap(LineCapStyle::ProjectingSquareCap);
    for line in &page.lines {
        let (from, to) = (on(page, line.from), on(page, line.to));
        content.set_line_width(line.width).move_to(from.0, from.1).line_to(to.0, to.1).stroke();
    }
    page.over.iter().for_each(|own| stroke(&mut content, own, page));
    for text in &page.texts {
        let (x, y) = on(page, fonts.start(text));
        content.set_fill_gray(text.grey).begin_text().next_line(x, y);
        let glyphs = Vec::from_iter(fonts.glyphs(&text.text, text.is_bold));
        for run in glyphs.chunk_by(|one, next| one.face == next.face) {
            let codes = Vec::from_iter(run.iter().flat_map(|&own| subsets[own.face].code(own)));
            content.set_font(FACES[run[0].face], text.size).show(Str(&codes));
        }
        content.end_text();
    }
    content.finish().to_vec()
}

fn stroke(content: &mut Content, stroke: &Stroke, page: &Page) {
    let cap =
        if stroke.is_round { LineCapStyle::RoundCap } else { LineCapStyle::ProjectingSquareCap };
    content.save_state().set_line_cap(cap).set_line_join(LineJoinStyle::RoundJoin);
    content.set_line_width(stroke.width);
    // A press prints a grey with black ink alone.
    match stroke.ink.0.map(|level| f32::from(level) / 255.0) {
        [red, green, blue] if red == green && red == blue => content.set_stroke_gray(red),
        [red, green, blue] => content.set_stroke_rgb(red, green, blue),
    };
    if let Some(dashes) = stroke.dashes {
        content.set_dash_pattern(dashes, dashes[0] / 2.0);
    }
    for (place, (x, y)) in stroke.points.iter().map(|&own| on(page, own)).enumerate() {
        if place == 0 {
            content.move_to(x, y)
        } else {
            content.line_to(x, y)
        };
    }
    content.stroke().restore_state();
}
