//! A variant puzzle while it is being read.

use super::fault::Fault;
use crate::format::model::options::Options;
use crate::grid::rules::{Kind, MAX_CELLS, MAX_RULES, MAX_SIDE};
use crate::grid::{Cell, Puzzle, Rule, Shape};

/// Its cells are checked against the grid only when it is [finished](Self::finish).
pub struct Draft {
    pub shape: Shape,
    digits: Vec<u8>,
    pub rules: Vec<Rule>,
    pub has_unread_rules: bool,
}

impl Draft {
    pub fn new(shape: Shape) -> Self {
        let digits = vec![0; shape.cell_count()];
        Self { shape, digits, rules: Vec::new(), has_unread_rules: false }
    }

    /// An empty grid with the usual boxes, or with none if `side` is prime.
    pub fn of_side(side: usize) -> Result<Self, Fault> {
        if !(Shape::MIN_SIDE..=MAX_SIDE).contains(&side) {
            return Err(Fault::Unsupported("a size outside 4×4 to 16×16"));
        }
        Ok(Self::new(Shape::from_any_side(side)?))
    }

    pub fn side(&self) -> usize {
        self.shape.side()
    }

    pub fn add(&mut self, kind: Kind, numbers: &[i32], cells: impl Into<Box<[Cell]>>) {
        self.rules.push(Rule::new(kind, numbers, cells));
    }

    /// A short text can ask for a great many of these, so they stop at what a puzzle takes.
    pub fn add_pair_table(&mut self, table: &[i32], cells: &[Cell]) -> Result<(), Fault> {
        self.check_room()?;
        self.add(Kind::PairTable, table, cells);
        Ok(())
    }

    pub fn check_room(&self) -> Result<(), Fault> {
        if self.rules.len() < MAX_RULES { Ok(()) } else { Err(Fault::TooManyRules) }
    }

    pub fn add_global(&mut self, kind: Kind) {
        self.add(kind, &[], []);
    }

    /// A total of 0 stands for none. A cage with neither a total nor cells says nothing.
    pub fn add_cage(&mut self, total: i32, cells: Vec<Cell>) {
        if total != 0 || !cells.is_empty() {
            self.add(Kind::Killer, (total != 0).then_some(total).as_slice(), cells);
        }
    }

    /// Adds cages that each have their total in one cell of `totals`, and 0 in the others.
    pub fn add_cages(&mut self, cages: Vec<(i32, Vec<Cell>)>, totals: &[i32]) -> Result<(), Fault> {
        for (_, cells) in cages {
            let total = |cell: &Cell| totals[cell.index(self.shape)];
            let mut marked = cells.iter().filter(|cell| total(cell) != 0);
            match (marked.next().map(total), marked.next()) {
                (_, Some(&cell)) => return Err(Fault::Cell(cell, "gives its cage a second total")),
                (None, _) if cells.len() == 1 => {}
                (total, _) => self.add_cage(total.unwrap_or(0), cells),
            }
        }
        Ok(())
    }

    /// Leaves out a number that goes without saying, such as the 1 of a white dot.
    pub fn add_with_number(&mut self, kind: Kind, number: i32, cells: impl Into<Box<[Cell]>>) {
        let is_usual = Rule::new(kind, [], []).number(self.side()) == number;
        self.add(kind, (!is_usual).then_some(number).as_slice(), cells);
    }

    /// The `bulb` is a circle, or a pill with its highest place first.
    pub fn add_arrow(&mut self, bulb: &[Cell], shaft: &[Cell]) {
        // Every shaft copies its bulb. One that is too long is refused all the same.
        let cells = [&bulb[..bulb.len().min(MAX_CELLS)], shaft].concat();
        match bulb.len() {
            1 => self.add(Kind::Arrow, &[], cells),
            length => self.add(Kind::PillArrow, &[length as i32], cells),
        }
    }

    /// A clue that stands at `place`, just outside the grid, and looks along a row or a column.
    pub fn add_outside(&mut self, kind: Kind, clue: i32, place: [i32; 2]) -> Result<(), Fault> {
        let cells = ray(place, place.map(|number| self.inwards(number)), self.side());
        if cells.is_empty() {
            return Err(Fault::Unsupported("an outside clue that is not beside the grid"));
        }
        self.add(kind, &[clue], cells);
        Ok(())
    }

    /// The step from a row or a column into the grid, or 0 if it lies within.
    pub fn inwards(&self, number: i32) -> i32 {
        i32::from(number < 1) - i32::from(number > self.side() as i32)
    }

