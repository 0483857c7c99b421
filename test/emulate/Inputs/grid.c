#include "launch.h"

struct record { uint32_t local[3], group[3], size[3], count[3]; };
void place(struct record *records, uint32_t *next);

int main(void) {
  static struct record all[24 * 30];
  struct record *records = all;
  uint32_t used = 0, *next = &used, right = 0;
  genx_launch("place", SIZE(3, 2, 5), SIZE(2, 3, 4), 2, (void *[]){&records, &next});
  for (uint32_t at = 0; at < used; at++) {
    uint32_t item = at % 24, group = at / 24;
    struct record wanted = {
        {item % 2, item / 2 % 3, item / 6}, {group % 3, group / 3 % 2, group / 6}, {2, 3, 4}, {3, 2, 5}};
    right += !memcmp(&all[at], &wanted, sizeof wanted);
  }
  printf("%u of %u work-items are right\n", right, used);

  used = 0;
  place(all, &used);
  struct record alone = {{0, 0, 0}, {0, 0, 0}, {1, 1, 1}, {1, 1, 1}};
  printf("a plain call is %s\n", memcmp(all, &alone, sizeof alone) ? "in a grid" : "alone");

  uint32_t sum = 0, *to = &sum, pair[2] = {1000, 200}, lanes[2] = {30, 4};
  int8_t byte = -1;
  genx_buffer("sum", to, 4);
  genx_launch("kinds", SIZE(1, 1, 1), SIZE(1, 1, 1), 4, (void *[]){&to, pair, lanes, &byte});
  printf("the sum is %u\n", sum);
}
