//! One photo, saved and spoilt in many ways. Whole made-up scenes are read by the Python package's tests.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use ninefold_vision::{Error, Picture, Scan};

const PHOTO: &[u8] = include_bytes!("../../../examples/photo.jpg");
const PUZZLE: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn photo() -> DynamicImage {
    image::load_from_memory(PHOTO).unwrap()
}

fn saved(image: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn picture(image: &DynamicImage) -> Picture {
    Picture::from_rgba(image.width() as usize, image.height() as usize, &image.to_rgba8()).unwrap()
}

fn line(scan: Result<Scan, Error>) -> String {
    scan.map_or_else(|error| error.to_string(), |scan| scan.puzzle().to_string())
}

fn read(file: &[u8]) -> String {
    line(Picture::decode(file).and_then(|picture| picture.scan()))
}

#[test]
fn a_clear_photo_is_read_without_a_note() {
    let scan = Picture::decode(PHOTO).unwrap().scan().unwrap();
    assert_eq!(scan.puzzle().to_string(), PUZZLE);
    assert_eq!((scan.notes(), scan.doubtful(), scan.changed()), (vec![], vec![], vec![]));
    assert_eq!(scan.confidence().len(), 81);
}

#[test]
fn any_turn_and_light_ink_give_the_same() {
    let mut negative = photo();
    negative.invert();
    for image in [photo().rotate90(), photo().rotate180(), photo().rotate270(), negative] {
        assert_eq!(line(picture(&image).scan()), PUZZLE);
    }
}

#[test]
fn each_kind_of_file_gives_the_same() {
    let grey = photo().into_luma8();
    let ink_on_glass = image::GrayAlphaImage::from_fn(grey.width(), grey.height(), |x, y| {
        [0, 255 - grey[(x, y)][0]].into()
    });
    for file in [
        saved(&photo(), ImageFormat::WebP),
        saved(&photo().into_luma16().into(), ImageFormat::Png),
        saved(&ink_on_glass.into(), ImageFormat::Png),
        saved(&grey.into(), ImageFormat::Jpeg),
        // A phone may put a film after the picture.
        [PHOTO, b"ftypmp42"].concat(),
    ] {
        assert!(Picture::is_file(&file[..Picture::SIGNATURE_BYTES]));
        assert_eq!(read(&file), PUZZLE);
    }
}

#[test]
fn the_tag_of_a_mirrored_photo_is_obeyed() {
    let mirrored = saved(&photo().fliph(), ImageFormat::Jpeg);
    let tag =
        b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x02\0\0\0\0\0\0";
    assert_eq!(read(&[&mirrored[..2], tag, &mirrored[2..]].concat()), PUZZLE);
    assert_ne!(read(&mirrored), PUZZLE);
}

#[test]
fn a_file_that_is_cut_short_is_called_damaged() {
    let files = [ImageFormat::Png, ImageFormat::WebP].map(|format| saved(&photo(), format));
    for file in [PHOTO, &files[0], &files[1]] {
        for length in [16, 200, file.len() / 2, file.len() * 9 / 10] {
            assert!(read(&file[..length]).contains("damaged or cut short"), "{length}");
        }
    }
}

#[test]
fn a_huge_picture_is_refused_by_its_header() {
    let mut file = PHOTO.to_vec();
    let frame = file.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    file[frame + 5..frame + 9].copy_from_slice(&[0x3a, 0x98, 0x3a, 0x98]);
    assert_eq!(read(&file), "the picture has 15000×15000 pixels, and the limit is 120 million");
    assert!(read(&vec![0; Picture::FILE_LIMIT + 1]).contains("larger than 64 MiB"));
    assert!(Picture::from_rgba(usize::MAX, 2, &[]).is_err());
    assert!(Picture::from_rgba(2, 2, &[0; 15]).is_err());
}

#[test]
fn a_picture_without_a_puzzle_says_what_it_has() {
    let ruled = |side: u32| {
        let is_line = |x: u32, y: u32| {
            x.max(y) < 42 + 40 * side && x.min(y) >= 40 && (x % 40).min(y % 40) < 2
        };
        RgbImage::from_fn(600, 600, |x, y| Rgb([if is_line(x, y) { 0 } else { 255 }; 3]))
    };
    let noise = RgbImage::from_fn(300, 300, |x, y| Rgb([((x * 7919) ^ (y * y * 31)) as u8; 3]));
    for (image, cause) in [
        (ruled(9), "9×9 grid in the picture is empty"),
        (ruled(12), "12 rows and 12 columns"),
        (noise, "no Sudoku grid"),
        (RgbImage::new(500, 400), "no Sudoku grid"),
        (RgbImage::new(1, 5000), "no Sudoku grid"),
        (RgbImage::new(0, 0), "no Sudoku grid"),
    ] {
        let told = line(picture(&image.into()).scan());
        assert!(told.contains(cause), "{told}");
    }
}

#[test]
fn a_grid_that_is_partly_out_of_view_is_not_read_as_a_whole() {
    for height in (200..440).step_by(30) {
        let told = line(picture(&photo().crop_imm(0, 0, 640, height)).scan());
        assert!(told.contains("grid"), "{height}: {told}");
    }
}

#[test]
fn rough_corners_in_either_order_are_enough() {
    let picture = picture(&photo());
    let [a, b, c, d] = picture.scan().unwrap().corners().map(|[x, y]| [x + 5.0, y - 4.0]);
    for corners in [[a, b, c, d], [c, b, a, d]] {
        assert_eq!(line(picture.scan_within(corners)), PUZZLE);
    }
    for corners in [[a, c, b, d], [a; 4], [a, b, c, [f32::NAN, 0.0]], [a, b, [1e9, 1e9], d]] {
        assert!(line(picture.scan_within(corners)).contains("corners"));
    }
}

#[test]
fn the_straightened_picture_holds_the_same_grid() {
    let turned = picture(&photo().rotate90());
    let pixels = turned.straightened(&turned.scan().unwrap(), 450);
    let scan = Picture::from_rgba(450, 450, &pixels).unwrap().scan().unwrap();
    assert_eq!(scan.puzzle().to_string(), PUZZLE);
    assert!(scan.corners()[0].iter().all(|along| along.abs() < 15.0));
}

/// In this made-up screenshot the mesh grows from a box, and digits draw its top rows astray.
#[test]
fn faint_lines_lose_no_digit() {
    let scan = Picture::decode(include_bytes!("faint-lines.webp")).unwrap().scan().unwrap();
    assert_eq!(
        scan.puzzle().filled().to_string(),
        "6....5138..31.296..94..8.759.645378...582.4...42697..37.821..4..31..962.2697..8.."
    );
}
