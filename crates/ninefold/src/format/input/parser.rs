//! Hands the text to the reader of its layout.

use super::kept::keep_lines;
use super::survey::{Layout, survey};
use crate::format::assemble::Assembler;
use crate::format::assemble::lines::Lines;
use crate::format::layouts::csv::DataSet;
use crate::format::layouts::tree::find::{Finder, Syntax};
use crate::format::layouts::tree::keys::Keys;
use crate::format::layouts::tree::place::Places;
use crate::format::layouts::tree::xml;
use crate::format::layouts::{json, text, variants};
use crate::format::model::batch::{Batch, Keep};
use crate::format::model::error::{Cause, DOCUMENT_LIMIT};
use crate::format::model::name::Format;
use crate::format::model::note::{Guess, Topic};
use crate::format::model::options::Options;
use crate::format::model::variant::variant_in;

#[derive(Clone, Debug, Default)]
enum State {
    #[default]
    Unknown,
    Text(Assembler),
    DataSet(DataSet),
    JsonLines(Keys),
    /// Documents wait for the end of the input.
    Json,
    Xml,
    Ended,
}

/// All that the text so far passes on to what follows.
#[derive(Clone, Debug, Default)]
pub struct Parser {
    pub options: Options,
    pub keep: Keep,
    state: State,
    has_entries: bool,
}

impl Parser {
    /// Whether it wants no more text.
    pub fn has_ended(&self) -> bool {
        matches!(self.state, State::Ended)
    }

    /// Skips `text`, which is whole lines, if it can be read apart from what follows. Gives the
    /// parser that reads it.
    pub fn skip(&mut self, text: &[u8]) -> Option<Self> {
        let state = match &mut self.state {
            State::Text(assembler) => {
                let last = memchr::memrchr(b'\n', text.split_last()?.1).map_or(0, |end| end + 1);
                State::Text(assembler.skip_to(&text[last..], &self.options)?)
            }
            State::DataSet(set) if set.can_skip(text) => self.state.clone(),
            State::JsonLines(keys) if !keys.settled.is_empty() => self.state.clone(),
            _ => return None,
        };
        Some(Self { options: self.options.clone(), state, ..*self })
    }

    /// The same for lines of which only the last few are known. In a data set, any of the others
    /// might open a quote.
    pub fn skip_unseen(&mut self, last_lines: &[u8]) -> Option<Self> {
        if matches!(self.state, State::DataSet(_)) { None } else { self.skip(last_lines) }
    }

    /// Replaces the contents of `batch` with what can be read of `lines` so far.
    pub fn parse(&mut self, lines: &mut Lines, batch: &mut Batch) {
        let (before, mut start) = (self.clone(), *lines);
        self.read(lines, batch);
        // Only the first block has a say, as where later ones start depends on the threads.
        self.has_entries |= batch.len() > 0;
        if !before.has_entries
            && let Some(shown) = shows_hexadecimal(batch)
        {
            self.options.hexadecimal = Some(shown);
            if batch
                .entries()
                .flatten()
                .any(|entry| entry.guesses().any(|guess| guess == Guess::Hexadecimal))
            {
                (*self, *lines) = (Self { has_entries: true, ..before }, start);
                self.options.hexadecimal = Some(shown);
                self.read(lines, batch);
            }
        }
        // No page keeps records, and this spares the wasm the code.
        if self.keep == Keep::Lines && !cfg!(target_family = "wasm") {
            match self.state {
                State::DataSet(_) => {}
                _ => keep_lines(
                    start,
                    matches!(self.state, State::JsonLines(_)),
                    &self.options,
                    batch,
                ),
            }
        }
        let mut line = None;
        for error in batch.errors_mut() {
            while start.number < error.line()
                && let Ok(next @ Some(_)) = start.next()
            {
                line = next;
            }
            line.filter(|_| start.number == error.line()).inspect(|line| error.show(line));
        }
        if let Some(rules) = &self.options.rules {
            batch.add_rules(rules);
        }
    }

