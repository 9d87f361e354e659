//! `ninefold shuffle`

use std::cell::Cell;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};

use ninefold::collection::{Transform, check_classic};
use ninefold::format::Format;
use ninefold::{Puzzle, Solver};

use crate::options::{self, Common};
use crate::output::{Answer, Mode, Report};
use crate::pipeline::{Job, Outcome, Run};
use crate::status::{Failure, Status};

const AFTER_HELP: &str = "\
Each puzzle gets its bands, stacks and lines reordered and its digits relabelled, and may be
transposed. It looks new, but has as many solutions and needs the same techniques. A seed gives the
puzzle in each place the same moves, so a file of solutions can be shuffled to match.

Examples:
  ninefold shuffle --seed 1 many.txt
  ninefold shuffle --seed 1 --count 100 puzzle.txt";

/// With more copies of each puzzle, the output of a block would be too long to wait for its turn.
const MOST_COPIES_IN_PARALLEL: u64 = 16;

/// Print random equivalents of each puzzle
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
#[command(mut_arg("timeout", |timeout| timeout.hide(true)))]
#[command(mut_arg("threads", |threads| threads.help("Work on N threads [default: all cores]")))]
pub struct Shuffle {
    /// Make the same moves on every run [default: new ones]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Print N equivalents of each puzzle
    #[arg(long, value_name = "N", value_parser = options::limit, default_value = "1")]
    count: u64,

    /// The format to write [default: a line, or JSON where that would lose something]
    #[arg(long, value_name = "FORMAT", value_parser = options::format_parser())]
    #[arg(ignore_case = true, conflicts_with = "json")]
    to: Option<Format>,

    #[command(flatten)]
    common: Common,
}

impl Shuffle {
    pub fn run(mut self) -> Result<Status, Failure> {
        let seed = self.seed.unwrap_or_else(options::new_seed);
        if self.seed.is_none() {
            options::tell_new_seed(seed);
        }
        if self.count > MOST_COPIES_IN_PARALLEL {
            self.common.threads = Some(NonZeroUsize::MIN);
        }
        let format = self.to.or(self.common.json.then_some(Format::Json));
        let run = Run::open(self.common)?.in_mode(format.map_or(Mode::Lossless, Mode::Puzzles));
        run.answer(Shuffler { seed, count: self.count, puzzles: AtomicU64::new(0) })
    }
}

struct Shuffler {
    seed: u64,
    count: u64,
    /// How many have been given their place.
    puzzles: AtomicU64,
}

#[derive(Clone, Default)]
struct Copies {
    /// The puzzle's place in the input.
    place: u64,
    written: Cell<u64>,
}

impl Job for Shuffler {
    type Draft = Copies;

    const LARGEST_BATCHED_SIDE: usize = usize::MAX;
    const NEEDS_ORDER: bool = true;

    fn refusal(&self, puzzle: &Puzzle) -> Option<String> {
        check_classic(puzzle).err().map(|error| error.to_string())
    }

    fn draft(&self, _: &mut Solver, puzzles: &[Puzzle]) -> Vec<Copies> {
        vec![Copies::default(); puzzles.len()]
    }

    fn in_order(&self, drafts: &mut [Copies], has_draft: impl Iterator<Item = bool>) {
        // A bad puzzle keeps its place, so that a file of solutions stays in step.
        let mut drafts = drafts.iter_mut();
        for has_draft in has_draft {
            let place = self.puzzles.fetch_add(1, Ordering::Relaxed);
            if has_draft && let Some(copies) = drafts.next() {
                copies.place = place;
            }
        }
    }

    fn report(&self, puzzle: &Puzzle, copies: &Copies, report: &mut Report) -> Outcome {
        let copy = copies.written.replace(copies.written.get() + 1);
        let number = copies.place.wrapping_mul(self.count).wrapping_add(copy);
        let moved = Transform::random(puzzle.shape(), self.seed, number).apply(puzzle);
        report.answer(&moved.expect("it was not refused"), Answer::Itself(None));
        if copy + 1 < self.count { Outcome::Again } else { Outcome::Answered }
    }
}
