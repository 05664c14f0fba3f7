# The language, warnings and sanitizers that every target of this project is built with.

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Kind of build" FORCE)
    endif()
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes
        -Wformat=2 -Wundef -Wvla -Wwrite-strings
        # A seed gives one generated board everywhere only if a * b + c rounds the same everywhere.
        -ffp-contract=off
        "-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=")
    if(MINGW)
        add_compile_options(-Wno-float-conversion) # its own isinf and isnan set that off
    endif()
    if(SNL_WARNINGS_AS_ERRORS)
        add_compile_options(-Werror)
    endif()
endif()

if(SNL_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()

if(SNL_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
