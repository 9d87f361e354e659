//! `ninefold solve --lang` and `--algorithm`

use std::sync::Mutex;
use std::time::{Duration, Instant};

use ninefold::textbook::Algorithm;
use ninefold::{CancelToken, Puzzle, Solver};
use ninefold_ports::{Error, Language, Port};

use crate::output::{Answer, Finding, Report};
use crate::pipeline::{Job, Outcome, Run, Stream};
use crate::status::{Failure, Status};
use crate::sync::lock;
use crate::{interrupt, progress, textbook};

pub fn run(run: Run, language: Language, algorithm: Algorithm) -> Result<Status, Failure> {
    let (cancel, timeout) = (interrupt::cancelling(run.cancel.clone()), run.timeout);
    // A language that cannot start is one message, not one for each puzzle.
    let first = progress::during("Starting", None, || Port::start(language, cancel.clone()));
    interrupt::give_way();
    let status = run.answer(SolveTextbook {
        language,
        algorithm,
        timeout,
        cancel: cancel.clone(),
        idle: Mutex::new(vec![first?]),
        searches: Mutex::default(),
        advice: Mutex::new(Some(textbook::advice(algorithm))),
    });
    // Workers are not joined, so their ports may never be dropped.
    cancel.cancel();
    ninefold_ports::kill_children();
    status
}

struct SolveTextbook {
    language: Language,
    algorithm: Algorithm,
    timeout: Option<Duration>,
    cancel: CancelToken,
    /// Ports between two puzzles. A worker that finds none starts another.
    idle: Mutex<Vec<Port>>,
    /// When each running search began, oldest first.
    searches: Mutex<Vec<Instant>>,
    /// `None` once it is given.
    advice: Mutex<Option<String>>,
}

impl SolveTextbook {
    fn solve(&self, puzzle: &Puzzle) -> Result<ninefold_ports::Answer, Error> {
        let idle = lock(&self.idle).pop();
        let mut port = idle.map_or_else(|| Port::start(self.language, self.cancel.clone()), Ok)?;
        let began = Instant::now();
        lock(&self.searches).push(began);
        let answer = port.solve(puzzle, self.algorithm, self.timeout);
        lock(&self.searches).retain(|&other| other != began);
        lock(&self.idle).push(port);
        answer
    }
}

impl Job for SolveTextbook {
    /// Any puzzle may take long here, so none is part of a batch.
    type Draft = ();

    const ADVISES: bool = true;

    fn draft(&self, _: &mut Solver, puzzles: &[Puzzle]) -> Vec<()> {
        vec![(); puzzles.len()]
    }

    fn report(&self, _: &Puzzle, (): &(), _: &mut Report) -> Outcome {
        Outcome::Unfinished
    }

    fn answer_alone(&self, _: &mut Solver, puzzle: &Puzzle, out: &mut Stream<'_>) -> Outcome {
        let marks =
            if self.language == Language::Rust { Ok(()) } else { textbook::check_marks(puzzle) };
        if let Err(reason) = textbook::check_fit(puzzle).and(marks) {
            out.report.invalid(&format!("{}: {reason}", out.place()));
            return Outcome::Answered;
        }
        let answer = self.solve(puzzle);
        interrupt::give_way();
        match answer {
            Ok(answer) => {
                let (solution, steps) = (answer.solution.as_ref(), answer.steps);
                out.report.answer(puzzle, Answer::Searched { solution, steps });
                if out.report.is_drawn() {
                    out.report.remark(&textbook::summary(self.language, self.algorithm, &answer));
                }
                return Outcome::from_solvable(answer.solution.is_some());
            }
            Err(Error::GaveUp(_)) => out.report.answer(puzzle, Answer::Word(Finding::Timeout)),
            Err(fault) => {
                out.report.answer(puzzle, Answer::Fault(&format!("{}: {fault}", out.place())));
            }
        }
        Outcome::Answered
    }

    fn advice(&self) -> Option<String> {
        let oldest = *lock(&self.searches).first()?;
        lock(&self.advice).take_if(|_| oldest.elapsed() >= textbook::PATIENCE)
    }
}
