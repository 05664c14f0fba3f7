# In a browser NAME_browser.c takes the place of NAME.c, or of Linux's own. Elsewhere it is left out.
function(snl_choose_for_system list)
    set(own ${${list}})
    list(FILTER own INCLUDE REGEX "_browser\\.c$")
    foreach(file IN LISTS own)
        if(EMSCRIPTEN)
            string(REGEX REPLACE "_browser\\.c$" "" stem "${file}")
            list(REMOVE_ITEM ${list} "${stem}.c" "${stem}_fontconfig.c" "${stem}_speechd.c")
        else()
            list(REMOVE_ITEM ${list} "${file}")
        endif()
    endforeach()
    set(${list} ${${list}} PARENT_SCOPE)
endfunction()

# snl_add_part(ROOM/PART [WITH folders...] [USES targets...] [PRIVATELY targets...])
#
# Makes the library snl_PART from src/ROOM/PART. It sees the headers of the parts that it uses, and
# of those that they use in turn, so an include that goes the wrong way fails the build.
function(snl_add_part folder)
    cmake_parse_arguments(PARSE_ARGV 1 part "" "" "WITH;USES;PRIVATELY")
    cmake_path(GET folder FILENAME name)
    set(folders ${folder} ${part_WITH})
    list(TRANSFORM folders PREPEND "${PROJECT_SOURCE_DIR}/src/")
    list(TRANSFORM folders APPEND "/*.c" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    snl_choose_for_system(sources)
    add_library(snl_${name} STATIC ${sources})
    target_include_directories(snl_${name} PUBLIC ${folders})
    target_link_libraries(snl_${name} PUBLIC ${part_USES} PRIVATE ${part_PRIVATELY})
endfunction()

# snl_add_wide(ROOM/PART files...)
#
# Compiles those files of the part again for AVX2, as src/drawing/canvas/wide.h explains. Not for
# Windows, where GCC does not align the stack for it.
function(snl_add_wide folder)
    if(NOT (CMAKE_SYSTEM_NAME STREQUAL "Linux" AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64"))
        return()
    endif()
    cmake_path(GET folder FILENAME name)
    list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/src/${folder}/")
    add_library(snl_${name}_wide OBJECT ${ARGN})
    target_include_directories(snl_${name}_wide PRIVATE $<TARGET_PROPERTY:snl_${name},INCLUDE_DIRECTORIES>)
    target_compile_options(snl_${name}_wide PRIVATE -mavx2)
    target_compile_definitions(snl_${name}_wide PRIVATE SNL_COMPILING_WIDE)
    target_sources(snl_${name} PRIVATE $<TARGET_OBJECTS:snl_${name}_wide>)
    target_compile_definitions(snl_${name} PUBLIC SNL_HAS_WIDE)
endfunction()

# snl_add_program(NAME ROOM/PART [add_executable options...])
#
# Makes bin/NAME from the part's main.c. The rest of the folder is a library, which tests can link.
function(snl_add_program name folder)
    cmake_path(GET folder FILENAME part)
    add_executable(snl_${part}_program ${ARGN} "${PROJECT_SOURCE_DIR}/src/${folder}/main.c")
    target_link_libraries(snl_${part}_program PRIVATE snl_${part})
    set_target_properties(snl_${part}_program PROPERTIES
        OUTPUT_NAME ${name}
        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endfunction()
