//! Ctrl-C, SIGTERM and SIGHUP: each asks the work to stop, so that it can leave its files whole.

use std::cell::{Cell, RefCell};
use std::ffi::c_int;
use std::fs::File;
use std::io::Read;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{SigId, flag, low_level};

use crate::support::budget::Budget;
use crate::support::status::Status;

#[derive(Default)]
pub struct Signals {
    has_handlers: Cell<bool>,
    stop: Arc<AtomicBool>,
    /// The number of a signal that has come and is meant to end the process, or 0.
    ending: Arc<AtomicUsize>,
    /// While this is set, such a signal ends the process at once.
    is_idle: Arc<AtomicBool>,
    /// The handlers by which a second signal ends a process that may be stuck in a write.
    on_repeat: RefCell<Vec<SigId>>,
}

impl Signals {
    /// Sets up the handlers, and gives a budget that a signal ends.
    pub fn budget(&self) -> Budget {
        // Without a handler a signal still ends the program, only less tidily.
        let is_first = !self.has_handlers.replace(true);
        for signal in [SIGINT, SIGTERM].into_iter().chain(hang_up()).filter(|_| is_first) {
            if signal != SIGINT {
                let _ = flag::register_conditional_default(signal, self.is_idle.clone());
                let _ = flag::register_usize(signal, self.ending.clone(), signal as usize);
            }
            let repeat =
                flag::register_conditional_shutdown(signal, 128 + signal, self.stop.clone());
            self.on_repeat.borrow_mut().extend(repeat.ok());
            let _ = flag::register(signal, self.stop.clone());
        }
        Budget::until(self.stop.clone())
    }

    /// From now on a second signal does no more than the first. `timeout` always sends two.
    pub fn ignore_repeats(&self) {
        self.on_repeat.take().into_iter().for_each(|handler| _ = low_level::unregister(handler));
    }

    /// Lets work go on after a signal, until the next.
    pub fn resume(&self) {
        self.stop.store(false, Relaxed);
    }

    /// Waits for the user, with nothing to leave whole. `None` if the process is to end instead.
    pub fn idle<T>(&self, wait: impl FnOnce() -> T) -> Option<T> {
        self.is_idle.store(true, Relaxed);
        let outcome = (self.ending.load(Relaxed) == 0).then(wait);
        self.is_idle.store(false, Relaxed);
        outcome
    }

    /// The status, with the number of the signal that it was interrupted by, as shells give it.
    pub fn name_in(&self, status: Status) -> Status {
        match self.ending.load(Relaxed) {
            signal @ 1.. if status == Status::INTERRUPTED => Status::with_code(128 + signal as u8),
            _ => status,
        }
    }
}

/// SIGHUP, where it is known not to be ignored: a handler would undo `nohup`.
fn hang_up() -> Option<c_int> {
    const SIGHUP: c_int = 1;
    let mut status = String::with_capacity(1 << 11);
    File::open("/proc/self/status").ok()?.read_to_string(&mut status).ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    (u64::from_str_radix(mask.trim(), 16).ok()? >> (SIGHUP - 1) & 1 == 0).then_some(SIGHUP)
}
