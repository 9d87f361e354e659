//! Gives the shared library the name under which `scripts/install-c` installs it. The number in it
//! changes only if old programs would break.

fn main() {
    let cfg = |key| std::env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    if cfg("VENDOR") == "apple" {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-install_name,@rpath/libninefold.1.dylib");
    } else if cfg("FAMILY") == "unix" {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-soname,libninefold.so.1");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
