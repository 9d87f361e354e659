# shellcheck shell=bash
# Sourced by every script: strict mode, the project's folders, and messages.
set -euo pipefail

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd)

# One build folder for both workspaces, so that each dependency is compiled once.
target=${CARGO_TARGET_DIR:-$root/target}
[[ $target == /* ]] || target=$PWD/$target
export CARGO_TARGET_DIR=$target

# Tests run in the folders of their crates, where a relative path would lead astray.
[[ ${NINEFOLD_SETS:-/} == /* ]] || export NINEFOLD_SETS=$PWD/$NINEFOLD_SETS

# Messages go to standard error: standard output belongs to the command that a script runs.
say() { printf '%s\n' "$*" >&2; }
fail() {
  say "error: $*"
  exit 1
}
has() { command -v "$1" >/dev/null; }

# once NAME COMMAND...: within a run of scripts/test, a command that has succeeded is not repeated.
once() {
  [[ -z ${NINEFOLD_RUN:-} || ! -e $NINEFOLD_RUN/$1.done ]] || return 0
  "${@:2}" || return
  [[ -z ${NINEFOLD_RUN:-} ]] || touch "$NINEFOLD_RUN/$1.done"
}

# Cargo finds its workspace and settings from the current folder, which stays the user's own.
cargo_in() { (cd "$root/$1" && cargo "${@:2}"); }
