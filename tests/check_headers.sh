#!/usr/bin/env bash
# What the headers promise to a compiler. Usage: check_headers.sh SCRATCH_DIRECTORY
set -u
out=$1
rm -rf "$out" && mkdir -p "$out/vendored"
passed=0 failed=0
strict="-Werror -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wcast-qual -Wundef -Iinclude"
c99="-x c -std=c99 -Wstrict-prototypes" c11="-x c -std=c11" cxx="-x c++ -std=c++11 -Wold-style-cast"
backends=(-DDIAGOPS_NO_SIMD=1 -DDIAGOPS_NO_SIMD=0)
[ "$(uname -m)" = x86_64 ] && backends+=(-march=x86-64-v3 -march=x86-64-v4)

# A copy of SIMDe that is no system header. SIMDE names the folder that holds simde/.
cp -R "${SIMDE:-/usr/include}/simde" "$out/vendored/"

check() {
    if "$@" >"$out/log" 2>&1; then passed=$((passed + 1)); else
        failed=$((failed + 1))
        echo "FAILED: $*" && head -n 30 "$out/log"
    fi
}

# compiles COMPILER FLAGS LINES...
compiles() { printf '%s\n' "${@:3}" | $1 $2 -fsyntax-only -; }
# refuses PATTERN COMPILER FLAGS LINES...
refuses() { ! compiles "${@:2}" >"$out/refusal" 2>&1 && grep -E "$1" "$out/refusal"; }
runs() { "$@" -o "$out/program" && "$out/program"; }
prints_nothing() { "$@" >"$out/output" && ! grep . "$out/output"; }

for cc in gcc clang; do
    for language in "$c99" "$c11" "$cxx"; do
        for backend in "${backends[@]}"; do
            check $cc $language $strict "$backend" -I"$out/vendored" -fsyntax-only tests/programs/every_call.c
        done
        check runs $cc $language $strict -march=native -O2 -DDIAGOPS_ENABLE_F32=1 tests/programs/every_call.c
    done
    for level in -O0 -O1 -O3 -Os; do
        check runs $cc $c11 $strict $level -DDIAGOPS_ENABLE_F32=1 tests/programs/every_call.c
    done
    check $cc $c11 $strict -fopenmp -DDIAGOPS_OPENMP=1 -fsyntax-only tests/programs/every_call.c

    for language in "$c11" "$cxx"; do
        call='int f(T *x) { return diagops_tri(x, diagops_row_major(2, 2), 0); }'
        check compiles $cc "$language $strict -DT=float" '#include <diagops.h>' "$call"
        for types in "" -DDIAGOPS_ENABLE_F16=1; do
            check refuses '_u16, _f16 or _bf16|needs_the_suffix_u16_f16_or_bf16' $cc "$language $strict -DT=uint16_t $types" '#include <diagops.h>' "$call"
        done
        check refuses 'no.such.element.type' $cc "$language $strict -DT=float -DDIAGOPS_ENABLE_F32=0" '#include <diagops.h>' "$call"
        check refuses 'no.such.element.type' $cc "$language $strict -DT=long -DDIAGOPS_ENABLE_I8=1" '#include <diagops.h>' "$call"
        check refuses 'diagops_tri_f64' $cc "$language $strict -DDIAGOPS_ENABLE_F32=1" '#include <diagops.h>' \
            'int f(double *x) { return diagops_tri_f64(x, diagops_row_major(2, 2), 0); }'
        check refuses 'double' $cc "$language $strict" '#include <diagops.h>' \
            'int f(float *x, double *v) { return diagops_diag(x, diagops_row_major(2, 2), v, 0); }'
        # Macros that users and their platforms define.
        check compiles $cc "$language $strict -DDIAGOPS_NO_SIMD=1 -Df32=@ -Du8=@ -Dc64=@ -DI=@ -Dcomplex=@ -Dsmall=@ -Dnear=@ -Dfar=@ -Dmove(y,x)=@ -Dmin(a,b)=@ -Dmax(a,b)=@ -DT=float" \
            '#undef T' '#include <diagops.h>' '#define T float' "$call"
    done
done
for flags in -O0 "-O2 -DN=3" "-O3 -march=native"; do
    check gcc $c11 $strict $flags -c tests/programs/small_arrays.c -o "$out/small.obj"
done
check gcc $c11 $strict -O1 -fsanitize=undefined -DDIAGOPS_ENABLE_F32=1 -c tests/programs/every_call.c -o "$out/checked.obj"
check compiles clang "$c11 $strict" '#include <diagops.h>' \
    'int f(float *t, float x) { return diagops_trace(t, ((float[]){x, 2, 3, x}), diagops_row_major(2, 2), 0); }'
check compiles gcc "$cxx $strict -DDIAGOPS_NO_SIMD=1" 'extern "C" {' '#include <diagops.h>' '}'

for header in $(cd include && find . -name '*.h'); do
    check compiles gcc "$c99 $strict" "#include <$header>" 'typedef int not_empty;'
    check compiles clang "$cxx $strict" "#include <$header>"
done

(cd "$out" && gcc -O1 -I"$OLDPWD/include" -c "$OLDPWD"/tests/harness/*.c "$OLDPWD/tests/programs/portable.c" -DDIAGOPS_ENABLE_U8=1 && rm subject.o)
each_type_alone() {
    gcc -Iinclude -DDIAGOPS_NO_SIMD=1 "-DDIAGOPS_ENABLE_$1=1" tests/harness/subject.c "$out"/*.o -lm -o "$out/program" && "$out/program" scalar 20
}
for type in $(sed -n 's/^#define DIAGOPS_IMPL_IF_\([A-Z0-9]*\)(...)$/\1/p' include/diagops/config.h); do
    check each_type_alone "$type"
done

# Every name has the prefix; there is no writable data; nothing is called but the mem functions, so nothing allocates.
echo '#include <diagops.h>' | gcc $c11 -Iinclude -DDIAGOPS_NO_SIMD=1 -fkeep-inline-functions -fno-stack-protector -c - -o "$out/all.obj"
foreign_symbols() { nm "$out/all.obj" | awk '$(NF-1) != "r" && !($2 == "t" && $3 ~ /^diagops_/) && $2 !~ /^(mem(cpy|set|move)|_GLOBAL_OFFSET_TABLE_)$/; END { if (NR < 500) print "too few" }'; }
foreign_macros() { ! grep -rhE '^# *define' include | grep -vE '^# *define (DIAGOPS_|diagops_)'; }
check prints_nothing foreign_symbols
check foreign_macros

echo "headers: $passed passed, $failed failed"
[ $failed = 0 ]
