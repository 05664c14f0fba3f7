# Each ```c block of docs/reference/library.md is a program, which must print the ```text block after it.

set(page "${PROJECT_SOURCE_DIR}/docs/reference/library.md")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${page}")
file(READ "${page}" rest)

set(number 0)
while(rest MATCHES "```c\n([^`]*)```[^`]*```text\n([^`]*)```(.*)")
    set(source "${CMAKE_MATCH_1}")
    set(output "${CMAKE_MATCH_2}")
    set(rest "${CMAKE_MATCH_3}")
    math(EXPR number "${number} + 1")
    set(name library_example_${number})
    file(GENERATE OUTPUT ${name}.c CONTENT "${source}")
    add_executable(${name} "${CMAKE_CURRENT_BINARY_DIR}/${name}.c")
    target_link_libraries(${name} PRIVATE snl::snl)
    add_test(NAME docs/${name} COMMAND ${name})
    string(REGEX REPLACE "[][.*+?^$()|]" "\\\\\\0" pattern "${output}")
    set_tests_properties(docs/${name} PROPERTIES PASS_REGULAR_EXPRESSION "^${pattern}$")
endwhile()

if(number EQUAL 0 OR rest MATCHES "```c\n")
    message(FATAL_ERROR "Each C example in ${page} must be followed by its output.")
endif()

if(UNIX)
    add_test(NAME docs/manual COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check-manual")
endif()
