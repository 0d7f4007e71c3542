# shellcheck shell=sh disable=SC2154 # the caller sets $root and $record
# What vendor.sh and install.sh share: replacing the files that diagops wrote under $root, and no others.
#
# A file is diagops's own if its checksum is in the list at $root/$record, which the last run wrote, or if this source
# tree would write the same. Version 0.1.0 wrote no such list, so checksums-0.1.0.txt stands in for it.

unset CDPATH
export LC_ALL=C
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
stage=$work/stage
mkdir "$stage"
heading='# The files that diagops wrote here, with their checksums. It replaces or removes only these.'

fail() {
    echo "diagops: $*" >&2
    exit 1
}

refuse() { fail "$* Nothing was changed."; }

# Not every shell expands the ~ in `make DEST=~/project`.
absolute() {
    case $1 in
    /*) printf '%s\n' "$1" ;;
    \~ | \~/*) printf '%s\n' "$HOME${1#?}" ;;
    *) printf '%s\n' "$PWD/$1" ;;
    esac
}

physical() { (cd "$1" 2>/dev/null && pwd -P); }
exists() { [ -e "$1" ] || [ -L "$1" ]; }

# The longest start of an absolute path that exists.
existing() {
    while [ -n "$1" ] && ! exists "$1"; do set -- "${1%/*}"; done
    printf '%s\n' "${1:-/}"
}

# Writes standard input to a path in the stage, which holds what is to be written.
put() {
    mkdir -p "$(dirname "$stage/$1")"
    cat >"$stage/$1"
}

# checksum DIRECTORY PATH. A checkout on Windows may have added carriage returns. The line of diagops.pc that names the
# prefix is left out, so that one list serves every prefix.
prefix_line=prefix=
checksum() { echo "$(tr -d '\r' <"$1/$2" | grep -vxF "$prefix_line" | cksum) $2"; }

# Refuses a path under the root that cannot be written, or whose folder is not diagops's to write in.
check_folder_of() {
    folder=$(existing "$(dirname "$root/$1")")
    [ -d "$folder" ] || refuse "$folder is in the way, and is no directory."
    [ -w "$folder" ] || refuse "$folder is not writable."
    while [ "${1%/*}" != "$1" ]; do
        set -- "${1%/*}"
        case $1 in *diagops*) ;; *) continue ;; esac
        [ ! -L "$root/$1" ] || refuse "$root/$1 is a link, which diagops did not make."
        ! exists "$root/$1/.git" && ! exists "$root/$1/include/diagops.h" ||
            refuse "$root/$1 holds a checkout or a source tree. Choose another directory."
    done
}

# Lists diagops's own files under the root in $work/own, and any other file that has one of their names in
# $work/foreign. Standard input has the checksums of version 0.1.0.
sort_files() {
    case ${root#"$(existing "$root")"}/ in */../*) refuse "$root leads through a directory that does not exist." ;; esac
    cat >"$work/known"
    if exists "$root/$record"; then
        [ ! -L "$root/$record" ] && [ "$(head -n 1 "$root/$record" | tr -d '\r')" = "$heading" ] ||
            refuse "diagops did not write $root/$record. Move it away."
        sed -e 1d -e '/\.\./d' "$root/$record" | tr -d '\r' >>"$work/known"
    fi
    (cd "$stage" && find . -type f) | sort | while read -r path; do checksum "$stage" "${path#./}"; done >"$work/staged"
    cat "$work/staged" >>"$work/known"

    : >"$work/foreign"
    echo "$record" >"$work/own"
    cut -d ' ' -f 3- "$work/known" | sort -u >"$work/paths"
    sed 's|[^/]*$|any|' "$work/paths" | sort -u >"$work/folders"
    while read -r path; do check_folder_of "$path"; done <"$work/folders"
    while read -r path; do
        exists "$root/$path" || continue
        if [ -f "$root/$path" ] && [ ! -L "$root/$path" ] && grep -qxF "$(checksum "$root" "$path")" "$work/known"; then
            echo "$path" >>"$work/own"
        else
            echo "$path" >>"$work/foreign"
        fi
    done <"$work/paths"
}

# Removes diagops's own files, and its folders as they become empty.
remove_own_files() {
    while read -r path; do
        rm -f "$root/$path"
        while path=$(dirname "$path") && [ "${path#*diagops}" != "$path" ] && rmdir "$root/$path" 2>/dev/null; do :; done
    done <"$work/own"
    while read -r path; do echo "diagops: kept $root/$path, which is not as diagops wrote it"; done <"$work/foreign"
}

# Writes the stage in place of diagops's own files.
replace_own_files() {
    while read -r path; do
        [ ! -e "$stage/$path" ] ||
            refuse "$root/$path was changed, or diagops did not write it. Move it away, or choose another directory."
    done <"$work/foreign"
    remove_own_files
    { echo "$heading" && cat "$work/staged"; } | put "$record"
    for path in "$record" $(cut -d ' ' -f 3- "$work/staged"); do
        mkdir -p "$(dirname "$root/$path")"
        cat "$stage/$path" >"$root/$path"
    done
}
