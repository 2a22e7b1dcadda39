//! Work on several threads, with the results in the order of the tasks.
//!
//! Every thread takes a task, does it, and hands in the result. Whoever hands in the one that
//! is due passes it on, with those that were waiting behind it.

use std::collections::BTreeMap;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use crate::support::budget::Budget;

/// Results that may wait behind a slow one, for each thread. This bounds the memory.
const BACKLOG: usize = 16;

#[derive(Debug, thiserror::Error)]
#[error("a fault in this program stopped the work")]
pub struct WorkerPanicked;

struct Source<F> {
    next_task: F,
    issued: usize,
    has_ended: bool,
}

struct Queue<R> {
    waiting: BTreeMap<usize, R>,
    due: usize,
    is_being_emptied: bool,
    /// Waking costs a system call, so it is done only if someone sleeps.
    sleepers: usize,
    failure: Option<io::Error>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    // These locks are held for microseconds, and going to sleep on one would cost far more.
    const SPINS: usize = 3_000;
    let quickly =
        (0..SPINS).find_map(|_| mutex.try_lock().inspect_err(|_| std::hint::spin_loop()).ok());
    quickly.unwrap_or_else(|| mutex.lock().unwrap_or_else(PoisonError::into_inner))
}

/// Each thread has a `scratch` of its own. The first error of `deliver` ends the run. So does
/// a panic, which also cancels `budget`, since another thread may be waiting for input.
pub fn run<S, T, R: Send>(
    threads: usize,
    budget: &Budget,
    scratch: impl Fn() -> S + Sync,
    next_task: impl FnMut(&mut S) -> Option<T> + Send,
    work: impl Fn(&mut S, T) -> R + Sync,
    deliver: impl FnMut(R) -> io::Result<()> + Send,
) -> io::Result<()> {
    let source = Mutex::new(Source { next_task, issued: 0, has_ended: false });
    let (waiting, due, is_being_emptied, sleepers, failure) = Default::default();
    let queue = Mutex::new(Queue { waiting, due, is_being_emptied, sleepers, failure });
    let (deliver, has_room) = (Mutex::new(deliver), Condvar::new());

    // Does one task, and says whether to go on.
    let turn = |scratch: &mut S| {
        let mut source = lock(&source);
        let task = if source.has_ended { None } else { (source.next_task)(scratch) };
        let Some(task) = task else {
            source.has_ended = true;
            return false;
        };
        let number = source.issued;
        source.issued += 1;
        drop(source);

        let result = work(scratch, task);
        let mut guard = lock(&queue);
        guard.waiting.insert(number, result);
        if !std::mem::replace(&mut guard.is_being_emptied, true) {
            while guard.failure.is_none()
                && let due = guard.due
                && let Some(result) = guard.waiting.remove(&due)
            {
                drop(guard);
                let outcome = lock(&deliver)(result);
                guard = lock(&queue);
                guard.due += 1;
                guard.failure = guard.failure.take().or(outcome.err());
                if guard.sleepers > 0 {
                    has_room.notify_all();
                }
            }
            guard.is_being_emptied = false;
        }
        while guard.failure.is_none() && guard.waiting.len() >= BACKLOG * threads {
            guard.sleepers += 1;
            guard = has_room.wait(guard).unwrap_or_else(PoisonError::into_inner);
            guard.sleepers -= 1;
        }
        guard.failure.is_none()
    };
    let turn = |scratch: &mut S| {
        catch_unwind(AssertUnwindSafe(|| turn(scratch))).unwrap_or_else(|_| {
            lock(&queue).failure = Some(io::Error::other(WorkerPanicked));
            has_room.notify_all();
            budget.cancel();
            false
        })
    };
    let keep_turning = |mut scratch: S| while turn(&mut scratch) {};

    // One board typed in place should not wait for threads to start.
    let mut own = scratch();
    if turn(&mut own) && turn(&mut own) {
        std::thread::scope(|scope| {
            // This thread only waits, or else a new one may share its core for milliseconds.
            // If the system has no more threads to give, those it gave do the work.
            let spawn = |_: &usize| {
                std::thread::Builder::new().spawn_scoped(scope, || keep_turning(scratch())).is_ok()
            };
            if threads == 1 || (0..threads).filter(spawn).count() == 0 {
                keep_turning(own);
            }
        });
    }
    lock(&queue).failure.take().map_or(Ok(()), Err)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_in_any_stage_ends_the_run_with_an_error() {
        for (threads, faulty) in
            [1, 4].into_iter().flat_map(|n| [(n, "read"), (n, "work"), (n, "write")])
        {
            let pass = |stage: &str, task: usize| assert!((stage, task) != (faulty, 5));
            // The tasks never end, so the other threads fill the backlog and go to sleep.
            let (mut tasks, budget) = (0.., Budget::default());
            let next_task = |_: &mut ()| tasks.next().inspect(|&task| pass("read", task));
            let work = |_: &mut (), task| (pass("work", task), task).1;
            let deliver = |task| (pass("write", task), Ok(())).1;
            let error = run(threads, &budget, || (), next_task, work, deliver).unwrap_err();
            assert!(error.get_ref().unwrap().is::<WorkerPanicked>() && budget.check().is_err());
        }
    }
}
