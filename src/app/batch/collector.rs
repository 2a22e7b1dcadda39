//! Takes the threads' output in order, writes it, and keeps the totals.

use std::io;
use std::ops::Range;
use std::sync::Arc;

use super::answer::{Class, Tally};
use super::progress::Progress;
use super::twins::{Families, Family};
use super::{Job, Presenter, Streams};
use crate::formats::text::Header;
use crate::interpreter::render::{Markup, Role};
use crate::support::files::text_of;
use crate::support::status::Status;
use crate::support::wording::{escape_controls, plural};

/// The output for some consecutive records.
#[derive(Default)]
pub struct Answered {
    pub out: Vec<u8>,
    /// Lines for standard error, each with its place in `out`.
    pub complaints: Vec<(usize, String)>,
    /// For `dedupe`: the records in `out`, each with its family. They are not yet in the tally.
    pub families: Vec<(Range<usize>, Family)>,
    pub tally: Tally,
    pub has_refusal: bool,
    /// It was interrupted, so nothing after it may be written.
    pub is_cut_short: bool,
    pub header: Option<Arc<Header>>,
    /// How far into its input it reaches.
    pub bytes_read: u64,
}

impl Answered {
    pub fn complain(&mut self, line: String) {
        self.complaints.push((self.out.len(), line));
    }
}

pub struct Collector<'a> {
    presenter: &'a Presenter,
    streams: Streams<'a>,
    progress: Progress,
    tally: Tally,
    header: Option<Arc<Header>>,
    has_error: bool,
    has_output: bool,
    is_cut_short: bool,
    /// For a producer that waits for each answer.
    pub flush_often: bool,
    pub passed_over: usize,
    pub families: Option<&'a mut Families>,
}

impl<'a> Collector<'a> {
    pub fn new<'o: 'a>(
        presenter: &'a Presenter,
        streams: Streams<'o>,
        total_bytes: Option<u64>,
    ) -> Collector<'a> {
        Collector {
            presenter,
            progress: Progress::new(streams.errors_surface.terminal, total_bytes),
            streams: Streams { answers: streams.answers, errors: streams.errors, ..streams },
            tally: Tally::default(),
            header: None,
            has_error: false,
            has_output: false,
            is_cut_short: false,
            flush_often: false,
            passed_over: 0,
            families: None,
        }
    }

    pub fn take(&mut self, mut answered: Answered) -> io::Result<()> {
        if self.is_cut_short {
            return Ok(());
        }
        self.families.iter_mut().for_each(|families| families.drop_twins(&mut answered));
        if let Some(header) = answered.header.filter(|header| self.header.as_ref() != Some(header))
        {
            self.write(&self.presenter.header(&header).unwrap_or_default())?;
            self.header = Some(header);
        }
        self.tally.merge(&answered.tally);
        let mut written = 0;
        for (place, complaint) in &answered.complaints {
            self.write(&answered.out[written..*place])?;
            self.remark(Role::Plain, complaint)?;
            written = *place;
        }
        self.write(&answered.out[written..])?;
        self.has_error |= answered.has_refusal;
        self.is_cut_short = answered.is_cut_short;
        if self.flush_often {
            self.streams.answers.flush()?;
        }
        self.progress.update(answered.bytes_read, self.tally.total());
        Ok(())
    }

    pub fn write(&mut self, mut bytes: &[u8]) -> io::Result<()> {
        if bytes.is_empty() {
            return Ok(());
        }
        let out = &mut *self.streams.answers;
        if !std::mem::replace(&mut self.has_output, true) && self.presenter.writes_format() {
            out.write_all(self.presenter.style.opening().as_bytes())?;
            bytes = &bytes[self.presenter.style.joint().len()..];
        }
        if !self.streams.answers_are_shown {
            return out.write_all(bytes);
        }
        let text = text_of(bytes).replace("\r\n", "\n");
        self.progress.around(|| {
            out.write_all(escape_controls(&text, &['\n', '\t']).as_bytes())
                .and_then(|()| out.flush())
        })
    }

    /// Reports an error that is no record's.
    pub fn complain(&mut self, message: &str) -> io::Result<()> {
        self.has_error = true;
        self.remark(Role::Plain, message)
    }

    fn remark(&mut self, role: Role, text: &str) -> io::Result<()> {
        self.streams.answers.flush()?;
        let line = Markup::of(role, &escape_controls(text, &[]))
            .painted(self.streams.errors_surface)
            + "\n";
        self.progress.around(|| self.streams.errors.write_all(line.as_bytes()))
    }

    pub fn end_input(&mut self, length: Option<u64>) {
        self.progress.end_input(length.unwrap_or(0));
    }

    /// Ends the output, so that even that of an interrupted run is a whole document.
    fn close(&mut self) -> io::Result<()> {
        self.progress.clear();
        if self.has_output && self.presenter.writes_format() {
            self.streams.answers.write_all(self.presenter.style.closing().as_bytes())?;
        }
        self.streams.answers.flush()
    }

    pub fn finish(mut self, stats: Option<bool>) -> io::Result<()> {
        self.close()?;
        let tally = self.tally;
        if stats.unwrap_or(self.streams.errors_surface.terminal && tally.total() > 1) {
            let counted = Class::ALL.into_iter().filter(|&class| tally.of(class) > 0);
            let mut parts: Vec<String> =
                counted.map(|class| format!("{} {}", tally.of(class), class.word())).collect();
            if self.passed_over > 0 {
                parts.push(format!("{} passed over", plural(self.passed_over, "other line")));
            }
            let (boards, seconds) = (plural(tally.total(), "board"), self.progress.seconds());
            self.remark(Role::Dim, &format!("{boards} in {seconds:.2} s: {}", parts.join(", ")))?;
        }
        Ok(())
    }

    /// The status for what has been taken so far.
    pub fn status(&self, job: &Job) -> Status {
        match self.tally.of(Class::Error) + self.tally.of(Class::Timeout) {
            0 if !self.has_error && job.has_failed(&self.tally) => Status::FAILED,
            0 if !self.has_error => Status::DONE,
            _ => Status::ERROR,
        }
    }
}
