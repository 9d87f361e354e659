//! `ninefold rate`

use std::time::{Duration, Instant};

use ninefold::logic::{Rated, Rating, Score};
use ninefold::{GaveUp, Puzzle, Shape, Solver};

use crate::options::{self, Common, Table};
use crate::output::{Answer, Columns, Finding, Report};
use crate::pipeline::{Job, Outcome, Run, Stream};
use crate::status::{Failure, Status};

const AFTER_HELP: &str = "\
The scale is that of Sudoku Explainer 1.2.1. Piped, each puzzle gets one line: the rating (ER), the
hardest step up to the first placement (EP), the first step (ED), the level and the hardest
technique. A + marks a lower bound, as after --up-to or --timeout. A puzzle without a rating gets
`multiple`, `unsolvable`, `invalid` or `timeout`.

Levels: easy to 1.5, medium to 2.8, hard to 4.4, expert to 6.9, extreme from 7.0.

Examples:
  ninefold rate puzzle.txt
  ninefold rate many.txt | sort -n
  ninefold rate --up-to 9.4 many.txt
  ninefold rate --to csv data-set.csv
  ninefold rate --json many.txt";

/// A batch goes on while it keeps this pace. The rest of its puzzles become tasks of their own,
/// which cost a little more each but spread over the cores.
const PACE: Duration = Duration::from_micros(100);
const HEAD_START: Duration = Duration::from_millis(5);

/// Up to here a puzzle takes milliseconds. A batch leaves a harder one to a task, which may have
/// several threads.
const QUICK: Score = Score::from_tenths(94);

/// Rate how hard each puzzle is for a person
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Rate {
    /// Stop at this rating, and give a harder puzzle a lower bound
    #[arg(long, value_name = "RATING", value_parser = options::score)]
    up_to: Option<Score>,

    /// Write in this format
    #[arg(long, value_name = "FORMAT", ignore_case = true, conflicts_with = "json")]
    to: Option<Table>,

    #[command(flatten)]
    common: Common,
}

impl Rate {
    pub fn run(self) -> Result<Status, Failure> {
        Run::open(self.common)?
            .with_table(self.to, Columns::Rating)
            .answer(Rater { ceiling: self.up_to.unwrap_or(Score::from_tenths(u8::MAX)) })
    }
}

struct Rater {
    ceiling: Score,
}

impl Job for Rater {
    type Draft = Option<Result<Rated, GaveUp>>;

    fn refusal(&self, puzzle: &Puzzle) -> Option<String> {
        Some(puzzle.variant_free().err()?.by("`rate`"))
    }

    fn draft(&self, solver: &mut Solver, puzzles: &[Puzzle]) -> Vec<Self::Draft> {
        let mut due = Instant::now() + HEAD_START;
        let mut drafts = Vec::with_capacity(puzzles.len());
        for puzzle in puzzles {
            let rated = solver.rate_up_to(puzzle, self.ceiling.min(QUICK));
            // A task also knows the place of its puzzle, which the note on a time limit needs.
            let may_go_further = self.ceiling > QUICK && puzzle.shape() == Shape::CLASSIC;
            let is_unfinished = matches!(rated, Ok(Rated::Unique(rating))
                if rating.gave_up.is_some() || rating.is_lower_bound && may_go_further);
            drafts.push((!is_unfinished).then_some(rated));
            due += PACE;
            if Instant::now() > due {
                break;
            }
        }
        drafts.resize_with(puzzles.len(), || None);
        drafts
    }

    fn report(&self, puzzle: &Puzzle, draft: &Self::Draft, report: &mut Report) -> Outcome {
        match draft {
            None => return Outcome::Unfinished,
            Some(Ok(Rated::Unique(rating))) => report.answer(puzzle, Answer::Rating(rating)),
            Some(Ok(Rated::Unsolvable)) => report.answer(puzzle, Answer::Word(Finding::Unsolvable)),
            Some(Ok(_)) => report.answer(puzzle, Answer::Word(Finding::Multiple)),
            Some(Err(_)) => report.answer(puzzle, Answer::Word(Finding::Timeout)),
        }
        Outcome::from_solvable(!matches!(draft, Some(Ok(Rated::Unsolvable))))
    }

    fn answer_alone(&self, solver: &mut Solver, puzzle: &Puzzle, out: &mut Stream<'_>) -> Outcome {
        let mut rated = out.with_spare_threads(solver).rate_up_to(puzzle, self.ceiling);
        match rated {
            Ok(Rated::Unique(Rating { gave_up: Some(GaveUp::TimedOut), hardest, .. })) => {
                let place = out.place();
                let page = &mut out.report.page;
                page.message(format_args!(
                    "{place}: note: the time ran out, so the rating is a lower bound"
                ));
                // To have reached nested chains is an answer in itself.
                if hardest <= QUICK {
                    page.raise(Status::GaveUp);
                }
            }
            Ok(Rated::Unique(Rating { gave_up: Some(reason), .. })) => rated = Err(reason),
            _ => {}
        }
        self.report(puzzle, &Some(rated), out.report)
    }
}
