; mtl: %v197: element 0 is 128, not 3
; optimized first
; rows: 4
; result: 16 i16 %v189
; result: 8 i16 %v197
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v158 = mul i64 %row, 32
  %v159 = getelementptr i8, i8 addrspace(1)* %in, i64 %v158
  %v160 = getelementptr i8, i8 addrspace(1)* %v159, i64 40998
  %v161 = bitcast i8 addrspace(1)* %v160 to <16 x i16> addrspace(1)*
  %v162 = load <16 x i16>, <16 x i16> addrspace(1)* %v161, align 2
  %v163 = mul i64 %row, 1
  %v164 = getelementptr i8, i8 addrspace(1)* %in, i64 %v163
  %v165 = getelementptr i8, i8 addrspace(1)* %v164, i64 12406
  %v166 = bitcast i8 addrspace(1)* %v165 to i8 addrspace(1)*
  %v167 = load i8, i8 addrspace(1)* %v166, align 1
  %v168 = icmp sgt i8 %v167, 2
  br i1 %v168, label %on169, label %join171
on169:
  br label %join171
join171:
  %v183 = phi <16 x i16> [ %v162, %entry ], [ %v162, %on169 ]
  %v185 = bitcast <16 x i16> %v183 to <8 x i32>
  %v186 = and <8 x i32> %v185, <i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535, i32 65535>
  %v187 = trunc <8 x i32> %v186 to <8 x i16>
  %v188.189 = mul i64 %row, 32
  %v188.190 = getelementptr i8, i8 addrspace(1)* %in, i64 %v188.189
  %v188.191 = getelementptr i8, i8 addrspace(1)* %v188.190, i64 49152
  %v188.192 = bitcast i8 addrspace(1)* %v188.191 to <16 x i16> addrspace(1)*
  %v188.193 = load <16 x i16>, <16 x i16> addrspace(1)* %v188.192, align 2
  %v188 = bitcast <16 x i16> %v188.193 to <16 x i16>
  %v189 = shufflevector <16 x i16> %v188, <16 x i16> %v162, <16 x i32> <i32 31, i32 30, i32 29, i32 28, i32 27, i32 26, i32 25, i32 24, i32 23, i32 22, i32 21, i32 20, i32 19, i32 18, i32 17, i32 16>
  %v197 = shufflevector <8 x i16> %v187, <8 x i16> %v187, <8 x i32> <i32 15, i32 1, i32 14, i32 3, i32 13, i32 5, i32 12, i32 7>
  %v202 = mul i64 %row, 32
  %v203 = getelementptr i8, i8 addrspace(1)* %out, i64 %v202
  %v204 = getelementptr i8, i8 addrspace(1)* %v203, i64 0
  %v205 = bitcast i8 addrspace(1)* %v204 to <16 x i16> addrspace(1)*
  store <16 x i16> %v189, <16 x i16> addrspace(1)* %v205, align 2
  %v210 = mul i64 %row, 16
  %v211 = getelementptr i8, i8 addrspace(1)* %out, i64 %v210
  %v212 = getelementptr i8, i8 addrspace(1)* %v211, i64 4096
  %v213 = bitcast i8 addrspace(1)* %v212 to <8 x i16> addrspace(1)*
  store <8 x i16> %v197, <8 x i16> addrspace(1)* %v213, align 2
  ret void
}
