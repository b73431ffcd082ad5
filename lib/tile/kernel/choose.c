#include "kernel.h"

#include <stdlib.h>
#include <string.h>

#include "words.h"

static const Kernel *choose(void)
{
    const Kernel *usable[3];
    size_t count = 0;
#if defined KERNEL_X86
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt"))
        usable[count++] = &avx2_kernel;
    usable[count++] = &sse2_kernel;
#elif defined KERNEL_NEON
    usable[count++] = &neon_kernel;
#endif
    usable[count++] = &plain_kernel;

    const char *wanted = getenv("TILE_KERNEL");
    for (size_t i = 0; wanted && i < count; i++)
        if (strcmp(usable[i]->name, wanted) == 0)
            return usable[i];
    return usable[0];
}

const Kernel *kernel(void)
{
    static const Kernel *chosen;
    if (!chosen)
        chosen = choose();
    return chosen;
}

size_t scan_words(Label *labels, size_t most, Span line, Gaps *gaps)
{
    return kernel()->scan_words(labels, most, line, gaps);
}
