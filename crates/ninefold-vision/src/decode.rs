//! Files into pixels.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbImage};

use crate::error::Cause;
use crate::{Error, Picture};

impl Picture {
    /// The most bytes that [`decode`](Self::decode) takes.
    pub const FILE_LIMIT: usize = 64 << 20;
    /// How much of a file [`is_file`](Self::is_file) needs to see.
    // For the command and the packages. No promise covers it.
    #[doc(hidden)]
    pub const SIGNATURE_BYTES: usize = 12;

    /// Whether a file that starts with these bytes is a JPEG, a PNG or a WebP.
    // For the command and the packages. No promise covers it.
    #[doc(hidden)]
    pub fn is_file(start: &[u8]) -> bool {
        image::guess_format(start).is_ok_and(|format| {
            matches!(format, ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP)
        })
    }

    /// The picture in a JPEG, PNG or WebP file, turned as its EXIF tag says.
    ///
    /// # Errors
    /// If the file is damaged, or has more than 64 MiB or 120 million pixels.
    pub fn decode(file: &[u8]) -> Result<Self, Error> {
        if file.len() > Self::FILE_LIMIT {
            return Err(Cause::LargeFile(Self::FILE_LIMIT >> 20).into());
        }
        let damaged = |error: ImageError| Cause::Damaged(error.to_string().trim().to_owned());
        let format = image::guess_format(file).map_err(damaged)?;
        let reader = ImageReader::with_format(Cursor::new(file), format);
        let mut decoder = reader.into_decoder().map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        let (width, height) = (width as usize, height as usize);
        Self::check_size(width, height)?;
        if format == ImageFormat::Jpeg && !has_its_end(file) {
            return Err(Cause::Damaged("its end is missing".into()).into());
        }
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let picture = match DynamicImage::from_decoder(decoder).map_err(damaged)? {
            image if image.has_alpha() => Self::from_rgba(width, height, &image.into_rgba8())?,
            image => Self::shrunk(width, height, image.into_rgb8().as_chunks().0, |rgb| rgb),
        };
        Ok(picture.oriented(orientation))
    }

    /// It is turned after it has shrunk, as that is faster.
    fn oriented(self, orientation: Orientation) -> Self {
        let (width, height) = (self.width as u32, self.height as u32);
        let image = RgbImage::from_raw(width, height, self.colours.into_flattened());
        let mut image = DynamicImage::from(image.expect("each pixel has a colour"));
        image.apply_orientation(orientation);
        let (width, height) = (image.width() as usize, image.height() as usize);
        Self { width, height, colours: image.as_bytes().as_chunks().0.to_vec(), ..self }
    }
}

/// The decoder fills the rest of a JPEG that is cut short with grey, and says nothing.
fn has_its_end(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END: [u8; 2] = [0xff, 0xd9];
    // The segments before the scan may hold a thumbnail, with an end of its own.
    let mut rest = &jpeg[2..];
    while let [0xff, marker, high, low, ..] = *rest
        && ![START_OF_SCAN, 0xff].contains(&marker)
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest.windows(2).rev().any(|marker| marker == END)
}
