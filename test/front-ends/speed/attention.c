// clang-22 --target=spir64 -O2 -S -emit-llvm attention.c
// Attention with a running softmax, for heads of 64 floats. A work-item has 16 queries, one in each lane, so the queries
// and the result are transposed. It keeps both in vectors, which is more than 128 registers hold.
typedef float Lanes __attribute__((ext_vector_type(16), aligned(4)));
#define GLOBAL __attribute__((address_space(1)))
#define EACH(i, n) _Pragma("unroll") for (int i = 0; i < n; ++i)
enum { HEAD = 64 };

void f(GLOBAL Lanes *queries, GLOBAL float *keys, GLOBAL float *values, GLOBAL Lanes *result, int count) {
  Lanes query[HEAD], sum[HEAD], greatest = -1e30f, total = 0;
  EACH(d, HEAD) query[d] = queries[d], sum[d] = 0;
  for (int key = 0; key < count; ++key, keys += HEAD, values += HEAD) {
    Lanes score = 0;
    EACH(d, HEAD) score += query[d] * ((GLOBAL Lanes *)keys)[d / 16][d % 16];
    Lanes higher = __builtin_elementwise_max(greatest, score);
    Lanes kept = __builtin_elementwise_exp(greatest - higher), weight = __builtin_elementwise_exp(score - higher);
    EACH(d, HEAD) sum[d] = sum[d] * kept + weight * ((GLOBAL Lanes *)values)[d / 16][d % 16];
    greatest = higher, total = total * kept + weight;
  }
  EACH(d, HEAD) result[d] = sum[d] / total;
}
