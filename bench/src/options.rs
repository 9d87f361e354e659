//! The command line.

use std::env;
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{Parser, ValueEnum};

use crate::answers::Question;
use crate::contender::PeerCommand;
use crate::level::Level;
use crate::sets::Source;

const EXAMPLES: &str = "\
Examples:
  scripts/bench batch --sets minimal --count 20000 --runs 1
  scripts/bench batch --file mine.txt --sets mine --peer 'other:solve=./other {input}'
  scripts/bench memory
  scripts/bench large --sets 16-top44 --symmetries 3

docs/benchmark.md has the method and the outputs that a peer may print.";

/// Races Ninefold against other Sudoku solvers and checks every answer.
#[derive(Debug, Parser)]
#[command(bin_name = "scripts/bench", after_help = EXAMPLES)]
pub struct Options {
    /// What to measure
    #[arg(value_name = "PART", default_values = ["batch", "memory"])]
    pub parts: Vec<Part>,

    /// Add a file of puzzles as a set named after it: 9×9 lines, or for `large` any size
    #[arg(long = "file", value_name = "FILE")]
    pub files: Vec<PathBuf>,

    /// Add an outside solver's command for one question; {input} and {output} stand for the files
    #[arg(long = "peer", value_name = "NAME:QUESTION=COMMAND")]
    pub peers: Vec<PeerCommand>,

    /// For `record`: compare this peer with one level only, and never count it as the best peer
    #[arg(long = "baseline", value_name = "NAME=LEVEL", value_parser = baseline)]
    pub baselines: Vec<(String, Level)>,

    /// For `record`: draw the first question's speeds as an SVG bar chart
    #[arg(long, value_name = "FILE")]
    pub chart: Option<PathBuf>,

    /// Only these sets
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    pub sets: Vec<String>,

    /// Only these contenders: ninefold, beside, sudoku, or the name of a peer
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    pub contenders: Vec<String>,

    /// Only these questions
    #[arg(long, value_name = "QUESTION,...", value_delimiter = ',', default_value = "solve,check")]
    pub questions: Vec<Question>,

    /// Only these instruction sets
    #[arg(
        long,
        value_name = "LEVEL,...",
        value_delimiter = ',',
        default_value = "avx512,avx2,portable"
    )]
    pub levels: Vec<Level>,

    /// Puzzles in each set
    #[arg(long, value_name = "N", default_value = "100000")]
    pub count: NonZeroUsize,

    /// Runs of each contender, of which the fastest counts
    #[arg(long, value_name = "N", default_value = "5")]
    pub runs: NonZeroUsize,

    /// Seed of the generated puzzles and of the symmetries
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,

    /// Seconds after which a timed run is stopped and fails
    #[arg(long, value_name = "SECONDS", default_value = "600")]
    pub timeout: NonZeroU64,

    /// Input lengths of the memory part
    #[arg(long, value_name = "N,...", value_delimiter = ',', default_value = "1000000,10000000")]
    pub lines: Vec<NonZeroUsize>,

    /// For `batch`, `record`, `reading`, `large` and `parallel`: another build of the `ninefold` command, measured in the same run
    #[arg(long, value_name = "PROGRAM")]
    pub beside: Option<PathBuf>,

    /// For `reading`: the size of the JSON array whose memory is measured
    #[arg(long, value_name = "N", default_value = "64")]
    pub array_mib: NonZeroUsize,

    /// Random symmetries of each puzzle that the large part adds to the originals
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub symmetries: usize,

    /// Seconds after which a solver gives up on one large board or variant
    #[arg(long, value_name = "SECONDS", default_value = "15")]
    pub cap: NonZeroU64,

    /// Boards of the verdicts part
    #[arg(long, value_name = "N", default_value = "3000")]
    pub boards: NonZeroUsize,

    /// For `rating`: an outside rater's command; {input}, {stem} and {output} stand for the files
    #[arg(long, value_name = "COMMAND")]
    pub rater: Option<String>,

    /// For `rating`: the file that the rater writes of its own accord, such as {stem}_rat.txt
    #[arg(long, value_name = "FILE", requires = "rater")]
    pub rater_output: Option<String>,

    /// For `rating`: time at most this many puzzles in each band
    #[arg(long, value_name = "N")]
    pub per_band: Option<NonZeroUsize>,

    /// For `variants` and `generate-variants`: a command that runs Interactive Sudoku Solver and answers line by line
    #[arg(long, value_name = "COMMAND")]
    pub iss: Option<String>,

    /// For `generate-variants`: the puzzles of each rule and level
    #[arg(long, value_name = "N", default_value = "100")]
    pub per_level: NonZeroUsize,

    /// For `generate-variants`: a command that runs Simon Tatham's Solo, such as sgt-solo
    #[arg(long, value_name = "COMMAND")]
    pub solo: Option<String>,

    /// For `variants`: add a line for each puzzle
    #[arg(long)]
    pub each: bool,

    /// The `ninefold` command, which scripts/bench builds
    #[arg(long, hide = true, default_value = "ninefold")]
    pub ninefold: PathBuf,

    /// The command of the crate `sudoku`, which scripts/bench builds
    #[arg(long, hide = true, default_value = "rival-sudoku")]
    pub rival: PathBuf,

    /// For a child of the benchmark: name the instruction set that the library picks
    #[arg(long, hide = true)]
    pub print_instruction_set: bool,

    /// For a child of the benchmark: run `ninefold solve` and write its peak memory to this file
    #[arg(long, hide = true)]
    pub report_peak_memory: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Part {
    /// Files of 9×9 puzzles on one thread, against other solvers
    Batch,
    /// The 9×9 record: batches, library calls, counting and threads
    Record,
    /// Odd batch sizes, sparse boards, long input and the serial share
    Limits,
    /// The peak memory of `ninefold solve` on very long input
    Memory,
    /// The time of CSV, JSON Lines and drawn grids against lines, and the memory of a JSON array
    Reading,
    /// How often and how fast the diagnosis finds a mistyped given
    Typos,
    /// Ratings against published ones, and their speed against another rater
    Rating,
    /// New puzzles: their speed against another generator, and their soundness
    Generate,
    /// New variants: the wait for each rule and level, and killers against Simon Tatham's Solo
    GenerateVariants,
    /// Grids of 16×16 and more on one thread, against CaDiCaL
    Large,
    /// What `--parallel` gains on hard puzzles with two threads
    Parallel,
    /// Verdicts on mixed large boards, compared with those of CaDiCaL
    Verdicts,
    /// Variant puzzles on one thread, against Interactive Sudoku Solver
    Variants,
}

