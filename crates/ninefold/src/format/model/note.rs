//! What is said about input that could be read, but perhaps not as it was meant.

use std::fmt;

/// A choice that the reader made where the text allows two readings. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Guess {
    /// A 16×16 has neither `0` nor `G`. It was read as `0-F`, but may be `1-G`.
    #[error("neither 0 nor G occurs, so the symbols were read as 0-F, not 1-G")]
    Hexadecimal,
    /// No borders show the boxes. They were taken to be wide, such as 2×3, but may be tall.
    #[error("no borders show the boxes, so they were taken to be wide")]
    WideBoxes,
    /// A short line among 9×9 lines was read as a smaller puzzle, but may be a 9×9 cut short.
    #[error("this line was read as a smaller puzzle, but may be a 9×9 cut short")]
    OtherSize,
}

/// The guesses made for one puzzle: bit n stands for the n-th [`Guess`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Guesses(u8);

impl Guesses {
    pub fn add_if(&mut self, guess: Guess, is_made: bool) {
        self.0 |= u8::from(is_made) << guess as u8;
    }

    pub fn without(self, guess: Guess) -> Self {
        Self(self.0 & !(1 << guess as u8))
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Guess> {
        let all = [Guess::Hexadecimal, Guess::WideBoxes, Guess::OtherSize];
        all.into_iter().filter(move |&guess| self.0 >> guess as u8 & 1 == 1)
    }
}

/// A remark on a line of the input, such as a rule that is not applied or a grid that was passed
/// over. It displays as a sentence, with any control character of the input escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    line: u64,
    topic: Topic,
}

impl Note {
    /// The line that it is about, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Whether it says that a puzzle [has unread rules](crate::Puzzle::has_unread_rules).
    // For the command. No promise covers it.
    #[doc(hidden)]
    pub fn is_about_unread_rules(&self) -> bool {
        self.topic == Topic::UnreadRules
    }

    /// Whether it says that a record holds a grid besides its puzzle.
    // For the command. No promise covers it.
    #[doc(hidden)]
    pub fn is_about_another_grid(&self) -> bool {
        matches!(self.topic, Topic::OtherGrid(_) | Topic::SecondGrid)
    }

    pub(in crate::format) fn says_that_rules_are_classic(&self) -> bool {
        matches!(self.topic, Topic::Rule(_))
    }

    pub(in crate::format) fn moved(self, line: u64) -> Self {
        Self { line, ..self }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.topic.fmt(f)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Topic {
    #[error(transparent)]
    Guess(Guess),
    #[error(
        "each line from here was read as a small puzzle, but they may be the rows of one grid; name its boxes to read them so"
    )]
    SmallPuzzles,
    #[error("{0:?} may state a rule, but only the classic rules are applied")]
    Rule(String),
    #[error("the puzzle has drawings or scripts that may be rules; the verdict leaves them out")]
    UnreadRules,
    #[error("the next line was read as another ISS puzzle; if it is a part of this one, indent it")]
    SeparateStrings,
    #[error("the grid and the ISS string were read as one puzzle")]
    JoinedParagraphs,
    #[error("the indented lines were read as one ISS puzzle; an empty line sets puzzles apart")]
    JoinedStrings,
    #[error("the grid and the rules in JSON were read as one puzzle")]
    JoinedJson,
    #[error("the second grid was read as the regions of a jigsaw")]
    JoinedRegions,
    #[error(
        "this grid looks like the regions of a jigsaw, but was read as a puzzle; give it as --rule 'jigsaw …'"
    )]
    LoneRegions,
    #[error("a second grid stands beside the puzzle, and was not read")]
    SecondGrid,
    #[error("{0:?} holds another grid, which was not read")]
    OtherGrid(String),
    #[error("the only grid of this record is full, so it may be the solution of a missing puzzle")]
    OnlySolution,
    #[error("this record holds several puzzles, and each gets an answer")]
    SeveralPuzzles,
    #[error("this grid only adds digits to the one before it, so it was passed over as progress")]
    Progress,
    #[error(
        "this full grid is called a solution, and was passed over, though it does not complete the puzzle before it"
    )]
    OtherSolution,
    #[error("this has cells, but looks like other text and was passed over")]
    Lookalike,
    #[error("the player's {0} were not read")]
    Unread(&'static str),
}

impl Topic {
    pub fn at(self, line: u64) -> Note {
        Note { line, topic: self }
    }
}

/// The start of a name from the input, for a message.
pub fn shortened(name: &str) -> String {
    name.trim().chars().take(40).collect()
}
