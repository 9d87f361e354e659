//! Rows of text with borders round a jigsaw's regions and a killer's cages.

use std::fmt::Display;

use super::figures::is_one_piece;
use super::frame::{Frame, MARGIN};
use crate::Puzzle;
use crate::grid::rules::{Kind, Layout};

/// The character in which four strokes meet: up, right, down and left are the digits of its place
/// in base 3, and each is absent, light or heavy.
const JOINTS: &str =
    " ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋";
/// The least width of a column, which has room for any real total.
const WIDTH: usize = 3;

/// The regions and cages of a puzzle, as far as characters can show them.
pub struct Parts<'a> {
    layout: Layout<'a>,
    /// For each cell, the place of its cage among the rules.
    cages: Vec<Option<usize>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wall {
    None,
    Light,
    Heavy,
    /// The border of a region, where a cage goes on across it.
    Broken,
}

impl<'a> Parts<'a> {
    /// Nothing, unless it has a jigsaw or a cage that can be drawn: one in one piece, with a
    /// total, and on no earlier cage.
    pub fn of(puzzle: &'a Puzzle) -> Option<Self> {
        let layout = puzzle.layout();
        let mut cages = vec![None; layout.shape.cell_count()];
        for (place, rule) in layout.rules.iter().enumerate() {
            let cells = layout.cells(rule);
            let is_free =
                |at: usize| cages[cells[at]].is_none() && !cells[..at].contains(&cells[at]);
            if matches!((rule.kind(), rule.numbers()), (Kind::Killer, [0..1000]))
                && (0..cells.len()).all(is_free)
                && is_one_piece(&cells, layout.shape.side())
            {
                cells.iter().for_each(|&cell| cages[cell] = Some(place));
            }
        }
        let parts = Self { layout, cages };
        let is_jigsaw = layout.rules.iter().any(|rule| rule.kind() == Kind::Jigsaw);
        (is_jigsaw || parts.has_cages()).then_some(parts)
    }

    fn has_cages(&self) -> bool {
        self.cages.iter().any(Option::is_some)
    }

    /// Whether the drawing tells all about the rule at this place.
    pub fn shows(&self, place: usize) -> bool {
        let (rule, side) = (&self.layout.rules[place], self.layout.shape.side());
        match rule.kind() {
            Kind::Jigsaw => {
                let regions = self.layout.regions();
                regions.len() == side && regions.iter().all(|cells| is_one_piece(cells, side))
            }
            _ => self.cages.contains(&Some(place)),
        }
    }

    /// As [`Frame::draw`], whose alignment, headings and ink it takes. Among cages, the borders of
    /// regions or boxes are heavy.
    pub fn draw(&self, frame: &Frame<'_>, cells: &[(impl Display, usize)]) -> String {
        let side = self.layout.shape.side();
        let padding = if frame.spaced { 2 } else { 0 };
        let width = |column: usize| {
            let widths = cells[column..].iter().step_by(side).map(|cell| cell.1);
            WIDTH.max(widths.fold(frame.least_width, usize::max) + padding)
        };
        let widths = Vec::from_iter((0..side).map(width));
        let margin = |heading: &str| match frame.headed {
            true => format!("{heading:>MARGIN$}"),
            false => String::new(),
        };
        let mut lines = Vec::new();
        if frame.headed {
            let heading = |(column, &width)| format!(" {:^width$}", format!("c{column}"));
            let headings = String::from_iter((1..).zip(&widths).map(heading));
            lines.push(margin("") + headings.trim_end());
        }
        for row in 0..side {
            lines.push(margin("") + &self.line_above(row, &widths, frame.ink));
            let mut line = margin(&format!("r{} ", row + 1));
            for column in 0..=side {
                let bar = [' ', '│', '┃', '┇'][self.left_of(row, column) as usize];
                line += &format!("{}{bar}{}", frame.ink[0], frame.ink[1]);
                if let Some(width) = widths.get(column) {
                    let (text, used) = &cells[row * side + column];
                    let before = frame.align.before(width - padding - used) + padding / 2;
                    let after = width - used - before;
                    line += &format!("{0:before$}{text}{0:after$}", "");
                }
            }
            lines.push(line);
        }
        lines.push(margin("") + &self.line_above(side, &widths, frame.ink));
        lines.join("\n") + "\n"
    }

