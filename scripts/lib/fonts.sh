# shellcheck shell=bash
# Open fonts, unpacked from Debian's packages and not installed. Sourced after common.sh.

fonts=${target:?}/fonts

# fetch_font PACKAGE: its files are in $fonts/PACKAGE afterwards.
fetch_font() {
  [[ ! -d $fonts/$1 ]] || return 0
  has apt-get || fail "please unpack Debian's package $1 into $fonts/$1"
  say "Fetching with apt into $fonts: $1"
  mkdir -p "$fonts"
  (cd "$fonts" && apt-get download -qq "$1" && dpkg -x "$1"_*.deb "$1" && rm "$1"_*.deb) </dev/null
}

# set_up_fonts USE...: those that the picture reader is trained or measured on.
set_up_fonts() {
  local package use
  while read -r package use _; do
    [[ " $* " != *" $use "* ]] || fetch_font "$package"
  done <"${root:?}/crates/ninefold-vision/training/fonts.tsv"
}
