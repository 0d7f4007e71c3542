#!/usr/bin/env bash
# clang-tidy on each file, and through them on the headers. Usage: BUILD=DIRECTORY check_tidy.sh FILE...
set -u
count=0
flags="-Iinclude $(pkg-config --cflags eigen3 criterion | sed 's/-I/-isystem /g')"
# The path analysis follows the examples and every_call.c into the library. In other files it stays out of large callees,
# where it would spend minutes on the same paths again, and the kernels are left out.
shallow="-Xclang -analyzer-config -Xclang mode=shallow -DDIAGOPS_EXTERN=1"
# Most of the time for a family of benchmarks would go to Eigen and the other headers, so all families are read as one
# file. The path analysis follows an included file only if the main one has this name.
families=$BUILD/lint/UnifiedSource.cpp
mkdir -p "${families%/*}"
printf '#include "%s"\n' "$PWD"/bench/calls/*.hpp >"$families"
for file; do
    [[ $file != bench/families/* ]] || printf 'namespace family_%d {\n#include "%s" // NOLINT\n}\n' $((++count)) "$PWD/$file"
done >>"$families"
{
    for file in "$families" "$@"; do
        case $file in
        bench/families/*) ;;
        "$families") echo "--config-file=.clang-tidy $file -- -std=c++17 -fdelayed-template-parsing $flags $shallow" ;;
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
