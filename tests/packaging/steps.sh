# shellcheck shell=bash disable=SC2154 # run.sh sets the variables
# The steps that the checks share.

# Prints the code block under a heading of docs/install.md, so that what is tested is what the page says.
snippet() {
    awk -v heading="$1" '
        /^```/ { fenced = !fenced; next }
        !fenced && sub(/^#+ /, "") { wanted = $0 == heading }
        fenced && wanted { print; found = 1 }
        END { exit !found }' "$root/docs/install.md"
}

follow() {
    snippet "$1" >steps.sh
    sh -ex steps.sh
}

# -e ignores a command after `!`.
fails() {
    if "$@"; then return 1; fi
}

# refuses_in DIRECTORY WORDS COMMAND...: the command fails, says the words, and leaves the directory as it was.
refuses_in() {
    rm -rf as_it_was
    cp -a "$1" as_it_was
    fails "${@:3}" 2>said
    grep "$2" said
    diff -r --no-dereference as_it_was "$1"
}

# Unpacks version 0.1.0 into 0.1.0/. It fails in a source tree that lacks the history, such as that of the tarball.
unpack_0_1_0() {
    mkdir 0.1.0 && git -C "$root" archive c215e7d | tar -x -C 0.1.0
}

with_simde() {
    CPATH="$simde/include" "$@"
}

# expect BACKEND|vectorised [PROGRAM]
expect() {
    "${2:-./app}" "$version" "$1"
}

# expect_compiled [PROGRAM]: it has the library linked in, and that chose the widest vectors of this CPU.
expect_compiled() {
    expect "$widest" "${1:-./app}"
    nm "${1:-./app}" | grep ' [Tt] diagops_nd_tril$'
}

# cmake_project C|CXX HEADING [LINES BEFORE THE SNIPPET]
cmake_project() {
    local source=app.c
    if [ "$1" = CXX ]; then source=app.cpp && cp app.c app.cpp; fi
    printf '%s\n' 'cmake_minimum_required(VERSION 3.15)' "project(app $1)" 'set(CMAKE_CXX_STANDARD 11)' \
        "add_executable(app $source)" "${3:-}" >CMakeLists.txt
    snippet "$2" >>CMakeLists.txt
}

# Configures and builds in out/, and leaves what configuring printed in configure.log.
cmake_build() {
    cmake -S . -B out "$@" | tee configure.log
    cmake --build out
}

# The same, where find_path finds nothing.
cmake_build_without_simde() {
    cmake_build -DCMAKE_FIND_ROOT_PATH="$work/none" -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY "$@"
}

# Whether find_package accepts the installation in $prefix, given these arguments.
package_accepts() {
    printf '%s\n' 'cmake_minimum_required(VERSION 3.19)' 'project(app NONE)' \
        "find_package(diagops $* REQUIRED PATHS \"$prefix\" NO_DEFAULT_PATH)" >CMakeLists.txt
    rm -rf out
    cmake -S . -B out
}

# meson_project c|cpp HEADING [LINES AFTER THE SNIPPET]
meson_project() {
    [ "$1" = c ] || cp app.c app.cpp
    { echo "project('app', '$1')" && snippet "$2" | sed "s/'app\.c'/'app.$1'/" && echo "${3:-}"; } >meson.build
}

# simde_subproject LAST_LINE_OF_ITS_MESON_BUILD
simde_subproject() {
    mkdir -p subprojects/simde
    cp -RL "$simde/include" subprojects/simde/
    printf '%s\n' "project('simde')" "$1" >subprojects/simde/meson.build
}

# Like cmake_build. A warning is an error, unless $fatal is empty.
meson_build() {
    meson setup --buildtype=plain ${fatal---fatal-meson-warnings} "$@" out | tee configure.log
    meson compile -C out
}

meson_build_with_subproject() {
    mkdir -p subprojects
    cp -R "$tree" subprojects/diagops
    meson_build --force-fallback-for=diagops "$@"
}

# expect_installed_in INCLUDEDIR DATADIR, each absolute or under $prefix: CMake and pkg-config both lead to the files.
expect_installed_in() {
    local data
    data=$(cd "$prefix" && realpath "$2")
    (cd "$prefix" && test -f "$1/diagops.h" && test -f "$1/diagops/src/diagops.c")
    eval "cc $(PKG_CONFIG_PATH="$data/pkgconfig" pkg-config --cflags diagops) app.c -o app"
    expect scalar
    rm -rf out
    cmake_project C find_package
    cmake_build_without_simde -Ddiagops_DIR="$data/cmake/diagops"
    expect scalar out/app
}

# In out/compile_commands.json, the two AVX files have their flags, and no other file has one.
expect_arch_flags() {
    grep '/arch:AVX2.*diagops_avx2\.c' out/compile_commands.json
    grep '/arch:AVX512.*diagops_avx512\.c' out/compile_commands.json
    test "$(grep -c /arch: out/compile_commands.json)" -eq 2
}
