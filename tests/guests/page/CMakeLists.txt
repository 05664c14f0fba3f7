# The guests' page: its motion in Node alone, and real Chromium pages against the real window.

find_program(NODE NAMES node nodejs)
find_program(CHROMIUM NAMES chromium chromium-browser)
if(NODE)
    add_test(NAME guests/page/motion COMMAND "${NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/test_motion.js")
endif()

if(NODE AND CHROMIUM AND XVFB AND XDOTOOL AND EXISTS "${PROJECT_SOURCE_DIR}/node_modules/playwright-core")
    foreach(name game phones class table)
        add_test(NAME guests/page/${name} COMMAND "${NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.js")
    endforeach()
    # They are long and mostly wait, so they start first, beside others.
    set_tests_properties(guests/page/game guests/page/phones guests/page/class guests/page/table
        PROPERTIES TIMEOUT 600 COST 2 ENVIRONMENT
        "SNL_PROGRAMS=${PROJECT_BINARY_DIR}/bin;LANGUAGE=en;SNL_CHROMIUM=${CHROMIUM}")
else()
    message(NOTICE "The tests in a browser are left out: they need Xvfb, xdotool and ./run setup browser")
endif()
