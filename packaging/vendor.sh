#!/bin/sh
# Copies diagops into $DEST, together with the headers of SIMDe that it includes.
# From the top of the source tree: vendor.sh COMPILER [FLAG...]. The compiler finds SIMDe, unless $SIMDE holds simde/.
set -eu
unset CDPATH

fail() {
    echo "diagops: $*" >&2
    exit 1
}

# Not every shell expands the ~ in `make DEST=~/project`.
absolute() {
    case $1 in
    /*) printf '%s\n' "$1" ;;
    \~ | \~/*) printf '%s\n' "$HOME${1#?}" ;;
    *) printf '%s\n' "$PWD/$1" ;;
    esac
}

physical() { (cd "$1" 2>/dev/null && pwd -P); }

[ -n "${DEST:-}" ] || fail "name a directory: make vendor DEST=directory"
dest=$(absolute "$DEST")

if [ -n "${SIMDE:-}" ]; then
    simde=$(absolute "$SIMDE")
else
    simde=$(echo '#include <simde/x86/sse2.h>' | "$@" -E -x c - 2>/dev/null |
        sed -n 's|^#[a-z]* [0-9]* "\(.*\)/simde/x86/sse2\.h".*|\1|p' | head -n 1)
fi
[ -n "$simde" ] && [ -f "$simde/simde/x86/sse2.h" ] ||
    fail "SIMDe was not found${SIMDE:+ in $SIMDE}. Run \`make deps\`, or install libsimde-dev, or download" \
        "https://github.com/simd-everywhere/simde and pass SIMDE=the-directory-that-holds-simde/"

top=$(physical "$simde/simde")

# diagops/ is about to be deleted, and a checkout often has that name. The directory must exist to be resolved.
mkdir -p "$dest"
holds() { case $2/ in "$1"/*) true ;; *) false ;; esac }
if old=$(physical "$dest/diagops"); then
    ! holds "$old" "$(physical include/diagops)" || fail "$dest/diagops holds the source tree; choose another DEST"
    ! holds "$old" "$top" || fail "$dest/diagops holds SIMDe, and would be replaced; choose another DEST"
fi
! holds "$(physical include)" "$(physical "$dest")" || fail "$dest is among the headers to copy; choose another DEST"

# Writes a header of SIMDe and all that it includes under any condition, each once, into $list, as paths from $top.
follow() {
    set -- "$(physical "$(dirname "$1")")/${1##*/}"
    set -- "${1#"$top"/}"
    [ -f "$top/$1" ] && ! grep -qxF "$1" "$list" || return 0
    echo "$1" >>"$list"
    sed -n 's/^[[:space:]]*#[[:space:]]*include[[:space:]]*"\([^"]*\)".*/\1/p' "$top/$1" |
        while read -r name; do follow "$(dirname "$top/$1")/$name"; done
}

list=$(mktemp)
trap 'rm -f "$list"' EXIT
sed -n 's|^#include <simde/\([^>]*\)>.*|\1|p' include/diagops/internal/simd/simde.h |
    while read -r header; do follow "$top/$header"; done

mkdir -p "$dest/simde"
rm -rf "$dest/diagops.h" "$dest/diagops"
cp -R include/diagops.h include/diagops "$dest"
mkdir "$dest/diagops/src"
cp LICENSE "$dest/diagops"
cp src/*.c "$dest/diagops/src"
[ "$(physical "$dest/simde")" = "$top" ] || while read -r header; do
    mkdir -p "$(dirname "$dest/simde/$header")"
    rm -f "$dest/simde/$header"
    cp "$top/$header" "$dest/simde/$header"
done <"$list"
echo "diagops: copied, with SIMDe from $simde. Compile with -I$dest"
