#!/bin/sh
# shellcheck disable=SC2046 # one option for each word
with_cmake -DSDL2MIXER_SAMPLES=OFF -DSDL2MIXER_VENDORED=OFF -DSDL2MIXER_VORBIS=STB \
    $(printf -- '-DSDL2MIXER_%s=OFF ' CMD FLAC MIDI MOD MP3 OPUS WAVPACK)
describe SDL2_mixer "Requires: sdl2"
