#!/bin/sh
# Installs from conda-forge what the targets need and Debian 12 lacks, and does nothing if all is there.
set -eu
tools=$(sh "$(dirname "$0")/tools_dir.sh")

# environment NAME PACKAGES...: each is apart from the others, which want other versions of LLVM.
environment() {
    prefix=$tools/$1
    shift
    [ "$(cat "$prefix/requested" 2>/dev/null)" != "$*" ] || return 0
    command -v micromamba >/dev/null || { echo "Please install micromamba, which fetches: $*" >&2 && exit 1; }
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@"
    echo "$*" >"$prefix/requested"
}

environment newest gcc_impl_linux-64 gxx_impl_linux-64 clang clangxx simde=0.8.2 dlpack=1
environment oldest simde=0.7.2
environment zig zig=0.15
environment emscripten emscripten=4
environment nvcc cuda-nvcc-impl=13
environment numpy numpy=2 dlpack=1
