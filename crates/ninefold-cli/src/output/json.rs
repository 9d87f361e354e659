//! One JSON object on each line: the puzzle's keys, its status, and the keys of the answer.

use std::io::{self, Write};

use ninefold::data::PuzzleData;
use ninefold::{Grid, Puzzle, Shape, Symbols, Verdict, format};
use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

use super::answer::{Answer, Finding, Output, is_in_play, symbols_for};
use super::json_reasoning::{ExplanationKeys, HintKeys, RatingKeys, Why};
use super::page::Page;
use super::sentences::rules_at;

pub struct Json {
    symbols: Option<Symbols>,
    /// Room for the puzzle's line and the solution's, so that neither is allocated.
    lines: [Vec<u8>; 2],
}

#[derive(Serialize)]
struct Object<'a, P, K> {
    #[serde(flatten)]
    puzzle: P,
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Line<'a>>,
    #[serde(flatten)]
    keys: K,
}

/// What [`PuzzleData`] comes to for a [plain](is_plain) puzzle, or `null` for an invalid one.
#[derive(Serialize)]
struct Plain<'a> {
    puzzle: Option<Line<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Keys<'a> {
    Searched { steps: u64 },
    Error { error: &'a str },
    Count { count: u64, limited: bool },
    Diagnosis { why: Box<Why> },
    // Under the key `candidates`, the reader would take them for a second puzzle.
    Candidates { solution_digits: Vec<Vec<u8>> },
    Spare { spare_givens: Vec<String>, spare_rules: Vec<String>, complete: bool },
    Canonical { canonical: String, transform: Moves<'a> },
    Grade { grade: &'static str, share: f64, cells: Vec<String> },
}

#[derive(Serialize)]
struct Moves<'a> {
    transposed: bool,
    rows: &'a [u8],
    columns: &'a [u8],
    digits: &'a [u8],
}

impl Output for Json {
    #[inline]
    fn answer(&mut self, page: &mut Page, puzzle: &Puzzle, answer: Answer<'_>) {
        match answer {
            Answer::Word(_) | Answer::Solution(..) => {
                self.object(page, puzzle, answer.finding(), answer.solution(), ());
            }
            _ => self.answer_with_keys(page, puzzle, answer),
        }
    }

    fn invalid(&mut self, page: &mut Page, error: &str) {
        invalid(page, error);
    }
}

impl Json {
    pub fn new(symbols: Option<Symbols>) -> Self {
        Self { symbols, lines: Default::default() }
    }

    fn answer_with_keys(&mut self, page: &mut Page, puzzle: &Puzzle, answer: Answer<'_>) {
        let (finding, solution) = (answer.finding(), answer.solution());
        let symbols = symbols_for(&self.symbols, puzzle.givens());
        match answer {
            Answer::Word(_) | Answer::Solution(..) | Answer::Itself(None) => {
                self.object(page, puzzle, finding, solution, ());
            }
            Answer::Searched { steps, .. } => {
                self.object(page, puzzle, finding, solution, Keys::Searched { steps });
            }
            Answer::Fault(error) => self.object(page, puzzle, finding, None, Keys::Error { error }),
            Answer::Count { count, limit } | Answer::Listed { count, limit } => {
                let keys = Keys::Count { count, limited: count == limit };
                self.object(page, puzzle, finding, None, keys);
            }
            Answer::Diagnosis(diagnosis) => {
                let solution = match &diagnosis.verdict {
                    // A player who asks what is wrong does not want the solution.
                    Verdict::Unique(solution) if !is_in_play(puzzle) => Some(solution),
                    _ => None,
                };
                let keys = Keys::Diagnosis { why: Why::new(puzzle, diagnosis, symbols).into() };
                self.object(page, puzzle, finding, solution, keys);
            }
            Answer::Candidates(cells) => {
                let solution_digits = cells.iter().map(|digits| digits.iter().collect()).collect();
                self.object(page, puzzle, finding, None, Keys::Candidates { solution_digits });
            }
            Answer::Spare(spare) => {
                let keys = Keys::Spare {
                    spare_givens: spare.givens.iter().map(ToString::to_string).collect(),
                    spare_rules: rules_at(puzzle, &spare.rules),
                    complete: spare.gave_up.is_none(),
                };
                self.object(page, puzzle, finding, None, keys);
            }
            Answer::Rating(rating) | Answer::Itself(Some(rating)) => {
                self.object(page, puzzle, finding, None, RatingKeys::new(rating));
            }
            Answer::Explanation { steps, rating, .. } => {
                let keys = ExplanationKeys::new(steps, rating, symbols);
                self.object(page, puzzle, finding, None, keys);
            }
            Answer::Canonical(form, it) => {
                let mut line = Vec::new();
                format::write_line(
                    form.givens(),
                    symbols_for(&self.symbols, form.givens()),
                    &mut line,
                );
                let (rows, columns, digits) = (it.rows(), it.columns(), it.digits());
                let transform = Moves { transposed: it.is_transposed(), rows, columns, digits };
                let canonical = String::from_utf8_lossy(&line).into();
                self.object(page, puzzle, finding, None, Keys::Canonical { canonical, transform });
            }
            Answer::Grade(grade) => {
                let cells = grade.cells.iter().map(ToString::to_string).collect();
                let keys = Keys::Grade { grade: grade.standing.name(), share: grade.share, cells };
                self.object(page, puzzle, finding, None, keys);
            }
            Answer::Hint(hint) => {
                let keys = HintKeys::new(hint, symbols);
                self.object(page, puzzle, finding, None, keys);
            }
        }
    }

    fn object(
        &mut self,
        page: &mut Page,
        puzzle: &Puzzle,
        finding: Finding,
        solution: Option<&Grid>,
        keys: impl Serialize,
    ) {
        let Self { symbols: chosen, lines: [first, second] } = self;
        let (status, symbols) = (finding.word(), symbols_for(chosen, puzzle.givens()));
        let solution = solution.map(|grid| Line::new(grid, symbols_for(chosen, grid), second));
        if is_plain(puzzle, symbols) {
            let puzzle = Plain { puzzle: Some(Line::new(puzzle.givens(), symbols, first)) };
            write(page, &Object { puzzle, status, solution, keys });
        } else {
            let puzzle = PuzzleData::line(puzzle, symbols);
            write(page, &Object { puzzle, status, solution, keys });
        }
    }
}

pub fn invalid(page: &mut Page, error: &str) {
    let (puzzle, status) = (Plain { puzzle: None }, Finding::Invalid.word());
    write(page, &Object { puzzle, status, solution: None, keys: Keys::Error { error } });
}

/// Whether its line alone reads back as `puzzle`: a classic 9×9 of givens, in plain digits.
fn is_plain(puzzle: &Puzzle, symbols: &Symbols) -> bool {
    puzzle.shape() == Shape::CLASSIC
        && (puzzle.entries().is_none() && puzzle.pencil_marks().is_none())
        && (puzzle.rules().is_empty() && !puzzle.has_unread_rules())
        && symbols.alphabet().is_some_and(|alphabet| alphabet.starts_with("123456789"))
}

fn write(page: &mut Page, object: &impl Serialize) {
    let mut serializer = serde_json::Serializer::with_formatter(&mut page.text, LinesAsStrings);
    object.serialize(&mut serializer).expect("memory takes every write");
    page.text.push(b'\n');
}

/// A grid's line. It travels as bytes, because a string is searched for escapes byte by byte,
/// which would take a good part of the time that solving takes.
struct Line<'a>(&'a [u8]);

impl<'a> Line<'a> {
    fn new(grid: &Grid, symbols: &Symbols, room: &'a mut Vec<u8>) -> Self {
        room.clear();
        format::write_line(grid, symbols, room);
        Self(room)
    }
}

impl Serialize for Line<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0)
    }
}

/// Compact JSON, in which a [`Line`] is a string.
struct LinesAsStrings;

impl Formatter for LinesAsStrings {
    fn write_byte_array<W: ?Sized + Write>(&mut self, out: &mut W, line: &[u8]) -> io::Result<()> {
        // An alphabet has no control characters, so only these two need escaping.
        if memchr::memchr2(b'"', b'\\', line).is_some() {
            return Ok(serde_json::to_writer(out, &String::from_utf8_lossy(line))?);
        }
        out.write_all(b"\"")?;
        out.write_all(line)?;
        out.write_all(b"\"")
    }
}
