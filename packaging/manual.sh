#!/bin/sh
# Usage: manual.sh OUTPUT [EMULATOR...] PROGRAM
# Writes the man page: plymark.1.in, filled in with the program's --help and `list`.
set -eu
output=$1
shift

# With this margin, argp puts each paragraph and each option on one line.
export ARGP_HELP_FMT=rmargin=9999,no-dup-args-note

# Each text is taken first, so that a failure of the program is not lost in a pipe.
version=$("$@" --version)
overview=$("$@" --help)
list=$("$@" list)
helps=$(for name in $(echo "$overview" | sed -n 's/^  \([a-z]*\) .*/\1/p'); do
    "$@" "$name" --help || exit
done)

# Makes text safe for roff, and `this` bold.
escape() {
    # shellcheck disable=SC2016 # the backquotes are text
    printf '%s\n' "$1" | sed -e 's/\\/\\e/g; s/-/\\-/g; s/^\./\\\&./' -e "s/'/\\\\(aq/g" \
        -e 's/`\([^`]*\)`/\\fB\1\\fR/g'
}

# A term and its meaning are parted by two spaces or more.
entry='function entry(line,  parts) {
    sub(/^ +/, "", line)
    split(line, parts, /  +/)
    print ".TP\n\\fB" parts[1] "\\fR\n\\&" parts[2]
}'

commands_write() {
    escape "$helps" | awk "$entry"'
        in_example && /^  / { print substr($0, 3); next }
        in_example          { print ".EE\n.RE"; in_example = 0 }
        /^Usage: /          { print ".SS " $3 }
        /^(Usage|  or): /   { sub(/^[^:]*: +/, ""); print "\\fB" $0 "\\fR\n.br"; next }
        /^Examples?:$/      { print ".PP\n" $0 "\n.RS\n.EX"; in_example = 1; next }
        /\\-\\-(help|usage)  / { next }
        /^  +\\-/           { entry($0); next }
        NF                  { sub(/^ /, ""); print ".PP\n" $0 }
        END                 { if (in_example) print ".EE\n.RE" }'
}

list_write() {
    escape "$list" | awk "$entry"'
        /^      / && has_name && !in_options { print ".RS"; in_options = 1 }
        /^      /  { entry($0); next }
        in_options { print ".RE"; in_options = 0 }
        /^  /      { entry($0); has_name = 1; next }
        NF         { print ".SS " $0; has_name = 0 }'
}

while IFS= read -r line; do
    case $line in
    @TITLE) echo ".TH PLYMARK 1 $(date -u -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}" +%F) \"$version\"" ;;
    @COMMANDS) commands_write ;;
    @LIST) list_write ;;
    *) printf '%s\n' "$line" ;;
    esac
done <"$(dirname "$0")/plymark.1.in" >"$output"
