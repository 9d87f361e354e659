//! `ninefold convert --to dimacs`

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};

use ninefold::format::{Format, write_dimacs};
use ninefold::{CancelToken, Puzzle, Solver};

use crate::options::Common;
use crate::output::Report;
use crate::pipeline::{Job, Outcome, Run, Stream};
use crate::status::{Failure, Status};

pub fn run(common: Common) -> Result<Status, Failure> {
    // On one thread, the first puzzle to arrive is the first of the input.
    let run = Run::open(Common { threads: Some(NonZeroUsize::MIN), ..common })?;
    let job = Formula { seen: AtomicU64::new(0), cancel: run.cancel.clone() };
    run.writing_puzzles(Format::Line).answer(job)
}

struct Formula {
    seen: AtomicU64,
    cancel: CancelToken,
}

impl Job for Formula {
    type Draft = ();

    const LARGEST_BATCHED_SIDE: usize = 0;

    fn refusal(&self, puzzle: &Puzzle) -> Option<String> {
        Some(puzzle.variant_free().err()?.by("the format dimacs"))
    }

    fn draft(&self, _: &mut Solver, puzzles: &[Puzzle]) -> Vec<()> {
        vec![(); puzzles.len()]
    }

    fn report(&self, _: &Puzzle, (): &(), _: &mut Report) -> Outcome {
        Outcome::Unfinished
    }

    fn answer_alone(&self, _: &mut Solver, puzzle: &Puzzle, out: &mut Stream<'_>) -> Outcome {
        match self.seen.fetch_add(1, Ordering::Relaxed) {
            // It fails only once the output has closed, which the printer reports.
            0 => drop(write_dimacs(puzzle, Pages { out, cancel: &self.cancel })),
            1 => {
                let place = out.place();
                out.report.page.raise(Status::BadInput);
                out.report.page.message(format_args!(
                    "{place}: the format dimacs holds one puzzle, so this one and any after it \
                     are not written"
                ));
            }
            _ => {}
        }
        Outcome::Answered
    }
}

/// Passes text on as it comes, since a formula can be hundreds of megabytes.
struct Pages<'a, 'b> {
    out: &'a mut Stream<'b>,
    cancel: &'a CancelToken,
}

impl Write for Pages<'_, '_> {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        if self.cancel.is_cancelled() {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        self.out.report.page.text.extend_from_slice(text);
        self.out.flush();
        Ok(text.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
