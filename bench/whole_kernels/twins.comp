// The twins of the section `shaders`: each MLIR kernel in GLSL, for any sizes and one invocation. A macro picks one.
// A twin keeps the MLIR kernel's tiles, passes and order of sums, and unrolls a tile with a test for each element.
// It has 32-bit sizes, the hardware's exp and rsqrt, and a short erf.
#version 450
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 1) in;

#define BUFFER(number, type, name) layout(binding = number) buffer Buffer##number { type name[]; };
#define SIZES(names) layout(push_constant) uniform Sizes { names; };
#define EACH(i, n) [[unroll]] for (int i = 0; i < n; ++i)
#define TILES(i, n, tile) [[dont_unroll]] for (int i = 0; i < n; i += tile)

#if defined(matmul_f32)
BUFFER(0, float, a) BUFFER(1, float, b) BUFFER(2, float, c) SIZES(int m; int n; int k)
void main() {
  TILES(i, m, 4) TILES(j, n, 8) TILES(l, k, 2) {
    float x[4][2], y[2][8], sum[4][8];
    EACH(r, 4) EACH(s, 2) x[r][s] = i + r < m && l + s < k ? a[(i + r) * k + l + s] : 0;
    EACH(s, 2) EACH(t, 8) y[s][t] = l + s < k && j + t < n ? b[(l + s) * n + j + t] : 0;
    EACH(r, 4) EACH(t, 8) sum[r][t] = i + r < m && j + t < n ? c[(i + r) * n + j + t] : 0;
    EACH(s, 2) EACH(r, 4) EACH(t, 8) sum[r][t] += x[r][s] * y[s][t];
    EACH(r, 4) EACH(t, 8) if (i + r < m && j + t < n) c[(i + r) * n + j + t] = sum[r][t];
  }
}

#elif defined(matmul_f16_tiles)
BUFFER(0, float16_t, a) BUFFER(1, float16_t, b) BUFFER(2, float, c) SIZES(int m; int n; int k)
void main() {
  TILES(i, m, 8) TILES(j, n, 16) {
    float sum[8][16];
    EACH(r, 8) EACH(t, 16) sum[r][t] = 0;
    TILES(l, k, 16) {
      float x[8][16], y[16][16];
      EACH(r, 8) EACH(s, 16) x[r][s] = i + r < m && l + s < k ? float(a[(i + r) * k + l + s]) : 0;
      EACH(s, 16) EACH(t, 16) y[s][t] = l + s < k && j + t < n ? float(b[(l + s) * n + j + t]) : 0;
      EACH(s, 16) EACH(r, 8) EACH(t, 16) sum[r][t] += x[r][s] * y[s][t];
    }
    EACH(r, 8) EACH(t, 16) if (i + r < m && j + t < n) c[(i + r) * n + j + t] = sum[r][t];
  }
}

#elif defined(softmax_f32)
BUFFER(0, float, x) BUFFER(1, float, greatest) BUFFER(2, float, sums) BUFFER(3, float, y) SIZES(int m; int n)
void main() {
  TILES(i, m, 1) TILES(j, n, 16) {
    float so_far = greatest[i];
    EACH(t, 16) if (j + t < n) so_far = max(so_far, x[i * n + j + t]);
    greatest[i] = so_far;
  }
  TILES(i, m, 1) TILES(j, n, 16) {
    float row[16], top = greatest[i];
    EACH(t, 16) row[t] = j + t < n ? x[i * n + j + t] : 0;
    EACH(t, 16) if (j + t < n) y[i * n + j + t] = exp(row[t] - top);
  }
  TILES(i, m, 1) TILES(j, n, 16) {
    float so_far = sums[i];
    EACH(t, 16) if (j + t < n) so_far += y[i * n + j + t];
    sums[i] = so_far;
  }
  TILES(i, m, 1) TILES(j, n, 16) {
    float row[16], sum = sums[i];
    EACH(t, 16) row[t] = j + t < n ? y[i * n + j + t] : 0;
    EACH(t, 16) if (j + t < n) y[i * n + j + t] = row[t] / sum;
  }
}

