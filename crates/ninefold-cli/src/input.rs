//! Where puzzles come from: files, standard input, and the arguments themselves.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Cursor, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::Arc;

use ninefold::format::{Batch, Block, Reader};
use ninefold::{Puzzle, Symbols};
use same_file::Handle;

use crate::pipe::{self, Source};
use crate::reading::{self, Reading};
use crate::report::printable;

pub enum Input {
    Standard,
    File(PathBuf),
    Typed { position: usize, text: String },
}

impl Input {
    pub fn from_arguments(arguments: Vec<OsString>, symbols: Option<&Symbols>) -> Vec<Self> {
        if arguments.is_empty() {
            return vec![Self::Standard];
        }
        let input = |(argument, position): (OsString, usize)| match argument.to_str() {
            Some("-") => Self::Standard,
            Some(text) if fs::symlink_metadata(text).is_err() && looks_typed(text, symbols) => {
                Self::Typed { position, text: text.to_owned() }
            }
            _ => Self::File(argument.into()),
        };
        arguments.into_iter().zip(1..).map(input).collect()
    }

    /// What messages call it.
    pub fn name(&self) -> String {
        match self {
            Self::Standard => "standard input".into(),
            Self::File(path) => printable(&path.to_string_lossy()),
            Self::Typed { position, .. } => format!("argument {position}"),
        }
    }

    /// Whether this input reads the regular file `file`.
    pub fn reads(&self, file: &Handle) -> bool {
        let handle = match self {
            Self::Standard => Handle::stdin(),
            // Opening a named pipe just to look would cut its writer off.
            Self::File(path) if path.is_file() => Handle::from_path(path),
            _ => return false,
        };
        handle.is_ok_and(|handle| handle == *file)
    }

    /// For those who take one puzzle. An error names the place and the cause.
    pub fn first_puzzle(self, reading: &Reading) -> Result<Puzzle, String> {
        // A look ahead in a stream could wait for ever.
        let (name, can_look_ahead) = (self.name(), !matches!(self, Self::Standard));
        let failed = |error: io::Error| format!("{name}: {error}");
        let mut reader = reading.reader(self.open().map_err(failed)?);
        let (mut block, mut batch) = (Block::new(), Batch::new());
        let mut read_on = |batch: &mut Batch| {
            while reader.read_block(&mut block)? {
                block.parse(batch);
                if batch.entries().next().is_some() {
                    return Ok(true);
                }
            }
            Ok(false)
        };
        read_on(&mut batch).map_err(failed)?;
        let entry = batch.entries().next().ok_or_else(|| format!("{name}: there is no puzzle"))?;
        let entry = entry.map_err(|error| format!("{name}, {error}{}", reading::pointer(error)))?;
        for note in entry.guesses().map(reading::note) {
            let _ = writeln!(io::stderr(), "ninefold: {name}, line {}: {note}", entry.line());
        }
        let puzzle = entry.puzzle().clone();
        let has_more = batch.entries().nth(1).is_some();
        if has_more || (can_look_ahead && read_on(&mut batch).unwrap_or(false)) {
            let _ = writeln!(io::stderr(), "ninefold: {name}: note: only its first puzzle is used");
        }
        Ok(puzzle)
    }

    fn open(self) -> io::Result<Source> {
        Ok(match self {
            Self::Standard if io::stdin().is_terminal() => {
                let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                if io::stderr().is_terminal() {
                    let _ = writeln!(io::stderr(), "Type or paste puzzles. {end} ends.");
                }
                Box::new(io::stdin())
            }
            Self::Standard => pipe::standard_input()?,
            Self::File(path) => pipe::eager(File::open(path)?),
            Self::Typed { text, .. } => Box::new(Cursor::new(text)),
        })
    }
}

/// Whether an argument that names no file was meant as a puzzle, even a mistyped one.
fn looks_typed(text: &str, symbols: Option<&Symbols>) -> bool {
    let alphabet = symbols.and_then(Symbols::alphabet).unwrap_or("");
    let is_cell = |&c: &char| {
        c.is_ascii_digit() || c.is_ascii_uppercase() || "._-*x".contains(c) || alphabet.contains(c)
    };
    let cells = text.chars().filter(is_cell).count();
    text.parse::<Puzzle>().is_ok()
        || (!looks_like_path(text)
            && cells >= 12
            && (cells >= 60 || cells * 2 > text.chars().count()))
}

pub fn looks_like_path(text: &str) -> bool {
    let has_extension = text.rsplit_once('.').is_some_and(|(stem, extension)| {
        !stem.contains('.') && extension.starts_with(char::is_alphabetic) && extension.len() <= 4
    });
    has_extension || (text.contains(['/', '\\']) && !text.contains('#'))
}

/// All the inputs, one after the other.
pub struct Inputs {
    waiting: std::vec::IntoIter<Input>,
    current: Option<(Arc<str>, Reader<Source>)>,
    reading: Reading,
    threads: usize,
}

impl Inputs {
    pub fn new(inputs: Vec<Input>, reading: Reading, threads: usize) -> Self {
        Self { waiting: inputs.into_iter(), current: None, reading, threads }
    }

    /// Fills `block`, and gives the name of its input and whether that could be read. `None` comes
    /// after the last input.
    pub fn read(&mut self, block: &mut Block) -> Option<(Arc<str>, io::Result<()>)> {
        loop {
            if let Some((name, reader)) = &mut self.current {
                match reader.read_block(block) {
                    Ok(false) => self.current = None,
                    outcome => return Some((name.clone(), outcome.map(drop))),
                }
            }
            let input = self.waiting.next()?;
            let name = input.name().into();
            let reader = match input.open() {
                Ok(source) => self.reading.reader(source),
                Err(error) => return Some((name, Err(error))),
            };
            self.current = Some((name, reader.for_threads(self.threads)));
        }
    }
}
