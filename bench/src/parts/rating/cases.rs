//! The puzzles to rate, with their published ratings.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ninefold::logic::Score;

use crate::board::Board;
use crate::options::{Options, public_sets, select};
use crate::sets::Source;

const BUILT_IN_COUNT: usize = 2000;

/// Each band's name and highest rating.
pub const BANDS: [(&str, Score); 6] = [
    ("below 4", Score::from_tenths(39)),
    ("4 to 6.9", Score::from_tenths(69)),
    ("7 to 8.4", Score::from_tenths(84)),
    ("8.5 to 9.9", Score::from_tenths(99)),
    ("10 to 10.9", Score::from_tenths(109)),
    ("from 11", Score::from_tenths(u8::MAX)),
];

#[derive(Debug, PartialEq)]
pub struct Case {
    pub puzzle: Board,
    /// ER, EP and ED, as far as the file gives them.
    pub published: Vec<Score>,
    /// The library's ER, once it is known.
    pub ours: Score,
}

impl Case {
    pub fn band(&self) -> usize {
        let rating = *self.published.first().unwrap_or(&self.ours);
        BANDS.iter().filter(|(_, highest)| *highest < rating).count()
    }
}

pub struct Set {
    pub name: String,
    pub cases: Vec<Case>,
}

/// The user's files, or else the public ones, or else built-in puzzles.
pub fn load(options: &Options) -> Result<Vec<Set>> {
    let mut files = options.files.clone();
    if files.is_empty()
        && let Some(folder) = public_sets("rating")
    {
        files.extend(
            ["rated.txt", "rated-hard.txt", "rated-nested.txt"].map(|name| folder.join(name)),
        );
        files.retain(|path: &PathBuf| path.is_file());
    }
    let mut sets = files.iter().map(|path| read(path)).collect::<Result<Vec<_>>>()?;
    if sets.is_empty() {
        let minimal = Source::minimal();
        let unrated = |puzzle| Case { puzzle, published: Vec::new(), ours: Score::default() };
        let set = minimal.load(BUILT_IN_COUNT, options.seed)?;
        let cases = set.cases().map(|case| unrated(case.puzzle)).collect();
        sets.push(Set { name: minimal.name, cases });
    }
    select(sets, &options.sets, |set| &set.name)
}

fn read(path: &Path) -> Result<Set> {
    let place = path.display();
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {place}"))?;
    let lines = text.lines().map(str::trim).zip(1..);
    let cases: Vec<Case> = lines
        .filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
        .map(|(line, number)| {
            case(line).with_context(|| format!("{place}:{number}: expected PUZZLE [ER [EP [ED]]]"))
        })
        .collect::<Result<_>>()?;
    ensure!(!cases.is_empty(), "{place} has no puzzles");
    Ok(Set { name: path.file_stem().unwrap_or_default().to_string_lossy().into(), cases })
}

fn case(line: &str) -> Option<Case> {
    let mut words = line.split_whitespace();
    let puzzle = Board::parse(words.next()?)?;
    let published = words.take(3).map(score).collect::<Option<_>>()?;
    Some(Case { puzzle, published, ours: Score::default() })
}

/// Reads a rating such as `7.2`.
pub fn score(word: &str) -> Option<Score> {
    let (whole, tenth) = word.split_once('.').filter(|(_, tenth)| tenth.len() == 1)?;
    format!("{whole}{tenth}").parse().ok().map(Score::from_tenths)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_rating_decides_the_band() {
        let band = |ratings| case(&format!("{} {ratings}", ".".repeat(81))).map(|case| case.band());
        let bands =
            ["3.8 1.2 1.2", "4.0", "6.9", "7.0", "8.4", "8.5", "10.0", "10.9", "11.0"].map(band);
        assert_eq!(bands, [0, 1, 1, 2, 2, 3, 4, 4, 5].map(Some));
        assert_eq!(["7", "7.25", "hard", "99.9"].map(band), [None; 4]);
    }
}
