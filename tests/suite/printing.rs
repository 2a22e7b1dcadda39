//! Pages, pictures and links, from outside.

use std::collections::HashMap;
use std::io::Read;

use crate::support::*;

/// As much of a reader as our own PDFs need.
struct Pdf {
    bytes: Vec<u8>,
    /// Each object by its number: its dictionary, and its stream, unpacked.
    objects: HashMap<usize, (String, Vec<u8>)>,
}

/// What stands between a key and the end of its line.
fn entry<'a>(dictionary: &'a str, key: &str) -> &'a str {
    dictionary.split_once(key).unwrap().1.lines().next().unwrap().trim()
}

impl Pdf {
    /// What a subcommand makes.
    fn of(folder: &Folder, args: &[&str]) -> Pdf {
        folder.sudoku(&[args, &["-o", "a.pdf"]].concat()).is(0, "", "");
        Pdf::open(folder)
    }

    fn open(folder: &Folder) -> Pdf {
        let bytes = std::fs::read(folder.path().join("a.pdf")).unwrap();
        let text = String::from_iter(bytes.iter().copied().map(char::from));
        let object = |text: &str| {
            let (head, rest) = text.split_once(" 0 obj\n")?;
            let (dictionary, packed) = rest.split_once("stream\n").unwrap_or((rest, ""));
            let (packed, mut stream) =
                (Vec::from_iter(packed.chars().map(|own| own as u8)), vec![]);
            if !packed.is_empty() {
                flate2::read::ZlibDecoder::new(&packed[..]).read_to_end(&mut stream).unwrap();
            }
            Some((head.lines().last()?.parse().ok()?, (dictionary.to_owned(), stream)))
        };
        Pdf { objects: text.split("\nendobj\n").filter_map(object).collect(), bytes }
    }

    fn follow(&self, dictionary: &str, key: &str) -> &(String, Vec<u8>) {
        &self.objects[&entry(dictionary, key).split(' ').next().unwrap().parse().unwrap()]
    }

    fn having(&self, key: &str) -> Vec<&str> {
        let mut all = Vec::from_iter(self.objects.iter().filter(|(_, own)| own.0.contains(key)));
        all.sort();
        all.into_iter().map(|(_, own)| &*own.0).collect()
    }

    /// The texts of each page, as a reader would copy them.
    fn pages(&self) -> Vec<Vec<String>> {
        let mut maps = HashMap::new();
        let page = |page: &str| {
            let (mut texts, mut face) = (Vec::new(), "");
            for line in str::from_utf8(&self.follow(page, "/Contents").1).unwrap().lines() {
                if line == "BT" {
                    texts.push(String::new());
                } else if line.ends_with(" Tf") {
                    face = line.split(' ').next().unwrap();
                } else if let Some(shown) = line.strip_suffix(" Tj") {
                    let map = maps.entry(face).or_insert_with(|| self.characters(page, face));
                    let text = codes(shown).into_iter().map(|code| map[&code]);
                    texts.last_mut().unwrap().extend(text);
                }
            }
            texts
        };
        self.having("/Contents").into_iter().map(page).collect()
    }

    fn characters(&self, page: &str, face: &str) -> HashMap<u32, char> {
        let font = self.follow(&self.follow(page, "/Resources").0, face);
        let map = str::from_utf8(&self.follow(&font.0, "/ToUnicode").1).unwrap();
        let pair = |line: &str| {
            let (code, character) = line.strip_prefix('<')?.strip_suffix('>')?.split_once("> <")?;
            let number = |hex| u32::from_str_radix(hex, 16).ok();
            Some((number(code)?, char::from_u32(number(character)?)?))
        };
        map.lines().filter_map(pair).collect()
    }

    /// The names of its fonts, each of which must be embedded as a subset.
    fn fonts(&self) -> Vec<&str> {
        let described = self.having("/FontName");
        assert_eq!(described.len(), self.having("/Subtype /Type0").len());
        assert!(described.iter().all(|own| self.follow(own, "/FontFile2").1.len() > 1000));
        described
            .iter()
            .map(|own| entry(own, "/FontName")[7..].strip_prefix('+').unwrap())
            .collect()
    }
}

