//! Writes a puzzle as an ISS string. A rule that has no item of its own is put in terms of others.

use std::fmt::Display;

use super::{GLOBALS, KEY_ALPHABET, LINES, NUMBERED, OUTSIDE, diagonal};
use crate::format::layouts::variants::draft::{are_adjacent, pair_table};
use crate::grid::rules::Kind;
use crate::grid::{Cell, Puzzle, Rule};

/// ISS refuses a larger coefficient.
const LARGEST_COEFFICIENT: i32 = 100;

/// The string, or the first rule that it cannot hold.
pub fn write(puzzle: &Puzzle) -> Result<String, &Rule> {
    let (shape, side) = (puzzle.shape(), puzzle.shape().side());
    // Even the usual shape is stated, as it shows where a puzzle starts in a file of many.
    let mut string = Items { puzzle, side, text: format!(".Shape~{side}x{side}") };
    if !string.has_usual_boxes() {
        string.add_regions();
    }
    for rule in puzzle.rules() {
        string.add_rule(rule).ok_or(rule)?;
    }
    let filled = puzzle.filled();
    let givens = filled.digits().iter().enumerate().filter(|given| *given.1 != 0);
    let givens = givens.map(|(index, digit)| format!("~{}_{digit}", name(Cell::at(index, shape))));
    let givens = String::from_iter(givens);
    Ok(if givens.is_empty() { string.text } else { format!("{}.{givens}", string.text) })
}

struct Items<'a> {
    puzzle: &'a Puzzle,
    side: usize,
    text: String,
}

