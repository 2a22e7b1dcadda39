//! Reading and writing files, with no knowledge of what they hold.

mod decode;
mod input;
mod lines;
mod pack;
mod replace;
mod shown;
mod spool;
mod standard_input;

pub use decode::{Stream, decoded, decoded_noting_mark, text_of, verbatim_after};
pub use input::{Input, Seekable};
pub use lines::Lines;
pub use pack::{Packer, is_gzip_name};
pub use replace::{Replacement, append_line, own_streams, resolved, write_whole};
pub use shown::Naming;
pub use spool::Spool;
pub use standard_input::StandardInput;

/// The outcome of a write, where it is no error that the reader has seen enough.
pub fn unless_closed(written: std::io::Result<()>) -> std::io::Result<()> {
    written.or_else(|error| {
        (error.kind() == std::io::ErrorKind::BrokenPipe).then_some(()).ok_or(error)
    })
}