    /// A cage's total stands in the border above its first cell.
    fn line_above(&self, row: usize, widths: &[usize], [on, off]: [&str; 2]) -> String {
        let mut line = on.to_owned();
        for column in 0..=widths.len() {
            let arms = [
                self.left_of(row.wrapping_sub(1), column),
                self.above(row, column),
                self.left_of(row, column),
                self.above(row, column.wrapping_sub(1)),
            ];
            let joint = arms.iter().fold(0, |joint, &arm| 3 * joint + (arm as usize).min(2));
            line.extend(JOINTS.chars().nth(joint));
            let Some(&width) = widths.get(column) else { break };
            let total = self.total_at(row * widths.len() + column).unwrap_or_default();
            if !total.is_empty() {
                line.extend([off, &total, on]);
            }
            line += &[" ", "─", "━", "┅"][arms[1] as usize].repeat(width - total.len());
        }
        line + off
    }

    fn total_at(&self, cell: usize) -> Option<String> {
        let cage = (*self.cages.get(cell)?)?;
        let is_first = !self.cages[..cell].contains(&Some(cage));
        is_first.then(|| self.layout.rules[cage].numbers()[0].to_string())
    }

    fn above(&self, row: usize, column: usize) -> Wall {
        self.between([row.wrapping_sub(1), column], [row, column])
    }

    fn left_of(&self, row: usize, column: usize) -> Wall {
        self.between([row, column.wrapping_sub(1)], [row, column])
    }

    /// Either place may lie outside the grid.
    fn between(&self, one: [usize; 2], other: [usize; 2]) -> Wall {
        let side = self.layout.shape.side();
        let [one, other] = [one, other].map(|[row, column]| {
            let cell = (row < side && column < side).then(|| row * side + column)?;
            Some((self.layout.region_of(cell), self.cages[cell]))
        });
        let (parts_regions, parts_cages, is_in_cage) = match (one, other) {
            (None, None) => return Wall::None,
            (Some(one), Some(other)) => (one.0 != other.0, one.1 != other.1, one.1.is_some()),
            _ => (true, true, false),
        };
        match (parts_regions, parts_cages) {
            (false, false) => Wall::None,
            (true, false) if is_in_cage => Wall::Broken,
            (true, _) if self.has_cages() => Wall::Heavy,
            _ => Wall::Light,
        }
    }
}

#[cfg(all(test, feature = "variants"))]
mod tests {
    use super::*;
    use crate::Shape;

    fn with(rules: &[&str]) -> Puzzle {
        let empty = Puzzle::new(Shape::new(2, 2).unwrap(), &[0; 16]).unwrap();
        empty.with_rules(rules.iter().map(|rule| rule.parse().unwrap())).unwrap()
    }

    fn drawn(rules: &[&str], frame: Frame<'_>) -> String {
        Parts::of(&with(rules)).unwrap().draw(&frame, &[(".", 1); 16])
    }

    #[test]
    fn a_cage_has_its_total_and_goes_on_across_a_box() {
        let text = drawn(&["killer 7 r1c2 r1c3", "killer 3 r2c1 r3c1"], Frame::UNICODE);
        assert_eq!(
            Vec::from_iter(text.lines().take(5)),
            [
                "┏━━━┯7━━┳━━━┯━━━┓",
                "┃ . │ . ┇ . │ . ┃",
                "┠3──┼───╂───┘   ┃",
                "┃ . │ . ┃ .   . ┃",
                "┣┅┅┅┿━━━╋━━━━━━━┫",
            ]
        );
    }

    #[test]
    fn a_jigsaw_may_have_headings() {
        let text = drawn(&["jigsaw 1112 1222 3344 3344"], Frame { headed: true, ..Frame::UNICODE });
        assert_eq!(
            Vec::from_iter(text.lines().take(4)),
            [
                "     c1  c2  c3  c4",
                "    ┌───────────┬───┐",
                " r1 │ .   .   . │ . │",
                "    │   ┌───────┘   │",
            ]
        );
    }

    #[test]
    fn what_would_be_misread_is_not_drawn() {
        let puzzle = with(&[
            "killer 3 r1c1 r1c2",
            "killer 4 r1c1 r2c1",
            "killer 5 r3c1 r4c4",
            "killer r3c2 r3c3",
            "jigsaw 1122 1122 3443 3443",
        ]);
        let parts = Parts::of(&puzzle).unwrap();
        assert_eq!(Vec::from_iter((0..5).filter(|&place| parts.shows(place))), [0]);
        assert!(Parts::of(&with(&["diagonal"])).is_none());
    }
}
