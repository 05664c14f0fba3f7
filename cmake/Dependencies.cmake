# Each library as a PkgConfig:: target. The engine needs none of them.

if(NOT SNL_BUILD_CLI AND NOT SNL_BUILD_GAME AND NOT SNL_BUILD_TESTS)
    return()
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(cjson REQUIRED IMPORTED_TARGET libcjson)
pkg_check_modules(expat REQUIRED IMPORTED_TARGET expat)
pkg_check_modules(minizip REQUIRED IMPORTED_TARGET minizip)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
find_package(Iconv REQUIRED)

if(SNL_BUILD_GAME)
    pkg_check_modules(sdl REQUIRED IMPORTED_TARGET
        sdl2>=2.26 SDL2_image>=2.6 SDL2_ttf>=2.20)
    # SDL.h would otherwise bring in every x86 intrinsic, which doubles the time to read a source.
    target_compile_definitions(PkgConfig::sdl INTERFACE SDL_DISABLE_IMMINTRIN_H)
    pkg_check_modules(photos REQUIRED IMPORTED_TARGET libjpeg libpng16)
    pkg_check_modules(pixman REQUIRED IMPORTED_TARGET pixman-1)
    # HarfBuzz, which SDL2_ttf shapes with, also knows the script of each letter.
    pkg_check_modules(text REQUIRED IMPORTED_TARGET harfbuzz freetype2 fribidi>=1.0)

    if(SNL_HOSTING)
        pkg_check_modules(qrencode REQUIRED IMPORTED_TARGET libqrencode)
        # Only its headers: the library is loaded when somebody invites guests.
        pkg_check_modules(guests REQUIRED libmicrohttpd>=0.9.71)
    endif()

    pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo>=1.16 freetype2)

    add_library(snl_system_fonts INTERFACE)
    if(WIN32)
        target_link_libraries(snl_system_fonts INTERFACE dwrite)
    elseif(APPLE)
        target_link_libraries(snl_system_fonts INTERFACE
            "-framework CoreText" "-framework CoreFoundation")
    elseif(NOT EMSCRIPTEN)
        pkg_check_modules(fontconfig REQUIRED IMPORTED_TARGET fontconfig)
        target_link_libraries(snl_system_fonts INTERFACE PkgConfig::fontconfig)
        pkg_check_modules(speechd REQUIRED IMPORTED_TARGET speech-dispatcher)
    endif()
endif()

if(SNL_BUILD_TESTS AND NOT SNL_HOSTING)
    message(STATUS "The tests and benchmarks are left out, since they need SNL_HOSTING.")
    set(SNL_BUILD_TESTS OFF)
elseif(SNL_BUILD_TESTS)
    pkg_check_modules(cmocka IMPORTED_TARGET cmocka)
    if(NOT cmocka_FOUND)
        message(STATUS "The tests and benchmarks are left out until cmocka is installed.")
        set(SNL_BUILD_TESTS OFF)
    endif()
endif()
