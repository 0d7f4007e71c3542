#!/usr/bin/env bash
# Runs each target_ function in targets/checks/, or those named, JOBS at a time. docs/targets.md lists them.
# Usage: check_targets.sh SCRATCH_DIRECTORY [TARGET...]
# shellcheck source=/dev/null
set -u -o pipefail
out=$(realpath -m "$1")
shift
for file in tests/targets/steps.sh tests/targets/checks/*.sh; do . "$file"; done

if [ "${1:-}" = --one ]; then
    program=$out/$2
    # The subshell is no part of a condition: there, the shell would ignore its -e.
    (set -e && "target_$2") >"$out/$2.log" 2>&1
    case $? in
    0) echo "ok       $2 (${SECONDS}s)" ;;
    "$skip") echo "SKIPPED  $2: $(tail -n 1 "$out/$2.log")  <<<<<<<< NOT TESTED" ;;
    *) echo "FAILED   $2" && tail -n 30 "$out/$2.log" ;;
    esac
    exit 0
fi

prepare || exit
all=$(sed -n 's/^target_\([a-z0-9_]*\)().*/\1/p' tests/targets/checks/*.sh)
printf '%s\n' ${*:-$all} | xargs -P "${JOBS:-1}" -n 1 "$0" "$out" --one | tee "$out/summary" || exit
count() { grep -c "^$1 " "$out/summary"; }
echo "targets: $(count ok) passed, $(count FAILED) failed, $(count SKIPPED) skipped"
[ "$(count FAILED)" = 0 ]
