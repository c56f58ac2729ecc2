# shellcheck shell=bash
# shellcheck disable=SC2034 # the variables are for the scripts that source this
# The builds that scripts/test and scripts/package share. Each lives in builds/NAME.

# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
cd "$root"

test_packages=(libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev libegl-mesa0 libgl1-mesa-dri)
desktop_packages=(
  python3-pytest xserver-xorg-core xserver-xorg-video-dummy openbox xdotool wmctrl x11-utils
  x11-apps libgl1-mesa-dri)
wine_packages=(wine wine64)

if command -v ccache >/dev/null; then
  export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1
fi

# Debian's own Python, because that is the one its packages serve.
run_pytest() { /usr/bin/python3 -m pytest "$@"; }

# Sets with_clang to CMake's options. Unless told, clang may take an older GCC's C++ library.
use_clang() {
  need_packages clang-22 libclang-rt-22-dev
  with_clang=(-DCMAKE_CXX_COMPILER=clang++-22
    "-DCMAKE_CXX_FLAGS=--gcc-install-dir=$(dirname "$(g++ -print-libgcc-file-name)")")
}

make_windows_icon() {
  local source=assets/sprites/ui/app-icon.svg folder=builds/icon size
  [[ $source -nt $folder/sky-arcade.ico ]] || return 0
  need_packages librsvg2-bin icoutils
  mkdir -p $folder
  for size in 16 24 32 48 64 256; do rsvg-convert -w $size -h $size $source >$folder/$size.png; done
  icotool -c -o $folder/sky-arcade.ico $folder/{16,24,32,48,64}.png --raw $folder/256.png
}

configure() {
  local name=$1 options libraries
  need_packages "${game_packages[@]}"
  case $name in
    release)
      need_packages "${test_packages[@]}"
      options=(-DCMAKE_CXX_COMPILER=g++ -DSKY_TESTS=ON)
      ;;
    sanitized)
      need_packages "${test_packages[@]}"
      use_clang
      options=("${with_clang[@]}" -DSKY_TESTS=ON -DCMAKE_UNITY_BUILD=ON
        -DCMAKE_BUILD_TYPE=Sanitized
        "-DCMAKE_CXX_FLAGS_SANITIZED=-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS \
          -fsanitize=address,undefined -fno-sanitize-recover=all")
      ;;
    threads) # unoptimised, because compiling takes far longer than its few tests
      need_packages "${test_packages[@]}"
      use_clang
      options=("${with_clang[@]}" -DSKY_TESTS=ON -DCMAKE_UNITY_BUILD=ON
        -DCMAKE_BUILD_TYPE=Threads "-DCMAKE_CXX_FLAGS_THREADS=-gline-tables-only -fsanitize=thread")
      ;;
    plain-gcc) # the one build that compiles file by file, and so notices a missing #include
      options=(-DCMAKE_CXX_COMPILER=g++ -DCMAKE_BUILD_TYPE=None)
      ;;
    portable)
      libraries=$(scripts/lib/static-libraries linux)
      options=("-DCMAKE_PREFIX_PATH=$libraries")
      ;;
    windows)
      need_mingw
      libraries=$(scripts/lib/static-libraries windows)
      make_windows_icon
      options=("-DCMAKE_PREFIX_PATH=$libraries" --toolchain "$root/packaging/windows/mingw.cmake"
        "-DSKY_WINDOWS_ICON=$root/builds/icon/sky-arcade.ico")
      ;;
  esac
  # CMake would remember where the libraries used to be.
  [[ ! -v libraries ]] || grep -qsF "$libraries" "builds/$name/CMakeCache.txt" || rm -rf "builds/$name"
  quietly cmake -B "builds/$name" -G Ninja -DSKY_STRICT=ON "${options[@]}"
}

# build NAME TARGET...
build() {
  configure "$1"
  ninja -C "builds/$1" -j "$(nproc)" -k 0 --quiet "${@:2}"
}
