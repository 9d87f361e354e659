//! A picture in colour, at the size at which it is read.

use std::fmt;

use super::Point;
use crate::Error;
use crate::error::Cause;

const MOST_MEGAPIXELS: usize = 120;
/// A larger picture is shrunk. A 16×16 that fills a tenth of this still has 40 pixels to a cell.
const WORKING_PIXELS: usize = 4_200_000;

/// A photo or a screenshot.
#[derive(Clone)]
pub struct Picture {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) colours: Vec<[u8; 3]>,
    /// How many pixels of the original lie along one of these.
    pub(crate) shrink: usize,
}

impl Picture {
    /// The picture with these bytes for red, green, blue and opacity, row by row, as a browser's
    /// `ImageData` has them. What is transparent counts as grey, on which any ink shows.
    ///
    /// # Errors
    /// If the number of bytes does not fit, or there are more than 120 million pixels.
    pub fn from_rgba(width: usize, height: usize, bytes: &[u8]) -> Result<Self, Error> {
        Self::check_size(width, height)?;
        if bytes.len() != width * height * 4 {
            return Err(Cause::Bytes { width, height, bytes: bytes.len() }.into());
        }
        Ok(Self::shrunk(width, height, bytes.as_chunks().0, |[red, green, blue, opacity]| {
            let (own, behind) = (u16::from(opacity), u16::from(!opacity) * 150);
            let on_grey = |part: u8| ((u16::from(part) * own + behind) / 255) as u8;
            [on_grey(red), on_grey(green), on_grey(blue)]
        }))
    }

    pub(crate) fn check_size(width: usize, height: usize) -> Result<(), Cause> {
        if width.max(1).saturating_mul(height.max(1)) > MOST_MEGAPIXELS * 1_000_000 {
            return Err(Cause::TooLarge { width, height, megapixels: MOST_MEGAPIXELS });
        }
        Ok(())
    }

    /// Each of its pixels is the mean of a square of these.
    pub(crate) fn shrunk<P: Copy>(
        width: usize,
        height: usize,
        pixels: &[P],
        colour: impl Fn(P) -> [u8; 3],
    ) -> Self {
        let shrink = (width * height / WORKING_PIXELS).isqrt() + 1;
        let (columns, rows) = (width / shrink, height / shrink);
        let mut colours = Vec::with_capacity(columns * rows);
        let mut sums = vec![[0_u16; 3]; columns];
        // A multiplication is much faster than a division.
        let share = (1 << 16) / (shrink * shrink) as u32 + u32::from(shrink > 2);
        for band in pixels.chunks_exact((width * shrink).max(1)) {
            sums.fill([0; 3]);
            for row in band.chunks_exact(width) {
                for (sum, square) in sums.iter_mut().zip(row.chunks_exact(shrink)) {
                    for &pixel in square {
                        let [red, green, blue] = colour(pixel);
                        *sum = [sum[0] + red as u16, sum[1] + green as u16, sum[2] + blue as u16];
                    }
                }
            }
            let mean = |sum: u16| ((u32::from(sum) * share) >> 16) as u8;
            colours.extend(sums.iter().map(|sum| [mean(sum[0]), mean(sum[1]), mean(sum[2])]));
        }
        Self { width: columns, height: rows, colours, shrink }
    }

    /// The colour of the nearest pixel.
    pub(crate) fn colour_at(&self, place: Point) -> [u8; 3] {
        let column = (place.x as usize).min(self.width - 1);
        self.colours[(place.y as usize).min(self.height - 1) * self.width + column]
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Picture").finish_non_exhaustive()
    }
}
