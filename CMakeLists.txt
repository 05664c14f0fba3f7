cmake_minimum_required(VERSION 3.22)
project(snl
    VERSION 1.0.0
    DESCRIPTION "Snakes & Ladders: a desktop game and its rules engine"
    LANGUAGES C)

option(SNL_BUILD_GAME "Build the window program, which needs SDL" ${PROJECT_IS_TOP_LEVEL})
option(SNL_BUILD_CLI "Build the terminal program" ${PROJECT_IS_TOP_LEVEL})
option(SNL_BUILD_TESTS "Build the tests, where cmocka is installed" ${PROJECT_IS_TOP_LEVEL})
option(SNL_HOSTING "Let guests join from a browser, which needs libmicrohttpd and libqrencode" ON)
option(SNL_INSTALL "Add rules for installing and packaging" ${PROJECT_IS_TOP_LEVEL})
option(SNL_WARNINGS_AS_ERRORS "Stop at any compiler warning" OFF)
option(SNL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SNL_FUZZ "Build the libFuzzer targets, which needs clang; see tests/fuzz/run" OFF)

list(PREPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(CompilerSettings)
include(Parts)
include(Dependencies)

add_subdirectory(src)
if(TARGET snl_os)
    include(Languages)
endif()
include(Programs)
if(EMSCRIPTEN)
    include(Browser)
endif()

if(SNL_INSTALL)
    include(InstallLibrary)
endif()
if(SNL_INSTALL AND SNL_PROGRAMS)
    include(InstallPrograms)
    include(Packages)
endif()

if(SNL_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()