    fn read(&mut self, lines: &mut Lines, batch: &mut Batch) {
        batch.clear();
        loop {
            let options = &mut self.options;
            self.state = match &mut self.state {
                State::Unknown => {
                    let is_read =
                        variants::read_grid_with_rules(*lines, options, batch).and_then(
                            |is_read| {
                                Ok(is_read || variants::read_typed_rules(*lines, options, batch)?)
                            },
                        );
                    let Ok(is_read) = is_read else { return };
                    if is_read {
                        self.state = State::Ended;
                        continue;
                    }
                    let Ok((layout, start)) = survey(*lines, options) else { return };
                    let preamble =
                        String::from_utf8_lossy(&lines.rest[..lines.rest.len() - start.rest.len()]);
                    let titles = preamble
                        .lines()
                        .zip(lines.number + 1..)
                        .take((start.number - lines.number) as usize);
                    let titles = titles.filter(|(title, _)| !matches!(layout, Layout::DataSet { header: Some(header), .. } if header == title.as_bytes()));
                    batch.notes.extend(titles.filter_map(|(title, line)| {
                        Some(Topic::Rule(variant_in(title)?.into()).at(line))
                    }));
                    *lines = start;
                    match layout {
                        Layout::Text => State::Text(text::assembler()),
                        Layout::DataSet { header, delimiter } => State::DataSet(DataSet::new(
                            header,
                            delimiter,
                            self.keep != Keep::Nothing,
                        )),
                        Layout::JsonLines => State::JsonLines(Keys::default()),
                        Layout::Json => State::Json,
                        Layout::Xml => State::Xml,
                    }
                }
                State::Text(assembler) => return assembler.read(lines, options, batch),
                State::DataSet(set) => return set.read(lines, options, batch),
                State::JsonLines(keys) => return json::read_lines(lines, keys, options, batch),
                State::Ended => return lines.skip(lines.rest.len()),
                State::Json | State::Xml if lines.rest.len() > DOCUMENT_LIMIT => {
                    batch.push(Err(Cause::TooLarge.at(lines.number + 1, 1)));
                    State::Ended
                }
                State::Json | State::Xml if !lines.is_last => return,
                State::Json
                    if json::read_document(lines.rest, lines.number + 1, options, batch) =>
                {
                    State::Ended
                }
                State::Xml if read_xml(*lines, options, batch) => State::Ended,
                State::Json | State::Xml => State::Text(text::assembler()),
            };
        }
    }
}

/// Reads an XML or HTML document. Returns `false` if it is rather text with some tags in it.
fn read_xml(lines: Lines, options: &Options, batch: &mut Batch) -> bool {
    let text = String::from_utf8_lossy(lines.rest);
    let (root, fault) = xml::parse(&text);
    let is_declared = options.format == Some(Format::OpenSudoku)
        || text.contains("<opensudoku")
        || text.trim_start().starts_with("<?xml");
    if fault.is_some() && !is_declared {
        return false;
    }
    let mut finder =
        Finder::new(Places::new(text.as_bytes(), lines.number + 1), Syntax::Xml, text::read);
    match fault {
        None => finder.document(&root, options),
        Some((offset, cause)) => {
            finder.variable(&root, options);
            finder.fail(offset, cause);
        }
    }
    let is_read = is_declared
        || !matches!(&finder.outcomes[..], [Err(error)] if *error.cause() == Cause::NoPuzzleInside);
    if is_read {
        finder.move_to(batch);
    }
    is_read
}

/// Whether the first 16×16 that shows its symbols is in `0-F` rather than `1-G`.
fn shows_hexadecimal(batch: &Batch) -> Option<bool> {
    let mut large = batch
        .puzzles()
        .iter()
        .filter(|puzzle| puzzle.shape().side() == 16)
        .map(|puzzle| puzzle.givens());
    large.find_map(|grid| match grid.symbols().alphabet()?.as_bytes() {
        [b'0', ..] => grid.digits().contains(&1).then_some(true),
        [b'1', ..] => grid.digits().contains(&16).then_some(false),
        _ => None,
    })
}
