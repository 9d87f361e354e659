//! Spreads a batch over threads.

use std::sync::Mutex;

use crate::{Puzzle, Shape};

/// Plain WebAssembly cannot start a thread, so its download need not have the code for them.
pub(crate) const HAS_THREADS: bool =
    !cfg!(all(target_family = "wasm", not(target_feature = "atomics")));

/// The 9×9 puzzles in a share: enough that the lanes are full for nearly all of its time.
const SHARE: usize = 16_384;
/// What a variant or a puzzle of another size counts as. It may take long, and gains nothing from company.
const OTHER_SIZE: usize = SHARE / 4;

/// Calls `work` on consecutive shares of `puzzles` and `answers`. The shares do not depend on the
/// number of threads, so neither do the answers.
pub(super) fn spread<A: Send>(
    threads: usize,
    mut puzzles: &[Puzzle],
    mut answers: &mut [A],
    work: impl Fn(&[Puzzle], &mut [A]) + Sync,
) {
    let shares = std::iter::from_fn(|| {
        let length = first_share(puzzles)?;
        Some((puzzles.split_off(..length)?, answers.split_off_mut(..length)?))
    });
    if !HAS_THREADS || threads <= 1 {
        return shares.for_each(|(puzzles, answers)| work(puzzles, answers));
    }
    let shares: Vec<_> = shares.collect();
    let threads = threads.min(shares.len());
    let queue = Mutex::new(shares.into_iter());
    let next = || queue.lock().ok()?.next();
    let worker = || std::iter::from_fn(next).for_each(|(puzzles, answers)| work(puzzles, answers));
    std::thread::scope(|scope| {
        for _ in 1..threads {
            // If the system has no thread to give, the others do its part.
            let _ = std::thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
}

fn first_share(puzzles: &[Puzzle]) -> Option<usize> {
    let mut weight = 0;
    let fits = |puzzle: &&Puzzle| {
        weight +=
            if puzzle.shape() == Shape::CLASSIC && !puzzle.is_variant() { 1 } else { OTHER_SIZE };
        weight <= SHARE
    };
    Some(puzzles.iter().take_while(fits).count()).filter(|&length| length > 0)
}
