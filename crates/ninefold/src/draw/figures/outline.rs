//! The outline of a set of cells.

use super::figure::Point;

/// One closed stroke, with the cells on its right.
pub struct Ring {
    /// The first cell in reading order along whose top it runs.
    pub cell: usize,
    /// Whether it goes round a piece, and ends at the top left of `cell`. Else it goes round a hole.
    pub is_outer: bool,
    pub corners: Vec<Point>,
}

const RIGHT: [i32; 2] = [1, 0];

/// The rings that lie `inset` within the edges of `cells`, in the order of their first cells.
pub fn rings(cells: &[usize], side: usize, inset: f32) -> Vec<Ring> {
    let mut is_member = vec![false; side * side];
    cells.iter().for_each(|&cell| is_member[cell] = true);
    let index = |[x, y]: [i32; 2]| y as usize * side + x as usize;
    let has =
        |at: [i32; 2]| at.iter().all(|&n| (0..side as i32).contains(&n)) && is_member[index(at)];
    let mut top_is_drawn = vec![false; side * side];
    let mut rings = Vec::new();
    for cell in 0..side * side {
        let start = [(cell % side) as i32, (cell / side) as i32];
        if !has(start) || has([start[0], start[1] - 1]) || top_is_drawn[cell] {
            continue;
        }
        let mut ring = Ring { cell, is_outer: false, corners: Vec::new() };
        let (mut at, mut way) = (start, RIGHT);
        loop {
            top_is_drawn[index(at)] |= way == RIGHT;
            let outward = [way[1], -way[0]];
            let ahead = [at[0] + way[0], at[1] + way[1]];
            let beyond = [ahead[0] + outward[0], ahead[1] + outward[1]];
            let corner = |reach: f32| {
                [0, 1].map(|axis| {
                    let edge = at[axis] as f32 + 0.5 + outward[axis] as f32 * (0.5 - inset);
                    edge + way[axis] as f32 * reach
                })
            };
            ring.is_outer = !has(ahead);
            if !has(ahead) {
                ring.corners.push(corner(0.5 - inset));
                way = outward.map(|step| -step);
            } else if has(beyond) {
                ring.corners.push(corner(0.5 + inset));
                (at, way) = (beyond, outward);
            } else {
                at = ahead;
            }
            if (at, way) == (start, RIGHT) {
                break;
            }
        }
        rings.push(ring);
    }
    rings
}

/// Whether `cells` hang together by their edges.
pub fn is_one_piece(cells: &[usize], side: usize) -> bool {
    rings(cells, side, 0.0).iter().filter(|ring| ring.is_outer).count() == 1
}
