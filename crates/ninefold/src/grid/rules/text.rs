//! The one spelling of a rule, which files, the command and the packages share.

use std::fmt;
use std::str::FromStr;

use super::kind::{Cells, Kind, Numbers};
use super::{MAX_SIDE, Misfit, Rule};
use crate::grid::error::Cause;
use crate::grid::{Cell, GridError};

/// Other names that people use.
const ALIASES: [(&str, Kind); 9] = [
    ("cage", Kind::Killer),
    ("sudoku-x", Kind::Diagonal),
    ("diagonals", Kind::Diagonal),
    ("hyper", Kind::Windoku),
    ("irregular", Kind::Jigsaw),
    ("disjoint-groups", Kind::Disjoint),
    ("anti-consecutive", Kind::Nonconsecutive),
    ("thermometer", Kind::Thermo),
    ("german-whisper", Kind::Whisper),
];

/// No name has more words than `negative white dot`.
const LONGEST_NAME: usize = 3;

impl Kind {
    /// The kind that the first of `words` name, and the words after its name. Case, hyphens,
    /// underscores and spaces do not count.
    pub fn named<'a, 'b>(words: &'a [&'b str]) -> Option<(Self, &'a [&'b str])> {
        fn letters(words: &[&str]) -> impl Iterator<Item = u8> {
            let bytes = words.iter().flat_map(|word| word.bytes());
            bytes.filter(|byte| !b"-_".contains(byte)).map(|byte| byte.to_ascii_lowercase())
        }
        (1..=words.len().min(LONGEST_NAME)).rev().find_map(|length| {
            let (name, rest) = words.split_at(length);
            let mut names = Self::ALL.iter().map(|&kind| (kind.name(), kind)).chain(ALIASES);
            let (_, kind) = names.find(|&(known, _)| letters(&[known]).eq(letters(name)))?;
            Some((kind, rest))
        })
    }
}

impl Rule {
    /// The words of a rule's text.
    pub(crate) fn words(text: &str) -> Vec<&str> {
        let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ':');
        text.split(is_gap).filter(|word| !word.is_empty()).collect()
    }
}

impl FromStr for Rule {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        let words = Self::words(text);
        let unknown = || Cause::UnknownRule(shortened(words.first().unwrap_or(&"")));
        let (kind, words) = Kind::named(&words).ok_or_else(unknown)?;
        if kind == Kind::Jigsaw {
            let labels = words.iter().flat_map(|word| word.chars());
            return Ok(Self::jigsaw(labels.map(|label| (label != '.').then_some(label))));
        }
        let (mut numbers, mut cells) = (Vec::new(), Vec::new());
        for word in words {
            match (word.parse(), run(word)) {
                (Ok(number), _) if cells.is_empty() => numbers.push(number),
                (_, Some(run)) => cells.extend(run),
                _ => return Err(Misfit::Word(shortened(word)).of(text)),
            }
        }
        Ok(Self::new(kind, numbers, cells))
    }
}

#[cfg(feature = "format")]
impl GridError {
    /// Whether it is the fault of the rule that is written as `text`.
    pub(crate) fn is_about_rule(&self, text: &str) -> bool {
        match (text.parse::<Rule>(), &self.0) {
            (Err(error), _) => error == *self,
            (Ok(rule), Cause::Rule(misfit)) => misfit.0 == shortened(&rule.to_string()),
            _ => false,
        }
    }
}

/// The cells of `r1c2`, or of a straight run such as `r1c2-r4c5`.
fn run(word: &str) -> Option<impl Iterator<Item = Cell>> {
    let (first, last) = word.split_once(['-', '–']).unwrap_or((word, word));
    let ([row, column], [last_row, last_column]) = (place(first)?, place(last)?);
    let (down, across) = (last_row - row, last_column - column);
    let is_straight = down == 0 || across == 0 || down.abs() == across.abs();
    let cell = move |step: i32| {
        Cell::new((row + step * down.signum()) as u8, (column + step * across.signum()) as u8)
    };
    is_straight.then(|| (0..=down.abs().max(across.abs())).map(cell))
}

fn place(word: &str) -> Option<[i32; 2]> {
    let (row, column) = word.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    let number = |text: &str| text.parse().ok().filter(|number| (1..100).contains(number));
    Some([number(row)?, number(column)?])
}

/// As much of a user's text as a message should quote.
pub(super) fn shortened(text: &str) -> Box<str> {
    const LONGEST: usize = 60;
    let printable = |c: char| if c.is_control() { ' ' } else { c };
    let ellipsis = text.chars().nth(LONGEST).map(|_| '…');
    text.chars().take(LONGEST).map(printable).chain(ellipsis).collect()
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        let (numbers, cells) = self.kind.arguments();
        let side = self.numbers.len().isqrt();
        for (place, &number) in self.numbers.iter().enumerate() {
            match numbers {
                Numbers::Regions => {
                    let label = b".123456789ABCDEFGH"[(number as usize).min(MAX_SIDE + 1)] as char;
                    write!(f, "{}{label}", if place % side == 0 { " " } else { "" })?;
                }
                Numbers::DigitPairs if place % 2 == 1 => write!(f, ",{number}")?,
                _ => write!(f, " {number}")?,
            }
        }
        if let (Cells::FromOutside | Cells::Slant, [first, .., last]) = (cells, &*self.cells) {
            let short = format!("{first}-{last}");
            if run(&short).is_some_and(|run| run.eq(self.cells.iter().copied())) {
                return write!(f, " {short}");
            }
        }
        self.cells.iter().try_for_each(|cell| write!(f, " {cell}"))
    }
}
