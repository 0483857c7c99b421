; skl: fault: a read of unmapped memory: 2 bytes at 0x10 of Flat
; rows: 16
; result: 8 i16 a cell
; result: 8 i16 a cell
; result: 8 i64 %v171
; result: 8 i16 %v250
declare i64 @_Z13get_global_idj(i32)
@cell9 = internal addrspace(3) global [16 x <8 x i16>] undef
declare <4 x i16> @llvm.umin.v4i16(<4 x i16>, <4 x i16>)
declare <8 x i64> @llvm.ctlz.v8i64(<8 x i64>, i1)
declare void @llvm.masked.store.v3i16.p1v3i16(<3 x i16>, <3 x i16> addrspace(1)*, i32, <3 x i1>)
declare void @llvm.masked.store.v4f16.p1v4f16(<4 x half>, <4 x half> addrspace(1)*, i32, <4 x i1>)
declare void @llvm.masked.store.v4i16.p1v4i16(<4 x i16>, <4 x i16> addrspace(1)*, i32, <4 x i1>)
declare void @llvm.masked.store.v8i16.p1v8i16(<8 x i16>, <8 x i16> addrspace(1)*, i32, <8 x i1>)
declare void @llvm.masked.store.v8i16.p4v8i16(<8 x i16>, <8 x i16> addrspace(4)*, i32, <8 x i1>)
declare void @llvm.memcpy.p1i8.p1i8.i64(i8 addrspace(1)*, i8 addrspace(1)*, i64, i1)
declare {<4 x i16>,<4 x i1>} @llvm.smul.with.overflow.v4i16(<4 x i16>, <4 x i16>)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 16
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <8 x i16> addrspace(1)*
  %v5 = mul i64 %row, 16
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to <8 x i16> addrspace(1)*
  %v10 = getelementptr [16 x <8 x i16>], [16 x <8 x i16>] addrspace(3)* @cell9, i64 0, i64 %row
  %v11 = mul i64 %row, 16
  %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
  %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 37574
  %v14 = bitcast i8 addrspace(1)* %v13 to <8 x i16> addrspace(1)*
  %v15 = load <8 x i16>, <8 x i16> addrspace(1)* %v14, align 2
  store <8 x i16> %v15, <8 x i16> addrspace(3)* %v10, align 16
  %v16 = mul i64 %row, 2
  %v17 = getelementptr i8, i8 addrspace(1)* %in, i64 %v16
  %v18 = getelementptr i8, i8 addrspace(1)* %v17, i64 57872
  %v19 = bitcast i8 addrspace(1)* %v18 to i16 addrspace(1)*
  %v20 = load i16, i16 addrspace(1)* %v19, align 2
  %v21 = zext i16 %v20 to i32
  %v22 = urem i32 %v21, 3
  %v23 = zext i32 %v22 to i64
  %v24 = add i64 %v23, 4
  br label %last
