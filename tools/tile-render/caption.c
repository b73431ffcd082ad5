#include "caption.h"

/* wcwidth() would depend on the locale. East Asian scripts and emoji take two columns. */
static size_t width_of(uint32_t c)
{
    if (c >= 0x300 && c < 0x370)
        return 0;
    bool wide = (c >= 0x2e80 && c < 0xd7a4) || (c >= 0xff01 && c < 0xff61) || c >= 0x1f300 ||
                c == 0x2b1b || c == 0x2b1c;
    return wide ? 2 : 1;
}

Caption caption_of(Label label)
{
    LabelText name = label_text(label);
    Caption caption = {"", 0};
    char *to = caption.text;
    for (Span rest = span_of(name.text); rest.length;) {
        const char *at = rest.at;
        uint32_t character = span_character(&rest);
        Span shown = is_printable(character) ? (Span){at, (size_t)(rest.at - at)} : span_of("?");
        to = (char *)memcpy(to, shown.at, shown.length) + shown.length;
        caption.width += is_printable(character) ? width_of(character) : 1;
    }
    return caption;
}

size_t digits_in(uint64_t number)
{
    size_t digits = 1;
    while (number /= 10)
        digits++;
    return digits;
}
