#include "survey.h"

#include "base/memory.h"
#include "rows.h"

enum { SAMPLE_BYTES = 1 << 18, MAX_PITCH = 12, MODELS = 3 };

/* The lines that have a say. A first line with a prompt on it has none. */
typedef struct {
    const Line *line[SAMPLE_LINES];
    size_t count;
    Size size;
    Cells *cells;
    Survey *survey;
    Layout *layout;
} Sample;

static Part part_at(const Sample *sample, size_t i)
{
    return part_of(sample->layout, sample->line[i]);
}

/* The gap after the first line, unless the lines after that stand closer to each other. */
static uint64_t row_gap(Lines *lines)
{
    const Line *second = lines_peek(lines, 1), *third = second ? lines_peek(lines, 2) : NULL;
    if (!second)
        return 0;
    bool alike = third && (is_label_line(third) ? 2 * third->count > second->count
                                                : third->text.length == second->text.length);
    return alike ? MIN(second->gap, third->gap) : second->gap;
}

static bool continues_sample(const Line *line, const Line *before, bool solid)
{
    if (solid) {
        Layout indexed = {.indexed = line->index_tokens && line->count <= line->index_tokens + 2};
        size_t length = line->text.length, other = before->text.length;
        return is_solid_line(&indexed, line) && (length <= 2 * other || !before->odd);
    }
    return is_label_line(line) ||
           (line->odd == 1 && line->count == before->count && line->count > 2);
}

static void gather(Sample *sample, Lines *lines, bool solid)
{
    const Line *line = lines_peek(lines, 0);
    size_t bytes = 0, most = SAMPLE_LINES;
    if (sample->size.rows)
        most = (size_t)MIN(sample->size.rows + 2, most);
    *sample->layout = (Layout){.gap = row_gap(lines), .packed = solid};
    sample->count = 0;
    if (solid ? continues_sample(line, line, true) : is_label_line(line))
        sample->line[sample->count++] = line;
    for (sample->survey->lines = 1;; sample->survey->lines++) {
        sample->survey->complete =
            sample->survey->lines < most && (bytes < SAMPLE_BYTES || sample->count < 4);
        const Line *before = line;
        line = sample->survey->complete ? lines_peek(lines, sample->survey->lines) : NULL;
        if (!line || line->gap > sample->layout->gap || !continues_sample(line, before, solid) ||
            (!solid && !sample->count && !is_label_line(line)))
            return;
        sample->line[sample->count++] = line;
        bytes += line->text.length;
    }
}

/* How each line's first token relates to that of the line before. */
typedef struct {
    size_t marked, ups, downs, repeats;
    size_t jumps; /* between two lines of the usual length */
} Sequence;

static Sequence sequence_of(const Sample *sample, size_t first, size_t usual)
{
    Sequence found = {0};
    for (size_t i = first; i < sample->count; i++) {
        const Line *line = sample->line[i], *before = i > first ? sample->line[i - 1] : NULL;
        found.marked += line->index_marked;
        if (!before || !before->index_tokens || !line->index_tokens)
            continue;
        if (line->index == before->index + 1 || (before->index == 9 && !line->index))
            found.ups++;
        else if (line->index + 1 == before->index)
            found.downs++;
        else if (line->index == before->index)
            found.repeats++;
        else
            found.jumps += line->count == usual && before->count == usual;
    }
    return found;
}

/* Unmarked numbers are cells if the board is then as wide as wanted, or square, or two wide. */
static bool needs_first_column(const Sample *sample, size_t count, bool numbered)
{
    if (sample->layout->packed)
        return false;
    if (sample->size.cols)
        return count == sample->size.cols || (count == 2 && sample->size.cols > 1);
    return count == 2 || (!numbered && sample->survey->complete && count == sample->count);
}

/*
 * No tiling has a first column of three or more different labels in sequence, so those are row
 * indices. Two, or a sequence with a flaw, need a mark or a column header to tell them from cells.
 */
static bool has_indices(const Sample *sample, bool after_header)
{
    const Line *last = sample->line[sample->count - 1];
    size_t count = sample->line[sample->count / 2]->count;
    bool headed = sample->count > 2 && last->index_tokens &&
                  is_column_header(sample->line[0], last->count - last->index_tokens);
    Sequence found = sequence_of(sample, headed, count);
    size_t steps = MAX(found.ups, found.downs), pairs = sample->count - headed - 1;
    /* R starts every row with "[1]". */
    if (2 * found.marked > sample->count)
        return steps || (found.repeats && *last->text.at == '[');
    bool numbered = headed || after_header || (count > 1 && is_column_header(last, count - 1));
    bool flawless = steps >= 2 && !found.jumps && !MIN(found.ups, found.downs);
    return (flawless || (steps && numbered)) && 3 * steps >= 2 * pairs && !found.repeats &&
           !needs_first_column(sample, count, numbered);
}

