# shellcheck shell=bash disable=SC2154 # run.sh sets the variables
# Meson: installing, the installed package, and diagops as a subproject.

test_meson_install_equals_make_install() {
    prefix="$PWD/R&D's #1 prefix"
    follow Install
    mv "$prefix" by_make
    rm by_make/share/doc/diagops/checksums.txt
    follow 'Install with Meson'
    diff -r by_make "$prefix"
    test -z "$(find build -name '*.o')"
    meson introspect --projectinfo build | grep "\"version\": \"$version\""
}

test_meson_install_directories() {
    meson setup build diagops --prefix "$prefix" --includedir 'the headers/v7' --datadir lib/data
    meson install -C build
    expect_installed_in 'the headers/v7' lib/data
}

test_meson_with_simde() {
    simde_subproject "meson.override_dependency('simde', declare_dependency(include_directories: 'include'))"
    meson_project c Meson "assert(subproject('diagops').get_variable('diagops_dep').version() == '$version')"
    fatal='' meson_build_with_subproject # Meson warns that this SIMDe has no variable simde_dep.
    expect vectorised out/app
    fails grep 'SIMDe not found' configure.log
}

test_meson_without_simde_adds_nothing_else() {
    meson_project c Meson
    meson_build_with_subproject --prefix "$prefix"
    expect scalar out/app
    grep 'SIMDe not found' configure.log
    test -z "$(find out/subprojects -name '*.o')"
    meson install -C out
    test ! -e "$prefix"
}

test_meson_in_cxx_with_no_c_compiler() {
    meson_project cpp Meson
    CC=false meson_build_with_subproject
    expect scalar out/app
}

# SIMDe's own meson.build has this variable, and overrides no dependency.
test_meson_compiled_from_a_subproject_in_cxx() {
    simde_subproject "simde_dep = declare_dependency(include_directories: 'include')"
    meson_project cpp 'Compiled, with a subproject'
    CPPFLAGS=$one_type meson_build_with_subproject --unity=on
    expect_compiled out/app
}

test_meson_compiled_from_a_package_in_cxx() {
    follow Install
    meson_project cpp 'Compiled, with an installed package'
    PKG_CONFIG_PATH="$prefix/share/pkgconfig" CPPFLAGS=$one_type with_simde meson_build --unity=on
    expect_compiled out/app
}

test_meson_compiled_gives_clang_cl_its_flags() {
    ln -s "$(command -v clang)" clang-cl
    # There is no Windows SDK here, so Meson's trial programs get an empty stdio.h, and no library.
    touch stdio.h
    printf '%s\n' '[binaries]' "c = ['$PWD/clang-cl', '/Zl', '/GS-', '/I$PWD']" "ar = ['lld-link', '/lib']" '[built-in options]' \
        "c_link_args = ['/entry:main', '/subsystem:console']" '[host_machine]' "system = 'windows'" \
        "cpu_family = 'x86_64'" "cpu = 'x86_64'" "endian = 'little'" >cross.ini
    meson setup --cross-file cross.ini out diagops
    expect_arch_flags
}
