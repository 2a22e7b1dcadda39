//! Takes the threads' output in order, writes it, and keeps the totals.

use std::io::{self, Write};
use std::mem::take;
use std::sync::Arc;

use super::answered::Provenance;
use super::in_order::InOrder;
use super::progress::Progress;
use super::{Answered, Class, Presenter, Tally};
use crate::formats::text::{Columns, without_line_end};
use crate::interpreter::render::{Markup, Role, Surface};
use crate::puzzle::grid::Game;
use crate::support::budget::Budget;
use crate::support::files::{text_of, unless_closed};
use crate::support::status::Status;
use crate::support::wording::{escape_controls, plural};

/// Where a run's output goes. Errors go to standard error.
pub struct Destination<'a> {
    pub answers: &'a mut (dyn Write + Send),
    pub is_terminal: bool,
    pub errors_surface: Surface,
    /// The boards for a booklet.
    pub games: Vec<Game>,
}

impl<'a> Destination<'a> {
    pub fn new(answers: &'a mut (dyn Write + Send), errors_surface: Surface) -> Destination<'a> {
        Destination { answers, is_terminal: false, errors_surface, games: Vec::new() }
    }
}

pub struct Collector<'a, 'd> {
    presenter: &'a Presenter,
    to: &'a mut Destination<'d>,
    pub(super) progress: Arc<Progress>,
    pub tally: Tally,
    pub(super) in_order: InOrder<'a>,
    /// That of the first answers that were gathered.
    pub(super) gathered_from: Option<Provenance>,
    /// Those whose header was written last.
    columns: Arc<Columns>,
    has_error: bool,
    /// The last byte written.
    last: Option<u8>,
    opening: Vec<u8>,
    starts_with_mark: bool,
    is_cut_short: bool,
    /// For a producer that waits for each answer.
    pub flush_often: bool,
    pub passed_over: usize,
    /// Unless that depends on there being a terminal.
    pub(super) shows_totals: Option<bool>,
    pub budget: &'a Budget,
}

impl<'a, 'd> Collector<'a, 'd> {
    /// `total` is the amount of work, if it is known.
    pub fn new(
        presenter: &'a Presenter,
        to: &'a mut Destination<'d>,
        budget: &'a Budget,
        total: Option<u64>,
    ) -> Self {
        Collector {
            presenter,
            progress: Progress::new(to.errors_surface.terminal, total).into(),
            to,
            budget,
            tally: Tally::default(),
            in_order: InOrder::Nobody,
            gathered_from: None,
            columns: Arc::default(),
            has_error: false,
            last: None,
            opening: Vec::new(),
            starts_with_mark: false,
            is_cut_short: false,
            flush_often: false,
            passed_over: 0,
            shows_totals: presenter.stats,
        }
    }

    pub fn take(&mut self, mut answered: Answered) -> io::Result<()> {
        if self.is_cut_short {
            return Ok(());
        }
        match &mut self.in_order {
            InOrder::Nobody => {}
            InOrder::Sieve(passes) => answered.sift(passes),
            InOrder::Gather(_) => self.gather(&mut answered)?,
        }
        self.to.games.append(&mut answered.games);
        self.begin(&answered.from)?;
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
            self.to.answers.flush()?;
        }
        self.progress.update(answered.bytes_read, self.tally.total());
        Ok(())
    }

    /// Hands over the held answers, and leaves nothing to be written but complaints.
    fn gather(&mut self, answered: &mut Answered) -> io::Result<()> {
        let InOrder::Gather(gather) = &mut self.in_order else { return Ok(()) };
        let (held, out) = (answered.held.take().unwrap_or_default(), take(&mut answered.out));
        let from = take(&mut answered.from);
        answered.complaints.iter_mut().for_each(|(place, _)| *place = 0);
        if held.is_empty() {
            return Ok(());
        }
        let first = self.gathered_from.get_or_insert_with(|| from.clone());
        if self.presenter.writes_records() && !first.columns.are_those_of(&from.columns) {
            let (name, first) = (&from.name, &first.name);
            answered.complain(format!("{name}: its columns are not those of {first}"));
            (answered.has_refusal, answered.is_cut_short) = (true, true);
            return Ok(());
        }
        answered.tally.add(Class::Read, held.len());
        held.into_iter().try_for_each(|(place, answer)| gather(answer, &out[place]))
    }

