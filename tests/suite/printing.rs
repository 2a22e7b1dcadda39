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

#[test]
fn a_paperback_has_numbered_pages_and_each_answer_names_its_puzzles_page() {
    let args = "generate 25 --seed 1 --paper 6x9 --gutter 5mm --per-page 2 --first-number 101 \
                --answers-per-page 12 --no-level";
    let pdf = Pdf::of(&Folder::new(), &Vec::from_iter(args.split(' ')));
    assert_eq!(pdf.having("/MediaBox [0 0 432 648]").len(), 13 + 3);
    assert!(pdf.bytes.len() < 25 * 2000, "{}", pdf.bytes.len());
    let pages = pdf.pages();
    assert!((1..).zip(&pages).all(|(number, page)| page[page.len() - 1] == format!("{number}")));
    let words = |page: &[String]| Vec::from_iter(page.iter().filter(|own| own.len() > 2).cloned());
    assert_eq!(words(&pages[0]), ["Puzzle 101", "Puzzle 102"]);
    assert_eq!(words(&pages[13]).len(), 1 + 2 * 12);
    assert_eq!(words(&pages[15]), ["Solutions", "Solution 125", "page 13"]);
    for caption in
        pages[13..].iter().flat_map(|page| words(page)[1..].to_vec()).collect::<Vec<_>>().chunks(2)
    {
        let page: usize = caption[1]["page ".len()..].parse().unwrap();
        assert!(pages[page - 1].contains(&caption[0].replace("Solution", "Puzzle")), "{caption:?}");
    }
}

#[test]
fn a_worksheet_has_a_name_line_and_the_pencil_marks_that_are_left() {
    let (folder, options) = (Folder::new(), "--size 4 --marks --name-line --no-level --to svg");
    let board = "12343412214.4...; removed r4c4<>3";
    let ran =
        folder.sudoku(&[&["convert", board][..], &Vec::from_iter(options.split(' '))].concat());
    assert_eq!((ran.status, &*ran.err), (0, ""));
    let texts = texts_of_svg(&ran.out);
    assert_eq!(texts[..3], ["Name", "Date", "Puzzle 1"]);
    assert_eq!(texts[4..].concat(), ["3321", "123434122144"].concat());
    let saving = format!("load '{board}' --size 4; save a {}", &options["--size 4".len()..]);
    folder.sudoku(&["-c", &saving]).is(0, "", "");
    assert_eq!(folder.read("a"), ran.out);
}

#[test]
fn what_cannot_be_printed_is_refused_before_any_puzzle_is_made() {
    let long = format!("--title {}", "word_".repeat(40));
    for (options, cause) in [
        ("--paper 20x30mm", "the paper is too small for 1 puzzle on a page"),
        ("--paper 3x4in --answers-per-page 12", "the paper is too small for 12 answers on a page"),
        ("--paper 5x8", "or a size such as 170x240mm or 5x8in"),
        ("--paper a5 --gutter 2in", "the gutter is more than a quarter of the paper's width"),
        ("--gutter 5", "expected a length such as 10mm"),
        ("--answers-per-page 13", "expected a number from 1 to 12"),
        (&long, "the title is too long"),
    ] {
        let call = format!("generate 1000000 --level extreme --to pdf {options}");
        sudoku(&Vec::from_iter(call.split(' '))).fails_with(cause);
    }
}

/// Its width, and its pixels in reading order.
fn png(folder: &Folder, name: &str) -> (usize, Vec<[u8; 3]>) {
    let file = std::fs::read(folder.path().join(name)).unwrap();
    let (mut rest, mut chunks) = (file.strip_prefix(b"\x89PNG\r\n\x1a\n").unwrap(), HashMap::new());
    let number = |bytes: &[u8]| u32::from_be_bytes(bytes[..4].try_into().unwrap()) as usize;
    while !rest.is_empty() {
        let ((chunk, after), mut crc) = (rest[4..].split_at(4 + number(rest)), flate2::Crc::new());
        crc.update(chunk);
        assert_eq!(crc.sum() as usize, number(after));
        chunks.insert(str::from_utf8(&chunk[..4]).unwrap(), &chunk[4..]);
        rest = &after[4..];
    }
    let (width, mut rows) = (number(chunks["IHDR"]), Vec::new());
    flate2::read::ZlibDecoder::new(chunks["IDAT"]).read_to_end(&mut rows).unwrap();
    assert_eq!(rows.len(), (1 + 3 * width) * number(&chunks["IHDR"][4..]));
    let rows = Vec::from_iter(rows.chunks(1 + 3 * width).map(|row| row[1..].as_chunks().0));
    (width, rows.concat())
}

