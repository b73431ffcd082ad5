# Bash completion for tile-gen, tile-check, tile-render and tile-stats.

# Prints the values that option $2 of tool $1 takes. Fails if a file name is wanted instead.
_tile_values() {
    case $1:$2 in
    tile-gen:-f | tile-gen:--to) echo tiling numbers classic colors ;;
    *:-f | *:--to) echo ascii unicode ansi ppm ppm-plain svg tiling grid list corners ;;
    *:--from) echo auto tiling grid outline color list corners ;;
    *:--color-by) echo distinct orientation level nest none label ;;
    *:--rotate) echo 0 90 180 270 ;;
    *:--flip) echo lr tb transpose ;;
    *:--steps) echo level tile ;;
    *:--problem) echo classic luogu-p1228 timus-1401 boj-14601 cses-2423 ;;
    *:--judge) echo testlib kattis cms dmoj ;;
    *:--field) echo rows cols holes uncovered tiles bad_pieces nw ne sw se blocks seams recursive file board hole_row hole_col ;;
    *:--base) echo 0 1 ;;
    *:--hole | *:--empty-mark) echo none ;;
    *:-[jns] | *:--size* | *:--jobs | *:--input | *:--where | *:--testset | *:--group | *:--hole-mark | *:--window | *:--seed | *:--*limit | *:--max-* | *:--cell | *:--fit | *:--step) ;;
    tile-gen:--fill) return 1 ;;
    tile-gen:*) ;;
    *) return 1 ;;
    esac
}

_tile() {
    local word=$2 option=$3 words
    # Bash makes three words of --option=value, or before version 4 one.
    [[ ${COMP_WORDS[COMP_CWORD]} != --*=* ]] || option=${COMP_WORDS[COMP_CWORD]%%=*}
    [[ $option != = ]] || option=${COMP_WORDS[COMP_CWORD - 2]}
    if [[ $word == -* ]]; then
        words=$("${1/#\~/$HOME}" --help | sed -n 's/^  \(-.,\)\{0,1\} *\(--[a-z-]*\).*/\2/p')
    elif ! words=$(_tile_values "${1##*/}" "$option"); then
        # Bash 3.2 has no compopt; there, every empty answer falls back on file names.
        type compopt >/dev/null 2>&1 && compopt -o default
    fi
    # shellcheck disable=SC2207 # the words have no blanks, and bash 3.2 has no mapfile
    COMPREPLY=($(compgen -W "$words" -- "$word" || :))
}

if type compopt >/dev/null 2>&1; then
    complete -F _tile tile-gen tile-check tile-render tile-stats
else
    complete -o default -F _tile tile-gen tile-check tile-render tile-stats
fi
