//! `ninefold dedupe`

use std::ffi::OsString;
use std::sync::{Arc, Mutex};

use ninefold::collection::{Fingerprint, Seen, check_canonical};
use ninefold::format::Format;
use ninefold::{Puzzle, Solver};

use crate::input::Input;
use crate::options::{self, Common};
use crate::output::{Answer, Columns, Mode, Report};
use crate::pipeline::{Job, Outcome, Run};
use crate::status::{Failure, Status};
use crate::sync::lock;
use crate::terminal::say;
use crate::wording::{counted, grouped};

const AFTER_HELP: &str = "\
Puzzles are equivalent if `ninefold canonical` gives them the same form. The first of each set is
kept, in order, and its line or record is copied as it stands. A puzzle that cannot be read or
compared is left out, with an error. Each different puzzle takes 20 to 40 bytes of memory.

Examples:
  ninefold dedupe many.txt
  ninefold dedupe data-set.csv --output distinct.csv
  ninefold dedupe train.jsonl --against test.jsonl";

/// Keep the first of each set of equivalent puzzles
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
#[command(mut_arg("timeout", |timeout| timeout.hide(true)))]
#[command(mut_arg("threads", |threads| threads.help("Work on N threads [default: all cores]")))]
#[command(mut_arg("json", |json| json.help("Write only the puzzles, as JSON")))]
pub struct Dedupe {
    /// Also drop the equivalents of the puzzles in FILE; may be repeated
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    against: Vec<OsString>,

    /// Write only the puzzles, in this format [default: their records as they stand]
    #[arg(long, value_name = "FORMAT", value_parser = options::format_parser())]
    #[arg(ignore_case = true, conflicts_with = "json")]
    to: Option<Format>,

    #[command(flatten)]
    common: Common,
}

impl Dedupe {
    pub fn run(self) -> Result<Status, Failure> {
        let memory = Arc::<Mutex<Memory>>::default();
        let symbols = self.common.reading.input_symbols.as_ref();
        let against = self
            .against
            .iter()
            .zip(1..)
            .map(|(it, at)| Input::from_argument(it.clone(), at, symbols));
        let mode = match self.to {
            Some(format) => Mode::Puzzles(format),
            None if self.common.json => Mode::Puzzles(Format::Json),
            // A record that is copied would keep its old symbols.
            None if self.common.symbols.is_some() => Mode::Lossless,
            None => Mode::Records(Columns::Unchanged),
        };
        let run = Run::open_beside(self.common.clone(), &Vec::from_iter(against))?.in_mode(mode);
        if !self.against.is_empty() {
            let known = Common { inputs: self.against, output: None, ..self.common };
            let learn = Sieve { memory: memory.clone(), keeps: false };
            if Run::open(known)?.in_mode(Mode::Records(Columns::Unchanged)).answer(learn)?
                != Status::Fine
            {
                let reason = "nothing was written, since not all of --against could be compared";
                return Err(Failure::Puzzle(reason.into()));
            }
        }
        let status = run.answer(Sieve { memory: memory.clone(), keeps: true })?;
        let Memory { kept, compared, .. } = *lock(&memory);
        say(format_args!("kept {} of {}", grouped(kept), counted(compared, "puzzle")));
        Ok(status)
    }
}

#[derive(Default)]
struct Memory {
    seen: Seen,
    compared: u64,
    kept: u64,
}

struct Sieve {
    memory: Arc<Mutex<Memory>>,
    /// Whether new puzzles are written, or only remembered.
    keeps: bool,
}

impl Job for Sieve {
    /// In the end, only a puzzle that is kept has one.
    type Draft = Option<Fingerprint>;

    const NEEDS_ORDER: bool = true;

    fn refusal(&self, puzzle: &Puzzle) -> Option<String> {
        check_canonical(puzzle).err().map(|error| error.to_string())
    }

    fn draft(&self, _: &mut Solver, puzzles: &[Puzzle]) -> Vec<Self::Draft> {
        puzzles.iter().map(|puzzle| Fingerprint::of(puzzle).ok()).collect()
    }

    fn in_order(&self, drafts: &mut [Self::Draft], _: impl Iterator<Item = bool>) {
        let mut memory = lock(&self.memory);
        for draft in drafts {
            memory.compared += u64::from(self.keeps && draft.is_some());
            *draft = draft.filter(|&it| memory.seen.insert_fingerprint(it) && self.keeps);
            memory.kept += u64::from(draft.is_some());
        }
    }

    fn report(&self, puzzle: &Puzzle, draft: &Self::Draft, report: &mut Report) -> Outcome {
        if draft.is_some() {
            report.answer(puzzle, Answer::Itself(None));
        } else if self.keeps {
            report.leave_out();
        }
        Outcome::Answered
    }
}
