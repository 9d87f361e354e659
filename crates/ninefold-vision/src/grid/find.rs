//! All the grids of a picture.

use std::cmp::Reverse;

use super::grow::{Fitted, best_fit, fit, grow, with_another_row};
use super::mesh::{Corners, Mesh};
use super::seeds::seeds;
use crate::error::Cause;
use crate::pixels::Pyramid;

const SIDES: [usize; 4] = [4, 6, 9, 16];
/// Seeds are looked for from the first plane with this many pixels up.
const FEWEST_PIXELS: usize = 60_000;
/// How many seeds of one plane are tried, and how many of those may grow to more than a few cells.
const MOST_SEEDS: usize = 150;
const MOST_GROWN: usize = 16;
/// The share of a mesh's support that a row needs if it is all that is missing.
const FAINT_ROW: f32 = 0.4;

/// One lattice of cells in the picture.
#[derive(Debug)]
pub struct Found {
    pub lattice: Mesh,
    /// Where in it the grid may lie. A keypad or a heading may have passed for a row, so there can
    /// be several such places. There is none if the size is not one that is read.
    pub grids: Vec<Mesh>,
    support: f32,
}

impl Found {
    /// Of lattices in one place, the true one has many cells and clear lines.
    fn merit(&self) -> f32 {
        let side = self
            .grids
            .first()
            .map_or(0.7 * self.lattice.rows().min(self.lattice.columns()) as f32, |it| {
                it.rows() as f32
            });
        self.support * self.support * side
    }

    /// Whether it is surely a grid, whatever it holds. Small ones also turn up by chance.
    pub fn is_clear(&self) -> bool {
        let side = self.lattice.rows().min(self.lattice.columns());
        self.support > if side < 8 { 0.6 } else { 0.3 }
    }

    /// Whether it is a large grid just as it grew.
    fn is_plain(&self) -> bool {
        let size = (self.lattice.rows(), self.lattice.columns());
        matches!(size, (9, 9) | (16, 16)) && self.is_clear()
    }

    fn overlaps(&self, other: &Self) -> bool {
        self.lattice.covers(other.lattice.centre()) || other.lattice.covers(self.lattice.centre())
    }
}

/// The lattices of at least 4×4 cells, the largest first.
pub fn find(pyramid: &Pyramid) -> Vec<Found> {
    let planes = pyramid.planes();
    let coarsest = planes.iter().rposition(|it| it.greys.len() >= FEWEST_PIXELS).unwrap_or(0);
    let mut found: Vec<Found> = Vec::new();
    for plane in planes[..=coarsest].iter().rev() {
        let earlier = found.len();
        let mut tried = 0;
        for seed in seeds(plane) {
            if tried == MOST_SEEDS || found.len() - earlier == MOST_GROWN {
                break;
            }
            if !is_needless(&seed, &found, earlier) {
                tried += 1;
                let lattice = grow(pyramid, seed).map(|it| cells_of_boxes(pyramid, it));
                let lattice = lattice.filter(|it| it.mesh.rows().min(it.mesh.columns()) >= 3);
                found.extend(lattice.map(|it| Found {
                    grids: grids(pyramid, &it),
                    lattice: it.mesh,
                    support: it.support,
                }));
            }
        }
        // A finer plane would only add smaller ones.
        if found.iter().any(|it| it.is_plain() && it.lattice.pitch() * plane.scale >= 12.0) {
            break;
        }
    }
    found.retain(|it| it.lattice.rows().min(it.lattice.columns()) >= 4);
    found.sort_by_cached_key(|it| Reverse((it.merit() * 1000.0) as u32));
    let mut apart: Vec<Found> = Vec::new();
    for next in found {
        if !apart.iter().any(|it| it.overlaps(&next)) {
            apart.push(next);
        }
    }
    apart.sort_by_cached_key(|it| Reverse(it.lattice.area() as u32));
    apart
}

