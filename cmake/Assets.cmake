# The target snl_assets keeps a copy of assets/ in the build tree, where an install would have it,
# so that the programs and the tests find it in one way.

set(SNL_BUILD_ASSETS "${PROJECT_BINARY_DIR}/share/snakes-and-ladders")

file(GLOB_RECURSE asset_names CONFIGURE_DEPENDS
    RELATIVE "${PROJECT_SOURCE_DIR}/assets" "${PROJECT_SOURCE_DIR}/assets/*")
list(TRANSFORM asset_names PREPEND "${SNL_BUILD_ASSETS}/" OUTPUT_VARIABLE asset_copies)

foreach(name IN LISTS asset_names)
    add_custom_command(OUTPUT "${SNL_BUILD_ASSETS}/${name}"
        COMMAND ${CMAKE_COMMAND} -E copy
            "${PROJECT_SOURCE_DIR}/assets/${name}" "${SNL_BUILD_ASSETS}/${name}"
        DEPENDS "${PROJECT_SOURCE_DIR}/assets/${name}"
        COMMENT "Copying ${name}"
        VERBATIM)
endforeach()
add_custom_target(snl_assets ALL DEPENDS ${asset_copies})

# What has left assets/ leaves the copy too.
foreach(copy IN LISTS SNL_COPIED_ASSETS)
    if(NOT copy IN_LIST asset_copies)
        file(REMOVE "${copy}")
    endif()
endforeach()
set(SNL_COPIED_ASSETS "${asset_copies}" CACHE INTERNAL "")
