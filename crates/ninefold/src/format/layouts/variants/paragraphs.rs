//! A plain grid in one paragraph, and its rules in another, as an ISS string or as JSON.

use super::iss::{lines, read, write};
use crate::format::assemble::lines::{Lines, Starved};
use crate::format::assemble::solutions::is_full;
use crate::format::layouts::text;
use crate::format::layouts::variants::recognise::{Dialect, recognise};
use crate::format::model::batch::{Batch, Found};
use crate::format::model::note::Topic;
use crate::format::model::options::Options;
use crate::grid::Puzzle;
use crate::grid::rules::HAS_VARIANTS;

/// Such an input is short, so the start of a file of many puzzles is soon ruled out.
const MOST_LINES: u64 = 200;

/// Reads an input that is just a grid and rules without givens, and returns whether it
/// was. It waits for the end of the input only once it has seen both.
pub fn read(all: Lines, options: &Options, batch: &mut Batch) -> Result<bool, Starved> {
    let Some([first, second]) =
        paragraphs(all).filter(|_| HAS_VARIANTS && options.format.is_none())
    else {
        return Ok(false);
    };
    let (grid, items) = match [&first, &second].map(|text| may_be_rules(text)) {
        [false, true] => (first, second),
        [true, false] => (second, first),
        _ => return Ok(false),
    };
    let joined = || {
        let [Ok(found)] = &Vec::from_iter(text::read(&grid, options).outcomes())[..] else {
            return None;
        };
        let plain = Some(&found.puzzle).filter(|puzzle| !puzzle.is_variant())?;
        let add = if is_iss(&items) { with_iss } else { with_json };
        let puzzle = add(plain, &items, options)?;
        let is_same = puzzle.givens().digits() == found.puzzle.givens().digits();
        // A full grid is rather the solution.
        (is_same && !is_full(&puzzle)).then_some(Found {
            puzzle,
            line: all.number + 1,
            guesses: found.guesses,
        })
    };
    let Some(found) = joined() else { return Ok(false) };
    if !all.is_last {
        return Err(Starved);
    }
    let topic = if is_iss(&items) { Topic::JoinedParagraphs } else { Topic::JoinedJson };
    batch.notes.push(topic.at(found.line));
    batch.push(Ok(found));
    Ok(true)
}

fn with_iss(plain: &Puzzle, items: &str, options: &Options) -> Option<Puzzle> {
    let items = String::from_iter(items.lines().map(lines::without_spaces));
    read::read(&(write::write(plain).ok()? + &items)).ok()?.finish(options).ok()
}

fn with_json(plain: &Puzzle, object: &str, options: &Options) -> Option<Puzzle> {
    let batch = text::read(object, &Options { shape: Some(plain.shape()), ..options.clone() });
    let [other] = batch.puzzles() else { return None };
    let has_givens = other.givens().digits().iter().any(|&digit| digit != 0);
    if has_givens || !other.is_variant() || other.has_unread_rules() || batch.len() > 1 {
        return None;
    }
    plain.clone().with_rules(other.rules().to_vec()).ok()
}

fn may_be_rules(text: &str) -> bool {
    is_iss(text) || text.trim_start().starts_with('{')
}

fn is_iss(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with('.') && recognise(text).is_some_and(|found| found.dialect == Dialect::Iss)
}

/// The paragraphs that have come so far, without comments, if they are two.
fn paragraphs(all: Lines) -> Option<[String; 2]> {
    let (mut lines, mut rows) = (Lines { is_last: true, ..all }, Vec::new());
    while let Some(line) = lines.next().ok()? {
        if lines.number > all.number + MOST_LINES {
            return None;
        }
        rows.extend(Some(line).filter(|line| !line.trim_ascii_start().starts_with(b"#")));
    }
    // A grid of several rows needs no empty line after it.
    let is_item = |row: &&[u8]| str::from_utf8(row).is_ok_and(may_be_rules);
    if let Some(at @ 2..) = rows.iter().position(is_item)
        && rows[at - 2..at].iter().all(|row| (1..81).contains(&row.trim_ascii().len()))
    {
        rows.insert(at, b"");
    }
    let mut paragraphs =
        rows.split(|row| row.trim_ascii().is_empty()).filter(|rows| !rows.is_empty());
    let both = [paragraphs.next()?, paragraphs.next()?];
    let text = |rows: &[&[u8]]| String::from_utf8_lossy(&rows.join(&b'\n')).into_owned();
    paragraphs.next().is_none().then(|| both.map(text))
}
