#!/bin/sh
# Events, surfaces, WAV files and controllers. The page itself is the window and plays the sound.
config=source/include/SDL_config_emscripten.h
sed -i -E '/define (SDL_(AUDIO|VIDEO|POWER|FILESYSTEM|LOADSO|SENSOR)_|HAVE_(ICONV|SIGACTION|SIGNAL_H))/d' $config
printf '#define SDL_%s_DISABLED 1\n' AUDIO VIDEO RENDER POWER FILESYSTEM LOADSO SENSOR >>$config
# shellcheck disable=SC2046 # one file for each word
compile SDL2 "-Iinclude -DSDL_LEAN_AND_MEAN=1" $(sources 'src/*.c' $(printf 'src/%s/*.c ' atomic \
    audio cpuinfo events file joystick joystick/emscripten locale locale/emscripten stdlib thread \
    thread/generic timer timer/unix video))
headers SDL2 source/include/*.h
describe sdl2 "Cflags: -I${prefix:?}/include/SDL2" SDL2
