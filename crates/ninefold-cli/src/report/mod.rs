//! What is said about puzzles: as plain lines, as JSON, or to a person.

mod logic;
mod record;
pub mod why;
mod written;

use std::fmt::Display;
use std::io::Write;

use ninefold::format::{Format, Guess, Loss, Writer};
use ninefold::{Grid, Puzzle, Shape, Symbols, format};

use crate::draw;
use crate::status::Status;
pub use record::KeptRecord;
pub use written::is_line_like;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Lines,
    Json,
    Drawn {
        colour: bool,
    },
    /// The puzzles themselves, in the format of `convert --to`.
    Puzzles(Format),
    /// Their solutions, in the format of `solve --to`.
    Solutions(Format),
}

/// How answers are written.
#[derive(Clone, Debug)]
pub struct Style {
    pub mode: Mode,
    /// `None` writes each puzzle in its own.
    pub symbols: Option<Symbols>,
    /// Whether an empty line ends each puzzle's lines.
    pub paragraphs: bool,
}

/// What is said only once in a run, however many puzzles it applies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Loss(Loss),
    Guess(Guess),
}

/// A stretch of output that waits for its turn.
#[derive(Debug, Default)]
pub struct Page {
    pub text: Vec<u8>,
    /// Lines for standard error, each with the length of `text` before it.
    pub messages: Vec<(usize, String)>,
    /// Lines for standard error, unless an earlier page had their topic.
    pub notices: Vec<(Topic, String)>,
    /// The header of the table that `text` belongs to, printed where it changes.
    pub header: Option<Vec<u8>>,
    pub status: Status,
    pub puzzles: u64,
    pub listed_solutions: u64,
    /// Whether an input could not be read to its end.
    pub input_lost: bool,
}

/// The word for a puzzle: its `status` in JSON, and often its whole line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Solved,
    Unique,
    Multiple,
    Unsolvable,
    Timeout,
    Invalid,
    /// The program in another language failed.
    Fault,
}

impl Finding {
    /// What follows from `count` solutions, where the search stopped at `limit`.
    pub fn from_count(count: u64, limit: u64) -> Self {
        match count {
            0 => Self::Unsolvable,
            1 if limit == 1 => Self::Solved,
            1 => Self::Unique,
            _ => Self::Multiple,
        }
    }

    fn word(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::Unsolvable => "unsolvable",
            Self::Timeout => "timeout",
            Self::Invalid => "invalid",
            Self::Fault => "error",
        }
    }

    fn sentence(self) -> &'static str {
        match self {
            Self::Solved => "Solved.",
            Self::Unique => "Unique: this puzzle has exactly one solution.",
            Self::Multiple => "Multiple: this puzzle has more than one solution.",
            Self::Unsolvable => "Unsolvable: this puzzle has no solution.",
            Self::Timeout => "Timeout: the time ran out before an answer was found.",
            Self::Invalid => "Invalid: this puzzle could not be read.",
            Self::Fault => "Error: the solver failed, which says nothing about the puzzle.",
        }
    }

    fn status(self) -> Status {
        match self {
            Self::Solved | Self::Unique | Self::Multiple => Status::Fine,
            Self::Unsolvable => Status::Unsolvable,
            Self::Invalid | Self::Fault => Status::BadInput,
            Self::Timeout => Status::GaveUp,
        }
    }
}

/// Writes answers on a page.
pub struct Report {
    pub style: Style,
    pub page: Page,
    /// Where the current puzzle came from, if its other columns are to be kept.
    pub record: Option<KeptRecord>,
    writer: Option<Writer>,
}

impl Report {
    pub fn new(style: Style) -> Self {
        Self { writer: style.writer(), style, page: Page::default(), record: None }
    }

    /// An answer that is one word. A person also sees the puzzle, to know how it was read.
    #[inline]
    pub fn finding(&mut self, puzzle: &Puzzle, finding: Finding) {
        self.raise(finding.status());
        match self.style.mode {
            Mode::Lines => self.line(finding.word()),
            Mode::Json => self.object(puzzle, finding, |_| {}),
            Mode::Puzzles(format) | Mode::Solutions(format) => {
                self.write_gap(format, Some(puzzle), finding)
            }
            Mode::Drawn { .. } => {
                self.grid(&puzzle.filled(), puzzle);
                self.line(finding.sentence());
            }
        }
    }