#elif defined(layernorm)
BUFFER(0, float, x) BUFFER(1, float, gains) BUFFER(2, float, sums) BUFFER(3, float, squares) BUFFER(4, float, y) SIZES(int m; int n)
void main() {
  TILES(i, m, 2) TILES(j, n, 12) EACH(r, 2) if (i + r < m) {
    float sum = sums[i + r], square = squares[i + r];
    EACH(t, 12) if (j + t < n) {
      float value = x[(i + r) * n + j + t];
      sum += value, square += value * value;
    }
    sums[i + r] = sum, squares[i + r] = square;
  }
  TILES(i, m, 2) TILES(j, n, 12) {
    float gain[12];
    EACH(t, 12) gain[t] = j + t < n ? gains[j + t] : 0;
    EACH(r, 2) if (i + r < m) {
      float row[12], mean = sums[i + r] / n, scale = inversesqrt(squares[i + r] / n - mean * mean + 1e-5);
      EACH(t, 12) row[t] = j + t < n ? x[(i + r) * n + j + t] : 0;
      EACH(t, 12) if (j + t < n) y[(i + r) * n + j + t] = (row[t] - mean) * scale * gain[t];
    }
  }
}

#elif defined(transpose_f32)
BUFFER(0, float, x) BUFFER(1, float, y) SIZES(int m; int n)
void main() {
  TILES(j, n, 8) TILES(i, m, 6) {
    float tile[6][8];
    EACH(r, 6) EACH(t, 8) tile[r][t] = i + r < m && j + t < n ? x[(i + r) * n + j + t] : 0;
    EACH(t, 8) EACH(r, 6) if (i + r < m && j + t < n) y[(j + t) * m + i + r] = tile[r][t];
  }
}

#elif defined(embedding)
BUFFER(0, float, table) BUFFER(1, int, ids) BUFFER(2, float, y) SIZES(int m; int n)
void main() {
  TILES(i, m, 2) TILES(j, n, 16) EACH(r, 2) if (i + r < m) {
    float row[16];
    int start = ids[i + r] * n + j;
    EACH(t, 16) row[t] = j + t < n ? table[start + t] : 0;
    EACH(t, 16) if (j + t < n) y[(i + r) * n + j + t] = row[t];
  }
}

#elif defined(quantize_i8)
BUFFER(0, float, x) BUFFER(1, int8_t, y) SIZES(int n)
void main() {
  TILES(j, n, 32) {
    float row[32];
    EACH(t, 32) row[t] = j + t < n ? x[j + t] : 0;
    EACH(t, 32) if (j + t < n) y[j + t] = int8_t(clamp(roundEven(row[t] * 90), -128, 127));
  }
}

#elif defined(gelu_erf)
BUFFER(0, float, x) BUFFER(1, float, y) SIZES(int n)
// Abramowitz and Stegun 7.1.26; the absolute error is 1.5e-7.
float gelu(float value) {
  float size = abs(value), t = 1 / (size * (0.3275911 * 0.70710678) + 1);
  float series = ((((t * 1.061405429 - 1.453152027) * t + 1.421413741) * t - 0.284496736) * t + 0.254829592) * t;
  return (value + size * (1 - series * exp2(value * value * -0.72134752))) * 0.5;
}
void main() {
  TILES(j, n, 24) {
    float row[24];
    EACH(t, 24) row[t] = j + t < n ? x[j + t] : 0;
    EACH(t, 24) if (j + t < n) y[j + t] = gelu(row[t]);
  }
}

#elif defined(spmv_w16)
BUFFER(0, float, x) BUFFER(1, float, v) BUFFER(2, int, columns) BUFFER(3, float, y) SIZES(int row)
void main() {
  float sums[16], sum = 0;
  EACH(t, 16) sums[t] = 0;
  TILES(j, 1003, 16) EACH(t, 16) if (j + t < 1003) sums[t] += x[row * 1003 + j + t] * v[columns[row * 1003 + j + t]];
  EACH(t, 16) sum += sums[t];
  y[row] = sum;
}
#endif
