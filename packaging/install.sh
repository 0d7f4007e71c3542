#!/bin/sh
# Installs into, or removes from, $DESTDIR$PREFIX. install.cmake and meson.build install the same files, without the
# list of their checksums. From the top of the source tree: install.sh install|uninstall VERSION
set -eu
umask 022
# shellcheck source=packaging/own-files.sh
. packaging/own-files.sh

version=$2
# shellcheck disable=SC2153 # from the environment
prefix=${PREFIX:+$(absolute "$PREFIX")}
prefix=${prefix%/}
root=$(absolute "${DESTDIR:-}$prefix/")
root=${root%/}
record=share/doc/diagops/checksums.txt

[ "$(physical "$root/include")" != "$(physical include)" ] || refuse "$root is the source tree. Choose another PREFIX."

# Prints a template with its blanks filled.
fill() {
    # Escaped once for pkg-config, and again for sed.
    pc_prefix=$(printf '%s\n' "$prefix" | sed -e "s/[ #'\"]/\\\\&/g" -e 's/[\\&|]/\\&/g')
    sed -e "s|@diagops_VERSION@|$version|" -e 's|@includedir@|include|' -e "s|@pc_includedir@|\${prefix}/include|" \
        -e "s|@pc_prefix@|$pc_prefix|" "packaging/$1.in"
}

# shellcheck disable=SC2094 # put writes in the stage
find include -name '*.h' | while read -r header; do put "$header" <"$header"; done
for source in src/*.c; do put "include/diagops/$source" <"$source"; done
put share/doc/diagops/LICENSE <LICENSE
put share/cmake/diagops/diagops-target.cmake <packaging/diagops-target.cmake
fill diagops-config.cmake | put share/cmake/diagops/diagops-config.cmake
fill diagops-config-version.cmake | put share/cmake/diagops/diagops-config-version.cmake
fill diagops.pc | put share/pkgconfig/diagops.pc
prefix_line=$(grep ^prefix= "$stage/share/pkgconfig/diagops.pc")

sort_files <packaging/checksums-0.1.0.txt
case $1 in
install) replace_own_files ;;
uninstall) remove_own_files ;;
*) fail "usage: install.sh install|uninstall VERSION" ;;
esac
