//! Asking one language for solutions, and checking what it says.

use std::time::{Duration, Instant};

use ninefold::{CancelToken, GaveUp, Grid, Puzzle, Solver, textbook::Algorithm};

use crate::{
    Environment, Error, Language,
    limit::Limit,
    output::excerpt,
    process::Process,
    program::Program,
    protocol::{self, MAX_SIDE, READY, REFUSAL},
};

/// How long the fast engine looks for a solution to a puzzle that was called unsolvable.
const SECOND_OPINION: Duration = Duration::from_secs(1);

/// What a language made of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The first solution that the search met, in the puzzle's symbols.
    pub solution: Option<Grid>,
    /// How many digits the search placed.
    pub steps: u64,
    /// The time of the search alone, by the program's own clock.
    pub search_time: Duration,
}

/// The solver of one language, ready for puzzles. Dropping it kills its process.
pub struct Port {
    language: Language,
    cancel: CancelToken,
    patience: Duration,
    start_up: Duration,
    /// Absent after a fault. It is dropped before the program, whose files it uses.
    process: Option<Process>,
    /// Absent for Rust.
    program: Option<Program>,
}

impl Port {
    /// Compiles the program if need be, starts it and waits until it is ready.
    ///
    /// # Errors
    /// If a tool is missing, the program does not compile or start, or `cancel` is cancelled.
    pub fn start(language: Language, cancel: CancelToken) -> Result<Self, Error> {
        Self::start_in(language, cancel, &Environment::default())
    }

    /// [Starts](Self::start) a port with the tools and the cache of another environment.
    ///
    /// # Errors
    /// As for [`start`](Self::start).
    pub fn start_in(
        language: Language,
        cancel: CancelToken,
        environment: &Environment,
    ) -> Result<Self, Error> {
        let program = Program::prepare(language, environment, &cancel)?;
        let patience = environment.patience;
        let mut port =
            Self { language, cancel, patience, start_up: Duration::ZERO, process: None, program };
        if let Some(program) = &port.program {
            let start = Instant::now();
            port.process = Some(port.launch(program)?);
            port.start_up = start.elapsed();
        }
        Ok(port)
    }

    /// The language that it runs.
    pub fn language(&self) -> Language {
        self.language
    }

    /// How long the program first took to become ready, without compiling. Zero for Rust.
    pub fn start_up(&self) -> Duration {
        self.start_up
    }

    /// Solves a puzzle and checks the answer: a solution against the rules, and a claim that there
    /// is none against the fast engine, which gets a second to refute it.
    ///
    /// # Errors
    /// If the puzzle is a variant or too large, the search gives up, or the program misbehaves. A
    /// program that failed is killed, and the next call starts it again before `timeout` begins to run.
    pub fn solve(
        &mut self,
        puzzle: &Puzzle,
        algorithm: Algorithm,
        timeout: Option<Duration>,
    ) -> Result<Answer, Error> {
        puzzle.variant_free().map_err(|why| Error::Variant { language: self.language, why })?;
        let Some(program) = &self.program else {
            return self.check(puzzle, self.solve_in_process(puzzle, algorithm, timeout)?);
        };
        let side = puzzle.shape().side();
        if side > MAX_SIDE {
            return Err(Error::TooLarge { language: self.language, side });
        }
        if puzzle.pencil_marks().is_some() {
            return Err(Error::PencilMarks { language: self.language });
        }
        // Only a good answer puts the process back; every other way out drops and so kills it.
        let process = match self.process.take() {
            Some(process) if !process.was_killed() => process,
            _ => self.launch(program)?,
        };
        let answer = self.check(puzzle, self.ask(&process, puzzle, algorithm, timeout)?)?;
        self.process = Some(process);
        Ok(answer)
    }

    fn launch(&self, program: &Program) -> Result<Process, Error> {
        let limit = Limit::new(&self.cancel, Some(self.patience));
        limit.check()?;
        let process = Process::spawn(&self.who(), program.command())?;
        match process.read_line(&limit) {
            Ok(line) if line == READY => Ok(process),
            Ok(line) => Err(self.garbage(&line, "`ready`")),
            Err(error) => Err(process.blame_timeout(error, "say `ready`", self.patience)),
        }
    }

    fn ask(
        &self,
        process: &Process,
        puzzle: &Puzzle,
        algorithm: Algorithm,
        timeout: Option<Duration>,
    ) -> Result<Answer, Error> {
        if let Some(line) = process.waiting_line()? {
            return Err(self.garbage(&line, "waiting for a puzzle"));
        }
        process.send(protocol::request(puzzle, algorithm));
        let line = process.read_line(&Limit::new(&self.cancel, timeout))?;
        if let Some(message) = line.strip_prefix(REFUSAL) {
            return Err(Error::Refused { who: self.who(), message: excerpt(message) });
        }
        protocol::parse_answer(&line, puzzle).ok_or_else(|| self.garbage(&line, "an answer"))
    }

    fn solve_in_process(
        &self,
        puzzle: &Puzzle,
        algorithm: Algorithm,
        timeout: Option<Duration>,
    ) -> Result<Answer, GaveUp> {
        let mut solver = self.solver(timeout);
        let start = Instant::now();
        let outcome = solver.solve_by_textbook(puzzle, algorithm)?;
        Ok(Answer {
            search_time: start.elapsed(),
            steps: outcome.steps,
            solution: outcome.solution,
        })
    }

    fn check(&self, puzzle: &Puzzle, answer: Answer) -> Result<Answer, Error> {
        let reason = match &answer.solution {
            Some(grid) if puzzle.is_solved_by(grid) => return Ok(answer),
            Some(_) => "its grid does not solve the puzzle",
            None => match self.solver(Some(SECOND_OPINION)).is_solvable(puzzle) {
                Ok(true) => "it found no solution, but there is one",
                Ok(false) | Err(GaveUp::TimedOut) => return Ok(answer),
                Err(reason) => return Err(reason.into()),
            },
        };
        Err(Error::WrongAnswer { who: self.who(), reason })
    }

    fn solver(&self, time: Option<Duration>) -> Solver {
        let solver = Solver::new().cancel_token(self.cancel.clone());
        match time {
            Some(time) => solver.time_limit(time),
            None => solver,
        }
    }

    fn garbage(&self, line: &str, expected: &'static str) -> Error {
        Error::Garbage { who: self.who(), line: excerpt(line), expected }
    }

    fn who(&self) -> String {
        format!("the {} solver", self.language.title())
    }
}
