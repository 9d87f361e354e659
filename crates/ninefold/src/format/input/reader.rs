//! Cuts a stream into blocks.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::mem;
use std::sync::Arc;

use super::block::{Block, Text, Unparsed};
use super::file::{Extent, SharedFile};
use super::parser::Parser;
use super::source::Source;
use crate::format::assemble::lines::Lines;
use crate::format::model::batch::{Batch, Entry};
use crate::format::model::error::{DOCUMENT_LIMIT, LINE_LIMIT, ReadError};
use crate::format::model::name::Format;
use crate::format::model::note::{Note, Topic};
use crate::grid::{Puzzle, Shape, Symbols};

/// Enough lines of 9×9 puzzles to keep the batch kernel full for most of a call.
const BLOCK_BYTES: usize = 8192 * 82;
/// Fewer would leave the kernel half empty.
const FEWEST_BLOCK_BYTES: usize = 1024 * 82;
/// What all threads hold together, as far as the two bounds above allow.
const BYTES_IN_HAND: usize = 8 * BLOCK_BYTES;
/// The first block is parsed before any other is read, so it is short, whatever the threads.
const FIRST_BLOCK_BYTES: usize = 1 << 16;
/// Once so much waits for its end, it is parsed again only when it has doubled.
const MUCH_WAITING: usize = 2 * LINE_LIMIT;

/// Reads puzzles from a stream of any length, in constant memory.
///
/// It asks its source for more only when it can answer nothing without it, so it can talk to
/// another program line by line. It has a buffer of its own. Only one value of JSON, array literal
/// or XML document is held whole, up to 64 MiB.
#[derive(Debug)]
pub struct Reader<R> {
    source: Source<R>,
    /// The file behind `source`, if blocks can read it for themselves.
    file: Option<SharedFile>,
    parser: Parser,
    block_bytes: usize,
    /// The first `filled` bytes have been read, but not yet parsed.
    buffer: Vec<u8>,
    filled: usize,
    lines_read: u64,
    /// Whether the rest of an overlong line is being dropped.
    is_skipping: bool,
    has_entries: bool,
    has_ended: bool,
    /// A failure that waits until the text before it has been handed on.
    failure: Option<io::Error>,
}

impl<R: Read> Reader<R> {
    /// A reader of the text in `source`, which may be gzipped. A byte order mark decides the
    /// encoding, which is otherwise UTF-8.
    pub fn new(source: R) -> Self {
        Self {
            source: Source::new(source),
            file: None,
            parser: Parser::default(),
            block_bytes: BLOCK_BYTES,
            buffer: Vec::new(),
            filled: 0,
            lines_read: 0,
            is_skipping: false,
            has_entries: false,
            has_ended: false,
            failure: None,
        }
    }

    /// Reads every puzzle in these symbols, where otherwise those of each would be guessed.
    pub fn symbols(mut self, symbols: Symbols) -> Self {
        self.parser.options.symbols = Some(symbols);
        self
    }

    /// Gives every puzzle these boxes, where otherwise its borders or its size would decide.
    pub fn shape(mut self, shape: Shape) -> Self {
        self.parser.options.shape = Some(shape);
        self
    }

    /// Gives every puzzle these rules too. A jigsaw among them tells the size, which may be prime.
    // For the command. No promise covers it.
    #[doc(hidden)]
    pub fn rules(mut self, rules: &[crate::Rule]) -> Self {
        let options = &mut self.parser.options;
        options.expect_rules(rules);
        options.rules = (!rules.is_empty()).then(|| rules.into());
        self
    }

    /// Reads this format, where otherwise it would be recognised.
    pub fn format(mut self, format: Format) -> Self {
        self.parser.options.format = Some(format);
        self
    }

    /// Makes the blocks small enough that this many threads can hold one each.
    #[doc(hidden)]
    pub fn for_threads(self, threads: usize) -> Self {
        Self {
            block_bytes: (BYTES_IN_HAND / threads.max(1)).clamp(FEWEST_BLOCK_BYTES, BLOCK_BYTES),
            ..self
        }
    }

    /// Says that the source reads the regular `file` from its cursor, with no buffer between them.
    /// Independent lines are then left in it, to be read by the threads that parse them. Every
    /// block must be parsed, since later ones wait to learn its number of lines.
    #[doc(hidden)]
    pub fn of_file(self, file: Arc<File>) -> Self {
        Self { file: SharedFile::new(file), ..self }
    }

