# The target `programs` builds whichever of the two are switched on. On Windows each also gets its
# icon, version and manifest.

set(SNL_PROGRAMS)
foreach(program snl_app_program snl_commands_program)
    if(TARGET ${program})
        list(APPEND SNL_PROGRAMS ${program})
    endif()
endforeach()
if(NOT SNL_PROGRAMS)
    return()
endif()

add_custom_target(programs)
add_dependencies(programs ${SNL_PROGRAMS})

if(WIN32)
    enable_language(RC)
    configure_file(packaging/windows/program.manifest.in windows/program.manifest @ONLY)
    foreach(program IN LISTS SNL_PROGRAMS)
        get_target_property(program_name ${program} OUTPUT_NAME)
        configure_file(packaging/windows/program.rc.in windows/${program_name}.rc @ONLY)
        target_sources(${program} PRIVATE "${PROJECT_BINARY_DIR}/windows/${program_name}.rc")
    endforeach()
endif()
