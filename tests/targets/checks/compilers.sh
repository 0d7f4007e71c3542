# shellcheck shell=bash disable=SC2034,SC2046,SC2086,SC2154 # the files share variables, which are lists of words
# Compilers and flags, on this machine.

# optimised COMPILER BACKEND SEED FLAGS...
optimised() {
    build "$1" "${@:4}"
    run "$2" 1500 "$3"
}

target_gcc_avx2() { needs_cpu avx2 && optimised gcc avx2 2 -O3 -march=x86-64-v3 $some_types; }
target_gcc_avx512() { needs_cpu avx512bw && optimised gcc avx512 3 -O2 -march=x86-64-v4 $(types U8 F16 F64); }
target_clang_avx2() { needs_cpu avx2 && optimised clang avx2 5 -O2 -march=x86-64-v3 $other_types; }
target_clang_avx512() { needs_cpu avx512bw && optimised clang avx512 6 -O3 -march=x86-64-v4 $(types I16 F64); }
target_simde() { optimised clang simde 7 -O1 -DSIMDE_NO_NATIVE $few_types; }

# The switch outranks those for threads, and needs no SIMDe.
target_small() {
    optimised gcc scalar 11 -Os -DDIAGOPS_SMALL=1 -fopenmp -DDIAGOPS_OPENMP=1 $few_types
    fails grep -q GOMP_ "$program"
    gcc $flags -DDIAGOPS_SMALL=1 -M -x c include/diagops.h >"$program.d"
    fails grep simde/ "$program.d"
}

target_tcc() {
    build_all tcc
    run scalar 200 8
}

# on_constant_shapes COMPILER FLAGS...: `make coverage` does the same with GCC at -O2.
on_constant_shapes() {
    needs "$1"
    "$@" $flags -c tests/programs/constant_subject.c -o "$program.o"
    gcc $flags tests/test_constant_shapes.c "$program.o" "$out"/harness/*.o $(pkg-config --cflags --libs criterion) -lm -o "$program"
    run
}

target_constants_gcc() { on_constant_shapes gcc -O3 -march=native; }
target_constants_clang() { on_constant_shapes clang -O2; }

# finds_nan COMPILER FLAGS...: what a compiler drops depends on the instructions that it has.
finds_nan() {
    local arch
    for arch in "" $([ "$widest" = sse2 ] || [ "$widest" = neon ] || echo -march=x86-64-v3); do
        "$@" $arch -ffast-math $flags $(types F16 F32 F64 C64 C128) tests/programs/fast_math.c -o "$program"
        run
    done
}

# Only the library gets the flag: the reference needs its signed zeros and NaNs. The link sets flush-to-zero.
# with_fast_math TYPES COMPILER FLAGS...
with_fast_math() {
    build "${@:2}" -ffast-math $1
    run any 1500 9
    finds_nan "$2" -O3
}

target_fast_math_gcc() { with_fast_math "$(types F16 F32 C128)" gcc -O3 -march=native; }
target_fast_math_clang() { with_fast_math "$(types BF16 F64 C64)" clang -O2; }

# Firmware kits set this flag. The reference, which is compiled without it, has squares that overflow a double.
target_single_precision_constant() { optimised gcc any 15 -O1 -fsingle-precision-constant $(types F64 C128); }

target_nvcc() {
    local nvcc=$tools/nvcc/bin/nvcc
    needs "$nvcc"
    cp tests/programs/every_call.c "$program.cu"
    $nvcc -O2 -Werror all-warnings -Xcompiler -Wall,-Wextra,-Werror -Iinclude $one_type -c "$program.cu" -o "$program.o"
    g++ "$program.o" -L"$tools/nvcc/lib" -Wl,-rpath,"$tools/nvcc/lib" -lcudart -o "$program"
    run
}
