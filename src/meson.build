# diagops_compiled_dep: the three files as a library that is built only if something links it.

switches = declare_dependency(dependencies: diagops_dep, compile_args: ['-DDIAGOPS_EXTERN=1', '-DDIAGOPS_DISPATCH=1'])

# MSVC, and Clang in its place, cannot set a target from the source.
compiler = meson.get_compiler('c')
flags = {'avx2': [], 'avx512': []}
if host_machine.system() == 'windows' and host_machine.cpu_family() in ['x86', 'x86_64']
  if compiler.get_argument_syntax() == 'msvc'
    flags = {'avx2': '/arch:AVX2', 'avx512': '/arch:AVX512'}
  elif compiler.get_define('_MSC_VER') != ''
    flags = {'avx2': '-march=haswell', 'avx512': '-march=skylake-avx512'}
  endif
endif

# Two shared libraries that exported these symbols would call each other's kernels, whose switches may differ.
options = {'dependencies': switches, 'gnu_symbol_visibility': 'hidden', 'build_by_default': false}

# With each function in a section of its own, the linker can drop the kernels that a program does not reach.
sections = compiler.get_argument_syntax() == 'msvc' ? ['/Gy'] : ['-ffunction-sections', '-fdata-sections']
sections = compiler.get_supported_arguments(sections)

# Flags belong to a library, not to a file.
wide = []
foreach cpu, flag : flags
  wide += static_library('diagops_' + cpu, 'diagops_' + cpu + '.c', c_args: [flag, sections], kwargs: options)
endforeach
kernels = static_library('diagops_kernels', 'diagops.c', c_args: sections, link_whole: wide, kwargs: options)

diagops_compiled_dep = declare_dependency(link_with: kernels, dependencies: switches)
