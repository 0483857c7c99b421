; pvc: a masked write of %v254: element 0 is -56, not 0
; rows: 4
; result: 24 i8 a masked write of %v244
; result: 24 i8 a masked write of %v244
; result: 24 i8 a masked write of %v244
declare i64 @_Z13get_global_idj(i32)
declare void @llvm.masked.scatter.v24i8.v24p1i8(<24 x i8>, <24 x i8 addrspace(1)*>, i32 immarg, <24 x i1>)
declare void @llvm.masked.store.v24i8.p1v24i8(<24 x i8>, <24 x i8> addrspace(1)*, i32 immarg, <24 x i1>)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v240 = mul i64 %row, 24
  %v241 = getelementptr i8, i8 addrspace(1)* %in, i64 %v240
  %v242 = getelementptr i8, i8 addrspace(1)* %v241, i64 16392
  %v243 = bitcast i8 addrspace(1)* %v242 to <24 x i8> addrspace(1)*
  %v244 = load <24 x i8>, <24 x i8> addrspace(1)* %v243, align 8
  %v251.252 = mul i64 %row, 24
  %v251.253 = getelementptr i8, i8 addrspace(1)* %in, i64 %v251.252
  %v251.254 = getelementptr i8, i8 addrspace(1)* %v251.253, i64 12288
  %v251.255 = bitcast i8 addrspace(1)* %v251.254 to <24 x i8> addrspace(1)*
  %v251.256 = load <24 x i8>, <24 x i8> addrspace(1)* %v251.255, align 8
  %v251.257 = icmp sgt <24 x i8> %v251.256, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v251 = bitcast <24 x i1> %v251.257 to <24 x i1>
  %v261 = mul i64 %row, 1
  %v262 = getelementptr i8, i8 addrspace(1)* %in, i64 %v261
  %v263 = getelementptr i8, i8 addrspace(1)* %v262, i64 24636
  %v264 = bitcast i8 addrspace(1)* %v263 to i8 addrspace(1)*
  %v265 = load i8, i8 addrspace(1)* %v264, align 1
  %v266 = icmp sgt i8 %v265, 2
  br i1 %v266, label %on267, label %off268
off268:
  %v270 = mul i64 %row, 1
  %v271 = getelementptr i8, i8 addrspace(1)* %in, i64 %v270
  %v272 = getelementptr i8, i8 addrspace(1)* %v271, i64 464
  %v273 = bitcast i8 addrspace(1)* %v272 to i8 addrspace(1)*
  %v274 = load i8, i8 addrspace(1)* %v273, align 1
  %v275 = icmp sgt i8 %v274, 2
  br i1 %v275, label %on276, label %join278
on276:
  %v279 = mul i64 %row, 24
  %v280 = getelementptr i8, i8 addrspace(1)* %in, i64 %v279
  %v281 = getelementptr i8, i8 addrspace(1)* %v280, i64 8496
  %v282 = bitcast i8 addrspace(1)* %v281 to <24 x i8> addrspace(1)*
  %v283 = load <24 x i8>, <24 x i8> addrspace(1)* %v282, align 8
  %v284 = icmp sgt <24 x i8> %v283, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v285 = mul i64 %row, 24
  %v286 = getelementptr i8, i8 addrspace(1)* %out, i64 %v285
  %v287 = getelementptr i8, i8 addrspace(1)* %v286, i64 0
  %v288 = bitcast i8 addrspace(1)* %v287 to <24 x i8> addrspace(1)*
  call void @llvm.masked.store.v24i8.p1v24i8(<24 x i8> %v244, <24 x i8> addrspace(1)* %v288, i32 1, <24 x i1> %v284)
  %v298.299 = mul i64 %row, 24
  %v298.300 = getelementptr i8, i8 addrspace(1)* %in, i64 %v298.299
  %v298.301 = getelementptr i8, i8 addrspace(1)* %v298.300, i64 0
  %v298.302 = bitcast i8 addrspace(1)* %v298.301 to <24 x i8> addrspace(1)*
  %v298.303 = load <24 x i8>, <24 x i8> addrspace(1)* %v298.302, align 8
  %v298.304 = icmp sgt <24 x i8> %v298.303, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v298 = bitcast <24 x i1> %v298.304 to <24 x i1>
  %v303 = mul i64 %row, 24
  %v304 = getelementptr i8, i8 addrspace(1)* %out, i64 %v303
  %v305 = getelementptr i8, i8 addrspace(1)* %v304, i64 4096
  %v306 = bitcast i8 addrspace(1)* %v305 to <24 x i8> addrspace(1)*
  %v307 = zext <24 x i8> %v244 to <24 x i64>
  %v308 = urem <24 x i64> %v307, <i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24, i64 24>
  %v309 = bitcast <24 x i8> addrspace(1)* %v306 to i8 addrspace(1)*
  %v310 = getelementptr i8, i8 addrspace(1)* %v309, <24 x i64> %v308
  call void @llvm.masked.scatter.v24i8.v24p1i8(<24 x i8> %v244, <24 x i8 addrspace(1)*> %v310, i32 1, <24 x i1> %v298)
  %v320 = mul i64 %row, 24
  %v321 = getelementptr i8, i8 addrspace(1)* %in, i64 %v320
  %v322 = getelementptr i8, i8 addrspace(1)* %v321, i64 12360
  %v323 = bitcast i8 addrspace(1)* %v322 to <24 x i8> addrspace(1)*
  %v324 = load <24 x i8>, <24 x i8> addrspace(1)* %v323, align 8
  %v325 = icmp sgt <24 x i8> %v324, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  br label %join278
join278:
  %v327 = phi <24 x i1> [ %v251, %off268 ], [ %v325, %on276 ]
  %v328 = mul i64 %row, 24
  %v329 = getelementptr i8, i8 addrspace(1)* %out, i64 %v328
  %v330 = getelementptr i8, i8 addrspace(1)* %v329, i64 8192
  %v331 = bitcast i8 addrspace(1)* %v330 to <24 x i8> addrspace(1)*
  %v332 = zext <24 x i8> %v244 to <24 x i32>
  %v333 = urem <24 x i32> %v332, <i32 24, i32 24, i32 24, i32 24, i32 24, i32 24, i32 24, i32 24, i32 24, i32 24, i32 24, i32 24, i32 24, i32 24, i32 24, i32 24, i32 24, i32 24, i32 24, i32 24, i32 24, i32 24, i32 24, i32 24>
  %v334 = bitcast <24 x i8> addrspace(1)* %v331 to i8 addrspace(1)*
  %v335 = getelementptr i8, i8 addrspace(1)* %v334, <24 x i32> %v333
  call void @llvm.masked.scatter.v24i8.v24p1i8(<24 x i8> %v244, <24 x i8 addrspace(1)*> %v335, i32 1, <24 x i1> %v327)
  br label %join269
on267:
  br label %join269
join269:
  ret void
}
