//! `ninefold explain`

use std::time::{Duration, Instant};

use ninefold::logic::{Rated, Rating, Style};
use ninefold::{Puzzle, Solver, Verdict};

use crate::options::{Common, Reasoning};
use crate::output::{Answer, Finding, Report};
use crate::pipeline::{Job, Outcome, Run, Stream, with_time_left};
use crate::status::{Failure, Status};

const AFTER_HELP: &str = "\
Piped, each puzzle gets a paragraph: a numbered line for each step, a summary, and an empty line.
With --json it gets one line. r3c4 is the cell in row 3 and column 4. With --marks notes it
starts from your position, as `hint` does. A variant gets no rating.

Examples:
  ninefold explain puzzle.txt
  ninefold explain --style player puzzle.txt
  ninefold explain --json many.txt";

/// Solve each puzzle step by step, as a person would
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Explain {
    #[command(flatten)]
    reasoning: Reasoning,

    #[command(flatten)]
    common: Common,
}

impl Explain {
    pub fn run(self) -> Result<Status, Failure> {
        let run = Run::open(self.common)?;
        let timeout = run.timeout;
        run.in_paragraphs().answer(Explainer { reasoning: self.reasoning, timeout })
    }
}

struct Explainer {
    reasoning: Reasoning,
    timeout: Option<Duration>,
}

impl Job for Explainer {
    type Draft = ();

    fn draft(&self, _: &mut Solver, puzzles: &[Puzzle]) -> Vec<()> {
        vec![(); puzzles.len()]
    }

    fn report(&self, _: &Puzzle, (): &(), _: &mut Report) -> Outcome {
        Outcome::Unfinished
    }

    fn answer_alone(&self, solver: &mut Solver, puzzle: &Puzzle, out: &mut Stream<'_>) -> Outcome {
        let (start, mut solver) = (Instant::now(), out.with_spare_threads(solver));
        let Ok(explanation) = solver.explain_with(puzzle, self.reasoning.approach()) else {
            out.report.answer(puzzle, Answer::Word(Finding::Timeout));
            return Outcome::Answered;
        };
        let position = explanation.position.as_ref().unwrap_or(puzzle);
        let (finding, rating) = match explanation.verdict {
            Verdict::Unsolvable => {
                out.report.answer(puzzle, Answer::Word(Finding::Unsolvable));
                return Outcome::Unsolvable;
            }
            _ if explanation.gave_up.is_some() => (Finding::Timeout, None),
            Verdict::Multiple(..) => (Finding::Multiple, None),
            Verdict::Unique(_) if puzzle.variant_free().is_err() => (Finding::Unique, None),
            Verdict::Unique(_) if self.reasoning.style == Style::Rating => {
                (Finding::Unique, Some(Rating::of_steps(&explanation.steps)))
            }
            // A rating takes a path of its own.
            Verdict::Unique(_) => match with_time_left(&solver, self.timeout, start)
                .map(|mut solver| solver.rate(position))
            {
                Some(Ok(Rated::Unique(rating @ Rating { gave_up: None, .. }))) => {
                    (Finding::Unique, Some(rating))
                }
                _ => (Finding::Timeout, None),
            },
        };
        let (steps, rating) = (&explanation.steps, rating.as_ref());
        out.report.answer(puzzle, Answer::Explanation { position, steps, finding, rating });
        Outcome::Answered
    }
}
