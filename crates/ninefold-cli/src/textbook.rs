//! What `solve --lang`, `race` and the menu share about the textbook search.

use std::time::Duration;

use ninefold::Puzzle;
use ninefold::textbook::Algorithm;
use ninefold_ports::{Answer, Language};

use crate::wording::counted;

const LARGEST_SIDE: usize = 25;
/// How long a search runs before [`advice`] is given.
pub const PATIENCE: Duration = Duration::from_secs(3);

/// Refuses a variant or a puzzle that is too large, with the reason.
pub fn check_fit(puzzle: &Puzzle) -> Result<(), String> {
    if let Err(why) = puzzle.variant_free() {
        return Err(why.by("the textbook search") + "; plain `ninefold solve` takes it");
    }
    match puzzle.shape().side() {
        ..=LARGEST_SIDE => Ok(()),
        side => Err(format!(
            "the textbook search takes grids up to {LARGEST_SIDE}×{LARGEST_SIDE}, and this one is \
             {side}×{side}; plain `ninefold solve` takes it"
        )),
    }
}

/// Refuses a puzzle that only Rust can be given, with the reason.
pub fn check_marks(puzzle: &Puzzle) -> Result<(), String> {
    if puzzle.pencil_marks().is_some() {
        return Err("this puzzle has pencil marks, which the programs in other languages do not \
                    take; plain `ninefold solve` and `--lang rust` do"
            .into());
    }
    Ok(())
}

/// What to do about a search that is taking long, or a program that hangs.
pub fn advice(algorithm: Algorithm) -> String {
    if algorithm == Algorithm::Singles {
        return "note: no answer yet; a hard puzzle can take a textbook search very long. --timeout \
                sets a limit, and plain `ninefold solve` is far quicker"
            .into();
    }
    format!(
        "note: `{algorithm}` can take years on a large puzzle with few givens; the algorithm \
         `singles` is far quicker, and plain `ninefold solve` is the quickest"
    )
}

/// The line under a drawn answer.
pub fn summary(language: Language, algorithm: Algorithm, answer: &Answer) -> String {
    let (steps, time) = (counted(answer.steps, "step"), duration(answer.search_time));
    format!("{}, {algorithm}: {steps} in {time}.", language.title())
}

/// Such as `87 µs`, `1.2 ms` and `3.45 s`.
pub fn duration(time: Duration) -> String {
    match time.as_micros() {
        micros @ ..1_000 => format!("{micros} µs"),
        1_000..1_000_000 => format!("{:.1} ms", time.as_secs_f64() * 1e3),
        _ => format!("{:.2} s", time.as_secs_f64()),
    }
}
