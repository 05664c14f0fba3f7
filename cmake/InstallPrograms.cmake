# The component `game`: the programs and their assets, in one of the layouts that
# src/base/os/disk.c looks for.

include(GNUInstallDirs)

if(WIN32)
    set(usual_layout windows)
elseif(APPLE AND SNL_BUILD_GAME)
    set(usual_layout macos)
else()
    set(usual_layout gnu)
endif()
set(SNL_LAYOUT ${usual_layout} CACHE STRING "How an install is laid out: gnu, windows or macos")

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)
set(id snakes-and-ladders)

if(SNL_LAYOUT STREQUAL "windows")
    set(program_folder .)
    set(asset_folder assets)
    install(FILES packaging/windows/README.txt DESTINATION .)
    install(FILES LICENSE DESTINATION licences RENAME ${id}.txt)
    if(SNL_WINDOWS_LIBRARIES)
        install(DIRECTORY "${SNL_WINDOWS_LIBRARIES}/zip/" DESTINATION .)
    endif()
elseif(SNL_LAYOUT STREQUAL "macos")
    set(contents "Snakes & Ladders.app/Contents")
    set(program_folder "${contents}/MacOS")
    set(asset_folder "${contents}/Resources")
    configure_file(packaging/macos/Info.plist.in Info.plist @ONLY)
    install(FILES "${PROJECT_BINARY_DIR}/Info.plist" DESTINATION "${contents}")
    install(FILES packaging/icon/icon.icns LICENSE DESTINATION "${asset_folder}")
elseif(SNL_LAYOUT STREQUAL "gnu")
    set(program_folder "${CMAKE_INSTALL_BINDIR}")
    cmake_path(SET asset_folder NORMALIZE "${program_folder}/../share/${id}")
    install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/${id}" RENAME copyright)
else()
    message(FATAL_ERROR "SNL_LAYOUT must be gnu, windows or macos, not \"${SNL_LAYOUT}\".")
endif()

install(TARGETS ${SNL_PROGRAMS} DESTINATION "${program_folder}")
install(DIRECTORY "${PROJECT_BINARY_DIR}/share/${id}/" DESTINATION "${asset_folder}")

# The game for a browser is among the assets once ./run has made it, and its terms go with it.
if(SNL_BUILD_GAME AND SNL_LAYOUT STREQUAL "gnu")
    install(DIRECTORY dist/web/licences/ OPTIONAL
        DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/${id}/licences/web")
elseif(SNL_BUILD_GAME)
    install(DIRECTORY dist/web/licences/ OPTIONAL DESTINATION licences/web)
endif()

if(NOT SNL_LAYOUT STREQUAL "gnu")
    return()
endif()

if(SNL_BUILD_CLI)
    install(FILES packaging/man/snl.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
endif()

if(SNL_BUILD_GAME)
    set(share "${CMAKE_INSTALL_DATAROOTDIR}")
    install(FILES packaging/man/${id}.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
    snl_install_translated(${id}.desktop --desktop DESTINATION "${share}/applications")
    snl_install_translated(local.snakes_and_ladders.game.metainfo.xml --xml
        DESTINATION "${share}/metainfo")
    snl_install_translated(mime.xml --xml DESTINATION "${share}/mime/packages" RENAME ${id}.xml)
    install(FILES packaging/icon/icon.svg
        DESTINATION "${share}/icons/hicolor/scalable/apps" RENAME ${id}.svg)
    foreach(size 16 24 32 48 64 128 256 512)
        install(FILES packaging/icon/${size}.png
            DESTINATION "${share}/icons/hicolor/${size}x${size}/apps" RENAME ${id}.png)
    endforeach()
endif()