last:
  %last.round = phi i64 [4, %entry], [%v340, %join198]
  %v29.30 = mul i64 %row, 2
  %v29.31 = getelementptr i8, i8 addrspace(1)* %in, i64 %v29.30
  %v29.32 = getelementptr i8, i8 addrspace(1)* %v29.31, i64 32768
  %v29.33 = bitcast i8 addrspace(1)* %v29.32 to i16 addrspace(1)*
  %v29.34 = load i16, i16 addrspace(1)* %v29.33, align 2
  %v29 = bitcast i16 %v29.34 to i16
  %v44.56 = mul i64 %row, 8
  %v44.57 = getelementptr i8, i8 addrspace(1)* %in, i64 %v44.56
  %v44.58 = getelementptr i8, i8 addrspace(1)* %v44.57, i64 36864
  %v44.59 = bitcast i8 addrspace(1)* %v44.58 to <4 x i16> addrspace(1)*
  %v44.60 = load <4 x i16>, <4 x i16> addrspace(1)* %v44.59, align 2
  %v44 = bitcast <4 x i16> %v44.60 to <4 x i16>
  %v60.72 = mul i64 %row, 16
  %v60.73 = getelementptr i8, i8 addrspace(1)* %in, i64 %v60.72
  %v60.74 = getelementptr i8, i8 addrspace(1)* %v60.73, i64 40960
  %v60.75 = bitcast i8 addrspace(1)* %v60.74 to <8 x i16> addrspace(1)*
  %v60.76 = load <8 x i16>, <8 x i16> addrspace(1)* %v60.75, align 2
  %v60 = bitcast <8 x i16> %v60.76 to <8 x i16>
  %v72.73 = mul i64 %row, 8
  %v72.74 = getelementptr i8, i8 addrspace(1)* %in, i64 %v72.73
  %v72.75 = getelementptr i8, i8 addrspace(1)* %v72.74, i64 45056
  %v72.76 = bitcast i8 addrspace(1)* %v72.75 to <4 x i16> addrspace(1)*
  %v72.77 = load <4 x i16>, <4 x i16> addrspace(1)* %v72.76, align 2
  %v72 = bitcast <4 x i16> %v72.77 to <4 x i16>
  %v74.75 = mul i64 %row, 4
  %v74.76 = getelementptr i8, i8 addrspace(1)* %in, i64 %v74.75
  %v74.77 = getelementptr i8, i8 addrspace(1)* %v74.76, i64 16384
  %v74.78 = bitcast i8 addrspace(1)* %v74.77 to <4 x i8> addrspace(1)*
  %v74.79 = load <4 x i8>, <4 x i8> addrspace(1)* %v74.78, align 1
  %v74.80 = icmp sgt <4 x i8> %v74.79, <i8 2, i8 2, i8 2, i8 2>
  %v74 = bitcast <4 x i1> %v74.80 to <4 x i1>
  %v78.79 = mul i64 %row, 8
  %v78.80 = getelementptr i8, i8 addrspace(1)* %in, i64 %v78.79
  %v78.81 = getelementptr i8, i8 addrspace(1)* %v78.80, i64 151552
  %v78.82 = bitcast i8 addrspace(1)* %v78.81 to <4 x half> addrspace(1)*
  %v78.83 = load <4 x half>, <4 x half> addrspace(1)* %v78.82, align 2
  %v78 = bitcast <4 x half> %v78.83 to <4 x half>
  %v97.98 = mul i64 %row, 8
  %v97.99 = getelementptr i8, i8 addrspace(1)* %in, i64 %v97.98
  %v97.100 = getelementptr i8, i8 addrspace(1)* %v97.99, i64 32768
  %v97.101 = bitcast i8 addrspace(1)* %v97.100 to <4 x i16> addrspace(1)*
  %v97.102 = load <4 x i16>, <4 x i16> addrspace(1)* %v97.101, align 2
  %v97 = bitcast <4 x i16> %v97.102 to <4 x i16>
  %v105.106 = mul i64 %row, 2
  %v105.107 = getelementptr i8, i8 addrspace(1)* %in, i64 %v105.106
  %v105.108 = getelementptr i8, i8 addrspace(1)* %v105.107, i64 36864
  %v105.109 = bitcast i8 addrspace(1)* %v105.108 to i16 addrspace(1)*
  %v105.110 = load i16, i16 addrspace(1)* %v105.109, align 2
  %v105 = bitcast i16 %v105.110 to i16
  %v118 = icmp eq i16 2048, 0
  %v119 = mul i64 %row, 16
  %v120 = getelementptr i8, i8 addrspace(1)* %out, i64 %v119
  %v121 = getelementptr i8, i8 addrspace(1)* %v120, i64 4096
  %v122 = bitcast i8 addrspace(1)* %v121 to <8 x i16> addrspace(1)*
  %v123 = getelementptr [16 x <8 x i16>], [16 x <8 x i16>] addrspace(3)* @cell9, i64 0, i64 %row
  %v124 = addrspacecast <8 x i16> addrspace(1)* %v122 to <8 x i16> addrspace(4)*
  %v125 = addrspacecast <8 x i16> addrspace(3)* %v123 to <8 x i16> addrspace(4)*
  %v126 = select i1 %v118, <8 x i16> addrspace(4)* %v124, <8 x i16> addrspace(4)* %v125
  %v127 = load <8 x i16>, <8 x i16> addrspace(4)* %v126, align 2
  call void @llvm.masked.store.v8i16.p4v8i16(<8 x i16> %v60, <8 x i16> addrspace(4)* %v126, i32 2, <8 x i1> <i1 -1, i1 -1, i1 -1, i1 -1, i1 -1, i1 -1, i1 -1, i1 -1>)
  %v164.166 = mul i64 %row, 16
  %v164.167 = getelementptr i8, i8 addrspace(1)* %in, i64 %v164.166
  %v164.168 = getelementptr i8, i8 addrspace(1)* %v164.167, i64 53248
  %v164.169 = bitcast i8 addrspace(1)* %v164.168 to <8 x i16> addrspace(1)*
  %v164.170 = load <8 x i16>, <8 x i16> addrspace(1)* %v164.169, align 2
  %v164 = bitcast <8 x i16> %v164.170 to <8 x i16>
  %v165.166 = mul i64 %row, 1
  %v165.167 = getelementptr i8, i8 addrspace(1)* %in, i64 %v165.166
  %v165.168 = getelementptr i8, i8 addrspace(1)* %v165.167, i64 24576
  %v165.169 = bitcast i8 addrspace(1)* %v165.168 to i8 addrspace(1)*
  %v165.170 = load i8, i8 addrspace(1)* %v165.169, align 1
  %v165.171 = icmp sgt i8 %v165.170, 2
  %v165 = bitcast i1 %v165.171 to i1
  %v171.172 = mul i64 %row, 64
  %v171.173 = getelementptr i8, i8 addrspace(1)* %in, i64 %v171.172
  %v171.174 = getelementptr i8, i8 addrspace(1)* %v171.173, i64 98304
  %v171.175 = bitcast i8 addrspace(1)* %v171.174 to <8 x i64> addrspace(1)*
  %v171.176 = load <8 x i64>, <8 x i64> addrspace(1)* %v171.175, align 8
  %v171 = bitcast <8 x i64> %v171.176 to <8 x i64>
  %v195.196 = mul i64 %row, 16
  %v195.197 = getelementptr i8, i8 addrspace(1)* %in, i64 %v195.196
  %v195.198 = getelementptr i8, i8 addrspace(1)* %v195.197, i64 36864
  %v195.199 = bitcast i8 addrspace(1)* %v195.198 to <8 x i16> addrspace(1)*
  %v195.200 = load <8 x i16>, <8 x i16> addrspace(1)* %v195.199, align 2
  %v195 = bitcast <8 x i16> %v195.200 to <8 x i16>
  br i1 %v118, label %on196, label %off197
