//! Marks in cells, on their edges and on their corners.

use super::canvas::{Canvas, Spot};
use super::figure::{Colour, Depth, Figure, distance, moved, toward};
use crate::Rule;
use crate::grid::rules::Kind;

const OUTLINE: f32 = 0.022;

impl Canvas<'_> {
    /// A dot, an X or V, or a greater-than sign.
    pub fn pair(&mut self, rule: &Rule, [first, second]: [usize; 2]) {
        let (from, to) = (self.centre(first), self.centre(second));
        if distance(from, to) > 1.0 {
            let tie = [toward(from, to, 0.3), toward(to, from, 0.3)];
            self.add(Depth::Lines, Figure::line(&tie, Colour::Slate, OUTLINE));
        }
        // Further marks on one edge stand to either side of the first.
        let earlier = self.take(Spot::Edge([first.min(second), first.max(second)]));
        let aside = [0.0, 0.3, -0.3][earlier % 3];
        let aside = if from[1] == to[1] { [0.0, aside] } else { [aside, 0.0] };
        let (from, to) = (moved(from, aside), moved(to, aside));
        let middle = toward(from, to, distance(from, to).min(1.42) / 2.0);
        let number = rule.number(self.side());
        let digits = number.to_string();
        let dot = |radius, fill| {
            Figure::circle(middle, radius).filled(fill).stroked(Colour::Ink, OUTLINE)
        };
        let label = Figure::fitted_text(middle, &digits, 0.22, 0.24);
        let clearing = Figure::circle(middle, 0.19).filled(Colour::Paper);
        let figures = match (rule.kind(), number) {
            (Kind::WhiteDot, 1) => vec![dot(0.11, Colour::Paper)],
            (Kind::WhiteDot, _) => vec![dot(0.15, Colour::Paper), label],
            (Kind::BlackDot, 2) => vec![dot(0.11, Colour::Ink)],
            (Kind::BlackDot, _) => vec![dot(0.15, Colour::Ink), label.filled(Colour::Paper)],
            (Kind::Xv, 5 | 10) => vec![clearing, Figure::text(middle, rule.title(), 0.32)],
            (Kind::Xv, _) => vec![clearing, Figure::fitted_text(middle, &digits, 0.28, 0.32)],
            _ => {
                let tip = toward(middle, to, 0.06);
                vec![clearing, Figure::chevron(from, tip, 0.12, Colour::Ink, 0.035)]
            }
        };
        figures.into_iter().for_each(|figure| self.add(Depth::Marks, figure));
    }

    pub fn marked_cell(&mut self, rule: &Rule, cell: usize) {
        let centre = self.centre(cell);
        let mut indexer = |colour, letter| {
            self.shade(&[cell], colour);
            self.tag(cell, letter);
        };
        match rule.kind() {
            Kind::RowIndexer => indexer(Colour::Blue, "R"),
            Kind::ColumnIndexer => indexer(Colour::Red, "C"),
            Kind::BoxIndexer => indexer(Colour::Green, "B"),
            Kind::Odd => {
                self.add(Depth::Backing, Figure::circle(centre, 0.37).filled(Colour::Grey))
            }
            Kind::Even => {
                self.add(Depth::Backing, Figure::rectangle(centre, [0.7; 2]).filled(Colour::Grey));
            }
            _ => {
                let (place, digits) = (moved(centre, [0.0, 0.33]), self.listed(rule.numbers()));
                self.add(Depth::Marks, Figure::fitted_text(place, &digits, 0.2, 0.84));
            }
        }
    }

    /// Maximum or minimum cells, with an arrowhead at each edge that the rule binds.
    pub fn extremes(&mut self, kind: Kind, cells: &[usize]) {
        self.shade(cells, Colour::Shade);
        let layout = self.layout;
        let alike = layout.rules.iter().filter(|rule| rule.kind() == kind);
        let marked = Vec::from_iter(alike.flat_map(|rule| layout.cells(rule)));
        for [own, other] in layout.neighbours().into_iter().flat_map(|[a, b]| [[a, b], [b, a]]) {
            if cells.contains(&own) && !marked.contains(&other) {
                let (own, other) = (self.centre(own), self.centre(other));
                let (from, reach) = if kind == Kind::Maximum { (own, 0.44) } else { (other, 0.33) };
                let tip = toward(own, other, reach);
                self.add(Depth::Ends, Figure::chevron(from, tip, 0.1, Colour::Slate, 0.035));
            }
        }
    }

    pub fn quadruple(&mut self, digits: &[i32], cells: &[usize]) {
        let Some(&first) = cells.iter().min() else { return };
        let corner = moved(self.centre(first), [0.5; 2]);
        let circle = Figure::circle(corner, 0.28).filled(Colour::Paper);
        self.add(Depth::Marks, circle.stroked(Colour::Ink, OUTLINE));
        let heights: &[f32] = if digits.len() > 2 { &[-0.1, 0.1] } else { &[0.0] };
        for (row, &down) in digits.chunks(2).zip(heights) {
            let text =
                Figure::fitted_text(moved(corner, [0.0, down]), &self.listed(row), 0.22, 0.38);
            self.add(Depth::Marks, text);
        }
    }

    fn listed(&self, digits: &[i32]) -> String {
        super::clues::listed(digits, self.symbols)
    }
}
