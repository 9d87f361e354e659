//! `ninefold` with no arguments: asks for a puzzle and a language, and shows the solution.

mod prompt;
mod puzzle;

use std::io::{self, IsTerminal, Write};

use ninefold::textbook::Algorithm;
use ninefold::{CancelToken, Puzzle};
use ninefold_ports::{Language, Port};

use crate::commands::languages::detect_all;
use crate::options::Reading;
use crate::output::board;
use crate::status::{self, Failure, Status};
use crate::terminal::{printable, printable_lines};
use crate::{destination, interrupt, progress, textbook};
use prompt::Choice;

pub fn is_possible() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub fn run(reading: &Reading) -> Result<Status, Failure> {
    interrupt::watch();
    match converse(reading) {
        Err(error) if prompt::is_quit(&error) => Ok(Status::Fine),
        outcome => status::printed(outcome),
    }
}

fn converse(reading: &Reading) -> io::Result<()> {
    let mut out = anstream::stdout();
    writeln!(out, "Ninefold solves a Sudoku in the language of your choice.")?;
    writeln!(out, "Enter takes the [default], and q quits. `ninefold --help` shows the rest.")?;
    let (mut language, mut algorithm) = (None, Algorithm::default());
    let mut puzzle = puzzle::ask(reading)?;
    loop {
        let chosen = ask_language(language)?;
        language = Some(chosen);
        algorithm = ask_algorithm(algorithm)?;
        writeln!(out, "\n{}", solve(&puzzle, chosen, algorithm))?;
        let next = [
            Choice::new(true, "new", "another puzzle"),
            Choice::new(false, "same", "this puzzle, in another language or algorithm"),
        ];
        if prompt::choose("Again (q quits)", &next, None)? {
            puzzle = puzzle::ask(reading)?;
        }
    }
}

fn ask_language(last: Option<Language>) -> io::Result<Language> {
    let choices = detect_all().map(|(language, found)| match found {
        Ok(tools) => Choice::new(language, language.name(), &printable(tools.version())),
        Err(error) => Choice::new(language, language.name(), "(missing)").refused(error),
    });
    prompt::choose("Language", &choices, last)
}

fn ask_algorithm(last: Algorithm) -> io::Result<Algorithm> {
    let choices = [
        (Algorithm::Backtrack, "the first empty cell; can take years on a 16×16"),
        (Algorithm::Fewest, "the cell with the fewest candidates"),
        (Algorithm::Singles, "as fewest, but first a digit with one place left"),
    ];
    let choices = choices.map(|(algorithm, about)| Choice::new(algorithm, algorithm.name(), about));
    prompt::choose("Algorithm", &choices, Some(last))
}

/// Runs the search, and gives all that there is to show.
fn solve(puzzle: &Puzzle, language: Language, algorithm: Algorithm) -> String {
    let activity = format!("Running {} (Ctrl-C quits)", language.title());
    let answer = progress::during(&activity, Some(&mut Some(textbook::advice(algorithm))), || {
        Port::start(language, interrupt::cancelling(CancelToken::new()))?
            .solve(puzzle, algorithm, None)
    });
    interrupt::give_way();
    let answer = match answer {
        Ok(answer) => answer,
        Err(fault) => return printable_lines(&format!("No answer: {fault}")),
    };
    let (givens, filled) = (puzzle.givens(), puzzle.filled());
    let (grid, verdict) = match &answer.solution {
        Some(solution) => (solution, "Solved."),
        None => (&*filled, "This puzzle has no solution."),
    };
    let drawing = board::grid(grid, puzzle, givens.symbols(), destination::colour_is_wanted());
    format!("{drawing}{verdict} {}", textbook::summary(language, algorithm, &answer))
}