/* The width that the most cells agree on. Lines count squared, so one long line does not win. */
static size_t usual_width(const Sample *sample, const size_t *widths, size_t *agreeing)
{
    uint64_t best = 0;
    size_t width = 0;
    for (size_t i = 0; i < sample->count; i++) {
        size_t lines = 0;
        for (size_t j = 0; j < sample->count; j++)
            lines += widths[j] == widths[i];
        uint64_t weight =
            widths[i] == 1 ? 1 : (uint64_t)lines * lines * (lines > 1 ? widths[i] : 1) + 1;
        if (widths[i] == sample->size.cols && 2 * lines >= MIN(sample->size.rows, sample->count))
            weight = UINT64_MAX;
        if (weight > best || (weight == best && widths[i] > width)) {
            best = weight;
            width = widths[i];
            *agreeing = lines;
        }
    }
    return width;
}

static void learn_fields(Sample *sample)
{
    Layout *layout = sample->layout;
    size_t best = 0, full = 0;
    Fields seen[SAMPLE_LINES];
    for (size_t i = 0; i < sample->count; i++)
        if (part_at(sample, i).count == layout->width)
            seen[full++] = fields_of(part_at(sample, i));
    for (size_t i = 0; i < full; i++) {
        size_t same = 0;
        for (size_t j = 0; j < full; j++)
            same += seen[i].separator == seen[j].separator && seen[i].between == seen[j].between &&
                    seen[i].before == seen[j].before && seen[i].after == seen[j].after;
        if (same > best && 2 * same >= full) {
            best = same;
            layout->fields = seen[i];
        }
    }
}

static size_t count_blanks(const Cells *cells)
{
    size_t blanks = 0;
    for (size_t i = 0; i < cells->count; i++)
        blanks += !cells->at[i].length;
    return blanks;
}

/* The layout in which `model` is a full row of columns, if it is one. */
static bool model_columns(Sample *sample, Span model, size_t pitch, bool right, Layout *layout)
{
    size_t indent = (size_t)(span_trim(model).at - model.at), end = span_trim_end(model).length;
    *layout = *sample->layout;
    layout->width = (end - indent + pitch - 1) / pitch;
    ptrdiff_t offset =
        right ? (ptrdiff_t)end - (ptrdiff_t)(layout->width * pitch) : (ptrdiff_t)indent;
    layout->columns = (Columns){pitch, offset, right, model.length};
    return layout->width > 1 && cells_in_columns(layout, model, sample->cells) &&
           !count_blanks(sample->cells);
}

/* How many lines are full rows under these columns; 0 if nothing shows them to be columns. */
static size_t try_columns(Sample *sample, Layout *layout)
{
    size_t agreeing = 0, padded = 0;
    for (size_t i = 0; i < sample->count; i++) {
        Part part = part_at(sample, i);
        /* Half the true pitch fits too, but with a blank before each short number. */
        if (!cells_in_columns(layout, part.text, sample->cells) ||
            sample->cells->count != layout->width ||
            count_blanks(sample->cells) > 1 + layout->width / 16)
            continue;
        agreeing++;
        padded += memchr(part.text.at, ' ', span_trim_end(part.text).length) != NULL;
        layout->touching |= part.count + 1 < layout->width;
        if (sample->cells->at[layout->width - 1].length)
            layout->columns.length = MIN(layout->columns.length, part.text.length);
    }
    bool fits = layout->width == (sample->size.cols ? sample->size.cols : sample->count);
    bool numbers = !sample->line[sample->count - 1]->odd;
    return padded >= MIN(sample->count, 2) || (fits && numbers && sample->count > 1) ? agreeing : 0;
}

static int distance_from_margin(Columns columns)
{
    return (int)(columns.offset < 0 ? MAX_PITCH - columns.offset : MIN(columns.offset, MAX_PITCH));
}

