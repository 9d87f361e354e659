//! A diagnosis in sentences.

use ninefold::diagnose::Diagnosis;
use ninefold::{Puzzle, Symbols};

const LINE_WIDTH: usize = 78;
const CUT_SHORT: &str =
    "The time ran out before the diagnosis was complete; --timeout gives it more.";

pub fn sentences(puzzle: &Puzzle, diagnosis: &Diagnosis, symbols: &Symbols) -> Vec<String> {
    let mut said = diagnosis.describe(puzzle, symbols);
    said.extend(diagnosis.gave_up.map(|_| CUT_SHORT.to_owned()));
    said
}

/// `sentence` in lines that fit a narrow terminal, all but the first indented.
pub fn wrapped(sentence: &str) -> String {
    let (mut text, mut width) = (String::new(), 0);
    for piece in sentence.split_inclusive([',', ':']) {
        if width > 0 && width + piece.len() > LINE_WIDTH {
            text += "\n ";
            width = 1;
        }
        text += piece;
        width += piece.len();
    }
    text
}
