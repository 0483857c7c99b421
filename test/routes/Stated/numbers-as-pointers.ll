; An empty slice of Rust has a number for its pointer. An empty array takes no room, and a table may hold addresses as integers.
; refused by: vulkan
; in: 0
; out: 4 8 5 30
@slice = constant { ptr, i64 } { ptr getelementptr (i8, ptr null, i64 4), i64 0 }
@vector = global { ptr, i64 } { ptr inttoptr (i32 8 to ptr), i64 0 }
@tagged = global { [0 x i32], i32, i24 } { [0 x i32] zeroinitializer, i32 4, i24 5 }
@numbers = global [3 x i32] [i32 10, i32 20, i32 30]
@places = global [2 x i64] [i64 0, i64 ptrtoint (ptr getelementptr (i8, ptr @numbers, i64 8) to i64)]

define void @f(ptr %in, ptr %out) {
  %zero = load i64, ptr @places
  store volatile i64 %zero, ptr @places
  store volatile i64 %zero, ptr getelementptr (i8, ptr @vector, i64 8)
  %slice = load volatile i32, ptr @slice
  %vector = load volatile i32, ptr @vector
  %tag = load volatile i24, ptr getelementptr ({ i32, i24 }, ptr @tagged, i64 0, i32 1)
  %wide = zext i24 %tag to i32
  %address = load volatile i64, ptr getelementptr (i8, ptr @places, i64 8)
  %place = inttoptr i64 %address to ptr
  %third = load i32, ptr %place
  %v0 = insertelement <4 x i32> poison, i32 %slice, i32 0
  %v1 = insertelement <4 x i32> %v0, i32 %vector, i32 1
  %v2 = insertelement <4 x i32> %v1, i32 %wide, i32 2
  %v3 = insertelement <4 x i32> %v2, i32 %third, i32 3
  store <4 x i32> %v3, ptr %out, align 4
  ret void
}
