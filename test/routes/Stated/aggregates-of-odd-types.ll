; Members that Intel's tools lack, in an array that a loop carries and in a struct that is copied whole.
; in: 2 0 1065369472 1073758208
; out: 2 0 1082146944 1090535680 -254 0 1065369472
define void @f(ptr %in, ptr %out) {
entry:
  %nothing = alloca [0 x i8], align 4
  %slot = alloca ptr
  store volatile ptr %nothing, ptr %slot
  %rounds = load i32, ptr %in
  %first = load [2 x <4 x bfloat>], ptr %in, align 4
  %record = load { i24, [0 x i32], i32, [2 x bfloat] }, ptr %in
  br label %loop
loop:
  %rows = phi [2 x <4 x bfloat>] [%first, %entry], [%next, %loop]
  %round = phi i32 [0, %entry], [%done, %loop]
  %row = extractvalue [2 x <4 x bfloat>] %rows, 1
  %twice = fadd <4 x bfloat> %row, %row
  %next = insertvalue [2 x <4 x bfloat>] %rows, <4 x bfloat> %twice, 1
  %done = add i32 %round, 1
  %more = icmp ult i32 %done, %rounds
  br i1 %more, label %loop, label %end
end:
  store [2 x <4 x bfloat>] %next, ptr %out, align 4
  %place = getelementptr { i64, [0 x i32] }, ptr %out, i64 0, i32 1, i32 %done
  %changed = insertvalue { i24, [0 x i32], i32, [2 x bfloat] } %record, i24 -254, 0
  store { i24, [0 x i32], i32, [2 x bfloat] } %changed, ptr %place
  %padding = getelementptr i8, ptr %place, i64 3
  store i8 -1, ptr %padding
  ret void
}
