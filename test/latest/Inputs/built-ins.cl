// Applies the built-ins that the emulator knows to the first 16 dwords, and appends the results.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#define PUT(x) *out++ = as_int(x)
#define PUT4(x) vstore4(as_int4(x), 0, out), out += 4

kernel void f(global int *p) {
  global int *out = p + 16;
  int4 i = vload4(0, p), j = vload4(1, p);
  uint4 u = as_uint4(i), v = as_uint4(j);
  float4 x = vload4(2, (global float *)p), odd = vload4(3, (global float *)p);

  PUT4(min(i, j)), PUT4(min(u, v)), PUT4(max(i, 2)), PUT4(clamp(u, 2u, 9u)), PUT4(clamp(x, -1.f, 2.f));
  PUT4(abs(i)), PUT4(abs(u)), PUT4(abs_diff(i, j)), PUT(add_sat(u.y, v.y)), PUT4(clz(i)), PUT4(popcount(i));
  PUT4(abs_diff(u, v)), PUT4(add_sat(i, j)), PUT4(sub_sat(i, j)), PUT4(sub_sat(u, v)), PUT4(ctz(j));
  PUT(mul24(i.x, i.y)), PUT(rint(length(x * 9))), PUT(rint(distance(x * 9, x.yzwx)));
  PUT4(isequal(x, x.xxzz)), PUT4(isgreater(x, odd)), PUT4(islessequal(x, odd)), PUT4(isgreaterequal(x, odd));
  PUT4(rotate(i, j)), PUT4(mul_hi(i, j)), PUT4(mad_hi(u, v, u)), PUT(mad24(i.x, i.y, j.x));
  PUT4(select(i, j, i)), PUT(select(i.x, j.x, i.x)), PUT4(bitselect(x, odd, as_float4(i)));
  PUT(any(i)), PUT(all(i)), PUT(dot(x, x)), PUT4(mix(x, x.yzwx, .5f)), PUT4(step(2.f, x));
  PUT4(isnan(odd)), PUT(isnan(odd.x)), PUT4(isinf(odd)), PUT4(isfinite(odd)), PUT4(isnormal(odd));
  PUT4(signbit(x)), PUT4(isless(x, odd)), PUT4(isnotequal(odd, odd));
  PUT4(convert_int4(x)), PUT4(convert_int4_rte(x)), PUT4(convert_int4_rtp(x)), PUT4(convert_int4_rtn(x));
  PUT4(convert_int4_sat(odd)), PUT(convert_uchar4_sat(i)), PUT(convert_char4_sat(u)), PUT(convert_char4(i));
  PUT4(convert_float4(i)), PUT4(convert_float4(u));
  PUT4(hadd(i, j)), PUT4(rhadd(u, v)), PUT4(upsample(convert_short4(i), convert_ushort4(j))), PUT4(sign(x));
  PUT4(shuffle(i, v)), PUT4(shuffle2(i, j, u)), PUT4(cross(x, x.yzwx)), PUT4(rint(normalize(x) * 99));
  PUT4(mad_sat(i, j, i)), PUT4(mad_sat(u, v, u)), PUT4(ilogb(x));
  float4 whole;
  PUT4(modf(x, &whole)), PUT4(whole), PUT4(isordered(x, odd)), PUT4(islessgreater(x, odd));

  vstore3(vload3(1, p), 1, out), out += 6;
  vstore_half4(x, 1, (global half *)out), out += 4;
  vstorea_half3(x.xyz, 1, (global half *)out), out += 4;
  PUT(vload_half(5, (global half *)(out - 4)));

  PUT(atomic_add(p, j.x)), PUT(atomic_inc(p)), PUT(atomic_dec(p + 1)), PUT(atomic_xchg(p + 2, 4));
  PUT(atomic_cmpxchg(p + 2, 4, 6)), PUT(atomic_cmpxchg(p + 2, 4, 8)), PUT(atomic_xor(p + 3, 6));
  PUT(atomic_min(p + 4, -1)), PUT(atomic_min((global uint *)p + 5, 1u));
  global atomic_int *word = (global atomic_int *)p + 6;
  atomic_store(word, 11), PUT(atomic_fetch_sub(word, 2)), PUT(atomic_fetch_max(word, -4));
  PUT(atomic_fetch_or_explicit(word, 6, memory_order_relaxed)), PUT(atomic_exchange(word, 20));
  int guess = 19;
  PUT((int)atomic_compare_exchange_strong(word, &guess, 21)), PUT(guess);
  PUT((int)atomic_compare_exchange_strong(word, &guess, 22)), PUT(atomic_load(word));
}
