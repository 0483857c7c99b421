/* A table lookup that skips invalid ids, which clang vectorizes to masked gathers and stores. */
#include <stdio.h>

__attribute__((noinline)) void lookup(int *restrict out, const int *restrict table,
                                      const int *restrict ids, int count) {
#pragma clang loop vectorize_width(32) interleave_count(1)
  for (int i = 0; i < count; i++)
    if (ids[i] >= 0)
      out[i] = table[ids[i]];
}

int out[96], table[10], ids[96];

int main(void) {
  for (int i = 0; i < 10; i++) table[i] = i * i;
  /* An invalid id points far outside the table; a lowering that read it would crash. */
  for (int i = 0; i < 96; i++) ids[i] = i % 4 == 3 ? -2000000000 : i % 10, out[i] = -1;
  lookup(out, table, ids, 96);
  for (int i = 0; i < 12; i++) printf("%d%c", out[i], i < 11 ? ' ' : '\n');
  return 0;
}
