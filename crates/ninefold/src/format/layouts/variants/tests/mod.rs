mod dialects;
mod pasting;
mod public;
mod typing;
mod writing;

use super::lz;
use crate::format::{Format, Reader, Writer};
use crate::{Puzzle, Rule};

/// Each puzzle of `text` as its givens and its rules, or its error; and then each of its notes.
fn read(text: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for entry in Reader::new(text.as_bytes()).puzzles_with_notes() {
        match entry {
            Ok((puzzle, notes)) => {
                lines.push(described(&puzzle));
                lines.extend(notes.iter().map(|note| format!("note: {note}")));
            }
            Err(error) => lines.push(error.to_string()),
        }
    }
    lines
}

fn described(puzzle: &Puzzle) -> String {
    let shape = puzzle.shape();
    let givens = puzzle.givens().digits().iter().enumerate().filter(|given| *given.1 != 0);
    let givens = givens.map(|(index, digit)| format!("{}={digit}", crate::Cell::at(index, shape)));
    let parts = [shape.to_string()].into_iter().chain(givens);
    Vec::from_iter(parts.chain(puzzle.rules().iter().map(Rule::to_string))).join("; ")
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let read = read(text);
    assert!(read.len() == 1 && read[0].starts_with("line ") && read[0].contains(cause), "{read:?}");
}

fn written(format: Format, puzzle: &Puzzle) -> Result<String, String> {
    let mut text = Vec::new();
    Writer::new(format).append(puzzle, &mut text).map_err(|error| error.to_string())?;
    Ok(String::from_utf8(text).unwrap())
}

/// A link to an empty 4×4 with these further members.
fn fpuzzles(members: &str) -> String {
    let grid = ["[{},{},{},{}]"; 4].join(",");
    let json = format!(r#"{{"size":4,"grid":[{grid}],{members}}}"#);
    format!("https://www.f-puzzles.com/?load={}", lz::pack(&json))
}

const UNREAD: &str =
    "note: the puzzle has drawings or scripts that may be rules; the verdict leaves them out";
