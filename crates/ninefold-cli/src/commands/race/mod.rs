//! `ninefold race`

mod table;

use std::ffi::OsString;
use std::time::{Duration, Instant};

use ninefold::textbook::Algorithm;
use ninefold::{CancelToken, Grid, Puzzle, Solver, format};
use ninefold_ports::{Error, Language, Port};
use serde::Serialize;

use crate::destination::Destination;
use crate::input::{Input, first_puzzle};
use crate::options::Reading;
use crate::status::{Failure, Status};
use crate::terminal::say;
use crate::{interrupt, options, progress, textbook};

const AFTER_HELP: &str = "\
They run one after the other, so that none disturbs another.

Examples:
  ninefold race puzzle.txt
  ninefold race --algorithm backtrack --timeout 60 puzzle.txt";

/// Time one puzzle in every installed language and in the fast engine
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Race {
    /// A file, a puzzle typed in place, or - for standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    puzzle: OsString,

    /// How the search chooses its next move
    #[arg(long, value_parser = options::algorithm_parser(), ignore_case = true)]
    #[arg(default_value_t)]
    algorithm: Algorithm,

    /// Give up on a language after this long
    #[arg(long, value_name = "SECONDS", value_parser = options::seconds)]
    #[arg(default_value = "10", allow_negative_numbers = true)]
    timeout: Duration,

    /// Print one JSON object on each line
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    reading: Reading,
}

/// How one runner did.
struct Lane {
    /// `None` is the fast engine.
    language: Option<Language>,
    result: Result<Finish, Stop>,
}

struct Finish {
    solution: Option<Grid>,
    /// The fast engine counts none.
    steps: Option<u64>,
    start_up: Duration,
    search: Duration,
}

enum Stop {
    Timeout,
    Missing(String),
    Fault(String),
}

/// The JSON of one lane.
#[derive(Default, Serialize)]
struct Object<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    agrees: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    algorithm: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    search_seconds: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<String>,
    solver: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    start_up_seconds: Option<f64>,
    status: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<u64>,
}

impl Race {
    pub fn run(self) -> Result<Status, Failure> {
        options::check_environment()?;
        let input =
            Input::from_argument(self.puzzle.clone(), 1, self.reading.input_symbols.as_ref());
        let destination = Destination::open(None, [&input])?;
        let puzzle = first_puzzle(input, &self.reading).map_err(Failure::Puzzle)?;
        textbook::check_fit(&puzzle)
            .and_then(|()| textbook::check_marks(&puzzle))
            .map_err(Failure::Puzzle)?;

        let mut advice = Some(textbook::advice(self.algorithm));
        let mut lanes = Vec::new();
        for language in Language::ALL.map(Some).into_iter().chain([None]) {
            let activity = format!("Running {}", title(language));
            let result = progress::during(&activity, Some(&mut advice), || match language {
                Some(language) => self.run_port(language, &puzzle).map_err(Stop::from),
                None => self.run_engine(&puzzle),
            });
            interrupt::give_way();
            lanes.push(Lane { language, result });
        }

        let text = if self.json {
            lanes.iter().map(|lane| self.json_line(lane, &lanes)).collect()
        } else {
            table::draw(&lanes, &puzzle, self.algorithm, self.timeout)
        };
        for lane in &lanes {
            if let Err(Stop::Fault(fault)) = &lane.result {
                say(fault);
            }
        }
        destination.finish(text.as_bytes())?;
        Ok(lanes.iter().map(|lane| lane.status(&lanes)).max().unwrap_or_default())
    }

    fn run_port(&self, language: Language, puzzle: &Puzzle) -> Result<Finish, Error> {
        let mut port = Port::start(language, interrupt::cancelling(CancelToken::new()))?;
        let answer = port.solve(puzzle, self.algorithm, Some(self.timeout))?;
        Ok(Finish {
            solution: answer.solution,
            steps: Some(answer.steps),
            start_up: port.start_up(),
            search: answer.search_time,
        })
    }

    fn run_engine(&self, puzzle: &Puzzle) -> Result<Finish, Stop> {
        let began = Instant::now();
        let mut solver = Solver::new().time_limit(self.timeout);
        let start_up = began.elapsed();
        let solution = solver.solve(puzzle).map_err(|_| Stop::Timeout)?;
        Ok(Finish { solution, steps: None, start_up, search: began.elapsed() - start_up })
    }

    fn json_line(&self, lane: &Lane, all: &[Lane]) -> String {
        let mut object = Object {
            solver: lane.language.map_or("ninefold", Language::name),
            status: lane.word(),
            algorithm: lane.language.map(|_| self.algorithm.name()),
            ..Object::default()
        };
        match &lane.result {
            Ok(finish) => {
                object.agrees = Some(finish.agrees_with(all));
                object.start_up_seconds = Some(finish.start_up.as_secs_f64());
                object.search_seconds = Some(finish.search.as_secs_f64());
                object.steps = finish.steps;
                object.solution = finish.solution.as_ref().map(|solution| {
                    let mut line = Vec::new();
                    format::write_line(solution, solution.symbols(), &mut line);
                    String::from_utf8_lossy(&line).into()
                });
            }
            Err(Stop::Missing(error) | Stop::Fault(error)) => object.error = Some(error),
            Err(Stop::Timeout) => {}
        }
        serde_json::to_string(&object).expect("its keys are strings") + "\n"
    }
}

fn title(language: Option<Language>) -> &'static str {
    language.map_or("Ninefold", Language::title)
}

impl Lane {
    fn word(&self) -> &'static str {
        match &self.result {
            Ok(Finish { solution: Some(_), .. }) => "solved",
            Ok(_) => "unsolvable",
            Err(Stop::Timeout) => "timeout",
            Err(Stop::Missing(_)) => "missing",
            Err(Stop::Fault(_)) => "error",
        }
    }

    fn status(&self, all: &[Self]) -> Status {
        match &self.result {
            Ok(finish) if !finish.agrees_with(all) => Status::BadInput,
            Ok(Finish { solution: None, .. }) => Status::Unsolvable,
            Ok(_) | Err(Stop::Missing(_)) => Status::Fine,
            Err(Stop::Fault(_)) => Status::BadInput,
            Err(Stop::Timeout) => Status::GaveUp,
        }
    }
}

impl Finish {
    /// Compares with Rust, which is the reference, or else with the first that finished.
    fn agrees_with(&self, all: &[Lane]) -> bool {
        let rust = all.iter().filter(|lane| lane.language == Some(Language::Rust));
        let reference = rust.chain(all).find_map(|lane| lane.result.as_ref().ok()).unwrap_or(self);
        match self.steps {
            Some(_) => (&self.solution, self.steps) == (&reference.solution, reference.steps),
            // Another search may well find another of several solutions.
            None => self.solution.is_some() == reference.solution.is_some(),
        }
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        match error {
            Error::GaveUp(_) => Self::Timeout,
            Error::Missing { .. } | Error::BadOverride { .. } | Error::TooOld { .. } => {
                Self::Missing(error.to_string())
            }
            _ => Self::Fault(error.to_string()),
        }
    }
}
