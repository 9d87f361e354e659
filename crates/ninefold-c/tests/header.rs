//! The committed header is what cbindgen makes of the source.

use std::path::Path;
use std::{env, fs};

#[test]
fn the_header_is_current() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let config = cbindgen::Config::from_file(root.join("cbindgen.toml")).unwrap();
    let builder = cbindgen::Builder::new().with_config(config).with_src(root.join("src/lib.rs"));
    let mut generated = Vec::new();
    builder.generate().unwrap().write(&mut generated);
    let header = root.join("include/ninefold.h");
    if env::var_os("NINEFOLD_WRITE_HEADER").is_some() {
        fs::write(&header, &generated).unwrap();
    }
    let committed = fs::read_to_string(header).unwrap();
    assert!(
        committed.lines().eq(str::from_utf8(&generated).unwrap().lines()),
        "include/ninefold.h is stale: run this test with NINEFOLD_WRITE_HEADER=1"
    );
}
