# shellcheck shell=bash disable=SC2154 # run.sh sets the variables
# make install, uninstall and dist, and what pkg-config makes of the result.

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
    cp -R "$tree" older
    touch older/include/diagops/stale.h
    make -C older install PREFIX="$prefix"
    (cd "$prefix" && touch include/other.h share/pkgconfig/other.pc include/diagops/mine.h share/doc/diagops/mine)
    echo '/* mine */' >>"$prefix/include/diagops/config.h"
    refuses_in "$prefix" 'config.h was changed' make -C diagops install PREFIX="$prefix"
    sed -i 's/^prefix=.*/prefix=mine/' "$prefix/share/pkgconfig/diagops.pc"
    follow Uninstall | grep 'kept .*config.h'
    test "$(find 'the prefix' ! -type d | wc -l)" -eq 6
    test ! -e "$prefix/include/diagops/internal" -a ! -e "$prefix/share/cmake/diagops"
    follow Uninstall
}

test_install_upgrades_0_1_0() {
    unpack_0_1_0 || return 0
    make -C 0.1.0 install PREFIX="$prefix"
    follow Install
    follow Uninstall
    test -z "$(find 'the prefix' -name '*diagops*')"
}

test_install_spares_a_checkout() {
    git clone -q "$tree" "$prefix/include/diagops"
    refuses_in "$prefix" 'holds a checkout' make -C diagops install PREFIX="$prefix"
    refuses_in "$prefix" 'holds a checkout' make -C diagops uninstall PREFIX="$prefix"
}

test_uninstall_spares_the_source_tree() {
    cp -R "$tree" copy
    fails make -C copy uninstall PREFIX=.
    diff -r "$tree/include" copy/include
}
