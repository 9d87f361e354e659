//! The chances of a grid's own digits, from those of all symbols.

use std::ops::Range;

use ninefold::Symbols;

use crate::cells::{BLANK, FIRST_LETTER, FIRST_NUMBER, OTHER, Sighting, ZERO};

/// How much a symbol of another alphabet counts. What looks like a B in a 9×9 is most likely an 8.
const FOREIGN_WEIGHT: f32 = 0.05;

pub struct Alphabet {
    pub symbols: Symbols,
    /// The network's class for a blank, and for each digit.
    classes: Vec<usize>,
}

impl Alphabet {
    /// A 16×16 is written in `0-F`, in `1-G` or in numbers. The one that fits most cells is taken.
    pub fn of(sightings: &[Sighting]) -> Self {
        let named = |symbols: &str, classes: Range<usize>| Self {
            symbols: symbols.parse().expect("no symbol repeats"),
            classes: [BLANK].into_iter().chain(classes).collect(),
        };
        let side = sightings.len().isqrt();
        let from_one = named(&"123456789ABCDEFG"[..side], ZERO + 1..ZERO + 1 + side);
        if side < 16 {
            return from_one;
        }
        let classes = [BLANK].into_iter().chain(ZERO + 1..FIRST_LETTER).chain(FIRST_NUMBER..OTHER);
        let numbers = Self { symbols: Symbols::NUMBERS, classes: classes.collect() };
        let fit = |alphabet: &Self| sightings.iter().map(|it| alphabet.share(it)).sum::<f32>();
        let better = |best, next| if fit(&next) > fit(&best) + 0.5 { next } else { best };
        [from_one, numbers].into_iter().fold(named("0123456789ABCDEF", ZERO..ZERO + 16), better)
    }

    fn share(&self, sighting: &Sighting) -> f32 {
        self.classes.iter().map(|&class| sighting.chances[class]).sum()
    }

    pub fn odds(&self, sighting: &Sighting) -> Odds {
        let (own, other) = (self.share(sighting), sighting.chances[OTHER]);
        let total = own + other + FOREIGN_WEIGHT * (1.0 - own - other).max(0.0);
        Odds(self.classes.iter().map(|&class| sighting.chances[class] / total).collect())
    }
}

/// The chance of a blank and of each digit. What they leave of 1 is that of something else.
pub struct Odds(Vec<f32>);

impl Odds {
    pub fn of(&self, digit: u8) -> f32 {
        self.0[usize::from(digit)]
    }

    pub fn digits(&self) -> Range<u8> {
        0..self.0.len() as u8
    }

    pub fn likeliest(&self) -> u8 {
        self.digits().fold(0, |best, next| if self.of(next) > self.of(best) { next } else { best })
    }

    pub fn is_foreign(&self) -> bool {
        self.0.iter().sum::<f32>() < 0.3
    }
}
