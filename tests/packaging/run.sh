#!/usr/bin/env bash
# Runs each test_ function in checks/, or those named as arguments, in a new directory outside the source tree.
# A check starts beside app.c and diagops/, and stops at the first command that fails. The compilers do not see SIMDe
# unless they are told where it is. $prefix has a space in it.
# shellcheck source-path=SCRIPTDIR
set -eu -o pipefail

here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

version=7.12.3
tree="$work/source tree"
simde="$work/simde prefix"
one_type=-DDIAGOPS_ENABLE_I32=1 # keeps the compiled library small
widest=$(sh "$root/tests/widest_backend.sh")

# Nothing of the caller's make, git or search paths may reach a check.
unset MAKEFLAGS MFLAGS MAKELEVEL BUILD PREFIX DESTDIR GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE
unset CMAKE_PREFIX_PATH CMAKE_GENERATOR PKG_CONFIG_PATH PKG_CONFIG_SYSROOT_DIR
export PKG_CONFIG_LIBDIR="$work/none"

. "$here/setup.sh"
. "$here/steps.sh"
# shellcheck source=/dev/null
for file in "$here"/checks/*.sh; do . "$file"; done
hide_simde
copy_tree

passed=0 failed=0
read -ra checks <<<"${*:-$(sed -n 's/^\(test_[a-z0-9_]*\)().*/\1/p' "$here"/checks/*.sh | xargs)}"
for check in "${checks[@]}"; do
    # The subshell is no part of a condition: there, the shell would ignore its -e.
    set +e
    (
        set -ex
        mkdir "$work/$check"
        cd "$work/$check"
        cp "$here/app.c" .
        ln -s "$tree" diagops
        export prefix="$PWD/the prefix"
        "$check"
    ) >"$work/log" 2>&1
    status=$?
    set -e
    if [ "$status" -eq 0 ]; then
        passed=$((passed + 1))
        echo "ok      $check"
    else
        failed=$((failed + 1))
        echo "FAILED  $check"
        tail -n 40 "$work/log" | sed 's/^/        /'
    fi
done

echo "packaging: $passed passed, $failed failed"
[ "$passed" -gt 0 ] && [ "$failed" -eq 0 ]
