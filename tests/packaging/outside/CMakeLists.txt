# Somebody else's project, which uses the engine from an install or, given SNL_GIT_URL, from git.

cmake_minimum_required(VERSION 3.22)
project(outside LANGUAGES C CXX)

if(SNL_GIT_URL)
    include(FetchContent)
    FetchContent_Declare(snl GIT_REPOSITORY "${SNL_GIT_URL}" GIT_TAG main)
    FetchContent_MakeAvailable(snl)
else()
    find_package(snl 1.0 REQUIRED)
endif()

configure_file(main.c main.cpp COPYONLY)
add_executable(in_c main.c)
add_executable(in_cpp "${CMAKE_CURRENT_BINARY_DIR}/main.cpp")
target_link_libraries(in_c PRIVATE snl::snl)
target_link_libraries(in_cpp PRIVATE snl::snl)