impl Items<'_> {
    fn add(&mut self, head: impl Display, cells: &[Cell]) {
        self.text += &format!(".{head}");
        self.text.extend(cells.iter().map(|&cell| format!("~{}", name(cell))));
    }

    fn has_usual_boxes(&self) -> bool {
        self.puzzle.layout().has_boxes() && self.puzzle.shape().is_usual()
    }

    fn add_regions(&mut self) {
        let layout = self.puzzle.layout();
        self.add("NoBoxes", &[]);
        if !layout.regions().is_empty() {
            let label = |cell| layout.region_of(cell).map_or('z', figure);
            let map = String::from_iter((0..self.side * self.side).map(label));
            self.add(format_args!("Jigsaw~{map}"), &[]);
        }
    }

    /// Adds `rule`, unless the format cannot hold it.
    fn add_rule(&mut self, rule: &Rule) -> Option<()> {
        let (kind, cells, numbers) = (rule.kind(), rule.cells(), rule.numbers());
        let (layout, number) = (self.puzzle.layout(), rule.number(self.side));
        let among = |table: &[(&'static str, Kind)]| {
            table.iter().find(|row| row.1 == kind).map(|row| row.0)
        };
        match kind {
            // So many cells without a region would be read as one.
            Kind::Jigsaw if layout.regions().len() + 1 == self.side => return None,
            Kind::Jigsaw | Kind::NoBoxes => {}
            Kind::Diagonal => self.add("Diagonal~1.Diagonal~-1", &[]),
            Kind::DiagonalUp => self.add("Diagonal~1", &[]),
            Kind::DiagonalDown => self.add("Diagonal~-1", &[]),
            Kind::Windoku | Kind::Disjoint if !self.has_usual_boxes() => {
                for unit in layout.units_added_by(kind) {
                    self.add("AllDifferent", &self.cells(&unit));
                }
            }
            Kind::Entropic | Kind::GlobalEntropy | Kind::GlobalMod if self.side != 9 => {
                return None;
            }
            Kind::NegativeWhiteDot | Kind::NegativeBlackDot | Kind::NegativeXv => {
                self.add_negative(rule)
            }
            Kind::Killer if numbers == [0] => return None,
            Kind::Killer => self.add(format_args!("Cage~{number}"), cells),
            Kind::Sum => self.add_sum(number, &numbers[1..], cells)?,
            Kind::PillArrow if number <= 3 && cells[..number as usize].is_sorted() => {
                self.add(format_args!("PillArrow~{number}"), cells);
            }
            Kind::PillArrow => {
                let places = (0..number as u32).rev().map(|place| 10_i32.pow(place));
                let factors = Vec::from_iter(places.chain(std::iter::repeat(-1)).take(cells.len()));
                self.add_sum(0, &factors, cells)?;
            }
            Kind::WhiteDot | Kind::BlackDot | Kind::Xv | Kind::GreaterThan => match self.mark(rule)
            {
                Some(mark) => self.add(mark, cells),
                None => self.add_pairs("Pair", &|a, b| relates(kind, number, a, b), &[cells]),
            },
            Kind::SlowThermo => self.add_pairs("Pair", &|a, b| a <= b, &[cells]),
            Kind::PairTable => {
                self.add_pairs(
                    "Pair",
                    &|a, b| numbers.chunks(2).any(|pair| pair == [a, b]),
                    &[cells],
                );
            }
            Kind::Nabner => {
                self.add_pairs("PairX", &|a, b| (a - b).abs() >= 2, &[&distinct(cells)])
            }
            Kind::Renban => self.add("Renban", &distinct(cells)),
            Kind::Clone => {
                for (&original, &copy) in cells.iter().zip(&cells[cells.len() / 2..]) {
                    self.add("SameValues~2", &[original, copy]);
                }
            }
            Kind::Odd => self.add_candidates(cells, &|digit| digit % 2 == 1),
            Kind::Even => self.add_candidates(cells, &|digit| digit % 2 == 0),
            Kind::Candidates => self.add_candidates(cells, &|digit| numbers.contains(&digit)),
            Kind::Maximum | Kind::Minimum => {
                for [own, other] in
                    self.neighbours().into_iter().flat_map(|[a, b]| [[a, b], [b, a]])
                {
                    if cells.contains(&own) && !self.is_marked(&[kind], &[other]) {
                        let pair = if kind == Kind::Maximum { [own, other] } else { [other, own] };
                        self.add("GreaterThan", &pair);
                    }
                }
            }
            Kind::Quadruple => {
                let corner = name(*cells.iter().min()?);
                self.add(format_args!("Quad~{corner}{}", joined('~', numbers)), &[]);
            }
            Kind::RowIndexer => self.add("Indexing~R", cells),
            Kind::ColumnIndexer => self.add("Indexing~C", cells),
            Kind::LittleKiller => {
                let ends = [*cells.iter().min()?, *cells.iter().max()?];
                let is_start = |&end: &Cell| {
                    let diagonal = diagonal(end, self.side);
                    cells.len() > 1
                        && diagonal.len() == cells.len()
                        && diagonal.iter().all(|cell| cells.contains(cell))
                };
                match ends.into_iter().find(is_start) {
                    Some(start) => self.add(format_args!("LittleKiller~{number}"), &[start]),
                    None => self.add_sum(number, &[], cells)?,
                }
            }
            Kind::Sandwich => self.add(format_args!("Sandwich~{number}~{}", line(cells)), &[]),
            Kind::XSum | Kind::Skyscraper | Kind::NumberedRoom if number > 0 => {
                let clues =
                    if cells.is_sorted() { format!("{number}~") } else { format!("~{number}") };
                self.add(format_args!("{}~{}~{clues}", among(&OUTSIDE)?, line(cells)), &[]);
            }
            _ => match among(&NUMBERED) {
                Some(item) => self.add(format_args!("{item}~{number}"), cells),
                None => self.add(among(&LINES).or(among(&GLOBALS))?, cells),
            },
        }
        Some(())
    }

    /// The item of a mark between two cells, if it has one.
    fn mark(&self, rule: &Rule) -> Option<&'static str> {
        let item = match (rule.kind(), rule.number(self.side)) {
            (Kind::WhiteDot, 1) => "WhiteDot",
            (Kind::BlackDot, 2) => "BlackDot",
            (Kind::Xv, 10) => "X",
            (Kind::Xv, 5) => "V",
            (Kind::GreaterThan, _) => "GreaterThan",
            _ => return None,
        };
        are_adjacent(rule.cells()[0], rule.cells()[1]).then_some(item)
    }

    /// ISS has only both colours of dots at once, or both X and V. Any other is listed pair by pair.
    fn add_negative(&mut self, rule: &Rule) {
        let (rules, side, number) = (self.puzzle.rules(), self.side, rule.number(self.side));
        let has = |kind, number| {
            rules.iter().any(|rule| rule.kind() == kind && rule.number(side) == number)
        };
        let is_kropki = has(Kind::NegativeWhiteDot, 1) && has(Kind::NegativeBlackDot, 2);
        let dots = &[Kind::WhiteDot, Kind::BlackDot][..];
        let (mark, marks, strict) = match rule.kind() {
            Kind::NegativeWhiteDot => (Kind::WhiteDot, dots, is_kropki && number == 1),
            Kind::NegativeBlackDot => (Kind::BlackDot, dots, is_kropki && number == 2),
            _ => (Kind::Xv, &[Kind::Xv][..], rule.numbers().is_empty()),
        };
        if strict
            && rules.iter().all(|rule| !marks.contains(&rule.kind()) || self.mark(rule).is_some())
        {
            let item = if mark == Kind::Xv { "StrictXV" } else { "StrictKropki" };
            if !self.text.contains(item) {
                self.add(item, &[]);
            }
            return;
        }
        let forbidden = if mark == Kind::Xv && strict { [5, 10] } else { [number; 2] };
        let mut pairs = self.neighbours();
        pairs.retain(|pair| !self.is_marked(marks, pair));
        let allows = |a, b| !forbidden.iter().any(|&number| relates(mark, number, a, b));
        self.add_pairs("Pair", &allows, &Vec::from_iter(pairs.iter().map(|pair| &pair[..])));
    }

    fn add_sum(&mut self, total: i32, factors: &[i32], cells: &[Cell]) -> Option<()> {
        let weights =
            if factors.is_empty() { String::new() } else { format!("_={}", joined('_', factors)) };
        let fits = factors.iter().all(|factor| factor.abs() <= LARGEST_COEFFICIENT);
        fits.then(|| self.add(format_args!("Sum~{total}{weights}"), cells))
    }

    fn add_candidates(&mut self, cells: &[Cell], allows: &dyn Fn(i32) -> bool) {
        let digits = Vec::from_iter((1..=self.side as i32).filter(|&digit| allows(digit)));
        let givens = cells.iter().map(|&cell| format!("~{}{}", name(cell), joined('_', &digits)));
        self.add(String::from_iter(givens), &[]);
    }

    fn add_pairs(&mut self, item: &str, allows: &dyn Fn(i32, i32) -> bool, groups: &[&[Cell]]) {
        let mut key = vec![0];
        for pair in pair_table(self.side, allows).chunks(2) {
            let bit = (pair[0] as usize - 1) * self.side + pair[1] as usize - 1;
            key.resize(bit / 6 + 1, 0);
            key[bit / 6] |= 1 << (bit % 6);
        }
        let key =
            String::from_iter(key.into_iter().map(|value: usize| char::from(KEY_ALPHABET[value])));
        self.add(format_args!("{item}~{key}"), &[]);
        for group in groups {
            self.text.push('~');
            self.text.extend(group.iter().map(|&cell| format!("~{}", name(cell))));
        }
    }

    fn cells(&self, indices: &[usize]) -> Vec<Cell> {
        indices.iter().map(|&index| Cell::at(index, self.puzzle.shape())).collect()
    }

    fn neighbours(&self) -> Vec<[Cell; 2]> {
        let pairs = self.puzzle.layout().neighbours().into_iter();
        pairs.map(|pair| pair.map(|index| Cell::at(index, self.puzzle.shape()))).collect()
    }

    /// Whether one rule of these kinds names all of `cells`.
    fn is_marked(&self, kinds: &[Kind], cells: &[Cell]) -> bool {
        let mut marks = self.puzzle.rules().iter().filter(|rule| kinds.contains(&rule.kind()));
        marks.any(|mark| cells.iter().all(|cell| mark.cells().contains(cell)))
    }
}

/// Whether two digits are as a mark of this kind and number demands.
fn relates(mark: Kind, number: i32, a: i32, b: i32) -> bool {
    match mark {
        Kind::WhiteDot => (a - b).abs() == number,
        Kind::BlackDot => a == b * number || b == a * number,
        Kind::Xv => a + b == number,
        _ => a > b,
    }
}

fn distinct(cells: &[Cell]) -> Vec<Cell> {
    (0..cells.len()).filter(|&at| !cells[..at].contains(&cells[at])).map(|at| cells[at]).collect()
}

/// Each number after a `mark`.
fn joined(mark: char, numbers: &[i32]) -> String {
    numbers.iter().map(|number| format!("{mark}{number}")).collect()
}

fn figure(number: usize) -> char {
    char::from(b"0123456789abcdefg"[number])
}

fn name(cell: Cell) -> String {
    format!("R{}C{}", figure(cell.row()), figure(cell.column()))
}

/// The name of a whole row or column.
fn line(cells: &[Cell]) -> String {
    let is_row = cells[0].row() == cells[1].row();
    if is_row {
        format!("R{}", figure(cells[0].row()))
    } else {
        format!("C{}", figure(cells[0].column()))
    }
}
