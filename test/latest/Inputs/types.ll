; Each function changes a buffer of 512 random bytes, through a type that Intel's tools lack.

; Pointers go round a loop, through a select, a shuffle and memory.
define void @pointers(ptr %p) {
entry:
  %spill = alloca [2 x <5 x ptr>]
  %bytes = load <5 x i8>, ptr %p, align 1
  %index = and <5 x i8> %bytes, splat (i8 15)
  %start = getelementptr { i32, i32 }, ptr %p, <5 x i8> %index, i32 1
  br label %loop
loop:
  %round = phi i32 [ 0, %entry ], [ %next, %loop ]
  %ps = phi <5 x ptr> [ %start, %entry ], [ %turned, %loop ]
  %moved = getelementptr i32, <5 x ptr> %ps, i32 %round
  %limit = getelementptr i8, ptr %p, <5 x i64> splat (i64 70)
  %is_low = icmp ult <5 x ptr> %moved, %limit
  %chosen = select <5 x i1> %is_low, <5 x ptr> %moved, <5 x ptr> %start
  %turned = shufflevector <5 x ptr> %chosen, <5 x ptr> poison, <5 x i32> <i32 1, i32 2, i32 3, i32 4, i32 0>
  %half = and i32 %round, 1
  %slot = getelementptr <5 x ptr>, ptr %spill, i32 %half
  store <5 x ptr> %turned, ptr %slot
  %next = add i32 %round, 1
  %more = icmp ult i32 %next, 5
  br i1 %more, label %loop, label %end
end:
  %kept = load <5 x ptr>, ptr %spill
  %third = extractelement <5 x ptr> %turned, i32 3
  %mixed = insertelement <5 x ptr> %kept, ptr %third, i32 0
  %found = call <5 x i32> @llvm.masked.gather.v5i32.v5p0(<5 x ptr> align 4 %mixed, <5 x i1> splat (i1 true), <5 x i32> poison)
  %out = getelementptr i8, ptr %p, i64 256
  store <5 x i32> %found, ptr %out, align 4
  ret void
}

define void @bfloats(ptr %p) {
  %words = load <12 x i16>, ptr %p, align 2
  %normal = and <12 x i16> %words, splat (i16 u0x83ff)
  %bits = or <12 x i16> %normal, splat (i16 u0x3c00)
  %x = bitcast <12 x i16> %bits to <12 x bfloat>
  %y = shufflevector <12 x bfloat> %x, <12 x bfloat> splat (bfloat 1.5), <12 x i32> <i32 5, i32 4, i32 3, i32 2, i32 1, i32 0, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7>
  %sum = fadd <12 x bfloat> %x, %y
  %product = fmul <12 x bfloat> %sum, %y
  %negated = fneg <12 x bfloat> %product
  %is_less = fcmp olt <12 x bfloat> %x, %y
  %chosen = select <12 x i1> %is_less, <12 x bfloat> %negated, <12 x bfloat> %sum
  %out = getelementptr [2 x bfloat], ptr %p, i64 16, i64 0
  store <12 x bfloat> %chosen, ptr %out, align 2
  %wide = fpext <12 x bfloat> %product to <12 x float>
  %scaled = fmul <12 x float> %wide, splat (float 0x3FF3333340000000)
  %narrow = fptrunc <12 x float> %scaled to <12 x bfloat>
  %size = call <12 x bfloat> @llvm.fabs.v12bf16(<12 x bfloat> %narrow)
  %out2 = getelementptr bfloat, ptr %p, i64 64
  store <12 x bfloat> %size, ptr %out2, align 2
  ret void
}

define void @nibbles(ptr %p) {
  %x = load <16 x i4>, ptr %p, align 1
  %at = getelementptr i8, ptr %p, i64 8
  %dwords = load <2 x i32>, ptr %at, align 4
  %y = bitcast <2 x i32> %dwords to <16 x i4>
  %sum = add <16 x i4> %x, %y
  %halved = ashr <16 x i4> %sum, splat (i4 1)
  %is_less = icmp slt <16 x i4> %x, %y
  %chosen = select <16 x i1> %is_less, <16 x i4> %halved, <16 x i4> %x
  %out = getelementptr i8, ptr %p, i64 32
  store <16 x i4> %chosen, ptr %out, align 1
  %wide = sext <16 x i4> %chosen to <16 x i16>
  %out2 = getelementptr i8, ptr %p, i64 64
  store <16 x i16> %wide, ptr %out2, align 2
  %pairs = trunc <16 x i4> %sum to <16 x i2>
  %packed = bitcast <16 x i2> %pairs to i32
  %out3 = getelementptr i8, ptr %p, i64 128
  store i32 %packed, ptr %out3
  ret void
}

define void @odd_scalars(ptr %p) {
  %x = load i24, ptr %p, align 1
  %at = getelementptr i8, ptr %p, i64 8
  %y = load i48, ptr %at, align 1
  %wide = sext i24 %x to i48
  %product = mul i48 %wide, %y
  %shifted = lshr i48 %product, 7
  %out = getelementptr i8, ptr %p, i64 32
  store i48 %shifted, ptr %out, align 1
  %quotient = sdiv i24 %x, -5
  %out2 = getelementptr i8, ptr %p, i64 65
  store i24 %quotient, ptr %out2, align 1
  ret void
}
