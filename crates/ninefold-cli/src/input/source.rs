//! Where puzzles come from: files, standard input, and the arguments themselves.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Cursor, IsTerminal, Read, Seek, Write};
use std::path::PathBuf;
use std::sync::Arc;

use ninefold::Symbols;
use ninefold_vision::Picture;
use same_file::Handle;

use super::pipe::{self, Source};
use super::typed::looks_typed;
use super::workbook;
use crate::terminal::printable;

const FIRST_READ: usize = 64 << 10;

#[derive(Clone)]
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
        let input = |(argument, position)| Self::from_argument(argument, position, symbols);
        arguments.into_iter().zip(1..).map(input).collect()
    }

    pub fn from_argument(argument: OsString, position: usize, symbols: Option<&Symbols>) -> Self {
        match argument.to_str() {
            Some("-") => Self::Standard,
            Some(text) if fs::symlink_metadata(text).is_err() && looks_typed(text, symbols) => {
                Self::Typed { position, text: text.to_owned() }
            }
            _ => Self::File(argument.into()),
        }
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

    pub(super) fn open(self) -> io::Result<Opened> {
        match self {
            Self::Standard if io::stdin().is_terminal() => {
                let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                if io::stderr().is_terminal() {
                    let _ = writeln!(io::stderr(), "Type or paste puzzles. {end} ends.");
                }
                Ok(Opened::Text(Box::new(io::stdin())))
            }
            Self::Standard => match pipe::standard_input()? {
                Some(file) => Opened::file(file),
                None => Opened::by_content(Box::new(io::stdin())),
            },
            Self::File(path) => Opened::file(File::open(path)?),
            Self::Typed { text, .. } => Ok(Opened::Text(Box::new(Cursor::new(text)))),
        }
    }
}

pub(super) enum Opened {
    Text(Source),
    /// Text in a regular file, which several threads can read at once.
    File(Arc<File>),
    /// Perhaps a workbook.
    Zip(Vec<u8>),
    Picture(Vec<u8>),
}

impl Opened {
    fn file(mut file: File) -> io::Result<Self> {
        if !file.metadata().is_ok_and(|metadata| metadata.is_file()) {
            return Self::by_content(pipe::eager(file));
        }
        let mut head = Vec::new();
        (&file).take(Picture::SIGNATURE_BYTES as u64).read_to_end(&mut head)?;
        let is_binary = head.starts_with(workbook::MAGIC) || Picture::is_file(&head);
        // Some file systems serve a stream as a regular file, which cannot go back.
        if is_binary || file.seek_relative(-(head.len() as i64)).is_err() {
            return Self::by_content(Box::new(Cursor::new(head).chain(file)));
        }
        Ok(Self::File(Arc::new(file)))
    }

    fn by_content(source: Source) -> io::Result<Self> {
        // It takes only what has come, so a line is still answered while a pipe stays open. Later
        // reads are large, and pass its buffer by.
        let mut source = BufReader::with_capacity(FIRST_READ, source);
        match source.fill_buf()? {
            head if head.starts_with(workbook::MAGIC) => {
                whole(source, workbook::FILE_LIMIT).map(Self::Zip)
            }
            head if Picture::is_file(head) => whole(source, Picture::FILE_LIMIT).map(Self::Picture),
            _ => Ok(Self::Text(Box::new(source))),
        }
    }
}

/// A file that is too large is read to just past the limit.
fn whole(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
