//! Regions, cages and shaded areas.

use super::canvas::{Canvas, Spot};
use super::figure::{Colour, Depth, Figure, moved, text_width};
use super::looks::letter;
use super::outline::{Ring, rings};
use crate::Rule;
use crate::grid::rules::Kind;

const BORDER_WIDTH: f32 = 0.07;
const TOTAL_SIZE: f32 = 0.27;

impl Canvas<'_> {
    /// The thick borders of the regions or boxes, and of the grid.
    pub fn borders(&mut self) {
        let border =
            |ring: &Ring| Figure::polygon(&ring.corners).stroked(Colour::Ink, BORDER_WIDTH);
        let whole = Vec::from_iter(0..self.layout.shape.cell_count());
        let jigsaw = self.layout.rules.iter().position(|rule| rule.kind() == Kind::Jigsaw);
        self.rule = jigsaw;
        for region in self.layout.regions() {
            let rings = rings(&region, self.side(), 0.0);
            rings.iter().for_each(|ring| self.add(Depth::Borders, border(ring)));
            self.join_pieces(&rings);
        }
        if jigsaw.is_some() {
            // Else a stretch of cells in no region would look like one.
            let layout = self.layout;
            for &cell in whole.iter().filter(|&&cell| layout.region_of(cell).is_none()) {
                self.tag(cell, "–");
            }
        }
        self.rule = None;
        self.add(Depth::Borders, border(&rings(&whole, self.side(), 0.0)[0]));
    }

    /// Gives the pieces of an area the same letter, if it has several.
    fn join_pieces(&mut self, rings: &[Ring]) {
        let pieces = rings.iter().filter(|ring| ring.is_outer);
        if pieces.clone().count() > 1 {
            let letter = letter(self.take(Spot::Letter));
            pieces.for_each(|piece| self.tag(piece.cell, &letter));
        }
    }

    pub fn shade(&mut self, cells: &[usize], colour: Colour) {
        for centre in self.centres(cells) {
            self.add(Depth::Shading, Figure::rectangle(centre, [1.0; 2]).filled(colour));
        }
    }

    /// The rings of `cells`, further in where other outlines are in the way, and whether any are.
    fn inset_rings(&mut self, cells: &[usize]) -> (Vec<Ring>, bool) {
        let levels = cells.iter().fold(0, |levels, &cell| levels | *self.used(Spot::Outline(cell)));
        let level = levels.trailing_ones().min(2);
        cells.iter().for_each(|&cell| *self.used(Spot::Outline(cell)) |= 1 << level);
        (rings(cells, self.side(), 0.09 + 0.06 * level as f32), levels != 0)
    }

    pub fn extra_region(&mut self, cells: &[usize]) {
        self.shade(cells, Colour::Shade);
        let rings = rings(cells, self.side(), 0.06);
        for ring in &rings {
            self.add(Depth::Backing, Figure::polygon(&ring.corners).stroked(Colour::Grey, 0.06));
        }
        if self.layout.rules.iter().filter(|rule| rule.kind() == Kind::ExtraRegion).count() > 1 {
            self.join_pieces(&rings);
        }
    }

    pub fn clone_pair(&mut self, cells: &[usize]) {
        let (originals, copies) = cells.split_at(cells.len() / 2);
        let (from, to) = (self.centres(originals), self.centres(copies));
        let shift = |at: usize| [to[at][0] - from[at][0], to[at][1] - from[at][1]];
        let is_shifted = (0..from.len()).all(|at| shift(at) == shift(0));
        let letter = letter(self.take(Spot::Letter));
        for half in [originals, copies] {
            self.shade(half, Colour::Yellow);
            let rings = rings(half, self.side(), 0.05);
            for ring in &rings {
                self.add(
                    Depth::Backing,
                    Figure::polygon(&ring.corners).stroked(Colour::Slate, 0.02),
                );
            }
            if is_shifted && rings.len() == 1 {
                self.tag(rings[0].cell, &letter);
            } else {
                (1..).zip(half).for_each(|(at, &cell)| self.tag(cell, &format!("{letter}{at}")));
            }
        }
    }

    /// A killer cage or a sum area.
    pub fn cage(&mut self, rule: &Rule, cells: &[usize]) {
        let (rings, overlaps) = self.inset_rings(cells);
        let total = rule.numbers().first().map(i32::to_string);
        for (number, ring) in rings.iter().enumerate() {
            let mut outline = Figure::polygon(&ring.corners);
            if let (0, Some(total)) = (number, &total) {
                // The outline stops short of the total.
                let [right, bottom] = self.total(ring.cell, total, overlaps);
                let (&[x, y], between) = ring.corners.split_last().expect("a ring has corners");
                let points = [&[[right.clamp(x, between[0][0]), y]], between, &[[x, bottom]]];
                outline = Figure::line(&points.concat(), Colour::Ink, 0.0);
            }
            let outline = match rule.kind() {
                Kind::Killer => outline.stroked(Colour::Ink, 0.018).dashed(0.07, 0.06),
                _ => outline.stroked(Colour::Ink, 0.03).dashed(0.012, 0.06),
            };
            self.add(Depth::Borders, outline);
        }
        self.join_pieces(&rings);
        for (at, &cell) in
            cells.iter().enumerate().filter(|&(at, cell)| !cells[..at].contains(cell))
        {
            let places = (at..cells.len()).filter(|&place| cells[place] == cell);
            let factor: i32 = places.map(|at| rule.numbers().get(at + 1).unwrap_or(&1)).sum();
            if factor != 1 && total.is_some() {
                self.tag(cell, &format!("×{factor}"));
            }
        }
    }

    /// Writes `total` into the corner of `cell`, and returns the bottom right of its room.
    fn total(&mut self, cell: usize, total: &str, covers_outlines: bool) -> [f32; 2] {
        const HUNDREDTHS: f32 = 100.0;
        let width = (text_width(total) * TOTAL_SIZE).min(0.7);
        let used = self.used(Spot::Total(cell));
        let left = 0.07 + (*used as f32 / HUNDREDTHS).min(0.6);
        *used += ((width + 0.12) * HUNDREDTHS) as usize;
        let centre = moved(self.centre(cell), [left + width / 2.0 - 0.5, -0.325]);
        if covers_outlines {
            let backing = Figure::rectangle(centre, [width + 0.04, 0.22]);
            self.add(Depth::Marks, backing.filled(Colour::Paper));
        }
        self.add(Depth::Marks, Figure::fitted_text(centre, total, TOTAL_SIZE, width));
        moved(centre, [width / 2.0 + 0.04, 0.14])
    }
}
