// The twins of the section `whole-kernels`: each MLIR kernel in ESIMD, for any sizes and one work-item.
// A twin keeps the MLIR kernel's tiles, passes and order of sums. It uses blocks, masks only at an edge, 32-bit sizes,
// the hardware's exp and rsqrt, and a short erf, so it is a little less exact than the MLIR kernel.
#include <sycl/sycl.hpp>
#include <sycl/ext/intel/esimd.hpp>
using namespace sycl::ext::intel::esimd;
using sycl::half;
template <int N> using F = simd<float, N>;
template <int N> using U = simd<unsigned, N>;
#define KERNEL(name, ...) q.single_task<name>([__VA_ARGS__]() SYCL_ESIMD_KERNEL
#define INLINE __attribute__((always_inline))
#define EACH(i, n) _Pragma("unroll") for (int i = 0; i < n; ++i)
constexpr properties dword{alignment<4>};
constexpr float INF = __builtin_inff();
constexpr int up(int n) { return n <= 8 ? 8 : n <= 16 ? 16 : 32; }

// N elements, of which the first `left` exist unless the tile is whole.
template <int N, class T, class Whole> INLINE simd<T, N> get(const T *p, Whole, int left, T pad = 0) {
  if constexpr (Whole::value) return block_load<T, N>(p, dword);
  else if constexpr (N > 32) {
    simd<T, N> v;
    EACH(i, N / 32) v.template select<32, 1>(32 * i) = get<32>(p + 32 * i, Whole(), left - 32 * i, pad);
    return v;
  } else {
    constexpr int W = up(N);
    simd<T, W> v = gather<T, W>(p, U<W>(0, sizeof(T)), simd<int, W>(0, 1) < (left < N ? left : N), simd<T, W>(pad));
    return v.template select<N, 1>(0);
  }
}
template <int N, class T, class Whole> INLINE void put(T *p, simd<T, N> v, Whole, int left) {
  if constexpr (Whole::value) block_store<T, N>(p, v, dword);
  else if constexpr (N > 32) {
    EACH(i, N / 32) put<32, T>(p + 32 * i, v.template select<32, 1>(32 * i), Whole(), left - 32 * i);
  } else {
    constexpr int W = up(N);
    simd<T, W> w;
    w.template select<N, 1>(0) = v;
    scatter<T, W>(p, U<W>(0, sizeof(T)), w, simd<int, W>(0, 1) < (left < N ? left : N));
  }
}
constexpr std::true_type whole;
constexpr std::false_type edge;
template <int N, class Body> INLINE void tiles(int n, Body body) {
  int j = 0;
#pragma nounroll
  for (; j + N <= n; j += N) body(j, whole, N);
  if (j < n) body(j, edge, n - j);
}
#define TILE(j) [&](int j, auto w, int left) INLINE
template <int N> INLINE float ordered(float s, F<N> v) { EACH(i, N) s += v[i]; return s; }
// Abramowitz and Stegun 7.1.26; the absolute error is 1.5e-7.
template <int N> INLINE F<N> gelu(F<N> x) {
  F<N> a = abs(x), t = inv(F<N>(a * (0.3275911f * 0.70710678f) + 1.f));
  F<N> p = ((((t * 1.061405429f - 1.453152027f) * t + 1.421413741f) * t - 0.284496736f) * t + 0.254829592f) * t;
  return (x + a * (1.f - p * exp2(F<N>(x * x * -0.72134752f)))) * 0.5f;
}

