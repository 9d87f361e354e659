//! Patches of plain ground that have the shape of a cell.

use std::cmp::Reverse;

use super::mesh::{Corners, Mesh};
use crate::pixels::{Plane, Point};

/// The ground at a pixel is the mean of those within this distance.
const SURROUND: usize = 5;
/// In pixels of the plane.
const SMALLEST_SIDE: f32 = 9.0;
/// Only the largest are ranked, since that compares every two.
const MOST_RANKED: usize = 600;

/// Meshes of one cell. Those among others of their size come first, and then the larger ones.
pub fn seeds(plane: &Plane) -> Vec<Mesh> {
    let mut cells = Vec::new();
    for mut is_ground in grounds(plane) {
        let (mut runs, mut pending) = (Vec::new(), Vec::new());
        for start in 0..is_ground.len() {
            if is_ground[start] {
                flood(&mut is_ground, plane.width, start, &mut runs, &mut pending);
                let corners = corners_of(&mut runs).filter(|&corners| is_squarish(corners));
                cells.extend(corners.map(|corners| widened(corners, plane.scale)));
            }
        }
    }
    cells.sort_by_cached_key(|cell| Reverse(cell.area() as u32));
    cells.truncate(MOST_RANKED);
    let all = Vec::from_iter(cells.iter().map(|cell| (cell.centre(), cell.pitch())));
    cells.sort_by_cached_key(|cell| {
        let (centre, pitch) = (cell.centre(), cell.pitch());
        let is_alike = |&&(place, size): &&(Point, f32)| {
            (size - pitch).abs() < 0.2 * pitch && (place - centre).length() < 2.4 * pitch
        };
        Reverse(all.iter().filter(is_alike).count().min(5) as u32)
    });
    cells
}

/// Which pixels are no part of a dark line, and which of no light one. A frame one pixel wide is
/// left out of both, so that a flood needs no other bounds.
fn grounds(plane: &Plane) -> [Vec<bool>; 2] {
    let Plane { width, height, ref greys, .. } = *plane;
    let mut grounds = [vec![false; greys.len()], vec![false; greys.len()]];
    let row = |y: usize| &greys[y.saturating_sub(SURROUND).min(height - 1) * width..][..width];
    let span = 2 * SURROUND + 1;
    let mut columns = vec![0_i32; width];
    for y in 0..span {
        columns.iter_mut().zip(row(y)).for_each(|(sum, &grey)| *sum += i32::from(grey));
    }
    for y in 1..height - 1 {
        for ((sum, &new), &old) in columns.iter_mut().zip(row(y + span - 1)).zip(row(y - 1)) {
            *sum += i32::from(new) - i32::from(old);
        }
        let column = |x: usize| columns[x.saturating_sub(SURROUND).min(width - 1)];
        let mut surround: i32 = (0..span).map(column).sum();
        for x in 1..width - 1 {
            surround += column(x + span - 1) - column(x - 1);
            let at = y * width + x;
            // Its neighbours count too, which calms noise and closes small gaps in a line.
            let near = [at, at, at, at, at - 1, at + 1, at - width, at + width];
            let own: i32 = near.iter().map(|&at| i32::from(greys[at])).sum();
            let area = (span * span) as i32;
            let (excess, margin) = (own * area - surround * 8, 12 * area);
            (grounds[0][at], grounds[1][at]) = (excess > -margin, excess < margin);
        }
    }
    grounds
}

/// A row, and the first and last column of some pixels side by side.
type Run = (usize, usize, usize);

/// Takes the pixels that are joined to `start` out of `is_ground`, and lists them in `runs`.
fn flood(
    is_ground: &mut [bool],
    width: usize,
    start: usize,
    runs: &mut Vec<Run>,
    pending: &mut Vec<usize>,
) {
    runs.clear();
    pending.push(start);
    while let Some(at) = pending.pop() {
        if !is_ground[at] {
            continue;
        }
        let first = at - is_ground[..at].iter().rev().take_while(|&&it| it).count();
        let last = at + is_ground[at + 1..].iter().take_while(|&&it| it).count();
        is_ground[first..=last].fill(false);
        runs.push((at / width, first % width, last % width));
        for from in [first - width, first + width] {
            let starts = (from..=from + last - first)
                .filter(|&at| is_ground[at] && (at == from || !is_ground[at - 1]));
            pending.extend(starts);
        }
    }
}

/// The corners of a patch, if it fills them but for its holes.
fn corners_of(runs: &mut [Run]) -> Option<Corners> {
    if (runs.len() as f32) < SMALLEST_SIDE {
        return None;
    }
    runs.sort_unstable();
    let (mut outline, mut area) = (Vec::new(), 0.0);
    for row in runs.chunk_by(|one, other| one.0 == other.0) {
        let (y, left, right) = (row[0].0 as f32 + 0.5, row[0].1, row[row.len() - 1].2 + 1);
        outline.extend([Point::new(left as f32, y), Point::new(right as f32, y)]);
        area += (right - left) as f32;
    }
    let furthest = |distance: &dyn Fn(Point) -> f32| {
        let further = |&one: &Point, &other: &Point| distance(one).total_cmp(&distance(other));
        outline.iter().copied().max_by(further)
    };
    let centre = outline.iter().fold(Point::default(), |sum, &it| sum + it);
    let centre = centre * (1.0 / outline.len() as f32);
    let a = furthest(&|it| (it - centre).length())?;
    let c = furthest(&|it| (it - a).length())?;
    let (b, d) = (furthest(&|it| it.cross(c - a))?, furthest(&|it| (c - a).cross(it))?);
    let spanned = (c - a).cross(d - b) / 2.0;
    (spanned >= SMALLEST_SIDE * SMALLEST_SIDE && (0.85..1.35).contains(&(area / spanned)))
        .then_some([a, b, c, d])
}

fn is_squarish([a, b, c, d]: Corners) -> bool {
    let (along, down) = (b - a + c - d, d - a + c - b);
    let (width, height) = (along.length(), down.length());
    let is_parallel = (a - b + c - d).length() < 0.15 * width.min(height);
    is_parallel
        && (0.55..1.8).contains(&(width / height))
        && along.cross(down) > 0.8 * width * height
}

/// The parallelogram that reaches the middle of the lines round a patch.
fn widened([a, b, c, d]: Corners, scale: f32) -> Mesh {
    let centre = (a + b + c + d) * 0.25;
    let half = |twice: Point| twice * (0.26 + 1.2 / twice.length());
    let (along, down) = (half(b - a + c - d), half(d - a + c - b));
    let line = |middle: Point| [middle - along, middle + along].map(|it| it * (1.0 / scale)).into();
    Mesh { lines: vec![line(centre - down), line(centre + down)] }
}
