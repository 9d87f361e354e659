//! Cuts a stream into blocks of whole lines.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read};
use std::mem;

use super::document::Stream;
use super::gather::Gatherer;
use super::line::LINE_LIMIT;
use super::options::Options;
use super::source::Source;
use super::{Batch, Block, Entry, Format, ReadError};
use crate::{Puzzle, Shape, Symbols};

/// Enough puzzles to keep the batch kernel full for most of a call.
const BLOCK_LINES: usize = 8192;
/// Fewer would leave the kernel half empty, and no room for the longest line.
const FEWEST_BLOCK_LINES: usize = 1024;
/// The lines that all threads hold together, as far as the two bounds above allow.
const LINES_IN_HAND: usize = 8 * BLOCK_LINES;
/// A document is not looked for after so many lines of comments.
const PREAMBLE_LINES: u64 = 1000;
/// What is kept of an overlong line: enough to be over the limit, even less a carriage return.
const LONG_LINE_KEPT: usize = LINE_LIMIT + 2;

/// Reads puzzles from a stream of any length, in constant memory.
///
/// It asks its source for more only when it has no whole line left, so it can talk to another
/// program line by line. It has a buffer of its own. Only a document of JSON, code or XML is held
/// whole, up to 64 MiB.
#[derive(Debug)]
pub struct Reader<R> {
    source: Source<R>,
    options: Options,
    documents: Stream,
    block_lines: usize,
    /// What was read past the end of the last block.
    carried: Vec<u8>,
    lines_read: u64,
    unfinished: Gatherer,
    /// Whether the rest of an overlong line is being dropped.
    skipping: bool,
    found_puzzle: bool,
    ended: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of the text in `source`: UTF-8, UTF-16 or Windows-1252, which may be gzipped.
    pub fn new(source: R) -> Self {
        Self {
            source: Source::new(source),
            options: Options::default(),
            documents: Stream::default(),
            block_lines: BLOCK_LINES,
            carried: Vec::new(),
            lines_read: 0,
            unfinished: Gatherer::default(),
            skipping: false,
            found_puzzle: false,
            ended: false,
        }
    }

    /// Reads every puzzle in these symbols, where otherwise those of each would be guessed.
    pub fn symbols(mut self, symbols: Symbols) -> Self {
        self.options.symbols = Some(symbols);
        self
    }

    /// Gives every puzzle these boxes, where otherwise its borders or its size would decide.
    pub fn shape(mut self, shape: Shape) -> Self {
        self.options.shape = Some(shape);
        self
    }

    /// Reads this format, where otherwise it would be recognised.
    pub fn format(mut self, format: Format) -> Self {
        self.options.format = Some(format);
        self
    }

    /// Makes the blocks small enough that this many threads can hold one each.
    #[doc(hidden)]
    pub fn for_threads(self, threads: usize) -> Self {
        let block_lines = (LINES_IN_HAND / threads.max(1)).clamp(FEWEST_BLOCK_LINES, BLOCK_LINES);
        Self { block_lines, ..self }
    }

    /// The puzzles one by one. A malformed one is an error in its place, and the rest follow.
    pub fn puzzles(self) -> impl Iterator<Item = Result<Puzzle, ReadError>> {
        self.entries(|entry| entry.puzzle().clone())
    }

