# shellcheck shell=bash disable=SC2154 # run.sh sets the variables
# Using the source tree with no build system: the headers, the single header, src/ and the shared library.

test_copy_with_simde() {
    with_simde follow 'Copy the headers alone'
    expect vectorised
}

test_copy_without_simde() {
    follow 'Copy the headers alone'
    expect scalar
}

test_single_header() {
    follow 'One header'
    expect scalar
    fails grep '^ *# *include *"' diagops.h
    sed 's/^ \* \{0,1\}//' diagops.h >text
    fails grep -vxFf text diagops/LICENSE
}

test_single_header_in_each_language() {
    make -C diagops single-header BUILD="$PWD/one"
    local compiler flags=(-Wall -Wextra -pedantic -Werror -Ione app.c -o app)
    for compiler in 'cc -std=c99' 'cc -std=c11' 'c++ -std=c++11 -x c++'; do
        $compiler "${flags[@]}"
        expect scalar
        $compiler -isystem "$simde/include" -DWITH_DLPACK "${flags[@]}"
        expect vectorised
    done
}

test_single_header_in_each_mode() {
    make -C diagops single-header BUILD="$PWD/one"
    cp diagops/src/*.c one
    local flags=(-std=c99 -Wall -Wextra -pedantic -Werror -isystem "$simde/include" -Ione "$one_type" -o app app.c)
    cc "${flags[@]}" -DDIAGOPS_SMALL=1
    expect scalar
    cc "${flags[@]}" -DDIAGOPS_EXTERN=1 -DWITH_DLPACK one/diagops.c
    expect vectorised
    cc "${flags[@]}" -DDIAGOPS_EXTERN=1 -DDIAGOPS_DISPATCH=1 one/*.c
    expect_compiled
}

# The preprocessor must make the same of the single header as of the files, whichever branches it takes.
test_single_header_keeps_branches_and_templates() {
    mkdir -p include/diagops
    cp diagops/LICENSE .
    guarded() { printf '%s\n' "#ifndef $1" "#define $1" "${@:2}" '#endif'; }
    guarded A_H 'int in_a;' >include/diagops/a.h
    guarded B_H '#include "a.h"' 'int in_b;' '#include "b.h"' >include/diagops/b.h
    guarded DLPACK_H >include/diagops/dlpack.h
    printf '%s\n' '#ifndef T' '#define T' '#endif' '#if MODE' '#include "a.h"' '#endif' 'T made;' '#undef T' \
        >include/diagops/template.h
    guarded DIAGOPS_H '#if MODE == 1' '#include "diagops/b.h"' '#include "diagops/a.h"' '#elif MODE == 2' \
        '#include "diagops/a.h"' '#endif' '#define T char' '#include "diagops/template.h"' '#define T long' \
        '#include "diagops/template.h"' '#include "diagops/b.h"' '#include "diagops/a.h"' >include/diagops.h
    awk -f diagops/packaging/single-header.awk >one.h
    local mode
    for mode in 0 1 2 3; do diff -B <(cc -E -P -DMODE=$mode one.h) <(cc -E -P -DMODE=$mode include/diagops.h); done
    test "$(grep -c in_a one.h)" -eq 5

    echo '#include TEMPLATE' >include/diagops/template.h
    fails awk -f diagops/packaging/single-header.awk
}

test_sources_by_hand() {
    cc() { command cc "$one_type" "$@"; }
    snippet 'Compile the kernels once' >steps.sh
    with_simde . ./steps.sh
    expect_compiled
}

test_shared_library_with_tcc() {
    make -C diagops shared BUILD="$PWD/out" CC=tcc CFLAGS="$one_type"
    readelf -d out/libdiagops.so | grep -F 'soname: [libdiagops.so.1]'
}

test_shared_library() {
    cp -R "$tree" copy
    ln -sfn copy diagops
    CFLAGS="-O0 $one_type" with_simde follow 'Shared library'
    expect "$widest"
    nm -D --defined-only diagops/build/libdiagops.so >exported
    local name
    for name in nd_tril view_of_bytes scalar_int dtype_size status_string backend; do grep " T diagops_$name$" exported; done
    readelf -d diagops/build/libdiagops.so | grep -F 'soname: [libdiagops.so.1]'
    grep ' diagops_impl_' exported >internal
    fails grep -v "_v${version//./_}_r[0-9]*$" internal
}
