# snl_add_layer(NAME [USES targets...] [PRIVATELY targets...])
#
# Makes the library snl_NAME from src/NAME. A layer sees only the headers of the layers that it
# uses, so an include that goes the wrong way fails the build.
function(snl_add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;PRIVATELY")
    set(folder "${PROJECT_SOURCE_DIR}/src/${name}")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.c")
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    add_library(snl_${name} STATIC ${sources})
    target_include_directories(snl_${name} PUBLIC "${folder}")
    target_link_libraries(snl_${name} PUBLIC ${layer_USES} PRIVATE ${layer_PRIVATELY})
endfunction()

# snl_add_program(NAME LAYER [add_executable options...])
#
# Makes bin/NAME from src/LAYER/main.c. The rest of the folder is a layer, which tests can link.
function(snl_add_program name layer)
    add_executable(snl_${layer}_program ${ARGN} "${PROJECT_SOURCE_DIR}/src/${layer}/main.c")
    target_link_libraries(snl_${layer}_program PRIVATE snl_${layer})
    set_target_properties(snl_${layer}_program PROPERTIES
        OUTPUT_NAME ${name}
        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endfunction()
