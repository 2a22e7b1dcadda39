//! The commands that reason as a person does.

use std::collections::BTreeMap;

use super::execute::Stop;
use super::{HintStage, Invocation, PositionView, Reply, Run};
use crate::interpreter::syntax::{Fault, Span};
use crate::interpreter::values::CellIndices;
use crate::puzzle::grid::{Game, Notation};
use crate::puzzle::solve::{self, Solutions};
use crate::puzzle::techniques::{self, Path, Position, Rating, Step, Technique};

const STUCK: &str =
    "No technique up to dynamic chains (+) finds a step here; this puzzle needs nested chains.";

/// The position that was hinted at last, and the stage that it got.
pub struct Hinted {
    position: Position,
    stage: HintStage,
}

impl Run<'_> {
    fn position(&self) -> Position {
        Position::new(&self.session.history.game().grid, self.session.history.removed())
    }

    pub(super) fn candidates(&mut self, call: &Invocation) -> Result<(), Stop> {
        let position = self.position();
        if call.arguments.is_empty() {
            let view = PositionView { position: &position, notation: self.notation(call)? };
            let givens = &self.session.history.game().givens;
            return self.sink.reply(Reply::Marks { view, givens }).map_err(Stop::Sink);
        }
        let cell = CellIndices::cell_of(&call.arguments, position.size())?;
        let symbols = position.marks(cell).chain(position.grid.get(cell));
        self.reply(Reply::Message(
            &symbols.map(|symbol| symbol.to_char(position.size())).collect::<String>(),
        ))
    }

    /// The path from here; or `None`, once it has been said why there is nothing to deduce.
    fn path(&mut self, notation: Notation, span: Span) -> Result<Option<Path>, Stop> {
        let (game, gave_up) = (self.session.history.game(), |reason| Fault::gave_up(span, reason));
        let verdict = match solve::solutions(&game.grid, self.budget).map_err(gave_up)? {
            Solutions::Unique(_) if game.grid.is_complete() => {
                return self.reply(Reply::Message("The sudoku is solved.")).map(|()| None);
            }
            Solutions::Unique(_) => return Ok(Some(Path::new(self.position()))),
            Solutions::Multiple => "Multiple solutions.".to_owned(),
            Solutions::None => {
                match solve::wrong_entries(game, self.budget).map_err(gave_up)?.first() {
                    Some(&cell) => format!(
                        "No solution: the {} at {} is wrong.",
                        game.grid.character(cell, '.'),
                        notation.cell(cell)
                    ),
                    None => "No solution.".to_owned(),
                }
            }
        };
        self.reply(Reply::Message(&verdict))?;
        self.reply(Reply::Note("logic needs a grid with exactly one solution; `why` says more"))
            .map(|()| None)
    }

    fn next_step(&self, path: &mut Path, span: Span) -> Result<Option<Step>, Fault> {
        self.check_budget(span)?;
        path.next_step(self.budget).map_err(|reason| Fault::gave_up(span, reason))
    }

    pub(super) fn hint(&mut self, call: &Invocation) -> Result<(), Stop> {
        let notation = self.notation(call)?;
        let Some(mut path) = self.path(notation, call.span)? else { return Ok(()) };
        let Some(step) = self.next_step(&mut path, call.span)? else {
            return self.reply(Reply::Message(STUCK));
        };
        let position = path.position;
        let earlier =
            self.session.hinted.take().filter(|hinted| hinted.position.is_same(&position));
        let (stage, next) = match earlier.map(|hinted| hinted.stage) {
            None => (HintStage::Where, "`hint` again names the technique"),
            Some(HintStage::Where) => (HintStage::Technique, "`hint` again gives the whole reason"),
            Some(_) => (HintStage::Reason, "`step` makes this deduction"),
        };
        let (view, givens) =
            (PositionView { position: &position, notation }, &self.session.history.game().givens);
        self.sink.reply(Reply::Hint { view, givens, step: &step, stage }).map_err(Stop::Sink)?;
        self.session.hinted = Some(Box::new(Hinted { position, stage }));
        self.reply(Reply::Note(next))
    }

    pub(super) fn step(&mut self, call: &Invocation) -> Result<(), Stop> {
        let count: usize = call
            .arguments
            .first()
            .map_or(Ok(1), |count| count.integer_in(1.., "a number of steps, from 1"))?;
        let notation = self.notation(call)?;
        let Some(mut path) = self.path(notation, call.span)? else { return Ok(()) };
        let (mut removed, mut last_change) = (self.session.history.removed().to_vec(), None);
        for _ in 0..count {
            let Some(step) = self.next_step(&mut path, call.span)? else {
                self.reply(Reply::Message(if path.position.is_full() {
                    "The sudoku is solved."
                } else {
                    STUCK
                }))?;
                break;
            };
            self.reply(Reply::Step {
                view: PositionView { position: &path.position, notation },
                step: &step,
                number: None,
            })?;
            step.apply(&mut path.position);
            removed.extend(&step.eliminations);
            last_change = step.placement.map(|placement| placement.cell).or(last_change);
        }
        let game =
            Game { givens: self.session.history.game().givens.clone(), grid: path.position.grid };
        self.session.history.record(game, removed.into(), last_change);
        Ok(())
    }

    pub(super) fn explain(&mut self, call: &Invocation) -> Result<(), Stop> {
        let notation = self.notation(call)?;
        let Some(mut path) = self.path(notation, call.span)? else { return Ok(()) };
        let (mut counts, mut rating, mut number) =
            (BTreeMap::<Technique, usize>::new(), Rating::default(), 0);
        while let Some(step) = self.next_step(&mut path, call.span)? {
            number += 1;
            self.reply(Reply::Step {
                view: PositionView { position: &path.position, notation },
                step: &step,
                number: Some(number),
            })?;
            *counts.entry(step.technique).or_default() += 1;
            rating = rating.max(step.rating);
            step.apply(&mut path.position);
        }
        let cells_left = path.position.empty_cells().count();
        if cells_left > 0 {
            let (view, givens) = (
                PositionView { position: &path.position, notation },
                &self.session.history.game().givens,
            );
            self.sink.reply(Reply::Marks { view, givens }).map_err(Stop::Sink)?;
        }
        self.reply(Reply::Tally {
            counts: &counts.into_iter().collect::<Vec<_>>(),
            rating,
            cells_left,
        })
    }

    pub(super) fn teach(&mut self, technique: Technique, span: Span) -> Result<(), Stop> {
        let lesson = techniques::lessons::lesson(technique, self.budget)
            .map_err(|reason| Fault::gave_up(span, reason))?;
        let lesson =
            lesson.ok_or_else(|| Fault::new(span, "there is no lesson on this technique"))?;
        self.reply(Reply::Lesson { lesson: &lesson, notation: self.session.policy.notation })
    }
}
