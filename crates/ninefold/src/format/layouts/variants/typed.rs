//! One puzzle as a person types it: a grid or none, and a rule on each line or a map of regions.

use crate::data;
use crate::format::assemble::lines::{Item, Lines, Source, Starved};
use crate::format::assemble::regions;
use crate::format::layouts::text;
use crate::format::model::batch::{Batch, Found, Outcome};
use crate::format::model::error::Cause;
use crate::format::model::note::{Guesses, Topic};
use crate::format::model::options::Options;
use crate::grid::rules::{Kind, MAX_SIDE};
use crate::grid::{Puzzle, Rule, Shape};

/// Such an input is short, so the start of a file of many puzzles is soon ruled out.
const MOST_LINES: usize = 500;

/// A rule's line, and its text.
type Typed = (u64, String);

/// Reads an input that is one puzzle with such rules, and returns whether it was. It waits for the
/// end of the input only once it has seen a rule.
pub fn read(all: Lines, options: &Options, batch: &mut Batch) -> Result<bool, Starved> {
    if options.format.is_some() || memchr::memchr_iter(b'\n', all.rest).nth(MOST_LINES).is_some() {
        return Ok(false);
    }
    let written = String::from_utf8_lossy(all.rest);
    let mut rows = Vec::from_iter(written.lines());
    let mut typed = take_rules(&mut rows, all.number);
    let map = take_map(&mut rows, all.number);
    let map_line = map.as_ref().map(|map| map.0);
    typed.extend(map);
    let Some(&(first, _)) = typed.first() else { return Ok(false) };

    let rules = Vec::from_iter(typed.iter().filter_map(|(_, text)| text.parse::<Rule>().ok()));
    let (mut options, mut rest) = (options.clone(), Batch::new());
    options.expect_rules(&rules);
    let grid = rows.join("\n");
    let mut lines = Lines { number: all.number, ..Lines::all(grid.as_bytes()) };
    text::assembler().read(&mut lines, &mut options, &mut rest);
    let has_clue = rules.iter().any(|rule| !rule.cells().is_empty());
    let is_title =
        |outcome: &Outcome| outcome.as_ref().is_err_and(|e| *e.cause() == Cause::NotCells);
    let found = match &Vec::from_iter(rest.outcomes().filter(|outcome| !is_title(outcome)))[..] {
        [] if has_clue => Ok(without_givens(first, &options)),
        // A lone `Diagonal` above a grid is its title.
        [Ok(found)] if has_clue || typed.iter().any(|(line, _)| *line > found.line) => {
            Ok(found.clone())
        }
        [Err(error)] if has_clue || map_line.is_some() => Err(error.clone()),
        _ => return Ok(false),
    };
    if !all.is_last {
        return Err(Starved);
    }
    rest.notes.retain(|note| !note.says_that_rules_are_classic());
    batch.notes.append(&mut rest.notes);
    batch.notes.extend(map_line.map(|line| Topic::JoinedRegions.at(line)));
    batch.push(found.and_then(|found| with_rules(found, &typed)));
    Ok(true)
}

fn without_givens(line: u64, options: &Options) -> Found {
    let shape = options.shape.unwrap_or(Shape::CLASSIC);
    let puzzle = Puzzle::new(shape, &vec![0; shape.cell_count()]).expect("blanks fit any shape");
    Found { puzzle, line, guesses: Guesses::default() }
}

fn with_rules(found: Found, typed: &[Typed]) -> Outcome {
    let rules: Result<Vec<Rule>, _> = typed.iter().map(|(_, text)| text.parse()).collect();
    let puzzle = rules.and_then(|rules| found.puzzle.with_rules(rules)).map_err(|error| {
        let line = typed.iter().find(|(_, text)| error.is_about_rule(text));
        Cause::TypedRule(error).at(line.map_or(found.line, |line| line.0), 1)
    })?;
    Ok(Found { puzzle, ..found })
}

