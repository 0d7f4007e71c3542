# The rules for `meson install`. install.sh and install.cmake install the same files.

prefix = get_option('prefix')
includedir = get_option('includedir')
datadir = get_option('datadir')

values = configuration_data({'diagops_VERSION': meson.project_version()})
# With an absolute datadir, the CMake package lies outside the prefix.
values.set('includedir', import('fs').is_absolute(datadir) ? prefix / includedir : includedir)
foreach name, path : {'pc_prefix': prefix, 'pc_includedir': '${prefix}' / includedir}
  foreach special : [' ', '#', '\'', '"']
    path = ('\\' + special).join(path.split(special))
  endforeach
  values.set(name, path)
endforeach

package_dir = datadir / 'cmake/diagops'
foreach name, directory : {'diagops.pc': datadir / 'pkgconfig', 'diagops-config.cmake': package_dir,
                           'diagops-config-version.cmake': package_dir}
  configure_file(input: name + '.in', output: name, format: 'cmake@', configuration: values, install_dir: directory)
endforeach

install_data('diagops-target.cmake', install_dir: package_dir)
install_data('../LICENSE', install_dir: datadir / 'doc/diagops')
install_subdir('../include', strip_directory: true, install_dir: includedir)
install_subdir('../src', exclude_files: 'meson.build', install_dir: includedir / 'diagops')
