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
    Caption caption = {.text = ""};
    LabelText name = label_text(label);
    for (Span rest = span_of(name.text); rest.length;) {
        const char *at = rest.at;
        uint32_t character = span_character(&rest);
        Span shown = is_printable(character) ? (Span){at, (size_t)(rest.at - at)} : span_of("?");
        memcpy(caption.text + caption.length, shown.at, shown.length);
        caption.length += shown.length;
        caption.width += is_printable(character) ? width_of(character) : 1;
    }
    return caption;
}
