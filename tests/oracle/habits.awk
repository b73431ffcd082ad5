# Prints a grid of numbers, whose hole is -1, as a program with certain habits would.
#
#   awk -f habits.awk labels=100 hole=X layout=tuples prompt=open above=blank below=sums rows=right
#
#   labels  count, place, or a number at which the count wraps
#   hole    its mark
#   layout  blanks, fields, tuples, table, columns (numbered) or axes (rows numbered too)
#   prompt  none, line, open, or numbered
#   above   none, title, blank (the board before it is tiled) or log (a line for each row)
#   below   none, total or log
#   rows    right; or surplus or missing, for the first or the last row, as in surplus-last

function label(row, col,    value) {
    value = cell[row, col]
    if (value <= 0)
        return value ? hole : 0
    if (!(value in place))
        place[value] = 1 + (row - 1) * side + col
    return labels == "count" ? value : labels == "place" ? place[value] : value % labels
}

function print_row(row, is_blank,    col, text) {
    if (layout == "axes")
        printf "%3d", rows_printed++
    printf("%s", layout == "tuples" ? "(" : layout == "table" ? "|" : "")
    for (col = 1; col <= side; col++) {
        text = is_blank && cell[row, col] >= 0 ? 0 : label(row, col)
        if (layout == "tuples")
            printf("%s%s", text, col < side ? ", " : ")")
        else
            printf(layout == "blanks" ? "%s " : layout == "table" ? " %4s |" : "%5s", text)
    }
    print ""
}

function print_board(is_blank, change,    row, col) {
    if (layout == "columns" || layout == "axes") {
        printf("%s", layout == "axes" ? "   " : "")
        for (col = 0; col < side; col++)
            printf "%5d", col
        print ""
    }
    rows_printed = 0
    for (row = 1; row <= side; row++) {
        col = row == 1 ? "first" : row == side ? "last" : ""
        if (change != "missing-" col)
            print_row(row, is_blank)
        if (change == "surplus-" col)
            print_row(row, is_blank)
    }
}

function print_log(    row) {
    for (row = 1; row <= side; row++)
        print "Row", row, "is done"
}

{
    for (side = 0; side < NF; side++)
        cell[NR, side + 1] = $(side + 1) + 0
}

END {
    prompts["line"] = "Side, row and column?\n"
    prompts["open"] = "Side: Row: Column: "
    prompts["numbered"] = "Side (2 to 64): "
    printf "%s", prompts[prompt]
    if (above == "title")
        print "A board of", side, "x", side
    if (above == "log")
        print_log()
    if (above == "blank") {
        print_board(1, "")
        print ""
    }
    print_board(0, rows)
    if (below == "total")
        print int(side * side / 3), "tiles"
    if (below == "log")
        print_log()
}
