# Adds the notes of the first file to the template that follows it, as comments for translators.

FNR == NR {
    if (split($0, cells, "\t") == 2) note["msgid \"" cells[1] "\""] = cells[2]
    next
}
/^msgctxt/ { context = $0 "\n"; next }
!context && $0 in note { print "#. " note[$0] }
{ print context $0; context = "" }
