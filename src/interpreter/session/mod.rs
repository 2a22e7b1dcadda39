//! What statements work on: the grid, undo, variables. Nothing here prints: replies go to a sink.

mod answer_file;
mod history;
mod kept_game;
mod open_file;
mod play;
mod printing;
mod reply;
mod scope;
mod seeding;
mod shell;
mod state;

pub use answer_file::AnswerFile;
pub use history::History;
pub use kept_game::KeptGame;
pub use open_file::{OpenFile, has_statements, is_puzzle_file};
pub use play::Play;
pub use printing::for_print;
pub use reply::{GridView, HelpPage, HintStage, PositionView, Reply, Sink};
pub use scope::{Context, Scope};
pub use shell::{Outcome, Shell, Stop};
pub use state::{LastHint, Policy, Recording, Session};
