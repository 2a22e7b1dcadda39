//! What each kind of rule means, one to a file.

mod all_dots;
mod all_xv;
mod anti_king;
mod anti_knight;
pub mod arrow;
mod between;
mod black;
mod cage;
pub mod diagonal;
mod disjoint;
mod distinct;
mod even;
mod non_consecutive;
mod odd;
mod only;
mod pairs;
mod palindrome;
mod prelude;
mod quadruple;
mod region_sum;
mod regions;
mod renban;
mod sandwich;
mod sum;
mod thermo;
mod v;
mod whisper;
mod white;
pub mod windoku;
mod x;

use super::Kind;
use super::definition::Definition;

impl Kind {
    pub fn definition(self) -> &'static Definition {
        match self {
            Kind::Regions => &regions::RULE,
            Kind::Diagonal => &diagonal::RULE,
            Kind::Windoku => &windoku::RULE,
            Kind::Disjoint => &disjoint::RULE,
            Kind::Distinct => &distinct::RULE,
            Kind::AntiKnight => &anti_knight::RULE,
            Kind::AntiKing => &anti_king::RULE,
            Kind::NonConsecutive => &non_consecutive::RULE,
            Kind::Cage => &cage::RULE,
            Kind::Sum => &sum::RULE,
            Kind::Arrow => &arrow::RULE,
            Kind::Sandwich => &sandwich::RULE,
            Kind::Thermo => &thermo::RULE,
            Kind::Renban => &renban::RULE,
            Kind::Whisper => &whisper::RULE,
            Kind::Palindrome => &palindrome::RULE,
            Kind::Between => &between::RULE,
            Kind::RegionSum => &region_sum::RULE,
            Kind::White => &white::RULE,
            Kind::Black => &black::RULE,
            Kind::AllDots => &all_dots::RULE,
            Kind::X => &x::RULE,
            Kind::V => &v::RULE,
            Kind::AllXv => &all_xv::RULE,
            Kind::Odd => &odd::RULE,
            Kind::Even => &even::RULE,
            Kind::Only => &only::RULE,
            Kind::Quadruple => &quadruple::RULE,
            Kind::Pairs => &pairs::RULE,
        }
    }
}
