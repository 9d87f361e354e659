//! The options that say how to read, and what is said about the reading.

use std::io::{self, IsTerminal, Read};

use ninefold::format::{Format, Guess, ParseError, Reader};
use ninefold::{Shape, Symbols};
use unicode_width::UnicodeWidthChar;

use crate::args;

/// The characters shown on either side of a fault, so that the line fits a terminal.
const CONTEXT: usize = 36;

// The options of everything that reads puzzles.
#[derive(clap::Args, Clone, Debug, Default)]
pub struct Reading {
    /// Read the input as this format [default: guessed]
    #[arg(long, value_name = "FORMAT", value_parser = args::format_parser(), ignore_case = true)]
    pub from: Option<Format>,

    /// Read boxes as R rows by C columns, such as 3x2 [default: as drawn, else square or wide]
    #[arg(long = "box", value_name = "RxC", value_parser = shape)]
    pub shape: Option<Shape>,

    /// Read digits as the first characters of ALPHABET, or as `numbers` [default: guessed]
    #[arg(long, value_name = "ALPHABET", value_parser = args::symbols)]
    pub input_symbols: Option<Symbols>,
}

impl Reading {
    pub fn reader<R: Read>(&self, source: R) -> Reader<R> {
        let reader = self.from.into_iter().fold(Reader::new(source), Reader::format);
        let reader = self.shape.into_iter().fold(reader, Reader::shape);
        self.input_symbols.iter().cloned().fold(reader, Reader::symbols)
    }
}

pub fn shape(text: &str) -> Result<Shape, String> {
    let sizes = text.split_once(['x', 'X', '×']);
    let sizes = sizes.and_then(|(rows, columns)| rows.parse().ok().zip(columns.parse().ok()));
    let (rows, columns) = sizes.ok_or("expected the rows and columns of a box, such as 3x2")?;
    Shape::new(rows, columns).map_err(|error| error.to_string())
}

/// What was guessed, and the option that settles it.
pub fn note(guess: Guess) -> String {
    let option = match guess {
        Guess::Hexadecimal => "--input-symbols",
        Guess::WideBoxes | Guess::OtherSize => "--box",
        _ => "--from",
    };
    format!("note: {guess}; {option} says which")
}

/// For a person, two lines to follow the message: the text at fault, and a caret. Else nothing.
pub fn pointer(error: &ParseError) -> String {
    let excerpt = error.excerpt().filter(|_| io::stderr().is_terminal());
    excerpt.map_or_else(String::new, |line| caret_under(line, error.column()))
}

fn caret_under(line: &str, column: usize) -> String {
    let shown = |c: char| if c.width().is_some_and(|width| width > 0) { c } else { ' ' };
    let line: Vec<char> = line.chars().map(shown).collect();
    let fault = column.saturating_sub(1).min(line.len());
    let (start, end) = (fault.saturating_sub(CONTEXT), line.len().min(fault + CONTEXT));
    let cut = |is_cut| if is_cut { "…" } else { "" };
    let indent: usize = line[start..fault].iter().filter_map(|c| c.width()).sum();
    let text: String = line[start..end].iter().collect();
    let indent = " ".repeat(indent + usize::from(start > 0));
    format!("\n  {}{text}{}\n  {indent}^", cut(start > 0), cut(end < line.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_caret_allows_for_wide_hidden_and_cut_text() {
        assert_eq!(caret_under("１\t\x1b?4", 4), "\n  １  ?4\n      ^");
        assert_eq!(caret_under("12", 3), "\n  12\n    ^");
        let (dots, long) = (".".repeat(CONTEXT), ".".repeat(99));
        let expected = format!("\n  …{dots}?{}…\n   {}^", &dots[1..], " ".repeat(CONTEXT));
        assert_eq!(caret_under(&format!("{long}?{long}"), 100), expected);
    }
}