off197:
  %v208.209 = mul i64 %row, 8
  %v208.210 = getelementptr i8, i8 addrspace(1)* %in, i64 %v208.209
  %v208.211 = getelementptr i8, i8 addrspace(1)* %v208.210, i64 45056
  %v208.212 = bitcast i8 addrspace(1)* %v208.211 to <4 x i16> addrspace(1)*
  %v208.213 = load <4 x i16>, <4 x i16> addrspace(1)* %v208.212, align 2
  %v208 = bitcast <4 x i16> %v208.213 to <4 x i16>
  br label %join198
on196:
  %v214.215 = mul i64 %row, 8
  %v214.216 = getelementptr i8, i8 addrspace(1)* %in, i64 %v214.215
  %v214.217 = getelementptr i8, i8 addrspace(1)* %v214.216, i64 16384
  %v214.218 = bitcast i8 addrspace(1)* %v214.217 to <8 x i8> addrspace(1)*
  %v214.219 = load <8 x i8>, <8 x i8> addrspace(1)* %v214.218, align 1
  %v214.220 = icmp sgt <8 x i8> %v214.219, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v214 = bitcast <8 x i1> %v214.220 to <8 x i1>
  %v232.238 = mul i64 %row, 2
  %v232.239 = getelementptr i8, i8 addrspace(1)* %in, i64 %v232.238
  %v232.240 = getelementptr i8, i8 addrspace(1)* %v232.239, i64 53248
  %v232.241 = bitcast i8 addrspace(1)* %v232.240 to i16 addrspace(1)*
  %v232.242 = load i16, i16 addrspace(1)* %v232.241, align 2
  %v232 = bitcast i16 %v232.242 to i16
  %v248.249 = mul i64 %row, 2
  %v248.250 = getelementptr i8, i8 addrspace(1)* %in, i64 %v248.249
  %v248.251 = getelementptr i8, i8 addrspace(1)* %v248.250, i64 57344
  %v248.252 = bitcast i8 addrspace(1)* %v248.251 to i16 addrspace(1)*
  %v248.253 = load i16, i16 addrspace(1)* %v248.252, align 2
  %v248 = bitcast i16 %v248.253 to i16
  %v249.250 = mul i64 %row, 2
  %v249.251 = getelementptr i8, i8 addrspace(1)* %in, i64 %v249.250
  %v249.252 = getelementptr i8, i8 addrspace(1)* %v249.251, i64 61440
  %v249.253 = bitcast i8 addrspace(1)* %v249.252 to i16 addrspace(1)*
  %v249.254 = load i16, i16 addrspace(1)* %v249.253, align 2
  %v249 = bitcast i16 %v249.254 to i16
  br label %join198
