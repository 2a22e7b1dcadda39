//! The progress bar, which appears once work has taken a second.

use std::fmt::Display;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use crate::support::wording::plural;

const PATIENCE: Duration = Duration::from_secs(1);

pub struct Progress {
    start: Instant,
    /// In whatever unit the work is measured in, if it is known.
    total: Option<u64>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    is_wanted: bool,
    of_finished_inputs: u64,
    position: u64,
    boards: usize,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(is_wanted: bool, total: Option<u64>) -> Progress {
        let state = Mutex::new(State { is_wanted, ..State::default() });
        Progress { start: Instant::now(), total, state }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn seconds(&self) -> f64 {
        self.start.elapsed().as_secs_f64()
    }

    /// `done` counts from the start of the current input.
    pub fn update(&self, done: u64, boards: usize) {
        let mut state = self.state();
        (state.position, state.boards) =
            (state.position.max(state.of_finished_inputs + done), boards);
        self.show(&mut state, || plural(boards, "board"));
    }

    /// Any thread may tell how far it has come with a slow board.
    pub fn report(&self, so_far: &dyn Display) {
        let mut state = self.state();
        let boards = state.boards;
        self.show(&mut state, || format!("{}; {so_far}", plural(boards, "board")));
    }

    fn show(&self, state: &mut State, message: impl FnOnce() -> String) {
        if !state.is_wanted || self.start.elapsed() < PATIENCE {
            return;
        }
        let position = state.position;
        // Until a board is done, nothing says how long the rest will take.
        let total = self.total.filter(|_| position > 0);
        state.bar.take_if(|bar| bar.length() != total).inspect(|bar| bar.finish_and_clear());
        let bar = state.bar.get_or_insert_with(|| {
            let (bar, template) = match total {
                Some(total) => (ProgressBar::new(total), "{bar:30} {percent:>3}%  {msg}"),
                None => (ProgressBar::new_spinner(), "{spinner} {msg}  {elapsed}"),
            };
            let style = ProgressStyle::with_template(template)
                .unwrap_or_else(|_| ProgressStyle::default_bar());
            bar.with_style(style).with_elapsed(self.start.elapsed()).with_position(position)
        });
        bar.set_position(position);
        let left = total.map(|total| time_left(self.start.elapsed(), position, total));
        bar.set_message(message() + &left.unwrap_or_default());
    }

    pub fn end_input(&self, length: u64) {
        self.state().of_finished_inputs += length;
    }

    /// Keeps the bar out of the way of something else that goes to the terminal.
    pub fn around<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.state().bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    pub fn clear(&self) {
        let mut state = self.state();
        state.is_wanted = false;
        state.bar.take().inspect(|bar| bar.finish_and_clear());
    }
}

/// The bar's own estimate would take all that was done before it appeared for a moment's work.
fn time_left(spent: Duration, done: u64, total: u64) -> String {
    let seconds = spent.as_secs_f64() * total.saturating_sub(done) as f64 / done as f64;
    format!("  {:#} left", HumanDuration(Duration::from_secs(seconds.min(1e9) as u64)))
}

#[test]
fn the_rest_is_taken_to_go_at_the_same_pace() {
    assert_eq!(time_left(Duration::from_secs(2), 5, 100), "  38s left");
}
