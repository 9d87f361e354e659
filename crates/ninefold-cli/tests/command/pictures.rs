//! Pictures as inputs.

use std::fs::{self, File};

use super::*;

const PHOTO: &str = "examples/photo.jpg";

/// The puzzle as `print` sets it, rendered by Poppler.
fn rendered(puzzle: &str, folder: &Path) -> String {
    let [pdf, stem] = ["page.pdf", "page"].map(|name| folder.join(name).display().to_string());
    assert_eq!(run(&["print", puzzle, "--no-solutions", "-o", &pdf], &[]).status, 0);
    let render = ["-png", "-r", "80", "-singlefile", &pdf, &stem];
    assert!(Command::new("pdftoppm").args(render).status().unwrap().success());
    stem + ".png"
}

#[test]
fn a_picture_is_an_input_like_any_other() {
    let ran = run(&["solve", SMALL, PHOTO, "examples/classic.txt"], &[]);
    assert_eq!((ran.lines(), &*ran.err), (vec![SMALL_SOLUTION, SOLUTION, SOLUTION], ""));
    assert_eq!(run(&["hint", PHOTO], &[]).out, run(&["hint", UNIQUE], &[]).out);
    assert_eq!(run(&["check", PHOTO, "--rule", "diagonal"], &[]).lines(), ["unsolvable"]);
    assert_eq!(run(&["solve", "--from", "csv", PHOTO], &[]).lines(), [SOLUTION]);
    let piped = ninefold(&["convert"]).stdin(File::open(root().join(PHOTO)).unwrap()).output();
    assert_eq!(piped.unwrap().stdout, format!("{UNIQUE}\n").as_bytes());
}

#[test]
fn what_is_printed_reads_back_with_a_note_if_it_is_no_proper_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    let hexadoku = run(&["convert", "examples/hexadoku.txt"], &[]).out;
    for (puzzle, note) in [(SMALL, ""), (hexadoku.trim(), ""), (TWO, "have several solutions")] {
        let ran = run(&["convert", &rendered(puzzle, folder.path())], &[]);
        assert_eq!((ran.lines(), ran.status), (vec![puzzle], 0));
        assert!(ran.err.contains(note) && ran.err.is_empty() == note.is_empty(), "{}", ran.err);
    }
}

#[test]
fn a_bad_picture_is_named_and_the_rest_are_read() {
    let folder = tempfile::tempdir().unwrap();
    let cut = folder.path().join("cut.jpg").display().to_string();
    fs::write(&cut, &fs::read(root().join(PHOTO)).unwrap()[..9000]).unwrap();
    let ran = run(&["solve", &cut, &rendered(EMPTY, folder.path()), PHOTO], &[]);
    assert_eq!((ran.lines(), ran.status), (vec![SOLUTION], 2));
    assert!(ran.err.contains("cut.jpg: the picture is damaged"), "{}", ran.err);
    assert!(ran.err.contains("page.png: the 9×9 grid in the picture is empty"), "{}", ran.err);
}
