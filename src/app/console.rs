//! The process's own streams and signals.

use std::io::{self, BufWriter};

use anstream::AutoStream;
use anstream::stream::{AsLockedWrite, RawStream};
use clap::ColorChoice;

use super::batch::pipeline::WorkerPanicked;
use super::signals::Signals;
use crate::interpreter::render::{Markup, Role, Surface};
use crate::interpreter::script::{Channel, Transcript};
use crate::interpreter::session::{Reply, Sink};
use crate::support::status::Status;
use crate::support::wording::cause;

pub struct Console {
    color: ColorChoice,
    pub signals: Signals,
}

impl Console {
    pub fn new(color: ColorChoice) -> Console {
        Console { color, signals: Signals::default() }
    }

    /// Reports an error that ends the run.
    pub fn refuse(&self, message: &(impl ToString + ?Sized)) -> io::Result<Status> {
        self.transcript().complain(&message.to_string()).map(|()| Status::ERROR)
    }

    pub fn warn(&self, message: &str) -> io::Result<()> {
        self.transcript().reply(Reply::Warning(message))
    }

    /// Tells a seed that the user did not choose, so that the run can be repeated.
    pub fn announce_seed(&self, seed: u64) -> io::Result<u64> {
        self.transcript().remark(&Markup::of(Role::Dim, &format!("seed {seed}"))).map(|()| seed)
    }

    /// Reports the error of a run that was writing to `what`.
    pub fn cannot_write(&self, what: &str, error: &io::Error) -> io::Result<Status> {
        if error.get_ref().is_some_and(|inner| inner.is::<WorkerPanicked>()) {
            return self.refuse(error);
        }
        self.refuse(&format!("cannot write {what}: {}", cause(error)))
    }

    /// For a subcommand, whose work goes on though nobody reads these streams any more.
    pub fn transcript(&self) -> Transcript<'static> {
        let (mut answers, mut errors) = (self.channel(io::stdout()), self.channel(io::stderr()));
        (answers.outlives_reader, errors.outlives_reader) = (true, true);
        Transcript::new(answers, errors)
    }

    /// For a script, which a closed pipe cuts off.
    pub fn script_transcript(&self) -> Transcript<'static> {
        Transcript::new(self.channel(io::stdout()), self.channel(io::stderr()))
    }

    pub fn surface(&self, stream: &impl RawStream) -> Surface {
        let color = match self.color {
            ColorChoice::Auto => AutoStream::choice(stream) != anstream::ColorChoice::Never,
            chosen => chosen == ColorChoice::Always,
        };
        Surface { color, terminal: stream.is_terminal() }
    }

    fn channel(&self, stream: impl RawStream + AsLockedWrite + 'static) -> Channel<'static> {
        const BUFFER: usize = 1 << 16;
        let surface = self.surface(&stream);
        let mut channel = if surface.color {
            // This stream translates colours for consoles that do not know escape codes.
            Channel::new(BufWriter::with_capacity(BUFFER, AutoStream::always(stream)), surface)
        } else {
            Channel::new(BufWriter::with_capacity(BUFFER, stream), surface)
        };
        if surface.terminal {
            channel.width = || terminal_size::terminal_size().map(|(width, _)| width.0.into());
        }
        channel
    }
}
