# shellcheck shell=bash
# Installs what is missing, and says so first. Sourced after common.sh.

minimum_rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "${root:?}/Cargo.toml")

# set_up [COMMAND...]: a C linker, Rust, and the given commands.
set_up() {
  local missing=() tool
  has_rust || PATH=${CARGO_HOME:-$HOME/.cargo}/bin:$PATH
  has_linker || missing+=(cc)
  has_rust || has rustup || has curl || missing+=(curl)
  for tool in "$@"; do
    has "$tool" || missing+=("$tool")
  done
  # Installers must neither write to a command's output nor eat its input.
  [[ ${#missing[@]} -eq 0 ]] || install_commands "${missing[@]}" >&2 </dev/null
  has_rust || install_rust >&2 </dev/null
}

set_up_rust_linters() {
  cargo fmt --version &>/dev/null && cargo clippy --version &>/dev/null && return
  has rustup || fail "please install rustfmt and clippy the way you installed Rust"
  say "Installing with rustup: rustfmt clippy"
  rustup component add rustfmt clippy
}

has_linker() {
  case $OSTYPE in
    msys* | cygwin*) true ;; # Rust finds Microsoft's linker by itself.
    *) cc --version &>/dev/null ;;
  esac
}

has_rust() {
  local version
  version=$(cargo --version 2>/dev/null | cut -d ' ' -f 2) || return
  printf '%s\n' "$minimum_rust" "$version" | sort -c -t . -k 1,1n -k 2,2n 2>/dev/null
}

install_commands() {
  if [[ $OSTYPE == darwin* && $1 == cc ]]; then
    fail "a C linker is missing: run 'xcode-select --install', then try again"
  elif has apt-get; then
    install_with_apt "$@"
  elif has brew && [[ $1 != cc ]]; then
    say "Installing with Homebrew: $*"
    brew install "$@"
  else
    fail "please install these commands with your package manager, then try again: $*"
  fi
}

install_with_apt() {
  local packages=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq) tool
  for tool in "$@"; do
    case $tool in
      cc) packages+=(gcc libc6-dev) ;;
      curl) packages+=(curl ca-certificates) ;;
      *) packages+=("$tool") ;;
    esac
  done
  if [[ $(id -u) -ne 0 ]]; then
    has sudo || fail "please run as root, then try again: apt-get install ${packages[*]}"
    apt=(sudo "${apt[@]}")
  fi
  say "Installing system packages with apt: ${packages[*]}"
  "${apt[@]}" update || say "Some package lists could not be updated; trying with the others."
  "${apt[@]}" install -y --no-install-recommends "${packages[@]}"
}

# Leaves the shell's profile alone, and the default toolchain if there is one.
install_rust() {
  if ! has rustup; then
    say "Installing Rust with rustup (https://rustup.rs) in ${CARGO_HOME:-$HOME/.cargo}"
    curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path --profile minimal
    hash -r
    has_rust && return
  fi
  if ! rustup toolchain list | grep "^$minimum_rust-" >/dev/null; then
    say "Installing with rustup: Rust $minimum_rust"
    rustup toolchain install "$minimum_rust" --profile minimal
  fi
  export RUSTUP_TOOLCHAIN=$minimum_rust
  has_rust || fail "Rust $minimum_rust or later is needed: see https://rustup.rs"
}
