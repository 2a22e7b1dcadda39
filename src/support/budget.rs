//! Cancellation and deadlines, for everything that can take long.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// Long work asks its budget, now and then, whether to go on.
#[derive(Clone, Debug, Default)]
pub struct Budget {
    interrupted: Arc<AtomicBool>,
    deadline: Option<(Instant, Duration)>,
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
        Budget { interrupted, deadline: None }
    }

    /// This budget, cut to end at most `limit` from now.
    pub fn limited_to(&self, limit: Option<Duration>) -> Budget {
        let asked = limit.and_then(|limit| Some((Instant::now().checked_add(limit)?, limit)));
        let deadline = [self.deadline, asked].into_iter().flatten().min();
        Budget { interrupted: Arc::clone(&self.interrupted), deadline }
    }

    /// Ends all work that shares this budget, as Ctrl-C does.
    pub fn cancel(&self) {
        self.interrupted.store(true, Ordering::Relaxed);
    }

    pub fn has_deadline(&self) -> bool {
        self.deadline.is_some()
    }

    /// Starts the time limit afresh, for the next piece of work.
    pub fn restart(&mut self) -> &Budget {
        if let Some((deadline, limit)) = &mut self.deadline {
            *deadline = Instant::now().checked_add(*limit).unwrap_or(*deadline);
        }
        self
    }

    #[inline]
    pub fn check(&self) -> Result<(), GaveUp> {
        if self.interrupted.load(Ordering::Relaxed) {
            return Err(GaveUp::Interrupted);
        }
        match self.deadline {
            Some((deadline, limit)) if Instant::now() >= deadline => Err(GaveUp::TimedOut(limit)),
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
