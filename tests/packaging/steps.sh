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

with_simde() {
    CPATH="$simde/include" "$@"
}

# expect scalar|vectorised [PROGRAM]
expect() {
    "${2:-./app}" "$version" "$1"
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

# meson_build [LINES AFTER THE SNIPPET]: like cmake_build
meson_build() {
    mkdir -p subprojects
    cp -R "$tree" subprojects/diagops
    { echo "project('app', 'c')" && snippet Meson && echo "${1:-}"; } >meson.build
    meson setup --buildtype=plain --force-fallback-for=diagops --fatal-meson-warnings out | tee configure.log
    meson compile -C out -j 1
}
