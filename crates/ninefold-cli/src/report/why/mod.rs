//! A diagnosis as the command tells it.

mod json;
mod words;

use std::time::Duration;

use ninefold::diagnose::Diagnosis;
use ninefold::{Cell, Puzzle, Solver, Symbols, Verdict};

use super::{Finding, Mode, Report};
use crate::draw;

/// How long a diagnosis may take that was not asked for and has no `--timeout`.
const UNASKED_LIMIT: Duration = Duration::from_secs(5);

/// The diagnosis that a person gets without asking, if there is time for any.
pub fn unasked(solver: &Solver, timeout: Option<Duration>, puzzle: &Puzzle) -> Option<Diagnosis> {
    solver.clone().time_limit(timeout.unwrap_or(UNASKED_LIMIT)).diagnose(puzzle).ok()
}

impl Report {
    /// The verdict with its reasons.
    pub fn diagnosis(&mut self, puzzle: &Puzzle, diagnosis: &Diagnosis) {
        let finding = match diagnosis.verdict {
            Verdict::Unique(_) => Finding::Unique,
            Verdict::Multiple(..) => Finding::Multiple,
            Verdict::Unsolvable => Finding::Unsolvable,
        };
        self.raise(finding.status());
        let symbols = &self.symbols_of(puzzle);
        match self.style.mode {
            Mode::Json => self.object(puzzle, finding, |report| {
                // A player who asks what is wrong does not want the solution.
                if let Verdict::Unique(solution) = &diagnosis.verdict
                    && !is_in_play(puzzle)
                {
                    report.grid_field(",\"solution\":", solution);
                }
                report.print(format_args!(",\"why\":{}", json::object(diagnosis, symbols)));
            }),
            Mode::Drawn { colour } => {
                let (shown, marked) =
                    (puzzle.progress().unwrap_or(puzzle).filled(), cells_to_mark(diagnosis));
                self.push(&draw::marked(&shown, puzzle.givens(), symbols, colour, &marked));
                self.line(finding.sentence());
                self.reasons(puzzle, diagnosis);
            }
            _ => {
                let reasons = words::sentences(puzzle, diagnosis, symbols).join(" ");
                self.push(finding.word());
                self.push(if reasons.is_empty() { "" } else { " - " });
                self.line(&reasons);
            }
        }
    }

    /// The reasons alone, a paragraph for each.
    pub fn reasons(&mut self, puzzle: &Puzzle, diagnosis: &Diagnosis) {
        for sentence in words::sentences(puzzle, diagnosis, &self.symbols_of(puzzle)) {
            self.line(&words::wrapped(&sentence));
        }
    }

    pub(super) fn symbols_of(&self, puzzle: &Puzzle) -> Symbols {
        self.style.symbols.as_ref().unwrap_or(puzzle.givens().symbols()).clone()
    }
}

/// Whether a player has added anything that could be wrong.
pub fn is_in_play(puzzle: &Puzzle) -> bool {
    puzzle.entries().is_some() || puzzle.pencil_marks().is_some() || puzzle.progress().is_some()
}

/// The cells to mark on a drawing: those at fault, or else those that are left open.
fn cells_to_mark(diagnosis: &Diagnosis) -> Vec<Cell> {
    let clashing = diagnosis.clashes.iter().flat_map(|clash| clash.cells);
    let others = [&diagnosis.conflict, &diagnosis.wrong_entries, &diagnosis.wrong_pencil_marks];
    let at_fault: Vec<Cell> = clashing.chain(others.into_iter().flatten().copied()).collect();
    match &diagnosis.ambiguity {
        Some(ambiguity) if at_fault.is_empty() => ambiguity.cells.clone(),
        _ => at_fault,
    }
}
