// usage: tiles KERNEL ELEMENT_BYTES X Y COLUMNS
// The surface has 5 rows of 64 bytes, 80 bytes apart. An element holds its row + 1 and its column as
// two hexadecimal digits. Prints the kernel's 128 bytes, or the surface if the kernel stores.
#include "launch.h"

int main(int argc, char **argv) {
  int bytes = atoi(argv[2]), x = atoi(argv[3]), y = atoi(argv[4]), columns = atoi(argv[5]);
  uint8_t *surface = calloc(5, 80), *data = calloc(1, 128);
  for (int at = 0; at < 5 * 80; at += bytes)
    surface[at] = (at / 80 + 1) * 16 + at % 80 / bytes % 16;
  genx_buffer("surface", surface, 5 * 80);
  genx_buffer("data", data, 128);
  genx_launch(argv[1], SIZE(1, 1, 1), SIZE(1, 1, 1), 4, (void *[]){&surface, &x, &y, &data});
  int stores = strstr(argv[1], "store") != NULL;
  for (int at = 0; at < (stores ? 5 * 80 : 128) / bytes; at++)
    printf("%02x%c", (stores ? surface : data)[at * bytes], (at + 1) % columns ? ' ' : '\n');
}
