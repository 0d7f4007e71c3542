# The targets diagops::diagops and diagops::compiled, for the source tree and for an installation alike.

# Further arguments go to add_library. The targets are imported in both cases, so that a library which links one can be
# exported without exporting diagops.
function(diagops_impl_add_targets include_dir source_dir)
  if(NOT TARGET diagops::diagops)
    add_library(diagops::diagops INTERFACE IMPORTED ${ARGN})
    diagops_impl_use_headers("${include_dir}" diagops diagops.h)
    diagops_impl_use_simde()
  endif()

  if(NOT TARGET diagops::compiled AND (CMAKE_C_COMPILER_LOADED OR CMAKE_CXX_COMPILER_LOADED))
    diagops_impl_add_kernels("${source_dir}")
    add_library(diagops::compiled INTERFACE IMPORTED ${ARGN})
    target_link_libraries(diagops::compiled INTERFACE diagops_kernels diagops::diagops)
  endif()
endfunction()

# The library behind diagops::compiled: one for the whole build, in a language that the project has already.
function(diagops_impl_add_kernels source_dir)
  if(TARGET diagops_kernels)
    return()
  endif()
  set(avx2 "${source_dir}/diagops_avx2.c")
  set(avx512 "${source_dir}/diagops_avx512.c")
  set(sources "${source_dir}/diagops.c" "${avx2}" "${avx512}")
  add_library(diagops_kernels STATIC EXCLUDE_FROM_ALL ${sources})
  target_compile_definitions(diagops_kernels PUBLIC DIAGOPS_EXTERN=1 DIAGOPS_DISPATCH=1)
  target_link_libraries(diagops_kernels PRIVATE diagops::diagops)
  # A unity build would give the three files one CPU.
  set_target_properties(diagops_kernels PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
  # Two shared libraries that exported these symbols would call each other's kernels, whose switches may differ.
  set_target_properties(diagops_kernels PROPERTIES C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden)

  set(language C)
  if(NOT CMAKE_C_COMPILER_LOADED)
    set(language CXX)
    set_source_files_properties(${sources} PROPERTIES LANGUAGE CXX)
  endif()

  # With each function in a section of its own, the linker can drop the kernels that a program does not reach.
  if(MSVC)
    target_compile_options(diagops_kernels PRIVATE /Gy)
  elseif(CMAKE_${language}_COMPILER_ID MATCHES "GNU|Clang|IntelLLVM")
    target_compile_options(diagops_kernels PRIVATE -ffunction-sections -fdata-sections)
  endif()

  # MSVC, and Clang in its place, cannot set a target from the source.
  if(CMAKE_${language}_COMPILER_ARCHITECTURE_ID MATCHES "^(x64|X86)$")
    if(MSVC)
      set_source_files_properties("${avx2}" PROPERTIES COMPILE_OPTIONS /arch:AVX2)
      set_source_files_properties("${avx512}" PROPERTIES COMPILE_OPTIONS /arch:AVX512)
    elseif(CMAKE_${language}_SIMULATE_ID MATCHES "^MSVC$")
      set_source_files_properties("${avx2}" PROPERTIES COMPILE_OPTIONS -march=haswell)
      set_source_files_properties("${avx512}" PROPERTIES COMPILE_OPTIONS -march=skylake-avx512)
    endif()
  endif()
endfunction()

# Gives diagops::diagops SIMDe: a target that the project already has, or else the headers.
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
    diagops_impl_use_headers("${DIAGOPS_SIMDE_INCLUDE_DIR}" simde)
    diagops_impl_say("using SIMDe from ${DIAGOPS_SIMDE_INCLUDE_DIR}")
  else()
    diagops_impl_say("SIMDe not found, so the slower plain C back end is used. "
                     "Install SIMDe, or set DIAGOPS_SIMDE_INCLUDE_DIR to the directory that holds simde/.")
  endif()
endfunction()

# Puts a folder of headers, and the files that further arguments name, on the include path of diagops::diagops. They suit
# any target, but a C library beside them in /usr/include does not: a cross build gets a copy of them alone.
function(diagops_impl_use_headers directory folder)
  if(CMAKE_CROSSCOMPILING AND EXISTS "${directory}/stdio.h")
    set(copy "${CMAKE_CURRENT_BINARY_DIR}/diagops-include")
    file(COPY "${directory}/${folder}/" DESTINATION "${copy}/${folder}" NO_SOURCE_PERMISSIONS)
    foreach(header IN LISTS ARGN)
      configure_file("${directory}/${header}" "${copy}/${header}" COPYONLY)
    endforeach()
    set(directory "${copy}")
  endif()
  target_include_directories(diagops::diagops INTERFACE "${directory}")
endfunction()

function(diagops_impl_say)
  if(NOT diagops_FIND_QUIETLY)
    message(STATUS "diagops: " ${ARGN})
  endif()
endfunction()
