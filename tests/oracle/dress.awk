# Writes a grid of numbers (hole 0) in every layout, whole and with seeded corruptions, to the files
# DIR/LAYOUT.N. Case N has the same cells in every layout, and case 0 is the board as it came.
#
#   awk -v dir=DIR -v cases=COUNT -v seed=SEED [-v spoil=1 | -v damage=1] [-v only=LAYOUT] -f dress.awk
#
# A corruption may leave the board right. With `spoil`, every case is wrong for certain: it has a
# junk token, a surplus row of blanks, a wrong second board, or tiles that were never written. With
# `damage`, the last board lacks or repeats a row or a column, has a short row, or is a further one
# that is wrong or cut off.

# Each of `settings` is key=value, with & between them. The keys and their defaults are in plain().
function layout(name, settings,    parts, count, i, at, file) {
    if (only != "" && name != only)
        return
    plain()
    count = split(settings, parts, /&/) # a string of one character would also split at line ends
    for (i = 1; i <= count; i++) {
        at = index(parts[i], "=")
        style[substr(parts[i], 1, at - 1)] = substr(parts[i], at + 1)
    }
    file = dir "/" name "." this_case
    if (follows_right)
        write_right_board(file)
    write_board(file)
    if (second_board)
        write_second_board(file)
    close(file)
}

function plain() {
    style["before"] = style["after"] = style["open"] = style["close"] = style["rule"] = ""
    style["index"] = style["corner"] = style["head"] = style["between"] = ""
    style["cell"] = "%s"; style["sep"] = " "; style["end"] = "\n"
    style["hole"] = "0"; style["labels"] = "numbers"
}

function layouts(    digits, wide) {
    digits = length(int(rows * cols / 3) "")
    wide = digits < 2 ? 2 : digits
    layout("clean", "")
    layout("tabs", "sep=\t&close=\t&hole=-1")
    layout("classic", "sep=\t&close=\t&end=\n\n\n&labels=from-two&hole=1")
    layout("commas", "sep=,&hole=X")
    layout("semicolons", "sep=; &hole=*")
    layout("quoted", "cell=\"%s\"&sep=,&end=\r\n&before=\357\273\277")
    layout("pipes", "cell=%3s &sep=|&open=|&close=|&hole=MS")
    layout("tight-pipes", "cell=%" wide + 1 "s&sep=|&open=|&close=|&hole= ")
    layout("table", "cell=%3s &sep=|&open=|&close=|&rule=+----+----+\n&hole=#")
    layout("box", "cell=%3s&sep=│&open=│&close=│&rule=├───┼───┤\n&hole=~")
    layout("python", "sep=, &open=[&close=]&hole=-1")
    layout("pprint", "sep=, &before=[&open=[&close=]&end=&between=,\n &after=]\n&hole=None")
    layout("one-line", "sep=, &before=board = [&open=[&close=]&end=&between=, &after=]\n")
    layout("strings", "cell='%s'&sep=, &open=[&close=]&labels=letters&hole= ")
    layout("json", "sep=,&before={\"board\":[&open=[&close=]&end=&between=,&after=]}\n&hole=null")
    layout("pretty-json", "cell=    %s&sep=,\n&before=[\n&open=  [\n&close=\n  ]&end=&between=,\n&after=\n]\n")
    layout("numpy", "cell=%3s.&before=[&open=[&close=]&end=&between=\n &after=]\n&hole=-1")
    layout("packed", "sep=&labels=letters&hole=*")
    layout("packed-digits", "sep=&labels=digits")
    layout("packed-prompt", "sep=&labels=letters&hole=#&before=Enter the size: ")
    layout("words", "labels=words&hole=hole")
    layout("codes", "cell=%-" wide + 3 "s&labels=codes&hole=--")
    layout("right", "cell=%" wide "s&sep=")
    layout("left", "cell=%-" wide "s&sep=&hole=X")
    layout("blank-hole", "cell=%" wide + 2 "s&sep=&hole= ")
    layout("empty-field", "sep=,&hole=")
    layout("prompts", "before=Board size: 8\nMissing square: 2 2\n\n&after=Time: 0.003 s\n21 tiles\n")
    layout("same-line", "cell=%3s&before=Enter k: Enter row and column: &after=Press any key . . .")
    layout("chinese", "sep=\t&before=请输入棋盘大小：请输入特殊方格的位置：\n&after=程序结束\n")
    layout("rules", "before=Result\n----------\n&after=**********\n")
    layout("double-spaced", "end=\n\n&before=Tiling\n\n&after=Done.\n")
    layout("colours", "cell=\033[1;42m%3s\033[0m")
    layout("colons", "sep= : &hole=X")
    layout("spaced-letters", "labels=letters&hole=*")
    layout("row-index", "cell=%3s&index=%2d |")
    layout("row-word", "index=Row %d: &hole=-1")
    layout("both-indices", "cell=%" wide + 2 "s&sep=&index=%2d&corner=  &head=%" wide + 2 "d&hole=-1")
    layout("csv-indices", "sep=,&index=%d,&corner=,&head=%d&hole=X")
}

