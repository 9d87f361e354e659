//! Diagonals, thermos, arrows and the other lines.

use super::canvas::{Canvas, Spot};
use super::figure::{Colour, Depth, Figure, Point, distance, moved, toward};
use crate::Rule;
use crate::grid::rules::Kind;

const THIN: f32 = 0.045;
const CIRCLE: f32 = 0.39;

impl Canvas<'_> {
    pub fn diagonals(&mut self, kind: Kind) {
        for unit in self.layout.units_added_by(kind) {
            let [first, last] = [unit[0], unit[unit.len() - 1]].map(|cell| self.centre(cell));
            let ends = [toward(first, last, -0.68), toward(last, first, -0.68)];
            self.add(Depth::Lines, Figure::line(&ends, Colour::Blue, 0.06));
        }
    }

    /// The way through `cells`, set aside if another kind of line runs there. Lines of one kind
    /// may share steps, as a fork does.
    fn path(&mut self, kind: Kind, cells: &[usize]) -> Vec<Point> {
        let mut is_in_the_way = false;
        for step in cells.windows(2) {
            let first = self.used(Spot::Step([step[0].min(step[1]), step[0].max(step[1])]));
            if *first == 0 {
                *first = kind as usize;
            }
            is_in_the_way |= *first != kind as usize;
        }
        let aside = if is_in_the_way { [0.2, 0.16] } else { [0.0; 2] };
        cells.iter().map(|&cell| moved(self.centre(cell), aside)).collect()
    }

    pub fn thermo(&mut self, kind: Kind, cells: &[usize]) {
        let (path, bulb) = (self.path(kind, cells), self.centre(cells[0]));
        self.add(Depth::Lines, Figure::line(&path, Colour::Grey, 0.27));
        self.add(Depth::Lines, Figure::circle(bulb, 0.38).filled(Colour::Grey));
        if kind == Kind::SlowThermo {
            self.add(Depth::Ends, Figure::line(&path, Colour::Paper, 0.11));
            self.add(Depth::Ends, Figure::circle(bulb, 0.3).filled(Colour::Paper));
        }
    }

    pub fn arrow(&mut self, cells: &[usize]) {
        let mut path = self.centres(cells);
        self.add(Depth::Ends, Figure::circle(path[0], CIRCLE).stroked(Colour::Slate, THIN));
        path[0] = toward(path[0], path[1], CIRCLE);
        self.shaft(path);
    }

    pub fn pill_arrow(&mut self, length: usize, cells: &[usize]) {
        let (pill, shaft) = (self.centres(&cells[..length]), self.centres(&cells[length..]));
        self.add(Depth::Backing, Figure::line(&pill, Colour::Slate, 2.0 * CIRCLE + THIN));
        self.add(Depth::Backing, Figure::line(&pill, Colour::Paper, 2.0 * CIRCLE - THIN));
        if !cells[..length].is_sorted() {
            self.tag(cells[0], &format!("×1{}", "0".repeat(length - 1)));
        }
        let nearer = |one: Point, other: Point| {
            if distance(other, shaft[0]) < distance(one, shaft[0]) { other } else { one }
        };
        let start = toward(pill.iter().copied().fold(pill[0], nearer), shaft[0], CIRCLE);
        self.shaft([&[start], &shaft[..]].concat());
    }

    fn shaft(&mut self, mut path: Vec<Point>) {
        let [.., before, tip] = &mut path[..] else { return };
        *tip = toward(*tip, *before, -0.15);
        self.add(Depth::Ends, Figure::chevron(*before, *tip, 0.16, Colour::Slate, THIN));
        self.add(Depth::Ends, Figure::line(&path, Colour::Slate, THIN));
    }

    /// A between line, a lockout line or a double arrow.
    pub fn line_with_ends(&mut self, rule: &Rule, cells: &[usize]) {
        let (mut path, last) = (self.centres(cells), cells.len() - 1);
        for (end, next) in [(0, 1), (last, last - 1)] {
            let (centre, next) = (self.centre(cells[end]), self.centre(cells[next]));
            let (figure, reach) = if rule.kind() == Kind::Lockout {
                let is_slanted = centre[0] != next[0] && centre[1] != next[1];
                (Figure::diamond(centre, 0.45), if is_slanted { 0.36 } else { 0.47 })
            } else {
                (Figure::circle(centre, CIRCLE), CIRCLE + 0.03)
            };
            self.add(Depth::Ends, figure.stroked(Colour::Slate, THIN));
            path[end] = toward(centre, next, reach);
        }
        let line = match rule.kind() {
            Kind::Lockout => Figure::line(&path, Colour::Blue, 0.11),
            Kind::Between => Figure::line(&path, Colour::Grey, 0.11),
            _ => Figure::line(&path, Colour::Slate, THIN).dashed(0.12, 0.12),
        };
        self.add(Depth::Lines, line);
        self.mark_line(rule, &self.centres(cells));
    }

    pub fn coloured_line(&mut self, rule: &Rule, cells: &[usize]) {
        let Some((colour, pattern)) = self.looks.line(rule.kind()) else { return };
        let path = self.path(rule.kind(), cells);
        let line = Figure::line(&path, colour, pattern.width);
        self.add(Depth::Lines, Figure { dashes: pattern.dashes, ..line });
        if let Some((colour, width, dashes)) = pattern.core {
            self.add(Depth::Lines, Figure { dashes, ..Figure::line(&path, colour, width) });
        }
        match (rule.kind(), &path[..]) {
            (Kind::PairTable, &[.., before, tip]) => {
                self.add(Depth::Lines, Figure::chevron(before, tip, 0.22, colour, 0.09));
            }
            (Kind::Zipper, _) if path.len() % 2 == 1 => {
                self.add(Depth::Lines, Figure::circle(path[path.len() / 2], 0.22).filled(colour));
            }
            _ => {}
        }
        self.mark_line(rule, &path);
    }

    fn mark_line(&mut self, rule: &Rule, path: &[Point]) {
        let (Some(mark), &[first, second, ..]) = (self.looks.mark(rule), path) else { return };
        let middle = toward(first, second, distance(first, second).min(1.42) / 2.0);
        self.add(Depth::Marks, Figure::rectangle(middle, [0.24; 2]).filled(Colour::Paper));
        self.add(Depth::Marks, Figure::fitted_text(middle, &mark, 0.24, 0.26));
    }
}
