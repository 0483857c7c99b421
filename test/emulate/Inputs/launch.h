#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void genx_buffer(const char *name, const void *start, uint64_t bytes);
void genx_launch(const char *kernel, const uint32_t groups[3], const uint32_t group_size[3],
                 uint32_t count, void *const arguments[]);

#define SIZE(...) ((uint32_t[]){__VA_ARGS__})