/// `row` without a comment, or the marks of a list or a quotation.
fn contents(row: &str) -> &str {
    let text = row.split('#').next().unwrap_or_default();
    text.trim_start_matches(['\u{feff}', '>', '-', '*', '•', ' ', '\t'])
        .trim_end_matches([';', ' ', '\t'])
}

/// The rule in `text`, unless it is rather a title such as `Killer 7` or `Jigsaw Sudoku`.
fn sure_rule(text: &str) -> Option<Rule> {
    let rule: Rule = text.starts_with(char::is_alphabetic).then(|| text.parse().ok())??;
    let is_sure = match rule.kind() {
        Kind::Jigsaw => {
            let regions = rule.numbers();
            let is_map = regions.len() + 1 >= Shape::MIN_SIDE.pow(2)
                && regions.iter().max() <= Some(&(regions.len().isqrt() as i32 + 1));
            is_map && !text.contains("..")
        }
        _ if rule.cells().is_empty() => Puzzle::new(Shape::CLASSIC, &[0; 81])
            .is_ok_and(|grid| grid.with_rules([rule.clone()]).is_ok()),
        _ => true,
    };
    is_sure.then_some(rule)
}

/// Empties the rows that are rules, if one surely is, and gives them. Words just after a rule count
/// too, so that a slip in one is named.
fn take_rules(rows: &mut [&str], lines_before: u64) -> Vec<Typed> {
    let mut typed = Vec::new();
    if !rows.iter().any(|row| sure_rule(contents(row)).is_some()) {
        return typed;
    }
    let mut follows_rule = false;
    for (row, line) in rows.iter_mut().zip(lines_before + 1..) {
        let text = contents(row);
        if text.is_empty() && row.contains('#') {
            continue;
        }
        let name = text.bytes().take_while(u8::is_ascii_alphabetic);
        let is_word = name.filter(|byte| byte.is_ascii_lowercase() && *byte != b'x').count() > 1;
        let is_heading = text.ends_with(':');
        let has_cell = Rule::words(text).iter().any(|word| data::is_cell(word));
        follows_rule =
            sure_rule(text).is_some() || (is_word && !is_heading && (follows_rule || has_cell));
        if follows_rule {
            typed.push((line, text.to_owned()));
            *row = "";
        }
    }
    typed
}

/// Empties the last rows, if they are the map of a jigsaw, and gives that as a rule.
fn take_map(rows: &mut [&str], lines_before: u64) -> Option<Typed> {
    let mut labels = Vec::new();
    for first in (0..rows.len()).rev() {
        labels.splice(
            ..0,
            rows[first].chars().filter(|c| !c.is_whitespace() && !",|+-".contains(*c)),
        );
        if labels.len() > MAX_SIDE * MAX_SIDE || !labels.iter().all(char::is_ascii_alphanumeric) {
            break;
        }
        if let Some(jigsaw) = regions::of_labels(&labels) {
            rows[first..].fill("");
            return Some((lines_before + first as u64 + 1, jigsaw.to_string()));
        }
    }
    None
}

/// One error for the clues from `line` on, which [`read`] has not taken and no puzzle will get.
pub fn refuse_stray_rules(
    line: &[u8],
    lines: &mut Lines,
    source: Source,
) -> Result<Option<Item>, Starved> {
    let is_clue = |line: &[u8]| {
        let text = str::from_utf8(line).map(contents).unwrap_or_default();
        text.split(' ').any(data::is_cell)
            && sure_rule(text).is_some_and(|rule| !rule.cells().is_empty())
    };
    if source.options.depth > 0 || !is_clue(line) {
        return Ok(None);
    }
    let (error, mut ahead) = (Cause::StrayRules.at(lines.number, 1), *lines);
    while !source.is_list && ahead.next()?.is_some_and(is_clue) {
        *lines = ahead;
    }
    Ok(Some(Item::Read(vec![Err(error)], Vec::new())))
}
