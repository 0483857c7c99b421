// Runs kernel.ll after genx-emulate; docs/emulation.md has the commands.
#include <stdint.h>
#include <stdio.h>

static int32_t points[3][3] = {{1, 2, 3}, {10, 20, 30}, {100, 200, 300}};

void *genx_surface(uint32_t index) { return index == 1 ? points : NULL; }

void sum_xz(const int32_t *indices, int32_t *sums);

int main(void) {
  int32_t indices[20], sums[20];
  for (int lane = 0; lane < 20; lane++)
    indices[lane] = lane % 4 - 1;
  sum_xz(indices, sums);
  for (int lane = 0; lane < 20; lane++)
    printf("%d%c", sums[lane], lane < 19 ? ' ' : '\n');
}
