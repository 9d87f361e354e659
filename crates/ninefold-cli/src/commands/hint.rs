//! `ninefold hint`

use std::ffi::OsString;
use std::time::{Duration, Instant};

use ninefold::logic::{Approach, Hint as Found, Marks, Step};
use ninefold::{Puzzle, Solver, Verdict};

use crate::input::{Input, first_puzzle};
use crate::options::{Common, Reasoning};
use crate::output::{self, Answer, Finding, Report};
use crate::pipeline::{Job, Outcome, Run, Stream, with_time_left};
use crate::status::{Failure, Status};

const AFTER_HELP: &str = "\
A wrong entry or pencil mark is pointed out first. Piped, each puzzle gets one line, whose first
word is the technique, or `mistake`, `finished`, `unsolvable`, `invalid` or `timeout`.

Examples:
  ninefold hint puzzle.txt
  ninefold hint --full puzzle.txt
  ninefold hint --full --style player puzzle.txt
  ninefold hint puzzle.txt --progress mine.txt
  ninefold hint --rule diagonal puzzle.txt
  ninefold hint --marks notes saved.sdx
  ninefold hint ...3..4114..3... --progress ..23..4114..3...";

/// Say where to look for the easiest next step
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Hint {
    /// Give the whole step, and go on until a digit is placed
    #[arg(long)]
    full: bool,

    /// The grid as you have filled it in so far: a file, or typed in place
    #[arg(long, value_name = "GRID", value_hint = clap::ValueHint::FilePath)]
    progress: Option<OsString>,

    #[command(flatten)]
    reasoning: Reasoning,

    #[command(flatten)]
    common: Common,
}

impl Hint {
    pub fn run(self) -> Result<Status, Failure> {
        let reading = &self.common.reading;
        let symbols = reading.input_symbols.as_ref();
        let input = self.progress.map(|grid| Input::from_argument(grid, 1, symbols));
        let progress = input.clone().map(|input| first_puzzle(input, reading)).transpose();
        let progress = progress.map_err(|why| Failure::Puzzle(format!("--progress: {why}")))?;
        let run = Run::open_beside(self.common, input.as_slice())?;
        let timeout = run.timeout;
        run.answer(Hinter { full: self.full, reasoning: self.reasoning, progress, timeout })
    }
}

struct Hinter {
    full: bool,
    reasoning: Reasoning,
    progress: Option<Puzzle>,
    timeout: Option<Duration>,
}

impl Hinter {
    /// `first` and the steps after it, up to one that places a digit. `None` if the time runs out.
    fn up_to_placement(
        &self,
        solver: &Solver,
        position: &Puzzle,
        first: Step,
        start: Instant,
    ) -> Option<Vec<Step>> {
        let (mut next, mut steps) = (position.clone(), vec![first]);
        while let Some(step) = steps.last().filter(|step| step.placements.is_empty()) {
            let mut solver = with_time_left(solver, self.timeout, start)?;
            next = output::narrowed_by(next, step);
            match solver.hint_with(&next, Approach::new().style(self.reasoning.style)).ok()?.hint {
                Found::Step(step) => steps.push(step),
                _ => break,
            }
        }
        Some(steps)
    }

    fn has_several(&self, solver: &mut Solver, puzzle: &Puzzle, position: &Puzzle) -> bool {
        // Notes that the hint has left out must not hide any solutions.
        let judged = if self.reasoning.marks == Marks::Notes { position } else { puzzle };
        matches!(solver.check(judged), Ok(Verdict::Multiple(..)))
    }
}

impl Job for Hinter {
    type Draft = ();

    fn draft(&self, _: &mut Solver, puzzles: &[Puzzle]) -> Vec<()> {
        vec![(); puzzles.len()]
    }

    fn report(&self, _: &Puzzle, (): &(), _: &mut Report) -> Outcome {
        Outcome::Unfinished
    }

    fn answer_alone(&self, solver: &mut Solver, puzzle: &Puzzle, out: &mut Stream<'_>) -> Outcome {
        let played = self.progress.as_ref().map(|grid| puzzle.clone().with_progress(grid));
        let puzzle = match &played {
            None => puzzle,
            Some(Ok(played)) => played,
            Some(Err(error)) => {
                let place = out.place();
                out.report
                    .invalid(&format!("{place}: --progress does not fit this puzzle: {error}"));
                return Outcome::Answered;
            }
        };
        let solver = &mut out.with_spare_threads(solver);
        let (start, report) = (Instant::now(), &mut *out.report);
        let Ok(advice) = solver.hint_with(puzzle, self.reasoning.approach()) else {
            report.answer(puzzle, Answer::Word(Finding::Timeout));
            return Outcome::Answered;
        };
        let position = advice.position.as_ref().unwrap_or(puzzle);
        match advice.hint {
            Found::Step(step) if !self.full => {
                let has_several = self.has_several(solver, puzzle, position);
                let hint = output::Hint::Nudge { position, step: &step, has_several };
                report.answer(puzzle, Answer::Hint(hint));
            }
            Found::Step(step) => match self.up_to_placement(solver, position, step, start) {
                Some(steps) => {
                    let has_several = self.has_several(solver, puzzle, position);
                    let hint = output::Hint::Steps { position, steps: &steps, has_several };
                    report.answer(puzzle, Answer::Hint(hint));
                }
                None => report.answer(puzzle, Answer::Word(Finding::Timeout)),
            },
            Found::Mistakes { entries, pencil_marks } => {
                let hint =
                    output::Hint::Mistakes { entries: &entries, pencil_marks: &pencil_marks };
                report.answer(puzzle, Answer::Hint(hint));
            }
            Found::Solved => report.answer(puzzle, Answer::Hint(output::Hint::Finished)),
            _ => {
                report.answer(puzzle, Answer::Word(Finding::Unsolvable));
                return Outcome::Unsolvable;
            }
        }
        Outcome::Answered
    }
}
