# The folders mirror src/. Every ROOM/PART/test_NAME.c is a cmocka program, PART_test_NAME, and the
# test ROOM/PART/NAME. Other sources in its folder, and those in support/, are its helpers.

# There are two hundred programs to link.
include(CheckLinkerFlag)
check_linker_flag(C -fuse-ld=lld SNL_HAS_LLD)
if(SNL_HAS_LLD AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_link_options(-fuse-ld=lld)
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(snl_test_support STATIC ${support_sources})
target_include_directories(snl_test_support PUBLIC support)
target_link_libraries(snl_test_support PUBLIC snl PkgConfig::cmocka PkgConfig::cjson)
target_compile_definitions(snl_test_support PUBLIC
    _DEFAULT_SOURCE
    TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data"
    SOURCE_ROOT="${PROJECT_SOURCE_DIR}"
    PROGRAM_FOLDER="${PROJECT_BINARY_DIR}/bin")

# snl_add_run(TEST PROGRAM [VARIABLE=VALUE...]) keeps to a data folder of its own, and needs no
# display or sound.
function(snl_add_run test program)
    string(REPLACE / _ home ${test})
    set(variables "XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/home/${home}" LANGUAGE=en
        SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy ${ARGN})
    add_test(NAME ${test} COMMAND ${program})
    set_tests_properties(${test} PROPERTIES TIMEOUT 600 ENVIRONMENT "${variables}")
    # So that the run does not end with one test and an idle core, the longest start first.
    if(test MATCHES "^window/app/(languages|input)$")
        set_tests_properties(${test} PROPERTIES COST 3)
    elseif(test MATCHES "^(window/real|engine/generator|game/editing|window/app)/")
        set_tests_properties(${test} PROPERTIES COST 1)
    endif()
endfunction()

# Long walks through screens that the other tests visit too.
set(walks monkey languages)
if(SNL_SANITIZE)
    list(APPEND walks input direction)
endif()

# snl_add_tests(FOLDER LIBRARY...) adds nothing when the first library is left out of the build.
function(snl_add_tests folder library)
    if(NOT TARGET ${library})
        return()
    endif()
    list(APPEND library ${ARGN})
    cmake_path(GET folder FILENAME part)
    file(GLOB programs CONFIGURE_DEPENDS ${folder}/test_*.c)
    if(APPLE) # whose linker has no --wrap
        list(FILTER programs EXCLUDE REGEX "/test_failing_disk|runner/test_album|app/test_asking")
    endif()
    file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c)
    list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
    if(helpers)
        add_library(${part}_test_helpers STATIC ${helpers})
        target_include_directories(${part}_test_helpers PUBLIC ${folder})
        target_link_libraries(${part}_test_helpers PUBLIC ${library} snl_test_support)
        set(library ${part}_test_helpers)
    endif()
    foreach(program IN LISTS programs)
        cmake_path(GET program STEM stem)
        string(REGEX REPLACE "^test_" "" name ${stem})
        add_executable(${part}_${stem} ${program})
        target_link_libraries(${part}_${stem} PRIVATE ${library} snl_test_support)
        if(part STREQUAL "commands")
            add_dependencies(${part}_${stem} snl_commands_program)
        endif()
        snl_add_run(${folder}/${name} ${part}_${stem})
        # Again as in a browser.
        if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND folder MATCHES "^(base/jobs|devices/|window/app)"
                AND NOT name IN_LIST walks)
            snl_add_run(${folder}/${name}/no_threads ${part}_${stem} SNL_NO_THREADS=1)
        endif()
    endforeach()
endfunction()

foreach(part rules odds generator)
    snl_add_tests(engine/${part} snl)
endforeach()
foreach(folder base/basics base/os base/jobs
        game/match game/editing play/runner drawing/canvas drawing/text
        drawing/print devices/sound devices/desktop guests/room terminal/commands window/widgets
        window/app)
    cmake_path(GET folder FILENAME part)
    snl_add_tests(${folder} snl_${part})
