# For use as a subproject: gives diagops_dep and dependency('diagops'), and builds nothing.
project('diagops', license: 'MIT', meson_version: '>=0.57')

# The dependency carries the version. project() could get it from the header only by running a program.
config = import('fs').read('include/diagops/config.h')
version = []
foreach part : ['MAJOR', 'MINOR', 'PATCH']
  version += config.split('#define DIAGOPS_VERSION_' + part)[1].split()[0]
endforeach

# Some systems install SIMDe's headers with no pkg-config file; the compiler then finds them unaided.
simde_dep = dependency('simde', required: false, allow_fallback: true)
if not simde_dep.found() and add_languages('c', required: false, native: false)
  if not meson.get_compiler('c').has_header('simde/x86/sse2.h')
    message('SIMDe not found, so the slower plain C back end is used.')
  endif
endif

diagops_dep = declare_dependency(include_directories: 'include', dependencies: simde_dep, version: '.'.join(version))
meson.override_dependency('diagops', diagops_dep)
