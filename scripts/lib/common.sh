# shellcheck shell=bash
# shellcheck disable=SC2034 # the variables are for the scripts that source this
# Sourced by the scripts: where things are, and how to get Debian's or Ubuntu's packages.

set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/sky-arcade-build

game_packages=(
  g++ cmake ninja-build pkgconf libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev libsdl2-ttf-dev
  libsqlite3-dev zlib1g-dev libfmt-dev libtomlplusplus-dev nlohmann-json3-dev libcli11-dev
  libstb-dev fonts-smiley-sans fonts-wqy-microhei)

say() { printf '\n== %s\n' "$*" >&2; }

fail() {
  echo "${0##*/}: $*" >&2
  exit 1
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Shows a command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || {
    echo "$output" >&2
    return 1
  }
}

# Installs those of the named packages that are missing.
need_packages() {
  command -v apt-get >/dev/null ||
    fail "this script needs Debian or Ubuntu; docs/building.md covers other systems"
  local package missing=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  say "Installing with apt-get: ${missing[*]}"
  # One unreachable third-party source must not stop us; the next step fails if it mattered.
  as_root apt-get -qq update || true
  quietly as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y --no-install-recommends "${missing[@]}"
}

# Puts the cross-compiler for Windows on the PATH. Debian's is too old for C++23.
need_mingw() {
  local version=15.2
  local folder=$cache/mingw-$version
  if [[ ! -x $folder/bin/x86_64-w64-mingw32-g++ ]]; then
    command -v micromamba >/dev/null ||
      fail "the Windows build needs micromamba, to install MinGW $version from conda-forge"
    say "Installing with micromamba, in $folder: MinGW $version"
    quietly micromamba create -y -p "$folder" -c conda-forge "gxx_impl_win-64=$version"
  fi
  PATH=$folder/bin:$PATH
}
