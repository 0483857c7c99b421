; Generic pointers are traced to their space, or else resolved by the tag of Intel's back end.
; RUN: %opt -passes='genx-masked' -S %s | FileCheck %s --implicit-check-not='call {{.*}}gather'

; CHECK-LABEL: @through_a_loop(
; CHECK: call <4 x i32> @llvm.genx.gather.scaled.{{.*}}(<4 x i1> %m, i32 2, i16 0, i32 254,
define <4 x i32> @through_a_loop(i8 addrspace(3)* %a, i32 addrspace(3)* %b, i1 %c, <4 x i32> %i, <4 x i1> %m) {
entry:
  %bytes = addrspacecast i8 addrspace(3)* %a to i8 addrspace(4)*
  %first = bitcast i8 addrspace(4)* %bytes to i32 addrspace(4)*
  %second = addrspacecast i32 addrspace(3)* %b to i32 addrspace(4)*
  br label %loop
loop:
  %p = phi i32 addrspace(4)* [ %first, %entry ], [ %next, %loop ]
  %either = select i1 %c, i32 addrspace(4)* %p, i32 addrspace(4)* %second
  %next = getelementptr i32, i32 addrspace(4)* %either, i32 1
  br i1 %c, label %loop, label %end
end:
  %ps = getelementptr i32, i32 addrspace(4)* %next, <4 x i32> %i
  %r = call <4 x i32> @llvm.masked.gather.v4i32.v4p4i32(<4 x i32 addrspace(4)*> %ps, i32 4, <4 x i1> %m, <4 x i32> undef)
  ret <4 x i32> %r
}

@table = addrspace(1) global i32 0

; Private and global lanes share one message, and null agrees with any space.
; CHECK-LABEL: @flat_lanes(
; CHECK: call <4 x i32> @llvm.genx.svm.gather.{{.*}}(<4 x i1> %m,
define <4 x i32> @flat_lanes(i32* %private, <4 x i1> %m) {
  %cast = addrspacecast i32* %private to i32 addrspace(4)*
  %ps = insertelement <4 x i32 addrspace(4)*> <i32 addrspace(4)* null, i32 addrspace(4)* undef, i32 addrspace(4)* undef, i32 addrspace(4)* addrspacecast (i32 addrspace(1)* @table to i32 addrspace(4)*)>, i32 addrspace(4)* %cast, i32 1
  %r = call <4 x i32> @llvm.masked.gather.v4i32.v4p4i32(<4 x i32 addrspace(4)*> %ps, i32 4, <4 x i1> %m, <4 x i32> undef)
  ret <4 x i32> %r
}

; CHECK-LABEL: @mixed(
; CHECK: [[A:%.*]] = ptrtoint {{.*}} %ps to <4 x i64>
; CHECK: [[IS:%.*]] = icmp eq <4 x i32> [[HIGH:%[0-9]+]], {{.*}}1073741824
; CHECK: [[LOCAL:%.*]] = select <4 x i1> %m, <4 x i1> [[IS]], <4 x i1> zeroinitializer
; CHECK: [[LOW:%.*]] = trunc <4 x i64> [[A]] to <4 x i32>
; CHECK: [[FIRST:%.*]] = call <4 x i32> @llvm.genx.gather.scaled.{{.*}}(<4 x i1> [[LOCAL]], i32 2, i16 0, i32 254, i32 0, <4 x i32> [[LOW]], <4 x i32> %old)
; CHECK: [[NOT:%.*]] = icmp ne <4 x i32> [[HIGH]],
; CHECK: [[FLAT:%.*]] = select <4 x i1> %m, <4 x i1> [[NOT]], <4 x i1> zeroinitializer
; CHECK: %r = call <4 x i32> @llvm.genx.svm.gather.{{.*}}(<4 x i1> [[FLAT]], i32 0, <4 x i64> [[A]], <4 x i32> [[FIRST]])
define <4 x i32> @mixed(<4 x i32 addrspace(3)*> %local, <4 x i32 addrspace(1)*> %global, <4 x i1> %c, <4 x i1> %m, <4 x i32> %old) {
  %a = addrspacecast <4 x i32 addrspace(3)*> %local to <4 x i32 addrspace(4)*>
  %b = addrspacecast <4 x i32 addrspace(1)*> %global to <4 x i32 addrspace(4)*>
  %ps = select <4 x i1> %c, <4 x i32 addrspace(4)*> %a, <4 x i32 addrspace(4)*> %b
  %r = call <4 x i32> @llvm.masked.gather.v4i32.v4p4i32(<4 x i32 addrspace(4)*> %ps, i32 4, <4 x i1> %m, <4 x i32> %old)
  ret <4 x i32> %r
}

; CHECK-LABEL: @argument(
; CHECK: call <4 x i32> @llvm.genx.gather.scaled.
; CHECK: call <4 x i32> @llvm.genx.svm.gather.
define <4 x i32> @argument(<4 x i32> addrspace(4)* %p, <4 x i1> %m) {
  %r = call <4 x i32> @llvm.masked.load.v4i32.p4v4i32(<4 x i32> addrspace(4)* %p, i32 4, <4 x i1> %m, <4 x i32> undef)
  ret <4 x i32> %r
}

; Unreachable code may define a pointer by itself.
; CHECK-LABEL: @cycle(
; CHECK: call <4 x i32> @llvm.genx.svm.gather.
define <4 x i32> @cycle(<4 x i1> %m) {
  ret <4 x i32> zeroinitializer
never:
  %ps = getelementptr i32, <4 x i32 addrspace(4)*> %ps, i32 1
  %r = call <4 x i32> @llvm.masked.gather.v4i32.v4p4i32(<4 x i32 addrspace(4)*> %ps, i32 4, <4 x i1> %m, <4 x i32> undef)
  ret <4 x i32> %r
}

declare <4 x i32> @llvm.masked.gather.v4i32.v4p4i32(<4 x i32 addrspace(4)*>, i32, <4 x i1>, <4 x i32>)
declare <4 x i32> @llvm.masked.load.v4i32.p4v4i32(<4 x i32> addrspace(4)*, i32, <4 x i1>, <4 x i32>)
