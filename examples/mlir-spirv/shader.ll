; The Vulkan entry point: the same call, on the storage buffer at set 0, binding 0.
@name = private constant [5 x i8] c"data\00"

define void @run() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" {
  %buffer = call target("spirv.VulkanBuffer", [0 x float], 12, 1)
      @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %first = call ptr addrspace(11)
      @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x float], 12, 1) %buffer, i32 0)
  %data = addrspacecast ptr addrspace(11) %first to ptr addrspace(1)
  call void @scale(ptr addrspace(1) %data, ptr addrspace(1) %data, i64 0, i64 32, i64 1, i64 29)
  ret void
}
