//! Every record or family draws a random number, and those with the lowest are the sample.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, BufWriter, Read, Seek, Write};
use std::path::PathBuf;

use tempfile::SpooledTempFile;

use super::prelude::*;
use crate::app::batch::Family;
use crate::support::random::{Purpose, Rng};
use crate::support::wording::{cause, plural};

/// Beyond this, the records that wait go to a temporary file.
const WAITING_BYTES: usize = 8 << 20;

#[derive(Args)]
pub struct Sample {
    /// How many records to take
    #[arg(value_name = "N")]
    count: usize,

    /// Write the other records to FILE
    #[arg(long, value_name = "FILE")]
    rest: Option<PathBuf>,

    /// Keep twins together, so that none is on both sides
    #[arg(long)]
    families: bool,

    #[command(flatten)]
    seeding: Seeding,
    #[command(flatten)]
    common: Common,
}

impl Sample {
    pub fn run(&self, console: &Console) -> io::Result<Status> {
        let (common, batch) = (&self.common, self.common.batch(self, Listing::Records, true));
        let output = common.running.output(console);
        let rest = self
            .rest
            .as_deref()
            .map(|file| Output { file: Some(file), ..common.running.output(console) });
        if let Some(Err(fault)) =
            rest.as_ref().map(|rest| common.check_second(rest, &output, &batch))
        {
            return console.refuse(&fault);
        }
        common.run_to(output, &batch, |budget, to| {
            let seed = self.seeding.seed(console)?;
            let (mut rng, mut draw) = (Rng::new(seed, Purpose::Sample, 0), Draw::new(self.count));
            let mut waiting =
                Waiting(BufWriter::with_capacity(1 << 16, SpooledTempFile::new(WAITING_BYTES)));
            let gathered = batch.gather(&common.origins(), budget, to, |answer, record| {
                let number = match answer {
                    Answer::Member(own) => Rng::new(seed, Purpose::Sample, own.digest()).number(),
                    _ => rng.number(),
                };
                let is_needed = draw.enter(number) || self.rest.is_some();
                if is_needed { waiting.push(number, record) } else { Ok(()) }
            })?;
            let taken = draw.close();
            if taken != self.count && gathered.status.success() {
                let why =
                    if taken < self.count { "there are no more" } else { "twins stay together" };
                console.warn(&format!("the sample has {}, as {why}", plural(taken, "record")))?;
            }
            let mut write_side = |is_drawn: bool, to: &mut Destination<'_>| {
                batch.write_gathered(&gathered, budget, to, |write| {
                    waiting.replay(|number| draw.has(number) == is_drawn, write)
                })
            };
            let status = write_side(true, to)?;
            rest.map_or(Ok(status), |rest| rest.write(|_, to| write_side(false, to)))
        })
    }
}

impl Job for Sample {
    fn answer(&self, Task { board, budget, .. }: Task<'_>) -> Outcome {
        if !self.families {
            return Ok(Answer::Board);
        }
        Ok(Answer::Member(Family::or_alone(&board.grid, budget.restart())?))
    }

    fn largest_portion(&self) -> usize {
        if self.families { 64 } else { 512 }
    }
}

struct Draw {
    wanted: usize,
    /// The lowest numbers so far, and how many records have each.
    lowest: BTreeMap<u64, usize>,
}

impl Draw {
    fn new(wanted: usize) -> Draw {
        Draw { wanted, lowest: BTreeMap::new() }
    }

    /// Says whether a record with this number may still be drawn.
    fn enter(&mut self, number: u64) -> bool {
        let is_full = self.lowest.len() >= self.wanted;
        if is_full && self.lowest.last_key_value().is_none_or(|(&highest, _)| number > highest) {
            return false;
        }
        *self.lowest.entry(number).or_default() += 1;
        if self.lowest.len() > self.wanted {
            self.lowest.pop_last();
        }
        true
    }

    /// Passes over the families that are too large to fit, unless one is needed to have enough.
    /// Gives the number of records that are drawn.
    fn close(&mut self) -> usize {
        let (mut taken, mut smallest_passed) = (0, None);
        self.lowest.retain(|&number, &mut size| {
            let fits = taken + size <= self.wanted;
            if fits {
                taken += size;
            } else if smallest_passed.is_none_or(|(_, least)| size < least) {
                smallest_passed = Some((number, size));
            }
            fits
        });
        self.lowest.extend(smallest_passed.filter(|_| taken < self.wanted));
        self.lowest.values().sum()
    }

    fn has(&self, number: u64) -> bool {
        self.lowest.contains_key(&number)
    }
}

/// Records with their numbers, in the order of the input.
struct Waiting(BufWriter<SpooledTempFile>);

impl Waiting {
    fn push(&mut self, number: u64, record: &[u8]) -> io::Result<()> {
        let head = [number, record.len() as u64].map(u64::to_le_bytes);
        let written = self.0.write_all(head.as_flattened()).and_then(|()| self.0.write_all(record));
        written
            .map_err(|error| io::Error::other(format!("the temporary folder: {}", cause(&error))))
    }

    fn replay(
        &mut self,
        is_wanted: impl Fn(u64) -> bool,
        write: &mut dyn FnMut(&[u8]) -> io::Result<()>,
    ) -> io::Result<()> {
        self.0.rewind()?;
        let (mut all, mut head, mut record) =
            (BufReader::with_capacity(1 << 16, self.0.get_mut()), [[0; 8]; 2], Vec::new());
        while !all.fill_buf()?.is_empty() {
            all.read_exact(head.as_flattened_mut())?;
            let [number, length] = head.map(u64::from_le_bytes);
            record.resize(length as usize, 0);
            all.read_exact(&mut record)?;
            if is_wanted(number) {
                write(&record)?;
            }
        }
        Ok(())
    }
}
