# shellcheck shell=bash disable=SC2034,SC2046,SC2086,SC2154 # the files share variables, which are lists of words
# What the targets share. A target builds $program, and stops at the first command that fails.

tools=$(sh scripts/tools_dir.sh)
flags="-std=c11 -Iinclude -isystem $out/include -DDIAGOPS_STREAM_BYTES=8192"
strict="-Werror -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wcast-qual -Wundef"
dispatch="-DDIAGOPS_EXTERN=1 -DDIAGOPS_DISPATCH=1"
harness="tests/harness/arena.c tests/programs/whole_harness.c"
widest=$(sh tests/widest_backend.sh)
skip=77

types() { printf -- '-DDIAGOPS_ENABLE_%s=1 ' "$@"; }
# An optimised subject.c takes seconds for each type. These two lists each have the widths up to 8 bytes, and between
# them every kind of arithmetic. The typed calls of the other types are the same templates on the same kernels.
some_types=$(types I8 F16 F32 U64 C128)
other_types=$(types BOOL F8E4M3 BF16 I32 F64 C64)
# For targets that differ from another in little.
few_types=$(types F8E5M2 F32) one_type=$(types F32)

# Cross compilers see SIMDe and DLPack, and none of the host's other headers. SIMDE names the folder that holds simde/.
# With -I for a folder of vendored/, a version of SIMDe is no system header, as after `make vendor`.
# The harness is compiled once for all the targets of this machine that need nothing special of it.
prepare() {
    rm -rf "$out" && mkdir -p "$out"/{include,newest_include,harness,vendored/{oldest,system,newest}} &&
        ln -s "${SIMDE:-/usr/include}/simde" "$out/include/" &&
        ln -s "$tools"/newest/include/{simde,dlpack} "$out/newest_include/" &&
        ln -s /usr/include/dlpack "$out/include/" &&
        ln -s "$tools/oldest/include/simde" "$out/vendored/oldest/" &&
        ln -s "$out/include/simde" "$out/vendored/system/" &&
        ln -s "$tools/newest/include/simde" "$out/vendored/newest/" &&
        for file in $harness; do gcc $flags -O3 -c $file -o "$out/harness/${file##*/}.o" || return; done
}

needs() { for tool; do command -v "$tool" >/dev/null || { echo "no $tool" && exit $skip; }; done; }
needs_cpu() { grep -qw "$1" /proc/cpuinfo 2>/dev/null || { echo "this CPU has no $1" && exit $skip; }; }
# -e ignores a command after `!`.
fails() { if "$@"; then return 1; fi; }

# compile COMPILER FLAGS_AND_FILES...: the library, and $main, with the harness that the arguments name.
compile() {
    needs "$1"
    "$@" $flags tests/harness/subject.c "tests/programs/${main:-portable}.c" -lm -o "$program"
}
# build COMPILER FLAGS...: with the harness as it is already.
build() { compile "$@" "$out"/harness/*.o; }
# The same for a tool that watches memory, which arena.c tells what is off limits.
build_watched() { compile "$@" tests/harness/arena.c "$out/harness/whole_harness.c.o"; }
# The same for another system, which needs a harness of its own.
build_all() {
    needs "$1"
    "$@" $flags -O2 -c tests/programs/whole_harness.c -o "$program-harness.o"
    compile "$@" tests/harness/arena.c "$program-harness.o"
}

# run EXPECTED_BACKEND CASES_PER_CALL [SEED], under $emulator if there is one
run() { ${emulator:-} "$program" "$@"; }
