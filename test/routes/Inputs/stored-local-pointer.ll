; skl: lanes: a generic pointer to local memory reaches a gather through memory, without its tag
; rows: 1
; result: 8 i32 lanes
@tile = internal addrspace(3) global [8 x i32] undef, align 16

declare <4 x i32> @llvm.masked.gather.v4i32.v4p4i32(<4 x i32 addrspace(4)*>, i32, <4 x i1>, <4 x i32>)

define internal <4 x i32> @gather([2 x i32 addrspace(4)*]* %table, i32 %which) {
  %slot = getelementptr [2 x i32 addrspace(4)*], [2 x i32 addrspace(4)*]* %table, i32 0, i32 %which
  %base = load i32 addrspace(4)*, i32 addrspace(4)** %slot
  %lanes = getelementptr i32, i32 addrspace(4)* %base, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %found = call <4 x i32> @llvm.masked.gather.v4i32.v4p4i32(<4 x i32 addrspace(4)*> %lanes, i32 4, <4 x i1> <i1 1, i1 1, i1 1, i1 1>, <4 x i32> undef)
  ret <4 x i32> %found
}

define void @f(i32 addrspace(1)* %in, <4 x i32> addrspace(1)* %out) {
  %number = load i32, i32 addrspace(1)* %in
  %bit = and i32 %number, 1
  %table = alloca [2 x i32 addrspace(4)*]
  %first = getelementptr [8 x i32], [8 x i32] addrspace(3)* @tile, i32 0, i32 %bit
  %whole = bitcast i32 addrspace(3)* %first to <4 x i32> addrspace(3)*
  store <4 x i32> <i32 5, i32 6, i32 7, i32 8>, <4 x i32> addrspace(3)* %whole, align 4
  %local = addrspacecast i32 addrspace(3)* %first to i32 addrspace(4)*
  %numbers = getelementptr i32, i32 addrspace(1)* %in, i32 2
  %global = addrspacecast i32 addrspace(1)* %numbers to i32 addrspace(4)*
  %slot0 = getelementptr [2 x i32 addrspace(4)*], [2 x i32 addrspace(4)*]* %table, i32 0, i32 0
  %slot1 = getelementptr [2 x i32 addrspace(4)*], [2 x i32 addrspace(4)*]* %table, i32 0, i32 1
  store i32 addrspace(4)* %global, i32 addrspace(4)** %slot0
  store i32 addrspace(4)* %local, i32 addrspace(4)** %slot1
  %one = call <4 x i32> @gather([2 x i32 addrspace(4)*]* %table, i32 %bit)
  store <4 x i32> %one, <4 x i32> addrspace(1)* %out, align 4
  %second = xor i32 %bit, 1
  %other = call <4 x i32> @gather([2 x i32 addrspace(4)*]* %table, i32 %second)
  %next = getelementptr <4 x i32>, <4 x i32> addrspace(1)* %out, i32 1
  store <4 x i32> %other, <4 x i32> addrspace(1)* %next, align 4
  ret void
}
