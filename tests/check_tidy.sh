#!/usr/bin/env bash
# clang-tidy on each file, and through them on the headers. Usage: check_tidy.sh FILE...
set -u
flags="-Iinclude $(pkg-config --cflags eigen3 criterion | sed 's/-I/-isystem /g')"
# The path analysis follows the examples and every_call.c into the library. In other files it stays out of large callees,
# where it would spend minutes on the same paths again, and the kernels are left out.
shallow="-Xclang -analyzer-config -Xclang mode=shallow -DDIAGOPS_EXTERN=1"
{
    for file; do
        case $file in
        examples/*.cpp) echo "$file -- -std=c++17 $flags" ;;
        examples/from_dlpack.c) echo "$file -- -std=c11 $flags -isystem $(sh scripts/tools_dir.sh)/numpy/include" ;;
        */test_threads.c) echo "$file -- -std=c11 -fopenmp $flags $shallow" ;;
        examples/*.c | */every_call.c) echo "$file -- -std=c11 $flags" ;;
        *.cpp) echo "$file -- -std=c++17 -fdelayed-template-parsing $flags $shallow" ;;
        *) echo "$file -- -std=c11 $flags $shallow" ;;
        esac
    done
    # The parts of the headers that other switches select.
    for switch in -DDIAGOPS_NO_SIMD=1 -DDIAGOPS_SMALL=1 -ffast-math "-fopenmp -DDIAGOPS_OPENMP=1" \
        "-DDIAGOPS_EXTERN=1 -DDIAGOPS_DISPATCH=1 -DDIAGOPS_IMPLEMENTATION" $([ "$(uname -m)" = x86_64 ] && echo -mavx2 -mavx512bw); do
        echo "include/diagops.h -- -x c -std=c11 $switch"
    done
} | sed 's/ *$//' | xargs -P "${JOBS:-1}" -L 1 clang-tidy --quiet 2> >(grep -v 'warnings\? generated' >&2)
