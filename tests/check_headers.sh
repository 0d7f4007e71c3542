#!/usr/bin/env bash
# What the headers promise to a compiler. Runs each group_ function, or those named, JOBS at a time.
# Usage: check_headers.sh SCRATCH_DIRECTORY [GROUP...]
# shellcheck disable=SC2086 # the variables are lists of words
set -u -o pipefail
strict="-Werror -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wcast-qual -Wundef -Iinclude"
c99="-x c -std=c99 -Wstrict-prototypes" c11="-x c -std=c11" cxx="-x c++ -std=c++11 -Wold-style-cast"
f32=-DDIAGOPS_ENABLE_F32=1 plain=-DDIAGOPS_NO_SIMD=1 extern=-DDIAGOPS_EXTERN=1
hook='-DDIAGOPS_ON_ERROR(status,message)=(void)puts(message)'
include='#include <diagops.h>'
call='int f(T *x) { return diagops_tri(x, diagops_row_major(2, 2), 0); }'
x86() { [ "$(uname -m)" != x86_64 ] || echo "$@"; }

check() {
    if "$@" >"$out/log" 2>&1; then passed=$((passed + 1)); else
        failed=$((failed + 1))
        echo "FAILED: $*" && head -n 30 "$out/log"
    fi
}

# compiles COMPILER FLAGS LINES...
compiles() { printf '%s\n' "${@:3}" | $1 $2 -c -o "$out/file.obj" -; }
# refuses PATTERN COMPILER FLAGS LINES...: the first error matches.
refuses() { ! compiles "${@:2}" >"$out/refusal" 2>&1 && cat "$out/refusal" && grep -m 1 'error:' "$out/refusal" | grep -E "$1"; }
# The same, and it is the only error.
refuses_once() { refuses "$@" && [ "$(grep -c 'error:' "$out/refusal")" = 1 ]; }
# No program here links -lm.
runs() { "$@" -o "$out/program" && "$out/program"; }
prints_nothing() { "$@" >"$out/output" && ! grep . "$out/output"; }

# With a copy of SIMDe that is no system header. SIMDE names the folder that holds simde/.
group_languages() {
    cp -R "${SIMDE:-/usr/include}/simde" "$out/"
    for cc in gcc clang; do
        for language in "$c99" "$c11" "$cxx"; do
            for backend in $plain -DDIAGOPS_NO_SIMD=0 $(x86 -march=x86-64-v3 -march=x86-64-v4); do
                check $cc $language $strict $backend -I"$out" -fsyntax-only tests/programs/every_call.c
            done
        done
        check $cc $c11 $strict -fopenmp -DDIAGOPS_OPENMP=1 -fsyntax-only tests/programs/every_call.c
    done
}

# optimised COMPILER: some warnings come only from the optimiser.
optimised() {
    for flags in "$c99 -O0" "$c11 -O1" "$c11 -Os" "$c11 -O3" "$cxx -O2 -march=native"; do
        check runs $1 $flags $strict $f32 tests/programs/every_call.c
    done
}
group_optimised_gcc() {
    optimised gcc
    check gcc $c11 $strict -O1 -fsanitize=undefined $f32 -c tests/programs/every_call.c -o "$out/file.obj"
}
group_optimised_clang() { optimised clang; }

# Warnings that few builds enable.
group_picky() {
    local gnu="-Wduplicated-branches -Wduplicated-cond -Wlogical-op -Wnull-dereference -Wstrict-overflow=2"
    local both="-Wcast-align -Wdouble-promotion -Wfloat-equal -Wmissing-declarations -Wredundant-decls -Wvla"
    for compiler in "gcc $gnu" "clang -Wcomma -Wconditional-uninitialized"; do
        for language in "$c11" "$cxx"; do
            check compiles "$compiler" "$language $strict $both $f32 -O1" "$include" 'int f(float *x, int64_t n);' \
                'int f(float *x, int64_t n) { return diagops_tril(x, diagops_row_major(n, n), x, diagops_row_major(n, n), 0); }'
        done
    done
}

