//! The techniques that players use, from outside.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::*;

const OPTIONAL: [&str; 4] = ["als-nodes", "overlap", "missing-candidates", "two-candidate-box"];

/// As digit, row and column. A placement removes the other digits of its cell.
fn removed_by(step: &Value) -> Vec<String> {
    let triples = |key: &str| {
        step[key].as_array().unwrap().iter().map(|own| {
            let place = |index: usize| own[index].as_u64().unwrap() + 1;
            (own[2].as_str().unwrap().parse::<u8>().unwrap(), format!("{}{}", place(0), place(1)))
        })
    };
    let others = triples("placements").flat_map(|(digit, cell)| {
        (1..=9).filter(move |&own| own != digit).map(move |own| (own, cell.clone()))
    });
    triples("eliminations").chain(others).map(|(digit, cell)| format!("{digit}{cell}")).collect()
}

#[test]
#[ignore = "needs ../shared"]
fn each_technique_finds_the_eliminations_of_hodokus_library() {
    let text = std::fs::read_to_string(shared("logic/techniques.tsv")).unwrap();
    let (mut cases, mut in_several_steps) = (0, Vec::new());
    for line in text.lines().skip(1) {
        let fields = Vec::from_iter(line.split('\t'));
        let [name, _, board, deleted, listed, _, givens, variant, _] = fields[..] else { panic!() };
        if OPTIONAL.iter().any(|own| variant.contains(own)) {
            continue;
        }
        let name =
            name.replace("discontinuous", "continuous").replace("continuous-nice-loop", "aic");
        let name =
            name.split_once("rectangle").map_or(name.clone(), |own| format!("{}rectangle", own.0));
        let cell = |(place, own): (usize, char)| match givens.as_bytes().get(place) {
            Some(b'.') if own != '.' => format!("+{own}"),
            _ => own.to_string(),
        };
        let (board, deleted) =
            (String::from_iter(board.char_indices().map(cell)), deleted.trim_matches('-'));
        let commands =
            format!("load \":0000:x:{board}:{deleted}::\"; hint --all --technique {name}");
        let replies = sudoku(&["--json", "-c", &commands]).out;
        let replies = replies.lines().map(|own| serde_json::from_str::<Value>(own).unwrap());
        let steps =
            Vec::from_iter(replies.filter(|own| own["type"] == "step").map(|own| removed_by(&own)));
        let has_all =
            |found: BTreeSet<&String>| listed.split(' ').all(|own| found.contains(&own.to_owned()));
        assert!(has_all(steps.iter().flatten().collect()), "{line}");
        in_several_steps
            .extend((!steps.iter().any(|own| has_all(own.iter().collect()))).then_some(line));
        cases += 1;
    }
    // The library has one multi-colouring that joins its two networks in two ways at once.
    assert!(cases > 300 && in_several_steps.len() == 1, "{cases} {in_several_steps:?}");
}

#[test]
#[ignore = "needs ../shared"]
fn few_puzzles_up_to_8_5_need_a_forcing_chain() {
    let text = std::fs::read_to_string(shared("puzzles/rated.tsv")).unwrap();
    let rows = text.lines().map(|line| Vec::from_iter(line.split('\t')));
    let rows = rows.filter(|row| (4.0..=8.5).contains(&row[1].parse::<f64>().unwrap()));
    let commands = Vec::from_iter(rows.map(|row| format!("load {}; explain --brief", row[0])));
    let (status, transcript) = script(&format!("method modern\n{}", commands.join("\n")));
    let posts = Vec::from_iter(transcript.split_terminator("Singles to the end.\n"));
    assert_eq!((status, posts.len()), (0, commands.len()));
    let forced = posts.iter().filter(|post| post.contains("Forcing")).count();
    assert!(100 * forced <= 3 * posts.len(), "{forced} of {}", posts.len());
}
