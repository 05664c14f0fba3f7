# Reads the marked strings and then all strings, and prints those that are unmarked, as FILE:LINE.

BEGIN { RS = ""; FS = "\n" }
{
    places = ""
    split("", texts)
    for (i = 1; i <= NF; i++) {
        if ($i ~ /^#: /) places = places substr($i, 3)
        if ($i ~ /^msg/) part = substr($i, 1, index($i, " ") - 1)
        if ($i !~ /^#/) texts[part] = texts[part] substr($i, index($i, "\""))
    }
    for (part in texts) gsub(/""/, "", texts[part])
    for (count = split(places, place, " "); count; count--) {
        file = substr(place[count], 1, index(place[count], ":"))
        if (FNR == NR) {
            # A context and a plural have no line of their own.
            marked[place[count] texts["msgid"]]
            marked[file texts["msgctxt"]]
            marked[file texts["msgid_plural"]]
        } else if (!((place[count] texts["msgid"]) in marked || (file texts["msgid"]) in marked))
            print place[count] ": " texts["msgid"]
    }
}
