// clang-22 --target=spir64 -O2 -S -emit-llvm tiles.c
// Tiles without masks, as C writes them.
typedef _Float16 Halves __attribute__((ext_vector_type(16), aligned(2)));
typedef float Floats __attribute__((ext_vector_type(16), aligned(4)));
#define GLOBAL __attribute__((address_space(1)))
#define EACH(i, n) _Pragma("unroll") for (long i = 0; i < n; ++i)

void product(GLOBAL _Float16 *a, GLOBAL _Float16 *b, GLOBAL float *c, long m, long n, long k) {
  for (long i = 0; i < m; i += 8)
    for (long j = 0; j < n; j += 16) {
      Floats sums[8] = {};
      for (long l = 0; l < k; l += 16)
        EACH(term, 16) {
          Floats right = __builtin_convertvector(*(GLOBAL Halves *)&b[(l + term) * n + j], Floats);
          EACH(row, 8) sums[row] += (float)a[(i + row) * k + l + term] * right;
        }
      EACH(row, 8) *(GLOBAL Floats *)&c[(i + row) * n + j] = sums[row];
    }
}

void copy(GLOBAL float *x, long distance, long pitch) {
  EACH(row, 8) *(GLOBAL Floats *)&x[row * pitch + distance] = *(GLOBAL Floats *)&x[row * pitch];
}
