; One value may go to several fields of a merged store, as it is or changed.
; RUN: %opt -passes='genx-lower<cpu=Gen9;optimize;validate>' -pass-remarks=genx -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not=warning
; RUN: %opt -passes='genx-lower<cpu=XeHPG;optimize;validate>' -pass-remarks=genx -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not=warning

; CHECK: "twice": {{.*}}: merged 2 accesses
define void @twice([4 x i8]* %p, <2 x i32> %i, <2 x i1> %m, <2 x i8> %x) {
  %p0 = getelementptr [4 x i8], [4 x i8]* %p, <2 x i32> %i, i32 0
  call void @llvm.masked.scatter.v2i8.v2p0i8(<2 x i8> %x, <2 x i8*> %p0, i32 4, <2 x i1> %m)
  %p1 = getelementptr [4 x i8], [4 x i8]* %p, <2 x i32> %i, i32 1
  call void @llvm.masked.scatter.v2i8.v2p0i8(<2 x i8> %x, <2 x i8*> %p1, i32 1, <2 x i1> %m)
  ret void
}

; CHECK: "grey": {{.*}}: merged 4 accesses
define void @grey([4 x i8]* %p, <2 x i32> %i, <2 x i1> %m, <2 x i8> %x) {
  %p0 = getelementptr [4 x i8], [4 x i8]* %p, <2 x i32> %i, i32 0
  call void @llvm.masked.scatter.v2i8.v2p0i8(<2 x i8> %x, <2 x i8*> %p0, i32 4, <2 x i1> %m)
  %p1 = getelementptr [4 x i8], [4 x i8]* %p, <2 x i32> %i, i32 1
  call void @llvm.masked.scatter.v2i8.v2p0i8(<2 x i8> %x, <2 x i8*> %p1, i32 1, <2 x i1> %m)
  %p2 = getelementptr [4 x i8], [4 x i8]* %p, <2 x i32> %i, i32 2
  call void @llvm.masked.scatter.v2i8.v2p0i8(<2 x i8> %x, <2 x i8*> %p2, i32 1, <2 x i1> %m)
  %p3 = getelementptr [4 x i8], [4 x i8]* %p, <2 x i32> %i, i32 3
  call void @llvm.masked.scatter.v2i8.v2p0i8(<2 x i8> <i8 -1, i8 -1>, <2 x i8*> %p3, i32 1, <2 x i1> %m)
  ret void
}

; CHECK: "words": {{.*}}: merged 2 accesses
define void @words([2 x i16]* %p, <2 x i32> %i, <2 x i1> %m, <2 x i16> %x) {
  %next = add <2 x i16> %x, <i16 1, i16 1>
  %p0 = getelementptr [2 x i16], [2 x i16]* %p, <2 x i32> %i, i32 0
  call void @llvm.masked.scatter.v2i16.v2p0i16(<2 x i16> %x, <2 x i16*> %p0, i32 4, <2 x i1> %m)
  %p1 = getelementptr [2 x i16], [2 x i16]* %p, <2 x i32> %i, i32 1
  call void @llvm.masked.scatter.v2i16.v2p0i16(<2 x i16> %next, <2 x i16*> %p1, i32 2, <2 x i1> %m)
  ret void
}

; CHECK: "changed": {{.*}}: merged 4 accesses
define void @changed([4 x i8]* %p, <2 x i32> %i, <2 x i1> %m, <2 x i8> %x) {
  %not = xor <2 x i8> %x, <i8 -1, i8 -1>
  %triple = mul <2 x i8> %x, <i8 3, i8 3>
  %p0 = getelementptr [4 x i8], [4 x i8]* %p, <2 x i32> %i, i32 0
  call void @llvm.masked.scatter.v2i8.v2p0i8(<2 x i8> %x, <2 x i8*> %p0, i32 4, <2 x i1> %m)
  %p1 = getelementptr [4 x i8], [4 x i8]* %p, <2 x i32> %i, i32 1
  call void @llvm.masked.scatter.v2i8.v2p0i8(<2 x i8> %not, <2 x i8*> %p1, i32 1, <2 x i1> %m)
  %p2 = getelementptr [4 x i8], [4 x i8]* %p, <2 x i32> %i, i32 2
  call void @llvm.masked.scatter.v2i8.v2p0i8(<2 x i8> %x, <2 x i8*> %p2, i32 1, <2 x i1> %m)
  %p3 = getelementptr [4 x i8], [4 x i8]* %p, <2 x i32> %i, i32 3
  call void @llvm.masked.scatter.v2i8.v2p0i8(<2 x i8> %triple, <2 x i8*> %p3, i32 1, <2 x i1> %m)
  ret void
}

; CHECK: "flags": {{.*}}: merged 4 accesses
define void @flags([4 x i8]* %p, <2 x i32> %i, <2 x i1> %m, <2 x i8> %x) {
  %on = icmp sgt <2 x i8> %x, zeroinitializer
  %all = sext <2 x i1> %on to <2 x i8>
  %one = zext <2 x i1> %on to <2 x i8>
  %not = xor <2 x i8> %x, <i8 -1, i8 -1>
  %p0 = getelementptr [4 x i8], [4 x i8]* %p, <2 x i32> %i, i32 0
  call void @llvm.masked.scatter.v2i8.v2p0i8(<2 x i8> %all, <2 x i8*> %p0, i32 4, <2 x i1> %m)
  %p1 = getelementptr [4 x i8], [4 x i8]* %p, <2 x i32> %i, i32 1
  call void @llvm.masked.scatter.v2i8.v2p0i8(<2 x i8> %not, <2 x i8*> %p1, i32 1, <2 x i1> %m)
  %p2 = getelementptr [4 x i8], [4 x i8]* %p, <2 x i32> %i, i32 2
  call void @llvm.masked.scatter.v2i8.v2p0i8(<2 x i8> %one, <2 x i8*> %p2, i32 1, <2 x i1> %m)
  %p3 = getelementptr [4 x i8], [4 x i8]* %p, <2 x i32> %i, i32 3
  call void @llvm.masked.scatter.v2i8.v2p0i8(<2 x i8> %all, <2 x i8*> %p3, i32 1, <2 x i1> %m)
  ret void
}

declare void @llvm.masked.scatter.v2i8.v2p0i8(<2 x i8>, <2 x i8*>, i32, <2 x i1>)
declare void @llvm.masked.scatter.v2i16.v2p0i16(<2 x i16>, <2 x i16*>, i32, <2 x i1>)
