# The target diagops::diagops, for the source tree and for an installation alike.

# Further arguments go to add_library. The target is imported in both cases, so that a library which links it can be
# exported without exporting diagops.
function(diagops_impl_add_target include_dir)
  if(TARGET diagops::diagops)
    return()
  endif()
  get_filename_component(include_dir "${include_dir}" ABSOLUTE)
  add_library(diagops::diagops INTERFACE IMPORTED ${ARGN})
  target_include_directories(diagops::diagops INTERFACE "${include_dir}")
  diagops_impl_use_simde()
endfunction()

# Gives the target SIMDe: a target that the project already has, or else the headers.
function(diagops_impl_use_simde)
  foreach(simde simde::simde SIMDe::SIMDe simde)
    if(TARGET ${simde})
      target_link_libraries(diagops::diagops INTERFACE ${simde})
      diagops_impl_say("using SIMDe from the target ${simde}")
      return()
    endif()
  endforeach()

  find_path(DIAGOPS_SIMDE_INCLUDE_DIR simde/x86/sse2.h DOC "The directory that holds simde/")
  if(EXISTS "${DIAGOPS_SIMDE_INCLUDE_DIR}/simde/x86/sse2.h")
    target_include_directories(diagops::diagops INTERFACE "${DIAGOPS_SIMDE_INCLUDE_DIR}")
    diagops_impl_say("using SIMDe from ${DIAGOPS_SIMDE_INCLUDE_DIR}")
  else()
    diagops_impl_say("SIMDe not found, so the slower plain C back end is used. "
                     "Install SIMDe, or set DIAGOPS_SIMDE_INCLUDE_DIR to the directory that holds simde/.")
  endif()
endfunction()

function(diagops_impl_say)
  if(NOT diagops_FIND_QUIETLY)
    message(STATUS "diagops: " ${ARGN})
  endif()
endfunction()
