# Prints a right tiling as programs do: in every layout, after every prompt, and with every fault of
# printing. The input is a plain grid whose hole is 0, and whose tiles count from 1.
#
#   awk -f printing.awk dir=out seed=1 what=prompts   a file for each prompt before each layout
#   awk -f printing.awk dir=out seed=1 what=faults    one for each fault in each layout
#   awk -f printing.awk prompt=3 layout=commas        one output, to standard output
#
# A file is named LAYOUT.PROMPT or LAYOUT.FAULT. The seed draws its labels, marks, title and trailer.

# The awk of the BSDs would split at each newline too, if the separator were a string.
function draw(list,    choices, count) {
    count = split(list, choices, /\//)
    return choices[1 + (seed = seed * 16807 % 2147483647) % count]
}

function grid_layout(name, cell, between, start, end) {
    layouts[++layout_count] = name
    cell_of[name] = cell
    between_of[name] = between
    start_of[name] = start
    end_of[name] = end
}

function list_layout(name, tile, between, start, end) {
    grid_layout(name, tile, between, start, end)
    is_list[name] = 1
}

BEGIN {
    prompt_count = split("/Side? /Side?/n=/n = row = col = />>> /Enter size /Enter size/Size (2-64) /Size [2-64] " \
        "/Side (2, 4, 8): Hole: /Row (0-3): Column (0-3): /Input n (a power of 2) /Enter k, x and y /Size.../--> " \
        "/Größe? /Введите размер /边长：位置：/位置（从0起）：/请输入边长", prompts, "/")
    grid_layout("blanks", "%s ")
    grid_layout("tabs", "%s\t")
    grid_layout("fields", "%4s")
    grid_layout("left-fields", "%-5s")
    grid_layout("commas", "%s", ",")
    grid_layout("lists", "%s", ", ", "[", "]")
    grid_layout("tuples", "%s", ", ", "(", ")")
    grid_layout("double-spaced", "%s\t", "", "", "\n")
    grid_layout("packed", "%s")
    grid_layout("named-rows", "%s", " ", "Row %d: ")
    grid_layout("numbered-lists", "%s", ", ", "%d: [", "]")
    grid_layout("numbered-rows", "%4s", "", "%d |")
    grid_layout("column-numbers", "%5s")
    grid_layout("both-axes", "%5s", "", "%d  ")
    grid_layout("framed-bars", "%3s|", "", "|")
    grid_layout("framed-brackets", "[%3s]")
    list_layout("tile-lines", "(%d,%d) (%d,%d) (%d,%d)", "\n")
    list_layout("numbered-tiles", "Tile N: (%d, %d), (%d, %d), (%d, %d)", "\n")
    list_layout("table-of-tiles", "%d,%d,%d,%d,%d,%d", "\n", "r1,c1,r2,c2,r3,c3\n")
    list_layout("list-of-tiles", "((%d, %d), (%d, %d), (%d, %d))", ", ", "[", "]")
    list_layout("tuple-of-tiles", "((%d, %d), (%d, %d), (%d, %d))", ", ", "(", ")")
    list_layout("corners", "", "\n")
    grid_faults = "unfilled-tile unfilled-half no-first-row no-last-row no-last-column no-last-cell surplus-column " \
        "surplus-first-cell zeros-above zeros-below garbage-below most-of-a-row"
    list_faults = "no-first-tile no-last-tile first-tile-twice last-tile-twice"
}

{
    for (side = 0; side < NF; side++) {
        tile = number[NR - 1, side] = $(side + 1) + 0
        places[tile] = places[tile] " " (NR - 1) " " side
    }
}

function label(tile) {
    return labels == "letters" ? substr("ABCDEFGHIJKLMNOPQRSTUVW", tile, 1) \
        : labels == "names" ? "T" tile : labels == "padded" ? sprintf("%02d", tile) : tile - 1 + labels
}

# Sets cells[0] to cells[n - 1] to a row, which may be one outside the board, and returns n.
function fill_row(row, fault,    col, count, garbage) {
    split("0 0 4113 0 857743392 32765 -1 874520608", garbage, " ")
    if (fault == "surplus-first-cell" && row == 0)
        cells[0 + count++] = label(1)
    for (col = 0; col < side; col++)
        if (row < 0 || row == side)
            cells[0 + count++] = fault == "garbage-below" ? garbage[1 + col % 8] : fault == "most-of-a-row" ? label(2 + int(col / 2)) : 0
        else if ((fault == "unfilled-tile" && number[row, col] == 2) || (fault == "unfilled-half" && 2 * col >= side))
            cells[0 + count++] = unfilled
        else
            cells[0 + count++] = number[row, col] ? label(number[row, col]) : hole
    if (fault == "surplus-column")
        cells[count++] = 0
    return count - (fault == "no-last-column" || (fault == "no-last-cell" && row == side - 1) || (fault == "most-of-a-row" && row == side))
}

function grid_text(name, fault,    first, end, row, col, count, start, text) {
    first = fault == "zeros-above" ? -1 : fault == "no-first-row"
    end = side + (fault ~ /below|most/) - (fault == "no-last-row")
    if (name == "column-numbers" || name == "both-axes") {
        text = name == "both-axes" ? "   " : ""
        for (col = 0; col < side; col++)
            text = text sprintf("%5d", col)
        text = text "\n"
    }
    for (row = first; row < end; row++) {
        start = start_of[name]
        sub(/%d/, row - first, start)
        text = text start
        count = fill_row(row, fault)
        for (col = 0; col < count; col++)
            text = text (col ? between_of[name] : "") sprintf(cell_of[name], cells[col])
        text = text end_of[name] "\n"
    }
    return text
}

# The bend is the one cell whose row and column both occur twice.
function corner_text(place,    row, col) {
    row = place[3]
    col = place[2] == place[4] || place[2] == place[6] ? place[2] : place[4]
    return row " " col " " (1 + 2 * (place[5] > row) + (place[2] + place[4] + place[6] > 3 * col))
}

function list_text(name, fault,    tiles, tile, times, place, form, text, count) {
    tiles = int(side * side / 3)
    for (tile = 1; tile <= tiles; tile++) {
        times = 1
        if (fault ~ (tile == 1 ? "first" : tile == tiles ? "last" : "none"))
            times = fault ~ /twice/ ? 2 : 0
        split(places[tile], place, " ")
        for (; times; times--) {
            form = cell_of[name]
            sub(/N/, count + 1, form)
            text = text (count++ ? between_of[name] : "")
            text = text (form ? sprintf(form, place[1], place[2], place[3], place[4], place[5], place[6]) : corner_text(place))
        }
    }
    return start_of[name] text end_of[name] "\n"
}

function output(name, prompt, fault,    title, trailer) {
    labels = name == "packed" ? "letters" : draw("1/2/10/100/padded/letters/names")
    hole = draw(name == "packed" ? "X/*/#/■" : "-1/X/*/#/■/XX")
    unfilled = draw(name == "packed" ? "0/./□" : name ~ /framed/ ? "0/□/ " : "0/./_/□")
    title = fault ? draw("//Result:\n/*** " side " x " side " ***\n/Course 330, sheet 4\n") : ""
    trailer = draw("//Done.\n/Time: 0.00012 s\n/X = hole\n/Press any key . . . ")
    return prompts[prompt] title (is_list[name] ? list_text(name, fault) : grid_text(name, fault)) trailer
}

function save(name, text,    file) {
    printf "%s", text >(file = dir "/" name)
    close(file)
}

END {
    seed = seed ? seed : 1
    if (!what)
        printf "%s", output(layout, prompt, fault)
    for (i = 1; what && i <= layout_count; i++) {
        layout = layouts[i]
        for (j = 1; what == "prompts" && j <= prompt_count; j++)
            save(layout "." j, output(layout, j, ""))
        count = what == "faults" ? split(is_list[layout] ? list_faults : grid_faults, faults, " ") : 0
        for (j = 1; j <= count; j++)
            if (layout != "packed" || faults[j] != "garbage-below")
                save(layout "." faults[j], output(layout, 1 + (seed + j) % prompt_count, faults[j]))
    }
}
