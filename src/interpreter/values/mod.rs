//! What expressions give, variables hold and commands are called with.

mod argument;
mod bounds;
mod cell_indices;
mod collection;
mod compare;
mod index;
mod items;
mod key;
mod named_file;
pub mod number;
mod sequence;
mod value;
mod variables;

pub use argument::{Argument, board_of};
pub use bounds::list_of;
pub use cell_indices::CellIndices;
pub use collection::Measure;
pub use index::{Edit, Located};
pub use key::Key;
pub use named_file::{NamedFile, Warnings};
pub use sequence::Sequence;
pub use value::{Entries, Map, Value};
pub use variables::Variables;
