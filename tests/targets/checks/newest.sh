# shellcheck shell=bash disable=SC2034,SC2046,SC2086,SC2154 # the files share variables, which are lists of words
# The newest compilers, SIMDe and DLPack.

newest_gcc=$tools/newest/bin/x86_64-conda-linux-gnu-gcc
newest_clang=$tools/newest/bin/clang
newest_headers="-isystem $out/newest_include"

# newest COMPILER: no warning, NaN under -ffast-math, and the right answers from all three back ends.
newest() {
    needs "$1"
    "$1" --version
    local language march
    for language in "c -std=c99" c c++; do
        for march in x86-64 x86-64-v4; do
            echo '#include <diagops.h>' | "$1" -x $language $strict -march=$march -Iinclude $newest_headers -fsyntax-only -
        done
    done
    "$1" -x c++ $strict -Iinclude $newest_headers -fsyntax-only tests/programs/every_call.c
    "$1" $strict -O2 -march=native -Iinclude $newest_headers $one_type tests/programs/every_call.c -o "$program"
    run
    finds_nan "$1" -O2 $newest_headers
    on_each_cpu "$1" -O1 $newest_headers $one_type
}

target_newest_gcc() { newest "$newest_gcc"; }
target_newest_clang() { newest "$newest_clang"; }

target_dlpack_1() {
    needs "$newest_clang"
    echo '#include <dlpack/dlpack.h>' | gcc $newest_headers -dM -E -x c - | grep 'DLPACK_MAJOR_VERSION 1'
    gcc $newest_headers $flags -fsanitize=address,undefined -fno-sanitize-recover=all tests/test_dlpack.c \
        "$out"/harness/*.o $(pkg-config --cflags --libs criterion) -lm -o "$program"
    run
}

# SIMDe 0.8.2 takes _Float16 for granted where these compilers lack it.
target_simde_float16() {
    needs clang-19 "$newest_clang"
    local clang target
    for clang in clang clang-19 "$newest_clang --no-default-config"; do
        for target in wasm32-wasi s390x-linux-gnu i686-linux-gnu; do
            $clang --target=$target $newest_headers $flags -isystem /usr/include/$target -isystem /usr/$target/include \
                -nostdlibinc -fsyntax-only -x c include/diagops.h
        done
    done
}
