//! All the inputs of a run, one after the other.

use std::collections::VecDeque;
use std::io::{self, Cursor};
use std::sync::Arc;

use ninefold::format::{Format, Keep, Reader};

use super::content::Content;
use super::pipe::Source;
use super::portion::Portion;
use super::source::{Input, Opened};
use super::{picture, workbook};
use crate::options::Reading;
use crate::terminal::printable;

pub struct Inputs {
    waiting: VecDeque<Input>,
    /// The rest of the current workbook or picture.
    parts: VecDeque<(Arc<str>, Content)>,
    current: Option<(Arc<str>, Reader<Source>)>,
    /// Whether the current input is a picture, whose text is only ours.
    is_picture: bool,
    reading: Reading,
    threads: usize,
    /// The records that the run needs.
    pub keep: Keep,
}

impl Inputs {
    pub fn new(inputs: Vec<Input>, reading: Reading, threads: usize) -> Self {
        Self {
            waiting: inputs.into(),
            parts: VecDeque::new(),
            is_picture: false,
            current: None,
            reading,
            threads,
            keep: Keep::Nothing,
        }
    }

    /// Fills `portion`, or returns `false` after the last input.
    pub fn read(&mut self, portion: &mut Portion) -> bool {
        loop {
            if let Some((name, reader)) = &mut self.current {
                if portion.fill(name, !self.is_picture, reader) {
                    return true;
                }
                self.current = None;
            }
            if let Some((name, content)) = self.parts.pop_front() {
                match content {
                    Content::Text(text) => self.start(name, Box::new(Cursor::new(text))),
                    Content::Note(note) => portion.note(name, note),
                    Content::Failure(error) => portion.fail(name, error),
                }
                if self.current.is_none() {
                    return true;
                }
            } else if let Some(input) = self.waiting.pop_front() {
                let name: Arc<str> = input.name().into();
                if let Err(error) = self.open(&name, input) {
                    portion.fail(name, error);
                    return true;
                }
            } else {
                return false;
            }
        }
    }

    fn open(&mut self, name: &Arc<str>, input: Input) -> io::Result<()> {
        let opened = input.open()?;
        self.is_picture = matches!(opened, Opened::Picture(_));
        match opened {
            Opened::Picture(bytes) => {
                self.parts.extend(picture::read(&bytes)?.into_iter().map(|it| (name.clone(), it)));
            }
            Opened::Text(source) => self.start(name.clone(), source),
            Opened::File(file) => {
                let reader = self.reader(Box::new(file.clone())).of_file(file);
                self.current = Some((name.clone(), reader));
            }
            Opened::Zip(bytes) => match workbook::read(&bytes, &self.reading)? {
                Some(sheets) => self.parts.extend(sheets.into_iter().map(|(sheet, content)| {
                    (format!("{name}, sheet \"{}\"", printable(&sheet)).into(), content)
                })),
                // The reader says what it is.
                None => self.start(name.clone(), Box::new(Cursor::new(bytes))),
            },
        }
        Ok(())
    }

    fn start(&mut self, name: Arc<str>, source: Source) {
        self.current = Some((name, self.reader(source)));
    }

    fn reader(&self, source: Source) -> Reader<Source> {
        let reader = self.reading.reader(source);
        let reader =
            if self.is_picture { reader.format(Format::Json) } else { reader.keep(self.keep) };
        reader.for_threads(self.threads)
    }
}
