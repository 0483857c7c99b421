; The binary holds the offset in place, and the loader adds the address to it.
; refused by: vulkan
; in: 0
; out: 4
@table = addrspace(1) global [4 x i32] [i32 1, i32 2, i32 3, i32 4]
@last = addrspace(1) global ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @table, i64 12)

define void @f(ptr %in, ptr %out) {
  %place = load ptr addrspace(1), ptr addrspace(1) @last
  %x = load i32, ptr addrspace(1) %place
  store i32 %x, ptr %out
  ret void
}
