# What find_package(diagops) reads. It finds the headers from its own place, so an installation may be moved.

include("${CMAKE_CURRENT_LIST_DIR}/diagops-target.cmake")
diagops_impl_add_target("${CMAKE_CURRENT_LIST_DIR}/../../../include")
