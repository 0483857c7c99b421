; Each work-item writes ten numbers, in the spellings of OpenCL C, of SYCL and of clang's SPIR-V built-ins.
target triple = "spir64-unknown-unknown"
@__spirv_BuiltInGlobalInvocationId = external addrspace(1) constant <3 x i64>
@shared = internal addrspace(3) global [6 x i32] undef

define spir_kernel void @ids(ptr addrspace(1) %out) {
  %linear = call i64 @_Z20get_global_linear_idv()
  %row = getelementptr [10 x i32], ptr addrspace(1) %out, i64 %linear
  %x = call i64 @_Z13get_global_idj(i32 0)
  call void @put(ptr addrspace(1) %row, i64 0, i64 %x)
  %all = load <3 x i64>, ptr addrspace(1) @__spirv_BuiltInGlobalInvocationId
  %y = extractelement <3 x i64> %all, i32 1
  call void @put(ptr addrspace(1) %row, i64 1, i64 %y)
  %z = load i64, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @__spirv_BuiltInGlobalInvocationId, i64 16)
  call void @put(ptr addrspace(1) %row, i64 2, i64 %z)
  %local = call i64 @_Z27__spirv_LocalInvocationId_xv()
  call void @put(ptr addrspace(1) %row, i64 3, i64 %local)
  %group = call i64 @_Z26__spirv_BuiltInWorkgroupIdi(i32 0)
  call void @put(ptr addrspace(1) %row, i64 4, i64 %group)
  %groups = call i64 @_Z14get_num_groupsj(i32 2)
  call void @put(ptr addrspace(1) %row, i64 5, i64 %groups)
  %size = call i64 @_Z15get_global_sizej(i32 0)
  call void @put(ptr addrspace(1) %row, i64 6, i64 %size)
  %past = call i64 @_Z14get_local_sizej(i32 3)
  call void @put(ptr addrspace(1) %row, i64 7, i64 %past)
  %low = trunc i64 %linear to i32
  %dimension = and i32 %low, 3
  %chosen = call i64 @_Z13get_global_idj(i32 %dimension)
  call void @put(ptr addrspace(1) %row, i64 8, i64 %chosen)

  %own = call i64 @_Z19get_local_linear_idv()
  %own32 = trunc i64 %own to i32
  %mark = add i32 %own32, 100
  %slot = getelementptr i32, ptr addrspace(3) @shared, i32 %own32
  store i32 %mark, ptr addrspace(3) %slot
  call void @_Z22__spirv_ControlBarrieriii(i32 2, i32 2, i32 784)
  %next = add i32 %own32, 1
  %wrapped = urem i32 %next, 6
  %other = getelementptr i32, ptr addrspace(3) @shared, i32 %wrapped
  %seen = load i32, ptr addrspace(3) %other
  %seen64 = zext i32 %seen to i64
  call void @put(ptr addrspace(1) %row, i64 9, i64 %seen64)
  ret void
}

define void @put(ptr addrspace(1) %row, i64 %at, i64 %number) noinline optnone {
  %place = getelementptr i32, ptr addrspace(1) %row, i64 %at
  %low = trunc i64 %number to i32
  store i32 %low, ptr addrspace(1) %place
  ret void
}

declare i64 @_Z20get_global_linear_idv()
declare i64 @_Z19get_local_linear_idv()
declare i64 @_Z13get_global_idj(i32)
declare i64 @_Z14get_num_groupsj(i32)
declare i64 @_Z15get_global_sizej(i32)
declare i64 @_Z14get_local_sizej(i32)
declare i64 @_Z27__spirv_LocalInvocationId_xv()
declare i64 @_Z26__spirv_BuiltInWorkgroupIdi(i32)
declare void @_Z22__spirv_ControlBarrieriii(i32, i32, i32)
