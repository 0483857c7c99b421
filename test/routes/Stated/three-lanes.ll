; A vector of three lanes goes through a call that is not to be inlined.
; work-items: 32
; in: 1 2 3
; out: 6 9 12 15 18 21 24 27 30 33 36 39 42 45 48 51 54 57 60 63 66 69 72 75 78 81 84 87 90 93 96 99
declare i64 @_Z13get_global_idj(i32)

define spir_func <3 x float> @sum(<3 x float> %a, <3 x float> %b) noinline {
  %sum = fadd <3 x float> %a, %b
  ret <3 x float> %sum
}

define void @f(ptr %in, ptr %out) {
  %id = call i64 @_Z13get_global_idj(i32 0)
  %given = load <3 x i32>, ptr %in, align 4
  %x = sitofp <3 x i32> %given to <3 x float>
  %real = uitofp i64 %id to float
  %one = insertelement <3 x float> poison, float %real, i32 0
  %y = shufflevector <3 x float> %one, <3 x float> poison, <3 x i32> zeroinitializer
  %sum = call spir_func <3 x float> @sum(<3 x float> %y, <3 x float> %x)
  %whole = fptosi <3 x float> %sum to <3 x i32>
  %total = call i32 @llvm.vector.reduce.add.v3i32(<3 x i32> %whole)
  %place = getelementptr i32, ptr %out, i64 %id
  store i32 %total, ptr %place
  ret void
}
