//! Finds the grid in an answer, which may be the whole reply of a person or a model.
//!
//! A file's reader refuses what is unclear. This one knows the size and symbols to look for, and
//! passes over all else: prose, row numbers, and the markup of Markdown, LaTeX, HTML and JSON.

use std::mem;

use crate::{Grid, Puzzle};

/// The last grid in `reply` that attempts `puzzle`. A check that follows the answer, such as a list
/// of its columns, misses many givens. It counts only if there is no attempt, as does the puzzle itself.
pub fn last_grid(reply: &str, puzzle: &Puzzle) -> Option<Grid> {
    let (shape, givens) = (puzzle.shape(), puzzle.givens());
    let label = |digit| givens.symbols().label(digit as u8).to_string();
    let mut finder =
        Finder { labels: (1..=shape.side()).map(label).collect(), ..Finder::default() };
    without_markup(reply).lines().for_each(|line| finder.line(line));
    let merit = |grid: &&Vec<u8>| {
        let cells = givens.digits().iter().zip(*grid);
        let fills_some = cells.clone().any(|(&given, &digit)| given == 0 && digit != 0);
        let at_givens = cells.filter(|&(&given, _)| given != 0);
        let kept = at_givens.clone().filter(|(given, digit)| given == digit).count();
        (fills_some, 4 * kept >= 3 * at_givens.count())
    };
    // Of equals this takes the last.
    Grid::new(shape, finder.grids.iter().max_by_key(merit)?).ok()
}

/// Has a space for each HTML tag, LaTeX command and argument that is a name, as in `\color{red}`.
fn without_markup(mut text: &str) -> String {
    let mut plain = String::new();
    while let Some(at) = text.find(['\\', '<', '{', '&']) {
        let (opening, rest) = (&text[at..=at], &text[at + 1..]);
        let past_name = rest.trim_start_matches(|it: char| it.is_ascii_alphabetic() || it == '/');
        let name = &rest[..rest.len() - past_name.len()];
        let after = match (opening, name) {
            ("\\", "cline") => Some(past_name.trim_start_matches(|it| "{-0123456789".contains(it))),
            ("\\", "") => rest.strip_prefix('\\'),
            ("\\", _) => Some(past_name),
            ("<", _) if !name.is_empty() && past_name.starts_with([' ', '>']) => {
                past_name.trim_start_matches(|it| !"<>\n".contains(it)).strip_prefix('>')
            }
            ("{", _) if name.len() > 2 => past_name.strip_prefix('}'),
            ("&", "nbsp") => Some(past_name),
            _ => None,
        };
        plain.extend([&text[..at], if after.is_some() { " " } else { opening }]);
        text = after.unwrap_or(rest);
    }
    plain + text
}

/// Cells with no other word between them.
#[derive(Default)]
struct Stretch {
    /// `None` is a dash, a star or an empty field of a table, which is a blank only if one lacks.
    marks: Vec<Option<u8>>,
    /// The first word as a number, which may be the row's, and the count of marks up to its end.
    heading: Option<(usize, usize)>,
    has_full_stop: bool,
}

impl Stretch {
    /// Its cells past the first `skipped` marks, if there are `count` of them.
    fn cells(&self, skipped: usize, count: usize) -> Option<Vec<u8>> {
        let marks = &self.marks[skipped..];
        let mut cells = Vec::from_iter(marks.iter().flatten().copied());
        if cells.len() == count + 1 && self.has_full_stop {
            cells.pop();
        } else if marks.len() == count && !cells.is_empty() {
            cells = marks.iter().map(|mark| mark.unwrap_or(0)).collect();
        }
        (cells.len() == count).then_some(cells)
    }
}

#[derive(Default)]
struct Finder {
    labels: Vec<String>,
    /// The rows that have followed each other, with their numbers if they have any.
    rows: Vec<(Option<usize>, Vec<u8>)>,
    /// The cells that have followed each other one to a line, as indented JSON has them.
    column: Vec<u8>,
    last_row_had_prose: bool,
    grids: Vec<Vec<u8>>,
}

