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
