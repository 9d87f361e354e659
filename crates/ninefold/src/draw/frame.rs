//! Rows of text with borders between the boxes.

use std::fmt::{Display, Write};
use std::iter::repeat_n;
use std::ops::Range;

use crate::Shape;

/// How to lay out the cells of a grid. Each column is as wide as its widest cell.
///
/// ```
/// use ninefold::Shape;
/// use ninefold::draw::Frame;
///
/// let frame = Frame { spaced: false, ..Frame::UNICODE };
/// let text = frame.draw(Shape::new(2, 2)?, &[("x", 1); 16]);
/// assert!(text.starts_with("┌──┬──┐\n│xx│xx│\n│xx│xx│\n├──┼──┤\n"));
/// # Ok::<(), ninefold::GridError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Frame<'a> {
    /// The characters of the borders.
    pub strokes: Strokes,
    /// Whether borders part the boxes, if the shape has any.
    pub boxed: bool,
    /// Whether a space sets each cell apart from its neighbours and from the borders.
    pub spaced: bool,
    /// Where a cell stands in a wider column.
    pub align: Align,
    /// The width of a column that has no wider cell.
    pub least_width: usize,
    /// Whether rows and columns are headed `r1` and `c1`. That needs a `least_width` of 3.
    pub headed: bool,
    /// What goes before and after each piece of border, such as a terminal's colour codes.
    pub ink: [&'a str; 2],
}

/// The characters of a frame's borders.
#[derive(Clone, Copy, Debug)]
pub struct Strokes {
    level: char,
    upright: char,
    crossing: char,
    outline: Option<Outline>,
}

/// The joints on the edge of a grid, from left to right.
#[derive(Clone, Copy, Debug)]
struct Outline {
    top: [char; 3],
    sides: [char; 2],
    bottom: [char; 3],
}

/// Where a cell stands in a wider column.
#[derive(Clone, Copy, Debug)]
pub enum Align {
    /// At the left.
    Left,
    /// In the middle, or half a character left of it.
    Centre,
    /// At the right.
    Right,
}

impl Align {
    /// How much of `padding` goes before the cell.
    pub(super) fn before(self, padding: usize) -> usize {
        match self {
            Self::Left => 0,
            Self::Centre => padding / 2,
            Self::Right => padding,
        }
    }
}

/// The width of the margin that holds a row's heading.
pub(super) const MARGIN: usize = 4;

impl Frame<'_> {
    /// `|`, `-` and `+` between the boxes, and nothing round the grid.
    pub const OPEN: Self = Self {
        strokes: Strokes { level: '-', upright: '|', crossing: '+', outline: None },
        boxed: true,
        spaced: true,
        align: Align::Right,
        least_width: 1,
        headed: false,
        ink: [""; 2],
    };

    /// As [`OPEN`](Self::OPEN), but without spaces and with unbroken lines of dashes.
    pub const COMPACT: Self = Self {
        strokes: Strokes { crossing: '-', ..Self::OPEN.strokes },
        spaced: false,
        ..Self::OPEN
    };

    /// `|`, `-` and `+` round every box.
    pub const ASCII: Self = Self {
        strokes: Strokes {
            outline: Some(Outline { top: ['+'; 3], sides: ['+'; 2], bottom: ['+'; 3] }),
            ..Self::OPEN.strokes
        },
        ..Self::OPEN
    };

    /// Box-drawing characters round every box.
    pub const UNICODE: Self = Self {
        strokes: Strokes {
            level: '─',
            upright: '│',
            crossing: '┼',
            outline: Some(Outline {
                top: ['┌', '┬', '┐'],
                sides: ['├', '┤'],
                bottom: ['└', '┴', '┘'],
            }),
        },
        ..Self::OPEN
    };

    /// The lines of the drawing, each with its line feed. `cells` has, in reading order, the text of
    /// each cell and the width that it takes on the screen.
    ///
    /// # Panics
    /// If the number of cells does not fit the shape.
    pub fn draw(&self, shape: Shape, cells: &[(impl Display, usize)]) -> String {
        assert_eq!(cells.len(), shape.cell_count());
        let side = shape.side();
        let width = |column: usize| {
            let widths = cells[column..].iter().step_by(side).map(|cell| cell.1);
            widths.fold(self.least_width, usize::max)
        };
        let widths = (0..side).map(width).collect();
        let [bands, stacks] = match self.boxed && shape.has_boxes() {
            true => [shape.bands().collect(), shape.stacks().collect()],
            false => [0..side, 0..side].map(|whole| vec![whole]),
        };
        let mut drawing = Drawing { frame: self, stacks: &stacks, widths, text: String::new() };
        let Strokes { upright, crossing, outline, .. } = self.strokes;
        let bar = format!("{}{upright}{}", self.ink[0], self.ink[1]);

        if self.headed {
            drawing.column_headings();
        }
        for band in bands {
            match (band.start, outline) {
                (0, None) => {}
                (0, Some(Outline { top, .. })) => drawing.rule(top),
                (_, None) => drawing.rule([crossing; 3]),
                (_, Some(Outline { sides: [left, right], .. })) => {
                    drawing.rule([left, crossing, right]);
                }
            }
            for row in band {
                if self.headed {
                    drawing.text += &format!("{:>MARGIN$}", format!("r{} ", row + 1));
                }
                drawing.row(&cells[row * side..][..side], &bar);
                drawing.text.push('\n');
            }
        }
        if let Some(Outline { bottom, .. }) = outline {
            drawing.rule(bottom);
        }
        drawing.text
    }
}

