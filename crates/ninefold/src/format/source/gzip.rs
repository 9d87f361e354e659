//! Unpacks gzip, within a limit.

use std::io::{self, Chain, Cursor, ErrorKind, Read};

use flate2::read::MultiGzDecoder;

pub(super) const MAGIC: &[u8] = &[0x1f, 0x8b];

/// The most that gzip data may grow. Puzzles shrink about 3 times, one line repeated up to 500
/// times, and one byte repeated 1,030 times.
const RATIO_LIMIT: u64 = 700;
/// So much is unpacked at any ratio.
const FREE_BYTES: u64 = 1 << 20;

/// The bytes of a file, which are unpacked from the moment that they prove to be gzip.
pub(super) enum Unpacked<R> {
    Plain(R),
    Gzip { decoder: Box<MultiGzDecoder<Counted<R>>>, produced: u64 },
    Ended,
}

pub(super) struct Counted<R> {
    bytes: Chain<Cursor<Vec<u8>>, R>,
    count: u64,
}

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.bytes.read(buffer).inspect(|&count| self.count += count as u64)
    }
}

impl<R: Read> Unpacked<R> {
    pub fn new(bytes: R) -> Self {
        Self::Plain(bytes)
    }

    /// Starts again from `head`, which is all that was read so far.
    pub fn unpack(&mut self, head: Vec<u8>) {
        if let Self::Plain(rest) = std::mem::replace(self, Self::Ended) {
            let packed = Counted { bytes: Cursor::new(head).chain(rest), count: 0 };
            *self = Self::Gzip { decoder: Box::new(MultiGzDecoder::new(packed)), produced: 0 };
        }
    }
}

impl<R: Read> Read for Unpacked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = match self {
            Self::Ended => 0,
            Self::Plain(bytes) => bytes.read(buffer)?,
            Self::Gzip { decoder, produced } => {
                let count = decoder.read(buffer).map_err(explain)?;
                *produced += count as u64;
                if *produced > FREE_BYTES && *produced / RATIO_LIMIT > decoder.get_ref().count {
                    let message = format!("the gzip data grows more than {RATIO_LIMIT} times");
                    return Err(io::Error::new(ErrorKind::InvalidData, message));
                }
                count
            }
        };
        // A terminal would wait for a second end of input.
        if count == 0 && !buffer.is_empty() {
            *self = Self::Ended;
        }
        Ok(count)
    }
}

fn explain(error: io::Error) -> io::Error {
    let message = match error.kind() {
        ErrorKind::UnexpectedEof => "the gzip data is cut short".to_owned(),
        ErrorKind::InvalidInput => format!("the gzip data is damaged: {error}"),
        _ => return error,
    };
    io::Error::new(ErrorKind::InvalidData, message)
}
