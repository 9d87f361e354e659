//! A cell cut out of the picture, straightened and levelled. `training/cells.py` does the same.

use crate::grid::Mesh;
use crate::pixels::{Picture, Point, Pyramid};

/// The network sees this many pixels across a window that is a little wider than the cell.
pub const SIDE: usize = 32;
const WINDOW: f32 = 1.08;
/// The pixels at each side that may hold lines.
const MARGIN: usize = 6;
const INNER: usize = SIDE - 2 * MARGIN;

pub type Greys = [f32; SIDE * SIDE];

pub struct Patch {
    /// How much darker than the ground each pixel is. Light ink on a dark ground counts as dark.
    ink: Greys,
    /// The ink of the darkest strokes.
    pub strength: f32,
    /// From 0 to 1: how near those are to black, or for light ink to white.
    pub depth: f32,
    /// The grey of the cell itself.
    pub ground: f32,
    /// The place of the window's corners in the picture, row by row.
    corners: [Point; 4],
}

impl Patch {
    /// The mesh has one cell. With a `zoom` above 1, only its middle is in view.
    pub fn cut(pyramid: &Pyramid, cell: &Mesh, zoom: f32) -> Self {
        let (near, far) = (0.5 - WINDOW / 2.0 / zoom, 0.5 + WINDOW / 2.0 / zoom);
        let corners =
            [(near, near), (near, far), (far, near), (far, far)].map(|it| cell.at(it.0, it.1));
        let mut patch =
            Self { ink: [0.0; SIDE * SIDE], strength: 0.0, depth: 0.0, ground: 0.0, corners };
        let plane = pyramid.showing(cell.pitch() / zoom, 0.85 * SIDE as f32);
        for pixel in 0..SIDE * SIDE {
            patch.ink[pixel] = plane.at(patch.place(pixel));
        }

        let mut inner = Vec::from_iter(inner().map(|pixel| patch.ink[pixel]));
        let [darkest, ground, lightest] = [3, inner.len() / 2, inner.len() - 4]
            .map(|rank| *inner.select_nth_unstable_by(rank, f32::total_cmp).1);
        // Ink is a share of the light that falls on the paper, so a shadow changes little.
        let (strongest, full) = match lightest - ground > 1.2 * (ground - darkest) {
            true => (lightest, ground - 255.0 - 40.0),
            false => (darkest, ground + 40.0),
        };
        patch.ink.iter_mut().for_each(|grey| *grey = (ground - *grey) / full);
        patch.strength = (ground - strongest) / full;
        patch.depth = if full < 0.0 { strongest } else { 255.0 - strongest } / 255.0;
        patch.ground = ground;
        patch
    }

    #[inline(always)]
    fn place(&self, pixel: usize) -> Point {
        let share = |at: usize| (at as f32 + 0.5) / SIDE as f32;
        let ([a, b, c, d], along) = (self.corners, share(pixel % SIDE));
        a.towards(b, along).towards(c.towards(d, along), share(pixel / SIDE))
    }

    /// Scaled so that its strokes are 1. What is far fainter than the grid's `usual` strength, such
    /// as print from the back of the sheet, stays faint.
    pub fn levelled(&self, usual: f32) -> Greys {
        let scale = self.strength.max(0.55 * usual).max(0.03);
        self.ink.map(|ink| (ink / scale).clamp(-1.0, 1.5))
    }

    /// The mean colour in the heart of its strokes.
    pub fn colour(&self, picture: &Picture) -> [f32; 3] {
        let (mut sum, mut count) = ([0.0; 3], 0.0);
        for pixel in inner().filter(|&pixel| self.ink[pixel] >= 0.85 * self.strength) {
            let colour = picture.colour_at(self.place(pixel));
            sum = std::array::from_fn(|part| sum[part] + f32::from(colour[part]));
            count += 1.0;
        }
        sum.map(|part| part / f32::max(count, 1.0))
    }

    /// The width of its strokes in cells: their area over half their outline.
    pub fn weight(&self) -> f32 {
        let ink = |pixel: usize| self.ink[pixel].max(0.0);
        let slope = |pixel: usize| {
            Point::new(ink(pixel + 1) - ink(pixel), ink(pixel + SIDE) - ink(pixel)).length()
        };
        // A bold line may reach into the sides.
        let middle = || inner().filter(|pixel| (SIDE / 4..SIDE * 3 / 4).contains(&(pixel % SIDE)));
        let (area, outline): (f32, f32) = (middle().map(ink).sum(), middle().map(slope).sum());
        2.0 * area / outline.max(f32::EPSILON) / SIDE as f32
    }
}

fn inner() -> impl Iterator<Item = usize> {
    (0..INNER * INNER).map(|at| (MARGIN + at / INNER) * SIDE + MARGIN + at % INNER)
}