// C += A * B in tiles of M x N x K.
template <int M, int N, int K, bool Keep, class T> INLINE void matmul(T *a, T *b, float *c, int m, int n, int k, bool aligned) {
  auto tile = [&](int i, int j, auto w) INLINE {
    F<M * N> sum = 0;
    auto row = [&](int r) INLINE { return w.value || i + r < m ? n - j : 0; };
    auto fetch = [&]() INLINE { EACH(r, M) sum.template select<N, 1>(r * N) = get<N>(c + (i + r) * n + j, w, row(r)); };
    auto save = [&]() INLINE { EACH(r, M) put<N, float>(c + (i + r) * n + j, sum.template select<N, 1>(r * N), w, row(r)); };
    auto step = [&](int l, auto v) INLINE {
      F<M * K> x;
      if constexpr (!Keep) fetch();
      EACH(r, M) x.template select<K, 1>(r * K) = get<K>(a + (i + r) * k + l, v, v.value || i + r < m ? k - l : 0);
      EACH(s, K) {
        F<N> y = get<N>(b + (l + s) * n + j, v, v.value || l + s < k ? n - j : 0);
        EACH(r, M) sum.template select<N, 1>(r * N) += y * (float)x[r * K + s];
      }
      if constexpr (!Keep) save();
    };
    if constexpr (Keep && sizeof(T) == 4) fetch();
    int l = 0;
    if constexpr (w.value) _Pragma("nounroll") for (; l + K <= k; l += K) step(l, whole);
    _Pragma("nounroll") for (; l < k; l += K) step(l, edge);
    if constexpr (Keep) save();
  };
  for (int i = 0; i < m; i += M)
    for (int j = 0; j < n; j += N)
      if (aligned && i + M <= m && j + N <= n) tile(i, j, whole); else tile(i, j, edge);
}
// Tiles of M rows by N columns; a whole row of the result is one block.
template <int M, int N> INLINE void transpose(float *x, float *y, int m, int n) {
  auto tile = [&](int i, int j, auto w) INLINE {
    F<M * up(N)> t;
    EACH(r, M) t.template select<N, 1>(r * up(N)) = get<N>(x + (i + r) * n + j, w, w.value || i + r < m ? n - j : 0);
    EACH(s, N) put<M, float>(y + (j + s) * m + i, t.template select<M, up(N)>(s), w, w.value || j + s < n ? m - i : 0);
  };
  for (int j = 0; j < n; j += N)
    for (int i = 0; i < m; i += M)
      if (i + M <= m && j + N <= n) tile(i, j, whole); else tile(i, j, edge);
}
template <int N> INLINE void embedding(float *t, int *id, float *y, int m, int n) {
  for (int i = 0; i < m; ++i, y += n) {
    float *from = t + (long)id[i] * n;
    tiles<N>(n, TILE(j) { put<N>(y + j, get<N>(from + j, w, left), w, left); });
  }
}
template <int N> INLINE void quantize(float *x, signed char *y, int n) {
  auto body = TILE(j) { put<N>(y + j, saturate<signed char>(rnde<float>(F<N>(get<N>(x + j, w, left) * 90.f))), w, left); };
  if ((long)y % 4 == 0) tiles<N>(n, body); else for (int j = 0; j < n; j += N) body(j, edge, n - j);
}
template <int N> INLINE F<N> products(float *x, float *v, unsigned *ix, int n) {
  F<N> s = 0;
  tiles<N>(n, TILE(j) {
    U<N> at = get<N>(ix + j, w, left) * 4;
    s += get<N>(x + j, w, left) * (w.value ? gather<float, N>(v, at) : gather<float, N>(v, at, simd<int, N>(0, 1) < left, F<N>(0)));
  });
  return s;
}

// Declared here, a class gives its kernel a short name.
class matmul_f32_twin;
class matmul_f16_tiles_twin;
class softmax_f32_twin;
class layernorm_twin;
class transpose_f32_twin;
class embedding_twin;
class quantize_i8_twin;
class gelu_erf_twin;
class spmv_w16_twin;

void all(sycl::queue &q, float *x, float *y, float *g, float *s, float *t, half *a, half *b, int *id, unsigned *ix, signed char *z, int m, int n, int k) {
  KERNEL(matmul_f32_twin, x, g, y, m, n, k) { matmul<4, 8, 2, false>(x, g, y, m, n, k, true); });
  KERNEL(matmul_f16_tiles_twin, a, b, y, m, n, k) { matmul<8, 16, 16, true>(a, b, y, m, n, k, ((long)a | (long)b | 2 * (n | k)) % 4 == 0); });
  KERNEL(softmax_f32_twin, x, t, s, y, m, n) {
    for (int i = 0; i < m; ++i) tiles<16>(n, TILE(j) { t[i] = max(t[i], hmax<float>(get<16>(x + i * n + j, w, left, -INF))); });
    for (int i = 0; i < m; ++i) tiles<16>(n, TILE(j) { put<16>(y + i * n + j, exp(F<16>(get<16>(x + i * n + j, w, left) - t[i])), w, left); });
    for (int i = 0; i < m; ++i) tiles<16>(n, TILE(j) { s[i] = ordered(s[i], get<16>(y + i * n + j, w, left)); });
    for (int i = 0; i < m; ++i) tiles<16>(n, TILE(j) { put<16, float>(y + i * n + j, get<16>(y + i * n + j, w, left) / s[i], w, left); });
  });
  KERNEL(layernorm_twin, x, g, s, t, y, m, n) {
    for (int i = 0; i < m; ++i) tiles<12>(n, TILE(j) {
      F<12> v = get<12>(x + i * n + j, w, left);
      float sum = ordered<12>(s[i], v), squares = ordered<12>(t[i], v * v);
      s[i] = sum, t[i] = squares;
    });
    for (int i = 0; i < m; ++i) tiles<12>(n, TILE(j) {
      float mean = s[i] / n, scale = rsqrt(t[i] / n - mean * mean + 1e-5f);
      put<12, float>(y + i * n + j, (get<12>(x + i * n + j, w, left) - mean) * scale * get<12>(g + j, w, left), w, left);
    });
  });
  KERNEL(transpose_f32_twin, x, y, m, n) { transpose<6, 8>(x, y, m, n); });
  KERNEL(embedding_twin, x, id, y, m, n) { embedding<16>(x, id, y, m, n); });
  KERNEL(quantize_i8_twin, x, z, n) { quantize<32>(x, z, n); });
  KERNEL(gelu_erf_twin, x, y, n) { tiles<24>(n, TILE(j) { put<24>(y + j, gelu(get<24>(x + j, w, left)), w, left); }); });
  KERNEL(spmv_w16_twin, x, g, ix, y, m) { y[m] = ordered(0, products<16>(x + m * 1003, g, ix + m * 1003, 1003)); });
}
