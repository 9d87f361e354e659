//! `ninefold grade`

mod answer;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use ninefold::collection::Standing;
use ninefold::format::Record;
use ninefold::{Puzzle, Solver};

use crate::options::{self, Common, Table};
use crate::output::{Answer, Columns, Finding, Report};
use crate::pipeline::{Job, Outcome, Run};
use crate::status::{Failure, Status};
use crate::sync::lock;
use crate::terminal::say;
use crate::wording::{counted, grouped};

const AFTER_HELP: &str = "\
Each record holds a puzzle and an answer: in two columns of a CSV, under two keys of JSON Lines, or
side by side on a line. The last grid in the answer counts, and any solution is right.

Each gets one line: `right`, `malformed`, `unfinished`, `changes-given` or `breaks-rule`, then the
share of the empty cells that it has right, and the cells at fault. A summary goes to standard
error. A bad answer does not change the exit status.

Examples:
  ninefold grade answers.csv
  ninefold grade --answer model_b --to csv answers.csv
  ninefold grade --json replies.jsonl";

/// Tell whether the answer to each puzzle is right, and if not why
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Grade {
    /// The column or key of the answers [default: one with a name such as answer or response]
    #[arg(long, value_name = "NAME")]
    answer: Option<String>,

    /// Write in this format
    #[arg(long, value_name = "FORMAT", ignore_case = true, conflicts_with = "json")]
    to: Option<Table>,

    #[command(flatten)]
    common: Common,
}

impl Grade {
    pub fn run(self) -> Result<Status, Failure> {
        let (tally, solver) =
            (Arc::<Mutex<Tally>>::default(), options::solver(self.common.timeout));
        let run = Run::open(self.common)?.undrawn().with_table(self.to, Columns::Grade);
        let status = run.answer(Grader { name: self.answer, solver, tally: tally.clone() })?;
        if let Some(summary) = lock(&tally).summary() {
            say(summary);
        }
        Ok(status)
    }
}

#[derive(Default)]
struct Tally {
    standings: BTreeMap<Standing, u64>,
    /// In millionths, so that the order of adding changes nothing.
    shares: u64,
}

impl Tally {
    fn summary(&self) -> Option<String> {
        let all = Some(self.standings.values().sum::<u64>()).filter(|&all| all > 0)?;
        let part = |standing: &Standing| {
            let count = self.standings.get(standing).copied().unwrap_or(0);
            let percent = 100.0 * count as f64 / all as f64;
            (count > 0 || *standing == Standing::Right)
                .then(|| format!("{} {standing} ({percent:.1}%)", grouped(count)))
        };
        let parts = Vec::from_iter(Standing::ALL.iter().filter_map(part)).join(", ");
        let share = self.shares as f64 / 1e6 / all as f64;
        Some(format!("{}: {parts}; mean share of right cells {share:.3}", counted(all, "answer")))
    }
}

struct Grader {
    name: Option<String>,
    solver: Solver,
    tally: Arc<Mutex<Tally>>,
}

impl Job for Grader {
    type Draft = ();

    const READS_ANSWERS: bool = true;

    fn lack_of_answer(&self, record: Option<Record<'_>>) -> Option<String> {
        answer::of(record, self.name.as_deref()).err()
    }

    fn draft(&self, _: &mut Solver, puzzles: &[Puzzle]) -> Vec<()> {
        vec![(); puzzles.len()]
    }

    fn report(&self, puzzle: &Puzzle, (): &(), report: &mut Report) -> Outcome {
        let text = answer::of(report.record(), self.name.as_deref()).expect("it was not refused");
        let Ok(grade) = self.solver.clone().grade(puzzle, &text) else {
            report.answer(puzzle, Answer::Word(Finding::Timeout));
            return Outcome::Answered;
        };
        report.answer(puzzle, Answer::Grade(&grade));
        let mut tally = lock(&self.tally);
        *tally.standings.entry(grade.standing).or_default() += 1;
        tally.shares += (grade.share * 1e6).round() as u64;
        Outcome::Answered
    }
}
