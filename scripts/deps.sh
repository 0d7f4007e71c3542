#!/bin/sh
# Installs what is missing, and does nothing if all is there.
# Usage: deps.sh        for the demo, the tests and the benchmarks
#        deps.sh all    also for every other check; needs apt
set -eu
CC=${CC:-cc} CXX=${CXX:-c++}
brew=$(command -v brew >/dev/null && brew --prefix || true)
export PKG_CONFIG_PATH="${PKG_CONFIG_PATH:-}:$brew/opt/openblas/lib/pkgconfig"

program() { command -v "$1"; }
package() { pkg-config --exists "$1"; }
header() { echo "#include <$1>" | $CC ${CPPFLAGS:-} ${brew:+-I"$brew/include"} -E -x c -; }
openblas() { package openblas || echo 'int main(void) { return 0; }' | $CC -x c - -lopenblas -o /dev/null; }

# test, its argument, then the package for apt, dnf, pacman and Homebrew
needs="program $CC gcc gcc gcc gcc
program $CXX g++ gcc-c++ gcc gcc
program pkg-config pkg-config pkgconf-pkg-config pkgconf pkgconf
header stdio.h libc6-dev glibc-devel glibc gcc
header sanitizer/asan_interface.h gcc libasan,libubsan gcc gcc
header simde/x86/sse2.h libsimde-dev simde-devel simde simde
package criterion libcriterion-dev criterion-devel criterion criterion
package benchmark libbenchmark-dev google-benchmark-devel benchmark google-benchmark
package eigen3 libeigen3-dev eigen3-devel eigen eigen
openblas OpenBLAS libopenblas-dev openblas-devel openblas openblas
header dlpack/dlpack.h libdlpack-dev dlpack-devel dlpack dlpack"

for_all_checks="clang clangd clang-format clang-tidy libclang-rt-dev libclang-rt-dev-wasm32 libomp-dev lld wasi-libc tcc valgrind
qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross gcc-s390x-linux-gnu libc6-dev-s390x-cross gcc-i686-linux-gnu
libc6-dev-i386-cross gcc-arm-linux-gnueabihf libc6-dev-armhf-cross gcc-powerpc64le-linux-gnu libc6-dev-ppc64el-cross
gcc-riscv64-linux-gnu libc6-dev-riscv64-cross gcc-arm-none-eabi libnewlib-arm-none-eabi
gcc-mingw-w64-x86-64 wine wine64 clang-19
python3 python3-numpy python3-scipy cmake meson ninja-build git"

manager=none column=2
for candidate in brew:6 pacman:5 dnf:4 apt-get:3; do
    if command -v "${candidate%:*}" >/dev/null; then manager=${candidate%:*} column=${candidate#*:}; fi
done

# One column of the table, for each line whose test fails.
missing() {
    echo "$needs" | while read -r line; do
        $(echo "$line" | cut -d ' ' -f 1,2) >/dev/null 2>&1 </dev/null || echo "$line" | cut -d ' ' -f "$1" | tr , ' '
    done
}

packages=$(missing "$column")
if [ "${1:-}" = all ]; then
    [ $manager = apt-get ] || { echo "The other checks need what Debian calls: $for_all_checks nodejs" >&2 && exit 1; }
    for name in $for_all_checks; do
        dpkg-query -W -f '${Status}' "$name" 2>/dev/null | grep -q 'ok installed' || packages="$packages $name"
    done
    command -v node >/dev/null || packages="$packages nodejs"
fi
[ -n "$packages" ] || exit 0

sudo=$([ "$(id -u)" = 0 ] || echo sudo)
case $manager in
apt-get) $sudo apt-get update && $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $packages ;;
dnf) for name in $packages; do $sudo dnf install -y "$name" || true; done ;;
pacman) for name in $packages; do $sudo pacman -S --needed --noconfirm "$name" || true; done ;;
brew) for name in $packages; do brew install "$name" || true; done ;;
esac

left=$(missing 2)
[ -z "$left" ] || { printf 'Still missing; please install what provides:\n%s\n' "$left" >&2 && exit 1; }
