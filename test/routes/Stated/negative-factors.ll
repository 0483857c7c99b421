; Two factors that have only an upper bound give no bound on a size.
; in: -8 -8
; out: 0
; refused by: genx opencl vulkan
define void @f(ptr %in, ptr %out) {
  %both = load <2 x i32>, ptr %in, align 4
  %a = extractelement <2 x i32> %both, i32 0
  %b = extractelement <2 x i32> %both, i32 1
  %rows = call i32 @llvm.smin(i32 %a, i32 2)
  %columns = call i32 @llvm.smin(i32 %b, i32 2)
  %count = mul i32 %rows, %columns
  %bytes = sext i32 %count to i64
  %memory = call ptr @malloc(i64 %bytes)
  %place = getelementptr i8, ptr %memory, i32 %count
  %last = getelementptr i8, ptr %place, i32 -1
  store volatile i8 1, ptr %last
  ret void
}

declare ptr @malloc(i64)
