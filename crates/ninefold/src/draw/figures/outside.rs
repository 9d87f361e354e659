//! Clues outside the grid.

use super::canvas::{Canvas, Spot};
use super::figure::{Colour, Depth, Figure, Point, moved};
use super::looks::Frame;
use crate::Rule;
use crate::grid::rules::{Kind, Layout};

/// The room for one ring of clues.
const RING: f32 = 0.85;

/// The column and the row just outside the grid at which a clue stands, and its step inwards.
pub fn stand(layout: Layout<'_>, rule: &Rule) -> [[i32; 2]; 2] {
    let place = |at: usize| {
        let cell = rule.cells().get(at)?;
        Some([cell.column() as i32 - 1, cell.row() as i32 - 1])
    };
    let [x, y] = place(0).unwrap_or_default();
    let last = layout.shape.side() as i32 - 1;
    // A diagonal of one cell cuts off a corner.
    let past_corner = [if x == last { 1 } else { -1 }, if y == last { -1 } else { 1 }];
    let step = place(1).map_or(past_corner, |next| [next[0] - x, next[1] - y]);
    [[x - step[0], y - step[1]], step]
}

fn centre(place: [i32; 2]) -> Point {
    place.map(|number| number as f32 + 0.5)
}

impl Canvas<'_> {
    /// Draws them all, and returns the margin that they need.
    pub fn outside_clues(&mut self) -> f32 {
        let layout = self.layout;
        let slanted = || layout.rules.iter().filter(|rule| rule.kind() == Kind::LittleKiller);
        let stands = Vec::from_iter(slanted().map(|rule| stand(layout, rule)[0]));
        // Little killers stand next to the grid, and other clues behind them.
        stands.iter().for_each(|&place| *self.used(Spot::Outside(place)) = 1);
        let mut rings = usize::from(!stands.is_empty());
        for (index, rule) in layout.rules.iter().enumerate() {
            self.rule = Some(index);
            match rule.kind() {
                Kind::LittleKiller => {
                    let place = stand(layout, rule)[0];
                    let shares = stands.iter().filter(|&&other| other == place).count() > 1;
                    self.little_killer(rule, shares);
                }
                Kind::Sandwich | Kind::XSum | Kind::Skyscraper | Kind::NumberedRoom => {
                    rings = rings.max(self.beside_line(rule));
                }
                _ => {}
            }
        }
        rings as f32 * RING
    }

    fn little_killer(&mut self, rule: &Rule, shares_its_place: bool) {
        let [place, step] = stand(self.layout, rule);
        let along = |share: f32| moved(centre(place), step.map(|step| step as f32 * share));
        let (tail, tip) = (along(0.24), along(0.44));
        self.add(Depth::Marks, Figure::line(&[tail, tip], Colour::Ink, 0.028));
        self.add(Depth::Marks, Figure::chevron(tail, tip, 0.08, Colour::Ink, 0.028));
        let total = rule.number(self.side()).to_string();
        let text = if shares_its_place {
            // Each of the two moves along the edge, towards its own arrow.
            let is_inside = |axis: usize| (0..self.side() as i32).contains(&place[axis]);
            let aside =
                [0, 1].map(|axis| if is_inside(axis) { 0.25 * step[axis] as f32 } else { 0.0 });
            Figure::fitted_text(moved(centre(place), aside), &total, 0.32, 0.38)
        } else {
            Figure::fitted_text(centre(place), &total, 0.4, 0.56)
        };
        self.add(Depth::Marks, text);
    }

    /// Returns the ring that it stands in, from 1.
    fn beside_line(&mut self, rule: &Rule) -> usize {
        let [place, step] = stand(self.layout, rule);
        let earlier = self.take(Spot::Outside(place));
        let inwards = 0.05 - RING * earlier as f32;
        let centre = moved(centre(place), step.map(|step| step as f32 * inwards));
        let frame = match self.looks.frame(rule.kind()) {
            Frame::None => None,
            Frame::Circle => Some(Figure::circle(centre, 0.34)),
            Frame::Square => Some(Figure::rectangle(centre, [0.62; 2])),
            Frame::Diamond => Some(Figure::diamond(centre, 0.37)),
        };
        let room = if frame.is_some() { 0.48 } else { 0.72 };
        if let Some(frame) = frame {
            self.add(Depth::Marks, frame.stroked(Colour::Ink, 0.022));
        }
        let number = rule.number(self.side()).to_string();
        self.add(Depth::Marks, Figure::fitted_text(centre, &number, 0.46, room));
        earlier + 1
    }
}
