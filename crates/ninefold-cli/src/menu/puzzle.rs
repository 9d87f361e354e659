//! The menu's first question: a puzzle that is typed, pasted, in a file or built in.

use std::io::{self, Write};
use std::path::PathBuf;

use ninefold::Puzzle;

use super::prompt;
use crate::input::{self, Input};
use crate::options::Reading;
use crate::output::board;
use crate::terminal::printable_lines;
use crate::{destination, textbook};

const EXAMPLES: [(&str, &str); 3] = [
    ("a 16×16 in the symbols 0-9A-F", include_str!("hexadoku.txt")),
    ("a hard 9×9 by Arto Inkala", include_str!("classic.txt")),
    ("a 6×6", include_str!("six.txt")),
];
/// The cells in a row of the smallest grid, and of the largest that can be read.
const SHORTEST_ROW: usize = 4;
const LONGEST_ROW: usize = 64;

/// Asks until it has a puzzle, and shows how that was read.
pub fn ask(reading: &Reading) -> io::Result<Puzzle> {
    let mut out = anstream::stdout();
    writeln!(out, "\nType or paste a puzzle (a line or a grid, with . for a blank), name a file,")?;
    writeln!(out, "or take an example:")?;
    for (number, (about, _)) in (1..).zip(EXAMPLES) {
        writeln!(out, "  {number}  {about}")?;
    }
    loop {
        match read(reading)?.and_then(|puzzle| textbook::check_fit(&puzzle).map(|()| puzzle)) {
            Ok(puzzle) => {
                let (givens, colour) = (puzzle.givens(), destination::colour_is_wanted());
                write!(
                    out,
                    "\n{}",
                    board::grid(&puzzle.filled(), &puzzle, givens.symbols(), colour)
                )?;
                return Ok(puzzle);
            }
            Err(reason) => writeln!(out, "That did not work: {}", printable_lines(&reason))?,
        }
    }
}

fn read(reading: &Reading) -> io::Result<Result<Puzzle, String>> {
    let line = prompt::line("Puzzle [1]: ")?;
    let number = if line.is_empty() { "1" } else { &line };
    if let Some((_, (_, text))) = (1..).zip(EXAMPLES).find(|(n, _)| n.to_string() == number) {
        return Ok(parse(text, &Reading::default()));
    }
    let path = as_path(&line);
    if path.is_file() || (input::looks_like_path(&line) && parse(&line, reading).is_err()) {
        return Ok(input::first_puzzle(Input::File(path), reading));
    }
    if line.chars().count() < SHORTEST_ROW && !line.starts_with('#') {
        return Ok(Err(format!("the examples are numbered from 1 to {}", EXAMPLES.len())));
    }
    read_rest(line, reading)
}

/// Reads on until the text is a whole puzzle, or an empty line is typed.
fn read_rest(mut text: String, reading: &Reading) -> io::Result<Result<Puzzle, String>> {
    let mut has_hinted = false;
    loop {
        // A paste is taken whole, or its rest would answer the next questions.
        let was_pasted = prompt::is_pasting();
        while prompt::is_pasting() {
            text = text + "\n" + &prompt::line("")?;
        }
        let (parsed, is_one_line) = (parse(&text, reading), !text.contains('\n'));
        let is_finished = match &parsed {
            // A 4×4 on one line may be the first row of a 16×16.
            Ok(puzzle) => !is_one_line || puzzle.shape().side() > SHORTEST_ROW,
            Err(_) => is_one_line && !text.contains([' ', '|', '+']) && text.len() > LONGEST_ROW,
        };
        if is_finished || text.ends_with('\n') {
            return Ok(parsed);
        }
        let hint = match parsed {
            Err(reason) if was_pasted => {
                &printable_lines(&format!("So far, {reason}. Go on, or end with an empty line.\n"))
            }
            _ if has_hinted => "",
            _ => "Go on with the next row. An empty line ends.\n",
        };
        has_hinted = true;
        text = text + "\n" + &prompt::line(hint)?;
    }
}

/// The first puzzle, as from a file.
fn parse(text: &str, reading: &Reading) -> Result<Puzzle, String> {
    let first = reading.reader(text.as_bytes()).puzzles().next();
    first.ok_or("no puzzle found")?.map_err(|error| error.to_string())
}

/// No shell has seen the name, and a terminal puts quotes around a file that is dropped on it.
fn as_path(line: &str) -> PathBuf {
    let name = line.trim_matches(['"', '\'']);
    match (name.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => name.into(),
    }
}
