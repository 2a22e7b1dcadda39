//! Reading and writing files, with no knowledge of what they hold.

mod decode;
mod input;
mod lines;
mod replace;
mod shown;

pub use decode::{decoded, text_of};
pub use input::Input;
pub use lines::Lines;
pub use replace::write_whole;
pub use shown::Naming;
