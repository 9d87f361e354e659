//! `ninefold solve --trace`

use std::thread;
use std::time::{Duration, Instant};

use ninefold::textbook::{Algorithm, Change, Walk};
use ninefold::{CancelToken, Puzzle, Solver};

use crate::output::{Answer, Film, Finding, Mode, Report};
use crate::pipeline::{Job, Outcome, Run, Stream};
use crate::status::{Failure, Status};
use crate::textbook;
use crate::wording::counted;

/// A larger drawing is taller than many terminals, where it could not be redrawn in place.
const LARGEST_PLAYED_SIDE: usize = 16;
const FRAME: Duration = Duration::from_millis(80);
/// So many frames show one change each.
const SLOW_FRAMES: u64 = 60;
/// Then the pace doubles after every so many, so that a long search ends too.
const FRAMES_PER_DOUBLING: u64 = 15;
/// The search looks at the clock and passes on its output after at most so many changes.
const LONGEST_STRIDE: u64 = 1 << 16;

pub fn run(run: Run, algorithm: Algorithm) -> Result<Status, Failure> {
    // Where colour is unwanted, so is moving the cursor.
    let may_play = run.mode() == Mode::Drawn { colour: true };
    let job = Trace { algorithm, may_play, timeout: run.timeout, cancel: run.cancel.clone() };
    // One worker, so that no search is played before its turn.
    run.parallel(true).in_paragraphs().answer(job)
}

struct Trace {
    algorithm: Algorithm,
    may_play: bool,
    timeout: Option<Duration>,
    cancel: CancelToken,
}

impl Job for Trace {
    type Draft = ();

    const SHOWS_ITS_WORK: bool = true;

    fn refusal(&self, puzzle: &Puzzle) -> Option<String> {
        textbook::check_fit(puzzle).err()
    }

    fn draft(&self, _: &mut Solver, puzzles: &[Puzzle]) -> Vec<()> {
        vec![(); puzzles.len()]
    }

    fn report(&self, _: &Puzzle, (): &(), _: &mut Report) -> Outcome {
        Outcome::Unfinished
    }

    fn answer_alone(&self, _: &mut Solver, puzzle: &Puzzle, out: &mut Stream<'_>) -> Outcome {
        let plays = self.may_play && puzzle.shape().side() <= LARGEST_PLAYED_SIDE;
        let (mut walk, mut film) = (Walk::new(puzzle, self.algorithm), Film::new(puzzle));
        let (began, mut frames) = (Instant::now(), 0);
        while walk.outcome().is_none() && !self.is_stopped(began) {
            let stride = if plays { changes_in_frame(frames) } else { LONGEST_STRIDE };
            let changes: Vec<Change> = walk.by_ref().take(stride as usize).collect();
            if plays {
                out.report.play(&mut film, &changes, walk.steps());
                out.flush();
                thread::sleep(FRAME);
            } else {
                out.report.list(puzzle, &changes);
                out.flush();
            }
            frames += 1;
        }
        film.erase(&mut out.report.page);
        let Some(outcome) = walk.outcome() else {
            out.report.answer(puzzle, Answer::Word(Finding::Timeout));
            return Outcome::Answered;
        };
        let (solution, steps) = (outcome.solution.as_ref(), outcome.steps);
        out.report.answer(puzzle, Answer::Searched { solution, steps });
        out.report.remark(&format!("{}: {}.", self.algorithm, counted(steps, "step")));
        Outcome::from_solvable(solution.is_some())
    }
}

impl Trace {
    fn is_stopped(&self, began: Instant) -> bool {
        self.cancel.is_cancelled() || self.timeout.is_some_and(|limit| began.elapsed() > limit)
    }
}

fn changes_in_frame(frame: u64) -> u64 {
    let doublings = frame.saturating_sub(SLOW_FRAMES).div_ceil(FRAMES_PER_DOUBLING);
    1 << doublings.min(LONGEST_STRIDE.ilog2().into())
}
