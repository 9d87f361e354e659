//! The options of everything that reads puzzles.

use std::io::Read;

use ninefold::format::{Format, Reader};
use ninefold::{Rule, Shape, Symbols};

use super::values::{format_parser, rule, shape, symbols};

#[derive(clap::Args, Clone, Debug, Default)]
pub struct Reading {
    /// Read the input as this format [default: guessed]
    #[arg(long, value_name = "FORMAT", value_parser = format_parser(), ignore_case = true)]
    pub from: Option<Format>,

    /// Read boxes as R rows by C columns, such as 3x2 [default: as drawn, else square or wide]
    #[arg(long = "box", value_name = "RxC", value_parser = shape)]
    pub shape: Option<Shape>,

    /// Read digits as the first characters of ALPHABET, or as `numbers` [default: guessed]
    #[arg(long, value_name = "ALPHABET", value_parser = symbols)]
    pub input_symbols: Option<Symbols>,

    /// Add a rule to each puzzle, such as diagonal or 'killer 15 r1c1-r1c3'; may be repeated
    #[arg(long = "rule", value_name = "RULE", value_parser = rule)]
    pub rules: Vec<Rule>,
}

impl Reading {
    pub fn reader<R: Read>(&self, source: R) -> Reader<R> {
        let mut reader = Reader::new(source);
        if let Some(format) = self.from {
            reader = reader.format(format);
        }
        if let Some(shape) = self.shape {
            reader = reader.shape(shape);
        }
        if let Some(symbols) = &self.input_symbols {
            reader = reader.symbols(symbols.clone());
        }
        reader.rules(&self.rules)
    }
}
