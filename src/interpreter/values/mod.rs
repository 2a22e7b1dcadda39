//! What expressions give, variables hold and commands are called with.

mod argument;
mod cell_indices;
mod items;
pub mod number;
mod sequence;
mod value;
mod variables;

pub use argument::{Argument, board_of};
pub use cell_indices::CellIndices;
pub use sequence::{NamedFile, Sequence};
pub use value::Value;
pub use variables::Variables;
