; pvc: %v415: element 10 is 255, not 723200
; spills forced
; optimized first
; rows: 4
; result: 1 i32 a cell
; result: 1 i16 a cell
; result: 12 i32 %v415
; result: 12 i32 %v427
@cell9 = internal addrspace(3) global [4 x <2 x float>] undef
declare i64 @_Z13get_global_idj(i32)
declare <16 x i64> @llvm.usub.sat.v16i64(<16 x i64>, <16 x i64>) #0
declare <8 x double> @llvm.masked.load.v8f64.p1v8f64(<8 x double> addrspace(1)*, i32 immarg, <8 x i1>, <8 x double>) #1
declare i64 @llvm.vector.reduce.smin.v8i64(<8 x i64>) #2
declare i8 @llvm.vector.reduce.umin.v16i8(<16 x i8>) #2
declare void @llvm.masked.scatter.v8f64.v8p1f64(<8 x double>, <8 x double addrspace(1)*>, i32 immarg, <8 x i1>) #3
declare void @llvm.masked.store.v32i32.p1v32i32(<32 x i32>, <32 x i32> addrspace(1)*, i32 immarg, <32 x i1>) #4
declare void @llvm.masked.store.v8f64.p1v8f64(<8 x double>, <8 x double> addrspace(1)*, i32 immarg, <8 x i1>) #4
declare void @llvm.memcpy.p1i8.p1i8.i64(i8 addrspace(1)* noalias nocapture writeonly, i8 addrspace(1)* noalias nocapture readonly, i64, i1 immarg) #5
define internal { <8 x i1> } @helper139(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, { <8 x i1>, <32 x i16> } %given) #6 {
entry:
  %v143 = mul i64 %row, 8
  %v144 = getelementptr i8, i8 addrspace(1)* %in, i64 %v143
  %v145 = getelementptr i8, i8 addrspace(1)* %v144, i64 8192
  %v146 = bitcast i8 addrspace(1)* %v145 to <8 x i8> addrspace(1)*
  %v147 = load <8 x i8>, <8 x i8> addrspace(1)* %v146, align 8
  %v148 = icmp sgt <8 x i8> %v147, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v149 = insertvalue { <8 x i1> } undef, <8 x i1> %v148, 0
  ret { <8 x i1> } %v149
}
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v10 = getelementptr [4 x <2 x float>], [4 x <2 x float>] addrspace(3)* @cell9, i64 0, i64 %row
  %v11 = mul i64 %row, 8
  %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
  %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 164552
  %v14 = bitcast i8 addrspace(1)* %v13 to <2 x float> addrspace(1)*
  %v15 = load <2 x float>, <2 x float> addrspace(1)* %v14, align 8
  store <2 x float> %v15, <2 x float> addrspace(3)* %v10, align 8
  %v409.410 = mul i64 %row, 48
  %v409.411 = getelementptr i8, i8 addrspace(1)* %in, i64 %v409.410
  %v409.412 = getelementptr i8, i8 addrspace(1)* %v409.411, i64 94208
  %v409.413 = bitcast i8 addrspace(1)* %v409.412 to <12 x i32> addrspace(1)*
  %v409.414 = load <12 x i32>, <12 x i32> addrspace(1)* %v409.413, align 16
  %v410 = mul i64 %row, 4
  %v411 = getelementptr i8, i8 addrspace(1)* %in, i64 %v410
  %v412 = getelementptr i8, i8 addrspace(1)* %v411, i64 83460
  %v413 = bitcast i8 addrspace(1)* %v412 to i32 addrspace(1)*
  %v414 = load i32, i32 addrspace(1)* %v413, align 4
  %v415 = insertelement <12 x i32> %v409.414, i32 %v414, i32 2
  %v416 = mul i64 %row, 4
  %v417 = getelementptr i8, i8 addrspace(1)* %in, i64 %v416
  %v418 = getelementptr i8, i8 addrspace(1)* %v417, i64 78244
  %v419 = bitcast i8 addrspace(1)* %v418 to i32 addrspace(1)*
  %v420 = load i32, i32 addrspace(1)* %v419, align 4
  %v421 = mul i64 %row, 4
  %v422 = getelementptr i8, i8 addrspace(1)* %in, i64 %v421
  %v423 = getelementptr i8, i8 addrspace(1)* %v422, i64 83236
  %v424 = bitcast i8 addrspace(1)* %v423 to i32 addrspace(1)*
  %v425 = load i32, i32 addrspace(1)* %v424, align 4
  %v426 = urem i32 %v425, 12
  %v427 = insertelement <12 x i32> %v409.414, i32 %v420, i32 %v426
  %v436 = mul i64 %row, 48
  %v437 = getelementptr i8, i8 addrspace(1)* %out, i64 %v436
  %v438 = getelementptr i8, i8 addrspace(1)* %v437, i64 8192
  %v439 = bitcast i8 addrspace(1)* %v438 to <12 x i32> addrspace(1)*
  store <12 x i32> %v415, <12 x i32> addrspace(1)* %v439, align 16
  %v440 = mul i64 %row, 48
  %v441 = getelementptr i8, i8 addrspace(1)* %out, i64 %v440
  %v442 = getelementptr i8, i8 addrspace(1)* %v441, i64 12288
  %v443 = bitcast i8 addrspace(1)* %v442 to <12 x i32> addrspace(1)*
  store <12 x i32> %v427, <12 x i32> addrspace(1)* %v443, align 16
  ret void
}
attributes #0 = { nofree nosync nounwind readnone speculatable willreturn }
attributes #1 = { argmemonly nofree nosync nounwind readonly willreturn }
attributes #2 = { nofree nosync nounwind readnone willreturn }
attributes #3 = { nofree nosync nounwind willreturn writeonly }
attributes #4 = { argmemonly nofree nosync nounwind willreturn writeonly }
attributes #5 = { argmemonly nofree nounwind willreturn }
attributes #6 = { noinline }
