# Gives diagops_dep and diagops_compiled_dep. The tests and benchmarks are in the Makefile.
project('diagops', license: 'MIT', meson_version: '>=0.57',
        version: run_command('packaging/version.py', files('include/diagops/config.h'), check: true).stdout().strip())

have_c = add_languages('c', required: false, native: false)

# Some systems install SIMDe's headers with no pkg-config file; the compiler then finds them unaided.
simde_dep = dependency('simde', required: false, fallback: ['simde', 'simde_dep'])
if not simde_dep.found() and have_c and not meson.get_compiler('c').has_header('simde/x86/sse2.h')
  message('SIMDe not found, so the slower plain C back end is used.')
endif

diagops_dep = declare_dependency(include_directories: 'include', dependencies: simde_dep)
meson.override_dependency('diagops', diagops_dep)

if have_c
  subdir('src')
  meson.override_dependency('diagops-compiled', diagops_compiled_dep)
endif

if not meson.is_subproject()
  subdir('packaging')
endif
