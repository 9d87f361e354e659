//! How the kinds of rule in one puzzle are told apart, in colour and in black and white.

use super::figure::Colour;
use crate::Rule;
use crate::grid::rules::{Kind, Layout};

/// The lines that have nothing at their ends to tell them by.
const LINES: [(Kind, Colour); 9] = [
    (Kind::Whisper, Colour::Green),
    (Kind::Renban, Colour::Purple),
    (Kind::Palindrome, Colour::Grey),
    (Kind::RegionSum, Colour::Blue),
    (Kind::Entropic, Colour::Orange),
    (Kind::Modular, Colour::Teal),
    (Kind::Nabner, Colour::Yellow),
    (Kind::Zipper, Colour::Red),
    (Kind::PairTable, Colour::Grey),
];

/// A stroke, and perhaps a narrower one along its middle.
#[derive(Clone, Copy)]
pub struct Pattern {
    name: &'static str,
    pub width: f32,
    pub dashes: Option<[f32; 2]>,
    pub core: Option<(Colour, f32, Option<[f32; 2]>)>,
}

const SOLID: Pattern = Pattern { name: "solid", width: 0.2, dashes: None, core: None };
const DASHES: Option<[f32; 2]> = Some([0.17, 0.33]);

/// The first kind of line in a puzzle gets the first pattern, and so on.
const PATTERNS: [Pattern; LINES.len()] = [
    SOLID,
    Pattern { name: "hollow", core: Some((Colour::Paper, 0.08, None)), ..SOLID },
    Pattern { name: "dashed", dashes: DASHES, ..SOLID },
    Pattern { name: "dotted", dashes: Some([0.001, 0.249]), width: 0.18, ..SOLID },
    Pattern { name: "with a dark core", core: Some((Colour::Slate, 0.025, None)), ..SOLID },
    Pattern {
        name: "with holes",
        core: Some((Colour::Paper, 0.11, Some([0.001, 0.249]))),
        ..SOLID
    },
    Pattern {
        name: "with dark dots",
        core: Some((Colour::Slate, 0.06, Some([0.001, 0.199]))),
        ..SOLID
    },
    Pattern { name: "thin", width: 0.08, ..SOLID },
    Pattern { name: "thin and dashed", width: 0.08, dashes: Some([0.1, 0.15]), ..SOLID },
];

/// What is drawn round a number beside a row or a column.
#[derive(Clone, Copy)]
pub enum Frame {
    None,
    Circle,
    Square,
    Diamond,
}

const OUTSIDE: [Kind; 4] = [Kind::Sandwich, Kind::XSum, Kind::Skyscraper, Kind::NumberedRoom];

pub struct Looks<'a> {
    side: usize,
    /// The first rule of each kind, and of each meaning that a kind of line has.
    firsts: Vec<&'a Rule>,
}

impl<'a> Looks<'a> {
    pub fn of(layout: Layout<'a>) -> Self {
        let mut looks = Self { side: layout.shape.side(), firsts: Vec::new() };
        for rule in layout.rules {
            if !looks.firsts.iter().any(|first| looks.are_alike(first, rule)) {
                looks.firsts.push(rule);
            }
        }
        looks
    }

    fn are_alike(&self, one: &Rule, other: &Rule) -> bool {
        one.kind() == other.kind()
            && match one.kind() {
                Kind::Whisper | Kind::Lockout | Kind::Modular => {
                    one.number(self.side) == other.number(self.side)
                }
                Kind::PairTable => one.numbers() == other.numbers(),
                _ => true,
            }
    }

    /// How many of the `kinds` before `kind` the puzzle has.
    fn rank(&self, kind: Kind, kinds: &[Kind]) -> usize {
        let earlier = kinds.iter().take_while(|&&other| other != kind);
        earlier.filter(|&&other| self.firsts.iter().any(|rule| rule.kind() == other)).count()
    }

    pub fn line(&self, kind: Kind) -> Option<(Colour, Pattern)> {
        let &(_, colour) = LINES.iter().find(|line| line.0 == kind)?;
        Some((colour, PATTERNS[self.rank(kind, &LINES.map(|line| line.0))]))
    }

    pub fn frame(&self, kind: Kind) -> Frame {
        [Frame::None, Frame::Circle, Frame::Square, Frame::Diamond][self.rank(kind, &OUTSIDE)]
    }

    /// What a line is marked with, if others of its kind mean something else.
    pub fn mark(&self, rule: &Rule) -> Option<String> {
        let mut meanings = self.firsts.iter().filter(|first| first.kind() == rule.kind());
        meanings.clone().nth(1)?;
        match rule.kind() {
            Kind::PairTable => meanings.position(|first| self.are_alike(first, rule)).map(letter),
            _ => Some(rule.number(self.side).to_string()),
        }
    }

    /// The rule's statement, which also says how to know it.
    pub fn statement(&self, rule: &Rule) -> String {
        let (statement, title) = (rule.statement(self.side), rule.title());
        let Some(mut look) = self.look(rule.kind()) else { return statement };
        if let Some(mark) = self.mark(rule) {
            look += &format!(", marked {mark}");
        }
        statement.replacen(title, &format!("{title} ({look})"), 1)
    }

    pub fn look(&self, kind: Kind) -> Option<String> {
        if let Some((colour, pattern)) = self.line(kind) {
            return Some(format!("{}, {}", colour.name(), pattern.name));
        }
        let look = match kind {
            Kind::Killer => "dashed outline",
            Kind::Sum => "dotted outline",
            Kind::ExtraRegion => "shaded, with an outline",
            Kind::Clone => "yellow, with the same letter",
            Kind::DoubleArrow => "dashed",
            Kind::Between => "from circle to circle",
            Kind::Lockout => "from diamond to diamond",
            Kind::SlowThermo => "hollow",
            Kind::Odd => "grey circle",
            Kind::Even => "grey square",
            Kind::Maximum => "arrowheads outwards",
            Kind::Minimum => "arrowheads inwards",
            Kind::Quadruple => "circle on a corner",
            Kind::RowIndexer => "blue, marked R",
            Kind::ColumnIndexer => "red, marked C",
            Kind::BoxIndexer => "green, marked B",
            Kind::LittleKiller => "number with an arrow",
            _ if OUTSIDE.contains(&kind) => match self.frame(kind) {
                Frame::None => "number outside",
                Frame::Circle => "number outside, in a circle",
                Frame::Square => "number outside, in a square",
                Frame::Diamond => "number outside, in a diamond",
            },
            _ => return None,
        };
        Some(look.to_owned())
    }
}

/// `a` to `z`, then `aa` to `zz`, and so on.
pub fn letter(number: usize) -> String {
    let last = char::from(b'a' + (number % 26) as u8);
    let before = (number / 26).checked_sub(1).map(letter).unwrap_or_default();
    format!("{before}{last}")
}
