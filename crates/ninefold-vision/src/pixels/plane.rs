//! A picture in grey.

use super::{Picture, Point};

/// No grid fits on a plane with a shorter side.
const SHORTEST_SIDE: usize = 40;

/// Places on a plane are those of the picture, whatever its own size.
pub struct Plane {
    pub width: usize,
    pub height: usize,
    pub greys: Vec<u8>,
    /// Its pixels for each of the picture's, along a side.
    pub scale: f32,
}

impl Plane {
    fn of(picture: &Picture) -> Self {
        let grey = |&[red, green, blue]: &[u8; 3]| {
            ((77 * u16::from(red) + 150 * u16::from(green) + 29 * u16::from(blue)) >> 8) as u8
        };
        let greys = picture.colours.iter().map(grey).collect();
        Self { width: picture.width, height: picture.height, greys, scale: 1.0 }
    }

    fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut greys = Vec::with_capacity(width * height);
        for rows in self.greys.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            let squares = upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0);
            greys.extend(squares.map(|(&[a, b], &[c, d])| {
                ((u16::from(a) + u16::from(b) + u16::from(c) + u16::from(d) + 2) / 4) as u8
            }));
        }
        Self { width, height, greys, scale: self.scale / 2.0 }
    }

    pub fn contains(&self, place: Point) -> bool {
        let Point { x, y } = place * self.scale;
        (0.0..self.width as f32).contains(&x) && (0.0..self.height as f32).contains(&y)
    }

    /// The grey between the four nearest pixels. Beyond the edge, the last pixels go on.
    #[inline(always)]
    pub fn at(&self, place: Point) -> f32 {
        let within = |along: f32, length: usize| {
            let along = along * self.scale - 0.5;
            let pixel = (along as i32).max(0).min(length as i32 - 2);
            (pixel as usize, (along - pixel as f32).clamp(0.0, 1.0))
        };
        let ((column, right), (row, down)) =
            (within(place.x, self.width), within(place.y, self.height));
        let between = |start: usize| {
            let (left, next) = (f32::from(self.greys[start]), f32::from(self.greys[start + 1]));
            left + (next - left) * right
        };
        let start = row * self.width + column;
        let (upper, lower) = (between(start), between(start + self.width));
        upper + (lower - upper) * down
    }
}

/// Planes from the picture's own size down, each half as wide as the last.
pub struct Pyramid(Vec<Plane>);

impl Pyramid {
    /// `None` if the picture is too small to hold a grid.
    pub fn of(picture: &Picture) -> Option<Self> {
        let fits = |plane: &Plane| plane.width.min(plane.height) >= SHORTEST_SIDE;
        let first = Some(Plane::of(picture)).filter(fits)?;
        let planes = std::iter::successors(Some(first), |last| Some(last.halved()).filter(fits));
        Some(Self(planes.collect()))
    }

    pub fn planes(&self) -> &[Plane] {
        &self.0
    }

    /// The smallest plane on which `length` takes so many pixels, or else the largest.
    pub fn showing(&self, length: f32, pixels: f32) -> &Plane {
        self.0.iter().rfind(|plane| length * plane.scale >= pixels).unwrap_or(&self.0[0])
    }
}