join198:
  %v250 = phi <8 x i16> [%v127, %off197], [%v195, %on196]
  %v260.261 = mul i64 %row, 16
  %v260.262 = getelementptr i8, i8 addrspace(1)* %in, i64 %v260.261
  %v260.263 = getelementptr i8, i8 addrspace(1)* %v260.262, i64 36864
  %v260.264 = bitcast i8 addrspace(1)* %v260.263 to <8 x i16> addrspace(1)*
  %v260.265 = load <8 x i16>, <8 x i16> addrspace(1)* %v260.264, align 2
  %v260 = bitcast <8 x i16> %v260.265 to <8 x i16>
  %v264.265 = mul i64 %row, 16
  %v264.266 = getelementptr i8, i8 addrspace(1)* %in, i64 %v264.265
  %v264.267 = getelementptr i8, i8 addrspace(1)* %v264.266, i64 40960
  %v264.268 = bitcast i8 addrspace(1)* %v264.267 to <8 x i16> addrspace(1)*
  %v264.269 = load <8 x i16>, <8 x i16> addrspace(1)* %v264.268, align 2
  %v264 = bitcast <8 x i16> %v264.269 to <8 x i16>
  %v272.284 = mul i64 %row, 6
  %v272.285 = getelementptr i8, i8 addrspace(1)* %in, i64 %v272.284
  %v272.286 = getelementptr i8, i8 addrspace(1)* %v272.285, i64 45056
  %v272.287 = bitcast i8 addrspace(1)* %v272.286 to <3 x i16> addrspace(1)*
  %v272.288 = load <3 x i16>, <3 x i16> addrspace(1)* %v272.287, align 2
  %v272 = bitcast <3 x i16> %v272.288 to <3 x i16>
  %v328 = mul i64 %row, 64
  %v329 = getelementptr i8, i8 addrspace(1)* %out, i64 %v328
  %v330 = getelementptr i8, i8 addrspace(1)* %v329, i64 8192
  %v331 = bitcast i8 addrspace(1)* %v330 to <8 x i64> addrspace(1)*
  store <8 x i64> %v171, <8 x i64> addrspace(1)* %v331, align 8
  %v332 = mul i64 %row, 16
  %v333 = getelementptr i8, i8 addrspace(1)* %out, i64 %v332
  %v334 = getelementptr i8, i8 addrspace(1)* %v333, i64 12288
  %v335 = bitcast i8 addrspace(1)* %v334 to <8 x i16> addrspace(1)*
  store <8 x i16> %v250, <8 x i16> addrspace(1)* %v335, align 2
  %v340 = add nuw nsw i64 %last.round, 1
  %v341 = icmp ule i64 %v340, %v24
  br i1 %v341, label %last, label %end
end:
  ret void
}

