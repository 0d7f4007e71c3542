#!/usr/bin/env bash
# The comparison with the reference on other compilers, CPUs and checkers.
# Usage: check_targets.sh SCRATCH_DIRECTORY [TARGET...]
set -u
out=$1
shift
all="wasm aarch64 s390x i686 i686_sse2 clang_avx512 clang_avx2 clang_sse2 gcc_avx512 gcc_avx2 fast_math simde tcc mingw
     openmp valgrind threads aliasing stack"
flags="-std=c11 -Iinclude -isystem $out/include -DDIAGOPS_STREAM_BYTES=8192"
# One type of each width and kind. The typed calls of the others are the same templates on the same kernels.
some_types="-DDIAGOPS_ENABLE_BOOL=1 -DDIAGOPS_ENABLE_I8=1 -DDIAGOPS_ENABLE_F16=1 -DDIAGOPS_ENABLE_F32=1 -DDIAGOPS_ENABLE_U64=1 -DDIAGOPS_ENABLE_C64=1 -DDIAGOPS_ENABLE_C128=1"
skip=77

needs() { for tool; do command -v "$tool" >/dev/null || { echo "no $tool" && exit $skip; }; done; }
needs_cpu() { grep -qw "$1" /proc/cpuinfo 2>/dev/null || { echo "this CPU has no $1" && exit $skip; }; }
# build COMPILER FLAGS...: the harness and the library, with $main.
build() { needs "$1" && "$@" $flags tests/harness/*.c "tests/programs/${main:-portable}.c" -lm -o "$program"; }
cross() { needs "qemu-$2" && build "$1-linux-gnu-gcc" -static -O2 $some_types "${@:4}" && "qemu-$2" "$program" "$3" 120; }

target_gcc_avx2() { needs_cpu avx2 && build gcc -O3 -march=x86-64-v3 && "$program" avx2 1500 2; }
target_gcc_avx512() { needs_cpu avx512bw && build gcc -O2 -march=x86-64-v4 $some_types && "$program" avx512 1500 3; }
target_clang_sse2() { build clang -O2 $some_types && "$program" sse2 1500 4; }
target_clang_avx2() { needs_cpu avx2 && build clang -O2 -march=x86-64-v3 $some_types && "$program" avx2 1500 5; }
target_clang_avx512() { needs_cpu avx512bw && build clang -O3 -march=x86-64-v4 $some_types && "$program" avx512 1500 6; }
target_simde() { build clang -O2 -DSIMDE_NO_NATIVE $some_types && "$program" simde 500 7; }
target_tcc() { build tcc && "$program" scalar 200 8; }
target_aarch64() { cross aarch64 aarch64 neon; }
target_s390x() { cross s390x s390x simde; }
target_i686() { cross i686 i386 scalar -DDIAGOPS_NO_SIMD=1; }
target_i686_sse2() { cross i686 i386 sse2 -msse2; }
target_mingw() { program=$program.exe && build x86_64-w64-mingw32-gcc -O1 -Wall -Werror -mavx2 $some_types && echo "built, not run"; }

target_wasm() {
    needs node wasm-ld
    build clang --target=wasm32-wasi --sysroot=/usr -O2 -msimd128 $some_types && node --no-warnings tests/programs/run_wasi.mjs "$program" wasm 300
}

# Only the library gets the flag: the reference needs its signed zeros and NaNs. The link sets flush-to-zero.
target_fast_math() {
    gcc $flags -O3 -ffast-math -march=native $some_types -c tests/harness/subject.c -o "$program.o" &&
        gcc $flags -O1 -c tests/harness/compare.c -DFLUSH_TO_ZERO -o "$program-compare.o" &&
        gcc $flags -O1 -shared -fPIC $(ls tests/harness/*.c | grep -v 'subject\|compare') -o "$program.so" &&
        gcc $flags -ffast-math tests/programs/portable.c "$program.o" "$program-compare.o" "$(realpath "$program.so")" -lm -o "$program" &&
        "$program" any 1000 9
}

# Every call is large here. Odd team sizes cut matrices in every way.
target_openmp() {
    build gcc -O1 -fsanitize=address,undefined -fno-sanitize-recover=all -fopenmp -DDIAGOPS_OPENMP=1 -DDIAGOPS_THREAD_BYTES=1 $some_types || return
    for threads in 2 3 7; do OMP_WAIT_POLICY=passive OMP_NUM_THREADS=$threads "$program" any 200 $threads || return; done
}

# Exact to the byte about what is read and written, and follows undefined values. Valgrind has no AVX-512.
target_valgrind() {
    needs valgrind && needs_cpu avx2
    build gcc -O2 -g1 -mavx2 -DWITH_VALGRIND $some_types && valgrind -q --error-exitcode=1 --partial-loads-ok=no "$program" avx2 100 10
}

target_threads() {
    needs clang
    for arch in -march=native -DDIAGOPS_NO_SIMD=1; do
        clang $flags -O1 -g1 $arch -fsanitize=thread tests/programs/tiles_in_threads.c -o "$program" && setarch -R "$program" || return
    done
}

target_aliasing() {
    needs g++ clang++
    for compile in "g++ -O2" "g++ -O3 -march=native" "clang++ -O2" "clang++ -O3 -march=native"; do
        $compile -std=c++11 -fstrict-aliasing -Iinclude tests/programs/foreign_types.cpp -o "$program" && "$program" || return
    done
}

target_stack() {
    for compile in "gcc -O0" "gcc -O2" "clang -O0"; do
        main=stack_use build $compile -march=native -DDIAGOPS_ENABLE_U8=1 -DDIAGOPS_ENABLE_C128=1 && "$program" || return
    done
}

if [ "${1:-}" = --one ]; then
    program=$out/$2
    ("target_$2") >"$out/$2.log" 2>&1
    case $? in
    0) echo "ok       $2 (${SECONDS}s)" ;;
    "$skip") echo "SKIPPED  $2: $(tail -n 1 "$out/$2.log")  <<<<<<<< NOT TESTED" ;;
    *) echo "FAILED   $2" && tail -n 30 "$out/$2.log" ;;
    esac
    exit 0
fi

# Cross compilers see SIMDe, and none of the host's other headers. SIMDE names the folder that holds simde/.
rm -rf "$out" && mkdir -p "$out/include" && ln -s "${SIMDE:-/usr/include}/simde" "$out/include/"
printf '%s\n' ${*:-$all} | xargs -P "${JOBS:-1}" -n 1 "$0" "$out" --one | tee "$out/summary"
count() { grep -c "^$1 " "$out/summary"; }
echo "targets: $(count ok) passed, $(count FAILED) failed, $(count SKIPPED) skipped"
[ "$(count FAILED)" = 0 ]
