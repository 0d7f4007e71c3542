# shellcheck shell=bash disable=SC2154 # run.sh sets the variables
# Programs whose parts were compiled with different switches, or from different headers.

floats_only=-DDIAGOPS_ENABLE_F32=1 doubles_only=-DDIAGOPS_ENABLE_F64=1
compiled=(-DDIAGOPS_EXTERN=1 -DDIAGOPS_DISPATCH=1)

# Writes floats.c and doubles.c, for a library each, and main.c, which calls both.
two_libraries() {
    cp "$here/doubles.c" .
    printf '%s\n' '#include <diagops.h>' 'int floats(float *x, int n) { return diagops_tri_f32(x, diagops_row_major(n, n), 0); }' >floats.c
    printf '%s\n' '#include <stdbool.h>' 'int floats(float *x, int n);' 'bool doubles_give(int status);' \
        'int main(void) { static float x[400]; return floats(x, 20) || x[0] != 1 || !doubles_give(0); }' >main.c
}

# One program can use the two libraries, and neither exports or imports a symbol of diagops.
expect_both_to_work() {
    cc main.c -L. -lfloats -ldoubles -o app
    LD_LIBRARY_PATH=. ./app
    nm -D libfloats.so libdoubles.so >symbols
    fails grep ' diagops_' symbols
}

test_two_cmake_libraries_keep_their_own_kernels() {
    two_libraries
    local library name language type
    for library in "floats C $floats_only" "doubles CXX $doubles_only"; do
        read -r name language type <<<"$library"
        printf '%s\n' 'cmake_minimum_required(VERSION 3.15)' "project($name $language)" 'add_subdirectory(diagops)' \
            "target_compile_definitions(diagops::diagops INTERFACE $type)" "add_library($name SHARED $name.c)" \
            "set_source_files_properties($name.c PROPERTIES LANGUAGE $language)" \
            "target_link_libraries($name PRIVATE diagops::compiled)" >CMakeLists.txt
        cmake_build -DCMAKE_PREFIX_PATH="$simde"
        mv "out/lib$name.so" . && rm -r out
    done
    expect_both_to_work
}

# One library has the subproject's kernels, and the other those of an installed package.
test_two_meson_libraries_keep_their_own_kernels() {
    two_libraries
    meson_project c 'Compiled, with a subproject' "shared_library('floats', 'floats.c', dependencies: diagops_compiled_dep)"
    sed -i '/^executable/d' meson.build
    CPPFLAGS=$floats_only with_simde meson_build_with_subproject
    mv out/libfloats.so . && rm -r out subprojects
    follow Install
    meson_project c 'Compiled, with an installed package' "shared_library('doubles', 'doubles.c', dependencies: diagops_compiled_dep)"
    sed -i '/^executable/d' meson.build
    PKG_CONFIG_PATH="$prefix/share/pkgconfig" CPPFLAGS=$doubles_only with_simde meson_build
    mv out/libdoubles.so .
    expect_both_to_work
}

# The first directory's switch reaches the one library of kernels, and not the second directory's code.
test_a_type_that_a_sibling_directory_left_out_is_a_status() {
    follow Install
    mkdir first second
    printf '%s\n' 'cmake_minimum_required(VERSION 3.15)' 'project(app C)' 'add_subdirectory(first)' \
        'add_subdirectory(second)' >CMakeLists.txt
    printf '%s\n' 'find_package(diagops REQUIRED)' "target_compile_definitions(diagops::diagops INTERFACE $floats_only)" \
        >first/CMakeLists.txt
    printf '%s\n' 'find_package(diagops REQUIRED)' "add_executable(app \"$here/doubles.c\")" \
        'target_compile_definitions(app PRIVATE AS_MAIN=DIAGOPS_ERR_DTYPE_DISABLED)' \
        'target_link_libraries(app PRIVATE diagops::compiled)' >second/CMakeLists.txt
    cmake_build -DCMAKE_PREFIX_PATH="$prefix;$simde"
    out/second/app
}

test_wider_files_with_other_switches() {
    local flags=("${compiled[@]}" -Idiagops/include -isystem "$simde/include")
    local program=("${flags[@]}" "$doubles_only" -DAS_MAIN=DIAGOPS_OK "$here/doubles.c" diagops/src/diagops.c diagops_avx2.o diagops_avx512.o)
    cc "${flags[@]}" "$floats_only" -c diagops/src/diagops_avx*.c
    cc "${program[@]}" -o app
    ./app
    [ "$(uname -m)" = x86_64 ] || return 0
    fails cc "${program[@]}" -fopenmp -DDIAGOPS_OPENMP=1 -o app 2>refusal
    grep 'undefined reference.*with_openmp' refusal
}

# Built by hand, the library exports its symbols. A program's calls on views then work with the library of any
# release, and its typed calls with that of their own headers alone.
test_typed_calls_from_other_headers_do_not_load() {
    cp -R "$tree/include" .
    local flags=("${compiled[@]}" -Iinclude "$one_type") edit
    build_library() { cc "${flags[@]}" -shared -fPIC diagops/src/*.c -o libdiagops.so; }
    build_library
    sed '/TRIL(matrix/d; s/{11, 0, 0,/{11, 2, 3,/; s/15, 0}/15, 6}/' app.c >views.c
    cc "${flags[@]}" views.c ./libdiagops.so -o views
    cc "${flags[@]}" app.c ./libdiagops.so -o app
    expect scalar
    for edit in 's/\(define DIAGOPS_VERSION_PATCH\) .*/\1 99/' 's/\(define DGOP_JOB_REVISION\) .*/\1 99/'; do
        cp -R "$tree/include" .
        find include -name '*.h' -exec sed -i "$edit" {} +
        build_library
        expect scalar ./views
        fails expect scalar 2>refusal
        grep 'undefined symbol: diagops_impl_' refusal
    done
}
