//! The process's own streams and signals.

use std::io::{self, BufWriter, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anstream::AutoStream;
use anstream::stream::{AsLockedWrite, RawStream};
use clap::ColorChoice;
use signal_hook::consts::SIGINT;

use crate::budget::Budget;
use crate::render::Surface;
use crate::script::{Channel, Transcript};

pub struct Console {
    color: ColorChoice,
    pub interrupted: Arc<AtomicBool>,
}

impl Console {
    pub fn new(color: ColorChoice) -> Console {
        Console { color, interrupted: Arc::default() }
    }

    /// A budget that Ctrl-C ends. A second Ctrl-C ends the process, which may be stuck in a write.
    pub fn budget(&self) -> Budget {
        // Without a handler Ctrl-C still ends the program, only less tidily.
        let _ =
            signal_hook::flag::register_conditional_shutdown(SIGINT, 130, self.interrupted.clone());
        self.patient_budget()
    }

    /// A budget that Ctrl-C ends, however often, without ending the process.
    pub fn patient_budget(&self) -> Budget {
        let _ = signal_hook::flag::register(SIGINT, self.interrupted.clone());
        Budget::until(self.interrupted.clone())
    }

    pub fn transcript(&self) -> Transcript<'static> {
        Transcript::new(self.channel(io::stdout()), self.channel(io::stderr()))
    }

    pub fn surface(&self, stream: &(impl RawStream + IsTerminal)) -> Surface {
        let color = match self.color {
            ColorChoice::Auto => AutoStream::choice(stream) != anstream::ColorChoice::Never,
            chosen => chosen == ColorChoice::Always,
        };
        Surface { color, terminal: IsTerminal::is_terminal(stream) }
    }

    fn channel(
        &self,
        stream: impl RawStream + AsLockedWrite + IsTerminal + 'static,
    ) -> Channel<'static> {
        const BUFFER: usize = 1 << 16;
        let surface = self.surface(&stream);
        if surface.color {
            // This stream translates colours for consoles that do not know escape codes.
            Channel::new(BufWriter::with_capacity(BUFFER, AutoStream::always(stream)), surface)
        } else {
            Channel::new(BufWriter::with_capacity(BUFFER, stream), surface)
        }
    }
}
