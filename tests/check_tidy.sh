#!/usr/bin/env bash
# clang-tidy on each file, and through them on the headers. Usage: check_tidy.sh FILE...
set -u
flags="-Iinclude $(pkg-config --cflags eigen3 criterion | sed 's/-I/-isystem /g')"
{
    for file; do
        case $file in
        *.cpp) echo "$file -- -std=c++17 $flags" ;;
        *) echo "$file -- -std=c11 $flags" ;;
        esac
    done
    # The parts of the headers that other switches select.
    for switch in -DDIAGOPS_NO_SIMD=1 "-fopenmp -DDIAGOPS_OPENMP=1" $([ "$(uname -m)" = x86_64 ] && echo -mavx2 -mavx512bw); do
        echo "include/diagops.h -- -x c -std=c11 $switch"
    done
} | sed 's/ *$//' | xargs -P "${JOBS:-1}" -L 1 clang-tidy --quiet 2> >(grep -v 'warnings\? generated' >&2)