group_small_arrays() {
    for flags in -O0 "-O2 -DN=3" "-O3 -march=native"; do
        check gcc $c11 $strict $flags -c tests/programs/small_arrays.c -o "$out/file.obj"
    done
}

group_modes() {
    local dispatch="$extern -DDIAGOPS_DISPATCH=1"
    for cc in gcc clang; do
        for language in "$c99" "$cxx"; do
            for mode in -DDIAGOPS_SMALL=1 "-DDIAGOPS_NODISCARD=1 $hook" "$extern -DDIAGOPS_SMALL=1 src/diagops.c" \
                "$dispatch -DDIAGOPS_NODISCARD=1 $hook $(echo src/*.c)"; do
                check runs $cc $language $strict $f32 $mode tests/programs/every_call.c
            done
        done
        check runs $cc $c11 $strict $f32 -Os -DDIAGOPS_SMALL=1 $hook tests/programs/every_call.c
        # The kernels as C++, for a caller in C.
        check $cc $cxx $strict $f32 $extern -c src/diagops.c -o "$out/kernels.o"
        check runs $cc "$out/kernels.o" $c11 $strict $f32 $extern -O2 tests/programs/every_call.c

        for language in "$c11" "$cxx"; do
            check compiles $cc "$language $strict $extern" "$include" 'int y1;'
            for ignored in 'diagops_tri(x, diagops_row_major(2, 2), 0)' 'diagops_tri_f32(x, diagops_row_major(2, 2), 0)' \
                'diagops_nd_tri(v, 0)' 'diagops_view_flip(v, v, 0)'; do
                check refuses 'unused-result' $cc "$language -Werror -Iinclude -O1 $f32 $extern -DDIAGOPS_NODISCARD=1" "$include" \
                    "void f(float *x, diagops_view *v) { $ignored; }"
            done
        done
    done
    for switch in DISPATCH=1 IMPLEMENTATION IMPLEMENTATION_AVX2 IMPLEMENTATION_AVX512; do
        check refuses 'need DIAGOPS_EXTERN' gcc "$c11 -Iinclude $plain $f32 -DDIAGOPS_$switch" "$include"
    done
    for switch in IMPLEMENTATION $(x86 IMPLEMENTATION_AVX2 IMPLEMENTATION_AVX512); do
        check refuses_once 'unity builds' gcc "$c11 -Iinclude $dispatch $f32" "$include" "#define DIAGOPS_$switch" "$include"
    done
    check refuses_once 'unity builds' gcc "$c11 -Iinclude $f32" "$include" '#undef DIAGOPS_EXTERN' '#define DIAGOPS_EXTERN 1' \
        '#include "src/diagops.c"'
    check compiles gcc "$c11 $strict $dispatch $f32" '#include "src/diagops.c"' "$include"
    check gcc $cxx $strict $dispatch $f32 -O2 -fsyntax-only src/diagops_avx512.c src/diagops_avx2.c
    heavy_headers() { gcc $c11 -Iinclude $extern -M include/diagops.h | sed -nE '/simde\/|\/math\.h|\/ops\/band\.h/p'; }
    check prints_nothing heavy_headers
}

