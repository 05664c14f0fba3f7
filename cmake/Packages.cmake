# What `cpack` makes. The packages are for players, so they hold the game and not the library.

set(SNL_PACKAGER "The Snakes & Ladders authors <nobody@example.org>"
    CACHE STRING "The name and address that a .deb gives as its maintainer")

set(CPACK_PACKAGE_NAME snakes-and-ladders)
set(CPACK_PACKAGE_CONTACT "${SNL_PACKAGER}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "board game for one to six players")
string(TOLOWER "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" system)
set(CPACK_PACKAGE_FILE_NAME "${CPACK_PACKAGE_NAME}-${PROJECT_VERSION}-${system}")
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR}" ${PROJECT_NAME} game /)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

# snl_carry(TARGET NAME PACKAGE)
#
# Links libNAME.a into the programs in place of the shared library, and installs its licence. Its
# symbols are hidden, or SDL2_image would call this libjpeg while expecting the system's.
function(snl_carry target name package)
    if(NOT TARGET ${target})
        return()
    endif()
    get_target_property(libraries ${target} INTERFACE_LINK_LIBRARIES)
    list(TRANSFORM libraries REPLACE "/lib${name}\\.so$" "/lib${name}.a")
    set_property(TARGET ${target} PROPERTY INTERFACE_LINK_LIBRARIES ${libraries})
    target_link_options(${target} INTERFACE LINKER:--exclude-libs,lib${name}.a)
    file(REAL_PATH /usr/share/doc/${package}/copyright licence)
    install(FILES "${licence}" COMPONENT game RENAME lib${name}.txt
        DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/${CPACK_PACKAGE_NAME}/licences")
endfunction()

if(NOT SNL_LAYOUT STREQUAL "gnu")
    set(CPACK_GENERATOR ZIP)
elseif(EXISTS /etc/debian_version)
    set(CPACK_GENERATOR DEB TGZ)
    # These two go by other names from one release to the next. packaging/linux/libraries has the rest.
    snl_carry(PkgConfig::utf8proc utf8proc libutf8proc-dev)
    snl_carry(PkgConfig::photos jpeg libjpeg-dev)
else()
    set(CPACK_GENERATOR TGZ)
endif()

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# Debian keeps the section `games` for programs in /usr/games, which is not on everyone's path.
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Snakes & Ladders for families and classrooms, with computer players, house
rules, five themes and the exact odds of every game. Make your own boards,
with words, pictures and questions, and print them. Guests can join from the
browser of a phone. The program snl checks, plays and analyses boards in a
terminal.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded while the game runs, so the search for shared libraries does not see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libmicrohttpd12, libwayland-client0")
# Opening links, choosing files, speech, and the letters of every language and emoji.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils "zenity | kdialog"
    speech-dispatcher speech-dispatcher-espeak-ng
    fonts-noto-core "fonts-wqy-microhei | fonts-noto-cjk" fonts-noto-color-emoji)
set(CPACK_PRE_BUILD_SCRIPTS "${PROJECT_SOURCE_DIR}/packaging/linux/finish.cmake")

include(CPack)
