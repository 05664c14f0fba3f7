# Reads a catalogue that has been merged with the template, and fails on what msgfmt lets pass: a
# sentence with no translation, and a {placeholder} that is lost or made up.

function unquoted(line) {
    sub(/^[^"]*"/, "", line)
    return substr(line, 1, length(line) - 1)
}

# The words after the colon in {all: to } are translated.
function lacks(text, other) {
    for (; match(other, /[{][a-z0-9_]+[}:]/); other = substr(other, RSTART + RLENGTH))
        if (!index(text, substr(other, RSTART, RLENGTH))) return 1
    return 0
}

function fault(reason) {
    printf "%s: \"%s\" %s\n", catalogue, english, reason
    failed = 1
}

BEGIN { RS = ""; FS = "\n" }
{
    english = ""
    forms = 0
    for (i = 1; i <= NF; i++) {
        if ($i ~ /^msg/) part = $i ~ /^msgstr/ ? ++forms : $i ~ /^msgid / ? "english" : ""
        if ($i ~ /^msgstr/) form[forms] = ""
        if ($i ~ /^#/ || part == "") continue
        if (part == "english") english = english unquoted($i)
        else form[part] = form[part] unquoted($i)
    }
    for (i = 1; i <= forms && english != ""; i++) {
        if (form[i] == "" || $0 ~ /(^|\n)#, fuzzy/) fault("is not translated")
        else if (lacks(form[i], english) || lacks(english, form[i])) fault("has other {placeholders}")
        else continue
        break
    }
}
END { exit failed }
