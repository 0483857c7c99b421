target triple = "spirv1.5-unknown-vulkan1.2-compute"

@one = internal addrspace(3) global [64 x i32] undef
@other = internal addrspace(3) global [64 x i32] undef
@mixed = internal addrspace(3) global { float, [8 x i32] } undef
@constant = internal addrspace(2) constant { float, [8 x i32] } zeroinitializer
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
; CHECK: in function "main": llvm.masked.store.v8i32.p3: the pointer may lead into more than one buffer
  %either = select i1 %coin, ptr addrspace(3) @one, ptr addrspace(3) @other
  call void @fill(ptr addrspace(3) %either, <8 x i1> %m)
; CHECK: llvm.masked.store.v8i32.p3: {{.*}} not known to be a multiple of 4 bytes
  %anywhere = getelementptr i8, ptr addrspace(3) @one, i32 %id
  call void @fill(ptr addrspace(3) %anywhere, <8 x i1> %m)
; CHECK: llvm.masked.store.v8i32.p3: {{.*}} an array of one number type
  call void @fill(ptr addrspace(3) @mixed, <8 x i1> %m)
; CHECK: store: a shader reaches whole elements only, and i8 does not fit those of type i32
  store i8 1, ptr addrspace(3) @other
; CHECK: store: a shader has no variables in address space 1
  store i32 1, ptr addrspace(1) @global
; CHECK: ptrtoint: a shader has no addresses
  %address = ptrtoint ptr addrspace(3) %anywhere to i32
  store i32 %address, ptr addrspace(3) @one
; CHECK: store: a shader cannot keep a pointer in memory
  store ptr addrspace(3) @one, ptr addrspace(3) %anywhere
; CHECK: llvm.memcpy.p3.p3.i32: a shader copies and fills whole elements
  call void @llvm.memcpy(ptr addrspace(3) @one, ptr addrspace(3) @other, i32 6, i1 false)
; CHECK: llvm.memset.p3.i32: a shader copies and fills whole elements
  call void @llvm.memset(ptr addrspace(3) %anywhere, i8 0, i32 8, i1 false)
; CHECK: llvm.memcpy.p3.p2.i32: a shader has no variables in address space 2
  call void @llvm.memcpy(ptr addrspace(3) @mixed, ptr addrspace(2) @constant, i32 36, i1 false)
; CHECK: load: llc cannot follow a resource handle through memory
  %buffer = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr addrspace(10) @handle
  %first = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %buffer, i32 0)
  store i32 1, ptr addrspace(11) %first
  ret void
}