;? ; rows: 16
;? ; result: 8 i16 a cell
;? ; result: 8 i16 a cell
;? ; result: 8 i64 %v176
;? ; result: 8 i16 %v255
;? declare i64 @_Z13get_global_idj(i32)
;? @cell9 = internal addrspace(3) global [16 x <8 x i16>] undef
;? declare <4 x half> @llvm.fabs.v4f16(<4 x half>)
;? declare <4 x i16> @llvm.umin.v4i16(<4 x i16>, <4 x i16>)
;? declare <8 x i64> @llvm.ctlz.v8i64(<8 x i64>, i1)
;? declare i1 @llvm.vector.reduce.or.v4i1(<4 x i1>)
;? declare void @llvm.masked.store.v3i16.p1v3i16(<3 x i16>, <3 x i16> addrspace(1)*, i32, <3 x i1>)
;? declare void @llvm.masked.store.v4f16.p1v4f16(<4 x half>, <4 x half> addrspace(1)*, i32, <4 x i1>)
;? declare void @llvm.masked.store.v4i16.p1v4i16(<4 x i16>, <4 x i16> addrspace(1)*, i32, <4 x i1>)
;? declare void @llvm.masked.store.v8i16.p1v8i16(<8 x i16>, <8 x i16> addrspace(1)*, i32, <8 x i1>)
;? declare void @llvm.masked.store.v8i16.p4v8i16(<8 x i16>, <8 x i16> addrspace(4)*, i32, <8 x i1>)
;? declare void @llvm.memcpy.p1i8.p1i8.i64(i8 addrspace(1)*, i8 addrspace(1)*, i64, i1)
;? declare {<4 x i16>,<4 x i1>} @llvm.smul.with.overflow.v4i16(<4 x i16>, <4 x i16>)
;? @doubt = global i8 0
;? define void @note(i1 %holds, i8 %doubt) {
;?   %old = load i8, i8* @doubt
;?   %added = select i1 %holds, i8 %doubt, i8 0
;?   %new = or i8 %old, %added
;?   store i8 %new, i8* @doubt
;?   ret void
;? }
;? define void @keep(i8 addrspace(1)* %out, i64 %row, i64 %result) {
;?   %doubt = load i8, i8* @doubt
;?   %start = mul i64 %result, 512
;?   %own = add i64 %start, %row
;?   %offset = add i64 %own, 16384
;?   %place = getelementptr i8, i8 addrspace(1)* %out, i64 %offset
;?   store i8 %doubt, i8 addrspace(1)* %place
;?   ret void
;? }
;? define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
;? entry:
;?   %row = call i64 @_Z13get_global_idj(i32 0)
;?   %v1 = mul i64 %row, 16
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <8 x i16> addrspace(1)*
;?   %v5 = mul i64 %row, 16
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to <8 x i16> addrspace(1)*
;?   %v10 = getelementptr [16 x <8 x i16>], [16 x <8 x i16>] addrspace(3)* @cell9, i64 0, i64 %row
;?   %v11 = mul i64 %row, 16
;?   %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
;?   %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 37574
;?   %v14 = bitcast i8 addrspace(1)* %v13 to <8 x i16> addrspace(1)*
;?   %v15 = load <8 x i16>, <8 x i16> addrspace(1)* %v14, align 2
;?   store <8 x i16> %v15, <8 x i16> addrspace(3)* %v10, align 16
;?   %v16 = mul i64 %row, 2
;?   %v17 = getelementptr i8, i8 addrspace(1)* %in, i64 %v16
;?   %v18 = getelementptr i8, i8 addrspace(1)* %v17, i64 57872
;?   %v19 = bitcast i8 addrspace(1)* %v18 to i16 addrspace(1)*
;?   %v20 = load i16, i16 addrspace(1)* %v19, align 2
;?   %v21 = zext i16 %v20 to i32
;?   %v22 = urem i32 %v21, 3
;?   %v23 = zext i32 %v22 to i64
;?   %v24 = add i64 %v23, 4
;?   br label %last
;? last:
;?   %last.round = phi i64 [4, %entry], [%v345, %join203]
;?   %v29.30 = mul i64 %row, 2
;?   %v29.31 = getelementptr i8, i8 addrspace(1)* %in, i64 %v29.30
;?   %v29.32 = getelementptr i8, i8 addrspace(1)* %v29.31, i64 32768
;?   %v29.33 = bitcast i8 addrspace(1)* %v29.32 to i16 addrspace(1)*
;?   %v29.34 = load i16, i16 addrspace(1)* %v29.33, align 2
;?   %v29 = bitcast i16 %v29.34 to i16
;?   %v44.56 = mul i64 %row, 8
;?   %v44.57 = getelementptr i8, i8 addrspace(1)* %in, i64 %v44.56
;?   %v44.58 = getelementptr i8, i8 addrspace(1)* %v44.57, i64 36864
;?   %v44.59 = bitcast i8 addrspace(1)* %v44.58 to <4 x i16> addrspace(1)*
;?   %v44.60 = load <4 x i16>, <4 x i16> addrspace(1)* %v44.59, align 2
;?   %v44 = bitcast <4 x i16> %v44.60 to <4 x i16>
;?   %v60.72 = mul i64 %row, 16
;?   %v60.73 = getelementptr i8, i8 addrspace(1)* %in, i64 %v60.72
;?   %v60.74 = getelementptr i8, i8 addrspace(1)* %v60.73, i64 40960
;?   %v60.75 = bitcast i8 addrspace(1)* %v60.74 to <8 x i16> addrspace(1)*
;?   %v60.76 = load <8 x i16>, <8 x i16> addrspace(1)* %v60.75, align 2
;?   %v60 = bitcast <8 x i16> %v60.76 to <8 x i16>
;?   %v72.73 = mul i64 %row, 8
;?   %v72.74 = getelementptr i8, i8 addrspace(1)* %in, i64 %v72.73
;?   %v72.75 = getelementptr i8, i8 addrspace(1)* %v72.74, i64 45056
;?   %v72.76 = bitcast i8 addrspace(1)* %v72.75 to <4 x i16> addrspace(1)*
;?   %v72.77 = load <4 x i16>, <4 x i16> addrspace(1)* %v72.76, align 2
;?   %v72 = bitcast <4 x i16> %v72.77 to <4 x i16>
;?   %v74.75 = mul i64 %row, 4
;?   %v74.76 = getelementptr i8, i8 addrspace(1)* %in, i64 %v74.75
;?   %v74.77 = getelementptr i8, i8 addrspace(1)* %v74.76, i64 16384
;?   %v74.78 = bitcast i8 addrspace(1)* %v74.77 to <4 x i8> addrspace(1)*
;?   %v74.79 = load <4 x i8>, <4 x i8> addrspace(1)* %v74.78, align 1
;?   %v74.80 = icmp sgt <4 x i8> %v74.79, <i8 2, i8 2, i8 2, i8 2>
;?   %v74 = bitcast <4 x i1> %v74.80 to <4 x i1>
;?   %v78.84 = mul i64 %row, 8
;?   %v78.85 = getelementptr i8, i8 addrspace(1)* %in, i64 %v78.84
;?   %v78.86 = getelementptr i8, i8 addrspace(1)* %v78.85, i64 151552
;?   %v78.87 = bitcast i8 addrspace(1)* %v78.86 to <4 x half> addrspace(1)*
;?   %v78.88 = load <4 x half>, <4 x half> addrspace(1)* %v78.87, align 2
;?   %v78 = bitcast <4 x half> %v78.88 to <4 x half>
;?   %v102.103 = mul i64 %row, 8
;?   %v102.104 = getelementptr i8, i8 addrspace(1)* %in, i64 %v102.103
;?   %v102.105 = getelementptr i8, i8 addrspace(1)* %v102.104, i64 32768
;?   %v102.106 = bitcast i8 addrspace(1)* %v102.105 to <4 x i16> addrspace(1)*
;?   %v102.107 = load <4 x i16>, <4 x i16> addrspace(1)* %v102.106, align 2
;?   %v102 = bitcast <4 x i16> %v102.107 to <4 x i16>
;?   %v110.111 = mul i64 %row, 2
;?   %v110.112 = getelementptr i8, i8 addrspace(1)* %in, i64 %v110.111
;?   %v110.113 = getelementptr i8, i8 addrspace(1)* %v110.112, i64 36864
;?   %v110.114 = bitcast i8 addrspace(1)* %v110.113 to i16 addrspace(1)*
;?   %v110.115 = load i16, i16 addrspace(1)* %v110.114, align 2
;?   %v110 = bitcast i16 %v110.115 to i16
;?   %v123 = icmp eq i16 2048, 0
;?   %v124 = mul i64 %row, 16
;?   %v125 = getelementptr i8, i8 addrspace(1)* %out, i64 %v124
;?   %v126 = getelementptr i8, i8 addrspace(1)* %v125, i64 4096
;?   %v127 = bitcast i8 addrspace(1)* %v126 to <8 x i16> addrspace(1)*
;?   %v128 = getelementptr [16 x <8 x i16>], [16 x <8 x i16>] addrspace(3)* @cell9, i64 0, i64 %row
;?   %v129 = addrspacecast <8 x i16> addrspace(1)* %v127 to <8 x i16> addrspace(4)*
;?   %v130 = addrspacecast <8 x i16> addrspace(3)* %v128 to <8 x i16> addrspace(4)*
;?   %v131 = select i1 %v123, <8 x i16> addrspace(4)* %v129, <8 x i16> addrspace(4)* %v130
;?   %v132 = load <8 x i16>, <8 x i16> addrspace(4)* %v131, align 2
;?   call void @llvm.masked.store.v8i16.p4v8i16(<8 x i16> %v60, <8 x i16> addrspace(4)* %v131, i32 2, <8 x i1> <i1 -1, i1 -1, i1 -1, i1 -1, i1 -1, i1 -1, i1 -1, i1 -1>)
;?   %v169.171 = mul i64 %row, 16
;?   %v169.172 = getelementptr i8, i8 addrspace(1)* %in, i64 %v169.171
;?   %v169.173 = getelementptr i8, i8 addrspace(1)* %v169.172, i64 53248
;?   %v169.174 = bitcast i8 addrspace(1)* %v169.173 to <8 x i16> addrspace(1)*
;?   %v169.175 = load <8 x i16>, <8 x i16> addrspace(1)* %v169.174, align 2
;?   %v169 = bitcast <8 x i16> %v169.175 to <8 x i16>
;?   %v170.171 = mul i64 %row, 1
;?   %v170.172 = getelementptr i8, i8 addrspace(1)* %in, i64 %v170.171
;?   %v170.173 = getelementptr i8, i8 addrspace(1)* %v170.172, i64 24576
;?   %v170.174 = bitcast i8 addrspace(1)* %v170.173 to i8 addrspace(1)*
;?   %v170.175 = load i8, i8 addrspace(1)* %v170.174, align 1
;?   %v170.176 = icmp sgt i8 %v170.175, 2
;?   %v170 = bitcast i1 %v170.176 to i1
;?   %v176.177 = mul i64 %row, 64
;?   %v176.178 = getelementptr i8, i8 addrspace(1)* %in, i64 %v176.177
;?   %v176.179 = getelementptr i8, i8 addrspace(1)* %v176.178, i64 98304
;?   %v176.180 = bitcast i8 addrspace(1)* %v176.179 to <8 x i64> addrspace(1)*
;?   %v176.181 = load <8 x i64>, <8 x i64> addrspace(1)* %v176.180, align 8
;?   %v176 = bitcast <8 x i64> %v176.181 to <8 x i64>
;?   %v200.201 = mul i64 %row, 16
;?   %v200.202 = getelementptr i8, i8 addrspace(1)* %in, i64 %v200.201
;?   %v200.203 = getelementptr i8, i8 addrspace(1)* %v200.202, i64 36864
;?   %v200.204 = bitcast i8 addrspace(1)* %v200.203 to <8 x i16> addrspace(1)*
;?   %v200.205 = load <8 x i16>, <8 x i16> addrspace(1)* %v200.204, align 2
;?   %v200 = bitcast <8 x i16> %v200.205 to <8 x i16>
;?   br i1 %v123, label %on201, label %off202
;? off202:
;?   %v213.214 = mul i64 %row, 8
;?   %v213.215 = getelementptr i8, i8 addrspace(1)* %in, i64 %v213.214
;?   %v213.216 = getelementptr i8, i8 addrspace(1)* %v213.215, i64 45056
;?   %v213.217 = bitcast i8 addrspace(1)* %v213.216 to <4 x i16> addrspace(1)*
;?   %v213.218 = load <4 x i16>, <4 x i16> addrspace(1)* %v213.217, align 2
;?   %v213 = bitcast <4 x i16> %v213.218 to <4 x i16>
;?   br label %join203
;? on201:
;?   %v219.220 = mul i64 %row, 8
;?   %v219.221 = getelementptr i8, i8 addrspace(1)* %in, i64 %v219.220
;?   %v219.222 = getelementptr i8, i8 addrspace(1)* %v219.221, i64 16384
;?   %v219.223 = bitcast i8 addrspace(1)* %v219.222 to <8 x i8> addrspace(1)*
;?   %v219.224 = load <8 x i8>, <8 x i8> addrspace(1)* %v219.223, align 1
;?   %v219.225 = icmp sgt <8 x i8> %v219.224, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v219 = bitcast <8 x i1> %v219.225 to <8 x i1>
;?   %v237.243 = mul i64 %row, 2
;?   %v237.244 = getelementptr i8, i8 addrspace(1)* %in, i64 %v237.243
;?   %v237.245 = getelementptr i8, i8 addrspace(1)* %v237.244, i64 53248
;?   %v237.246 = bitcast i8 addrspace(1)* %v237.245 to i16 addrspace(1)*
;?   %v237.247 = load i16, i16 addrspace(1)* %v237.246, align 2
;?   %v237 = bitcast i16 %v237.247 to i16
;?   %v253.254 = mul i64 %row, 2
;?   %v253.255 = getelementptr i8, i8 addrspace(1)* %in, i64 %v253.254
;?   %v253.256 = getelementptr i8, i8 addrspace(1)* %v253.255, i64 57344
;?   %v253.257 = bitcast i8 addrspace(1)* %v253.256 to i16 addrspace(1)*
;?   %v253.258 = load i16, i16 addrspace(1)* %v253.257, align 2
;?   %v253 = bitcast i16 %v253.258 to i16
;?   %v254.255 = mul i64 %row, 2
;?   %v254.256 = getelementptr i8, i8 addrspace(1)* %in, i64 %v254.255
;?   %v254.257 = getelementptr i8, i8 addrspace(1)* %v254.256, i64 61440
;?   %v254.258 = bitcast i8 addrspace(1)* %v254.257 to i16 addrspace(1)*
;?   %v254.259 = load i16, i16 addrspace(1)* %v254.258, align 2
;?   %v254 = bitcast i16 %v254.259 to i16
;?   br label %join203
;? join203:
;?   %v255 = phi <8 x i16> [%v132, %off202], [%v200, %on201]
;?   %v265.266 = mul i64 %row, 16
;?   %v265.267 = getelementptr i8, i8 addrspace(1)* %in, i64 %v265.266
;?   %v265.268 = getelementptr i8, i8 addrspace(1)* %v265.267, i64 36864
;?   %v265.269 = bitcast i8 addrspace(1)* %v265.268 to <8 x i16> addrspace(1)*
;?   %v265.270 = load <8 x i16>, <8 x i16> addrspace(1)* %v265.269, align 2
;?   %v265 = bitcast <8 x i16> %v265.270 to <8 x i16>
;?   %v269.270 = mul i64 %row, 16
;?   %v269.271 = getelementptr i8, i8 addrspace(1)* %in, i64 %v269.270
;?   %v269.272 = getelementptr i8, i8 addrspace(1)* %v269.271, i64 40960
;?   %v269.273 = bitcast i8 addrspace(1)* %v269.272 to <8 x i16> addrspace(1)*
;?   %v269.274 = load <8 x i16>, <8 x i16> addrspace(1)* %v269.273, align 2
;?   %v269 = bitcast <8 x i16> %v269.274 to <8 x i16>
;?   %v277.289 = mul i64 %row, 6
;?   %v277.290 = getelementptr i8, i8 addrspace(1)* %in, i64 %v277.289
;?   %v277.291 = getelementptr i8, i8 addrspace(1)* %v277.290, i64 45056
;?   %v277.292 = bitcast i8 addrspace(1)* %v277.291 to <3 x i16> addrspace(1)*
;?   %v277.293 = load <3 x i16>, <3 x i16> addrspace(1)* %v277.292, align 2
;?   %v277 = bitcast <3 x i16> %v277.293 to <3 x i16>
;?   %v333 = mul i64 %row, 64
;?   %v334 = getelementptr i8, i8 addrspace(1)* %out, i64 %v333
;?   %v335 = getelementptr i8, i8 addrspace(1)* %v334, i64 8192
;?   %v336 = bitcast i8 addrspace(1)* %v335 to <8 x i64> addrspace(1)*
;?   store <8 x i64> %v176, <8 x i64> addrspace(1)* %v336, align 8
;?   %v337 = mul i64 %row, 16
;?   %v338 = getelementptr i8, i8 addrspace(1)* %out, i64 %v337
;?   %v339 = getelementptr i8, i8 addrspace(1)* %v338, i64 12288
;?   %v340 = bitcast i8 addrspace(1)* %v339 to <8 x i16> addrspace(1)*
;?   store <8 x i16> %v255, <8 x i16> addrspace(1)* %v340, align 2
;?   %v345 = add nuw nsw i64 %last.round, 1
;?   %v346 = icmp ule i64 %v345, %v24
;?   br i1 %v346, label %last, label %end
;? end:
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 3)
;?   store i8 0, i8* @doubt
;?   ret void
;? }
