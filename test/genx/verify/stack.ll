; The compiler for Gen9 gives each thread 8,192 bytes of stack, whatever the kernel needs.

; RUN: not %opt -passes='genx-lower<cpu=Gen9;kernel=fits;kernel=overflows>,genx-verify<cpu=Gen9>' -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not=error
; RUN: %opt -passes='genx-lower<cpu=Xe2;kernel=fits;kernel=overflows>,genx-verify<cpu=Xe2>' -disable-output %s

define void @fits(i32* %out, i64 %at) {
  %array = alloca [2048 x i32]
  %place = getelementptr [2048 x i32], [2048 x i32]* %array, i64 0, i64 %at
  %x = load volatile i32, i32* %place
  store i32 %x, i32* %out
  ret void
}

; CHECK: error: {{.*}}overflows{{.*}}a kernel for Gen9 has 8192 bytes of private memory
define void @overflows(i32* %out, i64 %at) {
  %array = alloca [2049 x i32]
  %place = getelementptr [2049 x i32], [2049 x i32]* %array, i64 0, i64 %at
  %x = load volatile i32, i32* %place
  store i32 %x, i32* %out
  ret void
}
