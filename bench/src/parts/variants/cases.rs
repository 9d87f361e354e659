//! The public set of variant puzzles, and what an answer to one is.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

#[derive(Debug, Default, PartialEq, Eq)]
pub enum Answer {
    #[default]
    Unsolvable,
    Unique(Vec<u8>),
    Multiple,
}

impl Answer {
    /// A solution is a figure for each cell, or numbers with commas between them.
    pub fn read(verdict: &str, solution: &str) -> Result<Self> {
        let digits: Result<_, _> = match solution.contains(',') {
            true => solution.split(',').map(str::parse).collect(),
            false => solution.split_inclusive(|_| true).map(str::parse).collect(),
        };
        Ok(match verdict {
            "unsolvable" => Self::Unsolvable,
            "unique" => Self::Unique(digits.context("the solution is no list of digits")?),
            "multiple" => Self::Multiple,
            other => bail!("{other:?} is no verdict"),
        })
    }
}

pub struct Run {
    pub time: Duration,
    /// `None` if the run reached the cap.
    pub answer: Option<Answer>,
}

#[derive(Default)]
pub struct Case {
    pub file: String,
    /// As its source has it.
    pub text: String,
    /// The same puzzle as an ISS string.
    pub iss: String,
    pub answer: Answer,
    pub is_link: bool,
    pub is_by_tarek: bool,
}

/// The puzzles whose path holds one of `words`, or all if there are none.
pub fn load(folder: &Path, words: &[String]) -> Result<Vec<Case>> {
    let read = |name: &str| {
        let path = folder.join(name);
        fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))
    };
    let (index, strings) = (read("index.tsv")?, read("as-iss.tsv")?);
    let strings: HashMap<_, _> = strings.lines().filter_map(|line| line.split_once('\t')).collect();
    let mut lines = index.lines();
    let heading = lines.next().unwrap_or_default();
    let mut cases = Vec::new();
    for line in lines {
        let row: HashMap<_, _> = heading.split('\t').zip(line.split('\t')).collect();
        let field = |name: &str| row.get(name).with_context(|| format!("index.tsv lacks {name}"));
        let (file, format) = (*field("file")?, *field("format")?);
        if words.is_empty() || words.iter().any(|word| file.contains(word)) {
            let iss = strings.get(file).with_context(|| format!("as-iss.tsv lacks {file}"))?;
            cases.push(Case {
                file: file.trim_start_matches("puzzles/").into(),
                text: read(file)?,
                iss: (*iss).into(),
                answer: Answer::read(field("verdict")?, field("solution")?)?,
                is_link: ["fpuzzles", "sudokumaker", "sudokupad"]
                    .iter()
                    .any(|f| format.contains(f)),
                is_by_tarek: *field("author")? == "tarek",
            });
        }
    }
    ensure!(!cases.is_empty(), "no variant puzzle has {} in its path", words.join(" or "));
    Ok(cases)
}
