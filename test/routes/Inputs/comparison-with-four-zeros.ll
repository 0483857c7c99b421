; skl: %v104 8 i64 stride shuffle: element 0 is 7, not 199
; rows: 4
; result: 16 i16 %v27 16 i64 stride and
; result: 32 i16 %v51 32 i32 stride4 and
; result: 16 i16 %v73 16 i8 plain insert
; result: 8 i16 %v104 8 i64 stride shuffle
; result: 8 i16 %v135 8 i32 stride select
; result: 16 i16 %v166 16 i8 stride4 insert
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v78 = mul i64 %row, 128
  %v79 = add i64 %v78, 123712
  %v80 = getelementptr i8, i8 addrspace(1)* %in, i64 %v79
  %v81 = bitcast i8 addrspace(1)* %v80 to <16 x i64> addrspace(1)*
  %v82 = load <16 x i64>, <16 x i64> addrspace(1)* %v81, align 64
  %v83 = shufflevector <16 x i64> %v82, <16 x i64> zeroinitializer, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 16, i32 16, i32 16, i32 16, i32 16, i32 16, i32 16, i32 16, i32 16, i32 16, i32 16, i32 16>
  %v84 = shufflevector <16 x i64> %v83, <16 x i64> undef, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %v85 = mul i64 %row, 128
  %v86 = add i64 %v85, 118848
  %v87 = getelementptr i8, i8 addrspace(1)* %in, i64 %v86
  %v88 = bitcast i8 addrspace(1)* %v87 to <16 x i64> addrspace(1)*
  %v89 = load <16 x i64>, <16 x i64> addrspace(1)* %v88, align 64
  %v90 = shufflevector <16 x i64> %v89, <16 x i64> undef, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %v91 = icmp ult <8 x i64> %v90, %v84
  %v92 = mul i64 %row, 16
  %v93 = add i64 %v92, 57856
  %v94 = getelementptr i8, i8 addrspace(1)* %in, i64 %v93
  %v95 = bitcast i8 addrspace(1)* %v94 to <8 x i16> addrspace(1)*
  %v96 = load <8 x i16>, <8 x i16> addrspace(1)* %v95, align 16
  %v97 = icmp sgt <8 x i16> %v96, zeroinitializer
  %v98 = xor <8 x i1> %v91, %v97
  %v99 = mul i64 %row, 16
  %v100 = add i64 %v99, 53824
  %v101 = getelementptr i8, i8 addrspace(1)* %in, i64 %v100
  %v102 = bitcast i8 addrspace(1)* %v101 to <8 x i16> addrspace(1)*
  %v103 = load <8 x i16>, <8 x i16> addrspace(1)* %v102, align 2
  %v104 = select <8 x i1> %v98, <8 x i16> %v103, <8 x i16> <i16 7, i16 7, i16 7, i16 7, i16 7, i16 7, i16 7, i16 7>
  %v105 = mul i64 %row, 16
  %v106 = add i64 %v105, 12288
  %v107 = getelementptr i8, i8 addrspace(1)* %out, i64 %v106
  %v108 = bitcast i8 addrspace(1)* %v107 to <8 x i16> addrspace(1)*
  store <8 x i16> %v104, <8 x i16> addrspace(1)* %v108, align 16
  ret void
}