    #[inline]
    pub fn solution(&mut self, puzzle: &Puzzle, solution: &Grid, finding: Finding) {
        if self.style.mode == Mode::Json {
            self.object(puzzle, finding, |report| report.grid_field(",\"solution\":", solution));
        } else if let Mode::Solutions(format) = self.style.mode {
            self.write_solution(format, puzzle, solution);
        } else {
            self.grid(solution, puzzle);
        }
    }

    /// The answer of a search that counts its steps.
    pub fn searched(&mut self, puzzle: &Puzzle, solution: Option<&Grid>, steps: u64) {
        let finding = if solution.is_some() { Finding::Solved } else { Finding::Unsolvable };
        self.raise(finding.status());
        match (self.style.mode, solution) {
            (Mode::Json, _) => self.object(puzzle, finding, |report| {
                if let Some(solution) = solution {
                    report.grid_field(",\"solution\":", solution);
                }
                report.print(format_args!(",\"steps\":{steps}"));
            }),
            (_, Some(solution)) => self.solution(puzzle, solution, finding),
            (_, None) => self.finding(puzzle, finding),
        }
    }

    /// A puzzle on which the solver failed. `error` names the place and the cause.
    pub fn fault(&mut self, puzzle: &Puzzle, error: &str) {
        self.raise(Finding::Fault.status());
        self.message(error);
        match self.style.mode {
            Mode::Lines => self.line(Finding::Fault.word()),
            Mode::Json => self.object(puzzle, Finding::Fault, |report| {
                report.push(",\"error\":");
                report.string(error);
            }),
            Mode::Puzzles(format) | Mode::Solutions(format) => {
                self.write_gap(format, Some(puzzle), Finding::Fault)
            }
            Mode::Drawn { .. } => self.line(Finding::Fault.sentence()),
        }
    }

    /// The number of solutions that a search up to `limit` found.
    pub fn count(&mut self, puzzle: &Puzzle, count: u64, limit: u64) {
        let (finding, limited) = (Finding::from_count(count, limit), count == limit);
        self.raise(finding.status());
        match self.style.mode {
            Mode::Lines => {
                self.push(itoa::Buffer::new().format(count));
                self.line(if limited { "+" } else { "" });
            }
            Mode::Json => self.object(puzzle, finding, |report| {
                report.print(format_args!(",\"count\":{count},\"limited\":{limited}"));
            }),
            Mode::Puzzles(_) | Mode::Solutions(_) if count == 0 => self.finding(puzzle, finding),
            Mode::Puzzles(_) | Mode::Solutions(_) => {}
            Mode::Drawn { .. } if count == 0 => self.line(finding.sentence()),
            Mode::Drawn { .. } if limited => {
                let solutions = counted(count, "solution");
                self.print(format_args!("At least {solutions}: the limit stopped the search.\n"));
            }
            Mode::Drawn { .. } => {
                self.print(format_args!("Exactly {}.\n", counted(count, "solution")))
            }
        }
    }

    /// A puzzle that could not be read. `error` names the place and the cause.
    pub fn invalid(&mut self, error: &str) {
        self.unreadable(error, "");
    }

    /// The same, with a `pointer` to the fault that only the message has.
    pub fn unreadable(&mut self, error: &str, pointer: &str) {
        self.raise(Status::BadInput);
        self.message(format_args!("{error}{pointer}"));
        match self.style.mode {
            Mode::Lines => self.line(Finding::Invalid.word()),
            Mode::Json | Mode::Puzzles(Format::Json) => {
                self.push("{\"puzzle\":null,\"status\":\"invalid\",\"error\":");
                self.string(error);
                self.line("}");
            }
            Mode::Puzzles(format) | Mode::Solutions(format) => {
                self.write_gap(format, None, Finding::Invalid)
            }
            Mode::Drawn { .. } => self.line(Finding::Invalid.sentence()),
        }
    }

    /// Ends the lines of one puzzle.
    #[inline]
    pub fn end_puzzle(&mut self) {
        self.page.puzzles += 1;
        if self.style.paragraphs {
            self.line("");
        }
    }

