# Compiles each po/LANG.po into the assets, as languages/LANG.mo, and what its header says into a
# table for src/base/os/languages.c. A catalogue's Plural-Forms is a C expression.

find_program(MSGFMT msgfmt REQUIRED)
file(GLOB SNL_CATALOGUES CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/po/*.po")

function(snl_header_field result catalogue pattern)
    file(READ "${catalogue}" header LIMIT 4096)
    string(REPLACE "\"\n\"" "" header "${header}") # a long field is wrapped
    if(NOT header MATCHES "${pattern}([^;\\\\]+)")
        message(FATAL_ERROR "The header of ${catalogue} has no \"${pattern}\"")
    endif()
    set(${result} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

set(folder "${PROJECT_BINARY_DIR}/share/snakes-and-ladders/languages")
file(MAKE_DIRECTORY "${folder}")
file(GLOB stale "${folder}/*.mo")
set(compiled)
set(rules "")
set(rows "")
set(codes "")
foreach(catalogue IN LISTS SNL_CATALOGUES)
    cmake_path(GET catalogue STEM code)
    snl_header_field(plural "${catalogue}" "; *plural=")
    snl_header_field(own_name "${catalogue}" "X-Own-Name: ")
    snl_header_field(english_name "${catalogue}" "X-English-Name: ")
    snl_header_field(right_to_left "${catalogue}" "X-Right-To-Left: ")
    string(APPEND rules "static int plural_${code}(unsigned long long n) {\n"
        "    (void)n;\n    return ${plural};\n}\n")
    string(APPEND rows "    {\"${code}\", \"${own_name}\", \"${english_name}\", "
        "${right_to_left}, plural_${code}, {0}},\n")
    # A format that does not match would crash the game, so it stops the build.
    add_custom_command(OUTPUT "${folder}/${code}.mo"
        COMMAND "${MSGFMT}" --check-format --no-hash --endianness=little
            -o "${folder}/${code}.mo" "${catalogue}"
        DEPENDS "${catalogue}"
        COMMENT "Compiling ${code}.po"
        VERBATIM)
    # For the desktop's files, msgfmt wants the catalogues beside a list of them.
    configure_file("${catalogue}" languages/${code}.po COPYONLY)
    string(APPEND codes "${code}\n")
    list(APPEND compiled "${folder}/${code}.mo")
    list(REMOVE_ITEM stale "${folder}/${code}.mo")
endforeach()
if(stale)
    file(REMOVE ${stale})
endif()
add_custom_target(snl_catalogues ALL DEPENDS ${compiled})
add_dependencies(snl_os snl_catalogues)

file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/languages/shipped_languages.inc"
    CONTENT "@rules@static language shipped[] = {\n@rows@    {0}};\n" @ONLY)
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/languages/LINGUAS" CONTENT "@codes@\n" @ONLY)
target_include_directories(snl_os PRIVATE "${PROJECT_BINARY_DIR}/languages")
if(APPLE)
    target_link_libraries(snl_os PRIVATE "-framework CoreFoundation")
endif()

# snl_install_translated(FILE --desktop|--xml INSTALL_OPTIONS...)
#
# Installs packaging/linux/FILE with its words in every language.
function(snl_install_translated name kind)
    set(english "${PROJECT_SOURCE_DIR}/packaging/linux/${name}")
    set(merged "${PROJECT_BINARY_DIR}/languages/${name}")
    add_custom_command(OUTPUT "${merged}"
        COMMAND ${CMAKE_COMMAND} -E env --unset=LINGUAS "GETTEXTDATADIRS=${PROJECT_SOURCE_DIR}/po"
            "${MSGFMT}" ${kind} --template "${english}" -d "${PROJECT_BINARY_DIR}/languages"
            -o "${merged}"
        DEPENDS "${english}" ${SNL_CATALOGUES}
        COMMENT "Translating ${name}"
        VERBATIM)
    add_custom_target(snl_translated_${name} DEPENDS "${merged}")
    add_dependencies(snl_app_program snl_translated_${name})
    install(FILES "${merged}" ${ARGN})
endfunction()
