; Fault::LongResponse: more vectors of 17 lanes are alive than the registers hold.
; device: tgl
; llvm: 14
; passes: genx-lower<cpu=XeLP>,genx-verify<cpu=XeLP>
; kernel: k
; result bytes: 4352
; arguments: i8 addrspace(1)* = 35180077121536
target datalayout = "e-p:64:64-i64:64-n8:16:32"
target triple = "spir64-unknown-unknown"
define dllexport spir_kernel void @k(i8 addrspace(1)* %results, i8 addrspace(1)* %bytes) "VCFunction" {
  %in = bitcast i8 addrspace(1)* %bytes to i64 addrspace(1)*
  %out = bitcast i8 addrspace(1)* %results to i64 addrspace(1)*
  %mp = bitcast i8 addrspace(1)* %bytes to <17 x i8> addrspace(1)*
  %mb = load <17 x i8>, <17 x i8> addrspace(1)* %mp, align 1
  %m = icmp ne <17 x i8> %mb, zeroinitializer
  %p0 = getelementptr i64, i64 addrspace(1)* %in, i64 0
  %q0 = bitcast i64 addrspace(1)* %p0 to <17 x i64> addrspace(1)*
  %v0 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q0, i32 8, <17 x i1> %m, <17 x i64> undef)
  %p23 = getelementptr i64, i64 addrspace(1)* %in, i64 23
  %q23 = bitcast i64 addrspace(1)* %p23 to <17 x i64> addrspace(1)*
  %v23 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q23, i32 8, <17 x i1> %m, <17 x i64> undef)
  %p14 = getelementptr i64, i64 addrspace(1)* %in, i64 14
  %q14 = bitcast i64 addrspace(1)* %p14 to <17 x i64> addrspace(1)*
  %v14 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q14, i32 8, <17 x i1> %m, <17 x i64> undef)
  %p5 = getelementptr i64, i64 addrspace(1)* %in, i64 5
  %q5 = bitcast i64 addrspace(1)* %p5 to <17 x i64> addrspace(1)*
  %v5 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q5, i32 8, <17 x i1> %m, <17 x i64> undef)
  %p28 = getelementptr i64, i64 addrspace(1)* %in, i64 28
  %q28 = bitcast i64 addrspace(1)* %p28 to <17 x i64> addrspace(1)*
  %v28 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q28, i32 8, <17 x i1> %m, <17 x i64> undef)
  %p19 = getelementptr i64, i64 addrspace(1)* %in, i64 19
  %q19 = bitcast i64 addrspace(1)* %p19 to <17 x i64> addrspace(1)*
  %v19 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q19, i32 8, <17 x i1> %m, <17 x i64> undef)
  %p10 = getelementptr i64, i64 addrspace(1)* %in, i64 10
  %q10 = bitcast i64 addrspace(1)* %p10 to <17 x i64> addrspace(1)*
  %v10 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q10, i32 8, <17 x i1> %m, <17 x i64> undef)
  %p1 = getelementptr i64, i64 addrspace(1)* %in, i64 1
  %q1 = bitcast i64 addrspace(1)* %p1 to <17 x i64> addrspace(1)*
  %v1 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q1, i32 8, <17 x i1> %m, <17 x i64> undef)
  %p24 = getelementptr i64, i64 addrspace(1)* %in, i64 24
  %q24 = bitcast i64 addrspace(1)* %p24 to <17 x i64> addrspace(1)*
  %v24 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q24, i32 8, <17 x i1> %m, <17 x i64> undef)
  %p15 = getelementptr i64, i64 addrspace(1)* %in, i64 15
  %q15 = bitcast i64 addrspace(1)* %p15 to <17 x i64> addrspace(1)*
  %v15 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q15, i32 8, <17 x i1> %m, <17 x i64> undef)
  %p6 = getelementptr i64, i64 addrspace(1)* %in, i64 6
  %q6 = bitcast i64 addrspace(1)* %p6 to <17 x i64> addrspace(1)*
  %v6 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q6, i32 8, <17 x i1> %m, <17 x i64> undef)
  %p29 = getelementptr i64, i64 addrspace(1)* %in, i64 29
  %q29 = bitcast i64 addrspace(1)* %p29 to <17 x i64> addrspace(1)*
  %v29 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q29, i32 8, <17 x i1> %m, <17 x i64> undef)
  %p20 = getelementptr i64, i64 addrspace(1)* %in, i64 20
  %q20 = bitcast i64 addrspace(1)* %p20 to <17 x i64> addrspace(1)*
  %v20 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q20, i32 8, <17 x i1> %m, <17 x i64> undef)
  %p11 = getelementptr i64, i64 addrspace(1)* %in, i64 11
  %q11 = bitcast i64 addrspace(1)* %p11 to <17 x i64> addrspace(1)*
  %v11 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q11, i32 8, <17 x i1> %m, <17 x i64> undef)
  %p2 = getelementptr i64, i64 addrspace(1)* %in, i64 2
  %q2 = bitcast i64 addrspace(1)* %p2 to <17 x i64> addrspace(1)*
  %v2 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q2, i32 8, <17 x i1> %m, <17 x i64> undef)
  %p25 = getelementptr i64, i64 addrspace(1)* %in, i64 25
  %q25 = bitcast i64 addrspace(1)* %p25 to <17 x i64> addrspace(1)*
  %v25 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q25, i32 8, <17 x i1> %m, <17 x i64> undef)
  %p16 = getelementptr i64, i64 addrspace(1)* %in, i64 16
  %q16 = bitcast i64 addrspace(1)* %p16 to <17 x i64> addrspace(1)*
  %v16 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q16, i32 8, <17 x i1> %m, <17 x i64> undef)
  %p7 = getelementptr i64, i64 addrspace(1)* %in, i64 7
  %q7 = bitcast i64 addrspace(1)* %p7 to <17 x i64> addrspace(1)*
  %v7 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q7, i32 8, <17 x i1> %m, <17 x i64> undef)
  %p30 = getelementptr i64, i64 addrspace(1)* %in, i64 30
  %q30 = bitcast i64 addrspace(1)* %p30 to <17 x i64> addrspace(1)*
  %v30 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q30, i32 8, <17 x i1> %m, <17 x i64> undef)
  %p21 = getelementptr i64, i64 addrspace(1)* %in, i64 21
  %q21 = bitcast i64 addrspace(1)* %p21 to <17 x i64> addrspace(1)*
  %v21 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q21, i32 8, <17 x i1> %m, <17 x i64> undef)
  %p12 = getelementptr i64, i64 addrspace(1)* %in, i64 12
  %q12 = bitcast i64 addrspace(1)* %p12 to <17 x i64> addrspace(1)*
  %v12 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q12, i32 8, <17 x i1> %m, <17 x i64> undef)
  %p3 = getelementptr i64, i64 addrspace(1)* %in, i64 3
  %q3 = bitcast i64 addrspace(1)* %p3 to <17 x i64> addrspace(1)*
  %v3 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q3, i32 8, <17 x i1> %m, <17 x i64> undef)
  %p26 = getelementptr i64, i64 addrspace(1)* %in, i64 26
  %q26 = bitcast i64 addrspace(1)* %p26 to <17 x i64> addrspace(1)*
  %v26 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q26, i32 8, <17 x i1> %m, <17 x i64> undef)
  %p17 = getelementptr i64, i64 addrspace(1)* %in, i64 17
  %q17 = bitcast i64 addrspace(1)* %p17 to <17 x i64> addrspace(1)*
  %v17 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q17, i32 8, <17 x i1> %m, <17 x i64> undef)
  %p8 = getelementptr i64, i64 addrspace(1)* %in, i64 8
  %q8 = bitcast i64 addrspace(1)* %p8 to <17 x i64> addrspace(1)*
  %v8 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q8, i32 8, <17 x i1> %m, <17 x i64> undef)
  %p31 = getelementptr i64, i64 addrspace(1)* %in, i64 31
  %q31 = bitcast i64 addrspace(1)* %p31 to <17 x i64> addrspace(1)*
  %v31 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q31, i32 8, <17 x i1> %m, <17 x i64> undef)
  %p22 = getelementptr i64, i64 addrspace(1)* %in, i64 22
  %q22 = bitcast i64 addrspace(1)* %p22 to <17 x i64> addrspace(1)*
  %v22 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q22, i32 8, <17 x i1> %m, <17 x i64> undef)
  %p13 = getelementptr i64, i64 addrspace(1)* %in, i64 13
  %q13 = bitcast i64 addrspace(1)* %p13 to <17 x i64> addrspace(1)*
  %v13 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q13, i32 8, <17 x i1> %m, <17 x i64> undef)
  %p4 = getelementptr i64, i64 addrspace(1)* %in, i64 4
  %q4 = bitcast i64 addrspace(1)* %p4 to <17 x i64> addrspace(1)*
  %v4 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q4, i32 8, <17 x i1> %m, <17 x i64> undef)
  %p27 = getelementptr i64, i64 addrspace(1)* %in, i64 27
  %q27 = bitcast i64 addrspace(1)* %p27 to <17 x i64> addrspace(1)*
  %v27 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q27, i32 8, <17 x i1> %m, <17 x i64> undef)
  %p18 = getelementptr i64, i64 addrspace(1)* %in, i64 18
  %q18 = bitcast i64 addrspace(1)* %p18 to <17 x i64> addrspace(1)*
  %v18 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q18, i32 8, <17 x i1> %m, <17 x i64> undef)
  %p9 = getelementptr i64, i64 addrspace(1)* %in, i64 9
  %q9 = bitcast i64 addrspace(1)* %p9 to <17 x i64> addrspace(1)*
  %v9 = call <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)* %q9, i32 8, <17 x i1> %m, <17 x i64> undef)
  %r0 = getelementptr i64, i64 addrspace(1)* %out, i64 0
  %s0 = bitcast i64 addrspace(1)* %r0 to <17 x i64> addrspace(1)*
  store <17 x i64> %v0, <17 x i64> addrspace(1)* %s0, align 8
  %r1 = getelementptr i64, i64 addrspace(1)* %out, i64 17
  %s1 = bitcast i64 addrspace(1)* %r1 to <17 x i64> addrspace(1)*
  store <17 x i64> %v1, <17 x i64> addrspace(1)* %s1, align 8
  %r2 = getelementptr i64, i64 addrspace(1)* %out, i64 34
  %s2 = bitcast i64 addrspace(1)* %r2 to <17 x i64> addrspace(1)*
  store <17 x i64> %v2, <17 x i64> addrspace(1)* %s2, align 8
  %r3 = getelementptr i64, i64 addrspace(1)* %out, i64 51
  %s3 = bitcast i64 addrspace(1)* %r3 to <17 x i64> addrspace(1)*
  store <17 x i64> %v3, <17 x i64> addrspace(1)* %s3, align 8
  %r4 = getelementptr i64, i64 addrspace(1)* %out, i64 68
  %s4 = bitcast i64 addrspace(1)* %r4 to <17 x i64> addrspace(1)*
  store <17 x i64> %v4, <17 x i64> addrspace(1)* %s4, align 8
  %r5 = getelementptr i64, i64 addrspace(1)* %out, i64 85
  %s5 = bitcast i64 addrspace(1)* %r5 to <17 x i64> addrspace(1)*
  store <17 x i64> %v5, <17 x i64> addrspace(1)* %s5, align 8
  %r6 = getelementptr i64, i64 addrspace(1)* %out, i64 102
  %s6 = bitcast i64 addrspace(1)* %r6 to <17 x i64> addrspace(1)*
  store <17 x i64> %v6, <17 x i64> addrspace(1)* %s6, align 8
  %r7 = getelementptr i64, i64 addrspace(1)* %out, i64 119
  %s7 = bitcast i64 addrspace(1)* %r7 to <17 x i64> addrspace(1)*
  store <17 x i64> %v7, <17 x i64> addrspace(1)* %s7, align 8
  %r8 = getelementptr i64, i64 addrspace(1)* %out, i64 136
  %s8 = bitcast i64 addrspace(1)* %r8 to <17 x i64> addrspace(1)*
  store <17 x i64> %v8, <17 x i64> addrspace(1)* %s8, align 8
  %r9 = getelementptr i64, i64 addrspace(1)* %out, i64 153
  %s9 = bitcast i64 addrspace(1)* %r9 to <17 x i64> addrspace(1)*
  store <17 x i64> %v9, <17 x i64> addrspace(1)* %s9, align 8
  %r10 = getelementptr i64, i64 addrspace(1)* %out, i64 170
  %s10 = bitcast i64 addrspace(1)* %r10 to <17 x i64> addrspace(1)*
  store <17 x i64> %v10, <17 x i64> addrspace(1)* %s10, align 8
  %r11 = getelementptr i64, i64 addrspace(1)* %out, i64 187
  %s11 = bitcast i64 addrspace(1)* %r11 to <17 x i64> addrspace(1)*
  store <17 x i64> %v11, <17 x i64> addrspace(1)* %s11, align 8
  %r12 = getelementptr i64, i64 addrspace(1)* %out, i64 204
  %s12 = bitcast i64 addrspace(1)* %r12 to <17 x i64> addrspace(1)*
  store <17 x i64> %v12, <17 x i64> addrspace(1)* %s12, align 8
  %r13 = getelementptr i64, i64 addrspace(1)* %out, i64 221
  %s13 = bitcast i64 addrspace(1)* %r13 to <17 x i64> addrspace(1)*
  store <17 x i64> %v13, <17 x i64> addrspace(1)* %s13, align 8
  %r14 = getelementptr i64, i64 addrspace(1)* %out, i64 238
  %s14 = bitcast i64 addrspace(1)* %r14 to <17 x i64> addrspace(1)*
  store <17 x i64> %v14, <17 x i64> addrspace(1)* %s14, align 8
  %r15 = getelementptr i64, i64 addrspace(1)* %out, i64 255
  %s15 = bitcast i64 addrspace(1)* %r15 to <17 x i64> addrspace(1)*
  store <17 x i64> %v15, <17 x i64> addrspace(1)* %s15, align 8
  %r16 = getelementptr i64, i64 addrspace(1)* %out, i64 272
  %s16 = bitcast i64 addrspace(1)* %r16 to <17 x i64> addrspace(1)*
  store <17 x i64> %v16, <17 x i64> addrspace(1)* %s16, align 8
  %r17 = getelementptr i64, i64 addrspace(1)* %out, i64 289
  %s17 = bitcast i64 addrspace(1)* %r17 to <17 x i64> addrspace(1)*
  store <17 x i64> %v17, <17 x i64> addrspace(1)* %s17, align 8
  %r18 = getelementptr i64, i64 addrspace(1)* %out, i64 306
  %s18 = bitcast i64 addrspace(1)* %r18 to <17 x i64> addrspace(1)*
  store <17 x i64> %v18, <17 x i64> addrspace(1)* %s18, align 8
  %r19 = getelementptr i64, i64 addrspace(1)* %out, i64 323
  %s19 = bitcast i64 addrspace(1)* %r19 to <17 x i64> addrspace(1)*
  store <17 x i64> %v19, <17 x i64> addrspace(1)* %s19, align 8
  %r20 = getelementptr i64, i64 addrspace(1)* %out, i64 340
  %s20 = bitcast i64 addrspace(1)* %r20 to <17 x i64> addrspace(1)*
  store <17 x i64> %v20, <17 x i64> addrspace(1)* %s20, align 8
  %r21 = getelementptr i64, i64 addrspace(1)* %out, i64 357
  %s21 = bitcast i64 addrspace(1)* %r21 to <17 x i64> addrspace(1)*
  store <17 x i64> %v21, <17 x i64> addrspace(1)* %s21, align 8
  %r22 = getelementptr i64, i64 addrspace(1)* %out, i64 374
  %s22 = bitcast i64 addrspace(1)* %r22 to <17 x i64> addrspace(1)*
  store <17 x i64> %v22, <17 x i64> addrspace(1)* %s22, align 8
  %r23 = getelementptr i64, i64 addrspace(1)* %out, i64 391
  %s23 = bitcast i64 addrspace(1)* %r23 to <17 x i64> addrspace(1)*
  store <17 x i64> %v23, <17 x i64> addrspace(1)* %s23, align 8
  %r24 = getelementptr i64, i64 addrspace(1)* %out, i64 408
  %s24 = bitcast i64 addrspace(1)* %r24 to <17 x i64> addrspace(1)*
  store <17 x i64> %v24, <17 x i64> addrspace(1)* %s24, align 8
  %r25 = getelementptr i64, i64 addrspace(1)* %out, i64 425
  %s25 = bitcast i64 addrspace(1)* %r25 to <17 x i64> addrspace(1)*
  store <17 x i64> %v25, <17 x i64> addrspace(1)* %s25, align 8
  %r26 = getelementptr i64, i64 addrspace(1)* %out, i64 442
  %s26 = bitcast i64 addrspace(1)* %r26 to <17 x i64> addrspace(1)*
  store <17 x i64> %v26, <17 x i64> addrspace(1)* %s26, align 8
  %r27 = getelementptr i64, i64 addrspace(1)* %out, i64 459
  %s27 = bitcast i64 addrspace(1)* %r27 to <17 x i64> addrspace(1)*
  store <17 x i64> %v27, <17 x i64> addrspace(1)* %s27, align 8
  %r28 = getelementptr i64, i64 addrspace(1)* %out, i64 476
  %s28 = bitcast i64 addrspace(1)* %r28 to <17 x i64> addrspace(1)*
  store <17 x i64> %v28, <17 x i64> addrspace(1)* %s28, align 8
  %r29 = getelementptr i64, i64 addrspace(1)* %out, i64 493
  %s29 = bitcast i64 addrspace(1)* %r29 to <17 x i64> addrspace(1)*
  store <17 x i64> %v29, <17 x i64> addrspace(1)* %s29, align 8
  %r30 = getelementptr i64, i64 addrspace(1)* %out, i64 510
  %s30 = bitcast i64 addrspace(1)* %r30 to <17 x i64> addrspace(1)*
  store <17 x i64> %v30, <17 x i64> addrspace(1)* %s30, align 8
  %r31 = getelementptr i64, i64 addrspace(1)* %out, i64 527
  %s31 = bitcast i64 addrspace(1)* %r31 to <17 x i64> addrspace(1)*
  store <17 x i64> %v31, <17 x i64> addrspace(1)* %s31, align 8
  ret void
}
declare <17 x i64> @llvm.masked.load.v17i64.p1v17i64(<17 x i64> addrspace(1)*, i32, <17 x i1>, <17 x i64>)
