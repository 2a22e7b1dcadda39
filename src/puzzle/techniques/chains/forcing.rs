//! Nishio, and the cell, region, dynamic and nested forcing chains: arguments from whole trees.

use super::exclusions::Exclusions;
use super::findings::Goal;
use super::links::Links;
use super::mode::Mode;
use super::nesting::Grower;
use super::patterns::Patterns;
use super::stage::Stage;
use super::task::{Context, Task};
use super::{proof, simple};
use crate::puzzle::grid::SymbolSet;
use crate::puzzle::techniques::technique::{Definition, Search, Searched};
use crate::puzzle::techniques::{Argument, Deduction, Technique};

pub static NISHIO: Technique = Technique(&Definition {
    word: "nishio",
    name: "Nishio Forcing Chains",
    idea: "Suppose a digit in a cell, and follow that digit alone, crossing out its places as you go, until it contradicts itself.",
    lesson: "4.5.2.18.6..741.251.285....3671925485..6342..92457861374..658..85..1....2..487.5.",
    search: |search| {
        search.where_changed(|search, _, lost| chains(search, Mode::Nishio, Some(lost)))
    },
});

pub static CELL_CHAINS: Technique = Technique(&Definition {
    word: "cell-forcing-chains",
    name: "Cell Forcing Chains",
    idea: "Follow each candidate of a cell in turn. What they all lead to is true.",
    lesson: ".9...6.1....9........7..9458...9....2.416...9..9..5.6..3.684.916415293879..371...",
    search: |search| chains(search, Mode::Static, None),
});

pub static REGION_CHAINS: Technique = Technique(&Definition {
    word: "region-forcing-chains",
    name: "Region Forcing Chains",
    idea: "Follow each place of a digit in a unit in turn. What they all lead to is true.",
    lesson: ".7692.1.4.9........1846..3..5.64..1316..39....3.1..2..72.......68579.3.194..8.5.7",
    search: |search| chains(search, Mode::Static, None),
});

pub static DYNAMIC_CHAINS: Technique = Technique(&Definition {
    word: "dynamic-chains",
    name: "Dynamic Forcing Chains",
    idea: "Forcing chains that cross out candidates as they go, so that each link may rest on several earlier ones.",
    lesson: "61.4.25..4..76.1....9..84.6...5..614.416..958..6..4237.2..4.7611.4..689..6...134.",
    search: |search| chains(search, Mode::Dynamic, None),
});

pub static DYNAMIC_CHAINS_PLUS: Technique = Technique(&Definition {
    word: "dynamic-chains-plus",
    name: "Dynamic Forcing Chains (+)",
    idea: "Dynamic chains whose links may also be pointing, claiming, pairs and X-Wings.",
    lesson: ".4...1.....7..5.8.2..63.....1....3....4.5...96..8......7..4.2.......9..44..26..5.",
    search: |search| chains(search, Mode::DynamicPlus, None),
});

/// Those with chains inside them, from the simplest. They have no lessons.
pub static NESTED_CHAINS: [Technique; 4] = [
    Technique(&Definition {
        word: "nested-forcing-chains",
        name: "Dynamic Forcing Chains (+ Forcing Chains)",
        idea: "Dynamic chains whose links may also be cycles and forcing chains.",
        lesson: "",
        search: |search| chains(search, Mode::NestedSimple, None),
    }),
    Technique(&Definition {
        word: "nested-multiple-chains",
        name: "Dynamic Forcing Chains (+ Multiple Forcing Chains)",
        idea: "Dynamic chains whose links may also be cell and region forcing chains.",
        lesson: "",
        search: |search| chains(search, Mode::NestedStatic, None),
    }),
    Technique(&Definition {
        word: "nested-dynamic-chains",
        name: "Dynamic Forcing Chains (+ Dynamic Forcing Chains)",
        idea: "Dynamic chains whose links may be dynamic chains themselves.",
        lesson: "",
        search: |search| chains(search, Mode::NestedDynamic, None),
    }),
    Technique(&Definition {
        word: "twice-nested-chains",
        name: "Dynamic Forcing Chains (+ Nested Forcing Chains)",
        idea: "Dynamic chains whose links may be dynamic chains with forcing chains inside them.",
        lesson: "",
        search: |search| chains(search, Mode::NestedTwice, None),
    }),
];

/// Nishio may keep to `only` some symbols. Any other mode needs them all.
fn chains(search: &Search<'_>, mode: Mode, only: Option<SymbolSet>) -> Searched {
    search.budget.check()?;
    let (links, is_nested) = (&Links::new(search.position, only), mode > Mode::DynamicPlus);
    let context = &Context {
        links,
        patterns: (mode >= Mode::DynamicPlus).then(|| Patterns::new(links)),
        values: is_nested.then(|| simple::values(search.ranking, links)),
        budget: search.budget,
    };
    let exclusions = mode.needs_exclusions().then(|| Exclusions::new(links, &links.marks));
    let task =
        Task { context, mode, marks: &links.marks, exclusions: &exclusions.unwrap_or_default() };
    let (mut stage, goal) =
        (Stage::<Grower>::default(), search.all.map_or(Goal::Best, |_| Goal::All));
    // Any other is over in about the time that threads take to start.
    stage.search(task, goal, if is_nested { search.threads } else { 1 })?;
    for &finding in stage.forest.findings.found() {
        search.budget.check()?;
        let proof = proof::of_finding(task, &stage.forest, finding)?;
        let node = links.node(stage.forest.findings.nodes(finding.conclusions)[0]);
        let offered =
            search.offer(Deduction::proving(technique(mode, proof.argument), node, proof));
        if offered.is_some() {
            return Ok(offered);
        }
    }
    Ok(None)
}

fn technique(mode: Mode, argument: Argument) -> Technique {
    match (mode, argument) {
        (Mode::Nishio, _) => NISHIO,
        (Mode::Static, Argument::Region(..)) => REGION_CHAINS,
        (Mode::Static, _) => CELL_CHAINS,
        (Mode::Dynamic, _) => DYNAMIC_CHAINS,
        (Mode::DynamicPlus, _) => DYNAMIC_CHAINS_PLUS,
        (nested, _) => NESTED_CHAINS[nested as usize - Mode::NestedSimple as usize],
    }
}
