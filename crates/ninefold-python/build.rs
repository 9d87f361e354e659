//! Lets a plain `cargo build` link on macOS too, where Python's symbols only come at load time.

fn main() {
    pyo3_build_config::add_extension_module_link_args();
}
