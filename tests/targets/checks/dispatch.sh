# shellcheck shell=bash disable=SC2034,SC2046,SC2086,SC2154 # the files share variables, which are lists of words
# One binary for every x86-64 CPU.

# on_each_cpu COMPILER FLAGS...
on_each_cpu() {
    needs qemu-x86_64
    build "$1" -O2 "${@:2}" $dispatch src/*.c
    run "$widest" 1000 12
    emulator="qemu-x86_64 -cpu Nehalem" run sse2 100 13
    emulator="qemu-x86_64 -cpu Haswell" run avx2 100 14
    # AVX without AVX2; and AVX2 whose registers the operating system does not save.
    emulator="qemu-x86_64 -cpu SandyBridge" run sse2 5
    emulator="qemu-x86_64 -cpu Haswell,-xsave" run sse2 5
    # SIMDe's emulation would give the same answers, slowly.
    objdump -d "$program" >"$program.s"
    grep -q 'vp\?unpckl.*%ymm' "$program.s"
    grep -q 'vp[a-z]* .*%zmm' "$program.s"
}

target_dispatch_gcc() { on_each_cpu gcc $one_type; }
target_dispatch_clang() { on_each_cpu clang $one_type; }

# These flags allow more than vectors, as /arch:AVX2 does.
target_dispatch_with_flags() {
    needs qemu-x86_64
    gcc $flags $dispatch $one_type -O1 -march=haswell -c src/diagops_avx2.c -o "$program-avx2.o"
    gcc $flags $dispatch $one_type -march=skylake-avx512 -c src/diagops_avx512.c -o "$program-avx512.o"
    build gcc $dispatch $one_type src/diagops.c "$program"-avx*.o
    emulator="qemu-x86_64 -cpu Haswell" run avx2 5
    for lacking in bmi1,-bmi2 bmi2 fma abm movbe f16c; do emulator="qemu-x86_64 -cpu Haswell,-$lacking" run sse2 5; done
}

target_dispatch_threads() {
    needs clang
    clang $flags -g1 -fsanitize=thread $dispatch $one_type src/*.c tests/programs/first_calls.c -o "$program"
    for _ in $(seq 20); do emulator="setarch -R" run "$widest"; done
}

# Where there are no wider vectors, the two files for them are empty, and still valid C.
target_dispatch_nowhere() {
    needs aarch64-linux-gnu-gcc x86_64-w64-mingw32-gcc
    local compile file
    for compile in aarch64-linux-gnu-gcc x86_64-w64-mingw32-gcc "gcc -DDIAGOPS_NO_SIMD=1"; do
        for file in src/diagops_avx*.c; do
            $compile $flags $dispatch -pedantic-errors -c "$file" -o "$program.o"
            nm --extern-only "$program.o" >"$program.symbols"
            fails grep . "$program.symbols"
        done
    done
}
