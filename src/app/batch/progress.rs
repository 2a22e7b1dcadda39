//! The progress bar, which appears once work has taken a second.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const PATIENCE: Duration = Duration::from_secs(1);

pub struct Progress {
    start: Instant,
    is_wanted: bool,
    /// In whatever unit the work is measured in, if it is known.
    total: Option<u64>,
    of_finished_inputs: u64,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(is_wanted: bool, total: Option<u64>) -> Progress {
        Progress { start: Instant::now(), is_wanted, total, of_finished_inputs: 0, bar: None }
    }

    pub fn seconds(&self) -> f64 {
        self.start.elapsed().as_secs_f64()
    }

    /// `done` counts from the start of the current input.
    pub fn update(&mut self, done: u64, boards: usize) {
        if !self.is_wanted || self.start.elapsed() < PATIENCE {
            return;
        }
        let position = self.of_finished_inputs + done;
        let bar = self.bar.get_or_insert_with(|| {
            let (bar, template) = match self.total {
                Some(total) => {
                    (ProgressBar::new(total), "{bar:30} {percent:>3}%  {msg}  {eta} left")
                }
                None => (ProgressBar::new_spinner(), "{spinner} {msg}  {elapsed}"),
            };
            let style = ProgressStyle::with_template(template)
                .unwrap_or_else(|_| ProgressStyle::default_bar());
            let bar =
                bar.with_style(style).with_elapsed(self.start.elapsed()).with_position(position);
            bar.reset_eta();
            bar
        });
        bar.set_position(position.max(bar.position()));
        bar.set_message(crate::support::wording::plural(boards, "board"));
    }

    pub fn end_input(&mut self, length: u64) {
        self.of_finished_inputs += length;
    }

    /// Keeps the bar out of the way of something else that goes to the terminal.
    pub fn around<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    pub fn clear(&mut self) {
        self.is_wanted = false;
        self.bar.take().inspect(|bar| bar.finish_and_clear());
    }
}
