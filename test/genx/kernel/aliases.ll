; An alias that is named becomes a kernel. No other alias, and no table, keeps a function alive.
; RUN: %opt -passes='genx-kernel<kernel=same;kernel=caller>' -S < %s | FileCheck %s --implicit-check-not=alias --implicit-check-not=define --implicit-check-not=@table
; RUN: not %opt -passes='genx-kernel<kernel=leaks>' -disable-output %s 2>&1 | FileCheck %s --check-prefix=LEAKS

source_filename = "k"

@same = alias void (i32 addrspace(1)*), void (i32 addrspace(1)*)* @one
@again = alias void (i32 addrspace(1)*), void (i32 addrspace(1)*)* @same
@inner = private constant void (i32 addrspace(1)*)* @one
@table = global void (i32 addrspace(1)*)** @inner

define void @one(i32 addrspace(1)* %p) {
  store i32 1, i32 addrspace(1)* %p
  ret void
}

; CHECK: define {{.*}} spir_kernel void @caller(
; CHECK-NEXT: store i32 1,
define void @caller(i32 addrspace(1)* %p) {
  call void @again(i32 addrspace(1)* %p)
  ret void
}

; LEAKS: error: {{.*}}"one": {{.*}}a kernel uses the address of this function
define void @leaks(i64 addrspace(1)* %p) {
  store i64 ptrtoint (void (i32 addrspace(1)*)* @one to i64), i64 addrspace(1)* %p
  ret void
}

; CHECK: define {{.*}} spir_kernel void @same(
; CHECK-NEXT: store i32 1,