group_refusals() {
    for cc in gcc clang; do
        for language in "$c11" "$cxx"; do
            local flags="$language $strict $plain"
            check compiles $cc "$flags -DT=float" "$include" "$call"
            for types in "" -DDIAGOPS_ENABLE_F16=1; do
                check refuses '_u16, _f16 or _bf16|needs_the_suffix_u16_f16_or_bf16' $cc "$flags -DT=uint16_t $types" "$include" "$call"
            done
            check refuses 'no.such.element.type' $cc "$flags -DT=float -DDIAGOPS_ENABLE_F32=0" "$include" "$call"
            check refuses 'no.such.element.type' $cc "$flags -DT=long -DDIAGOPS_ENABLE_I8=1" "$include" "$call"
            check refuses 'long.double.is.no.element.type' $cc "$flags $f32" "$include" 'typedef long double T;' "$call"
            check refuses 'diagops_tri_f64' $cc "$flags $f32" "$include" \
                'int f(double *x) { return diagops_tri_f64(x, diagops_row_major(2, 2), 0); }'
            check refuses 'diagops_diag|double' $cc "$flags $f32" "$include" \
                'int f(float *x, double *v) { return diagops_diag(x, diagops_row_major(2, 2), v, 0); }'
        done
        flags="-Iinclude $plain $f32"
        check refuses_once 'cast_the_void_pointer' $cc "$c11 $flags -DT=void" "$include" "$call"
        check refuses_once 'pointer_to_the_first_element' $cc "$c11 $flags" "$include" \
            'int f(void) { float x[4][4]; return diagops_tri(x, diagops_row_major(4, 4), 0); }'
        check refuses_once 'no_such_element_type' $cc "$c11 $flags $(x86 -mavx512fp16) -DT=_Float16" "$include" "$call"
        check refuses 'cast the void pointer' $cc "$cxx $flags -DT=void" "$include" "$call"
        check refuses 'destination is const' $cc "$cxx $flags" "$include" 'typedef const float T;' "$call"
    done

    # edited SED_SCRIPT: the list of types, changed.
    edited() { cp -R include "$out/" && sed -i "/X(a, b, f32,/$1" "$out/include/diagops/dtypes.h" && ! diff -rq include "$out/include"; }
    for edit in 's/DGOP_F32_MATH,//' 's/F32_MATH/NEW_MATH/' 's/F32_MATH/F16_MATH/'; do
        check edited "$edit"
        check refuses . gcc "$c11 -I$out/include" '#include <diagops/dtypes.h>'
    done
}

# A threshold that would make a result wrong, or the stack too deep, does not compile.
group_thresholds() {
    local file=include/diagops/internal/simd/thresholds.h setting
    cp -R include "$out/"
    for setting in BLOCK_SIDE=50 STAGED_SIDE=18 CONVERTED=8 TOTALS=50 PERIOD_BYTES=12 NARROW_DIAGONALS=0 SMALL_SIDE=12 \
        MOST_PATCHES=70000; do
        sed "s/^    DGOP_${setting%=*} = [^,]*/    DGOP_$setting/" $file >"$out/$file"
        check refuses dgop_thresholds_need gcc "$c11 -I$out/include $plain $f32" "$include"
    done
}

