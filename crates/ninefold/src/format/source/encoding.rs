//! Tells text from other files, and decodes it.

use std::io::{self, ErrorKind};

/// Bytes 0x80 to 0x9f of Windows-1252. Its other bytes are their own code points.
const WINDOWS_1252: &str = "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Encoding {
    /// Bytes that are not UTF-8 are taken as Windows-1252.
    Utf8,
    Utf16Little,
    Utf16Big,
}

impl Encoding {
    /// The encoding of the file that starts with `head`, and the length of its byte order mark.
    pub fn of(head: &[u8]) -> io::Result<(Self, usize)> {
        let refuse = |message: String| Err(io::Error::new(ErrorKind::InvalidData, message));
        if let Some((kind, advice)) = binary_kind(head) {
            return refuse(format!("this is {kind}, not text; {advice}"));
        }
        Ok(match head {
            [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
                return refuse("this is UTF-32 text; save it as UTF-8".into());
            }
            [0xef, 0xbb, 0xbf, ..] => (Self::Utf8, 3),
            [0xff, 0xfe, ..] => (Self::Utf16Little, 2),
            [0xfe, 0xff, ..] => (Self::Utf16Big, 2),
            _ if is_utf16(head, u16::from_le_bytes) => (Self::Utf16Little, 0),
            _ if is_utf16(head, u16::from_be_bytes) => (Self::Utf16Big, 0),
            _ if head.iter().take_while(|&&byte| byte != b'\n').any(|&byte| byte == 0) => {
                return refuse("this is binary data, not text".into());
            }
            _ => (Self::Utf8, 0),
        })
    }

    /// The text, and the number of bytes used: all but half a character, if more may follow.
    pub fn decode(self, bytes: &[u8], ended: bool) -> (String, usize) {
        match self {
            Self::Utf8 => decode_utf8(bytes, ended),
            Self::Utf16Little => decode_utf16(bytes, u16::from_le_bytes, ended),
            Self::Utf16Big => decode_utf16(bytes, u16::from_be_bytes, ended),
        }
    }
}

/// Whether the first characters are ASCII or box drawing, when read two bytes at a time.
fn is_utf16(head: &[u8], unit: fn([u8; 2]) -> u16) -> bool {
    let mut units = head.as_chunks().0.iter().take(6).map(|&pair| unit(pair));
    head.contains(&0) && head.len() > 1 && units.all(|u| matches!(u, 9..=0xff | 0x2500..=0x257f))
}

fn binary_kind(head: &[u8]) -> Option<(&'static str, &'static str)> {
    const PICTURE: &str = "pictures are not read";
    const SHEET: &str = "save the sheet as CSV";
    const PACKED: &str = "unpack it first";
    let starts = |signature: &[u8]| head.starts_with(signature);
    let has = |part: &[u8]| memchr::memmem::find(head, part).is_some();
    Some(match head {
        _ if starts(b"\x89PNG") => ("a PNG image", PICTURE),
        [0xff, 0xd8, 0xff, ..] => ("a JPEG image", PICTURE),
        _ if starts(b"GIF87a") || starts(b"GIF89a") => ("a GIF image", PICTURE),
        _ if starts(b"RIFF") && has(b"WEBP") => ("a WebP image", PICTURE),
        _ if starts(b"II*\0") || starts(b"MM\0*") => ("a TIFF image", PICTURE),
        [b'B', b'M', _, _, _, _, 0, 0, ..] => ("a BMP image", PICTURE),
        [0, 0, 0, _, b'f', b't', b'y', b'p', ..] => ("a photo or a video", PICTURE),
        _ if starts(b"%PDF") => ("a PDF document", "copy the puzzle out of it"),
        [b'P', b'K', 3, 4, ..] if has(b"[Content_Types]") || has(b"xl/") || has(b"docProps/") => {
            ("an Office file such as .xlsx", SHEET)
        }
        [b'P', b'K', 3, 4, ..] if has(b"opendocument") => ("an OpenDocument file", SHEET),
        [b'P', b'K', 3, 4, ..] => ("a zip archive", PACKED),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => ("an Office file such as .xls", SHEET),
        [0x1f, 0x8b, ..] => ("gzip data inside gzip data", PACKED),
        _ if starts(b"BZh") && has(b"1AY&SY") => ("bzip2 data", PACKED),
        _ if starts(b"\xfd7zXZ") => ("xz data", PACKED),
        [0x28, 0xb5, 0x2f, 0xfd, ..] => ("Zstandard data", PACKED),
        _ if starts(b"7z\xbc\xaf") => ("a 7-Zip archive", PACKED),
        _ if has(b"\0ustar") => ("a tar archive", PACKED),
        _ if starts(b"\x93NUMPY") => ("a NumPy array file", "save it with savetxt"),
        _ => return None,
    })
}

fn decode_utf8(bytes: &[u8], ended: bool) -> (String, usize) {
    let (mut text, mut used) = (String::with_capacity(bytes.len()), 0);
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        used += chunk.valid().len();
        let invalid = chunk.invalid();
        let may_go_on = str::from_utf8(invalid).is_err_and(|error| error.error_len().is_none());
        if !ended && may_go_on && used + invalid.len() == bytes.len() {
            break;
        }
        text.extend(invalid.iter().map(|&byte| {
            WINDOWS_1252.chars().nth(usize::from(byte & 0x7f)).unwrap_or(char::from(byte))
        }));
        used += invalid.len();
    }
    (text, used)
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16, ended: bool) -> (String, usize) {
    let mut units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
    if !ended {
        units.pop_if(|last| matches!(last, 0xd800..0xdc00));
    }
    (String::from_utf16_lossy(&units), if ended { bytes.len() } else { units.len() * 2 })
}
