//! The sizes of pages, in points.

#[cfg(feature = "publish")]
use super::error::{Cause, PrintError};

/// The size of a page, which is upright.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8.5 × 11 inches.
    Letter,
}

/// Any size of page, with sides from 3 to 48 inches.
///
/// It is parsed from a width, a height and a unit, as in `6x9in`, `148x210mm` or `14.8x21cm`, or
/// from one of the names `a3`, `a4`, `a5`, `a6`, `b5`, `letter` and `legal`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trim {
    pub(super) width: f32,
    pub(super) height: f32,
}

impl From<Paper> for Trim {
    fn from(paper: Paper) -> Self {
        match paper {
            Paper::A4 => Self { width: 595.28, height: 841.89 },
            Paper::Letter => Self { width: 612.0, height: 792.0 },
        }
    }
}

impl Default for Trim {
    fn default() -> Self {
        Paper::default().into()
    }
}

/// What is added to the margin at the spine, up to an inch. It is parsed from a length, such as
/// `0.25in` or `6mm`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gutter(pub(super) f32);

const INCH: f32 = 72.0;
const UNITS: [(&str, f32); 7] = [
    ("in", INCH),
    ("inches", INCH),
    ("\"", INCH),
    ("”", INCH),
    ("mm", INCH / 25.4),
    ("cm", INCH / 2.54),
    ("pt", 1.0),
];
const NAMES: [(&str, &str); 7] = [
    ("a3", "297x420mm"),
    ("a4", "210x297mm"),
    ("a5", "148x210mm"),
    ("a6", "105x148mm"),
    ("b5", "176x250mm"),
    ("letter", "8.5x11in"),
    ("legal", "8.5x14in"),
];

/// The number of a length, and the points in its unit if it has one.
fn length(text: &str) -> Option<(f32, Option<f32>)> {
    let text = text.trim().to_ascii_lowercase();
    let with_unit = |&(name, points)| Some((text.strip_suffix::<&str>(name)?, Some(points)));
    let (number, unit) = UNITS.iter().find_map(with_unit).unwrap_or((&text, None));
    Some((number.trim().replace(',', ".").parse().ok()?, unit))
}

#[cfg(feature = "publish")]
impl std::str::FromStr for Trim {
    type Err = PrintError;

    fn from_str(text: &str) -> Result<Self, PrintError> {
        let named = NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        let sides = named.map_or(text, |&(_, size)| size).split_once(['x', 'X', '×']);
        let Some(((width, first_unit), (height, Some(unit)))) =
            sides.and_then(|(width, height)| length(width).zip(length(height)))
        else {
            let expected = "expected a size with its unit, such as 6x9in or 148x210mm, or one of \
                            a3, a4, a5, a6, b5, letter and legal";
            return Err(Cause::Size(expected).into());
        };
        let (width, height) = (width * first_unit.unwrap_or(unit), height * unit);
        if ![width, height].iter().all(|side| (3.0 * INCH..=48.0 * INCH).contains(&side.round())) {
            return Err(Cause::Size("a side of a page is 3 to 48 inches (76.2 to 1219 mm)").into());
        }
        Ok(Self { width, height })
    }
}

#[cfg(feature = "publish")]
impl std::str::FromStr for Gutter {
    type Err = PrintError;

    fn from_str(text: &str) -> Result<Self, PrintError> {
        let points = match length(text) {
            Some((number, Some(unit))) => number * unit,
            Some((0.0, None)) => 0.0,
            _ => return Err(Cause::Size("expected a length such as 0.25in or 6mm").into()),
        };
        if points < 0.0 || !(0.0..=INCH).contains(&points.round()) {
            return Err(Cause::Size("a gutter is 0 to 1 inch (25.4 mm)").into());
        }
        Ok(Self(points))
    }
}
