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
    has_tool "$tool" || missing+=("$tool")
  done
  # Installers must neither write to a command's output nor eat its input.
  [[ ${#missing[@]} -eq 0 ]] || install_commands "${missing[@]}" >&2 </dev/null
  has_rust || install_rust >&2 </dev/null
  for tool in "$@"; do
    case $tool in
      javac) set_up_version javac 16 openjdk=17 ;;
      node) set_up_version node 20.19 nodejs=20.20.2 ;;
      python3) set_up_version python3 3.11 python=3.11 ;;
    esac
  done
}

# set_up_version COMMAND OLDEST PACKAGE: if COMMAND is older, a copy for the tests alone goes first on the PATH.
# That is conda-forge's PACKAGE, or without micromamba the same version of Node from its makers.
set_up_version() {
  local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/ninefold/${3/=/-} found
  found=$(version_of "$1")
  is_at_least "$found" "$2" && return
  if [[ ! -x $prefix/bin/$1 ]]; then
    if has micromamba; then
      say "Installing with micromamba in $prefix: $3, as $1 $found is too old"
      install_with_micromamba "$prefix" "$3"
    elif [[ $1 != node ]] || ! install_node "$prefix" "${3#*=}" >&2 </dev/null; then
      fail "$1 $found is too old: please install version $2 or later, or micromamba, then try again"
    fi
  fi
  PATH=$prefix/bin:$PATH
}

# install_node PREFIX VERSION: PREFIX appears only once it is complete.
install_node() {
  local system machine
  system=$(uname -s | tr '[:upper:]' '[:lower:]')
  machine=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  has curl || install_commands curl
  say "Installing from https://nodejs.org in $1: Node $2, as this machine's is too old"
  rm -rf "$1.part" && mkdir -p "$1.part" &&
    curl --proto '=https' --tlsv1.2 -sSf "https://nodejs.org/dist/v$2/node-v$2-$system-$machine.tar.gz" |
    tar -xz --strip-components 1 -C "$1.part" && mv "$1.part" "$1"
}

version_of() {
  local flag=--version
  [[ $1 != javac ]] || flag=-version
  "$1" "$flag" 2>&1 | sed -nE 's/^(javac |Python |v)([0-9.]+).*/\2/p'
}

# is_at_least VERSION OLDEST
is_at_least() { printf '%s\n' "$2" "$1" | sort -c -s -t . -k 1,1n -k 2,2n 2>/dev/null; }

set_up_rust_linters() {
  cargo fmt --version &>/dev/null && cargo clippy --version &>/dev/null && return
  has rustup || fail "please install rustfmt and clippy the way you installed Rust"
  say "Installing with rustup: rustfmt clippy"
  rustup component add rustfmt clippy
}

# What the textbook programs need, besides the C compiler that set_up always provides.
set_up_languages() { set_up javac python3 node swipl; }

# Puts the tools of requirements-dev.txt on the PATH, in a virtual environment of their own.
set_up_python_tools() {
  local tools=${target:?}/python pins=$root/requirements-dev.txt
  if ! cmp -s "$pins" "$tools/installed.txt"; then
    set_up python3 python3-venv
    say "Installing with pip in $tools: requirements-dev.txt"
    python3 -m venv "$tools"
    "$tools/bin/python" -m pip install --quiet --requirement "$pins" >&2 </dev/null
    cp "$pins" "$tools/installed.txt"
  fi
  PATH=$tools/bin:$PATH
}

# Puts the tools of package.json on the PATH.
set_up_node_tools() {
  local tools=$root/node_modules pins=$root/package-lock.json
  set_up node npm
  if ! cmp -s "$pins" "$tools/.installed.json"; then
    say "Installing with npm in $tools: package.json"
    (cd "$root" && npm ci --no-audit --no-fund) >&2 </dev/null
    cp "$pins" "$tools/.installed.json"
  fi
  PATH=$tools/.bin:$PATH
}

# Debian has no package of Firefox's driver. Without micromamba it stays missing.
set_up_geckodriver() {
  local version=0.37.1
  local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/ninefold/geckodriver-$version
  has geckodriver && return
  if [[ ! -x $prefix/bin/geckodriver ]] && has micromamba; then
    say "Installing with micromamba in $prefix: geckodriver $version"
    install_with_micromamba "$prefix" "geckodriver=$version"
  fi
  PATH=$PATH:$prefix/bin
}

