; The OpenCL entry point. It passes @scale a memref of 32 numbers, and asks for the first 29.
define spir_kernel void @run(ptr addrspace(1) %data) {
  call void @scale(ptr addrspace(1) %data, ptr addrspace(1) %data, i64 0, i64 32, i64 1, i64 29)
  ret void
}
