; A generic pointer leads to local or to global memory, for a load, a move and an atomic.
; in: 0 1 6 7
; out: 6 9 9 0 1 4
@tile = internal addrspace(3) global [4 x i32] undef

define internal ptr addrspace(4) @choose(ptr addrspace(1) %in, i32 %at) {
  %place = getelementptr i32, ptr addrspace(1) %in, i32 %at
  %choice = load i32, ptr addrspace(1) %place
  %is_local = icmp ne i32 %choice, 0
  %global = addrspacecast ptr addrspace(1) %in to ptr addrspace(4)
  %either = select i1 %is_local, ptr addrspace(4) addrspacecast (ptr addrspace(3) @tile to ptr addrspace(4)), ptr addrspace(4) %global
  ret ptr addrspace(4) %either
}

define void @f(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  store <4 x i32> splat (i32 9), ptr addrspace(3) @tile, align 4
  %global = call ptr addrspace(4) @choose(ptr addrspace(1) %in, i32 0)
  %local = call ptr addrspace(4) @choose(ptr addrspace(1) %in, i32 1)
  %third = getelementptr i32, ptr addrspace(4) %global, i32 2
  %x = load i32, ptr addrspace(4) %third
  store i32 %x, ptr addrspace(1) %out
  %second = getelementptr i32, ptr addrspace(1) %out, i32 1
  call void @llvm.memmove.p1.p4.i64(ptr addrspace(1) align 4 %second, ptr addrspace(4) align 4 %local, i64 8, i1 false)
  %fourth = getelementptr i32, ptr addrspace(1) %out, i32 3
  call void @llvm.memmove.p1.p4.i64(ptr addrspace(1) align 4 %fourth, ptr addrspace(4) align 4 %global, i64 8, i1 false)
  %place = getelementptr i32, ptr addrspace(4) %local, i32 3
  cmpxchg ptr addrspace(4) %place, i32 9, i32 4 monotonic monotonic
  %changed = load i32, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @tile, i32 3)
  %last = getelementptr i32, ptr addrspace(1) %out, i32 5
  store i32 %changed, ptr addrspace(1) %last
  ret void
}
