//! Grows a mesh from one cell to the whole grid.

use super::line::follow;
use super::mesh::Mesh;
use crate::pixels::{Plane, Pyramid};

/// Lines are followed on a plane where a cell has this many pixels, or up to twice as many.
const CELL_PIXELS: f32 = 22.0;
/// The most rows or columns. That is past every size that is read, and enough to name a 25×25.
const LONGEST: usize = 26;
/// The support that a new row needs, and the share of the mesh's own that it needs too.
const LEAST_SUPPORT: f32 = 0.2;
const LEAST_SHARE: f32 = 0.55;
/// The share that it needs if the mesh is a whole 9×9 or 16×16 without it.
const LEAST_SHARE_BEYOND: f32 = 0.8;

/// A mesh that lies on the picture's lines.
#[derive(Clone, Debug)]
pub struct Fitted {
    pub mesh: Mesh,
    /// From 0 to 1: how clear its inner lines are, in the direction where they are less so.
    pub support: f32,
}

fn plane_for<'a>(pyramid: &'a Pyramid, mesh: &Mesh) -> &'a Plane {
    pyramid.showing(mesh.pitch(), CELL_PIXELS)
}

/// Moves every line of `mesh` onto the picture's.
pub fn fit(pyramid: &Pyramid, mut mesh: Mesh) -> Fitted {
    let plane = plane_for(pyramid, &mesh);
    let mut support = f32::MAX;
    for turns in [1, 3] {
        let (mut sum, mut count) = (0.0, 0.0);
        for line in 0..=mesh.rows() {
            let across = mesh.steps_down(line);
            let support = follow(plane, &mut mesh.lines[line], &across);
            if mesh.rows() == 1 || (1..mesh.rows()).contains(&line) {
                (sum, count) = (sum + support, count + 1.0);
            }
        }
        support = support.min(sum / count);
        mesh = mesh.turned(turns);
    }
    Fitted { mesh, support }
}

/// Digits may have drawn a line astray, further than following it can mend.
pub fn best_fit(pyramid: &Pyramid, mesh: Mesh) -> Fitted {
    let as_it_is = fit(pyramid, mesh);
    let evened = fit(pyramid, as_it_is.mesh.evened().evened());
    if evened.support > as_it_is.support { evened } else { as_it_is }
}

/// Adds the clearest row or column, again and again. `None` if the seed is no cell.
pub fn grow(pyramid: &Pyramid, seed: Mesh) -> Option<Fitted> {
    let Fitted { mut mesh, support } = fit(pyramid, seed);
    let mut supports = vec![support];
    let mean = |supports: &[f32]| supports.iter().sum::<f32>() / supports.len() as f32;
    if support < LEAST_SUPPORT {
        return None;
    }
    loop {
        let sides = (0..4).map(|turns| mesh.turned(turns)).filter(|it| it.rows() < LONGEST);
        let is_whole = matches!((mesh.rows(), mesh.columns()), (9, 9) | (16, 16));
        let share = if is_whole { LEAST_SHARE_BEYOND } else { LEAST_SHARE };
        let least = LEAST_SUPPORT.max(share * mean(&supports));
        let longer = sides.map(|side| with_another_row(pyramid, side));
        match longer.max_by(|one, other| one.support.total_cmp(&other.support)) {
            Some(best) if best.support >= least => {
                mesh = best.mesh;
                supports.push(best.support);
            }
            _ => return Some(best_fit(pyramid, mesh.level())),
        }
    }
}

/// The mesh with one more row at the bottom. The support is that row's. The lines between its
/// cells count more than the one below them, which may be a border that is not drawn. The one above
/// has to be there, or cells could be cut in half.
pub fn with_another_row(pyramid: &Pyramid, mut mesh: Mesh) -> Fitted {
    let plane = plane_for(pyramid, &mesh);
    let (last, down) = (&mesh.lines[mesh.rows()], mesh.steps_down(mesh.rows()));
    let mut line = Vec::from_iter(last.iter().zip(&down).map(|(&above, &step)| above + step));
    let above = follow(plane, &mut last.clone(), &down);
    let below = follow(plane, &mut line, &down);
    let mut between = 0.0;
    for (column, crossing) in line.iter_mut().enumerate() {
        let (left, right) = (column.saturating_sub(1), mesh.columns().min(column + 1));
        let along = (last[right] - last[left]) * (1.0 / (right - left) as f32);
        let mut ends = [last[column], *crossing];
        between += follow(plane, &mut ends, &[along; 2]) / last.len() as f32;
        *crossing = ends[1];
    }
    mesh.lines.push(line);
    Fitted { mesh, support: (0.85 * between + 0.15 * below).min(3.0 * above) }
}