/* Adopts fixed columns if they explain more lines than tokens do, or the same rows as tokens do. */
static size_t learn_columns(Sample *sample, size_t by_tokens)
{
    Layout best = *sample->layout, tried;
    size_t most = 0;
    for (size_t i = 0; i < MIN(sample->count, MODELS); i++)
        for (size_t way = 4; way <= 2 * MAX_PITCH + 1; way++) {
            Span model = part_at(sample, sample->count - 1 - i).text;
            if (!model_columns(sample, model, way / 2, way % 2, &tried))
                continue;
            size_t agreeing = try_columns(sample, &tried);
            bool same_rows = tried.width == sample->layout->width;
            if (same_rows ? 2 * agreeing <= sample->count : agreeing <= by_tokens)
                continue;
            bool nearer = tried.columns.pitch == best.columns.pitch &&
                          distance_from_margin(tried.columns) < distance_from_margin(best.columns);
            if (agreeing > most || (agreeing == most && nearer)) {
                most = agreeing;
                best = tried;
            }
        }
    *sample->layout = best;
    return MAX(most, by_tokens);
}

static bool survey_spaced(Sample *sample)
{
    Layout *layout = sample->layout;
    size_t widths[SAMPLE_LINES] = {0}, agreeing = 0;
    for (size_t i = 0; i < sample->count; i++)
        widths[i] = part_at(sample, i).count;
    layout->width = usual_width(sample, widths, &agreeing);
    if (layout->width == 1 && sample->size.cols == 1)
        return true;
    learn_fields(sample);
    if (!layout->fields.separator || layout->fields.separator == ' ')
        agreeing = learn_columns(sample, layout->width > 1 ? agreeing : 0);

    /* A packed row with a blank hole is two tokens, and the others are one. */
    size_t solid = 0;
    for (size_t i = 0; i < sample->count; i++)
        solid += widths[i] == 1 && part_at(sample, i).tokens->text.length > 2;
    return layout->width > 1 && (agreeing > 1 || !solid);
}

static void learn_margins(Sample *sample, const size_t *widths)
{
    for (size_t i = 0; i < sample->count; i++) {
        Span text = part_at(sample, i).text, inner = span_trim(text);
        if (widths[i] == sample->layout->width) {
            sample->layout->fields.before = (size_t)(inner.at - text.at);
            sample->layout->fields.after = text.length - span_trim_end(text).length;
        }
    }
}

/* Any words of one length fit this layout, so it also wants the doubled labels of a tiling. */
static bool survey_packed(Sample *sample)
{
    Layout *layout = sample->layout;
    size_t widths[SAMPLE_LINES], doubled[SAMPLE_LINES], agreeing = 0, pairs = 0, numbers = 0,
                                                        parted = 0;
    for (size_t i = 0; i < sample->count; i++) {
        widths[i] = cells_read(layout, part_at(sample, i), sample->cells);
        doubled[i] = cells_doubled(sample->cells);
        parted += part_at(sample, i).count > 1;
    }
    if (2 * parted > sample->count)
        return false;
    layout->width = usual_width(sample, widths, &agreeing);
    learn_margins(sample, widths);
    for (size_t i = 0; i < sample->count; i++)
        if (widths[i] == layout->width) {
            pairs += doubled[i];
            numbers += !sample->line[i]->odd;
        }
    /* A third of a tiling's cells are doubled. A quarter will do, or an eighth in a square. */
    bool as_wanted = layout->width == sample->size.cols &&
                     (agreeing == sample->size.rows || (pairs && agreeing > 1));
    bool tall_two = layout->width == 2 && agreeing == 3 && pairs; /* a 2x2 and a surplus row */
    bool few_numbers = numbers == agreeing && layout->width == 2 && agreeing > 3;
    return layout->width > 1 &&
           (as_wanted || tall_two || 4 * pairs >= agreeing * layout->width + few_numbers ||
            (agreeing == layout->width && agreeing >= 4 && 8 * pairs >= agreeing * agreeing));
}

static void learn_kinds(Sample *sample)
{
    Layout *layout = sample->layout;
    for (size_t i = 0; i < sample->count; i++) {
        size_t count = cells_read(layout, part_at(sample, i), sample->cells);
        const Span *cell = sample->cells->at;
        for (size_t j = 1; j < count && count == layout->width; j++)
            if (cell[j].length && span_equal(cell[j - 1], cell[j]))
                layout->kinds |= kind_of(*cell[j].at);
    }
}

bool survey_lines(Lines *lines, Size size, bool after_header, Cells *cells, Survey *survey)
{
    Sample sample = {.size = size, .cells = cells, .survey = survey, .layout = &survey->layout};
    for (int solid = 0; solid < 2; solid++) {
        gather(&sample, lines, solid);
        if (!sample.count)
            continue;
        survey->layout.indexed = has_indices(&sample, after_header);
        if (solid ? survey_packed(&sample) : survey_spaced(&sample)) {
            learn_kinds(&sample);
            return true;
        }
    }
    return false;
}
