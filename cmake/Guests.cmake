# The layers that serve guests. Only the headers of libmicrohttpd and libqrencode are used: the
# libraries are loaded when somebody invites.

if(TARGET snl_runner)
    snl_add_layer(room USES snl_runner PRIVATELY PkgConfig::cjson)
endif()

if(SNL_BUILD_GAME)
    pkg_check_modules(guests REQUIRED libmicrohttpd>=0.9.71 libqrencode)
    snl_add_layer(hosting USES snl_room snl_art snl_platform)
    target_include_directories(snl_hosting SYSTEM PRIVATE ${guests_INCLUDE_DIRS})
    if(WIN32)
        target_link_libraries(snl_hosting PRIVATE ws2_32 iphlpapi)
    endif()
    target_link_libraries(snl_shell PUBLIC snl_hosting)
endif()