# Park and Miller's generator, which stays exact in awk's floating point.
function pick(bound) {
    seed = seed * 16807 % 2147483647
    return int(seed / 1024) % bound
}

# Short labels are reused, but never by tiles that touch.
function colour_tiles(    r, c, tile, near, i, taken) {
    for (r = 0; r < rows; r++)
        for (c = 0; c < cols; c++) {
            tile = whole[r, c]
            if (!tile || tile in colour)
                continue
            split("", taken)
            for (i = 0; i < 20; i++) {
                near = (r - 1 + int(i / 5)) SUBSEP (c - 2 + i % 5)
                if (near in whole && whole[near] in colour)
                    taken[colour[whole[near]]] = 1
            }
            for (i = tile % 9; i in taken; i = (i + 1) % 9)
                ;
            colour[tile] = i
        }
}

# Among labels that are reused, only a mark can be told from a tile.
function filler_for(kind) {
    if (kind ~ /letters|digits/) return length(filler) == 1 && filler != 0 ? filler : "_"
    return kind == "words" ? "." : filler
}

function label(cell,    kind) {
    kind = style["labels"]
    if (cell == "junk") return style["sep"] == "" ? "?" : "0x7f"
    # Nothing but commas or semicolons is an empty line, and so no fault.
    if (cell == "blank") return style["sep"] ~ /[,;|] ?$/ && (style["open"] style["index"]) != "" ? "" : "."
    if (cell == "filler") return filler_for(kind)
    if (cell == 0) return style["hole"]
    if (cell < 0) return kind ~ /letters|digits/ ? "." : cell
    if (kind == "from-two") return cell + 1
    if (kind == "codes") return "T" cell
    if (kind == "digits") return colour[cell] + 1
    if (kind == "letters") return substr("ABCDEFGHI", colour[cell] + 1, 1)
    return kind == "words" ? word[colour[cell] + 1] : cell
}

function write_board(file,    r, c, text) {
    printf "%s", style["before"] >file
    for (c = 0; style["head"] != "" && c < cols; c++)
        printf "%s" style["head"] "%s", (c ? style["sep"] : style["corner"]), c, (c + 1 < cols ? "" : "\n") >file
    for (r = 0; r < height; r++) {
        text = (r ? style["between"] : "") style["rule"]
        text = text (style["index"] == "" ? "" : sprintf(style["index"], r)) style["open"]
        for (c = 0; c < width[r]; c++) {
            text = text (c ? style["sep"] : "") sprintf(style["cell"], label(cells[r, c]))
            if (r * cols + c + 1 == stop_after) {
                printf "%s%s", text, last_end >file
                return
            }
        }
        printf "%s", text style["close"] style["end"] >file
    }
    printf "%s", style["rule"] style["after"] >file
}

function write_second_board(file,    kept) {
    printf "\n\n\n\n\n" >file
    kept = cells[0, 1]; cells[0, 1] = -1; height -= second_board == "short"
    write_board(file)
    cells[0, 1] = kept; height = rows
}

function write_right_board(file,    kept, kept_width, kept_height, kept_stop, key) {
    for (key in cells) kept[key] = cells[key]
    for (key in width) kept_width[key] = width[key]
    kept_height = height; kept_stop = stop_after; stop_after = 0
    for (height = 0; height < rows; height++)
        copy_row(height, height)
    write_board(file)
    printf "%s", parting >file
    for (key in kept) cells[key] = kept[key]
    for (key in kept_width) width[key] = kept_width[key]
    height = kept_height; stop_after = kept_stop
}

