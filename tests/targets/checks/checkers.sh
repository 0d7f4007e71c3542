# shellcheck shell=bash disable=SC2034,SC2046,SC2086,SC2154 # the files share variables, which are lists of words
# The contract, under tools that watch memory, threads and the stack.

# Every call is large here. Odd team sizes cut matrices in every way.
target_openmp() {
    build_watched gcc -O1 -fsanitize=address,undefined -fno-sanitize-recover=all -fopenmp -DDIAGOPS_OPENMP=1 \
        -DDIAGOPS_THREAD_BYTES=1 $(types I8 F32 C128)
    for threads in 2 3 7; do OMP_WAIT_POLICY=passive OMP_NUM_THREADS=$threads run any 200 $threads; done
}

# Exact to the byte about what is read and written, and follows undefined values. Valgrind has no AVX-512.
target_valgrind() {
    needs valgrind
    needs_cpu avx2
    build_watched gcc -O2 -g1 -mavx2 -DWITH_VALGRIND $(types I8 F32)
    emulator="valgrind -q --error-exitcode=1 --partial-loads-ok=no" run avx2 100 10
}

target_threads() {
    needs clang
    for arch in -march=native -DDIAGOPS_NO_SIMD=1; do
        clang $flags -O1 -g1 $arch -fsanitize=thread tests/programs/tiles_in_threads.c -o "$program"
        emulator="setarch -R" run
    done
}

target_aliasing() {
    needs g++ clang++
    for compile in "g++ -O2" "g++ -O3 -march=native" "clang++ -O2" "clang++ -O3 -march=native"; do
        $compile -std=c++11 -fstrict-aliasing -Iinclude tests/programs/foreign_types.cpp -o "$program"
        run
    done
}

target_stack() {
    for compile in "gcc -O0" "gcc -O2" "clang -O0"; do
        main=stack_use build $compile -march=native $(types U8 F16 F32 F64 C128)
        run
    done
    for compile in "gcc -Og" "gcc -O1" "gcc -Os" "gcc -O3" "clang -Og"; do # halves have the deepest calls
        main=stack_use build $compile -march=native $(types F16)
        run
    done
}

# The dynamic linker's first lookup of memcpy takes more stack than the limit, and is not the library's.
target_stack_small() {
    for compile in "gcc -Os" "gcc -O2" "clang -Os" "clang -O2"; do
        main=stack_use build $compile -DDIAGOPS_SMALL=1 -Wl,-z,now $(types F8E4M3 F32 C128)
        run
    done
}
