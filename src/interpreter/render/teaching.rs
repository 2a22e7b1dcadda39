//! Hints, lessons, and the tally at the end of an explanation.

use super::layout::{PAGE_WIDTH, row, wrap};
use super::steps::Narrator;
use super::{Markup, Role, marks};
use crate::interpreter::session::{HintStage, PositionView};
use crate::puzzle::grid::{Grid, Notation};
use crate::puzzle::techniques::lessons::Lesson;
use crate::puzzle::techniques::{
    EXPLAINER, FIRST_CHAIN, Method, Position, Rating, Step, Technique,
};
use crate::support::wording::{list, plural};

pub fn narrator<'a>(view: &PositionView<'a>) -> Narrator<'a> {
    Narrator { position: view.position, notation: view.notation }
}

pub fn hint(
    view: &PositionView<'_>,
    givens: &Grid,
    step: &Step,
    stage: HintStage,
    width: Option<usize>,
) -> Markup {
    match stage {
        HintStage::Where => Markup::of(Role::Plain, &narrator(view).where_to_look(step)),
        HintStage::Technique => {
            let (name, idea) = (step.technique.name(), step.technique.idea());
            Markup::of(Role::Plain, &wrap(&format!("The technique is {name}. {idea}"), "", width))
        }
        HintStage::Reason => {
            let mut markup = marks::draw(view, givens, Some(step), width);
            markup.new_line().append(&narrator(view).in_full(step, width));
            markup
        }
    }
}

pub fn lesson(lesson: &Lesson, notation: Notation, width: Option<usize>) -> Markup {
    let (technique, width) =
        (lesson.step.technique, Some(width.map_or(PAGE_WIDTH, |width| width.min(PAGE_WIDTH))));
    let mut markup = Markup::of(Role::Command, technique.word());
    markup.plain(&format!(": {}", technique.name()));
    if lesson.step.is_rated() {
        markup.plain(&format!(", rated {}", ratings(technique)));
    }
    markup.new_line().plain(&wrap(technique.idea(), "  ", width));
    let view = PositionView { position: &lesson.position, notation };
    markup.new_line().append(&hint(&view, &lesson.board, &lesson.step, HintStage::Reason, width));
    markup.new_line().push(Role::Strong, "To get here");
    markup.new_line().plain(&format!("  load {}", lesson.board.to_line()));
    for rule in lesson.board.rules() {
        markup.new_line().plain(&format!("  rule {}", rule.command(lesson.board.size())));
    }
    if !lesson.step.is_rated() {
        markup.new_line().plain("  method modern");
    }
    if lesson.steps_before > 0 {
        markup.new_line().plain(&format!("  step {}", lesson.steps_before));
    }
    markup
}

pub fn list_techniques(markup: &mut Markup, width: usize) {
    markup.push(Role::Strong, "techniques, in the order in which they are tried");
    for technique in EXPLAINER.techniques() {
        row(markup, technique.word(), &ratings(technique), width);
    }
    markup
        .new_line()
        .push(Role::Strong, "for variants, tried among those by rating; these values are ours");
    for technique in EXPLAINER.techniques_for_rules() {
        row(markup, technique.word(), &ratings(technique), width);
    }
    markup
        .new_line()
        .push(Role::Strong, "with `method modern`, in the order in which they are tried");
    let modern = list(Method::Modern.scale().techniques().map(Technique::word), "and");
    markup.new_line().plain(&wrap(&modern, "  ", Some(width)));
    let footer = wrap("`help x-wing` teaches one on a real grid.", "", Some(width));
    markup.new_line().push(Role::Dim, &footer);
}

fn ratings(technique: Technique) -> String {
    let (lowest, highest) = EXPLAINER.ratings(technique).into_inner();
    match lowest {
        _ if lowest == highest => lowest.to_string(),
        _ if lowest >= FIRST_CHAIN => format!("from {lowest}"),
        _ => format!("{lowest} to {highest}"),
    }
}

/// `counts` has each technique that was used, in the order of its scale, and how often.
pub fn tally(
    counts: &[(Technique, usize)],
    rating: Rating,
    is_full: bool,
    position: &Position,
) -> Markup {
    let steps = plural(counts.iter().map(|(_, count)| count).sum(), "step");
    let mut markup = match position.empty_cells().count() {
        0 => {
            let hardest = match counts.last() {
                Some((technique, _)) if rating == Rating::default() => technique.name().to_owned(),
                _ if is_full => format!("rated {:.1}", rating.value()),
                _ => format!("rated {rating}"),
            };
            Markup::of(Role::Good, &format!("Solved in {steps}; the hardest is {hardest}."))
        }
        cells_left => {
            let (left, rating) = (plural(cells_left, "cell"), Rating::CUTOFF);
            let why = match is_full || position.has_constraints() {
                true => "no technique finds the next",
                false => "the next needs nested chains",
            };
            let why = format!("{why}, so the rating is {rating}");
            Markup::of(Role::Bad, &format!("Stopped after {steps}, with {left} empty: {why}."))
        }
    };
    for (technique, count) in counts {
        markup.new_line().plain(&format!("{count:5}  {}", technique.name()));
    }
    markup
}
