#include "suffix.h"

#include <strings.h>

#define FRAMES "-f ppm | ffmpeg -f ppm_pipe -framerate 2 -i - "
#define EVEN_VIDEO FRAMES "-vf 'pad=ceil(iw/2)*2:ceil(ih/2)*2:color=white' -pix_fmt yuv420p"

static const struct {
    const char *suffixes;
    const char *pipeline; /* which the file's name follows */
    const char *instead;  /* the suffix of a file to make in its place, or NULL */
    const char *use;      /* what to do with that one */
} foreign[] = {
    {".png", .pipeline = "-f ppm | pnmtopng >"},
    {".jpg .jpeg", .pipeline = "-f ppm | pnmtojpeg >"},
    {".bmp", .pipeline = "-f ppm | ppmtobmp >"},
    {".tif .tiff", .pipeline = "-f ppm | pamtotiff >"},
    {".pgm", .pipeline = "-f ppm | ppmtopgm >"},
    {".pbm", .pipeline = "-f ppm --color-by none | ppmtopgm | pgmtopbm -threshold >"},
    {".pnm .pam", .pipeline = "-f ppm | pamtopnm >"},
    {".webp .avif .apng .ico .tga", .pipeline = "-f ppm | ffmpeg -f ppm_pipe -framerate 2 -i -"},
    {".gif", .pipeline = FRAMES
             "-filter_complex 'split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none'"},
    {".mp4 .m4v .mov .mkv .webm .avi .ogv .wmv .flv", .pipeline = EVEN_VIDEO},
    {".pdf", .pipeline = "-f svg | rsvg-convert -f pdf >"},
    {".eps", .pipeline = "-f svg | rsvg-convert -f eps >"},
    {".ps", .pipeline = "-f svg | rsvg-convert -f ps >"},
    {".svgz", .pipeline = "-f svg | gzip >"},
    {".html .htm .xhtml", .pipeline = "-f svg >"},
    {".tex .tikz .pgf", "-f svg | rsvg-convert -f pdf >", ".pdf", "for \\includegraphics"},
    {".doc .docx .odt .rtf .ppt .pptx .odp .odg .emf .wmf", "-f svg >", ".svg", "to insert"},
    {".heic .jxl .psd .xcf .mpg .mpeg", "-f ppm | pnmtopng >", ".png", "to convert"},
};

static bool has_suffix(const char *suffixes, const char *suffix)
{
    for (Span rest = span_of(suffixes), word; (word = span_word(&rest)).length;)
        if (word.length == strlen(suffix) && strncasecmp(word.at, suffix, word.length) == 0)
            return true;
    return false;
}

static _Noreturn void refuse(size_t row, const char *path, const char *options, char **operands)
{
    const char *suffix = strrchr(path, '.'), *instead = foreign[row].instead;
    Buffer message = {0}, name = {0};
    buffer_printf(&name, "%s%.*s%s", *path == '-' ? "./" : "", (int)(suffix - path), path,
                  instead ? instead : suffix);
    if (instead)
        buffer_printf(&message, "this tool writes no %s files; make a %s %s:", suffix, instead,
                      foreign[row].use);
    else
        buffer_printf(&message, "%s files are made with:", suffix);
    /* The files stay operands: through cat, their boards could run together. */
    const char *pipeline = foreign[row].pipeline, *rest = strpbrk(pipeline, "|>") - 1;
    buffer_printf(&message, " tile-render%s %.*s", options, (int)(rest - pipeline), pipeline);
    for (char **operand = operands; *operand; operand++)
        buffer_quote(&message, *operand);
    buffer_put(&message, rest);
    buffer_quote(&message, name.at);
    cli_fail("%s", buffer_string(&message));
}

static const char *suffix_of(const char *path)
{
    return path && strrchr(path, '.') ? strrchr(path, '.') : "";
}

static void refuse_if_foreign(const char *path, const char *options, char **operands)
{
    for (size_t row = 0; path && row < LENGTH(foreign); row++)
        if (has_suffix(foreign[row].suffixes, suffix_of(path)))
            refuse(row, path, options, operands);
}

void refuse_foreign_format(const char *name, const char *options, char **operands)
{
    char path[32];
    snprintf(path, sizeof path, "board.%s", name);
    refuse_if_foreign(path, options, operands);
}

const Format *format_for_file(const char *path, const char *options, char **operands)
{
    const char *suffix = suffix_of(path);
    refuse_if_foreign(path, options, operands);
    return has_suffix(".ppm", suffix)   ? &ppm_format
           : has_suffix(".svg", suffix) ? &svg_format
                                        : &ascii_format;
}
