# The target `bench` runs every benchmark, one at a time. docs/developers/performance.md has the results.

add_custom_target(bench)

# snl_add_benchmark(NAME USES targets... [SOURCES files...] [WRAPPER command...])
#
# Builds bench/NAME.c with everything else, and has `bench` and `bench_NAME` run it.
function(snl_add_benchmark name)
    cmake_parse_arguments(PARSE_ARGV 1 benchmark "" "" "USES;SOURCES;WRAPPER")
    add_executable(${name}_benchmark ${name}.c ${benchmark_SOURCES})
    target_link_libraries(${name}_benchmark PRIVATE ${benchmark_USES})
    # Beside the programs, where it finds the assets as they do.
    set_target_properties(${name}_benchmark PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bench")
    add_custom_target(bench_${name}
        COMMAND ${benchmark_WRAPPER} $<TARGET_FILE:${name}_benchmark>
        USES_TERMINAL VERBATIM)
    add_dependencies(bench bench_${name})
endfunction()

snl_add_benchmark(odds USES snl)
snl_add_benchmark(saves USES snl_saves)
set(album_home "${CMAKE_CURRENT_BINARY_DIR}/album-home")
snl_add_benchmark(album USES snl_album
    WRAPPER ${CMAKE_COMMAND} -E rm -rf "${album_home}"
    && ${CMAKE_COMMAND} -E env "XDG_DATA_HOME=${album_home}")
set(markbook_home "${CMAKE_CURRENT_BINARY_DIR}/markbook-home")
snl_add_benchmark(markbook USES snl_album
    WRAPPER ${CMAKE_COMMAND} -E rm -rf "${markbook_home}"
    && ${CMAKE_COMMAND} -E env "XDG_DATA_HOME=${markbook_home}")
snl_add_benchmark(surprises USES snl_editing)
snl_add_benchmark(puzzles USES snl_match)

if(TARGET snl_app_program AND TARGET snl_commands_program AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # SDL alone, so that the yardstick loads no more than it needs.
    pkg_check_modules(sdl_core REQUIRED IMPORTED_TARGET sdl2)
    add_library(virtual_controller MODULE controller.c)
    target_link_libraries(virtual_controller PRIVATE PkgConfig::sdl_core)
    snl_add_benchmark(window USES PkgConfig::sdl_core
        WRAPPER "${CMAKE_CURRENT_SOURCE_DIR}/measure-window" $<TARGET_FILE:snl_app_program>)
    target_compile_definitions(window_benchmark PRIVATE _DEFAULT_SOURCE)
    foreach(crowd guests class)
        add_executable(${crowd}_benchmark ${crowd}.c ../tests/support/loopback.c)
        target_include_directories(${crowd}_benchmark PRIVATE ../tests/support)
        target_compile_definitions(${crowd}_benchmark PRIVATE _DEFAULT_SOURCE)
        add_dependencies(bench_window ${crowd}_benchmark)
    endforeach()
    add_dependencies(bench_window snl_app_program snl_commands_program virtual_controller)

    # It measures nothing unless dist/web is there.
    find_program(NODE NAMES node nodejs)
    if(NODE)
        add_custom_target(bench_browser
            COMMAND xvfb-run -a -s "-screen 0 1280x800x24" "${NODE}"
                "${CMAKE_CURRENT_SOURCE_DIR}/browser.js" $<TARGET_FILE:snl_app_program>
            USES_TERMINAL VERBATIM)
        add_dependencies(bench bench_browser)
    endif()
endif()

if(SNL_BUILD_GAME)
    snl_add_benchmark(art USES snl_art)
    set(growth_home "${CMAKE_CURRENT_BINARY_DIR}/growth-home")
    snl_add_benchmark(growth USES snl_art snl_album
        WRAPPER ${CMAKE_COMMAND} -E rm -rf "${growth_home}"
        && ${CMAKE_COMMAND} -E env "XDG_DATA_HOME=${growth_home}")
endif()
