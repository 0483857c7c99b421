// Each loop is compiled twice, and its vectorized form must write what its scalar form does.
#include <stdio.h>
#include <string.h>

struct Point { int x, y, z; };

#define BOTH(name, hints, ...)                                                                     \
  __attribute__((noinline)) void name(struct Point *restrict p, int *restrict on, int from, int to) { \
    _Pragma(hints) __VA_ARGS__                                                                     \
  }                                                                                                \
  __attribute__((optnone, noinline)) void scalar_##name(struct Point *p, int *on, int from, int to) { \
    __VA_ARGS__                                                                                    \
  }

BOTH(rising, "clang loop vectorize_width(16)",
     for (int i = from; i < to; i++) if (on[i] & 1) p[i].x = i, p[i].y = on[i], p[i].z = 3;)
BOTH(falling, "clang loop vectorize_width(16) interleave_count(2)",
     for (int i = to; i > from; i--) if (on[i] & 2) p[i].y = i;)
BOTH(folded, "clang loop vectorize_width(32) vectorize_predicate(enable)",
     for (int i = 0; i < to; i++) if (on[i] & 1) p[2 * i].z += p[2 * i].x;)

#define COMPARE(name)                                                                              \
  name(found, on, 5, 150), scalar_##name(expected, on, 5, 150);                                    \
  printf(#name " %s\n", memcmp(found, expected, sizeof found) ? "differs" : "agrees")

__attribute__((optnone, noinline)) int main(void) {
  static struct Point found[400], expected[400];
  static int on[200];
  for (int i = 0; i < 200; i++)
    on[i] = i * i / 7;
  COMPARE(rising);
  COMPARE(falling);
  COMPARE(folded);
}
