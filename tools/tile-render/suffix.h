/* What the name given to -o says about the format. */
#ifndef SUFFIX_H
#define SUFFIX_H

#include "format/format.h"

/*
 * The format for this file, which may be NULL. If the suffix is one that other programs write, ends
 * the tool with the pipeline that does it; `options` and `operands` are the user's, for that.
 */
const Format *format_for_file(const char *path, const char *options, char **operands);

/* Ends the tool in the same way if -f names such a suffix, as in "-f png". */
void refuse_foreign_format(const char *name, const char *options, char **operands);

#endif
