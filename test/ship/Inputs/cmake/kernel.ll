define void @scale(<24 x i32> addrspace(1)* %p) {
  %id = call i64 @_Z13get_global_idj(i32 0)
  %at = getelementptr <24 x i32>, <24 x i32> addrspace(1)* %p, i64 %id
  %x = load <24 x i32>, <24 x i32> addrspace(1)* %at, align 4
  %mask = icmp sgt <24 x i32> %x, zeroinitializer
  %twice = add <24 x i32> %x, %x
  call void @llvm.masked.store.v24i32.p1v24i32(<24 x i32> %twice, <24 x i32> addrspace(1)* %at, i32 4, <24 x i1> %mask)
  ret void
}

declare i64 @_Z13get_global_idj(i32)
declare void @llvm.masked.store.v24i32.p1v24i32(<24 x i32>, <24 x i32> addrspace(1)*, i32, <24 x i1>)
