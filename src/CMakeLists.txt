# The ten rooms and their parts, lowest first. docs/developers/architecture.md says what each is for.

file(GLOB engine_sources CONFIGURE_DEPENDS engine/*/*.c)
add_library(snl STATIC ${engine_sources})
add_library(snl::snl ALIAS snl)
target_include_directories(snl PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_include_directories(snl PRIVATE engine/rules)
if(NOT MSVC)
    target_link_libraries(snl PUBLIC m)
endif()
set_target_properties(snl PROPERTIES POSITION_INDEPENDENT_CODE ON)

if(NOT SNL_BUILD_CLI AND NOT SNL_BUILD_GAME)
    return()
endif()

snl_add_part(base/basics USES m PRIVATELY PkgConfig::utf8proc)
target_compile_definitions(snl_basics PUBLIC
    PROGRAM_VERSION="${PROJECT_VERSION}" $<$<NOT:$<PLATFORM_ID:Windows>>:_DEFAULT_SOURCE>)
include(Assets)
snl_add_part(base/os USES snl_basics)
add_dependencies(snl_os snl_assets)
snl_add_part(base/jobs USES snl snl_basics PRIVATELY Threads::Threads)

snl_add_part(game/match WITH game/questions game/puzzles USES snl snl_basics
    PRIVATELY PkgConfig::cjson PkgConfig::utf8proc)
snl_add_part(game/editing USES snl_match)

snl_add_part(files/syntax USES snl_os PRIVATELY Iconv::Iconv PkgConfig::utf8proc)
snl_add_part(files/pictures USES snl_os PRIVATELY PkgConfig::expat)
snl_add_part(files/question_lists USES snl_match snl_syntax
    PRIVATELY snl_jobs PkgConfig::cjson PkgConfig::minizip PkgConfig::expat)
snl_add_part(files/themes USES snl_match snl_syntax)
snl_add_part(files/boards USES snl_editing snl_question_lists snl_pictures
    PRIVATELY PkgConfig::cjson PkgConfig::minizip PkgConfig::utf8proc)
snl_add_part(files/saves USES snl_boards)
snl_add_part(files/lessons USES snl_saves)
snl_add_part(files/journeys USES snl_boards snl_themes)
snl_add_part(files/album USES snl_saves)
snl_add_part(files/settings USES snl_saves)
snl_add_part(files/backup USES snl_saves PRIVATELY PkgConfig::minizip)

snl_add_part(play/layout USES snl_match)
snl_add_part(play/motion USES snl_layout)
snl_add_part(play/runner USES snl_motion snl_jobs snl_album snl_settings)

if(SNL_BUILD_GAME)
    include(Font)
    snl_add_part(drawing/canvas USES snl_jobs PkgConfig::sdl PRIVATELY PkgConfig::pixman)
    snl_add_part(drawing/text USES snl_canvas snl_os
        PRIVATELY PkgConfig::text PkgConfig::utf8proc snl_system_fonts)
    snl_add_part(drawing/art USES snl_text snl_motion snl_journeys PRIVATELY PkgConfig::photos)
    snl_add_wide(drawing/canvas copying.c turning.c)
    snl_add_wide(drawing/art stretch.c)
    snl_add_part(drawing/print USES snl_art snl_settings PkgConfig::cairo)

    snl_add_part(devices/sound USES snl_os snl_jobs PkgConfig::sdl
        PRIVATELY $<TARGET_NAME_IF_EXISTS:PkgConfig::speechd>)
    snl_add_part(devices/desktop USES snl_canvas snl_os)
    if(WIN32)
        target_link_libraries(snl_desktop PRIVATE comdlg32)
    endif()
    snl_add_part(devices/input USES snl_desktop)
endif()

if(SNL_HOSTING)
    snl_add_part(guests/room USES snl_runner snl_themes
        PRIVATELY PkgConfig::cjson PkgConfig::utf8proc)
endif()
if(SNL_HOSTING AND SNL_BUILD_GAME)
    snl_add_part(guests/server USES snl_room snl_art snl_desktop)
    target_include_directories(snl_server SYSTEM PRIVATE ${guests_INCLUDE_DIRS})
    if(WIN32)
        target_link_libraries(snl_server PRIVATE ws2_32 iphlpapi)
    endif()
endif()

snl_add_part(terminal/options USES snl_lessons)
if(SNL_BUILD_CLI)
    snl_add_part(terminal/commands USES snl_options snl_jobs PkgConfig::cjson)
    snl_add_program(snl terminal/commands)
endif()

if(SNL_BUILD_GAME)
    snl_add_part(window/widgets USES snl_art snl_input)
    snl_add_part(window/shell USES snl_widgets snl_print snl_runner snl_sound)
    snl_add_part(window/launch USES snl_shell snl_lessons)
    snl_add_part(window/screens USES snl_launch snl_backup)
    snl_add_part(window/app USES snl_screens snl_options)
    snl_add_program(snakes-and-ladders window/app WIN32)
    # These are much of the program's memory, and little of its time.
    foreach(part screens shell launch app options print desktop input runner
            boards question_lists themes journeys settings backup lessons editing)
        target_compile_options(snl_${part} PRIVATE
            $<$<AND:$<CONFIG:Release>,$<PLATFORM_ID:Linux>>:-Os>)
    endforeach()

    target_compile_definitions(snl_shell PUBLIC SNL_HOSTING=$<BOOL:${SNL_HOSTING}>)
    if(SNL_HOSTING)
        target_link_libraries(snl_shell PUBLIC snl_server)
        target_link_libraries(snl_screens PRIVATE PkgConfig::qrencode)
    else() # their headers stand in for them
        file(GLOB guest_screens window/screens/guests/*.c)
        set_source_files_properties(window/shell/guests.c ${guest_screens} PROPERTIES HEADER_FILE_ONLY ON)
    endif()
endif()
