# shellcheck shell=bash disable=SC2034,SC2046,SC2086,SC2154 # the files share variables, which are lists of words
# Without an operating system, and with a vendored SIMDe in reach.

bare_flags="$strict -Iinclude -I$out/vendored/system"

# has_mode SMALL COMPILER FLAGS...: every call compiles, DIAGOPS_SMALL has that value, and SIMDe is not read.
has_mode() {
    echo "typedef char as_expected[DIAGOPS_SMALL == $1 ? 1 : -1];" | cat include/diagops.h - >"$program.c"
    "${@:2}" $bare_flags -fsyntax-only -MD -MF "$program.d" "$program.c"
    fails grep simde/ "$program.d"
}

# qemu-user has no M profile, but runs its instructions. So the library is compiled for a Cortex-M4, and the harness and
# newlib for any Armv7. qemu serves the calls that newlib makes to its debugger.
target_cortex_m() {
    needs arm-none-eabi-gcc qemu-arm
    local m4="arm-none-eabi-gcc -mcpu=cortex-m4 -mthumb -Os" any="arm-none-eabi-gcc -march=armv7 -mthumb" small
    has_mode 1 arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb
    has_mode 1 $m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16 -fsingle-precision-constant
    has_mode 0 $m4 -DDIAGOPS_SMALL=0
    has_mode 0 arm-none-eabi-gcc -mcpu=cortex-a9 -mfpu=neon -mfloat-abi=hard
    $m4 $bare_flags -fpack-struct=4 -fsyntax-only tests/programs/float_constants.c
    $m4 $bare_flags -isystem "$out/include" $one_type -c tests/programs/every_call.c -o "$program.o"
    $any $flags -O2 -c tests/programs/whole_harness.c -o "$program-harness.o"
    for small in "" -DDIAGOPS_SMALL=0; do
        $m4 $flags $small $one_type -c tests/harness/subject.c -o "$program.o"
        $any $flags --specs=rdimon.specs "$program"{,-harness}.o tests/harness/arena.c tests/programs/portable.c -lm -o "$program"
        emulator=qemu-arm run scalar 40
    done
}

target_riscv32() {
    needs clang
    has_mode 1 clang --target=riscv32-unknown-elf -nostdlibinc -ffreestanding
    has_mode 0 clang --target=riscv32-unknown-elf -nostdlibinc -ffreestanding -DDIAGOPS_SMALL=0
}

# There is no C library here, not even its headers.
target_wasm_bare() {
    needs clang node wasm-ld
    local simd
    for simd in "" -msimd128; do
        clang --target=wasm32-unknown-unknown -nostdlibinc -nostdlib -O1 -mbulk-memory $simd $bare_flags $one_type \
            -Wl,--no-entry,--export=check tests/programs/freestanding.c -o "$program.wasm"
        node -e 'WebAssembly.instantiate(fs.readFileSync(process.argv[1])).then(w => process.exit(w.instance.exports.check(20)))' \
            "$program.wasm"
    done
}

# An int of 16 bits, and a double of 32.
target_too_narrow() {
    needs clang
    local target
    for target in --target=avr --target=msp430 "-U__DBL_MANT_DIG__ -D__DBL_MANT_DIG__=24"; do
        fails clang $target -nostdlibinc -ffreestanding -fsyntax-only -x c include/diagops.h 2>"$program.refusal"
        grep -m 1 error: "$program.refusal" | grep 'needs an int of at least 32 bits, and a double of 64'
    done
}
