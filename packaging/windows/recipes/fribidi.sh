#!/bin/sh
# A DLL, because the LGPL lets whoever has the game run it with a FriBidi of their own.
with_meson shared -Ddocs=false -Dstrip=true
