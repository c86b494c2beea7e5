//! Maps a stream on several threads and hands the results on in order, in bounded memory.
//!
//! These are plain threads and not rayon's, because they wait for input and for each other,
//! while the work that they do may need rayon's pool for one hard puzzle.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex};
use std::thread;

use crate::cli::io::lock;

/// Has at most `window` results in hand. Stops at the first error of `emit`, and returns it.
pub(super) fn map_in_order<T, U: Send, E: Send>(
    items: impl Iterator<Item = T> + Send,
    threads: usize,
    window: usize,
    work: impl Fn(T) -> U + Sync,
    emit: impl FnMut(U) -> Result<(), E> + Send,
) -> Result<(), E> {
    let items = Mutex::new(items.fuse().enumerate());
    let queue = Queue {
        state: Mutex::new(State {
            next: 0,
            finished: BTreeMap::new(),
            emit,
            waiting: 0,
            is_stopped: false,
            error: None,
        }),
        advanced: Condvar::new(),
        window,
    };
    let take = || lock(&items).next();
    let worker = || {
        let _alarm = StopOnPanic(&queue);
        while let Some((index, item)) = take() {
            if !queue.wait_for_room(index) || !queue.deliver(index, work(item)) {
                break;
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system has no more threads to give, the others do the work.
            let _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
    let error = lock(&queue.state).error.take();
    error.map_or(Ok(()), Err)
}

struct Queue<U, F, E> {
    state: Mutex<State<U, F, E>>,
    advanced: Condvar,
    window: usize,
}

struct State<U, F, E> {
    /// The index of the result to emit next.
    next: usize,
    finished: BTreeMap<usize, U>,
    emit: F,
    /// How many workers wait for room. Waking nobody would still cost a system call.
    waiting: usize,
    is_stopped: bool,
    error: Option<E>,
}

impl<U, F: FnMut(U) -> Result<(), E>, E> Queue<U, F, E> {
    /// Returns whether to go on.
    fn wait_for_room(&self, index: usize) -> bool {
        let is_full =
            |state: &mut State<U, F, E>| !state.is_stopped && index >= state.next + self.window;
        let mut state = lock(&self.state);
        state.waiting += 1;
        let state = self.advanced.wait_while(state, is_full);
        state.is_ok_and(|mut state| {
            state.waiting -= 1;
            !state.is_stopped
        })
    }

    /// Emits every result that is now due. Returns whether to go on.
    fn deliver(&self, index: usize, result: U) -> bool {
        let state = &mut *lock(&self.state);
        state.finished.insert(index, result);
        while !state.is_stopped
            && let Some(due) = state.finished.remove(&state.next)
        {
            state.next += 1;
            state.error = (state.emit)(due).err();
            state.is_stopped = state.error.is_some();
        }
        if state.waiting > 0 {
            self.advanced.notify_all();
        }
        !state.is_stopped
    }
}

/// Without this, the others would wait for ever for the result of a worker that panicked.
struct StopOnPanic<'a, U, F, E>(&'a Queue<U, F, E>);

impl<U, F, E> Drop for StopOnPanic<'_, U, F, E> {
    fn drop(&mut self) {
        if thread::panicking() {
            lock(&self.0.state).is_stopped = true;
            self.0.advanced.notify_all();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_order_whatever_the_threads() {
        for threads in [1, 2, 7] {
            let mut squares = Vec::new();
            let keep = |square| {
                squares.push(square);
                Ok::<_, ()>(())
            };
            map_in_order(0..2000_u64, threads, 16, |number| number * number, keep).unwrap();
            assert!(
                squares
                    .into_iter()
                    .eq((0..2000).map(|number| number * number))
            );
        }
    }

    #[test]
    fn an_error_ends_an_endless_stream() {
        let refuse = |number| if number == 500 { Err(number) } else { Ok(()) };
        assert_eq!(map_in_order(0.., 4, 16, |number| number, refuse), Err(500));
    }

    #[test]
    #[should_panic]
    fn a_panic_ends_the_other_workers() {
        let _ = map_in_order(0.., 4, 16, |number| assert_ne!(number, 3), Ok::<_, ()>);
    }
}
