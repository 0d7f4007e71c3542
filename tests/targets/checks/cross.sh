# shellcheck shell=bash disable=SC2034,SC2046,SC2086,SC2154 # the files share variables, which are lists of words
# Other CPUs, under qemu-user and Node.js.

# cross TRIPLE QEMU BACKEND FLAGS...
cross() {
    needs "qemu-$2"
    build_all "$1-gcc" -static -O1 "${@:4}"
    emulator=qemu-$2 run "$3" 120
}

target_aarch64() { cross aarch64-linux-gnu aarch64 neon -O2 $(types I8 F32 F64); }
target_armv7() { cross arm-linux-gnueabihf arm neon -mfpu=neon $few_types; }
target_ppc64le() { cross powerpc64le-linux-gnu ppc64le simde $one_type; }
target_riscv64() { cross riscv64-linux-gnu riscv64 simde $one_type; }
target_s390x() { cross s390x-linux-gnu s390x simde $(types F16 C64); }
target_i686() { cross i686-linux-gnu i386 scalar -DDIAGOPS_NO_SIMD=1 $one_type; }

# SIMDe's streaming store is an ordinary one here.
target_i686_sse2() {
    cross i686-linux-gnu i386 sse2 -msse2 $one_type
    i686-linux-gnu-objdump -d "$program" | sed -n '/^[0-9a-f]* <dgop_/,/^$/p' >"$program.s"
    grep -q movnt "$program.s"
}

target_aarch64_be() {
    needs qemu-aarch64_be
    build_all "$tools/zig/bin/zig" cc -target aarch64_be-linux-musl -O1 -s $few_types
    emulator=qemu-aarch64_be run any 120
}

wasi="clang --target=wasm32-wasi --sysroot=/usr -O2"
in_node() { node --no-warnings tests/programs/run_wasi.mjs "$@"; }

target_wasm() {
    needs node wasm-ld
    build_all $wasi -msimd128 $(types I8 F32 F64)
    emulator=in_node run wasm 300
}

# With these flags, Emscripten defines the macros of x86, and emulates its instructions. The harness and the link are
# WASI's, since Emscripten would first build its C library.
target_emscripten() {
    needs node wasm-ld "$tools/emscripten/bin/emcc"
    PATH=$tools/emscripten/bin:$PATH emcc $flags -O2 -msimd128 -mavx2 $one_type -c tests/harness/subject.c -o "$program.o"
    $wasi $flags "$program.o" $harness tests/programs/portable.c -o "$program"
    emulator=in_node run wasm 120
}
