# The rules for `cmake --install`. install.sh installs the same files.

configure_file(packaging/diagops-config-version.cmake.in diagops-config-version.cmake @ONLY)

# The .pc file holds the prefix, which `cmake --install --prefix` chooses only when it runs.
string(CONFIGURE [[
  set(diagops_VERSION "@diagops_VERSION@")
  get_filename_component(pc_prefix "${CMAKE_INSTALL_PREFIX}/" ABSOLUTE)
  string(REGEX REPLACE "/$" "" pc_prefix "${pc_prefix}")
  string(REGEX REPLACE "[ #'\"]" "\\\\\\0" pc_prefix "${pc_prefix}")
  configure_file("@diagops_SOURCE_DIR@/packaging/diagops.pc.in" "@diagops_BINARY_DIR@/diagops.pc" @ONLY)
]] write_pc_file @ONLY)
install(CODE "${write_pc_file}")

install(DIRECTORY include/ DESTINATION include FILES_MATCHING PATTERN "*.h")
install(FILES LICENSE DESTINATION share/doc/diagops)
install(FILES "${diagops_BINARY_DIR}/diagops.pc" DESTINATION share/pkgconfig)
install(FILES packaging/diagops-config.cmake packaging/diagops-target.cmake
              "${diagops_BINARY_DIR}/diagops-config-version.cmake"
        DESTINATION share/cmake/diagops)
