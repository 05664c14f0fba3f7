# Makes a catalogue from the template, in which each sentence is two fifths longer. One that is
# nothing but values and marks, or has several lines, is left in English.

function lengthened(line,    text, more) {
    text = substr(line, index(line, "\"") + 1)
    sub(/"$/, "", text)
    if (text !~ /[A-Za-z][a-z]/ || text ~ /\\n$/) return "\"\""
    while (length(more) < length(text) * 0.4 - 1) more = more (length(more) % 8 == 3 ? " " : "n")
    return "\"" text more "ö\""
}

BEGIN { print "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\nPlural-Forms: nplurals=2; plural=n != 1;\\n\"" }
!begun { begun = $0 == ""; next }
/^msgid / { one = $0 }
/^msgid_plural / { several = $0 }
/^msgstr / { $0 = "msgstr " lengthened(one) }
/^msgstr\[0/ { $0 = "msgstr[0] " lengthened(one) }
/^msgstr\[1/ { $0 = "msgstr[1] " lengthened(several) }
{ print }
