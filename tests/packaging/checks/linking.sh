# shellcheck shell=bash disable=SC2154 # run.sh sets the variables
# Linked with --gc-sections, a program keeps only the compiled kernels that it can reach.

two_types="-DDIAGOPS_ENABLE_F32=1 -DDIAGOPS_ENABLE_F64=1"

one_tril() {
    printf '%s\n' '#include <diagops.h>' 'int main(int n, char **arguments) {' '    static float x[400];' \
        '    (void)arguments;' '    return diagops_tril_f32(x, diagops_row_major(20, 20), x, diagops_row_major(20, 20), n);' '}' >app.c
}

# The program has the kernel of tril for four bytes, and none for another call or another width.
expect_one_kernel() {
    out/app
    nm out/app | sed -n 's/.* t \(dgop_.*_kernel_.*\)/\1/p' | sort -u >kernels
    echo dgop_band_mask_kernel_4 | diff - kernels
}

test_cmake_keeps_only_the_kernels_in_reach() {
    one_tril
    printf '%s\n' 'cmake_minimum_required(VERSION 3.15)' 'project(app C)' 'add_subdirectory(diagops)' \
        'add_executable(app app.c)' 'target_link_libraries(app PRIVATE diagops::compiled -Wl,--gc-sections)' >CMakeLists.txt
    CFLAGS=$two_types cmake_build -DCMAKE_PREFIX_PATH="$simde"
    expect_one_kernel
}

test_meson_keeps_only_the_kernels_in_reach() {
    meson_project c 'Compiled, with a subproject'
    one_tril
    CPPFLAGS=$two_types LDFLAGS=-Wl,--gc-sections with_simde meson_build_with_subproject
    expect_one_kernel
}
