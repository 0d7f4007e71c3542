# shellcheck shell=bash disable=SC2154 # run.sh sets the variables
# What the checks start from, made in $work from the source tree $root.

# Puts cc and c++ on the PATH that search every directory that the real ones do, but cannot see SIMDe or an installed
# diagops. SIMDe goes to $simde/include, so a vectorised program shows that the way in delivered that directory.
hide_simde() {
    mkdir -p "$work/bin" "$simde/include"
    wrap_compiler cc c "${CC:-cc}"
    wrap_compiler c++ c++ "${CXX:-c++}"
    [ -e "$simde/include/simde" ] || { echo "packaging: these tests need SIMDe on the include path" >&2 && exit 1; }
    unset CPPFLAGS CFLAGS CXXFLAGS CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH
    export PATH="$work/bin:$PATH" CC="$work/bin/cc" CXX="$work/bin/c++"
}

wrap_compiler() {
    local name=$1 language=$2 real dir view flags=(-nostdinc)
    read -ra real <<<"$3"
    while read -r dir; do
        if [ -d "$dir/simde" ] && [ ! -e "$simde/include/simde" ]; then ln -s "$dir/simde" "$simde/include/"; fi
        if [ -d "$dir/simde" ] || [ -e "$dir/diagops.h" ]; then
            view=$(mktemp -d "$work/include.XXXXXX")
            ln -s "$dir"/* "$view"
            rm -f "$view/simde" "$view/diagops" "$view/diagops.h"
            dir=$view
        fi
        flags+=(-idirafter "$dir")
    done < <(search_path "${real[@]}" -x "$language")
    # With the caller's PATH, or a launcher such as ccache would find the wrapper again.
    printf '#!/usr/bin/env bash\nPATH=%q\nexec %s"$@"\n' "$PATH" "$(printf '%q ' "${real[@]}" "${flags[@]}")" \
        >"$work/bin/$name"
    chmod +x "$work/bin/$name"
}

search_path() {
    # shellcheck disable=SC2086 # CPPFLAGS is a list of words
    LC_ALL=C "$@" ${CPPFLAGS:-} -E -v /dev/null 2>&1 | sed -n '/^#include <\.\.\.>/,/^End/s/^ //p' | grep -v '(framework'
}

# Makes $tree a git repository of the working tree, with the tag `release`. Its config.h says $version, so anything
# that takes the version from elsewhere fails.
copy_tree() {
    local major minor patch
    IFS=. read -r major minor patch <<<"$version"
    mkdir "$tree"
    tar -cf - -C "$root" --exclude=./.git --exclude=./build . | tar -xf - -C "$tree"
    sed -e "s/\(define DIAGOPS_VERSION_MAJOR\) .*/\1 $major/" -e "s/\(define DIAGOPS_VERSION_MINOR\) .*/\1 $minor/" \
        -e "s/\(define DIAGOPS_VERSION_PATCH\) .*/\1 $patch/" \
        "$root/include/diagops/config.h" >"$tree/include/diagops/config.h"
    git -C "$tree" init -q
    git -C "$tree" add -A
    git -C "$tree" -c user.name=test -c user.email=test@example.invalid -c commit.gpgSign=false commit -q -m Release
    git -C "$tree" -c tag.gpgSign=false tag release
}