# set_up_rust_target TARGET: afterwards `cargo` can build for TARGET. Where rustup cannot add it,
# a whole toolchain from conda-forge goes first on the PATH, since a standard library only suits
# the compiler that built it.
set_up_rust_target() {
  local toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/ninefold/rust-$minimum_rust-$1
  has_rust_target rustc "$1" && return
  if ! has_rust_target "$toolchain/bin/rustc" "$1"; then
    if has rustup; then
      say "Installing with rustup: the target $1"
      rustup target add "$1" >&2 </dev/null && has_rust_target rustc "$1" && return
    fi
    has micromamba || fail "please add the target $1 the way you installed Rust, or install micromamba"
    say "Installing with micromamba in $toolchain: Rust $minimum_rust for $1"
    install_with_micromamba "$toolchain" "rust=$minimum_rust" "rust-std-$1=$minimum_rust"
  fi
  PATH=$toolchain/bin:$PATH
}

# has_rust_target RUSTC TARGET
has_rust_target() { [[ -d $("$1" --print target-libdir --target "$2" 2>/dev/null) ]]; }

has_tool() {
  case $1 in
    javac) javac -version &>/dev/null ;; # macOS has a stand-in even without a JDK.
    c++) [[ $OSTYPE == msys* || $OSTYPE == cygwin* ]] || c++ --version &>/dev/null ;;
    chromium)
      [[ -n ${CHROMIUM:-} || -d '/Applications/Google Chrome.app' ]] ||
        has chromium || has chromium-browser || has google-chrome
      ;;
    firefox) has firefox || has firefox-esr ;;
    python3-venv) python3 -c 'import ensurepip, venv' &>/dev/null ;;
    *) has "$1" ;;
  esac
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
  is_at_least "$version" "$minimum_rust"
}

install_commands() {
  if [[ $OSTYPE == darwin* && $1 == cc ]]; then
    fail "a C linker is missing: run 'xcode-select --install', then try again"
  elif has apt-get; then
    install_with_apt "$@"
  elif has brew && [[ $1 != cc ]]; then
    install_with_brew "$@"
  else
    fail "please install these commands with your package manager, then try again: $*"
  fi
}

# install_with_micromamba PREFIX PACKAGE...
install_with_micromamba() {
  micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}" >&2 </dev/null
}

install_with_brew() {
  local packages=() tool
  for tool in "$@"; do
    case $tool in
      chromium) packages+=(google-chrome) ;; # Homebrew has disabled its Chromium.
      javac) packages+=(temurin) ;;
      npm) packages+=(node) ;;
      pdftotext) packages+=(poppler) ;;
      python3 | python3-venv) packages+=(python) ;;
      swipl) packages+=(swi-prolog) ;;
      *) packages+=("$tool") ;;
    esac
  done
  say "Installing with Homebrew: ${packages[*]}"
  brew install "${packages[@]}"
}

install_with_apt() {
  # Another check may be installing something too.
  local packages=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600) tool
  for tool in "$@"; do
    case $tool in
      aarch64-linux-gnu-gcc) packages+=(gcc-aarch64-linux-gnu libc6-dev-arm64-cross) ;;
      cc) packages+=(gcc libc6-dev) ;;
      c++) packages+=(g++) ;;
      curl) packages+=(curl ca-certificates) ;;
      firefox) packages+=(firefox-esr) ;;
      javac) packages+=(default-jdk-headless) ;;
      node) packages+=(nodejs) ;;
      pdftotext) packages+=(poppler-utils) ;;
      ps) packages+=(procps) ;;
      qemu-*) packages+=(qemu-user) ;;
      swipl) packages+=(swi-prolog-nox) ;;
      WebKitWebDriver) packages+=(webkit2gtk-driver) ;;
      xvfb-run) packages+=(xvfb xauth) ;;
      xz) packages+=(xz-utils) ;;
      *) packages+=("$tool") ;;
    esac
  done
  if [[ $(id -u) -ne 0 ]]; then
    has sudo || fail "please run as root, then try again: apt-get install ${packages[*]}"
    apt=(sudo "${apt[@]}")
  fi
  say "Installing system packages with apt: ${packages[*]}"
  once apt-update "${apt[@]}" update || say "Some package lists could not be updated; trying with the others."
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
