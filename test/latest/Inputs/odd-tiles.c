// Tiles whose surface is easily taken too large, and sums that are used in unusual ways. Each buffer is one page.
typedef int Ints __attribute__((ext_vector_type(16), aligned(4)));
typedef short Words __attribute__((ext_vector_type(16), aligned(2)));
typedef short Pairs __attribute__((ext_vector_type(32), aligned(2)));
typedef signed char Bytes __attribute__((ext_vector_type(16), aligned(1)));
typedef _Bool Mask __attribute__((ext_vector_type(16)));
#define GLOBAL __attribute__((address_space(1)))
#define EACH(i, n) _Pragma("unroll") for (int i = 0; i < n; ++i)
#define KERNEL(name) void name(GLOBAL int *x, GLOBAL int *y, int m, int n, int pitch)

static Mask below(int length) {
  return __builtin_convertvector((Ints){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15} < length, Mask);
}

static void copy(GLOBAL int *x, GLOBAL int *y, int pitch, int rows, int columns) {
  Ints tile[4];
  EACH(row, 4) tile[row] = __builtin_masked_load(below(row < rows ? columns : 0), x + row * pitch, (Ints)0);
  EACH(row, 4) __builtin_masked_store(below(row < rows ? columns : 0), tile[row], y + row * pitch);
}

KERNEL(numbered_tiles) {
  for (int tile = 0; tile < m / 2; ++tile) {
    int i = (tile >> (pitch >> 5)) * 4, j = tile % 2 * 16;
    copy(x + i * pitch + j, y + i * pitch + j, pitch, 4, n - j);
  }
}

KERNEL(far_bound) {
  for (int j = 0; j < n; j += 16) copy(x + j, y + j, pitch, m + 9000, n - j);
}

KERNEL(row_above) {
  for (int i = 1; i < m; i += 4)
    for (int j = 0; j < n; j += 16) copy(x + (i - 1) * pitch + j, y + (i - 1) * pitch + j, pitch, 4, n - j);
}

KERNEL(fixed_sizes) {
  for (int i = 0; i < 32; i += 4) copy(x + i * 32, y + i * 32, 32, 4, 16);
}

#define FACTORS                                                                                                        \
  Ints right[16];                                                                                                      \
  Bytes left[4];                                                                                                       \
  EACH(term, 16) right[term] = __builtin_convertvector(((GLOBAL Bytes *)x)[term], Ints);                               \
  EACH(row, 4) left[row] = ((GLOBAL Bytes *)x)[16 + row];

KERNEL(running_sums) {
  FACTORS
  Ints sums[5] = {};
  EACH(row, 4) {
    sums[row + 1] = sums[row];
    EACH(term, 16) sums[row + 1] += left[row][term] * right[term];
  }
  EACH(row, 4) ((GLOBAL Ints *)y)[row] = sums[row + 1];
}

KERNEL(high_words) {
  FACTORS
  EACH(row, 4) {
    Ints sums = 0;
    EACH(term, 16) sums += left[row][term] * right[term];
    ((GLOBAL Words *)y)[row] = ((Pairs)sums).odd;
  }
}

KERNEL(products_in_words) {
  FACTORS
  EACH(row, 4) {
    Ints sums = 0;
    EACH(term, 16) sums += __builtin_convertvector((short)left[row][term] * __builtin_convertvector(right[term], Words), Ints);
    ((GLOBAL Ints *)y)[row] = sums;
  }
}
