; LLVM makes an i1 of a variable that takes only two values. Each variable has the bytes of its type, and its own.
; in: 1
; out: 1 0 141 70000 -7 16320 1 9
@on = constant [2 x i1] [i1 false, i1 true]
@off = constant i1 false
@mask = constant <8 x i1> <i1 1, i1 0, i1 1, i1 1, i1 0, i1 0, i1 0, i1 1>
@three = constant i24 70000
@long = constant i128 -7
@short = constant bfloat 1.5
@pair = constant { i1, i8 } { i1 true, i8 9 }

define void @f(ptr %in, ptr %out) {
  %at = load i32, ptr %in
  %on.place = getelementptr i1, ptr @on, i32 %at
  %on = load volatile i1, ptr %on.place
  %off = load volatile i1, ptr @off
  %mask = load volatile i8, ptr @mask
  %three = load volatile i24, ptr @three
  %long = load volatile i128, ptr @long
  %short = load volatile i16, ptr @short
  %first = load volatile i1, ptr @pair
  %second = load volatile i8, ptr getelementptr (i8, ptr @pair, i32 1)
  %x0 = zext i1 %on to i32
  %x1 = zext i1 %off to i32
  %x2 = zext i8 %mask to i32
  %x3 = zext i24 %three to i32
  %x4 = trunc i128 %long to i32
  %x5 = zext i16 %short to i32
  %x6 = zext i1 %first to i32
  %x7 = zext i8 %second to i32
  %v0 = insertelement <8 x i32> poison, i32 %x0, i32 0
  %v1 = insertelement <8 x i32> %v0, i32 %x1, i32 1
  %v2 = insertelement <8 x i32> %v1, i32 %x2, i32 2
  %v3 = insertelement <8 x i32> %v2, i32 %x3, i32 3
  %v4 = insertelement <8 x i32> %v3, i32 %x4, i32 4
  %v5 = insertelement <8 x i32> %v4, i32 %x5, i32 5
  %v6 = insertelement <8 x i32> %v5, i32 %x6, i32 6
  %v7 = insertelement <8 x i32> %v6, i32 %x7, i32 7
  store <8 x i32> %v7, ptr %out, align 4
  ret void
}
