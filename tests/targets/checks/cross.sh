# shellcheck shell=bash disable=SC2034,SC2046,SC2086,SC2154 # the files share variables, which are lists of words
# Other CPUs, under qemu-user and Node.js.

# cross TRIPLE QEMU BACKEND FLAGS...
cross() {
    needs "qemu-$2"
    build_all "$1-gcc" -static -O2 "${@:4}"
    emulator=qemu-$2 run "$3" 120
}

target_aarch64() { cross aarch64-linux-gnu aarch64 neon $(types I8 F16 F32 F64); }
target_armv7() { cross arm-linux-gnueabihf arm neon -mfpu=neon $few_types; }
target_ppc64le() { cross powerpc64le-linux-gnu ppc64le simde $few_types; }
target_riscv64() { cross riscv64-linux-gnu riscv64 simde $few_types; }
target_s390x() { cross s390x-linux-gnu s390x simde $(types F16 C64); }
target_i686() { cross i686-linux-gnu i386 scalar -DDIAGOPS_NO_SIMD=1 $few_types; }

# A fence is there for streaming stores alone.
target_i686_sse2() {
    cross i686-linux-gnu i386 sse2 -msse2 $few_types
    i686-linux-gnu-gcc $flags -O1 -msse2 $(types U8) -S tests/harness/subject.c -o "$program.s"
    if grep -q sfence "$program.s"; then grep -q movnt "$program.s"; fi
}

target_aarch64_be() {
    needs qemu-aarch64_be
    build_all "$tools/zig/bin/zig" cc -target aarch64_be-linux-musl -O2 -s $few_types
    emulator=qemu-aarch64_be run any 120
}

wasi="clang --target=wasm32-wasi --sysroot=/usr -O2"
in_node() { node --no-warnings tests/programs/run_wasi.mjs "$@"; }

target_wasm() {
    needs node wasm-ld
    build_all $wasi -msimd128 $some_types
    emulator=in_node run wasm 300
}

# With these flags, Emscripten defines the macros of x86, and emulates its instructions. The harness and the link are
# WASI's, since Emscripten would first build its C library.
target_emscripten() {
    needs node wasm-ld "$tools/emscripten/bin/emcc"
    PATH=$tools/emscripten/bin:$PATH emcc $flags -O2 -msimd128 -mavx2 $(types F8E4M3 F32) -c tests/harness/subject.c -o "$program.o"
    $wasi $flags "$program.o" $harness tests/programs/portable.c -o "$program"
    emulator=in_node run wasm 120
}