#[test]
fn a_picture_is_one_board_with_no_page_around_it() {
    let folder = Folder::new();
    folder.sudoku(&["-c", &format!("load {PUZZLE}; save a.png")]).is(0, "", "");
    let (width, pixels) = png(&folder, "a.png");
    assert_eq!((width, pixels.len()), (1020, 1020 * 1020));
    let has_ink = |cell: usize| {
        let (left, y) = (24 + 108 * (cell % 9), 24 + 108 * (cell / 9) + 54);
        pixels[y * width + left..][20..88].contains(&[0; 3])
    };
    assert!(PUZZLE.bytes().enumerate().all(|(cell, own)| has_ink(cell) == (own != b'.')));

    let svg = sudoku(&["convert", PUZZLE, "--to", "svg", "--crop"]).out;
    assert!(svg.contains(r#"viewBox="0 0 340 340""#));
    assert_eq!(texts_of_svg(&svg).concat(), PUZZLE.replace('.', ""));

    folder.sudoku(&["convert", PUZZLE, PUZZLE, "-o", "b.png"]).fails_with("one board, not 2");
    assert!(!folder.path().join("b.png").exists());
    sudoku(&["generate", "--to", "png", "--paper", "a5"]).fails_with("`--paper` is for pages");
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_no_binary_file() {
    let folder = Folder::new();
    let calls =
        format!("for to in pdf png; do \"$0\" convert {PUZZLE} --to $to; done; exec \"$0\"");
    let terminal =
        crate::terminal::Terminal::with(folder.path(), 100, &["sh", "-c", &calls, BINARY], &[]);
    assert_eq!(
        terminal.lines()[..2],
        [
            "error: a PDF cannot be shown in a terminal; add `-o FILE.pdf`",
            "error: a PNG cannot be shown in a terminal; add `-o FILE.png`",
        ]
    );
}

/// The candidates, such as `9r3c5`, at the middles of a 9×9 diagram's strokes of one colour.
fn inked(svg: &str, colour: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let frame = document.descendants().find(|node| node.has_tag_name("line")).unwrap();
    let corner = ["x1", "y1"].map(|name| frame.attribute(name).unwrap().parse::<f32>().unwrap());
    let candidate = |node: roxmltree::Node| {
        let numbers = node.attribute("points").unwrap().split([' ', ',']);
        let ends = Vec::from_iter(numbers.map(|own| own.parse::<f32>().unwrap()));
        let [x, y] = [0, 1]
            .map(|axis| (((ends[axis] + ends[axis + 2]) / 2.0 - corner[axis]) / 12.0) as usize);
        format!("{}r{}c{}", y % 3 * 3 + x % 3 + 1, y / 3 + 1, x / 3 + 1)
    };
    let strokes = document.descendants().filter(|node| node.attribute("stroke") == Some(colour));
    strokes.map(candidate).collect()
}

#[test]
fn a_hints_diagram_has_its_pattern_its_eliminations_and_its_reason() {
    const X_WING: &str =
        "74582193618..3..2.23...78.16581.3..2..2.6851......268....3.62.4924715368.632..17.";
    let folder = Folder::new();
    let hint = |words: &str| folder.sudoku(&["-c", &format!("load {X_WING}; hint {words}")]);
    hint("--technique x-wing --notation rc --to a.svg").is(0, "", "");
    let svg = folder.read("a.svg");
    assert_eq!(inked(&svg, "#87befa"), ["9r4c5", "9r4c8", "9r7c5", "9r7c8"]);
    assert_eq!(inked(&svg, "#c81414"), ["9r3c5", "9r6c5", "9r9c5"]);
    let words = texts_of_svg(&svg).join(" ");
    assert!(
        words.starts_with("X-Wing ") && words.ends_with("r6c5 and r9c5 cannot be 9."),
        "{words}"
    );

    hint("--technique x-wing --notation rc --to a.pdf").is(0, "", "");
    assert_eq!(Pdf::open(&folder).pages(), [texts_of_svg(&svg)]);
    hint("--technique x-wing --to a.PNG").is(0, "", "");
    assert!(png(&folder, "a.PNG").1.contains(&[0x87, 0xbe, 0xfa]));

    hint("--to a.txt").fails_with("expected a name that ends with .svg, .png or .pdf");
    hint("--all --to b.svg").fails_with("`--to` draws one step");
    hint("r1c1 --to b.svg").fails_with("there is no step to draw");
    hint("--to none/b.svg").fails_with("cannot write none/b.svg");
    assert!(!folder.path().join("b.svg").exists());
}

#[test]
fn links_read_back_with_their_sizes_and_rules() {
    let boards = format!("{PUZZLE}\n{PUZZLE}; rule diagonal\n");
    let links = piped(&["convert", "--to", "url"], &boards).out;
    let classic =
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={}\n", PUZZLE.replace('.', "0"));
    assert!(links.starts_with(&(classic + "https://f-puzzles.com/?load=")), "{links}");
    piped(&["convert"], links).is(0, &boards, "");
    let small = sudoku(&["generate", "--size", "6", "--seed", "1", "--to", "url"]).out;
    piped(&["convert"], small).is(0, &sudoku(&["generate", "--size", "6", "--seed", "1"]).out, "");
}
