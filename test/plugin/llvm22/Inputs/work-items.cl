kernel void scale(global float4 *p, float s) {
  size_t i = get_global_id(0);
  p[i] = p[i].wzyx * s;
}
