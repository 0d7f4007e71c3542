# shellcheck shell=bash disable=SC2034,SC2046,SC2086,SC2154 # the files share variables, which are lists of words
# The newest compilers and DLPack, and the newest and oldest SIMDe.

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

target_oldest_simde() {
    needs "$newest_clang"
    local oldest="-I$out/vendored/oldest"
    echo '#include <simde/simde-common.h>' | gcc $oldest -dM -E -x c - | grep 'SIMDE_VERSION_MICRO 2'
    on_each_cpu gcc -O1 $oldest $(types F16)
    make demo BUILD="$program-demo" CPPFLAGS="$oldest" CFLAGS="-O1 $strict"
    build_all aarch64-linux-gnu-gcc -static -O1 $oldest $one_type
    emulator=qemu-aarch64 run neon 60
}

# A SIMDe that is no system header gives no warning, in any version.
target_vendored_simde() {
    needs "$newest_clang" "$newest_gcc"
    local version compile ppc=powerpc64le-linux-gnu
    for version in oldest system newest; do
        for compile in "$newest_clang -ffast-math -march=x86-64-v4" "$newest_clang -x c++ -ffast-math" \
            "$newest_gcc -ffast-math -march=x86-64-v4" "clang --target=$ppc -nostdlibinc -isystem /usr/$ppc/include"; do
            $compile $strict -Iinclude -I"$out/vendored/$version" -isystem "$out/include" $one_type -fsyntax-only tests/programs/every_call.c
        done
    done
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
