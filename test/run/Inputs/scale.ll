; Multiplies each of %n floats by %by, one for each work-item.
declare i64 @_Z13get_global_idj(i32)

define void @f(ptr %from, ptr %to, i32 %n, float %by) {
  %wide = call i64 @_Z13get_global_idj(i32 0)
  %id = trunc i64 %wide to i32
  %is_inside = icmp slt i32 %id, %n
  br i1 %is_inside, label %inside, label %done
inside:
  %source = getelementptr float, ptr %from, i32 %id
  %target = getelementptr float, ptr %to, i32 %id
  %x = load float, ptr %source
  %product = fmul float %x, %by
  store float %product, ptr %target
  br label %done
done:
  ret void
}
