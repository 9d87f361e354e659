# shellcheck shell=bash
# The builds that several checks use, outside the checkout. Sourced once the check has its $scratch.

builds=${NINEFOLD_RUN:-${scratch:?}}

# Leaves the Python package's debug wheel in $builds/wheels. It needs the Python tools.
build_wheel() { (cd "${root:?}" && once wheel maturin build --quiet --profile dev --out "$builds/wheels"); }

# Installs the C library's debug build under $builds/prefix. With the workspace and a test,
# dependencies get the features that they have in the unit check, so nothing is compiled twice.
install_c() {
  (cd "$builds" && once c env DESTDIR='' "$root/scripts/install-c" --debug prefix --workspace --test header)
}
