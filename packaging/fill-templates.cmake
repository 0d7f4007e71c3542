# Writes the pkg-config file and the CMake package, while `cmake --install` runs. install.cmake sets the variables.

get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}/" ABSOLUTE)
string(REGEX REPLACE "/$" "" prefix "${prefix}")

set(pc_includedir "${includedir}")
if(NOT IS_ABSOLUTE "${includedir}")
  set(pc_includedir "\${prefix}/${includedir}")
  if(IS_ABSOLUTE "${datadir}") # The package may then lie outside the prefix.
    set(includedir "${prefix}/${includedir}")
  endif()
endif()
string(REGEX REPLACE "[ #'\"]" "\\\\\\0" pc_prefix "${prefix}")
string(REGEX REPLACE "[ #'\"]" "\\\\\\0" pc_includedir "${pc_includedir}")

foreach(name diagops.pc diagops-config.cmake diagops-config-version.cmake)
  configure_file("${templates}/${name}.in" "${output}/${name}" @ONLY)
endforeach()
