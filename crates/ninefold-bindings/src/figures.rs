//! The answer to `figures`. A page asks on each edit, so a cell is just its place in reading order.

use ninefold::Puzzle;
use ninefold::draw::{self, Colour, Drawing, Figure, Form};
use serde_json::{Value, json};

use crate::results;

pub fn answer(puzzle: &Puzzle) -> Value {
    let drawing = Drawing::of(puzzle);
    let unit = |(unit, cells): (_, Vec<usize>)| {
        let mut unit = results::unit(&unit);
        unit["cells"] = cells.into();
        unit
    };
    json!({
        "margin": length(drawing.margin),
        "figures": Value::from_iter(drawing.figures.iter().map(figure)),
        "statements": drawing.statements,
        "clues": draw::clues(puzzle),
        "units": Value::from_iter(draw::units(puzzle).into_iter().map(unit)),
        "peers": draw::peers(puzzle),
        "broken": draw::broken(puzzle),
    })
}

fn figure(figure: &Figure) -> Value {
    let (shape, radius, text, size) = match &figure.form {
        Form::Line => ("line", 0.0, "", 0.0),
        Form::Polygon => ("polygon", 0.0, "", 0.0),
        Form::Circle(radius) => ("circle", *radius, "", 0.0),
        Form::Text(text, size) => ("text", 0.0, text.as_str(), *size),
    };
    let lengths = |lengths: &[f32]| Value::from_iter(lengths.iter().copied().map(length));
    json!({
        "shape": shape,
        "points": Value::from_iter(figure.points.iter().map(|point| lengths(point))),
        "radius": length(radius),
        "text": text,
        "size": length(size),
        "stroke": figure.stroke.map(Colour::name),
        "fill": figure.fill.map(Colour::name),
        "width": length(figure.width),
        "dashes": lengths(figure.dashes.as_slice().as_flattened()),
        "layer": if figure.is_over() { "over" } else { "under" },
        "rule": figure.rule,
    })
}

fn length(length: f32) -> f64 {
    (f64::from(length) * 1000.0).round() / 1000.0
}