    /// Keeps records, for [`Batch::record`].
    #[doc(hidden)]
    pub fn keep(mut self, keep: crate::format::model::batch::Keep) -> Self {
        self.parser.keep = keep;
        self
    }

    /// The puzzles one by one. A malformed one is an error in its place, and the rest follow.
    pub fn puzzles(self) -> impl Iterator<Item = Result<Puzzle, ReadError>> {
        self.entries(|entry, _| entry.puzzle().clone())
    }

    /// As [`puzzles`](Self::puzzles), each with the notes on its lines and on those after it: what
    /// was guessed, what was passed over, and any rule that is mentioned but not applied.
    ///
    /// ```
    /// use ninefold::format::Reader;
    ///
    /// let text = "Killer Sudoku\n...3..4114..3...\n";
    /// let (_, notes) = Reader::new(text.as_bytes()).puzzles_with_notes().next().unwrap()?;
    /// assert!(notes[0].to_string().contains("killer"));
    /// # Ok::<(), ninefold::format::ReadError>(())
    /// ```
    pub fn puzzles_with_notes(
        self,
    ) -> impl Iterator<Item = Result<(Puzzle, Vec<Note>), ReadError>> {
        self.entries(|entry, notes| (entry.puzzle().clone(), notes))
    }

    /// As [`puzzles_with_notes`](Self::puzzles_with_notes), with what `keep` takes from each entry.
    #[doc(hidden)]
    pub fn entries<T>(
        mut self,
        keep: fn(Entry<'_>, Vec<Note>) -> T,
    ) -> impl Iterator<Item = Result<T, ReadError>> {
        let (mut block, mut batch, mut ready) = (Block::new(), Batch::new(), VecDeque::new());
        let mut notes = VecDeque::new();
        std::iter::from_fn(move || {
            while ready.is_empty() {
                let outcome = self.read_block(&mut block);
                match outcome.and_then(|has_more| block.parse(&mut batch).map(|()| has_more)) {
                    Ok(true) => {}
                    Ok(false) => return None,
                    Err(error) => return Some(Err(error.into())),
                }
                notes.extend(batch.notes.drain(..));
                let mut later = batch.entries().flatten().skip(1).map(Entry::line);
                ready.extend(batch.entries().map(|entry| {
                    let (entry, end) =
                        (entry.map_err(Clone::clone)?, later.next().unwrap_or(u64::MAX));
                    let mut own = Vec::from_iter(
                        entry.guesses().map(|guess| Topic::Guess(guess).at(entry.line())),
                    );
                    own.extend(std::iter::from_fn(|| {
                        notes.pop_front_if(|note: &mut Note| note.line() < end)
                    }));
                    Ok(keep(entry, own))
                }));
            }
            ready.pop_front()
        })
    }

    /// Fills `block` with the next lines. Returns `false` after the last.
    ///
    /// # Errors
    /// If the source fails. Also, with [`ErrorKind::InvalidData`], if it is not text or holds no
    /// puzzle, not even a malformed one. An error ends the input.
    #[doc(hidden)]
    pub fn read_block(&mut self, block: &mut Block) -> io::Result<bool> {
        block.unparsed = None;
        block.parsed.clear();
        while !self.has_ended {
            // Elsewhere no file is shared, and this keeps the code for it out of the wasm.
            if cfg!(unix) && self.leave_in_file(block) {
                return Ok(true);
            }
            if cfg!(unix) && !self.catch_up() {
                self.has_ended = true;
                break;
            }
            self.read_more();
            if !self.has_ended && self.hand_over(block) {
                return Ok(true);
            }
            self.parse(&mut block.parsed);
            if block.parsed.len() > 0 || !block.parsed.notes.is_empty() {
                return Ok(true);
            }
        }
        self.buffer = Vec::new();
        let is_empty = !mem::replace(&mut self.has_entries, true);
        self.failure
            .take()
            .or_else(|| is_empty.then(|| no_puzzle(self.lines_read)))
            .map_or(Ok(false), Err)
    }

    /// Gives `block` the next lines unread, if the last of them shows that they need no others.
    fn leave_in_file(&mut self, block: &mut Block) -> bool {
        let is_ready = self.has_entries && !self.is_skipping;
        let Some(file) = self.file.as_mut().filter(|_| is_ready) else { return false };
        let Some((range, last_lines)) = file.look_ahead(self.block_bytes) else { return false };
        let Some(parser) = self.parser.skip_unseen(&last_lines) else { return false };
        let head = self.buffer[..mem::take(&mut self.filled)].to_vec();
        let stretch = file.lend(head, range, mem::take(&mut self.source.cleaner), self.lines_read);
        block.unparsed = Some(Unparsed { parser, text: Text::InFile(stretch) });
        true
    }

    /// Moves past the lines that were left in the file. Returns whether reading can go on.
    fn catch_up(&mut self) -> bool {
        let Some(file) = &mut self.file else { return true };
        match file.catch_up(self.lines_read) {
            Ok(Some(lines)) => {
                self.lines_read = lines;
                return true;
            }
            // The block that failed has said so.
            Ok(None) => {}
            Err(error) => self.failure = Some(error),
        }
        false
    }

    /// Reads until there is enough to be worth parsing, or the source ends.
    fn read_more(&mut self) {
        let waiting = self.filled;
        let wanted = if waiting > MUCH_WAITING { (2 * waiting).min(DOCUMENT_LIMIT + 2) } else { 0 };
        loop {
            let is_first = self.buffer.is_empty();
            let room = if is_first { FIRST_BLOCK_BYTES } else { self.block_bytes };
            let (start, end) = (self.filled, self.filled + room);
            if self.buffer.is_empty() {
                // Zeroed memory comes untouched from the system, so a short input stays cheap.
                self.buffer = vec![0; end + LINE_LIMIT];
            } else if self.buffer.len() < end {
                self.buffer.resize(end, 0);
            }
            let count = self.source.read(&mut self.buffer[start..end]).unwrap_or_else(|error| {
                // Half a line must not pass for a whole one.
                self.filled =
                    memchr::memrchr(b'\n', &self.buffer[..start]).map_or(0, |end| end + 1);
                self.failure = Some(error);
                0
            });
            let line_end = memchr::memchr(b'\n', &self.buffer[start..start + count]);
            (self.filled, self.has_ended) = (self.filled + count, count == 0);
            if self.is_skipping {
                let dropped = line_end.map_or(self.filled, |end| end + 1);
                self.drop_start(dropped);
                self.is_skipping = line_end.is_none();
            }
            if self.has_ended
                || (self.filled >= wanted && (line_end.is_some() || self.filled > LINE_LIMIT))
            {
                return;
            }
        }
    }

    fn drop_start(&mut self, length: usize) {
        self.buffer.copy_within(length..self.filled, 0);
        self.filled -= length;
    }

    /// Gives `block` the whole lines unparsed, if they need no others.
    fn hand_over(&mut self, block: &mut Block) -> bool {
        let Some(end) = memchr::memrchr(b'\n', &self.buffer[..self.filled]) else { return false };
        let Some(parser) = self.parser.skip(&self.buffer[..=end]) else { return false };
        let extent = Extent { length: end + 1, lines_before: self.lines_read };
        block.unparsed = Some(Unparsed { parser, text: Text::InBuffer(extent) });
        self.lines_read += memchr::memchr_iter(b'\n', &self.buffer[..=end]).count() as u64;
        mem::swap(&mut self.buffer, &mut block.buffer);
        let rest = &block.buffer[end + 1..self.filled];
        if self.buffer.len() < rest.len() + self.block_bytes {
            self.buffer = vec![0; rest.len() + self.block_bytes + LINE_LIMIT];
        }
        self.buffer[..rest.len()].copy_from_slice(rest);
        self.filled = rest.len();
        true
    }

    fn parse(&mut self, batch: &mut Batch) {
        let text = &self.buffer[..self.filled];
        let mut lines =
            Lines { rest: text, number: self.lines_read, is_last: self.has_ended, is_cut: false };
        self.parser.parse(&mut lines, batch);
        (self.lines_read, self.is_skipping) = (lines.number, self.is_skipping || lines.is_cut);
        self.has_entries |= batch.len() > 0;
        self.has_ended |= self.parser.has_ended();
        self.drop_start(self.filled - lines.rest.len());
        if self.has_ended {
            self.buffer = Vec::new();
        }
    }
}

fn no_puzzle(lines: u64) -> io::Error {
    let reason = match lines {
        0 => "the input is empty".to_owned(),
        1 => "the only line is a comment or blank".to_owned(),
        _ => format!("all {lines} lines are comments or blank"),
    };
    io::Error::new(ErrorKind::InvalidData, format!("no puzzle found: {reason}"))
}
