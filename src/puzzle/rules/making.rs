//! Making a rule, and refusing one that cannot be meant.

use super::definition::{Place, Takes};
use super::{Kind, Parameter, Rule, RuleError};
use crate::puzzle::geometry::{Cell, CellSet, Notation, Size};
use crate::support::choice::Choice;
use crate::support::wording::plural;

impl Rule {
    /// The cells are inside the grid. With `Parameter::None`, an option has its usual value.
    pub fn new(
        kind: Kind,
        parameter: Parameter,
        cells: Vec<Cell>,
        size: Size,
    ) -> Result<Rule, RuleError> {
        let parameter = match (parameter, kind.definition().takes) {
            (Parameter::None, Takes::Option(_, usual)) => Parameter::Number(usual(size)),
            (Parameter::Labels(labels), _) => Parameter::Labels(renumbered(&labels)),
            (parameter, _) => parameter,
        };
        let rule = Rule { kind, parameter, cells };
        let refusal = rule.misplacement().or_else(|| (kind.definition().refusal)(&rule, size));
        refusal.map_or(Ok(rule), |reason| Err(reason.into()))
    }

    fn misplacement(&self) -> Option<String> {
        let (name, cells) = (self.kind.name(), &self.cells[..]);
        let (fewest, once) = match (self.kind.definition().place, cells) {
            (Place::Edge, [one, other]) if one.is_beside(*other) => return None,
            (Place::Edge, _) => {
                return Some(format!("`{name}` takes two cells that share an edge"));
            }
            (Place::Path, [first, rest @ ..]) if rest.len() > 2 && rest.ends_with(&[*first]) => {
                (2, rest)
            }
            (Place::Path, _) => (2, cells),
            (Place::Cells(fewest), _) => (fewest, cells),
            (Place::Everywhere | Place::Line, _) => return None,
        };
        let mut seen = CellSet::default();
        for &cell in once {
            if seen.contains(cell) {
                return Some(format!(
                    "`{name}` has the cell {} twice",
                    Notation::RowColumn.cell(cell)
                ));
            }
            seen.insert(cell);
        }
        let wanted = plural(fewest, "cell");
        (cells.len() < fewest).then(|| format!("`{name}` takes at least {wanted}"))
    }
}

/// The labels as numbers from 0, in the order in which they first come.
fn renumbered(labels: &[usize]) -> Vec<usize> {
    let mut seen = indexmap::IndexSet::new();
    labels.iter().map(|label| seen.insert_full(label).0).collect()
}
