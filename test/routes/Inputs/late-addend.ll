; tgl: a value is loaded, overwritten in memory, and then added to a product.
; rows: 16
; result: 16 i32 %z
; result: 16 float %a
; result: 16 i32 %sum
; result: 16 float %twice
declare i64 @_Z13get_global_idj(i32)
declare <16 x float> @llvm.fma.v16f32(<16 x float>, <16 x float>, <16 x float>)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
  %row = call i64 @_Z13get_global_idj(i32 0)
  %x.row = mul i64 %row, 32
  %x.offset = add i64 %x.row, 53248
  %x.byte = getelementptr i8, i8 addrspace(1)* %in, i64 %x.offset
  %x.place = bitcast i8 addrspace(1)* %x.byte to <16 x i16> addrspace(1)*
  %x = load <16 x i16>, <16 x i16> addrspace(1)* %x.place, align 2
  %y.row = mul i64 %row, 32
  %y.offset = add i64 %y.row, 57344
  %y.byte = getelementptr i8, i8 addrspace(1)* %in, i64 %y.offset
  %y.place = bitcast i8 addrspace(1)* %y.byte to <16 x i16> addrspace(1)*
  %y = load <16 x i16>, <16 x i16> addrspace(1)* %y.place, align 2
  %z.row = mul i64 %row, 64
  %z.offset = add i64 %z.row, 86016
  %z.byte = getelementptr i8, i8 addrspace(1)* %in, i64 %z.offset
  %z.place = bitcast i8 addrspace(1)* %z.byte to <16 x i32> addrspace(1)*
  %z = load <16 x i32>, <16 x i32> addrspace(1)* %z.place, align 4
  %a.row = mul i64 %row, 64
  %a.offset = add i64 %a.row, 184320
  %a.byte = getelementptr i8, i8 addrspace(1)* %in, i64 %a.offset
  %a.place = bitcast i8 addrspace(1)* %a.byte to <16 x float> addrspace(1)*
  %a = load <16 x float>, <16 x float> addrspace(1)* %a.place, align 4
  %b.row = mul i64 %row, 64
  %b.offset = add i64 %b.row, 188416
  %b.byte = getelementptr i8, i8 addrspace(1)* %in, i64 %b.offset
  %b.place = bitcast i8 addrspace(1)* %b.byte to <16 x float> addrspace(1)*
  %b = load <16 x float>, <16 x float> addrspace(1)* %b.place, align 4
  %start = mul i64 %row, 64
  %first = getelementptr i8, i8 addrspace(1)* %out, i64 %start
  %second = getelementptr i8, i8 addrspace(1)* %first, i64 4096
  %integers = bitcast i8 addrspace(1)* %first to <16 x i32> addrspace(1)*
  %floats = bitcast i8 addrspace(1)* %second to <16 x float> addrspace(1)*
  %old = load <16 x i32>, <16 x i32> addrspace(1)* %integers, align 64
  %former = load <16 x float>, <16 x float> addrspace(1)* %floats, align 64
  store <16 x i32> %z, <16 x i32> addrspace(1)* %integers, align 64
  store <16 x float> %a, <16 x float> addrspace(1)* %floats, align 64
  %wide.x = sext <16 x i16> %x to <16 x i32>
  %wide.y = sext <16 x i16> %y to <16 x i32>
  %product = mul <16 x i32> %wide.x, %wide.y
  %sum = add <16 x i32> %product, %old
  %once = call <16 x float> @llvm.fma.v16f32(<16 x float> %a, <16 x float> %b, <16 x float> %former)
  %twice = call <16 x float> @llvm.fma.v16f32(<16 x float> %b, <16 x float> %b, <16 x float> %once)
  %sum.row = mul i64 %row, 64
  %sum.offset = add i64 %sum.row, 8192
  %sum.byte = getelementptr i8, i8 addrspace(1)* %out, i64 %sum.offset
  %sum.place = bitcast i8 addrspace(1)* %sum.byte to <16 x i32> addrspace(1)*
  store <16 x i32> %sum, <16 x i32> addrspace(1)* %sum.place, align 4
  %twice.row = mul i64 %row, 64
  %twice.offset = add i64 %twice.row, 12288
  %twice.byte = getelementptr i8, i8 addrspace(1)* %out, i64 %twice.offset
  %twice.place = bitcast i8 addrspace(1)* %twice.byte to <16 x float> addrspace(1)*
  store <16 x float> %twice, <16 x float> addrspace(1)* %twice.place, align 4
  ret void
}
