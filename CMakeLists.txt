# Gives the targets diagops::diagops and diagops::compiled. The tests and benchmarks are in the Makefile.
cmake_minimum_required(VERSION 3.15...3.25)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/diagops/config.h)
file(STRINGS include/diagops/config.h version REGEX "^#define DIAGOPS_VERSION_(MAJOR|MINOR|PATCH) ")
string(REGEX MATCHALL "[0-9]+" version "${version}")
list(JOIN version . version)

project(diagops VERSION ${version} LANGUAGES NONE)

include(packaging/diagops-target.cmake)
diagops_impl_add_targets("${diagops_SOURCE_DIR}/include" "${diagops_SOURCE_DIR}/src" GLOBAL)

if(CMAKE_SOURCE_DIR STREQUAL diagops_SOURCE_DIR)
  include(packaging/install.cmake)
endif()
