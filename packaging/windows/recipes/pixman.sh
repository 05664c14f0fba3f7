#!/bin/sh
with_meson static -Dtests=disabled -Dgtk=disabled -Dlibpng=disabled -Dopenmp=disabled
