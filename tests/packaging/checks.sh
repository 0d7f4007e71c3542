# shellcheck shell=bash disable=SC2154 # run.sh sets the variables
# One function for each check. It starts in a directory that holds app.c and diagops/, and stops at the first command
# that fails. The compilers do not see SIMDe unless they are told where it is. $prefix has a space in it.

test_copy_with_simde() {
    with_simde follow 'Copy the headers'
    expect vectorised
}

test_copy_without_simde() {
    follow 'Copy the headers'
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

test_dist_installs() {
    follow 'Source tarball'
    test ! -e "diagops-$version/.git"
    test ! -e "diagops-$version/build"
    cc -I"$prefix/include" app.c -o app
    expect scalar
}

test_dist_without_git_gives_the_same_files() {
    make -C diagops dist BUILD="$PWD/first"
    tar -xzf "first/diagops-$version.tar.gz" -C first
    cp -R "first/diagops-$version" unpacked
    make -C unpacked single-header
    make -C unpacked single-header dist BUILD=second
    tar -xzf "unpacked/second/diagops-$version.tar.gz"
    diff -r "first/diagops-$version" "diagops-$version"
}

test_pkg_config() {
    prefix=$PWD/prefix
    follow Install
    with_simde follow pkg-config
    expect vectorised
    test "$(PKG_CONFIG_PATH="$prefix/share/pkgconfig" pkg-config --modversion diagops)" = "$version"
}

test_pkg_config_with_odd_characters() {
    prefix="$PWD/R&D's #1 prefix"
    follow Install
    eval "cc $(PKG_CONFIG_PATH="$prefix/share/pkgconfig" pkg-config --cflags diagops) app.c -o app"
    expect scalar
}

test_destdir() {
    (umask 077 && make -C diagops install DESTDIR="$PWD/the stage")
    grep -x prefix=/usr/local 'the stage/usr/local/share/pkgconfig/diagops.pc'
    fails grep -r 'the stage' 'the stage'
    test -z "$(find 'the stage' ! -perm -044)"
    cc -I'the stage/usr/local/include' app.c -o app
    expect scalar
    make -C diagops uninstall DESTDIR="$PWD/the stage"
    test -z "$(find 'the stage' ! -type d)"
}

test_uninstall_removes_ours_alone() {
    follow Install
    touch "$prefix/include/other.h" "$prefix/share/pkgconfig/other.pc" "$prefix/include/diagops/of_an_old_release.h"
    follow Uninstall
    test -z "$(find 'the prefix' -name '*diagops*')"
    test "$(find 'the prefix' ! -type d | wc -l)" -eq 2
    follow Uninstall
}

test_uninstall_spares_the_source_tree() {
    cp -R "$tree" copy
    fails make -C copy uninstall PREFIX=.
    diff -r "$tree/include" copy/include
}

test_cmake_install_equals_make_install() {
    follow Install
    mv "$prefix" by_make
    follow 'Install with CMake'
    diff -r by_make "$prefix"
    cc -I"$prefix/include" app.c -o app
    expect scalar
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
    test -z "$(find out/diagops -name '*.dir')"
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

test_meson_with_simde() {
    mkdir -p subprojects/simde
    cp -RL "$simde/include" subprojects/simde/
    printf '%s\n' "project('simde')" \
        "meson.override_dependency('simde', declare_dependency(include_directories: 'include'))" \
        >subprojects/simde/meson.build
    meson_build "assert(subproject('diagops').get_variable('diagops_dep').version() == '$version')"
    expect vectorised out/app
    fails grep 'SIMDe not found' configure.log
}

test_meson_without_simde() {
    meson_build
    expect scalar out/app
    grep 'SIMDe not found' configure.log
}
