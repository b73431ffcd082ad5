# Turns the examples of a man page or the README into a shell script that prints them back, with
# what the commands really print in place of what the page says. The page's own text goes to the
# file `promised`. Examples that match `absent` are left out.
#
# An example is a `.Bd -literal` or ```console block, of one of two kinds:
#   - commands after "$ ", which go on after a last |, && or \, each followed by its output; where
#     "$ cat NAME" shows a file that no command has made, the file is made from what is shown;
#   - a script, which starts with #! and whose second line, "# NAME ...", gives its file's name.

function quoted(text) {
    gsub(/'/, "'\\''", text)
    return "'" text "'"
}

function save_script(    i, words) {
    split(line[2], words, " ")
    for (i = 1; i <= count; i++)
        print "printf '%s\\n' " quoted(line[i]) " >>" words[2]
    print "chmod +x " words[2]
}

function make_shown_file(at,    i, text) {
    for (i = at + 1; i <= count && line[i] !~ /^\$ /; i++)
        text = text " " quoted(line[i])
    print "[ -e " substr(line[at], 7) " ] || printf '%s\\n'" text " >" substr(line[at], 7)
}

function run_commands(    i, command) {
    for (i = 1; i <= count; i++) {
        print line[i] >promised
        if (command == "" && line[i] !~ /^\$ /)
            continue
        print "printf '%s\\n' " quoted(line[i])
        if (line[i] ~ /^\$ cat [a-z]+$/)
            make_shown_file(i)
        command = command line[i] "\n"
        if (line[i] !~ /(\||&&|\\)$/) {
            printf "%s", substr(command, 3)
            command = ""
        }
    }
}

/^\.Bd -literal/ || /^```console/ { inside = 1; count = left_out = 0; next }

inside && /^(\.Ed|```)$/ {
    inside = 0
    if (line[1] ~ /^#!/)
        save_script()
    else if (!left_out)
        run_commands()
}

inside {
    if (FILENAME ~ /\.[157]$/) {
        sub(/^\\&/, "")
        gsub(/\\e/, "\\")
    }
    line[++count] = $0
    left_out += absent != "" && $0 ~ absent
}
