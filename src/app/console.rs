//! The process's own streams and signals.

use std::cell::Cell;
use std::io::{self, BufWriter};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anstream::AutoStream;
use anstream::stream::{AsLockedWrite, RawStream};
use clap::ColorChoice;
use signal_hook::consts::SIGINT;
use signal_hook::{SigId, flag};

use super::batch::pipeline::WorkerPanicked;
use crate::interpreter::render::Surface;
use crate::interpreter::script::{Channel, Transcript};
use crate::support::budget::Budget;
use crate::support::status::Status;
use crate::support::wording::cause;

pub struct Console {
    color: ColorChoice,
    interrupted: Arc<AtomicBool>,
    /// The handler by which a second Ctrl-C ends the process.
    last_resort: Cell<Option<SigId>>,
}

impl Console {
    pub fn new(color: ColorChoice) -> Console {
        Console { color, interrupted: Arc::default(), last_resort: Cell::new(None) }
    }

    /// A budget that Ctrl-C ends. A second Ctrl-C ends the process, which may be stuck in a write.
    pub fn budget(&self) -> Budget {
        // Without a handler Ctrl-C still ends the program, only less tidily.
        self.last_resort
            .set(flag::register_conditional_shutdown(SIGINT, 130, self.interrupted.clone()).ok());
        let _ = flag::register(SIGINT, self.interrupted.clone());
        Budget::until(self.interrupted.clone())
    }

    /// From now on no number of Ctrl-Cs ends the process. Gives the flag that they raise.
    pub fn survive_interrupts(&self) -> Arc<AtomicBool> {
        self.last_resort.take().map(signal_hook::low_level::unregister);
        self.interrupted.clone()
    }

    /// Reports an error that ends the run.
    pub fn refuse(&self, message: &(impl ToString + ?Sized)) -> io::Result<Status> {
        self.transcript().complain(&message.to_string()).map(|()| Status::ERROR)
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
