//! What a `ninefold_solver` holds.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use ninefold::{CancelToken, Puzzle, Shape, Solver, data};
use ninefold_bindings::{Options, Reading, Wishes, one_line};

use crate::failure::{Failure, Outcome};

const MOST_THREADS: u32 = 1024;

/// Options, and a switch that cancels searches. Threads may share one.
#[derive(Default)]
pub struct Handle(Mutex<Settings>);

impl Handle {
    /// Lends the settings for a moment. No search runs under this lock.
    pub fn with<T>(&self, action: impl FnOnce(&mut Settings) -> T) -> T {
        action(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

/// Each call works on its own copy, which shares only the token.
#[derive(Clone)]
pub struct Settings {
    time_limit: Option<Duration>,
    threads: usize,
    token: CancelToken,
    boxes: Option<[usize; 2]>,
    symbols: Option<String>,
    rules: Vec<String>,
    options: Options,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            time_limit: None,
            threads: 1,
            token: CancelToken::new(),
            boxes: None,
            symbols: None,
            rules: Vec::new(),
            options: Options::default(),
        }
    }
}

impl Settings {
    pub fn set_time_limit(&mut self, seconds: f64) -> Outcome {
        if seconds.is_nan() || seconds < 0.0 {
            let cause = format!("the time limit must be 0 seconds or more, not {seconds}");
            return Err(Failure::bad_argument(cause));
        }
        // What is too long for a duration is no limit.
        self.time_limit = Duration::try_from_secs_f64(seconds.abs()).ok();
        Ok(())
    }

    pub fn set_threads(&mut self, threads: u32) -> Outcome {
        if !(1..=MOST_THREADS).contains(&threads) {
            let cause = format!("the number of threads must be 1 to {MOST_THREADS}, not {threads}");
            return Err(Failure::bad_argument(cause));
        }
        self.threads = threads as usize;
        Ok(())
    }

    pub fn set_box(&mut self, rows: u32, columns: u32) -> Outcome {
        let boxes = Some([rows as usize, columns as usize]).filter(|&boxes| boxes != [0, 0]);
        Reading::new(boxes, None, None)?;
        self.boxes = boxes;
        Ok(())
    }

    pub fn set_symbols(&mut self, symbols: Option<&str>) -> Outcome {
        Reading::new(None, symbols, None)?;
        self.symbols = symbols.map(String::from);
        Ok(())
    }

    pub fn set_rules(&mut self, rules: Option<&str>) -> Outcome {
        let texts = rules.unwrap_or_default().split(['\n', ';']).map(str::trim);
        let texts = Vec::from_iter(texts.filter(|text| !text.is_empty()).map(String::from));
        Reading::default().with_rules(&texts)?;
        self.rules = texts;
        Ok(())
    }

    pub fn set_marks(&mut self, marks: Option<&str>) -> Outcome {
        self.options = self.options.with_marks(marks)?;
        Ok(())
    }

    pub fn set_style(&mut self, style: Option<&str>) -> Outcome {
        self.options = self.options.with_style(style)?;
        Ok(())
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn cancel(&self) {
        self.token.cancel();
    }

    /// Searches that were cancelled keep the old token, so they still stop.
    pub fn reset(&mut self) {
        if self.token.is_cancelled() {
            self.token = CancelToken::new();
        }
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    pub fn solver(&self) -> Solver {
        let solver = Solver::new().threads(self.threads).cancel_token(self.token.clone());
        if let Some(limit) = self.time_limit { solver.time_limit(limit) } else { solver }
    }

    pub fn reading(&self) -> Outcome<Reading> {
        Ok(Reading::new(self.boxes, self.symbols.as_deref(), None)?.with_rules(&self.rules)?)
    }

    pub fn read(&self, text: &str) -> Outcome<Puzzle> {
        Ok(self.reading()?.text(text)?)
    }

    /// The shape of a grid with `side` rows.
    pub fn shape(&self, side: u32) -> Outcome<Shape> {
        let shape = self.reading()?.shape(side as usize).map_err(Failure::invalid)?;
        if shape.side() != side as usize {
            let (rows, columns) = (shape.box_rows(), shape.box_columns());
            let cause = format!("the side is {side}, but the solver's boxes are {rows}×{columns}");
            return Err(Failure::invalid(cause));
        }
        Ok(shape)
    }

    /// Hands over puzzles made to the JSON `wishes`, until `take` wants no more.
    pub fn generate(&self, wishes: &str, seed: u64, take: impl Fn(&String) -> bool) -> Outcome {
        if let Some(rule) = self.rules.first() {
            let cause =
                format!("generating takes rules from its wishes, not the solver's `{rule}`");
            return Err(Failure::invalid(cause));
        }
        let mut wishes: Wishes = serde_json::from_str(wishes)
            .map_err(|cause| Failure::invalid(format!("wishes: {cause}")))?;
        wishes.boxes = wishes.boxes.or(self.boxes);
        let (recipe, shape) = (wishes.recipe()?, wishes.shape()?);
        let symbols = self.symbols.as_deref().map(data::symbols).transpose();
        let symbols = symbols.map_err(Failure::invalid)?;
        let spelt = |puzzle: Puzzle| match &symbols {
            Some(symbols) => puzzle.with_symbols(symbols.clone()).map_err(Failure::invalid),
            None => Ok(puzzle),
        };
        // An alphabet of the wrong length is refused before the search, which may be long.
        spelt(Puzzle::new(shape, &vec![0; shape.cell_count()]).map_err(Failure::invalid)?)?;
        let mut solver = self.solver();
        for puzzle in solver.generate(&recipe, seed).map_err(Failure::invalid)? {
            if !take(&one_line(&spelt(puzzle?)?)) {
                break;
            }
        }
        Ok(())
    }
}