/// Whether a seed lies in a grid that has been grown twice, is far smaller than its cells, or lies in
/// lattices that have been tried often enough on this plane.
fn is_needless(seed: &Mesh, found: &[Found], earlier: usize) -> bool {
    let is_dwarfed = |it: &&Found| seed.pitch() < 0.55 * it.lattice.pitch();
    let holds = |it: &&Found| it.lattice.covers(seed.centre());
    let is_alike = |it: &&Found| (0.7..1.4).contains(&(seed.pitch() / it.lattice.pitch()));
    found.iter().filter(|it| holds(it) || is_dwarfed(it)).filter(|it| it.is_plain()).count() >= 2
        || found[earlier..].iter().filter(holds).filter(is_alike).count() >= 3
}

/// Where the thin lines are faint, the seed is a box, and so is each cell of its lattice.
fn cells_of_boxes(pyramid: &Pyramid, lattice: Fitted) -> Fitted {
    let least_support = match (lattice.mesh.rows(), lattice.mesh.columns()) {
        (3, 3) => 0.25,
        // It may as well be a 4×4.
        (4, 4) => 0.55 * lattice.support,
        _ => return lattice,
    };
    let cells = best_fit(pyramid, lattice.mesh.divided(lattice.mesh.rows()));
    if cells.support >= least_support { cells } else { lattice }
}

fn grids(pyramid: &Pyramid, lattice: &Fitted) -> Vec<Mesh> {
    let (rows, columns) = (lattice.mesh.rows(), lattice.mesh.columns());
    let is_near = |&side: &usize| rows.abs_diff(side) + columns.abs_diff(side) <= side / 4;
    let Some(side) = SIDES.into_iter().rev().find(is_near) else { return Vec::new() };
    let mut mesh = lattice.mesh.clone();
    if (rows, columns) == (side, side) {
        return vec![mesh];
    }
    while mesh.rows().min(mesh.columns()) < side {
        let short = (0..4).map(|turns| mesh.turned(turns)).filter(|it| it.rows() < side);
        let longer = short.map(|it| with_another_row(pyramid, it));
        match longer.max_by(|one, other| one.support.total_cmp(&other.support)) {
            Some(best) if best.support >= FAINT_ROW * lattice.support => mesh = best.mesh.level(),
            _ => return Vec::new(),
        }
    }
    let (spare_rows, spare_columns) = (mesh.rows() - side, mesh.columns() - side);
    let starts = (0..=spare_rows).flat_map(|top| (0..=spare_columns).map(move |left| (top, left)));
    let mut squares =
        Vec::from_iter(starts.map(|(top, left)| fit(pyramid, mesh.square(top, left, side))));
    squares.sort_by_cached_key(|it| Reverse((it.support * 1000.0) as u32));
    squares.into_iter().map(|it| it.mesh).collect()
}

/// The grid with about these corners, which may go round either way.
pub fn within(pyramid: &Pyramid, mut corners: Corners) -> Result<Found, Cause> {
    let bend = |[a, b, c, d]: Corners| {
        [(a, b, c), (b, c, d), (c, d, a), (d, a, b)]
            .map(|(from, at, to)| (at - from).cross(to - at))
    };
    if bend(corners)[0] < 0.0 {
        corners.swap(1, 3);
    }
    let whole = &pyramid.planes()[0];
    let is_near = |along: f32, length: usize| (-0.5..1.5).contains(&(along / length as f32));
    if !bend(corners).iter().all(|&area| area > 100.0)
        || !corners.iter().all(|it| is_near(it.x, whole.width) && is_near(it.y, whole.height))
    {
        return Err(Cause::Corners);
    }
    let fits = SIDES.map(|side| best_fit(pyramid, Mesh::between(corners, side)));
    let best = fits.iter().map(|it| it.support).fold(0.0, f32::max);
    // The boxes of a 16×16 are a clear 4×4, and with no clear line at all a 9×9 is likeliest.
    let [four, six, nine, sixteen] = fits;
    let is_clear = |it: &Fitted| it.support >= (0.65 * best).max(0.3);
    let clear = [sixteen, nine.clone(), six, four].into_iter().find(is_clear);
    let Fitted { mesh: lattice, support } = clear.unwrap_or(nine);
    Ok(Found { grids: vec![lattice.clone()], lattice, support })
}
