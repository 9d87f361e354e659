//! The crossings of a grid's lines.

use crate::pixels::Point;
use crate::quantile::quantile;

/// Clockwise, from the top left.
pub type Corners = [Point; 4];

/// It is never mirrored: the way down a column lies clockwise of the way along a row.
#[derive(Clone, Debug)]
pub struct Mesh {
    /// The crossings on each line from the top down. There is one line more than there are rows.
    pub lines: Vec<Vec<Point>>,
}

impl Mesh {
    /// A flat grid of this side, as a camera sees it.
    pub fn between([a, b, c, d]: Corners, side: usize) -> Self {
        let (skew, up, left) = (a - b + c - d, b - c, d - c);
        let (g, h) = (skew.cross(left) / up.cross(left), up.cross(skew) / up.cross(left));
        let (along, down) = (b * (1.0 + g) - a, d * (1.0 + h) - a);
        Self::from_fn(side, side, |row, column| {
            let (u, v) = (column as f32 / side as f32, row as f32 / side as f32);
            (a + along * u + down * v) * (1.0 / (1.0 + g * u + h * v))
        })
    }

    fn from_fn(rows: usize, columns: usize, crossing: impl Fn(usize, usize) -> Point) -> Self {
        let line = |row| (0..=columns).map(|column| crossing(row, column)).collect();
        Self { lines: (0..=rows).map(line).collect() }
    }

    pub fn rows(&self) -> usize {
        self.lines.len() - 1
    }

    pub fn columns(&self) -> usize {
        self.lines[0].len() - 1
    }

    pub fn corners(&self) -> Corners {
        let (top, bottom, last) = (&self.lines[0], &self.lines[self.rows()], self.columns());
        [top[0], top[last], bottom[last], bottom[0]]
    }

    pub fn area(&self) -> f32 {
        let [a, b, c, d] = self.corners();
        (c - a).cross(d - b).abs() / 2.0
    }

    /// The side of an average cell, in pixels.
    pub fn pitch(&self) -> f32 {
        (self.area() / (self.rows() * self.columns()) as f32).sqrt()
    }

    pub fn centre(&self) -> Point {
        self.at(self.rows() as f32 / 2.0, self.columns() as f32 / 2.0)
    }

    pub fn covers(&self, place: Point) -> bool {
        let corners = self.corners();
        (0..4).all(|at| (corners[(at + 1) % 4] - corners[at]).cross(place - corners[at]) > 0.0)
    }

    /// The place so many cells down and along.
    pub fn at(&self, down: f32, along: f32) -> Point {
        let row = (down as usize).min(self.rows() - 1);
        let column = (along as usize).min(self.columns() - 1);
        let on = |line: &[Point]| line[column].towards(line[column + 1], along - column as f32);
        on(&self.lines[row]).towards(on(&self.lines[row + 1]), down - row as f32)
    }

    /// The same crossings after so many quarter turns. With each, the right side becomes the bottom.
    pub fn turned(&self, turns: usize) -> Self {
        (0..turns % 4).fold(self.clone(), |mesh, _| {
            let rows = mesh.rows();
            Self::from_fn(mesh.columns(), rows, |row, column| mesh.lines[rows - column][row])
        })
    }

    /// Turned so that its rows run to the right, as nearly as they can.
    pub fn level(&self) -> Self {
        let [a, b, c, d] = self.corners();
        let along = b - a + c - d;
        self.turned(match along.x.abs() >= along.y.abs() {
            true => 2 * usize::from(along.x < 0.0),
            false => 1 + 2 * usize::from(along.y < 0.0),
        })
    }

    /// With each cell cut into `parts` × `parts`.
    pub fn divided(&self, parts: usize) -> Self {
        Self::from_fn(self.rows() * parts, self.columns() * parts, |row, column| {
            self.at(row as f32 / parts as f32, column as f32 / parts as f32)
        })
    }

    /// The square of this side that starts at this crossing.
    pub fn square(&self, top: usize, left: usize, side: usize) -> Self {
        Self::from_fn(side, side, |row, column| self.lines[top + row][left + column])
    }

    /// With each crossing where most of the parallelograms round it would put it.
    pub fn evened(&self) -> Self {
        let near = |at: usize, last: usize| {
            (at.saturating_sub(4)..=last.min(at + 4)).filter(move |&other| other != at)
        };
        Self::from_fn(self.rows(), self.columns(), |row, column| {
            let (mut xs, mut ys) = (Vec::new(), Vec::new());
            for line in near(row, self.rows()).map(|other| &self.lines[other]) {
                for other in near(column, self.columns()) {
                    let place = self.lines[row][other] + line[column] - line[other];
                    xs.push(place.x);
                    ys.push(place.y);
                }
            }
            Point::new(quantile(xs, 0.5), quantile(ys, 0.5))
        })
    }

    /// Each cell as a mesh of its own, in reading order.
    pub fn cells(&self) -> Vec<Self> {
        let columns = self.columns();
        (0..self.rows() * columns).map(|at| self.square(at / columns, at % columns, 1)).collect()
    }

    /// The step down one row at each crossing of a line, as the rows round it have it.
    pub fn steps_down(&self, line: usize) -> Vec<Point> {
        let above = line.saturating_sub(1).min(self.rows().saturating_sub(3));
        let below = (above + 3).min(self.rows());
        let step = |column: usize| self.lines[below][column] - self.lines[above][column];
        let mean = |column: usize| {
            let beside = step(column.saturating_sub(1)) + step((column + 1).min(self.columns()));
            (beside + step(column)) * (1.0 / (3 * (below - above)) as f32)
        };
        (0..=self.columns()).map(mean).collect()
    }
}
