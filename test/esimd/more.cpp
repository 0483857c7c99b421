// What test/front-ends/esimd/kernels.cpp does not use.
#include <sycl/sycl.hpp>
#include <sycl/ext/intel/esimd.hpp>
using namespace sycl::ext::intel::esimd;
using item = sycl::nd_item<1>;
class named; class bytes_dpas; class transposed; class own_variable; class in_registers;

ESIMD_PRIVATE simd<int, 16> own;
ESIMD_PRIVATE ESIMD_REGISTER(192) simd<int, 16> pinned;

void more(sycl::queue &queue, int *in, int *out, signed char *a, unsigned char *b) {
  sycl::nd_range<1> grid(8, 4);
  // The last two work-items of a group hand their numbers to the first two.
  queue.parallel_for<named>(grid, [=](item it) SYCL_ESIMD_KERNEL {
    slm_init<256>();
    named_barrier_init<2>();
    unsigned id = it.get_local_id(0), first = it.get_global_id(0) * 16;
    slm_block_store<int, 16>(id * 64, block_load<int, 16>(in + first));
    fence<fence_mask::local_barrier>();
    named_barrier_signal(1, id < 2 ? 2 : 1, 2, 2);
    if (id < 2) {
      named_barrier_wait(1);
      block_store<int, 16>(out + first, slm_block_load<int, 16>((id + 2) * 64));
    }
  });
  queue.parallel_for<bytes_dpas>(grid, [=](item it) SYCL_ESIMD_KERNEL {
    int row = it.get_global_id(0);
    simd<signed char, 32> left(a + row * 32);
    simd<unsigned char, 512> right = load_2d<unsigned char, 16, 32, 1, false, true>(b, 63, 31, 63, 4, 0);
    xmx::dpas<8, 1, int>(right, left).copy_to(out + row * 16);
  });
  queue.parallel_for<transposed>(grid, [=](item it) SYCL_ESIMD_KERNEL {
    int row = it.get_global_id(0) * 4;
    load_2d<int, 8, 4, 1, true>(in, 63, 31, 63, 2, row).copy_to(out + row * 8);
  });
  queue.parallel_for<own_variable>(grid, [=](item it) SYCL_ESIMD_KERNEL {
    unsigned first = it.get_global_id(0) * 16;
    own = block_load<int, 16>(in + first);
    barrier();
    block_store<int, 16>(out + first, own);
  });
  queue.parallel_for<in_registers>(grid, [=](item it) SYCL_ESIMD_KERNEL {
    unsigned first = it.get_global_id(0) * 16;
    pinned = block_load<int, 16>(in + first);
    barrier();
    pinned.select<8, 2>(1) += 1;
    block_store<int, 16>(out + first, pinned);
  });
}
