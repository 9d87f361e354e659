//! `ninefold-wasm-glue WASM FOLDER` does what the command `wasm-bindgen` would. That one brings a
//! web server and a test runner along, and takes over twice as long to build.

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [wasm, folder] = &arguments[..] else {
        return Err("usage: ninefold-wasm-glue WASM FOLDER".into());
    };
    Bindgen::new()
        .web(true)?
        .input_path(wasm)
        .out_name("ninefold")
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .generate(folder)?;
    Ok(())
}
