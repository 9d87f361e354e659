//! The few things that a drawing is made of.

/// `[x, y]` in cells, from the top left corner of the grid.
pub type Point = [f32; 2];

/// One shape or text. A line has round ends and joints, and a polygon has sharp corners.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// What it is, apart from its place.
    pub form: Form,
    /// The corners of a line or a polygon, or the one place of a circle or a text.
    pub points: Vec<Point>,
    /// The colour of a line or an outline.
    pub stroke: Option<Colour>,
    /// The colour of an inside or a text.
    pub fill: Option<Colour>,
    /// The width of the stroke.
    pub width: f32,
    /// The lengths of a dash, without its round ends, and of a gap.
    pub dashes: Option<[f32; 2]>,
    /// The place of its rule among the puzzle's.
    pub rule: Option<usize>,
    pub(super) depth: Depth,
}

/// What a [`Figure`] is.
#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// An open line.
    Line,
    /// A closed one.
    Polygon,
    /// A circle of this radius.
    Circle(f32),
    /// A text in a font of this size, centred on its point.
    Text(String, f32),
}

/// A colour by its role. Digits in ink can be read on all but ink and slate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "a hue needs no words")]
pub enum Colour {
    /// That of digits and borders.
    Ink,
    /// That of an empty cell.
    Paper,
    /// For thin strokes, such as an arrow.
    Slate,
    /// For broad ones, such as a thermo.
    Grey,
    /// For whole cells.
    Shade,
    Red,
    Orange,
    Yellow,
    Green,
    Teal,
    Blue,
    Purple,
}

/// The order of painting. The thin lines between cells come just before `Borders`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Depth {
    Shading,
    Backing,
    Lines,
    Ends,
    Borders,
    Marks,
}

impl Colour {
    /// In lower case.
    pub fn name(self) -> &'static str {
        [
            "ink", "paper", "slate", "grey", "shade", "red", "orange", "yellow", "green", "teal",
            "blue", "purple",
        ][self as usize]
    }
}

impl Figure {
    /// Whether it lies over the thin lines between cells.
    pub fn is_over(&self) -> bool {
        self.depth >= Depth::Borders
    }

    fn new(form: Form, points: Vec<Point>) -> Self {
        let (width, depth) = (0.0, Depth::Lines);
        Self { form, points, stroke: None, fill: None, width, dashes: None, rule: None, depth }
    }

    pub(super) fn line(points: &[Point], colour: Colour, width: f32) -> Self {
        // A line of one cell is a dot, which takes two points.
        let points = points.repeat(if points.len() == 1 { 2 } else { 1 });
        Self::new(Form::Line, points).stroked(colour, width)
    }

    pub(super) fn polygon(points: &[Point]) -> Self {
        Self::new(Form::Polygon, points.to_vec())
    }

    pub(super) fn rectangle([x, y]: Point, [width, height]: [f32; 2]) -> Self {
        let corners = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];
        Self::polygon(&corners.map(|[right, down]| [x + right * width, y + down * height]))
    }

    pub(super) fn diamond([x, y]: Point, radius: f32) -> Self {
        Self::polygon(&[[x, y - radius], [x + radius, y], [x, y + radius], [x - radius, y]])
    }

    pub(super) fn circle(centre: Point, radius: f32) -> Self {
        Self::new(Form::Circle(radius), vec![centre])
    }

    pub(super) fn text(centre: Point, text: &str, size: f32) -> Self {
        Self::new(Form::Text(text.to_owned(), size), vec![centre]).filled(Colour::Ink)
    }

    /// A text that is made smaller if it would be wider than `room`.
    pub(super) fn fitted_text(centre: Point, text: &str, size: f32, room: f32) -> Self {
        Self::text(centre, text, size.min(room / text_width(text)))
    }

    /// Two strokes that meet at `tip` and point away from `from`.
    pub(super) fn chevron(
        from: Point,
        tip: Point,
        length: f32,
        colour: Colour,
        width: f32,
    ) -> Self {
        let base = toward(tip, from, length);
        let [x, y] = [base[0] - tip[0], base[1] - tip[1]];
        Self::line(&[[base[0] - y, base[1] + x], tip, [base[0] + y, base[1] - x]], colour, width)
    }

    pub(super) fn stroked(self, colour: Colour, width: f32) -> Self {
        Self { stroke: Some(colour), width, ..self }
    }

    pub(super) fn filled(self, colour: Colour) -> Self {
        Self { fill: Some(colour), ..self }
    }

    pub(super) fn dashed(self, dash: f32, gap: f32) -> Self {
        Self { dashes: Some([dash, gap]), ..self }
    }
}

/// About the width of a number in a font of size 1.
pub(super) fn text_width(text: &str) -> f32 {
    text.chars().map(|character| if character == ' ' { 0.28 } else { 0.62 }).sum()
}

pub(super) fn distance(from: Point, to: Point) -> f32 {
    let [x, y] = [to[0] - from[0], to[1] - from[1]];
    (x * x + y * y).sqrt()
}

/// The point that lies `length` from `from` on the way to `to`.
pub(super) fn toward(from: Point, to: Point, length: f32) -> Point {
    let share = length / distance(from, to).max(f32::EPSILON);
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

pub(super) fn moved([x, y]: Point, [right, down]: [f32; 2]) -> Point {
    [x + right, y + down]
}
