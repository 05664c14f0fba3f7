#!/bin/sh
# Works the real window for the scripts that take its picture. Source it from the top folder, on an
# X server of 1280 x 800. Widgets are named as the probe lists them: see src/window/app/probe.c.

scratch=$(mktemp -d)
game=
trap '[ -z "$game" ] || kill "$game"; wait; rm -rf "$scratch"' EXIT
export SNL_PROBE="$scratch/probe" SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy LANGUAGE=en

# await PATTERN: waits for such a line in the probe.
await() {
    for _ in $(seq 1200); do
        if grep -qs "^$1" "$SNL_PROBE"; then
            return
        fi
        kill -0 "$game"
        sleep 0.05
    done
    echo "The window never showed \"$1\". It has:" >&2
    cat "$SNL_PROBE" >&2
    exit 1
}

# start ARGUMENTS...: as for somebody who has never played.
start() {
    rm -f "$SNL_PROBE"
    XDG_DATA_HOME=$(mktemp -d "$scratch/home.XXXXXX") \
        build/bin/snakes-and-ladders --size 1280x800 --listen 127.0.0.1 "$@" &
    game=$!
    await "drawing 0"
}

stop() {
    kill "$game"
    wait "$game"
    game=
}

# Returns once all input so far has been handled: the probe counts clicks of the middle button.
catch_up() {
    marks=$(sed -n 's/^marks //p' "$SNL_PROBE")
    xdotool click 2
    await "marks $((marks + 1))\$"
}

# point_at NAME[/INDEX]
point_at() {
    case $1 in
    */*) widget=$1 ;;
    *) widget=$1/0 ;;
    esac
    await "widget $widget:"
    grep "^widget $widget:" "$SNL_PROBE" | cut -d: -f2 | {
        read -r x y width height
        xdotool mousemove $((x + width / 2)) $((y + height / 2))
    }
}

# click NAME[/INDEX]...
click() {
    for each; do
        point_at "$each"
        xdotool click 1
        catch_up
    done
}