fn baseline(text: &str) -> Result<(String, Level), String> {
    let (name, level) = text.split_once('=').ok_or("expected NAME=LEVEL")?;
    Ok((name.into(), Level::from_str(level, false)?))
}

impl Options {
    /// The sets of `--sets`, or else the `usual` ones if they are all present, or else built-in ones.
    pub fn sources_or(&self, usual: &[&str]) -> Result<Vec<Source>> {
        let all = Source::all(&self.classic_files())?;
        let present = usual.iter().all(|name| all.iter().any(|source| source.name == *name));
        let usual = if present { usual } else { &["minimal", "famous"] };
        let usual: Vec<String> = usual.iter().map(ToString::to_string).collect();
        select(all, if self.sets.is_empty() { &usual } else { &self.sets }, |source| &source.name)
    }

    pub fn cap(&self) -> Duration {
        Duration::from_secs(self.cap.get())
    }

    /// The public 9×9 sets that are present, then the user's files.
    pub fn classic_files(&self) -> Vec<PathBuf> {
        let listing = public_sets("puzzles/9x9").into_iter().flat_map(|folder| folder.read_dir());
        let mut files: Vec<PathBuf> = listing.flatten().flatten().map(|file| file.path()).collect();
        files.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
        files.sort();
        [files, self.files.clone()].concat()
    }
}

/// A folder of the public sets, if `NINEFOLD_SETS` says where they are.
pub fn public_sets(folder: &str) -> Option<PathBuf> {
    let sets = env::var_os("NINEFOLD_SETS").filter(|sets| !sets.is_empty())?;
    Some(PathBuf::from(sets).join(folder))
}

/// Keeps the items named in `wanted`, or all when it is empty. A name that fits no item is an error.
pub fn select<T>(mut items: Vec<T>, wanted: &[String], name: fn(&T) -> &str) -> Result<Vec<T>> {
    let mut known: Vec<&str> = items.iter().map(name).collect();
    known.dedup();
    for wish in wanted {
        ensure!(known.contains(&wish.as_str()), "{wish:?} is not one of {}", known.join(", "));
    }
    items.retain(|item| wanted.is_empty() || wanted.iter().any(|wish| wish == name(item)));
    Ok(items)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(arguments: &str) -> Result<Options, clap::Error> {
        Options::try_parse_from(["bench"].into_iter().chain(arguments.split_whitespace()))
    }

    #[test]
    fn everything_is_measured_by_default() {
        let options = parse("").unwrap();
        assert_eq!(options.parts, [Part::Batch, Part::Memory]);
        assert_eq!(options.questions, [Question::Solve, Question::Check]);
        assert_eq!(options.levels, [Level::Avx512, Level::Avx2, Level::Portable]);
        assert_eq!(options.count.get(), 100_000);
    }

    #[test]
    fn lists_narrow_the_run() {
        let options = parse("--sets a,b --levels avx2 --questions check batch").unwrap();
        assert_eq!(options.parts, [Part::Batch]);
        assert_eq!(options.sets, ["a", "b"]);
        assert_eq!(options.levels, [Level::Avx2]);
        assert_eq!(options.questions, [Question::Check]);
    }

    #[test]
    fn senseless_values_are_refused() {
        for arguments in ["--count 0", "--runs 0", "--lines 0", "--levels mmx", "--peer x", "nap"] {
            assert!(parse(arguments).is_err(), "{arguments}");
        }
    }

    #[test]
    fn a_misspelt_name_lists_the_right_ones() {
        let pick = |wanted: &[String]| select(vec!["a", "b"], wanted, |item| item);
        assert_eq!(pick(&[]).unwrap(), ["a", "b"]);
        assert_eq!(pick(&["b".into()]).unwrap(), ["b"]);
        assert_eq!(pick(&["c".into()]).unwrap_err().to_string(), "\"c\" is not one of a, b");
    }
}
