//! The whole way from a picture to its puzzle.

use ninefold::{Puzzle, Shape};

use crate::cells::look;
use crate::error::{Cause, Error};
use crate::grid::{self, Found, Mesh};
use crate::pixels::{Picture, Point, Pyramid};
use crate::reading::Reading;

/// How many lattices are read before the picture is given up.
const MOST_READ: usize = 4;

/// The puzzle in a picture, and how sure that is. A cell is its place in reading order, from 0.
#[derive(Clone, Debug)]
pub struct Scan {
    reading: Reading,
    /// Upright.
    mesh: Mesh,
    shrink: usize,
    has_rival: bool,
}

impl Picture {
    /// Finds the grid and reads it. Of several grids it takes the largest.
    ///
    /// # Errors
    /// If there is no grid with digits, or it has a size that is not read.
    pub fn scan(&self) -> Result<Scan, Error> {
        let pyramid = Pyramid::of(self).ok_or(Cause::NoGrid)?;
        let found = grid::find(&pyramid);
        let mut failure = None;
        for largest in found.iter().take(MOST_READ) {
            match self.read(&pyramid, largest) {
                // Beside a larger grid, this one may be no more than a keypad.
                Ok(scan) if scan.reading.is_unique() || largest.is_clear() && failure.is_none() => {
                    let is_rival = |it: &Mesh| {
                        !it.covers(scan.mesh.centre()) && it.area() > 0.5 * scan.mesh.area()
                    };
                    let has_rival = found
                        .iter()
                        .filter(|it| it.is_clear())
                        .flat_map(|it| &it.grids)
                        .any(is_rival);
                    return Ok(Scan { has_rival, ..scan });
                }
                Err(cause) if largest.is_clear() => failure = failure.or(Some(cause)),
                _ => {}
            }
        }
        Err(failure.unwrap_or(Cause::NoGrid).into())
    }

    /// Reads the grid that has about these corners. Each is x and y in pixels, and they go round it.
    ///
    /// # Errors
    /// If they make no grid, or it holds no digits.
    pub fn scan_within(&self, corners: [[f32; 2]; 4]) -> Result<Scan, Error> {
        let pyramid = Pyramid::of(self).ok_or(Cause::NoGrid)?;
        let corners = corners.map(|[x, y]| Point::new(x, y) * (1.0 / self.shrink as f32));
        Ok(self.read(&pyramid, &grid::within(&pyramid, corners)?)?)
    }

    /// The first of a lattice's grids that has one solution, or else the first that has digits.
    fn read(&self, pyramid: &Pyramid, found: &Found) -> Result<Scan, Cause> {
        let mut first = None;
        for mesh in found.grids.iter().take(MOST_READ) {
            let (mesh, sightings) = look(self, pyramid, mesh);
            let Some(reading) = Reading::of(&sightings, &shapes(pyramid, &mesh)) else { continue };
            let scan = Scan { reading, mesh, shrink: self.shrink, has_rival: false };
            if scan.reading.is_unique() {
                return Ok(scan);
            }
            first = first.or(Some(scan));
        }
        first.ok_or(match found.grids.first() {
            Some(grid) => Cause::NoDigits(grid.rows()),
            None => Cause::Size { rows: found.lattice.rows(), columns: found.lattice.columns() },
        })
    }

    /// The grid of `scan` as an upright square of `side` pixels, in bytes as for
    /// [`from_rgba`](Self::from_rgba).
    pub fn straightened(&self, scan: &Scan, side: usize) -> Vec<u8> {
        let step = scan.mesh.rows() as f32 / side as f32;
        let pixel = |at: usize| {
            let (row, column) = ((at / side) as f32, (at % side) as f32);
            let mut sum = [0, 0, 0, 4 * 255];
            for (down, along) in [(0.25, 0.25), (0.25, 0.75), (0.75, 0.25), (0.75, 0.75)] {
                let place = scan.mesh.at((row + down) * step, (column + along) * step);
                sum.iter_mut()
                    .zip(self.colour_at(place))
                    .for_each(|(sum, it)| *sum += u16::from(it));
            }
            sum.map(|part| (part / 4) as u8)
        };
        (0..side * side).flat_map(pixel).collect()
    }
}

/// The boxes that the grid may have. Only the bold lines of a 6×6 tell whether they are wide or tall.
fn shapes(pyramid: &Pyramid, mesh: &Mesh) -> Vec<Shape> {
    let wide = Shape::from_side(mesh.rows()).expect("each side that is read has boxes");
    let tall = Shape::new(wide.box_columns(), wide.box_rows()).expect("boxes may be turned");
    let borders = |shape: Shape| {
        grid::boldness(pyramid, mesh, shape.box_rows())
            + grid::boldness(pyramid, &mesh.turned(1), shape.box_columns())
    };
    match borders(tall) / borders(wide) {
        _ if wide == tall => vec![wide],
        1.1.. => vec![tall],
        0.9.. => vec![wide, tall],
        _ => vec![wide],
    }
}

impl Scan {
    /// What was read. Digits that look like a player's are its entries.
    pub fn puzzle(&self) -> &Puzzle {
        &self.reading.puzzle
    }

    /// For each cell, the chance from 0 to 1 that the picture shows what was read there.
    pub fn confidence(&self) -> &[f32] {
        &self.reading.confidence
    }

    /// The cells that are worth a look.
    pub fn doubtful(&self) -> Vec<usize> {
        self.reading.doubtful().collect()
    }

    /// The doubtful cells that look more like something else. Only as read do they give one solution.
    pub fn changed(&self) -> Vec<usize> {
        self.reading.changed.iter().map(|&(cell, _)| cell).collect()
    }

    /// The grid's corners as x and y in pixels, clockwise from that of the first cell.
    pub fn corners(&self) -> [[f32; 2]; 4] {
        self.mesh.corners().map(|it| it * self.shrink as f32).map(|it| [it.x, it.y])
    }

    /// A sentence for each reason to compare the puzzle with the picture. A clean reading has none.
    pub fn notes(&self) -> Vec<String> {
        let rival = "the picture has several grids, and the largest was read";
        self.has_rival.then(|| rival.to_owned()).into_iter().chain(self.reading.notes()).collect()
    }
}
