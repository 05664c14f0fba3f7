# Every tests/LAYER/test_NAME.c is a cmocka program linked to that layer, and the test LAYER/NAME.
# Other sources in the folder, and those in tests/support, are helpers linked into each.

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(snl_test_support STATIC ${support_sources})
target_include_directories(snl_test_support PUBLIC support)
target_link_libraries(snl_test_support PUBLIC snl PkgConfig::cmocka PkgConfig::cjson)
target_compile_definitions(snl_test_support PUBLIC
    _DEFAULT_SOURCE
    TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data"
    SOURCE_ROOT="${PROJECT_SOURCE_DIR}"
    PROGRAM_FOLDER="${PROJECT_BINARY_DIR}/bin")

function(snl_add_tests folder library)
    if(NOT TARGET ${library})
        return()
    endif()
    file(GLOB programs CONFIGURE_DEPENDS ${folder}/test_*.c)
    if(APPLE) # whose linker has no --wrap
        list(FILTER programs EXCLUDE REGEX "/test_failing_disk|runner/test_album")
    endif()
    file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c)
    list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
    if(helpers)
        add_library(${folder}_test_helpers STATIC ${helpers})
        target_link_libraries(${folder}_test_helpers PUBLIC ${library} snl_test_support)
        set(library ${folder}_test_helpers)
    endif()
    foreach(program IN LISTS programs)
        cmake_path(GET program STEM stem)
        string(REGEX REPLACE "^test_" "" name ${stem})
        add_executable(${folder}_${stem} ${program})
        target_link_libraries(${folder}_${stem} PRIVATE ${library} snl_test_support)
        if(folder STREQUAL "cli")
            add_dependencies(${folder}_${stem} snl_cli_program)
        endif()
        # Tests keep to a data folder of their own, and need no display or sound.
        add_test(NAME ${folder}/${name} COMMAND ${folder}_${stem})
        set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT 600 ENVIRONMENT
            "XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/home/${folder}_${name};LANGUAGE=en;SDL_VIDEODRIVER=dummy;SDL_AUDIODRIVER=dummy")
    endforeach()
endfunction()

snl_add_tests(rules snl)
snl_add_tests(odds snl)
snl_add_tests(album snl_storage)
foreach(layer base os svg match editing questions formats cli view runner room paint text audio platform art
        print ui screens app)
    snl_add_tests(${layer} snl_${layer})
endforeach()

# The real window, on an X server of its own.
find_program(XVFB Xvfb)
find_program(XDOTOOL xdotool)
find_program(SETXKBMAP setxkbmap)
if(TARGET snl_app_program AND TARGET snl_cli_program AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    if(XVFB AND XDOTOOL AND SETXKBMAP)
        snl_add_tests(window snl_view)
        target_link_libraries(window_test_helpers PUBLIC snl_storage)
        target_compile_definitions(window_test_helpers PRIVATE
            XVFB="${XVFB}" XDOTOOL="${XDOTOOL}" SETXKBMAP="${SETXKBMAP}")
        add_dependencies(window_test_helpers snl_app_program snl_cli_program)
    else()
        message(NOTICE "The real-window tests are left out: they need Xvfb, xdotool and setxkbmap")
    endif()
endif()

if(TARGET window_test_desktop)
    find_program(OPENBOX openbox)
    find_program(WMCTRL wmctrl)
    find_program(XWININFO xwininfo)
    target_compile_definitions(window_test_desktop PRIVATE
        OPENBOX="${OPENBOX}" WMCTRL="${WMCTRL}" XWININFO="${XWININFO}")
    if(NOT OPENBOX OR NOT WMCTRL OR NOT XWININFO)
        message(NOTICE "window/desktop is left out: it needs openbox, wmctrl and xwininfo")
        set_tests_properties(window/desktop PROPERTIES DISABLED ON)
    endif()
endif()

# The sample boards and games serve both folders.
if(TARGET formats_test_helpers)
    target_include_directories(formats_test_helpers PUBLIC formats)
    add_library(storage_test_samples INTERFACE)
    target_link_libraries(storage_test_samples INTERFACE snl_storage formats_test_helpers)
    snl_add_tests(storage storage_test_samples)
endif()

if(TARGET storage_test_failing_disk)
    target_link_libraries(storage_test_failing_disk PRIVATE snl_room)
    target_link_options(storage_test_failing_disk PRIVATE
        LINKER:--wrap=fdopen,--wrap=fwrite,--wrap=fflush,--wrap=fsync,--wrap=fclose,--wrap=rename)
endif()

if(TARGET runner_test_album)
    target_link_options(runner_test_album PRIVATE LINKER:--wrap=fsync,--wrap=rename)
endif()

add_subdirectory(docs)

if(UNIX AND NOT SNL_SANITIZE)
    add_test(NAME words/extracted COMMAND "${PROJECT_SOURCE_DIR}/tools/translations" unmarked)
    add_test(NAME words/catalogues COMMAND "${PROJECT_SOURCE_DIR}/tools/translations" check)
endif()
add_subdirectory(guests)

if(TARGET snl_storage)
    add_subdirectory(fuzz)
endif()

# It makes builds of its own, which the sanitizers would not see. The folder's other checks are run
# by .ci/run and by ./run check windows.
if(UNIX AND NOT SNL_SANITIZE)
    add_test(NAME packaging/library COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/packaging/check-library")
endif()

# Routes are checked on the shipped boards, which takes the layer that reads them.
if(TARGET view_test_route)
    target_link_libraries(view_test_route PRIVATE snl_storage)
endif()
# The tests make workbooks of their own.
if(TARGET questions_test_helpers)
    target_link_libraries(questions_test_helpers PUBLIC PkgConfig::minizip)
endif()
# And copies of boards.
if(TARGET formats_test_board_pictures)
    target_link_libraries(formats_test_board_pictures PRIVATE PkgConfig::minizip)
endif()
# A theme has sounds too.
if(TARGET art_test_released_theme)
    target_link_libraries(art_test_released_theme PRIVATE snl_audio)
endif()

# libspeechd searches its list of 13,000 voices once for each, and ASan would measure the whole list
# every time. A leak inside it can be told from ours only by the slow unwinder.
if(TARGET audio_test_voice AND SNL_SANITIZE)
    set_property(TEST audio/voice APPEND PROPERTY ENVIRONMENT
        "ASAN_OPTIONS=intercept_strstr=0:intercept_strlen=0:intercept_strchr=0:fast_unwind_on_malloc=0"
        "LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/audio/leaks.txt")
    set_property(TEST audio/voice PROPERTY RUN_SERIAL ON)
endif()