endforeach()
snl_add_tests(game/questions snl_match)
snl_add_tests(game/puzzles snl_match)
# The sample boards and games serve the whole room, and its tests make zips of their own.
snl_add_tests(files snl_album snl_backup snl_lessons snl_settings snl_journeys PkgConfig::minizip)
foreach(part pictures question_lists themes boards saves lessons journeys album backup settings)
    snl_add_tests(files/${part} files_test_helpers)
endforeach()
# Routes are checked on the shipped boards, and a theme has sounds too.
snl_add_tests(play/layout snl_layout snl_boards)
snl_add_tests(drawing/art snl_art snl_sound)

# The real window, on an X server of its own.
find_program(XVFB Xvfb)
find_program(XDOTOOL xdotool)
find_program(SETXKBMAP setxkbmap)
if(TARGET snl_app_program AND TARGET snl_commands_program AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    if(XVFB AND XDOTOOL AND SETXKBMAP)
        snl_add_tests(window/real snl_runner)
        target_compile_definitions(real_test_helpers PRIVATE
            XVFB="${XVFB}" XDOTOOL="${XDOTOOL}" SETXKBMAP="${SETXKBMAP}")
        add_dependencies(real_test_helpers snl_app_program snl_commands_program)
    else()
        message(NOTICE "The real-window tests are left out: they need Xvfb, xdotool and setxkbmap")
    endif()
endif()

if(TARGET real_test_desktop)
    find_program(OPENBOX openbox)
    find_program(WMCTRL wmctrl)
    find_program(XWININFO xwininfo)
    target_compile_definitions(real_test_desktop PRIVATE
        OPENBOX="${OPENBOX}" WMCTRL="${WMCTRL}" XWININFO="${XWININFO}" XDOTOOL="${XDOTOOL}")
    if(NOT OPENBOX OR NOT WMCTRL OR NOT XWININFO)
        message(NOTICE "window/real/desktop is left out: it needs openbox, wmctrl and xwininfo")
        set_tests_properties(window/real/desktop PROPERTIES DISABLED ON)
    endif()
endif()

if(TARGET saves_test_failing_disk)
    target_link_libraries(saves_test_failing_disk PRIVATE snl_room)
    target_link_options(saves_test_failing_disk PRIVATE
        LINKER:--wrap=fdopen,--wrap=fwrite,--wrap=fflush,--wrap=fsync,--wrap=fclose,--wrap=rename)
endif()

if(TARGET runner_test_album)
    target_link_options(runner_test_album PRIVATE LINKER:--wrap=fsync,--wrap=rename)
endif()

if(TARGET app_test_asking)
    target_link_options(app_test_asking PRIVATE LINKER:--wrap=sound_play)
endif()

add_subdirectory(docs)

if(UNIX AND NOT SNL_SANITIZE)
    add_test(NAME base/jobs/threads COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/base/jobs/check-threads")
    add_test(NAME words/extracted COMMAND "${PROJECT_SOURCE_DIR}/tools/translations" unmarked)
    add_test(NAME words/catalogues COMMAND "${PROJECT_SOURCE_DIR}/tools/translations" check)
endif()
add_subdirectory(guests/page)

if(TARGET snl_room)
    add_subdirectory(fuzz)
endif()

# It makes builds of its own, which the sanitizers would not see. The folder's other checks are run
# by .ci/run and by ./run check windows.
if(UNIX AND NOT SNL_SANITIZE)
    add_test(NAME packaging/library COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/packaging/check-library")
endif()

# libspeechd searches its list of 13,000 voices once for each, and ASan would measure the whole list
# every time. A leak inside it can be told from ours only by the slow unwinder.
if(TARGET sound_test_voice AND SNL_SANITIZE)
    set_property(TEST devices/sound/voice devices/sound/voice/no_threads
        APPEND PROPERTY ENVIRONMENT
        "ASAN_OPTIONS=intercept_strstr=0:intercept_strlen=0:intercept_strchr=0:fast_unwind_on_malloc=0"
        "LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/devices/sound/leaks.txt")
    set_property(TEST devices/sound/voice devices/sound/voice/no_threads
        PROPERTY RUN_SERIAL ON)
endif()
