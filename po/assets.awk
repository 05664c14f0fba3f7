# Prints the words in shipped boards, themes and journeys as a template. Each gets the context that
# the game looks it up in.

function entry(context, text, note) {
    gsub(/[\\"]/, "\\\\&", text)
    printf "#. %s\n#: %s\nmsgctxt \"%s\"\nmsgid \"%s\"\nmsgstr \"\"\n\n", note, FILENAME, context, text
}

BEGIN { print "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n" }
FNR == 1 { squares = 100 }
/^\[/ { section = $0 }
/^#/ || !/ = / { next }
{
    key = substr($0, 1, index($0, " = ") - 1)
    value = substr($0, index($0, " = ") + 3)
}

FILENAME ~ /\.board$/ {
    if (key == "name") name = value
    if (name == "Puzzle") next # the program has that word
    if (key == "squares") entry(name ", " (squares = value) " squares", name, "The name of a board.")
    if (section == "[labels]") entry(name ", " squares " squares", value, "In a square: keep it short.")
    next
}
FILENAME ~ /theme\.ini$/ {
    if (section == "[words]") entry("theme", value, "What this world has for a snake or a ladder.")
    else if (key == "name") entry("theme", value, section == "[theme]" ? "A world." : "A character.")
    next
}
key == "name" || key == "sentence" { entry("journey", value, "For a child who is learning to read.") }
