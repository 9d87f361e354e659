//! How digits are written.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::Shape;
use super::error::{Cause, GridError};

/// How the digits of a grid are written: an alphabet with one character for each, or numbers.
///
/// ```
/// use ninefold::Symbols;
///
/// let symbols: Symbols = "WORD".parse()?;
/// assert_eq!(symbols.label(2).to_string(), "O");
/// assert_eq!(Symbols::NUMBERS.label(12).to_string(), "12");
/// # Ok::<(), ninefold::GridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Symbols(Alphabet);

#[derive(Clone, Debug)]
enum Alphabet {
    Numbers,
    /// The usual alphabets, which millions of grids share without counting references.
    Ascii(&'static str),
    Custom(Arc<str>),
}

impl Symbols {
    /// Decimal numbers from 1, set apart by spaces.
    pub const NUMBERS: Self = Self(Alphabet::Numbers);

    pub(crate) const DIGITS: Self = Self::ascii("123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    pub(crate) const HEXADECIMAL: Self = Self::ascii("0123456789ABCDEF");
    pub(crate) const LETTERS: Self = Self::ascii("ABCDEFGHIJKLMNOPQRSTUVWXYZ");

    /// `alphabet` must be ASCII that [`FromStr`] would accept.
    pub(crate) const fn ascii(alphabet: &'static str) -> Self {
        Self(Alphabet::Ascii(alphabet))
    }

    /// The usual symbols: `0-9A-F` for 16×16, `A-Y` for 25×25, numbers above that, and otherwise
    /// `1-9` followed by letters.
    pub fn default_for(shape: Shape) -> Self {
        match shape.side() {
            16 => Self::HEXADECIMAL,
            25 => Self::LETTERS,
            26.. => Self::NUMBERS,
            _ => Self::DIGITS,
        }
    }

    /// The characters of the digits 1, 2, 3 and so on, or `None` for numbers. There may be more
    /// than a grid needs.
    #[inline]
    pub fn alphabet(&self) -> Option<&str> {
        match &self.0 {
            Alphabet::Numbers => None,
            Alphabet::Ascii(alphabet) => Some(alphabet),
            Alphabet::Custom(alphabet) => Some(alphabet),
        }
    }

    /// How `digit` is written. A blank, 0, is `.`, and a digit past the end of the alphabet is `?`.
    pub fn label(&self, digit: u8) -> impl fmt::Display + use<> {
        match (usize::from(digit).checked_sub(1), self.alphabet()) {
            (None, _) => Label::Character('.'),
            (Some(_), None) => Label::Number(digit),
            (Some(rank), Some(alphabet)) => {
                Label::Character(alphabet.chars().nth(rank).unwrap_or('?'))
            }
        }
    }

    /// Fails unless there is a symbol for every digit of `shape`.
    pub(crate) fn cover(&self, shape: Shape) -> Result<(), GridError> {
        match self.alphabet().map(|alphabet| alphabet.chars().count()) {
            Some(found) if found < shape.side() => {
                Err(Cause::TooFewSymbols { side: shape.side(), found }.into())
            }
            _ => Ok(()),
        }
    }
}

/// Reads an alphabet: a character for each digit, from 1 upwards. No character may repeat, and
/// `.`, `#`, spaces and control characters are refused.
impl FromStr for Symbols {
    type Err = GridError;

    fn from_str(alphabet: &str) -> Result<Self, GridError> {
        let mut seen = std::collections::HashSet::new();
        for symbol in alphabet.chars() {
            if matches!(symbol, '.' | '#') || symbol.is_whitespace() || symbol.is_control() {
                return Err(Cause::ReservedSymbol(symbol).into());
            }
            if !seen.insert(symbol) {
                return Err(Cause::RepeatedSymbol(symbol).into());
            }
        }
        let symbols = Self(Alphabet::Custom(alphabet.into()));
        symbols.cover(Shape::from_side(Shape::MIN_SIDE)?)?;
        Ok(symbols)
    }
}

enum Label {
    Character(char),
    Number(u8),
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Character(character) => character.fmt(f),
            Self::Number(number) => number.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn default_symbols_follow_the_size() {
        let last = |side| {
            Symbols::default_for(Shape::from_side(side).unwrap()).label(side as u8).to_string()
        };
        assert_eq!([9, 12, 16, 20, 25, 36].map(last), ["9", "C", "F", "K", "Y", "36"]);
    }

    #[test]
    fn an_alphabet_may_be_any_distinct_characters() {
        assert_eq!("一二三四".parse::<Symbols>().unwrap().label(3).to_string(), "三");
        for bad in ["ABCA", "AB.D", "AB D", "ABC", ""] {
            assert!(bad.parse::<Symbols>().is_err(), "{bad:?}");
        }
    }
}
