; skl: %v266: element 32 is -2, not -1
; rows: 4
; result: 8 i8 %v5
; result: 8 i8 %v23
; result: 8 i8 %v110
; result: 8 i8 %v115
; result: 8 i8 %v116
; result: 8 i32 %v108
; result: 2 i64 %v145
; result: 2 i64 %v183
; result: 2 i64 %v194
; result: 2 i64 %v195
; result: 2 i32 %v160
; result: 2 i32 %v186
; result: 2 i32 %v170
; result: 2 float %v188
; result: 16 i16 %v232
; result: 16 i16 %v253
; result: 16 i16 %v245
; result: 16 i16 %v257
; result: 16 i16 %v265
; result: 16 i16 %v266
; result: 16 i16 %v267
; result: 16 i64 %v254
; result: 16 i64 %v268
; result: 1 half %v370
; result: 1 half %v374
; result: 1 float %v324
; result: 1 float %v369
; result: 1 float %v372
; result: 1 i16 %v375
; result: 4 i32 %v404
; result: 4 i32 %v415
; result: 4 i32 %v416
; result: 4 i32 %v417
; result: 4 i32 %v420
; result: 4 i32 %v421
; result: 4 i64 %v419
; result: 2 i32 %v511
; result: 2 i32 %v512
; result: 2 float %v506
; result: 1 i8 %v587
; result: 1 i16 %v588
declare <16 x i64> @llvm.fshl.v16i64(<16 x i64>, <16 x i64>, <16 x i64>)
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v244.a = mul i64 %row, 128
  %v244.b = add i64 %v244.a, 114688
  %v244.c = getelementptr i8, i8 addrspace(1)* %in, i64 %v244.b
  %v244.d = bitcast i8 addrspace(1)* %v244.c to <16 x i64> addrspace(1)*
  %v244 = load <16 x i64>, <16 x i64> addrspace(1)* %v244.d, align 8
  %v238 = mul i64 %row, 128
  %v239 = add i64 %v238, 99072
  %v240 = getelementptr i8, i8 addrspace(1)* %in, i64 %v239
  %v241 = bitcast i8 addrspace(1)* %v240 to <16 x i64> addrspace(1)*
  %v242 = load <16 x i64>, <16 x i64> addrspace(1)* %v241, align 64
  %v243 = trunc <16 x i64> %v242 to <16 x i16>
  %v245 = trunc <16 x i64> %v242 to <16 x i16>
  %v247 = mul i64 %row, 4
  %v248 = add i64 %v247, 94272
  %v249 = getelementptr i8, i8 addrspace(1)* %in, i64 %v248
  %v250 = bitcast i8 addrspace(1)* %v249 to i32 addrspace(1)*
  %v251 = load i32, i32 addrspace(1)* %v250, align 4
  %v252 = and i32 %v251, 3
  br label %L252
L252:
  %v253 = phi <16 x i16> [ %v243, %entry ], [ %v263, %L252b ]
  %v254 = phi <16 x i64> [ %v242, %entry ], [ %v261, %L252b ]
  %v255 = phi <16 x i64> [ %v244, %entry ], [ %v258, %L252b ]
  %v256 = phi i32 [ 0, %entry ], [ %v264, %L252b ]
  %v258 = call <16 x i64> @llvm.fshl.v16i64(<16 x i64> %v255, <16 x i64> %v255, <16 x i64> %v255)
  %v259 = trunc <16 x i64> %v254 to <16 x i16>
  %v260 = icmp ult i32 %v256, %v252
  br i1 %v260, label %L252b, label %L252e
L252b:
  %v261 = zext <16 x i16> %v259 to <16 x i64>
  %v263 = trunc <16 x i64> %v258 to <16 x i16>
  %v264 = add i32 %v256, 1
  br label %L252
L252e:
  %v266 = trunc <16 x i64> %v258 to <16 x i16>
  %v273 = mul i64 %row, 32
  %v274 = add i64 %v273, 61440
  %v275 = getelementptr i8, i8 addrspace(1)* %out, i64 %v274
  %v276 = bitcast i8 addrspace(1)* %v275 to <16 x i16> addrspace(1)*
  store <16 x i16> %v253, <16 x i16> addrspace(1)* %v276, align 2
  %v277 = mul i64 %row, 32
  %v278 = add i64 %v277, 65536
  %v279 = getelementptr i8, i8 addrspace(1)* %out, i64 %v278
  %v280 = bitcast i8 addrspace(1)* %v279 to <16 x i16> addrspace(1)*
  store <16 x i16> %v245, <16 x i16> addrspace(1)* %v280, align 32
  %v285 = mul i64 %row, 32
  %v286 = add i64 %v285, 73728
  %v287 = getelementptr i8, i8 addrspace(1)* %out, i64 %v286
  %v288 = bitcast i8 addrspace(1)* %v287 to <16 x i16> addrspace(1)*
  store <16 x i16> %v259, <16 x i16> addrspace(1)* %v288, align 32
  %v289 = mul i64 %row, 32
  %v290 = add i64 %v289, 77824
  %v291 = getelementptr i8, i8 addrspace(1)* %out, i64 %v290
  %v292 = bitcast i8 addrspace(1)* %v291 to <16 x i16> addrspace(1)*
  store <16 x i16> %v266, <16 x i16> addrspace(1)* %v292, align 2
  ret void
}
