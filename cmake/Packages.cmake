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

if(NOT SNL_LAYOUT STREQUAL "gnu")
    set(CPACK_GENERATOR ZIP)
elseif(EXISTS /etc/debian_version)
    set(CPACK_GENERATOR DEB TGZ)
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
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libfontconfig1, libmicrohttpd12, libqrencode4, libsdl2-mixer-2.0-0")
# Opening links, choosing files, speech, and the letters of every language and emoji.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils "zenity | kdialog"
    libspeechd2 speech-dispatcher speech-dispatcher-espeak-ng
    fonts-noto-core "fonts-wqy-microhei | fonts-noto-cjk" fonts-noto-color-emoji)
set(CPACK_PRE_BUILD_SCRIPTS "${PROJECT_SOURCE_DIR}/packaging/linux/finish-deb.cmake")

include(CPack)
