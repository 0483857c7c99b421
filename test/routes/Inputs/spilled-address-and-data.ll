; pvc: a cell: element 4 is 4.3526377666319e-310, not 1.7838867517321418e127
; spills forced
; rows: 4
; result: 4 double a cell
; result: 4 double a cell
; result: 4 half %v189
; result: 1 i8 %v202
; result: 4 half %v208
; result: 8 i8 %v235
; result: 1 double %v270
; result: 4 double %v321
; result: 2 i32 a masked write of %v545
; result: 2 i32 a masked write of %v545
; result: 8 i32 %v711
; result: 8 i32 %v769
declare i64 @_Z13get_global_idj(i32)
declare <4 x i32> @llvm.masked.load.v4i32.p1v4i32(<4 x i32> addrspace(1)*, i32 immarg, <4 x i1>, <4 x i32>)
declare i8 @llvm.fshl.i8(i8, i8, i8)
declare void @llvm.masked.store.v2i32.p1v2i32(<2 x i32>, <2 x i32> addrspace(1)*, i32 immarg, <2 x i1>)
declare void @llvm.masked.store.v3f64.p1v3f64(<3 x double>, <3 x double> addrspace(1)*, i32 immarg, <3 x i1>)
declare void @llvm.masked.store.v4f64.p1v4f64(<4 x double>, <4 x double> addrspace(1)*, i32 immarg, <4 x i1>)
declare void @llvm.memcpy.p1i8.p1i8.i64(i8 addrspace(1)* noalias nocapture writeonly, i8 addrspace(1)* noalias nocapture readonly, i64, i1 immarg)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v185 = mul i64 %row, 8
  %v186 = getelementptr i8, i8 addrspace(1)* %in, i64 %v185
  %v187 = getelementptr i8, i8 addrspace(1)* %v186, i64 135794
  %v188 = bitcast i8 addrspace(1)* %v187 to <4 x half> addrspace(1)*
  %v189 = load <4 x half>, <4 x half> addrspace(1)* %v188, align 2
  %v196.197 = mul i64 %row, 8
  %v196.198 = getelementptr i8, i8 addrspace(1)* %in, i64 %v196.197
  %v196.199 = getelementptr i8, i8 addrspace(1)* %v196.198, i64 151552
  %v196.200 = bitcast i8 addrspace(1)* %v196.199 to <4 x half> addrspace(1)*
  %v196.201 = load <4 x half>, <4 x half> addrspace(1)* %v196.200, align 2
  %v196 = bitcast <4 x half> %v196.201 to <4 x half>
  %v202.203 = mul i64 %row, 1
  %v202.204 = getelementptr i8, i8 addrspace(1)* %in, i64 %v202.203
  %v202.205 = getelementptr i8, i8 addrspace(1)* %v202.204, i64 24576
  %v202.206 = bitcast i8 addrspace(1)* %v202.205 to i8 addrspace(1)*
  %v202.207 = load i8, i8 addrspace(1)* %v202.206, align 1
  %v202 = bitcast i8 %v202.207 to i8
  %v208 = shufflevector <4 x half> %v196, <4 x half> %v196, <4 x i32> <i32 7, i32 6, i32 5, i32 4>
  %v215 = mul i64 %row, 8
  %v216 = getelementptr i8, i8 addrspace(1)* %out, i64 %v215
  %v217 = getelementptr i8, i8 addrspace(1)* %v216, i64 8192
  %v218 = bitcast i8 addrspace(1)* %v217 to <4 x half> addrspace(1)*
  store <4 x half> %v189, <4 x half> addrspace(1)* %v218, align 2
  %v219 = mul i64 %row, 1
  %v220 = getelementptr i8, i8 addrspace(1)* %out, i64 %v219
  %v221 = getelementptr i8, i8 addrspace(1)* %v220, i64 12288
  %v222 = bitcast i8 addrspace(1)* %v221 to i8 addrspace(1)*
  store i8 %v202, i8 addrspace(1)* %v222, align 1
  %v223 = mul i64 %row, 8
  %v224 = getelementptr i8, i8 addrspace(1)* %out, i64 %v223
  %v225 = getelementptr i8, i8 addrspace(1)* %v224, i64 16384
  %v226 = bitcast i8 addrspace(1)* %v225 to <4 x half> addrspace(1)*
  store <4 x half> %v208, <4 x half> addrspace(1)* %v226, align 2
  %v231 = mul i64 %row, 8
  %v232 = getelementptr i8, i8 addrspace(1)* %in, i64 %v231
  %v233 = getelementptr i8, i8 addrspace(1)* %v232, i64 29051
  %v234 = bitcast i8 addrspace(1)* %v233 to <8 x i8> addrspace(1)*
  %v235 = load <8 x i8>, <8 x i8> addrspace(1)* %v234, align 1
  %v270.271 = mul i64 %row, 8
  %v270.272 = getelementptr i8, i8 addrspace(1)* %in, i64 %v270.271
  %v270.273 = getelementptr i8, i8 addrspace(1)* %v270.272, i64 225280
  %v270.274 = bitcast i8 addrspace(1)* %v270.273 to double addrspace(1)*
  %v270.275 = load double, double addrspace(1)* %v270.274, align 8
  %v270 = bitcast double %v270.275 to double
  %v271 = mul i64 %row, 32
  %v272 = getelementptr i8, i8 addrspace(1)* %out, i64 %v271
  %v273 = getelementptr i8, i8 addrspace(1)* %v272, i64 4096
  %v274 = bitcast i8 addrspace(1)* %v273 to <4 x double> addrspace(1)*
  %v275 = load <4 x double>, <4 x double> addrspace(1)* %v274, align 32
  %v276 = mul i64 %row, 4
  %v277 = getelementptr i8, i8 addrspace(1)* %in, i64 %v276
  %v278 = getelementptr i8, i8 addrspace(1)* %v277, i64 153
  %v279 = bitcast i8 addrspace(1)* %v278 to <4 x i8> addrspace(1)*
  %v280 = load <4 x i8>, <4 x i8> addrspace(1)* %v279, align 1
  %v281 = icmp sgt <4 x i8> %v280, <i8 2, i8 2, i8 2, i8 2>
  call void @llvm.masked.store.v4f64.p1v4f64(<4 x double> <double 5.000000e-01, double -1.500000e+00, double 0x3FF0000000000001, double 0.000000e+00>, <4 x double> addrspace(1)* %v274, i32 32, <4 x i1> %v281)
  %v282 = mul i64 %row, 32
  %v283 = getelementptr i8, i8 addrspace(1)* %out, i64 %v282
  %v284 = getelementptr i8, i8 addrspace(1)* %v283, i64 0
  %v285 = bitcast i8 addrspace(1)* %v284 to <4 x double> addrspace(1)*
  call void @llvm.masked.store.v4f64.p1v4f64(<4 x double> %v275, <4 x double> addrspace(1)* %v285, i32 8, <4 x i1> <i1 true, i1 true, i1 true, i1 true>)
  %v286 = mul i64 %row, 32
  %v287 = getelementptr i8, i8 addrspace(1)* %out, i64 %v286
  %v288 = getelementptr i8, i8 addrspace(1)* %v287, i64 0
  %v289 = bitcast i8 addrspace(1)* %v288 to <4 x double> addrspace(1)*
  %v290 = mul i64 %row, 32
  %v291 = getelementptr i8, i8 addrspace(1)* %out, i64 %v290
  %v292 = getelementptr i8, i8 addrspace(1)* %v291, i64 0
  %v293 = bitcast i8 addrspace(1)* %v292 to <4 x double> addrspace(1)*
  %v294 = bitcast <4 x double> addrspace(1)* %v289 to <4 x double> addrspace(1)*
  %v295 = bitcast <4 x double> addrspace(1)* %v293 to <4 x double> addrspace(1)*
  %v296 = mul i64 %row, 1
  %v297 = getelementptr i8, i8 addrspace(1)* %in, i64 %v296
  %v298 = getelementptr i8, i8 addrspace(1)* %v297, i64 12528
  %v299 = bitcast i8 addrspace(1)* %v298 to i8 addrspace(1)*
  %v300 = load i8, i8 addrspace(1)* %v299, align 1
  %v301 = icmp sgt i8 %v300, 2
  %v302 = select i1 %v301, <4 x double> addrspace(1)* %v294, <4 x double> addrspace(1)* %v295
  %v303 = bitcast <4 x double> addrspace(1)* %v302 to double addrspace(1)*
  %v304 = getelementptr double, double addrspace(1)* %v303, i64 0
  %v305 = bitcast double addrspace(1)* %v304 to <3 x double> addrspace(1)*
  %v306 = mul i64 %row, 24
  %v307 = getelementptr i8, i8 addrspace(1)* %in, i64 %v306
  %v308 = getelementptr i8, i8 addrspace(1)* %v307, i64 228784
  %v309 = bitcast i8 addrspace(1)* %v308 to <3 x double> addrspace(1)*
  %v310 = load <3 x double>, <3 x double> addrspace(1)* %v309, align 8
  %v311 = mul i64 %row, 3
  %v312 = getelementptr i8, i8 addrspace(1)* %in, i64 %v311
  %v313 = getelementptr i8, i8 addrspace(1)* %v312, i64 12681
  %v314 = bitcast i8 addrspace(1)* %v313 to <3 x i8> addrspace(1)*
  %v315 = load <3 x i8>, <3 x i8> addrspace(1)* %v314, align 1
  %v316 = icmp sgt <3 x i8> %v315, <i8 2, i8 2, i8 2>
  call void @llvm.masked.store.v3f64.p1v3f64(<3 x double> %v310, <3 x double> addrspace(1)* %v305, i32 8, <3 x i1> %v316)
  %v317 = mul i64 %row, 32
  %v318 = getelementptr i8, i8 addrspace(1)* %out, i64 %v317
  %v319 = getelementptr i8, i8 addrspace(1)* %v318, i64 4096
  %v320 = bitcast i8 addrspace(1)* %v319 to <4 x double> addrspace(1)*
  %v321 = load <4 x double>, <4 x double> addrspace(1)* %v320, align 32
  %v322 = mul i64 %row, 4
  %v323 = getelementptr i8, i8 addrspace(1)* %in, i64 %v322
  %v324 = getelementptr i8, i8 addrspace(1)* %v323, i64 28714
  %v325 = bitcast i8 addrspace(1)* %v324 to <4 x i8> addrspace(1)*
  %v326 = load <4 x i8>, <4 x i8> addrspace(1)* %v325, align 1
  %v327 = icmp sgt <4 x i8> %v326, <i8 2, i8 2, i8 2, i8 2>
  call void @llvm.masked.store.v4f64.p1v4f64(<4 x double> %v275, <4 x double> addrspace(1)* %v320, i32 32, <4 x i1> %v327)
  %v328 = mul i64 %row, 8
  %v329 = getelementptr i8, i8 addrspace(1)* %out, i64 %v328
  %v330 = getelementptr i8, i8 addrspace(1)* %v329, i64 20480
  %v331 = bitcast i8 addrspace(1)* %v330 to <8 x i8> addrspace(1)*
  store <8 x i8> %v235, <8 x i8> addrspace(1)* %v331, align 1
  %v332 = mul i64 %row, 8
  %v333 = getelementptr i8, i8 addrspace(1)* %out, i64 %v332
  %v334 = getelementptr i8, i8 addrspace(1)* %v333, i64 24576
  %v335 = bitcast i8 addrspace(1)* %v334 to double addrspace(1)*
  store double %v270, double addrspace(1)* %v335, align 8
  %v336 = mul i64 %row, 32
  %v337 = getelementptr i8, i8 addrspace(1)* %out, i64 %v336
  %v338 = getelementptr i8, i8 addrspace(1)* %v337, i64 28672
  %v339 = bitcast i8 addrspace(1)* %v338 to <4 x double> addrspace(1)*
  store <4 x double> %v321, <4 x double> addrspace(1)* %v339, align 8
  %v545.546 = mul i64 %row, 8
  %v545.547 = getelementptr i8, i8 addrspace(1)* %in, i64 %v545.546
  %v545.548 = getelementptr i8, i8 addrspace(1)* %v545.547, i64 94208
  %v545.549 = bitcast i8 addrspace(1)* %v545.548 to <2 x i32> addrspace(1)*
  %v545.550 = load <2 x i32>, <2 x i32> addrspace(1)* %v545.549, align 4
  %v545 = bitcast <2 x i32> %v545.550 to <2 x i32>
  %v546 = mul i64 %row, 2
  %v547 = getelementptr i8, i8 addrspace(1)* %in, i64 %v546
  %v548 = getelementptr i8, i8 addrspace(1)* %v547, i64 142
  %v549 = bitcast i8 addrspace(1)* %v548 to <2 x i8> addrspace(1)*
  %v550 = load <2 x i8>, <2 x i8> addrspace(1)* %v549, align 1
  %v551 = icmp sgt <2 x i8> %v550, <i8 2, i8 2>
  %v552 = mul i64 %row, 8
  %v553 = getelementptr i8, i8 addrspace(1)* %out, i64 %v552
  %v554 = getelementptr i8, i8 addrspace(1)* %v553, i64 32768
  %v555 = bitcast i8 addrspace(1)* %v554 to <2 x i32> addrspace(1)*
  call void @llvm.masked.store.v2i32.p1v2i32(<2 x i32> %v545, <2 x i32> addrspace(1)* %v555, i32 4, <2 x i1> %v551)
  %v556 = mul i64 %row, 2
  %v557 = getelementptr i8, i8 addrspace(1)* %in, i64 %v556
  %v558 = getelementptr i8, i8 addrspace(1)* %v557, i64 24794
  %v559 = bitcast i8 addrspace(1)* %v558 to <2 x i8> addrspace(1)*
  %v560 = load <2 x i8>, <2 x i8> addrspace(1)* %v559, align 1
  %v561 = icmp sgt <2 x i8> %v560, <i8 2, i8 2>
  %v562 = mul i64 %row, 8
  %v563 = getelementptr i8, i8 addrspace(1)* %out, i64 %v562
  %v564 = getelementptr i8, i8 addrspace(1)* %v563, i64 36864
  %v565 = bitcast i8 addrspace(1)* %v564 to <2 x i32> addrspace(1)*
  call void @llvm.masked.store.v2i32.p1v2i32(<2 x i32> %v545, <2 x i32> addrspace(1)* %v565, i32 4, <2 x i1> %v561)
  %v581 = mul i64 %row, 32
  %v582 = getelementptr i8, i8 addrspace(1)* %out, i64 %v581
  %v583 = getelementptr i8, i8 addrspace(1)* %v582, i64 4096
  %v584 = bitcast i8 addrspace(1)* %v583 to <4 x double> addrspace(1)*
  %v585 = bitcast <4 x double> addrspace(1)* %v584 to double addrspace(1)*
  %v586 = mul i64 %row, 1
  %v587 = getelementptr i8, i8 addrspace(1)* %in, i64 %v586
  %v588 = getelementptr i8, i8 addrspace(1)* %v587, i64 24828
  %v589 = bitcast i8 addrspace(1)* %v588 to i8 addrspace(1)*
  %v590 = load i8, i8 addrspace(1)* %v589, align 1
  %v591 = zext i8 %v590 to i64
  %v592 = and i64 %v591, 3
  %v593 = getelementptr double, double addrspace(1)* %v585, i64 %v592
  %v594 = bitcast double addrspace(1)* %v593 to double addrspace(1)*
  %v596 = mul i64 %row, 8
  %v597 = getelementptr i8, i8 addrspace(1)* %in, i64 %v596
  %v598 = getelementptr i8, i8 addrspace(1)* %v597, i64 205280
  %v599 = bitcast i8 addrspace(1)* %v598 to double addrspace(1)*
  %v600 = load double, double addrspace(1)* %v599, align 8
  store double %v600, double addrspace(1)* %v594, align 8
  %v711.712 = mul i64 %row, 32
  %v711.713 = getelementptr i8, i8 addrspace(1)* %in, i64 %v711.712
  %v711.714 = getelementptr i8, i8 addrspace(1)* %v711.713, i64 86016
  %v711.715 = bitcast i8 addrspace(1)* %v711.714 to <8 x i32> addrspace(1)*
  %v711.716 = load <8 x i32>, <8 x i32> addrspace(1)* %v711.715, align 4
  %v711 = bitcast <8 x i32> %v711.716 to <8 x i32>
  %v769.770 = mul i64 %row, 32
  %v769.771 = getelementptr i8, i8 addrspace(1)* %in, i64 %v769.770
  %v769.772 = getelementptr i8, i8 addrspace(1)* %v769.771, i64 94208
  %v769.773 = bitcast i8 addrspace(1)* %v769.772 to <8 x i32> addrspace(1)*
  %v769.774 = load <8 x i32>, <8 x i32> addrspace(1)* %v769.773, align 4
  %v769 = bitcast <8 x i32> %v769.774 to <8 x i32>
  %v780 = mul i64 %row, 32
  %v781 = getelementptr i8, i8 addrspace(1)* %out, i64 %v780
  %v782 = getelementptr i8, i8 addrspace(1)* %v781, i64 40960
  %v783 = bitcast i8 addrspace(1)* %v782 to <8 x i32> addrspace(1)*
  store <8 x i32> %v711, <8 x i32> addrspace(1)* %v783, align 4
  %v784 = mul i64 %row, 32
  %v785 = getelementptr i8, i8 addrspace(1)* %out, i64 %v784
  %v786 = getelementptr i8, i8 addrspace(1)* %v785, i64 45056
  %v787 = bitcast i8 addrspace(1)* %v786 to <8 x i32> addrspace(1)*
  store <8 x i32> %v769, <8 x i32> addrspace(1)* %v787, align 4
  ret void
}