    pub fn give(&mut self, cell: Cell, digit: i32) -> Result<(), Fault> {
        let inside = 1..=self.side();
        if !inside.contains(&cell.row()) || !inside.contains(&cell.column()) {
            return Err(Fault::Cell(cell, "lies outside the grid"));
        }
        if !inside.contains(&(digit as usize)) {
            return Err(Fault::Cell(cell, "holds no digit of its grid"));
        }
        match &mut self.digits[cell.index(self.shape)] {
            empty @ 0 => *empty = digit as u8,
            given if i32::from(*given) == digit => {}
            _ => self.add(Kind::Candidates, &[digit], [cell]),
        }
        Ok(())
    }

    /// Replaces the boxes by the regions of equal `labels`. Regions that are boxes give no rule.
    pub fn set_regions(&mut self, labels: impl IntoIterator<Item = Option<i32>>) {
        let (jigsaw, side) = (Rule::jigsaw(labels), self.side());
        let is_drawn = |shape: &Shape| {
            let boxes = (0..side)
                .flat_map(|row| (0..side).map(move |column| shape.box_at(row, column) as i32 + 1));
            boxes.eq(jigsaw.numbers().iter().copied())
        };
        let others = (2..side).filter_map(|rows| Shape::new(rows, side / rows).ok());
        let mut shapes = [self.shape].into_iter().chain(others).filter(|s| s.side() == side);
        if let Some(shape) = shapes.find(is_drawn) {
            self.shape = shape;
        } else if jigsaw.numbers().iter().any(|&region| region != 0) {
            self.rules.insert(0, jigsaw);
        } else if self.shape.has_boxes() {
            self.rules.insert(0, Rule::new(Kind::NoBoxes, [], []));
        }
    }

    /// Adds the regions of equal `labels` beside those that it has. There is a label for each cell.
    pub fn add_extra_regions(&mut self, labels: &[Option<i32>]) {
        for (_, cells) in groups(labels, self.shape) {
            self.add(Kind::ExtraRegion, &[], cells);
        }
    }

    pub fn finish(self, options: &Options) -> Result<Puzzle, Fault> {
        let shape = options.shape.unwrap_or(self.shape);
        if shape.side() != self.side() {
            return Err(Fault::OtherSize(self.side(), shape.side()));
        }
        let mut puzzle = Puzzle::new(shape, &self.digits)?.with_rules(self.rules)?;
        if let Some(symbols) = &options.symbols {
            puzzle = puzzle.with_symbols(symbols.clone())?;
        }
        Ok(if self.has_unread_rules { puzzle.with_unread_rules() } else { puzzle })
    }
}

/// The cell in this row and column, counted from 1, of a grid of any size.
pub fn cell_at([row, column]: [i32; 2]) -> Option<Cell> {
    Some(Cell::new(row.try_into().ok()?, column.try_into().ok()?))
}

/// The row and the column of `cell`.
pub fn place_of(cell: Cell) -> [i32; 2] {
    [cell.row() as i32, cell.column() as i32]
}

/// The cells that follow `start` in one direction, up to the edge of the grid.
pub fn ray(start: [i32; 2], step: [i32; 2], side: usize) -> Vec<Cell> {
    let places = (1..=side as i32).map(|n| [0, 1].map(|at| start[at].saturating_add(n * step[at])));
    let is_inside = |place: &[i32; 2]| place.iter().all(|at| (1..=side as i32).contains(at));
    places.take_while(|place| step != [0, 0] && is_inside(place)).filter_map(cell_at).collect()
}

pub fn are_adjacent(one: Cell, other: Cell) -> bool {
    one.row().abs_diff(other.row()) + one.column().abs_diff(other.column()) == 1
}

/// The numbers of a pair table that `allows` just these digits.
pub fn pair_table(side: usize, allows: impl Fn(i32, i32) -> bool) -> Vec<i32> {
    let pairs = (1..=side as i32).flat_map(|a| (1..=side as i32).map(move |b| [a, b]));
    pairs.filter(|&[a, b]| allows(a, b)).flatten().collect()
}

/// The cells of each label, in the order of their first cells.
pub fn groups(labels: &[Option<i32>], shape: Shape) -> Vec<(i32, Vec<Cell>)> {
    let mut groups: Vec<(i32, Vec<Cell>)> = Vec::new();
    for (index, &label) in labels.iter().enumerate() {
        let (Some(label), cell) = (label, Cell::at(index, shape)) else { continue };
        match groups.iter_mut().rfind(|group| group.0 == label) {
            Some(group) => group.1.push(cell),
            None => groups.push((label, vec![cell])),
        }
    }
    groups
}