    /// A line for standard error.
    pub fn message(&mut self, message: impl Display) {
        self.page.messages.push((self.page.text.len(), format!("ninefold: {message}\n")));
    }

    /// A line for standard error, unless the run has had one on `topic`.
    pub fn once(&mut self, topic: Topic, message: impl FnOnce() -> String) {
        if self.page.notices.iter().all(|notice| notice.0 != topic) {
            self.page.notices.push((topic, format!("ninefold: {}\n", message())));
        }
    }

    #[inline]
    pub fn raise(&mut self, status: Status) {
        self.page.status = self.page.status.max(status);
    }

    #[inline]
    pub fn is_drawn(&self) -> bool {
        matches!(self.style.mode, Mode::Drawn { .. })
    }

    #[inline]
    pub fn line(&mut self, text: &str) {
        self.push(text);
        self.page.text.push(b'\n');
    }

    /// `grid` as a drawing or as a line.
    #[inline(always)]
    pub fn grid(&mut self, grid: &Grid, puzzle: &Puzzle) {
        if let Mode::Drawn { colour } = self.style.mode {
            return self.draw(grid, puzzle, colour);
        }
        let symbols = self.style.symbols.as_ref().unwrap_or(grid.symbols());
        format::write_line(grid, symbols, &mut self.page.text);
        self.page.text.push(b'\n');
    }

    #[cold]
    fn draw(&mut self, grid: &Grid, puzzle: &Puzzle, colour: bool) {
        let symbols = self.style.symbols.as_ref().unwrap_or(grid.symbols());
        self.push(&draw::grid(grid, puzzle.givens(), symbols, colour));
    }

    fn object(&mut self, puzzle: &Puzzle, finding: Finding, more: impl FnOnce(&mut Self)) {
        // Anything but a 9×9 of givens in plain digits may need more keys to read back.
        let symbols = self.style.symbols.as_ref().unwrap_or(puzzle.givens().symbols());
        if puzzle.shape() == Shape::CLASSIC
            && (puzzle.entries().is_none() && puzzle.pencil_marks().is_none())
            && symbols.alphabet().is_some_and(|alphabet| alphabet.starts_with("123456789"))
        {
            self.grid_field("{\"puzzle\":", puzzle.givens());
        } else {
            let writer = Writer::new(Format::Json).symbols(symbols.clone());
            writer.append(puzzle, &mut self.page.text).expect("the symbols were checked");
            self.page.text.truncate(self.page.text.len() - "}\n".len());
        }
        self.push(",\"status\":\"");
        self.push(finding.word());
        self.push("\"");
        more(self);
        self.line("}");
    }

    fn grid_field(&mut self, key: &str, grid: &Grid) {
        self.push(key);
        let symbols = self.style.symbols.as_ref().unwrap_or(grid.symbols());
        // An alphabet has no control characters, so only these two need escaping.
        let escapes = |alphabet: &str| {
            alphabet.bytes().fold(false, |any, b| any | (b == b'"') | (b == b'\\'))
        };
        if symbols.alphabet().is_some_and(escapes) {
            let mut line = Vec::new();
            format::write_line(grid, symbols, &mut line);
            self.string(&String::from_utf8_lossy(&line));
        } else {
            self.page.text.push(b'"');
            format::write_line(grid, symbols, &mut self.page.text);
            self.page.text.push(b'"');
        }
    }

    fn string(&mut self, text: &str) {
        serde_json::to_writer(&mut self.page.text, text).expect("memory takes every write");
    }

    fn print(&mut self, text: std::fmt::Arguments<'_>) {
        self.page.text.write_fmt(text).expect("memory takes every write");
    }

    #[inline]
    fn push(&mut self, text: &str) {
        self.page.text.extend_from_slice(text.as_bytes());
    }
}

/// Such as `1 puzzle` and `12,000 puzzles`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// Such as `12,000`.
pub fn grouped(count: u64) -> String {
    let mut number = count.to_string();
    for place in (1..number.len()).rev().skip(2).step_by(3) {
        number.insert(place, ',');
    }
    number
}

/// `text` with control characters escaped, so that a file's name cannot steer the terminal.
pub fn printable(text: &str) -> String {
    let escape = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.into() };
    text.chars().map(escape).collect()
}
