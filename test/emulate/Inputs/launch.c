// usage: launch KERNEL GROUPS GROUP_SIZE NUMBER
// Gives the kernel 16 dwords and the number, and prints the dwords.
#include "launch.h"

int main(int argc, char **argv) {
  uint32_t *out = calloc(16, 4), number = atoi(argv[4]);
  genx_buffer("out", out, 64);
  genx_launch(argv[1], SIZE(atoi(argv[2]), 1, 1), SIZE(atoi(argv[3]), 1, 1), 2, (void *[]){&out, &number});
  for (int at = 0; at < 16; at++)
    printf("%x%c", out[at], at == 15 ? '\n' : ' ');
}
