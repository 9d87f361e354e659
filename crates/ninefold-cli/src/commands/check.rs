//! `ninefold check`

use std::slice;
use std::time::Duration;

use ninefold::{GaveUp, Puzzle, Solver, Verdict};

use crate::options::{Common, Table};
use crate::output::{Answer, Columns, Finding, Report, is_in_play};
use crate::pipeline::{Job, Outcome, Run, Stream, unasked_diagnosis};
use crate::status::{Failure, Status};

const AFTER_HELP: &str = "\
Piped, each puzzle gets one line, whose first word is `unique`, `multiple`, `unsolvable`,
`invalid` or `timeout`. On a terminal, or with --why, it also tells why there is no solution or
several, which givens and rules conflict, which typo is likely, and which of a player's entries are
wrong.

Examples:
  ninefold check puzzle.txt
  ninefold check many.txt | sort | uniq -c
  ninefold check --why many.txt > reasons.txt
  ninefold check --to csv data-set.csv
  ninefold check --json many.txt";

/// Tell whether each puzzle has one solution, several or none
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Check {
    /// Give the reasons for each verdict, also when piped
    #[arg(long)]
    why: bool,

    /// Give all threads to one puzzle at a time, for a hard puzzle
    #[arg(long)]
    parallel: bool,

    /// Write in this format
    #[arg(long, value_name = "FORMAT", ignore_case = true, conflicts_with = "json")]
    to: Option<Table>,

    #[command(flatten)]
    common: Common,
}

impl Check {
    pub fn run(self) -> Result<Status, Failure> {
        let json = self.common.json || matches!(self.to, Some(Table::Json));
        let run =
            Run::open(self.common)?.parallel(self.parallel).with_table(self.to, Columns::Verdict);
        let timeout = run.timeout;
        match (self.why, json) {
            (true, _) => run.answer(WithReasons),
            (false, true) => run.answer(WithSolution),
            (false, false) => run.answer(VerdictOnly { timeout }),
        }
    }
}

/// A person gets the reasons all the same.
struct VerdictOnly {
    timeout: Option<Duration>,
}

impl Job for VerdictOnly {
    type Draft = Result<u64, GaveUp>;
    const EXPLAINS: bool = true;

    fn draft(&self, solver: &mut Solver, puzzles: &[Puzzle]) -> Vec<Self::Draft> {
        solver.count_batch(puzzles, 2)
    }

    #[inline]
    fn report(&self, puzzle: &Puzzle, draft: &Self::Draft, report: &mut Report) -> Outcome {
        let finding = draft.map_or(Finding::Timeout, |count| Finding::from_count(count, 2));
        report.answer(puzzle, Answer::Word(finding));
        Outcome::from_solvable(*draft != Ok(0))
    }

    fn answer_alone(&self, solver: &mut Solver, puzzle: &Puzzle, out: &mut Stream<'_>) -> Outcome {
        let draft = self.draft(solver, slice::from_ref(puzzle))[0];
        let has_reasons = draft.is_ok_and(|count| count != 1 || is_in_play(puzzle));
        if has_reasons
            && out.report.is_drawn()
            && let Some(diagnosis) = unasked_diagnosis(solver, self.timeout, puzzle)
        {
            out.report.answer(puzzle, Answer::Diagnosis(&diagnosis));
            return Outcome::from_solvable(draft != Ok(0));
        }
        self.report(puzzle, &draft, out.report)
    }
}

/// Also gives the solution that is unique.
struct WithSolution;

impl Job for WithSolution {
    type Draft = Result<Verdict, GaveUp>;

    fn draft(&self, solver: &mut Solver, puzzles: &[Puzzle]) -> Vec<Self::Draft> {
        solver.check_batch(puzzles)
    }

    fn report(&self, puzzle: &Puzzle, draft: &Self::Draft, report: &mut Report) -> Outcome {
        match draft {
            Ok(Verdict::Unique(solution)) => {
                report.answer(puzzle, Answer::Solution(solution, Finding::Unique))
            }
            Ok(Verdict::Multiple(..)) => report.answer(puzzle, Answer::Word(Finding::Multiple)),
            Ok(Verdict::Unsolvable) => report.answer(puzzle, Answer::Word(Finding::Unsolvable)),
            Err(_) => report.answer(puzzle, Answer::Word(Finding::Timeout)),
        }
        Outcome::from_solvable(!matches!(draft, Ok(Verdict::Unsolvable)))
    }
}

/// Diagnoses every puzzle, each as a task of its own.
struct WithReasons;

impl Job for WithReasons {
    type Draft = ();
    const EXPLAINS: bool = true;

    fn draft(&self, _: &mut Solver, puzzles: &[Puzzle]) -> Vec<()> {
        vec![(); puzzles.len()]
    }

    fn report(&self, _: &Puzzle, (): &(), _: &mut Report) -> Outcome {
        Outcome::Unfinished
    }

    fn answer_alone(&self, solver: &mut Solver, puzzle: &Puzzle, out: &mut Stream<'_>) -> Outcome {
        let Ok(diagnosis) = solver.diagnose(puzzle) else {
            out.report.answer(puzzle, Answer::Word(Finding::Timeout));
            return Outcome::Answered;
        };
        out.report.answer(puzzle, Answer::Diagnosis(&diagnosis));
        Outcome::from_solvable(diagnosis.verdict != Verdict::Unsolvable)
    }
}
