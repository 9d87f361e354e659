# shellcheck shell=bash
# The open fonts that the picture reader is trained and measured on. Sourced after common.sh.

fonts=${target:?}/fonts

# set_up_fonts USE...: unpacks Debian's packages for those uses into $fonts, and installs nothing.
set_up_fonts() {
  local package use
  while read -r package use _; do
    [[ " $* " == *" $use "* && ! -d $fonts/$package ]] || continue
    has apt-get || fail "please unpack Debian's package $package into $fonts/$package"
    say "Fetching with apt into $fonts: $package"
    mkdir -p "$fonts"
    (cd "$fonts" && apt-get download -qq "$package" && dpkg -x "$package"_*.deb "$package" &&
      rm "$package"_*.deb) </dev/null
  done <"${root:?}/crates/ninefold-vision/training/fonts.tsv"
}
