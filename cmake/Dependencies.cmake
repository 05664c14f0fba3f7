# Each library as a PkgConfig:: target. The engine needs none of them.

if(NOT SNL_BUILD_CLI AND NOT SNL_BUILD_GAME AND NOT SNL_BUILD_TESTS)
    return()
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(cjson REQUIRED IMPORTED_TARGET libcjson)

if(SNL_BUILD_GAME)
    pkg_check_modules(sdl REQUIRED IMPORTED_TARGET
        sdl2>=2.26 SDL2_image>=2.6 SDL2_ttf>=2.20 SDL2_mixer)
    pkg_check_modules(pixman REQUIRED IMPORTED_TARGET pixman-1)
endif()

if(SNL_BUILD_TESTS)
    pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
endif()
