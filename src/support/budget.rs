//! Cancellation and deadlines, for everything that can take long.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

/// Long work asks its budget, now and then, whether to go on.
#[derive(Clone, Debug, Default)]
pub struct Budget {
    interrupted: Arc<AtomicBool>,
    limit: Option<Duration>,
    /// When the limit began to run. Reading the clock can cost more than a board does, so after a
    /// restart that waits for the first check.
    start: OnceLock<Instant>,
}

/// Why work stopped before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GaveUp {
    /// The user pressed Ctrl-C.
    #[error("interrupted")]
    Interrupted,
    /// It ran past this time limit.
    #[error("timed out after {} s", .0.as_secs_f64())]
    TimedOut(Duration),
}

impl Budget {
    /// A budget that ends when the flag is raised.
    pub fn until(interrupted: Arc<AtomicBool>) -> Budget {
        Budget { interrupted, limit: None, start: OnceLock::new() }
    }

    /// This budget, cut to end at most `limit` from now.
    pub fn limited_to(&self, limit: Option<Duration>) -> Budget {
        let left = self.limit.map(|own| own.saturating_sub(self.elapsed()));
        if limit.is_some_and(|limit| left.is_none_or(|left| limit < left)) {
            return Budget { limit, start: Instant::now().into(), ..self.clone() };
        }
        self.clone()
    }

    /// Ends all work that shares this budget, as Ctrl-C does.
    pub fn cancel(&self) {
        self.interrupted.store(true, Ordering::Relaxed);
    }

    pub fn has_deadline(&self) -> bool {
        self.limit.is_some()
    }

    /// Starts the time limit afresh, for the next piece of work.
    #[inline]
    pub fn restart(&mut self) -> &Budget {
        self.start.take();
        self
    }

    fn elapsed(&self) -> Duration {
        self.start.get_or_init(Instant::now).elapsed()
    }

    #[inline]
    pub fn check(&self) -> Result<(), GaveUp> {
        if self.interrupted.load(Ordering::Relaxed) {
            return Err(GaveUp::Interrupted);
        }
        match self.limit {
            Some(limit) if self.elapsed() >= limit => Err(GaveUp::TimedOut(limit)),
            _ => Ok(()),
        }
    }
}

impl GaveUp {
    /// The reason inside an I/O error, if a budget ended the wait.
    pub(crate) fn behind(error: &io::Error) -> Option<GaveUp> {
        error.get_ref()?.downcast_ref().copied()
    }
}

impl From<GaveUp> for io::Error {
    fn from(reason: GaveUp) -> io::Error {
        io::Error::other(reason)
    }
}
