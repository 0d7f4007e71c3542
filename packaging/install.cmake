# The rules for `cmake --install`. install.sh and meson.build, beside this file, install the same files.

set(CMAKE_INSTALL_LIBDIR lib) # Unused. Without it, GNUInstallDirs asks for a compiler.
include(GNUInstallDirs)

# Two files may hold the prefix, which `cmake --install --prefix` chooses only when it runs.
string(CONFIGURE [[
  set(diagops_VERSION "@diagops_VERSION@")
  set(includedir "@CMAKE_INSTALL_INCLUDEDIR@")
  set(datadir "@CMAKE_INSTALL_DATADIR@")
  set(templates "@diagops_SOURCE_DIR@/packaging")
  set(output "@diagops_BINARY_DIR@")
  include("${templates}/fill-templates.cmake")
]] fill_templates @ONLY)
install(CODE "${fill_templates}")

install(DIRECTORY include/ DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}" FILES_MATCHING PATTERN "*.h")
install(DIRECTORY src DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/diagops" FILES_MATCHING PATTERN "*.c")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES "${diagops_BINARY_DIR}/diagops.pc" DESTINATION "${CMAKE_INSTALL_DATADIR}/pkgconfig")
install(FILES packaging/diagops-target.cmake "${diagops_BINARY_DIR}/diagops-config.cmake"
              "${diagops_BINARY_DIR}/diagops-config-version.cmake"
        DESTINATION "${CMAKE_INSTALL_DATADIR}/cmake/diagops")
