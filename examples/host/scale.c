// Doubles `count` floats. Each work-item is a hardware thread, and takes 32 of them.
#define LANES 32
typedef float floats __attribute__((ext_vector_type(LANES)));
typedef int ints __attribute__((ext_vector_type(LANES)));
typedef bool mask __attribute__((ext_vector_type(LANES)));

__attribute__((device_kernel)) void scale(__attribute__((address_space(1))) float *x, int count) {
  int first = __builtin_spirv_global_invocation_id(0) * LANES;
  ints index;
  for (int lane = 0; lane < LANES; lane++)
    index[lane] = first + lane;
  mask inside = __builtin_convertvector(index < count, mask);
  __builtin_masked_store(inside, __builtin_masked_load(inside, x + first, (floats)0) * 2, x + first);
}