# Each marked line of the file is refused, and each error names the cause. C++ has one line more, and two of its lines are
# one instance of a template.
refuses_each_constant() {
    local file=tests/programs/float_constants.c
    ! "$@" -Iinclude -DDIAGOPS_SMALL=1 -fsyntax-only $file >"$out/refusal" 2>&1 &&
        grep -m 1 'error:' "$out/refusal" | grep 'no.floating.point.constant' &&
        [ "$(grep -c 'error:.*no.floating.point.constant' "$out/refusal")" = 20 ]
}
group_float_constants() {
    local language type
    for cc in gcc "clang -ferror-limit=0"; do
        for language in "$c11" "$cxx" "$cxx -O2"; do
            for type in uint8_t:-__builtin_inff\(\) bool:0.0 long:1.0L; do
                check refuses_each_constant $cc $language -DELEMENT=${type%:*} -DREFUSED=${type#*:}
                check $cc $language $strict $plain -DELEMENT=${type%:*} -fsyntax-only tests/programs/float_constants.c
            done
            check $cc $language $strict $plain -DELEMENT=double -DREFUSED=0.5 -fsyntax-only tests/programs/float_constants.c
        done
    done
}

# What a program around the calls may do.
group_surroundings() {
    for cc in gcc clang; do
        for language in "$c11" "$cxx"; do
            # Macros that users and their platforms define.
            check compiles $cc "$language $strict $plain -Df32=@ -Du8=@ -Dc64=@ -DI=@ -Dcomplex=@ -Dsmall=@ -Dnear=@ -Dfar=@ -Dmove(y,x)=@ -Dmin(a,b)=@ -Dmax(a,b)=@" \
                "$include" '#define T float' "$call"
            for level in -Og -O1 -O2; do
                check $cc $language $strict $f32 -DDIAGOPS_ENABLE_I64=1 -DDIAGOPS_ENABLE_I8=1 -DDIAGOPS_ENABLE_U8=1 $extern $level -c tests/programs/indirect_calls.c -o "$out/file.obj"
            done
        done
    done
    check compiles clang "$c11 $strict" "$include" \
        'int f(float *t, float x) { return diagops_trace(t, ((float[]){x, 2, 3, x}), diagops_row_major(2, 2), 0); }'
    check compiles gcc "$cxx $strict $plain -O1" 'extern "C" {' "$include" '}'
    check compiles gcc "$cxx $strict $plain $f32 -O1" '#pragma GCC optimize("O3")' "$include"
}

# Flags that profilers, firmware and release builds add.
group_build_flags() {
    for flag in -finstrument-functions -fprofile-generate -fno-dollars-in-identifiers; do
        check compiles gcc "$cxx $strict $f32 $extern -O2 $flag" "$include" '#define T float' "$call" \
            'diagops_status (*volatile address)(float *, diagops_layout, int64_t) = diagops_eye;'
    done

    # The optimiser's warnings come from the linker here, and fail nothing.
    links_silently() { "$@" -flto -o "$out/program" 2>&1; }
    check prints_nothing links_silently clang $c11 $strict -O2 $f32 tests/programs/every_call.c
    check prints_nothing links_silently clang-19 $c11 $strict -Os $f32 $extern -shared -fPIC src/diagops.c

    calls_nothing() { nm -u "$out/file.obj"; }
    moves_by_call() { objdump -r "$out/file.obj" | awk '/memcpy/'; }
    for cc in gcc clang; do
        for flag in -ffreestanding -fno-builtin; do
            check $cc $c11 $strict $flag -O2 -fno-stack-protector -DCONSTANT -c tests/programs/sizes.c -o "$out/file.obj"
            check prints_nothing calls_nothing
            check $cc $c11 $strict $flag -Os -DDIAGOPS_SMALL=1 -DTYPED -c tests/programs/sizes.c -o "$out/file.obj"
            check prints_nothing moves_by_call
        done
    done
    bare_calls() { ! grep -rnE '\bmem(cpy|move|set|cmp)\(' include; }
    check bare_calls
}

group_each_header() {
    for header in $(cd include && find . -name '*.h'); do
        check compiles gcc "$c99 $strict $f32" "#include <$header>" 'typedef int not_empty;'
        check compiles clang "$cxx $strict $f32" "#include <$header>"
    done
}

group_each_type() {
    for file in tests/harness/*.c tests/programs/portable.c; do
        [ "$file" = tests/harness/subject.c ] || check gcc -Iinclude -c "$file" -o "$out/${file##*/}.o"
    done
    alone() { gcc -Iinclude $plain "-DDIAGOPS_ENABLE_$1=1" tests/harness/subject.c "$out"/*.o -lm -o "$out/program" && "$out/program" scalar 20; }
    for type in $(sed -n 's/^#define DGOP_IF_\([A-Z0-9]*\)(...)$/\1/p' include/diagops/config.h); do
        check alone "$type"
    done
}

# Every name has the prefix; there is no writable data; nothing is called but the mem functions, so nothing allocates,
# and nothing needs -lm. Only SIMDe's own settings are macros of another name.
group_names() {
    foreign_symbols() {
        nm "$out/file.obj" | awk '$(NF-1) != "r" && !(tolower($2) == "t" && $3 ~ /^(diagops|dgop|simde)_/) && $2 !~ /^(mem(cpy|set|move)|_GLOBAL_OFFSET_TABLE_)$/; END { if (NR < 500) print "too few" }'
    }
    foreign_macros() { ! grep -rhE '^# *define' include | grep -vE '^# *define (DIAGOPS_|diagops_|DGOP_|SIMDE_(X86_[A-Z0-9]+_NATIVE$|FLOAT16_API ))'; }
    for flags in "$plain -fkeep-inline-functions" "$extern -DDIAGOPS_IMPLEMENTATION -fno-pic" \
        "$extern -DDIAGOPS_IMPLEMENTATION -fno-pic -DSIMDE_NO_NATIVE"; do
        check compiles gcc "$c11 -Iinclude $flags -fno-stack-protector" "$include"
        check prints_nothing foreign_symbols
    done
    check foreign_macros
}

# at_most KIB FLAGS: the code and constants of a part of sizes.c.
at_most() {
    $cc -Iinclude "${@:2}" -c tests/programs/sizes.c -o "$out/file.obj" &&
        size -A "$out/file.obj" | awk -v kib="$1" '/^\.(text|rodata|data\.rel\.ro)/ { n += $2 } END { print n, "bytes"; exit n > 1024 * kib }'
}

# GCC unrolls before it drops the branch for constant shapes. Its dump has ten times the lines if it finds a bound there.
unrolls_no_dead_loop() {
    gcc -Iinclude -O2 -DTYPED -fdump-tree-cunrolli="$out/dump" -c tests/programs/sizes.c -o "$out/file.obj" &&
        awk 'END { print NR, "lines"; exit NR > 100000 }' "$out/dump"
}

group_sizes() {
    check unrolls_no_dead_loop
    for cc in gcc clang; do
        for language in "$c11" "$cxx"; do check at_most 1.5 $language -O2 -DCONSTANT; done
        check at_most 4 -O2 -DQUERY
        check at_most 25.25 -O2 -DTYPED
        check at_most 5 -Os -DTYPED -DDIAGOPS_SMALL=1
        check at_most 4.25 -O2 -DVIEWS $extern
    done
}

# A call on a small constant shape leaves no kernel and no checker in the object, and calls no function of the library but
# the exact test of overlap.
group_constant_calls() {
    others() { nm -C "$out/file.obj" | awk '/ T (padded|transposed|odd)_/ { ++n; next } !/ r | dgop_(check_overlaps|describe_array|add_terms|share_a_byte)|_GLOBAL_OFFSET_TABLE_| mem(set|cpy|move)$/; END { if (n < 96) print "too few" }'; }
    for compile in "gcc $c11" "clang -x c++"; do
        check $compile -Werror -Iinclude -O2 -fno-stack-protector -c tests/programs/constant_calls.c -o "$out/file.obj"
        check prints_nothing others
    done
    check clang-19 $c11 -Werror -Iinclude -Os $extern -c tests/programs/constant_calls.c -o "$out/file.obj"
}

# The code of the files in `make footprint`, which is measured for x86-64.
group_adoption() { check $(x86 python3 bench/report/adoption.py --check); }

group_definitions() { check python3 tests/check_definitions.py "$out"; }

if [ "${2:-}" = --one ]; then
    out=$1/$3 passed=0 failed=0
    mkdir "$out" && "group_$3"
    echo "$3: $passed passed, $failed failed (${SECONDS}s)"
    [ $passed != 0 ] && [ $failed = 0 ]
    exit
fi

rm -rf "$1" && mkdir -p "$1"
groups=${*:2}
printf '%s\n' ${groups:-$(sed -n 's/^group_\([a-z0-9_]*\)().*/\1/p' "$0")} | xargs -P "${JOBS:-1}" -n 1 "$0" "$1" --one
