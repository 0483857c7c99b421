
; Appended to a test: printing, and memory whose byte k holds k.

declare i32 @printf(i8*, ...)
@four_words = private constant [21 x i8] c"%08x %08x %08x %08x\0A\00"

define void @show(<4 x i32> %words) {
  %a = extractelement <4 x i32> %words, i32 0
  %b = extractelement <4 x i32> %words, i32 1
  %c = extractelement <4 x i32> %words, i32 2
  %d = extractelement <4 x i32> %words, i32 3
  call i32 (i8*, ...) @printf(i8* bitcast ([21 x i8]* @four_words to i8*), i32 %a, i32 %b, i32 %c, i32 %d)
  ret void
}

declare i8* @genx_surface(i32)

define void @show_at(i32 %surface, i64 %offset) {
  %base = call i8* @genx_surface(i32 %surface)
  %at = getelementptr i8, i8* %base, i64 %offset
  %typed = bitcast i8* %at to <4 x i32>*
  %words = load <4 x i32>, <4 x i32>* %typed, align 1
  call void @show(<4 x i32> %words)
  ret void
}

; Resets the first 128 bytes of a surface, and gives its host address.
define i64 @ramp(i32 %surface) {
entry:
  %base = call i8* @genx_surface(i32 %surface)
  br label %each
each:
  %k = phi i8 [ 0, %entry ], [ %next, %each ]
  %at = getelementptr i8, i8* %base, i8 %k
  store i8 %k, i8* %at
  %next = add i8 %k, 1
  %more = icmp sgt i8 %next, 0
  br i1 %more, label %each, label %end
end:
  %address = ptrtoint i8* %base to i64
  ret i64 %address
}

define <2 x i64> @two_addresses(i64 %base, <2 x i64> %offsets) {
  %first = insertelement <2 x i64> undef, i64 %base, i32 0
  %both = shufflevector <2 x i64> %first, <2 x i64> undef, <2 x i32> zeroinitializer
  %addresses = add <2 x i64> %both, %offsets
  ret <2 x i64> %addresses
}
