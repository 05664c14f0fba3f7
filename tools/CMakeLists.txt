# Programs that remake files in assets/. What they make is kept in the repository.

add_executable(make-sounds sounds/main.c sounds/synth.c)
target_link_libraries(make-sounds PRIVATE m)
add_custom_target(sounds COMMAND make-sounds "${PROJECT_SOURCE_DIR}/assets/sounds" VERBATIM)
