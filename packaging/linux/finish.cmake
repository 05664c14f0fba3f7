# Run by cpack on the staged files: what each package needs beyond a plain install.

if(NOT CPACK_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()

if(NOT CPACK_GENERATOR STREQUAL "DEB")
    file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/libraries" packages REGEX "^lib")
    list(TRANSFORM packages REPLACE "^[^ ]+ +" "")
    list(REMOVE_DUPLICATES packages)
    list(JOIN packages " " packages)
    configure_file("${CMAKE_CURRENT_LIST_DIR}/README.txt.in" "${CPACK_TEMPORARY_DIRECTORY}/README.txt" @ONLY)
    return()
endif()

set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")
set(changelog "${share}/doc/${CPACK_PACKAGE_NAME}/changelog")
set(ENV{LC_ALL} C)
string(TIMESTAMP today "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${changelog}"
    "${CPACK_PACKAGE_NAME} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
    "  * Release ${CPACK_PACKAGE_VERSION}.\n\n"
    " -- ${CPACK_PACKAGE_CONTACT}  ${today}\n")
file(WRITE "${share}/lintian/overrides/${CPACK_PACKAGE_NAME}"
    "# Debian and Ubuntu have no libjpeg in common, and this package serves both.\n"
    "embedded-library libjpeg*\n")

file(GLOB pages "${share}/man/*/*")
execute_process(COMMAND gzip -9n "${changelog}" ${pages} COMMAND_ERROR_IS_FATAL ANY)
# Whatever the umask of the person who builds it.
execute_process(COMMAND chmod -R u=rwX,go=rX "${CPACK_TEMPORARY_DIRECTORY}"
    COMMAND_ERROR_IS_FATAL ANY)
