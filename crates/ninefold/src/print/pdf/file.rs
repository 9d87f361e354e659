//! A PDF that is being written.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::{Filter, Pdf, Ref, Stream};

pub struct File {
    pub pdf: Pdf,
    next: Ref,
    /// A stream borrows its bytes.
    packed: Vec<u8>,
}

impl File {
    pub fn new() -> Self {
        Self { pdf: Pdf::new(), next: Ref::new(1), packed: Vec::new() }
    }

    pub fn new_id(&mut self) -> Ref {
        self.next.bump()
    }

    /// Adds `bytes`, compressed.
    pub fn stream(&mut self, id: Ref, bytes: &[u8]) -> Stream<'_> {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
        let packed = encoder.write_all(bytes).and_then(|()| encoder.finish());
        self.packed = packed.expect("a vector takes any bytes");
        let mut stream = self.pdf.stream(id, &self.packed);
        stream.filter(Filter::FlateDecode);
        stream
    }
}

/// What the pages call the face at this place in the stock.
pub fn font_name(face: usize) -> String {
    format!("F{face}")
}
