# shellcheck shell=bash disable=SC2034,SC2046,SC2086,SC2154 # the files share variables, which are lists of words
# Windows, under Wine.

mingw=x86_64-w64-mingw32-gcc

# One program at a time, so that two do not both make the prefix. The overrides keep Wine from fetching Mono and Gecko.
in_wine() (
    export WINEPREFIX=$out/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    exec 9>"$out/wine.lock"
    flock 9
    trap 'wineserver --wait' EXIT
    wine "$@"
)

target_mingw() {
    needs wine
    program=$program.exe
    build_all $mingw -O1 -Wall -Werror -mavx2 $one_type
    emulator=in_wine run sse2 300
}

# There is no Windows SDK here: the library sees stubs of its headers, and mingw gives the harness and the C library.
clang_cl() {
    clang --driver-mode=cl /std:c11 /O2 /W4 /WX /GS- /Zl /Iinclude /imsvc "$out/include" /imsvc tests/targets/windows_stubs \
        -DDIAGOPS_STREAM_BYTES=8192 $one_type /c "$@"
}

# run_clang_cl BACKEND OBJECTS...
run_clang_cl() {
    $mingw $flags -O1 $harness tests/programs/portable.c "${@:2}" -Wl,--defsym,__chkstk=___chkstk_ms -o "$program.exe"
    program=$program.exe emulator=in_wine run "$1" 300
}

target_clang_cl() {
    needs clang $mingw wine
    clang_cl tests/harness/subject.c -o "$program.obj"
    run_clang_cl sse2 "$program.obj"
    # It has the attributes, though not the macro that announces them.
    echo '#include <diagops/matrix.h>' >"$program.c"
    clang_cl /E -DDIAGOPS_NO_SIMD=1 -Wno-unused-command-line-argument -- "$program.c" >"$program.i"
    grep -qE 'always_inline|__forceinline' "$program.i"
}

target_clang_cl_dispatch() {
    needs clang $mingw wine
    fails clang_cl $dispatch src/diagops_avx2.c -o "$program-refused.obj" 2>"$program.refusal"
    grep /arch:AVX2 "$program.refusal"
    mkdir "$program"
    clang_cl $dispatch tests/harness/subject.c src/diagops.c -o "$program/"
    clang_cl $dispatch /arch:AVX2 src/diagops_avx2.c -o "$program/"
    clang_cl $dispatch /arch:AVX512 src/diagops_avx512.c -o "$program/"
    run_clang_cl "$widest" "$program"/*.obj
    printf '%s\n' '#include <diagops.h>' '#include <intrin.h>' 'void ask(int *registers) { __cpuid(registers, 0); }' >"$program.c"
    clang_cl $dispatch -DDIAGOPS_IMPLEMENTATION /Zs -- "$program.c"
}

# Nothing here can run these. ARM64EC defines the macros of x86-64, and must get NEON and no dispatch all the same.
target_windows_on_arm() {
    needs clang-19
    local cpu file
    for cpu in arm64ec aarch64; do
        for file in src/diagops_avx2.c src/diagops_avx512.c src/diagops.c; do
            clang-19 --target=$cpu-pc-windows-msvc $flags $strict -isystem tests/targets/windows_stubs $dispatch $one_type \
                -S "$file" -o "$program.s"
        done
        grep '"neon"' "$program.s"
    done
}
