# shellcheck shell=bash disable=SC2154 # run.sh sets the variables
# CMake: installing, the installed package, and diagops as a subproject.

test_cmake_install_equals_make_install() {
    follow Install
    mv "$prefix" by_make
    rm by_make/share/doc/diagops/checksums.txt
    follow 'Install with CMake'
    diff -r by_make "$prefix"
    cc -I"$prefix/include" app.c -o app
    expect scalar
    follow Uninstall
    test -z "$(find "$prefix" ! -type d)"
}

test_find_package_after_a_move() {
    follow Install
    mv "$prefix" 'moved prefix'
    cmake_project C find_package
    cmake_build -DCMAKE_PREFIX_PATH="$PWD/moved prefix;$simde"
    expect vectorised out/app
    fails grep 'SIMDe not found' configure.log
}

test_find_package_twice_in_cxx_without_simde() {
    follow Install
    cmake_project CXX find_package 'find_package(diagops REQUIRED)'
    cmake_build_without_simde -DCMAKE_PREFIX_PATH="$prefix"
    expect scalar out/app
    grep 'diagops: SIMDe not found' configure.log
}

test_find_package_versions() {
    follow Install
    local request
    for request in '' 0.1 7.12 "$version EXACT" 1...8 "1...$version"; do package_accepts "$request"; done
    for request in 7.12.4 8 '7.12 EXACT' 1...7 "1...<$version"; do fails package_accepts "$request"; done
}

test_fetch_content() {
    cmake_project C FetchContent
    cmake_build -DDIAGOPS_URL="file://$tree" -DDIAGOPS_TAG=release -DCMAKE_PREFIX_PATH="$simde"
    expect vectorised out/app
}

test_add_subdirectory_in_cxx_adds_nothing_else() {
    cmake_project CXX add_subdirectory
    CC=false cmake_build -DDIAGOPS_SIMDE_INCLUDE_DIR="$simde/include"
    expect vectorised out/app
    test -z "$(find out/diagops -name '*.o')"
    cmake --install out --prefix "$prefix"
    test ! -e "$prefix"
}

test_add_subdirectory_with_a_simde_target() {
    cmake_project C add_subdirectory "add_library(simde INTERFACE)
        target_include_directories(simde INTERFACE \"$simde/include\")"
    cmake_build_without_simde
    expect vectorised out/app
}

test_add_subdirectory_says_that_simde_is_missing() {
    cmake_project C add_subdirectory
    cmake_build_without_simde
    expect scalar out/app
    grep 'diagops: SIMDe not found' configure.log
}

test_find_package_where_vcpkg_puts_it() {
    follow Install
    mv "$prefix/share/cmake/diagops" "$prefix/share/diagops"
    cmake_project C find_package
    cmake_build_without_simde -DCMAKE_PREFIX_PATH="$prefix"
    expect scalar out/app
}

test_find_package_components() {
    follow Install
    package_accepts COMPONENTS diagops OPTIONAL_COMPONENTS blas
    fails package_accepts COMPONENTS blas
    fails package_accepts COMPONENTS compiled # The project has no language.
}

test_find_package_refuses_a_package_without_headers() {
    cmake -S diagops -B build -DCMAKE_INSTALL_INCLUDEDIR=gone
    cmake --install build --prefix "$prefix"
    package_accepts
    rm -r "$prefix/gone"
    fails package_accepts
}

test_cmake_install_directories() {
    local directories include data
    for directories in 'the headers/v7:lib/data' "$PWD/elsewhere:share" "include:$PWD/data"; do
        IFS=: read -r include data <<<"$directories"
        rm -rf build "$prefix"
        cmake -Werror=dev -S diagops -B build -DCMAKE_INSTALL_INCLUDEDIR="$include" -DCMAKE_INSTALL_DATADIR="$data"
        cmake --install build --prefix "$prefix"
        expect_installed_in "$include" "$data"
    done
}

test_compiled_from_a_package() {
    follow Install
    cmake_project C 'Compiled, with CMake' 'find_package(diagops REQUIRED COMPONENTS compiled)'
    cmake_build -DCMAKE_PREFIX_PATH="$prefix;$simde" -DCMAKE_UNITY_BUILD=ON -DCMAKE_C_FLAGS="$one_type"
    expect_compiled out/app
}

test_compiled_from_a_subproject_in_cxx() {
    cmake_project CXX 'Compiled, with CMake' 'add_subdirectory(diagops)'
    echo "target_compile_definitions(diagops::diagops INTERFACE $one_type)" >>CMakeLists.txt
    CC=false cmake_build -DCMAKE_PREFIX_PATH="$simde"
    expect_compiled out/app
    grep -e "$one_type" out/diagops/CMakeFiles/diagops_kernels.dir/flags.make
}

# Two directories that each find the package share one library, which suits a shared object, and need not be exported.
test_compiled_in_two_exported_libraries() {
    follow Install
    printf '%s\n' 'cmake_minimum_required(VERSION 3.15)' 'project(app C)' >CMakeLists.txt
    local kind
    for kind in STATIC SHARED; do
        mkdir $kind
        echo "add_subdirectory($kind)" >>CMakeLists.txt
        printf '%s\n' 'find_package(diagops REQUIRED)' "add_library(in_$kind $kind ../app.c)" \
            "target_link_libraries(in_$kind PUBLIC diagops::compiled)" "export(TARGETS in_$kind FILE exported.cmake)" \
            >$kind/CMakeLists.txt
    done
    cmake_build_without_simde -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_C_FLAGS="$one_type"
    test "$(find out -name diagops.c.o | wc -l)" -eq 1
    nm out/SHARED/libin_SHARED.so | grep ' t diagops_nd_tril$'
}

test_compiled_gives_clang_cl_its_flags() {
    cmake_project C 'Compiled, with CMake' 'add_subdirectory(diagops)'
    ln -s "$(command -v clang)" clang-cl
    CC=$PWD/clang-cl cmake -S . -B out -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER_WORKS=ON \
        -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
    expect_arch_flags
}

# Both diagops and SIMDe lie beside a C library that is not the target's.
test_cross_build_gets_no_host_headers() {
    follow Install
    ln -s "$simde/include/simde" "$prefix/include/"
    echo '#error "a header of the host"' >"$prefix/include/stdio.h"
    cmake_project C find_package
    CC=x86_64-w64-mingw32-gcc cmake_build -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_PREFIX_PATH="$prefix"
    grep -a sse2 out/app.exe
}

test_cross_build_with_the_system_simde() {
    cmake_project C add_subdirectory
    CC=x86_64-w64-mingw32-gcc cmake_build -DCMAKE_SYSTEM_NAME=Windows
    test -f out/app.exe
}
