#!/bin/sh
# Copies diagops into $DEST, together with the headers of SIMDe that it includes, unless those are there already.
# From the top of the source tree: vendor.sh COMPILER [FLAG...]. The compiler finds SIMDe, unless $SIMDE holds simde/.
set -eu
# shellcheck source=packaging/own-files.sh
. packaging/own-files.sh

[ -n "${DEST:-}" ] || fail "name a directory: make vendor DEST=directory"
root=$(absolute "$DEST")
record=diagops/checksums.txt

case $(physical "$(existing "$root")")/ in
"$(physical include)"/*) refuse "$root is among the headers to copy. Choose another DEST." ;;
esac

# Adds a header of SIMDe and all that it includes under any condition, each once, to $work/needed, as paths from $top.
# It fails if one is missing.
follow() {
    [ -f "$1" ] || return
    set -- "$(physical "${1%/*}")/${1##*/}"
    set -- "${1#"$top"/}"
    ! grep -qxF "$1" "$work/needed" || return 0
    echo "$1" >>"$work/needed"
    for name in $(sed -n 's/^[[:space:]]*#[[:space:]]*include[[:space:]]*"\([^"]*\)".*/\1/p' "$top/$1"); do
        follow "$(dirname "$top/$1")/$name" || return
    done
}

# Whether a directory holds a simde/ with every header that diagops needs. It lists them in $work/needed.
holds_simde() {
    top=$(physical "$1/simde") || return
    : >"$work/needed"
    for header in $(sed -n 's|^#include <simde/\([^>]*\)>.*|\1|p' include/diagops/internal/simd/simde.h); do
        follow "$top/$header" || return
    done
}

# Lists in $work/missing the headers to copy from $simde. Those that are in DEST must be the same, so that two versions
# are never mixed.
list_missing_headers() {
    ! git -C "$root" ls-files --stage simde 2>/dev/null | grep -q ^160000 ||
        refuse "$root/simde is a git submodule without the headers. Check it out first."
    while read -r header; do
        check_folder_of "simde/$header"
        if ! exists "$root/simde/$header"; then
            echo "$header" >>"$work/missing"
        elif ! cmp -s "$top/$header" "$root/simde/$header"; then
            refuse "$root/simde lacks headers that diagops needs, and is not the version in $simde." \
                "Complete it, or pass SIMDE=the-directory-that-holds-its-version."
        fi
    done <"$work/needed"
}

: >"$work/missing"
flags=-I$root
if holds_simde "$root"; then
    said="It uses the SIMDe that was in $root"
elif holds_simde "$root/simde"; then # a checkout of SIMDe
    said="It uses the SIMDe that was in $root/simde" flags="$flags -I$root/simde"
else
    if [ -n "${SIMDE:-}" ]; then
        simde=$(absolute "$SIMDE")
    else
        simde=$(echo '#include <simde/x86/sse2.h>' | "$@" -E -x c - 2>/dev/null |
            sed -n 's|^#[a-z]* [0-9]* "\(.*\)/simde/x86/sse2\.h".*|\1|p' | head -n 1)
    fi
    [ -n "$simde" ] && holds_simde "$simde" ||
        fail "SIMDe was not found${SIMDE:+ in $SIMDE}, or lacks headers. Run \`make deps\`, or install libsimde-dev," \
            "or download https://github.com/simd-everywhere/simde and pass SIMDE=the-directory-that-holds-simde/"
    list_missing_headers
    said="SIMDe is from $simde"
fi

# shellcheck disable=SC2094 # put writes in the stage
find include -name '*.h' | while read -r header; do put "${header#include/}" <"$header"; done
for source in src/*.c; do put "diagops/$source" <"$source"; done
put diagops/LICENSE <LICENSE
sed -n -e 's| include/| |p' -e 's| share/doc/| |p' packaging/checksums-0.1.0.txt >"$work/released"
sort_files <"$work/released"
replace_own_files
while read -r header; do
    mkdir -p "$(dirname "$root/simde/$header")"
    cat "$top/$header" >"$root/simde/$header"
done <"$work/missing"
echo "diagops: copied. $said. Compile with $flags"
