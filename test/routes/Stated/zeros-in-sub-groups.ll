; Neighbouring zeros in a private table, in a kernel that asks for its sub-group.
; refused by: genx
; work-items: 8
; in: 0
; out: 33 3 0 0 0 0 -128 99
@table = internal constant [8 x i32] [i32 33, i32 3, i32 0, i32 0, i32 0, i32 0, i32 -128, i32 99]

declare i64 @_Z13get_global_idj(i32)
declare i32 @_Z18get_sub_group_sizev()

define void @f(ptr %in, ptr %out) {
  %id = call i64 @_Z13get_global_idj(i32 0)
  %given = load i32, ptr %in
  %size = call i32 @_Z18get_sub_group_sizev()
  %zero = mul i32 %given, %size
  %first = getelementptr i32, ptr @table, i32 %zero
  %entry = getelementptr i32, ptr %first, i64 %id
  %x = load i32, ptr %entry
  %place = getelementptr i32, ptr %out, i64 %id
  store i32 %x, ptr %place
  ret void
}