function copy_row(to, from,    c) {
    for (c = 0; c < cols; c++)
        cells[to, c] = whole[from, c]
    width[to] = cols
}

# Corruptions favour the board's edges, where a row could be taken for text.
function place(count) {
    return pick(2) ? pick(2) * (count - 1) : pick(count)
}

function corrupt(kind,    r, c, i) {
    do {
        r = place(rows); c = place(cols)
    } while (!whole[r, c])
    if (kind == 1) cells[r, c] = 0
    if (kind == 2) cells[r, c] = -1
    if (kind == 3) cells[r, c] = whole[r ? r - 1 : 1, c ? c - 1 : 1]
    if (kind == 4) cells[hole_row, hole_col] = whole[hole_row, hole_col ? hole_col - 1 : 1]
    if (kind == 5) for (width[r]--; c < width[r]; c++) cells[r, c] = cells[r, c + 1]
    if (kind == 6) for (i = width[r]++; i > c; i--) cells[r, i] = cells[r, i - 1]
    if (kind == 7) for (height--; r < height; r++) copy_row(r, r + 1)
    if (kind == 8) for (i = height++; i > r; i--) copy_row(i, i - 1)
    if (kind == 9) for (i = 0; i < rows * cols; i++)
        if (whole[int(i / cols), i % cols] == whole[r, c]) cells[int(i / cols), i % cols] = 0
}

function spoil_board(kind,    r, c, i, fillers) {
    r = 1 + pick(rows - 2); c = place(cols + 1)
    second_board = kind == 3 ? "wrong" : kind == 4 ? "short" : ""
    if (kind == 1) {
        for (i = width[r]++; i > c; i--) cells[r, i] = cells[r, i - 1]
        cells[r, c] = "junk"
    }
    if (kind == 2) {
        r = place(rows + 1)
        for (i = height++; i > r; i--) copy_row(i, i - 1)
        for (c = 0; c < cols; c++) cells[r, c] = "blank"
        width[r] = cols
    }
    split("0 - ? 99 . _ -9", fillers, " ")
    filler = fillers[kind - 4]
    for (i = 0; kind > 4 && i < rows * cols; i++)
        if (whole[int(i / cols), i % cols] % 5 == 1 + r % 4) cells[int(i / cols), i % cols] = "filler"
}

function damage_board(kind,    r, c, i, partings) {
    split("\n:\n\n\n\n:\nThe next one is\n:\n\nAfter\n\n", partings, /:/)
    parting = partings[1 + pick(4)]
    follows_right = kind > 5 || pick(2)
    stop_after = kind == 7 ? 2 + pick(cols) : kind == 8 ? 2 + pick(rows * cols - 2) : 0
    last_end = pick(2) ? "\n" : ""
    c = place(cols)
    if (kind <= 2) corrupt(6 + kind)
    for (r = 0; r < rows && kind == 3; r++) {
        width[r]--
        for (i = c; i < width[r]; i++) cells[r, i] = cells[r, i + 1]
    }
    for (r = 0; r < rows && kind == 4; r++)
        for (i = width[r]++; i > c; i--) cells[r, i] = cells[r, i - 1]
    if (kind == 5) width[place(rows)] = 1 + pick(cols - 1)
    if (kind == 6) corrupt(2)
}

{
    for (c = 0; c < NF; c++)
        if (!(whole[NR - 1, c] = $(c + 1) + 0)) {
            hole_row = NR - 1; hole_col = c
        }
    rows = NR; cols = NF
}

END {
    if (!rows)
        exit 1
    split("red green blue cyan pink gold grey teal plum", word, " ")
    colour_tiles()
    for (this_case = 0; this_case < cases; this_case++) {
        for (height = 0; height < rows; height++)
            copy_row(height, height)
        if (damage)
            damage_board(1 + this_case % 8)
        else if (spoil)
            spoil_board(1 + this_case % 11)
        else
            corrupt(this_case ? 1 + (this_case - 1) % 9 : 0)
        layouts()
    }
}