    /// As [`puzzles`](Self::puzzles), with what `keep` takes from each entry.
    #[doc(hidden)]
    pub fn entries<T>(
        mut self,
        keep: fn(Entry<'_>) -> T,
    ) -> impl Iterator<Item = Result<T, ReadError>> {
        let (mut block, mut batch, mut ready) = (Block::new(), Batch::new(), VecDeque::new());
        std::iter::from_fn(move || {
            while ready.is_empty() {
                match self.read_block(&mut block) {
                    Ok(true) => block.parse(&mut batch),
                    Ok(false) => return None,
                    Err(error) => return Some(Err(error.into())),
                }
                ready.extend(batch.entries().map(|entry| match entry {
                    Ok(entry) => Ok(keep(entry)),
                    Err(error) => Err(error.clone().into()),
                }));
            }
            ready.pop_front()
        })
    }

    /// Fills `block` with the next lines. Returns `false`, and leaves it empty, after the last.
    ///
    /// # Errors
    /// If the source fails. Also, with [`ErrorKind::InvalidData`], if it is not text or holds no
    /// puzzle, not even a malformed one. An error ends the input.
    #[doc(hidden)]
    pub fn read_block(&mut self, block: &mut Block) -> io::Result<bool> {
        *block = Block { buffer: mem::take(&mut block.buffer), ..Block::new() };
        if self.ended {
            return self.documents.failure.take().map_or(Ok(false), Err);
        }
        self.fill(block).inspect_err(|_| self.ended = true)?;
        Ok(true)
    }

    fn fill(&mut self, block: &mut Block) -> io::Result<()> {
        block.options.clone_from(&self.options);
        block.lines_before = self.lines_read;
        if !self.skipping && self.lines_read < PREAMBLE_LINES {
            self.documents.recognise(&mut self.source, &mut self.carried, self.options.format)?;
        }
        if self.documents.syntax.is_some() {
            self.fill_with_documents(block);
            return Ok(());
        }
        let block_bytes = self.block_lines * 82;
        if block.buffer.len() < block_bytes {
            // Zeroed memory comes untouched from the system, so a short input stays cheap.
            block.buffer = vec![0; block_bytes];
        }
        let filled = self.read_lines(&mut block.buffer)?;
        let text = &block.buffer[..filled];
        (block.length, block.line_count) = whole_lines(text, self.block_lines);
        self.carried.clear();
        self.carried.extend_from_slice(&text[block.length..]);

        block.unfinished = mem::take(&mut self.unfinished);
        block.is_last = self.ended;
        let (unfinished, found_puzzle) = block.look_ahead();
        self.unfinished = unfinished;
        self.found_puzzle |= found_puzzle;
        self.lines_read += block.line_count as u64;
        if self.ended && !self.found_puzzle {
            return Err(no_puzzle(self.lines_read));
        }
        Ok(())
    }

    fn fill_with_documents(&mut self, block: &mut Block) {
        (block.buffer, self.ended) = self.documents.take(&mut self.source, &mut self.carried);
        (block.length, block.syntax) = (block.buffer.len(), self.documents.syntax);
        self.lines_read += memchr::memchr_iter(b'\n', &block.buffer).count() as u64;
    }

    /// Reads until `buffer` holds a line feed or the source ends, and returns the length filled.
    fn read_lines(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (mut searched, mut filled) = (0, self.carried.len());
        buffer[..filled].copy_from_slice(&self.carried);
        while memchr::memchr(b'\n', &buffer[searched..filled]).is_none() {
            searched = filled;
            if filled >= LONG_LINE_KEPT {
                self.skipping = true;
                buffer[LONG_LINE_KEPT] = b'\n';
                return Ok(LONG_LINE_KEPT + 1);
            }
            match self.source.read(&mut buffer[filled..]) {
                Ok(0) => {
                    self.ended = true;
                    buffer[filled] = b'\n';
                    return Ok(if filled == 0 { 0 } else { filled + 1 });
                }
                Ok(count) if self.skipping => {
                    if let Some(end) = memchr::memchr(b'\n', &buffer[..count]) {
                        buffer.copy_within(end + 1..count, 0);
                        (filled, self.skipping) = (count - end - 1, false);
                    }
                }
                Ok(count) => filled += count,
                Err(error) => return Err(error),
            }
        }
        Ok(filled)
    }
}

/// The length and number of the whole lines that start `text`, up to a block's worth.
fn whole_lines(text: &[u8], most: usize) -> (usize, usize) {
    let mut ends = memchr::memchr_iter(b'\n', text);
    let count = ends.clone().count();
    let last = if count > most { ends.nth(most - 1) } else { ends.next_back() };
    (last.map_or(0, |end| end + 1), count.min(most))
}

fn no_puzzle(lines: u64) -> io::Error {
    let reason = match lines {
        0 => "the input is empty".to_owned(),
        1 => "the only line is a comment or blank".to_owned(),
        _ => format!("all {lines} lines are comments or blank"),
    };
    io::Error::new(ErrorKind::InvalidData, format!("no puzzle found: {reason}"))
}
