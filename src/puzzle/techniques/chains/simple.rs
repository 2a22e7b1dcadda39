//! Cycles and forcing chains: single lines of links, on the position as it stands.

use super::exclusions::Exclusions;
use super::findings::{Findings, Goal, Source};
use super::graph::{Graph, Values};
use super::links::Links;
use super::proof;
use super::walk::Walk;
use crate::puzzle::techniques::technique::{Definition, Ranking, Search, Searched};
use crate::puzzle::techniques::{Deduction, Pattern, Technique};

pub static X_CYCLE: Technique = Technique(&Definition {
    word: "x-cycle",
    name: "Bidirectional X-Cycle",
    idea: "The places of one digit form a loop that is true at every second cell, one way or the other. A cell that sees both kinds cannot have the digit.",
    lesson: "7298..6.14...763296.39.2...874351962.....718...1..87...........13.7..29.5.726..1.",
    search: simple_chains,
});

pub static Y_CYCLE: Technique = Technique(&Definition {
    word: "y-cycle",
    name: "Bidirectional Y-Cycle",
    idea: "Cells with two candidates form a loop that can be filled in two ways. A candidate that both ways rule out goes.",
    lesson: "5..472689928...457746...3126852491731..5..9242943178654...2.5.8852...7.636....2.1",
    search: simple_chains,
});

pub static TURBOT_FISH: Technique = Technique(&Definition {
    word: "turbot-fish",
    name: "Turbot Fish",
    idea: "The shortest chain on one digit, through two units that have two places for it. Skyscrapers and kites are of this kind.",
    lesson: "1.3...84...61...3.9....3.16.149..3.7..7.1.598.9..3.1.4..9286471.613.5.8.2.8.91653",
    search: simple_chains,
});

pub static X_CHAIN: Technique = Technique(&Definition {
    word: "x-chain",
    name: "Forcing X-Chain",
    idea: "Supposing a digit in a cell leads, from one place of that digit to the next, to the opposite.",
    lesson: "1.3...84...61...3.9....3.16.149..3.7..7.1.598.9..3.1.4..9286471.613.5.8.2.8.91653",
    search: simple_chains,
});

pub static CYCLE: Technique = Technique(&Definition {
    word: "bidirectional-cycle",
    name: "Bidirectional Cycle",
    idea: "A loop through both cells and units that can be filled in two ways. A candidate that both ways rule out goes.",
    lesson: ".9..6..85..5.8.9...6.5192.......58.4..31..5..459628.7.52...16..9...56.12136972458",
    search: simple_chains,
});

pub static FORCING_CHAIN: Technique = Technique(&Definition {
    word: "forcing-chain",
    name: "Forcing Chain",
    idea: "Supposing that a candidate is true, or false, leads link by link to the opposite.",
    lesson: ".9..6..85..5.8.....6..1.2..........4..31..5..459628.7.52...16..9...56.1.13697..5.",
    search: simple_chains,
});

/// By family. That of Y has no forcing chains.
static CYCLES: [Technique; 3] = [X_CYCLE, Y_CYCLE, CYCLE];
static CHAINS: [Technique; 3] = [X_CHAIN, FORCING_CHAIN, FORCING_CHAIN];

pub(super) fn values(ranking: &dyn Ranking, links: &Links<'_>) -> Values {
    let [cycles, chains] = [CYCLES, CHAINS].map(|own| own.map(|own| ranking.value(own)));
    let bonuses = (0..links.candidates.len() + 2).map(|hops| ranking.length_bonus(2 * hops));
    Values { cycles, chains, bonuses: bonuses.collect() }
}

fn simple_chains(search: &mut Search<'_>) -> Searched {
    search.budget.check()?;
    let links = &Links::new(search.position, None);
    let (marks, values) = (&links.marks, &values(search.ranking, links));
    let (exclusions, mut findings) = (&Exclusions::new(links, marks), Findings::default());
    findings.restart(if search.all.is_some() { Goal::All } else { Goal::Best }, links);
    Walk::default().search(
        Graph { links, marks, exclusions, values },
        &mut findings,
        search.budget,
    )?;
    Ok(findings.found().iter().find_map(|finding| {
        let Source::Path { nodes, is_cycle } = finding.source else { return None };
        let proof = proof::of_path(links, marks, findings.nodes(nodes), is_cycle);
        let (family, conclusions) = (finding.cost.kind(), findings.nodes(finding.conclusions));
        search.offer(if is_cycle {
            let removed = conclusions.iter().map(|own| links.candidates[own.number()]).collect();
            Deduction::removing(CYCLES[family], removed, || Pattern::Chain(proof))?
        } else {
            let is_turbot_fish = CHAINS[family] == X_CHAIN && proof.nodes == 6;
            let technique = if is_turbot_fish { TURBOT_FISH } else { CHAINS[family] };
            Deduction::proving(technique, links.node(conclusions[0]), proof)
        })
    }))
}
