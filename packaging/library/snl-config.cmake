# find_package(snl) gives the target snl::snl.
include("${CMAKE_CURRENT_LIST_DIR}/snl-targets.cmake")
