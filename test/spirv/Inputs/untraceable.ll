target triple = "spirv1.5-unknown-vulkan1.2-compute"

@one = internal addrspace(3) global [64 x i32] undef
@other = internal addrspace(3) global [64 x i32] undef
@mixed = external addrspace(12) global { float, [8 x i32] }
@triples = external addrspace(12) global [8 x <3 x i32>]
@floats = external addrspace(3) global [64 x float]
@constant = internal addrspace(2) global { float, [8 x i32] } zeroinitializer
@handle = internal addrspace(10) global target("spirv.VulkanBuffer", [0 x i32], 12, 1) poison
@global = internal addrspace(1) global [8 x i32] undef

define internal void @fill(ptr addrspace(3) %to, <8 x i1> %m) {
  call void @llvm.masked.store(<8 x i32> zeroinitializer, ptr addrspace(3) %to, <8 x i1> %m)
  ret void
}

define void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %id = call i32 @llvm.spv.thread.id.in.group(i32 0)
  %coin = trunc i32 %id to i1
  %m = call <8 x i1> @llvm.get.active.lane.mask(i32 0, i32 %id)
; CHECK: in function "main": load: the pointer may lead into more than 8 buffers and variables, into a struct
  %either = select i1 %coin, ptr addrspace(12) @mixed, ptr addrspace(12) @triples
  %found = load volatile i32, ptr addrspace(12) %either
; CHECK: llvm.masked.store.v8i32.p3: a shader writes whole elements here
  %anywhere = getelementptr i8, ptr addrspace(3) @floats, i32 %id
  call void @fill(ptr addrspace(3) %anywhere, <8 x i1> %m)
; CHECK: load: {{.*}} or to one whole member of a struct (2 times
  %pair = load volatile <2 x i32>, ptr addrspace(12) @mixed
  %member = getelementptr { float, [8 x i32] }, ptr addrspace(12) @mixed, i32 0, i32 1, i32 %id
  %next = getelementptr i32, ptr addrspace(12) %member, i32 1
  %stepped = load volatile i32, ptr addrspace(12) %next
; CHECK: load: a shader cannot reach the padding of a vector of three lanes
  %four = load volatile <4 x i32>, ptr addrspace(12) @triples
; CHECK: atomicrmw: a shader has atomics in buffers and in local memory only
  %own = alloca [2 x i32]
  atomicrmw add ptr %own, i32 1 monotonic
; CHECK: store: {{.*}} not known to be a multiple of 4 bytes
  store float 1.0, ptr addrspace(3) %anywhere, align 1
; CHECK: store: a shader writes whole elements here, and i8 does not fit those of type float (3 times
  store i8 1, ptr addrspace(3) @floats
; CHECK: store: a shader has no variables in address space 1
  store i32 1, ptr addrspace(1) @global
; CHECK: store: a shader keeps pointers only in private variables
  store ptr addrspace(3) @one, ptr addrspace(3) %anywhere
; These two become loops of such stores of bytes.
  call void @llvm.memcpy(ptr addrspace(3) @floats, ptr addrspace(3) @other, i32 6, i1 false)
  call void @llvm.memset(ptr addrspace(3) %anywhere, i8 0, i32 8, i1 false)
; CHECK: llvm.memset.p12.i32: a shader copies and fills whole elements
  call void @llvm.memset(ptr addrspace(12) @mixed, i8 0, i32 8, i1 false)
; CHECK: load: llc cannot follow a resource handle through memory
  %buffer = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr addrspace(10) @handle
  %first = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %buffer, i32 0)
  store i32 1, ptr addrspace(11) %first
; CHECK: load: a shader has no variables in address space 2
  call void @llvm.memcpy(ptr addrspace(3) @one, ptr addrspace(2) @constant, i32 36, i1 false)
  ret void
}
