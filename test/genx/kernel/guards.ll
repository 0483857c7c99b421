; The guards whose faults show only in large kernels, and what they leave alone.
; RUN: %opt -passes='genx-finish<cpu=tgl>' -S %s | FileCheck %s

; `Fault::LongResponse`: the back end would gather the last lane into the end of the vector.
; CHECK-LABEL: @long_lanes(
; CHECK: %[[DWORDS:.*]] = load <34 x i32>
; CHECK: @llvm.genx.ssshl{{.*}}(<34 x i32> %[[DWORDS]],
; CHECK: load <16 x i64>
define void @long_lanes(<17 x i64> addrspace(1)* %odd, <16 x i64> addrspace(1)* %even) {
  %x = load <17 x i64>, <17 x i64> addrspace(1)* %odd, align 8
  store volatile <17 x i64> %x, <17 x i64> addrspace(1)* %odd, align 8
  %y = load <16 x i64>, <16 x i64> addrspace(1)* %even, align 8
  store volatile <16 x i64> %y, <16 x i64> addrspace(1)* %even, align 8
  ret void
}

; `Fault::ForwardedPart`: only a load from the object that has the wider access is at risk.
; CHECK-LABEL: @parts(
; CHECK: %all = load <16 x float>
; CHECK: %near = load volatile float
; CHECK: %far = load float
define void @parts(float addrspace(1)* %a, float addrspace(1)* %b, <16 x float> addrspace(1)* %out) {
entry:
  %whole = bitcast float addrspace(1)* %a to <16 x float> addrspace(1)*
  %all = load <16 x float>, <16 x float> addrspace(1)* %whole, align 4
  store <16 x float> %all, <16 x float> addrspace(1)* %out, align 4
  br label %loop
loop:
  %p = phi float addrspace(1)* [ %a, %entry ], [ %next.p, %loop ]
  %q = phi float addrspace(1)* [ %b, %entry ], [ %next.q, %loop ]
  %near = load float, float addrspace(1)* %p, align 4
  %far = load float, float addrspace(1)* %q, align 4
  %next.p = getelementptr float, float addrspace(1)* %p, i64 1
  %next.q = getelementptr float, float addrspace(1)* %q, i64 1
  %again = fcmp olt float %near, %far
  br i1 %again, label %loop, label %done
done:
  ret void
}

; `Fault::ReusedFlags`: the back end finds that the two masks are one only when it merges the loads.
; CHECK-LABEL: @reloaded_mask(
; CHECK: %[[SEALED:.*]] = call {{.*}}@llvm.genx.ssshl{{.*}}i32 32
; CHECK: %outer = select <8 x i1> %again, <8 x i32> %y, <8 x i32> %[[SEALED]]
define void @reloaded_mask(<8 x i32> addrspace(1)* %at, <8 x i32> %x, <8 x i32> %y) {
  %first = load volatile <8 x i32>, <8 x i32> addrspace(1)* %at, align 4
  %second = load volatile <8 x i32>, <8 x i32> addrspace(1)* %at, align 4
  %mask = icmp sgt <8 x i32> %first, zeroinitializer
  %again = icmp sgt <8 x i32> %second, zeroinitializer
  %inner = select <8 x i1> %mask, <8 x i32> %x, <8 x i32> %y
  %outer = select <8 x i1> %again, <8 x i32> %y, <8 x i32> %inner
  store <8 x i32> %outer, <8 x i32> addrspace(1)* %at, align 4
  ret void
}
