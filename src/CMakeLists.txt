# The layers, lowest first. docs/architecture.md says what each is for.

file(GLOB engine_sources CONFIGURE_DEPENDS rules/*.c odds/*.c generator/*.c)
add_library(snl STATIC ${engine_sources})
add_library(snl::snl ALIAS snl)
target_include_directories(snl PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_include_directories(snl PRIVATE rules)
if(NOT MSVC)
    target_link_libraries(snl PUBLIC m)
endif()
set_target_properties(snl PROPERTIES POSITION_INDEPENDENT_CODE ON)

if(NOT SNL_BUILD_CLI AND NOT SNL_BUILD_GAME)
    return()
endif()

snl_add_layer(base USES m PRIVATELY PkgConfig::utf8proc)
target_compile_definitions(snl_base PUBLIC
    PROGRAM_VERSION="${PROJECT_VERSION}" $<$<NOT:$<PLATFORM_ID:Windows>>:_DEFAULT_SOURCE>)

include(Assets)
snl_add_layer(os USES snl_base)
add_dependencies(snl_os snl_assets)
snl_add_layer(reader USES snl_os PRIVATELY Iconv::Iconv PkgConfig::utf8proc)
snl_add_layer(svg USES snl_base PRIVATELY PkgConfig::expat)

snl_add_layer(match USES snl snl_base PRIVATELY PkgConfig::cjson)
snl_add_layer(editing USES snl_match)
snl_add_layer(questions USES snl_match snl_reader PRIVATELY PkgConfig::minizip PkgConfig::expat)
snl_add_layer(formats USES snl_questions snl_svg
    PRIVATELY PkgConfig::cjson PkgConfig::minizip PkgConfig::utf8proc)
snl_add_layer(storage USES snl_formats snl_editing)
snl_add_layer(options USES snl_storage)

if(SNL_BUILD_CLI)
    snl_add_layer(cli USES snl_options PkgConfig::cjson PRIVATELY Threads::Threads)
    snl_add_program(snl cli)
endif()

snl_add_layer(view USES snl_match)
snl_add_layer(runner USES snl_view snl_storage)

if(SNL_BUILD_GAME)
    include(Font)
    snl_add_layer(paint USES snl_base PkgConfig::sdl PRIVATELY PkgConfig::pixman)
    snl_add_layer(text USES snl_paint snl_os
        PRIVATELY PkgConfig::text PkgConfig::utf8proc snl_system_fonts)
    snl_add_layer(audio USES snl_os PkgConfig::sdl)
    snl_add_layer(platform USES snl snl_paint snl_os)
    if(WIN32)
        target_link_libraries(snl_platform PRIVATE comdlg32)
    endif()
    snl_add_layer(art USES snl_paint snl_text snl_view snl_formats PRIVATELY PkgConfig::photos)
    snl_add_layer(print USES snl_art snl_storage PkgConfig::cairo PRIVATELY ZLIB::ZLIB)
    snl_add_layer(ui USES snl_art snl_platform)
    snl_add_layer(shell USES snl_ui snl_print snl_runner snl_audio)
    snl_add_layer(launch USES snl_shell)
    snl_add_layer(screens USES snl_launch)
    snl_add_layer(app USES snl_screens snl_options)
    snl_add_program(snakes-and-ladders app WIN32)
endif()