    /// Writes what must stand over an input's output, unless it does already.
    pub(super) fn begin(&mut self, from: &Provenance) -> io::Result<()> {
        let Provenance { columns, has_byte_order_mark, .. } = from;
        if self.last.is_none() && self.presenter.writes_format() {
            self.opening = self.presenter.opening(from);
        }
        // A spreadsheet needs the mark to read the table as UTF-8.
        let is_marked_table = *has_byte_order_mark && columns.separator.is_some();
        self.starts_with_mark = is_marked_table && self.presenter.writes_records();
        if columns.header.is_some() && columns.header != self.columns.header {
            self.write(&self.presenter.header(columns).unwrap_or_default())?;
            self.columns = Arc::clone(columns);
        }
        Ok(())
    }

    pub fn write(&mut self, mut bytes: &[u8]) -> io::Result<()> {
        if bytes.is_empty() {
            return Ok(());
        }
        let out = &mut *self.to.answers;
        match std::mem::replace(&mut self.last, bytes.last().copied()) {
            None if self.presenter.writes_format() => {
                out.write_all(&self.opening)?;
                bytes = &bytes[self.presenter.style.joint().len()..];
            }
            None if self.starts_with_mark => out.write_all("\u{feff}".as_bytes())?,
            // A table's last record may lack its line end, and keeps lacking it if it stays the last.
            Some(last) if self.presenter.writes_records() && !b"\r\n".contains(&last) => {
                let end = self.columns.header.as_ref().map(|own| without_line_end(&own.text).1);
                out.write_all(end.unwrap_or(b"\n"))?
            }
            _ => {}
        }
        if !self.to.is_terminal {
            return out.write_all(bytes);
        }
        let mut text = text_of(bytes).replace("\r\n", "\n");
        if self.presenter.writes_records() && !text.ends_with('\n') {
            text.push('\n');
            self.last = Some(b'\n');
        }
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
        self.to.answers.flush()?;
        let line =
            Markup::of(role, &escape_controls(text, &[])).painted(self.to.errors_surface) + "\n";
        // The status tells of errors too, so the answers go on though these cannot be shown.
        self.progress.around(|| drop(io::stderr().write_all(line.as_bytes())));
        Ok(())
    }

    pub fn end_input(&mut self, length: Option<u64>) {
        self.progress.end_input(length.unwrap_or(0));
    }

    /// `worked` is how the writing has gone so far; `has_failed`, whether the answers mean status 1.
    pub fn finish(mut self, worked: io::Result<()>, has_failed: bool) -> io::Result<Status> {
        let (errors, total) = (self.tally.of(Class::Error), self.tally.total());
        // If all have failed, the fault is more likely in the call than in the records.
        let are_skipped = self.presenter.skips_errors && errors < total;
        let errors = if are_skipped { 0 } else { errors } + self.tally.of(Class::Timeout);
        let status = match self.budget.check() {
            Err(_) => Status::INTERRUPTED,
            Ok(()) if self.has_error || errors > 0 => Status::ERROR,
            Ok(()) if has_failed => Status::FAILED,
            Ok(()) => Status::DONE,
        };
        unless_closed(worked.and_then(|()| self.close())).map(|()| status)
    }

    /// Ends the output, so that even that of an interrupted run is a whole document.
    fn close(&mut self) -> io::Result<()> {
        self.progress.clear();
        if self.last.is_some() && self.presenter.writes_format() {
            self.to.answers.write_all(self.presenter.style.closing().as_bytes())?;
        }
        self.to.answers.flush()?;
        let is_usual = self.to.errors_surface.terminal && self.tally.total() > 1;
        if !self.shows_totals.unwrap_or(is_usual) {
            return Ok(());
        }
        let mut parts = self.tally.parts();
        if self.passed_over > 0 {
            parts.push(format!("{} passed over", plural(self.passed_over, "other line")));
        }
        let (boards, seconds) = (plural(self.tally.total(), "board"), self.progress.seconds());
        self.remark(Role::Dim, &format!("{boards} in {seconds:.2} s: {}", parts.join(", ")))
    }
}
