//! A font inside a PDF, cut down to the glyphs that are used.

use indexmap::IndexMap;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, name_id};

use super::deflate::{crc, deflated};
use super::font::Glyph;

const IDENTITY: SystemInfo<'_> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub struct Subset {
    numbers: GlyphRemapper,
    /// By their numbers in the subset.
    used: IndexMap<u16, Glyph>,
}

impl Subset {
    pub fn new() -> Subset {
        Subset { numbers: GlyphRemapper::new(), used: IndexMap::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.used.is_empty()
    }

    /// Adds the glyph, and gives the bytes that show it.
    pub fn code(&mut self, glyph: Glyph) -> [u8; 2] {
        let number = self.numbers.remap(glyph.id.0);
        self.used.entry(number).or_insert(glyph);
        number.to_be_bytes()
    }

    /// Gives the font's object, or `None` if the face is damaged.
    pub fn embed(&self, face: &Face<'_>, pdf: &mut Pdf, next: &mut Ref) -> Option<Ref> {
        let [font, glyphs, descriptor, characters, file] = [(); 5].map(|()| next.bump());
        let bytes = subsetter::subset(face.raw_face().data, 0, &self.numbers).ok()?;
        let (name, is_true_type) = (name_of(face, &bytes), face.tables().glyf.is_some());
        let name = Name(name.as_bytes());
        (pdf.type0_font(font).base_font(name).encoding_predefined(Name(b"Identity-H")))
            .descendant_font(glyphs)
            .to_unicode(characters);

        let mut cid = pdf.cid_font(glyphs);
        cid.subtype(if is_true_type { CidFontType::Type2 } else { CidFontType::Type0 });
        cid.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        cid.widths().consecutive(1, self.used.values().map(|glyph| 1000.0 * glyph.width));
        if is_true_type {
            cid.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        cid.finish();

        let em = |units: i16| (1000.0 * f32::from(units) / f32::from(face.units_per_em())).round();
        let ttf_parser::Rect { x_min, y_min, x_max, y_max } = face.global_bounding_box();
        let mut about = pdf.font_descriptor(descriptor);
        about.name(name).flags(FontFlags::SYMBOLIC).italic_angle(face.italic_angle()).stem_v(90.0);
        about.bbox(Rect::new(em(x_min), em(y_min), em(x_max), em(y_max)));
        about.ascent(em(face.ascender())).descent(em(face.descender()));
        about.cap_height(em(face.capital_height().unwrap_or(face.ascender())));
        if is_true_type {
            about.font_file2(file)
        } else {
            about.font_file3(file)
        };
        about.finish();

        // With this, a reader can search and copy the text.
        let mut map = UnicodeCmap::new(Name(b"Unicode"), IDENTITY);
        self.used.iter().for_each(|(&number, glyph)| map.pair(number, glyph.character));
        pdf.stream(characters, &deflated(&map.finish())).filter(Filter::FlateDecode);

        let packed = deflated(&bytes);
        let mut stream = pdf.stream(file, &packed);
        stream.filter(Filter::FlateDecode);
        match is_true_type {
            true => stream.pair(Name(b"Length1"), bytes.len() as i32),
            false => stream.pair(Name(b"Subtype"), Name(b"OpenType")),
        };
        Some(font)
    }
}

/// Six capitals and a `+` say that it is a subset. They differ between subsets, so that PDFs can
/// be joined.
fn name_of(face: &Face<'_>, subset: &[u8]) -> String {
    let checksum = crc(subset);
    let tag = (0..6).map(|place| char::from(b'A' + (checksum / 26_u32.pow(place) % 26) as u8));
    let mut names = face.names().into_iter().filter(|own| own.name_id == name_id::POST_SCRIPT_NAME);
    let name = names.find_map(|own| own.to_string()).unwrap_or("Font".to_owned());
    format!("{}+{name}", String::from_iter(tag))
}
