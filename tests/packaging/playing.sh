#!/bin/sh
# What the checks that play on another system share. $launcher starts a program there, $exe is the
# game, and SNL_PROBE=probe has it describe its window.

launcher=${SNL_LAUNCHER:-wine}

start_game() {
    "$launcher" "${exe:?}" "$@" &
    game=$!
}

kill_game() {
    kill -9 "$game"
    wait "$game" 2>/dev/null || true
    game=
    [ "$launcher" != wine ] || wineserver --wait
}

# figures NAME: what follows it in the game's own account of its window.
figures() {
    tr -d '\r' <probe | sed -n "s|^$1 ||p"
}

is_at_rest() {
    [ -f probe ] && [ "$(figures drawing)" = 0 ] && [ -n "$(figures 'widget act/0:')" ]
}

# middle_of NAME[/INDEX]
middle_of() {
    case $1 in */*) ;; *) set -- "$1/0" ;; esac
    figures "widget $1:" | awk '{ print int($1 + $3 / 2), int($2 + $4 / 2) }'
}

is_showing() {
    [ -f probe ] && [ "$(figures screen)" = "$1" ] && [ "$(figures drawing)" = 0 ]
}
