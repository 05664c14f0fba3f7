# Copies Andika Bold and its licence into the build's assets. The font is not kept in the
# repository, and is never passed on without its licence.

find_file(SNL_FONT Andika-Bold.ttf
    PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts
        "$ENV{HOME}/Library/Fonts" "$ENV{HOME}/.local/share/fonts"
    PATH_SUFFIXES truetype/andika sil-andika-fonts TTF truetype
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
    DOC "The game's font")
cmake_path(GET SNL_FONT PARENT_PATH font_folder)
find_file(SNL_FONT_LICENCE NAMES OFL.txt OFL copyright
    PATHS "${font_folder}" /usr/share/doc/fonts-sil-andika
        /usr/share/licenses/sil-andika-fonts /usr/share/licenses/ttf-andika
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
    DOC "The licence of the game's font")

if(SNL_FONT AND SNL_FONT_LICENCE)
    configure_file("${SNL_FONT}" "${SNL_BUILD_ASSETS}/fonts/Andika-Bold.ttf" COPYONLY)
    configure_file("${SNL_FONT_LICENCE}" "${SNL_BUILD_ASSETS}/fonts/Andika-licence.txt" COPYONLY)
else()
    message(STATUS "Andika Bold was not found, so a system font will stand in. "
        "SNL_FONT and SNL_FONT_LICENCE say where it is.")
endif()
