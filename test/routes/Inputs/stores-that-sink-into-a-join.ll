; dg2: %v329: element 0 is 15631, not -5
; rows: 4
; result: 1 i8 nothing, so that no offset is zero
; result: 24 i32 %v285
; result: 96 i8 %v318
; result: 24 i32 %v329
; result: 24 i32 %v342
; result: 24 i32 %v390
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v262 = mul i64 %row, 96
  %v263 = getelementptr i8, i8 addrspace(1)* %in, i64 %v262
  %v264 = getelementptr i8, i8 addrspace(1)* %v263, i64 86712
  %v265 = bitcast i8 addrspace(1)* %v264 to <24 x i32> addrspace(1)*
  %v266 = load <24 x i32>, <24 x i32> addrspace(1)* %v265, align 4
  %v274 = mul i64 %row, 1
  %v275 = getelementptr i8, i8 addrspace(1)* %in, i64 %v274
  %v276 = getelementptr i8, i8 addrspace(1)* %v275, i64 4552
  %v277 = bitcast i8 addrspace(1)* %v276 to i8 addrspace(1)*
  %v278 = load i8, i8 addrspace(1)* %v277, align 1
  %v279 = icmp sgt i8 %v278, 2
  br i1 %v279, label %on280, label %off281
off281:
  %v285.286 = mul i64 %row, 96
  %v285.287 = getelementptr i8, i8 addrspace(1)* %in, i64 %v285.286
  %v285.288 = getelementptr i8, i8 addrspace(1)* %v285.287, i64 69632
  %v285.289 = bitcast i8 addrspace(1)* %v285.288 to <24 x i32> addrspace(1)*
  %v285.290 = load <24 x i32>, <24 x i32> addrspace(1)* %v285.289, align 4
  %v285 = bitcast <24 x i32> %v285.290 to <24 x i32>
  %v294 = mul i64 %row, 96
  %v295 = getelementptr i8, i8 addrspace(1)* %out, i64 %v294
  %v296 = getelementptr i8, i8 addrspace(1)* %v295, i64 4096
  %v297 = bitcast i8 addrspace(1)* %v296 to <24 x i32> addrspace(1)*
  store <24 x i32> %v285, <24 x i32> addrspace(1)* %v297, align 4
  br label %join282
on280:
  %v304 = mul i64 %row, 1
  %v305 = getelementptr i8, i8 addrspace(1)* %in, i64 %v304
  %v306 = getelementptr i8, i8 addrspace(1)* %v305, i64 24664
  %v307 = bitcast i8 addrspace(1)* %v306 to i8 addrspace(1)*
  %v308 = load i8, i8 addrspace(1)* %v307, align 1
  %v309 = icmp sgt i8 %v308, 2
  br i1 %v309, label %on310, label %join312
on310:
  %v318.319 = mul i64 %row, 96
  %v318.320 = getelementptr i8, i8 addrspace(1)* %in, i64 %v318.319
  %v318.321 = getelementptr i8, i8 addrspace(1)* %v318.320, i64 28672
  %v318.322 = bitcast i8 addrspace(1)* %v318.321 to <96 x i8> addrspace(1)*
  %v318.323 = load <96 x i8>, <96 x i8> addrspace(1)* %v318.322, align 1
  %v318 = bitcast <96 x i8> %v318.323 to <96 x i8>
  %v319 = mul i64 %row, 96
  %v320 = getelementptr i8, i8 addrspace(1)* %out, i64 %v319
  %v321 = getelementptr i8, i8 addrspace(1)* %v320, i64 8192
  %v322 = bitcast i8 addrspace(1)* %v321 to <96 x i8> addrspace(1)*
  store <96 x i8> %v318, <96 x i8> addrspace(1)* %v322, align 1
  br label %join312
join312:
  %v329 = phi <24 x i32> [ <i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5>, %on280 ], [ %v266, %on310 ]
  %v338 = mul i64 %row, 96
  %v339 = getelementptr i8, i8 addrspace(1)* %out, i64 %v338
  %v340 = getelementptr i8, i8 addrspace(1)* %v339, i64 12288
  %v341 = bitcast i8 addrspace(1)* %v340 to <24 x i32> addrspace(1)*
  store <24 x i32> %v329, <24 x i32> addrspace(1)* %v341, align 4
  br label %join282
join282:
  %v342 = phi <24 x i32> [ <i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5, i32 -5>, %off281 ], [ %v266, %join312 ]
  %v343 = mul i64 %row, 1
  %v344 = getelementptr i8, i8 addrspace(1)* %in, i64 %v343
  %v345 = getelementptr i8, i8 addrspace(1)* %v344, i64 12367
  %v346 = bitcast i8 addrspace(1)* %v345 to i8 addrspace(1)*
  %v347 = load i8, i8 addrspace(1)* %v346, align 1
  %v348 = icmp sgt i8 %v347, 2
  br i1 %v348, label %on349, label %off350
off350:
  br label %join351
on349:
  br label %join351
join351:
  %v390 = phi <24 x i32> [ %v266, %off350 ], [ %v266, %on349 ]
  %v398 = mul i64 %row, 96
  %v399 = getelementptr i8, i8 addrspace(1)* %out, i64 %v398
  %v400 = getelementptr i8, i8 addrspace(1)* %v399, i64 16384
  %v401 = bitcast i8 addrspace(1)* %v400 to <24 x i32> addrspace(1)*
  store <24 x i32> %v342, <24 x i32> addrspace(1)* %v401, align 4
  %v406 = mul i64 %row, 96
  %v407 = getelementptr i8, i8 addrspace(1)* %out, i64 %v406
  %v408 = getelementptr i8, i8 addrspace(1)* %v407, i64 20480
  %v409 = bitcast i8 addrspace(1)* %v408 to <24 x i32> addrspace(1)*
  store <24 x i32> %v390, <24 x i32> addrspace(1)* %v409, align 4
  ret void
}