/// The two-byte codes in a string of a PDF, which is in hexadecimal or has escapes.
fn codes(string: &str) -> Vec<u32> {
    let (mut bytes, mut rest) = (Vec::new(), &string[1..string.len() - 1]);
    while let Some(first) = rest.bytes().next() {
        let digits = |range, radix| u32::from_str_radix(&rest[range], radix).unwrap();
        let (byte, length) = match (first, rest.as_bytes().get(1)) {
            _ if string.starts_with('<') => (digits(0..2, 16), 2),
            (b'\\', Some(b'0'..=b'7')) => (digits(1..4, 8), 4),
            (b'\\', Some(&own)) => {
                ("btn fr".find(char::from(own)).map_or(own, |at| 8 + at as u8).into(), 2)
            }
            _ => (first.into(), 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
    bytes.chunks(2).map(|pair| pair[0] << 8 | pair[1]).collect()
}

fn texts_of_svg(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.filter_map(|node| Some(node.text()?.to_owned())).collect()
}

#[test]
fn an_svg_shows_the_clues_and_keeps_its_title_as_text() {
    let title = "<b>数独</b> & \"co\"";
    let texts = texts_of_svg(&sudoku(&["convert", PUZZLE, "--to", "svg", "--title", title]).out);
    assert_eq!(texts[..3], [title, "Puzzle 1", "Hard"]);
    assert_eq!(texts[3..].concat(), PUZZLE.replace('.', ""));
}

#[test]
fn a_booklet_has_its_pages_and_an_answer_for_each_proper_puzzle() {
    let folder = Folder::new();
    folder.write("a.txt", sudoku(&["generate", "6", "--seed", "1"]).out + &".".repeat(81));
    let ran = folder.sudoku(&["convert", "a.txt", "--per-page", "4", "--solutions", "-o", "a.pdf"]);
    ran.is(0, "", "warning: puzzle 7 has multiple solutions, so it gets no level or answer\n");
    let count = |page: &Vec<String>| {
        ["Puzzle ", "Solution "].map(|name| page.iter().filter(|own| own.starts_with(name)).count())
    };
    let counts = Vec::from_iter(Pdf::open(&folder).pages().iter().map(count));
    assert_eq!(counts, [[4, 0], [3, 0], [0, 6]]);
}

#[test]
fn a_title_in_latin_greek_and_cyrillic_is_embedded_and_can_be_copied() {
    let title = r"Łódź (Αθήνα) \ Київ";
    let pdf = Pdf::of(&Folder::new(), &["convert", PUZZLE, "--title", title]);
    assert_eq!(pdf.fonts(), ["DejaVuSansCondensed", "DejaVuSansCondensed-Bold"]);
    assert_eq!(pdf.pages()[0].concat(), format!("{title}Puzzle 1Hard{}", PUZZLE.replace('.', "")));
    assert!(pdf.bytes.len() < 20_000);
}

#[test]
fn another_font_sets_everything_and_must_have_the_title() {
    let (folder, serif) = (Folder::new(), dejavu::serif::regular());
    folder.write("serif.ttf", serif).write("cut.ttf", &serif[..9000]);
    let pdf = Pdf::of(&folder, &["convert", PUZZLE, "--font", "serif.ttf", "--title", "Łódź"]);
    assert_eq!((pdf.fonts(), &*pdf.pages()[0][0]), (vec!["DejaVuSerif"], "Łódź"));
    let svg = |font, title| {
        folder.sudoku(&["convert", PUZZLE, "--to", "svg", "--font", font, "--title", title])
    };
    let drawn = svg("serif.ttf", "Łódź").out;
    assert!(drawn.contains("<path aria-label=\"Łódź\"") && texts_of_svg(&drawn).is_empty());
    // The built-in font has it.
    svg("serif.ttf", "☃").fails_with("the font has no `☃` (U+2603)");
    svg("serif.ttf", "שלום").fails_with("run from right to left");
    svg("none.ttf", "").fails_with("cannot read none.ttf: no such file");
    for font in ["a.pdf", "cut.ttf", "."] {
        svg(font, "").fails_with(&format!("{font} is no TrueType or OpenType font"));
    }
}
