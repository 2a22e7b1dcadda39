//! What text can mean, and its colours. They are mid-tones of the 256-colour cube, which read on dark and light
//! backgrounds alike; the sixteen basic colours differ from one terminal to the next.

use owo_colors::{Style, XtermColors};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Plain,
    Dim,
    Strong,
    Good,
    Bad,
    Error,
    Command,
    Quoted,
    Variable,
    /// A candidate that a step rests on, one that it removes, and one that it places.
    Pattern,
    Eliminated,
    Placed,
    Cell(CellLook),
}

/// Each of these has an attribute of its own, so they combine and need no hue to be told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellLook {
    pub given: bool,
    pub last_change: bool,
    pub conflict: bool,
}

const BLUE: u8 = 32;
const GREEN: u8 = 28;
const RED: u8 = 196;
const PURPLE: u8 = 134;
const GREY: u8 = 244;

fn hue(number: u8) -> Style {
    Style::new().color(XtermColors::from(number))
}

pub fn style(role: Role) -> Style {
    match role {
        Role::Plain => Style::new(),
        Role::Dim => hue(GREY),
        Role::Strong => Style::new().bold(),
        Role::Good => hue(GREEN),
        Role::Bad => hue(RED),
        Role::Error => hue(RED).bold(),
        Role::Command => hue(BLUE).bold(),
        Role::Quoted => hue(GREEN),
        Role::Variable => hue(PURPLE),
        Role::Pattern => hue(BLUE).bold().underline(),
        Role::Eliminated => hue(RED).reversed(),
        Role::Placed => hue(GREEN).bold().reversed(),
        Role::Cell(look) => cell_style(look),
    }
}

fn cell_style(look: CellLook) -> Style {
    let colored = match look {
        CellLook { conflict: true, .. } => hue(RED).reversed(),
        CellLook { given: true, .. } => Style::new(),
        _ => hue(BLUE),
    };
    let weighted = if look.given { colored.bold() } else { colored };
    if look.last_change { weighted.underline() } else { weighted }
}
