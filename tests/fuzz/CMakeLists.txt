# Each fuzz_NAME.c is a libFuzzer target, built and run by the script beside it. An ordinary build
# only compiles them, so that they keep up with the readers.

file(GLOB targets CONFIGURE_DEPENDS fuzz_*.c)
set(parts snl_art snl_room snl_lessons snl_backup)
if(NOT TARGET snl_art)
    set(parts snl_room snl_journeys snl_lessons snl_backup)
    list(FILTER targets EXCLUDE REGEX "/fuzz_image")
endif()

if(NOT SNL_FUZZ)
    add_library(snl_fuzz_sources OBJECT ${targets})
    target_link_libraries(snl_fuzz_sources PRIVATE ${parts} PkgConfig::cjson)
    return()
endif()

foreach(source IN LISTS targets)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE $<IF:$<STREQUAL:${name},fuzz_image>,snl_art,snl_room>
        snl_journeys snl_lessons snl_backup)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endforeach()
target_link_libraries(fuzz_guests PRIVATE PkgConfig::cjson)
target_link_libraries(fuzz_pupils PRIVATE PkgConfig::cjson)
target_link_libraries(fuzz_workbook PRIVATE z)
