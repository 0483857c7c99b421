; skl: the translator stops at a bit field and at an array of no elements, even behind a pointer
; rows: 1
; result: 1 i32 a field
%Record = type { i24, i32, [0 x i32] }
@nothing = internal addrspace(1) constant [0 x i32] zeroinitializer

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
  %slot = alloca [0 x i32] addrspace(1)*
  store volatile [0 x i32] addrspace(1)* @nothing, [0 x i32] addrspace(1)** %slot
  %record = bitcast i8 addrspace(1)* %in to %Record addrspace(1)*
  %place = getelementptr %Record, %Record addrspace(1)* %record, i64 5, i32 2, i64 3
  %field = load i32, i32 addrspace(1)* %place
  %to = bitcast i8 addrspace(1)* %out to i32 addrspace(1)*
  store i32 %field, i32 addrspace(1)* %to
  ret void
}
