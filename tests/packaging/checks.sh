#!/bin/sh
# What the checks in this folder share. Sourcing it makes $scratch, which goes when the check ends.

root=$(cd "$(dirname "$0")/../.." && pwd -P)
scratch=$(mktemp -d)
game= # the process id of the game while it runs

tidy_up() {
    [ -z "$game" ] || kill -9 "$game" 2>/dev/null || true
    rm -rf "$scratch"
}
trap tidy_up EXIT
trap 'exit 1' HUP INT TERM

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

passed() {
    echo "ok: $*"
}

# Shows what a command printed only if it fails.
quietly() {
    "$@" >"$scratch/output" 2>&1 || { cat "$scratch/output" >&2 && fail "$*"; }
}

# wait_for COMMAND...: tries it for up to a minute.
wait_for() {
    deadline=$(($(date +%s) + 60))
    until "$@"; do
        [ "$(date +%s)" -lt "$deadline" ] || fail "waited in vain for: $*"
        sleep 0.1
    done
}

names_no_checkout() {
    ! grep -rlF "$root/" "$@" || fail "those files hold the path of the checkout"
}

find_window() {
    window=$(xdotool search --onlyvisible --class snakes-and-ladders 2>/dev/null | head -n 1)
    [ -n "$window" ]
}

throws_in() {
    [ ! -f "$1" ] || grep '^{"player"' "$1" || true
}

# A click that comes before the game is ready is dropped, so this clicks until one counts.
has_thrown() {
    [ "$(throws_in "$2" | wc -l)" -lt "$1" ] || return 0
    xdotool mousemove --window "$window" 480 400 click 1
    return 1
}

# click_through COUNT LOG: clicks on the board until the log holds that many throws.
click_through() {
    wait_for find_window
    for throw in $(seq "$1"); do
        wait_for has_thrown "$throw" "$2"
    done
}
