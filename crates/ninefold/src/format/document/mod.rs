//! Reads JSON, the array literals of any language, and OpenSudoku's XML.

// Text passes through the modules in this order:
//
//   stream     takes a document from the input, once `recognise` has seen one start
//   token      splits it into words, strings and brackets, or `xml` into games
//   tree       nests them
//   find       picks the puzzles
//   build      hands their cells to the decoder
mod build;
mod error;
mod find;
mod place;
mod recognise;
mod stream;
#[cfg(test)]
mod tests;
mod token;
mod tree;
mod xml;

pub(super) use error::Fault;
pub(super) use recognise::Syntax;
pub(super) use stream::Stream;

use super::batch::Batch;
use super::error::{Cause, ParseError};
use super::options::Options;
use crate::Puzzle;
use find::{Form, Found};
use place::Places;

/// The syntax of `text`, if it is a document.
pub(super) fn syntax_of(text: &str) -> Option<Syntax> {
    match recognise::recognise(&text[..text.floor_char_boundary(recognise::PREAMBLE_LIMIT)]) {
        recognise::Verdict::Document(syntax) => Some(syntax),
        _ => None,
    }
}

/// The puzzle of a document that must hold exactly one.
pub(super) fn only_puzzle(text: &str, syntax: Syntax) -> Result<Puzzle, ParseError> {
    let mut batch = Batch::new();
    parse(text, syntax, 0, &Options::default(), &mut batch);
    let mut entries = batch.entries().map(|entry| entry.map_err(Clone::clone));
    let first = entries.next().unwrap_or_else(|| Err(Cause::NoPuzzle.at(1, 1)))?;
    match entries.next().transpose()? {
        None => Ok(first.puzzle().clone()),
        Some(second) => Err(Cause::SecondPuzzle.at(second.line(), 1)),
    }
}

/// Adds the puzzles and the errors of `text` to `batch`.
pub(super) fn parse(
    text: &str,
    syntax: Syntax,
    lines_before: u64,
    options: &Options,
    batch: &mut Batch,
) {
    if syntax != Syntax::Records {
        return parse_one(text, syntax, lines_before + 1, options, batch);
    }
    for (record, line) in text.split_inclusive('\n').zip(lines_before + 1..) {
        if token::Tokens::new(record).any(|(_, token)| !matches!(token, token::Token::Mark(_))) {
            parse_one(record, syntax, line, options, batch);
        }
    }
}

fn parse_one(text: &str, syntax: Syntax, line: u64, options: &Options, batch: &mut Batch) {
    if text.len() > stream::DOCUMENT_LIMIT {
        return batch.push_error(Cause::Document(Fault::TooLarge).at(line, 1));
    }
    let (nodes, fault) = if syntax == Syntax::Xml { xml::games(text) } else { tree::parse(text) };
    let nodes = find::join_rows(nodes);
    let (found, nothing) = match syntax {
        Syntax::Xml => {
            let game = |node| Found { node, form: Form::Text, object: &[] };
            (nodes.iter().map(game).collect(), Fault::NoGame)
        }
        _ => (find::find_all(&nodes), Fault::NoPuzzle),
    };
    let mut places = Places::new(text, line);
    let mut previous: Option<Puzzle> = None;
    for (index, puzzle) in found.iter().enumerate() {
        match build::puzzle(puzzle, options, &mut places) {
            Ok((puzzle, line, guesses)) => {
                let is_solution = |before: Puzzle| {
                    before.givens().digits().contains(&0) && before.is_solved_by(puzzle.givens())
                };
                if !previous.take().is_some_and(is_solution) {
                    previous = Some(puzzle.clone());
                    batch.push(|| puzzle, line, guesses);
                }
            }
            // A fault in the syntax is what broke the last puzzle.
            Err(_) if fault.is_some() && index + 1 == found.len() => {}
            Err(error) => batch.push_error(error),
        }
    }
    if let Some((offset, fault)) = fault.or(found.is_empty().then_some((0, nothing))) {
        batch.push_error(places.error(offset, fault));
    }
}