impl Finder {
    fn line(&mut self, line: &str) {
        let (stretches, has_prose) = self.stretches(line);
        let side = self.labels.len();
        let starts_remark = line.trim().is_empty() || has_prose && !self.last_row_had_prose;
        if starts_remark && self.rows.len().is_multiple_of(side) {
            self.rows.clear();
        }
        let mut cells = stretches.iter().flat_map(|it| it.marks.iter().flatten());
        match (cells.next(), cells.next()) {
            (None, _) if !has_prose => return,
            (Some(&cell), None) if !has_prose => self.column.push(cell),
            _ => self.column.clear(),
        }
        if self.column.len() == side * side {
            self.grids.push(mem::take(&mut self.column));
        }
        let mut has_row = false;
        for stretch in stretches {
            self.grids.extend(stretch.cells(0, side * side));
            let numbered = |(number, skipped)| Some((Some(number), stretch.cells(skipped, side)?));
            let plain = stretch.cells(0, side).map(|cells| (None, cells));
            if let Some(row) = plain.or_else(|| numbered(stretch.heading?)) {
                (has_row, self.last_row_had_prose) = (true, has_prose);
                self.add_row(row);
            }
        }
        if !has_row {
            self.rows.clear();
        }
    }

    fn add_row(&mut self, row: (Option<usize>, Vec<u8>)) {
        self.rows.push(row);
        let Some(first) = self.rows.len().checked_sub(self.labels.len()) else { return };
        let rows = &self.rows[first..];
        let count_from = |first| rows.iter().zip(first..).all(|(row, it)| row.0 == Some(it));
        if count_from(0) || count_from(1) || rows.iter().all(|row| row.0.is_none()) {
            self.grids.push(rows.iter().flat_map(|row| &row.1).copied().collect());
        }
    }

    /// The stretches of a line, and whether it has other words too.
    fn stretches(&self, line: &str) -> (Vec<Stretch>, bool) {
        let ends_word = |it: char| !it.is_alphanumeric() && self.cell(&it.to_string()).is_none();
        let (mut done, mut stretch, mut has_prose) = (Vec::new(), Stretch::default(), false);
        let (mut previous, mut is_field_empty) = (' ', false);
        for piece in line.split_inclusive(ends_word) {
            let word = piece.strip_suffix(ends_word).unwrap_or(piece);
            let after = piece[word.len()..].chars().next().unwrap_or(' ');
            let is_border = word.len() > 1 && word.bytes().all(|it| it == b'_');
            let cells = if is_border { Some(Vec::new()) } else { self.word(word) };
            let is_list_number = after == ')' && previous != '(' && stretch.heading.is_none();
            let is_grid = cells.as_ref().is_some_and(|it| it.len() >= self.labels.len().pow(2));
            has_prose |= cells.is_none();
            if cells.is_none() || is_grid {
                done.push(mem::take(&mut stretch));
            }
            if let Some(cells) = cells.filter(|it| !it.is_empty()) {
                stretch.marks.extend(cells.into_iter().map(Some));
                let number = word.trim_end_matches('.').parse().unwrap_or(0);
                stretch.heading.get_or_insert((number, stretch.marks.len()));
                stretch.has_full_stop = word.ends_with(['.', '?']);
            }
            is_field_empty &= word.is_empty();
            let is_dash = word.is_empty() && previous == ' ' && "-*".contains(after);
            if is_dash || is_field_empty && "|&".contains(after) {
                stretch.marks.push(None);
            }
            is_field_empty = "|&".contains(after) || is_field_empty && after == ' ';
            if is_grid || is_list_number || ":=".contains(after) {
                done.push(mem::take(&mut stretch));
            }
            previous = after;
        }
        done.push(stretch);
        (done, has_prose)
    }

    /// One cell, such as the 12 of a grid of numbers, or else a cell for each character.
    fn word(&self, word: &str) -> Option<Vec<u8>> {
        match self.cell(word) {
            Some(cell) => Some(vec![cell]),
            None => word.chars().map(|it| self.cell(&it.to_string())).collect(),
        }
    }

    fn cell(&self, text: &str) -> Option<u8> {
        let rank = self.labels.iter().position(|label| label == text);
        let rank = rank.or_else(|| self.labels.iter().position(|it| it.eq_ignore_ascii_case(text)));
        let is_blank = matches!(text, "." | "0" | "_" | "?" | "x" | "X" | "·");
        rank.map(|rank| rank as u8 + 1).or(is_blank.then_some(0))
    }
}
