// Launches the kernel of scale.ll, or that of examples/host/scale.c, on the CPU.
// An argument gives it a wrong count.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

void genx_buffer(const char *name, const void *start, uint64_t bytes);
void genx_launch(const char *kernel, const uint32_t groups[3], const uint32_t group_size[3],
                 uint32_t count, void *const arguments[]);

int main(int argc, char **argv) {
  float numbers[100], *x = numbers;
  int count = argc > 1 ? atoi(argv[1]) : 100;
  for (int at = 0; at < 100; at++)
    x[at] = at;
  genx_buffer("x", x, sizeof numbers);
  genx_launch("scale", (uint32_t[]){2, 1, 1}, (uint32_t[]){2, 1, 1}, 2, (void *[]){&x, &count});
  printf("%g %g %g\n", x[1], x[50], x[99]);
}
