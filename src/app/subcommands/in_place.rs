//! Whether a run can write over one of its own inputs and lose nothing but the records it drops.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use flate2::read::MultiGzDecoder;
use same_file::Handle;

use crate::app::batch::{Batch, Listing, Origin};
use crate::formats::text::{BoardReader, Item};
use crate::support::budget::Budget;
use crate::support::files::{Input, is_gzip_name, verbatim_after};

/// What `output` would lose, if it is one of `origins`. Other runs are asked for something new.
pub fn loss(
    output: &Path,
    origins: &[Origin],
    batch: &Batch<'_>,
) -> io::Result<Option<&'static str>> {
    let keeps_records = matches!(batch.presenter.listing, Listing::Records | Listing::Appended);
    let is_input = |file: Handle| origins.iter().filter_map(Origin::handle).any(|own| own == file);
    if !keeps_records || !output.is_file() || !Handle::from_path(output).is_ok_and(is_input) {
        return Ok(None);
    }
    let mut input = Input::open(output, &Budget::default())?;
    if !(input.is_plain_text()? || (is_gzip_name(output) && unpacks_to_plain_text(output))) {
        return Ok(Some("packing or encoding"));
    }
    let mut reader = BoardReader::from_input(input, batch.read.clone())?;
    while let Some(item) = reader.next_item()? {
        let is_bare =
            matches!(item, Item::Record(own) if batch.presenter.whole(&own.text).is_none());
        if batch.presenter.json || is_bare || reader.has_collection {
            return Ok(Some("layout, and all but the boards"));
        }
    }
    Ok((reader.text.passed_over > 0 || reader.has_collection).then_some("titles and comments"))
}

fn unpacks_to_plain_text(path: &Path) -> bool {
    let mut start = [0; 4];
    let read = File::open(path).and_then(|file| MultiGzDecoder::new(file).read_exact(&mut start));
    read.is_ok() && verbatim_after(&start).is_some()
}
