//! A chain, link by link.

use super::Narrator;
use crate::puzzle::grid::Candidate;
use crate::puzzle::techniques::rivals::rule_against;
use crate::puzzle::techniques::{Argument, Cause, Link, Node, Pattern, Proof, Via};
use crate::support::sort::sort_by_key;
use crate::support::wording::list;

impl Narrator<'_> {
    pub(super) fn proof(&self, proof: &Proof) -> Vec<String> {
        let mut lines = Vec::from_iter(self.cases(proof));
        for branch in &proof.branches {
            lines.push(format!("Suppose {}.", self.node(branch[0].node)));
            for (before, link) in branch.iter().zip(&branch[1..]) {
                let node = self.node(link.node);
                match &link.cause {
                    Cause::Chain(_) if link.cause == before.cause => {
                        lines.push(format!("  {node}: by the same chain."))
                    }
                    Cause::Chain(inner) => {
                        lines.push(format!(
                            "  {node}, by a chain among the candidates that are left:"
                        ));
                        lines.extend(self.proof(inner).iter().map(|line| format!("    {line}")));
                    }
                    _ => lines.push(format!("  {node}: {}.", self.cause(link))),
                }
            }
        }
        let last = proof.branches[0][proof.branches[0].len() - 1].node;
        let Candidate { cell, symbol } = last.candidate();
        let (cell, symbol) = (self.cell(cell), self.symbol(symbol));
        lines.push(match proof.argument {
            Argument::Cycle => "The loop closes, and runs backwards just as well. Either every \"is\" above holds, or every \
                                \"is not\" is an \"is\". A candidate that sees one of each is false both ways."
                .to_owned(),
            Argument::Contradiction => format!("Then {cell} both is and is not {symbol}, so the supposition is wrong."),
            _ => format!("In every case {}.", self.node(last)),
        });
        lines
    }

    /// Why the branches are all the cases. Inside a chain, some of the position's may be gone.
    fn cases(&self, proof: &Proof) -> Option<String> {
        let supposed = || proof.branches.iter().map(|branch| branch[0].node.candidate());
        Some(match proof.argument {
            Argument::Cell(at) => {
                match self.position.marks(at) - supposed().map(|own| own.symbol).collect() {
                    gone if gone.is_empty() => self.marked(at) + " holds one of its candidates.",
                    gone => {
                        let (gone, cell) = (self.symbols(gone, "and"), self.marked(at));
                        format!("Without {gone}, {cell} holds one of its other candidates.")
                    }
                }
            }
            Argument::Region(house, symbol) => {
                let holders = self.position.holders(house, symbol);
                let (left, gone): (Vec<_>, Vec<_>) =
                    holders.partition(|&cell| supposed().any(|own| own.cell == cell));
                if gone.is_empty() {
                    return Some(self.must_go(house, symbol) + ".");
                }
                let left = list(left.iter().map(|&cell| self.cell(cell)), "or");
                let (gone, house, symbol) =
                    (self.cells(&gone), self.house(house), self.symbol(symbol));
                format!("Without {gone}, {symbol} must go to {left} in {house}.")
            }
            _ => return None,
        })
    }

    fn node(&self, node: Node) -> String {
        let (candidate, verb) = (node.candidate(), if node.is_on() { "is" } else { "is not" });
        format!("{} {verb} {}", self.cell(candidate.cell), self.symbol(candidate.symbol))
    }

    fn cause(&self, link: &Link) -> String {
        let mut parents: Vec<_> = link.parents.iter().map(|parent| parent.candidate()).collect();
        sort_by_key(&mut parents, |&own| own);
        let cells = list(parents.iter().map(|parent| self.cell(parent.cell)), "and");
        let symbols = self.symbols(parents.iter().map(|parent| parent.symbol).collect(), "and");
        match (&link.cause, link.node.is_on()) {
            (Cause::Supposed, _) => "that was supposed".to_owned(),
            (Cause::Chain(_), _) => "a chain shows that".to_owned(),
            (Cause::Via(Via::Cell), false) => format!("it is {symbols}"),
            (Cause::Via(Via::Cell), true) => format!("without {symbols} it has no other candidate"),
            (&Cause::Via(Via::House(house)), is_on) => match self.house(house) {
                house if is_on => {
                    format!("without {cells}, {symbols} has no other place in {house}")
                }
                house => format!("{house} has its {symbols} at {cells}"),
            },
            (Cause::Via(Via::Rule), _) => {
                let rule = rule_against(self.position, parents[0], link.node.candidate());
                let rule = rule.map_or("a rule".to_owned(), |rule| self.rule(rule));
                format!("with {}, that would break {rule}", self.candidate(parents[0]))
            }
            (Cause::Pattern(pattern, name), _) => {
                let gone = list(parents.iter().map(|&gone| self.candidate(gone)), "and");
                format!("without {gone}, {} ({name})", self.appeared(pattern))
            }
        }
    }

    /// A pattern inside a chain. The position's own pencil marks do not show it.
    fn appeared(&self, pattern: &Pattern) -> String {
        match pattern {
            Pattern::Locked { symbol, source, target, .. } => {
                let (source, target) = (self.house(*source), self.house(*target));
                format!("{source} has {} only in {target}", self.symbol(*symbol))
            }
            Pattern::NakedSet(set) => {
                format!("{} use up {}", self.cells(&set.cells), self.symbols(set.symbols, "and"))
            }
            Pattern::HiddenSet(set) => {
                let (house, cells) = (self.house(set.house), self.cells(&set.cells));
                format!("{house} has {} only at {cells}", self.symbols(set.symbols, "and"))
            }
            Pattern::Fish { symbol, bases, covers } => {
                let (bases, covers) = (self.lines(bases), self.lines(covers));
                format!("{bases} have {} only in {covers}", self.symbol(*symbol))
            }
            _ => "a pattern appears".to_owned(),
        }
    }
}
