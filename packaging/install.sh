#!/bin/sh
# Installs into, or removes from, $DESTDIR$PREFIX. install.cmake and meson.build install the same files.
# From the top of the source tree: install.sh install VERSION, or install.sh uninstall
set -eu
umask 022

# Not every shell expands the ~ in `make PREFIX=~/.local`.
# shellcheck disable=SC2153 # from the environment
case $PREFIX in
/* | '') prefix=$PREFIX ;;
\~ | \~/*) prefix=$HOME${PREFIX#?} ;;
*) prefix=$PWD/$PREFIX ;;
esac
prefix=${prefix%/}
root=${DESTDIR:-}$prefix

if [ -d "$root/include" ] && [ "$(CDPATH='' cd "$root/include" && pwd -P)" = "$(pwd -P)/include" ]; then
    echo "diagops: $root is the source tree; choose another PREFIX" >&2
    exit 1
fi

# Writes standard input to a path under the root.
put() {
    mkdir -p "$root/${1%/*}"
    rm -f "$root/$1"
    cat >"$root/$1"
}

# Prints a template with its blanks filled.
fill() {
    # Escaped once for pkg-config, and again for sed.
    pc_prefix=$(printf '%s\n' "$prefix" | sed -e "s/[ #'\"]/\\\\&/g" -e 's/[\\&|]/\\&/g')
    sed -e "s|@diagops_VERSION@|$version|" -e 's|@includedir@|include|' -e "s|@pc_includedir@|\${prefix}/include|" \
        -e "s|@pc_prefix@|$pc_prefix|" "packaging/$1.in"
}

install_files() {
    version=$1
    # shellcheck disable=SC2094 # put writes under the root
    find include -name '*.h' | while read -r header; do put "$header" <"$header"; done
    for source in src/*.c; do put "include/diagops/$source" <"$source"; done
    put share/doc/diagops/LICENSE <LICENSE
    put share/cmake/diagops/diagops-target.cmake <packaging/diagops-target.cmake
    fill diagops-config.cmake | put share/cmake/diagops/diagops-config.cmake
    fill diagops-config-version.cmake | put share/cmake/diagops/diagops-config-version.cmake
    fill diagops.pc | put share/pkgconfig/diagops.pc
}

# Whole directories go, so that a header which only another release had goes too.
remove_files() {
    rm -f "$root/include/diagops.h" "$root/share/pkgconfig/diagops.pc"
    rm -rf "$root/include/diagops" "$root/share/cmake/diagops" "$root/share/doc/diagops"
}

case ${1:-} in
install) install_files "$2" ;;
uninstall) remove_files ;;
*)
    echo "usage: install.sh install VERSION | uninstall" >&2
    exit 2
    ;;
esac