struct Drawing<'a> {
    frame: &'a Frame<'a>,
    stacks: &'a [Range<usize>],
    /// For each column.
    widths: Vec<usize>,
    text: String,
}

impl Drawing<'_> {
    fn column_headings(&mut self) {
        let side = self.widths.len();
        // Headings of three characters would run together.
        let prefix = if side > 9 { "" } else { "c" };
        let headings = (1..=side).map(|column| format!("{prefix}{column}"));
        let headings: Vec<_> = headings.map(|text| (text.clone(), text.len())).collect();
        self.text.extend([' '; MARGIN]);
        self.row(&headings, " ");
        self.text.truncate(self.text.trim_end().len());
        self.text.push('\n');
    }

    fn row(&mut self, cells: &[(impl Display, usize)], bar: &str) {
        let space = if self.frame.spaced { " " } else { "" };
        let outlined = self.frame.strokes.outline.is_some();
        for stack in self.stacks.iter().cloned() {
            match stack.start {
                0 if outlined => self.text.extend([bar, space]),
                0 => {}
                _ => self.text.extend([space, bar, space]),
            }
            for column in stack.clone() {
                if column > stack.start {
                    self.text += space;
                }
                self.cell(&cells[column], self.widths[column]);
            }
        }
        if outlined {
            self.text.extend([space, bar]);
        }
    }

    fn cell(&mut self, (text, width): &(impl Display, usize), column_width: usize) {
        let padding = column_width.saturating_sub(*width);
        let before = self.frame.align.before(padding);
        self.text.extend(repeat_n(' ', before));
        write!(self.text, "{text}").expect("a string takes any text");
        self.text.extend(repeat_n(' ', padding - before));
    }

    /// A line across the grid. Its `left` and `right` ends belong to the outline, if there is one.
    fn rule(&mut self, [left, middle, right]: [char; 3]) {
        let Frame { strokes: Strokes { level, outline, .. }, spaced, headed, ink, .. } =
            *self.frame;
        let space = spaced.then_some(level);
        self.text.extend(repeat_n(' ', if headed { MARGIN } else { 0 }));
        self.text += ink[0];
        for stack in self.stacks.iter().cloned() {
            match stack.start {
                0 if outline.is_some() => self.text.extend([left].into_iter().chain(space)),
                0 => {}
                _ => self.text.extend([space, Some(middle), space].into_iter().flatten()),
            }
            let gaps = if spaced { stack.len() - 1 } else { 0 };
            self.text.extend(repeat_n(level, self.widths[stack].iter().sum::<usize>() + gaps));
        }
        if outline.is_some() {
            self.text.extend(space.into_iter().chain([right]));
        }
        self.text.extend([ink[1], "\n"]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first lines of a 4×4 of dots with one wide cell.
    fn top(frame: Frame<'_>, lines: usize) -> Vec<String> {
        let mut cells = [(".", 1); 16];
        cells[1] = ("1234", 4);
        let text = frame.draw(Shape::new(2, 2).unwrap(), &cells);
        text.lines().take(lines).map(String::from).collect()
    }

    #[test]
    fn borders_follow_the_widest_cell_of_each_column() {
        assert_eq!(top(Frame::OPEN, 3), [". 1234 | . .", ".    . | . .", "-------+----"]);
        assert_eq!(top(Frame::COMPACT, 3), [".1234|..", ".   .|..", "--------"]);
        assert_eq!(
            top(Frame { align: Align::Left, ..Frame::ASCII }, 3),
            ["+--------+-----+", "| . 1234 | . . |", "| . .    | . . |"]
        );
    }

    #[test]
    fn a_grid_without_boxes_has_no_inner_borders() {
        let open = Frame { boxed: false, ..Frame::ASCII };
        assert_eq!(top(open, 4)[2..], ["| .    . . . |"; 2]);
        let prime = Frame::OPEN.draw(Shape::from_any_side(5).unwrap(), &[(".", 1); 25]);
        assert_eq!(prime, ". . . . .\n".repeat(5));
    }

    #[test]
    fn ink_takes_no_room() {
        assert_eq!(
            top(Frame { ink: ["<", ">"], ..Frame::UNICODE }, 2),
            ["<┌────────┬─────┐>", "<│> . 1234 <│> . . <│>"]
        );
    }

    #[test]
    fn headings_stand_over_their_columns() {
        let centred = Frame { spaced: false, align: Align::Centre, ..Frame::UNICODE };
        assert_eq!(
            top(Frame { headed: true, least_width: 3, ..centred }, 8),
            [
                "     c1  c2  c3 c4",
                "    ┌───────┬──────┐",
                " r1 │ . 1234│ .  . │",
                " r2 │ .  .  │ .  . │",
                "    ├───────┼──────┤",
                " r3 │ .  .  │ .  . │",
                " r4 │ .  .  │ .  . │",
                "    └───────┴──────┘",
            ]
        );
    }
}
