//! `ninefold-wasm-glue WASM FOLDER` does what the command `wasm-bindgen` would. That one brings a
//! web server and a test runner along, and takes over twice as long to build.
//!
//! `ninefold-wasm-glue WASM` names the functions of an optimised file, in the best order for gzip.

mod order;
mod places;

use std::error::Error;
use std::ffi::OsStr;
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    match &arguments[..] {
        [wasm, folder] => write_glue(wasm, folder),
        [wasm] => Ok(fs::write(wasm, order::named(fs::read(wasm)?)?)?),
        _ => Err("usage: ninefold-wasm-glue WASM [FOLDER]".into()),
    }
}

fn write_glue(wasm: &OsStr, folder: &OsStr) -> Result<(), Box<dyn Error>> {
    let mut output = Bindgen::new()
        .web(true)?
        .input_path(wasm)
        .out_name("ninefold")
        .typescript(true)
        // A bundler would copy the file that the default names, even beside an engine in the script.
        .omit_default_module_path(true)
        .generate_output()?;
    let functions = &mut output.wasm_mut().funcs;
    let panics = functions.iter().filter(|it| it.name.as_deref().is_some_and(is_panic));
    for id in Vec::from_iter(panics.map(|it| it.id())) {
        let mut body = functions.get_mut(id).kind.unwrap_local_mut().builder_mut().func_body();
        body.instrs_mut().clear();
        body.unreachable();
    }
    let segments = &mut output.wasm_mut().data;
    for id in Vec::from_iter(segments.iter().map(|it| it.id())) {
        places::erase(&mut segments.get_mut(id).value);
    }
    output.emit(folder)?;
    Ok(())
}

/// In wasm a panic ends in a trap, and its message is never shown. Trapping at once lets the
/// optimiser drop the code that makes those messages.
fn is_panic(name: &str) -> bool {
    let endings =
        ["::slice_index_fail", "::unwrap_failed", "::expect_failed", "::slice_error_fail"];
    name.starts_with("core")
        && (name.contains("::panicking::") || endings.iter().any(|ending| name.contains(ending)))
}
