; IR as rustc and clang make it for a host: x86's layout and attributes, and all in address space 0.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"

@primes = private unnamed_addr constant [8 x i32] [i32 2, i32 3, i32 5, i32 7, i32 11, i32 13, i32 17, i32 19]
@total = global i32 40
@message = private constant [4 x i8] c"oops"

define void @tables(ptr %p) #0 {
  %keys = load <8 x i32>, ptr %p, align 4
  %index = and <8 x i32> %keys, splat (i32 7)
  %places = getelementptr i32, ptr @primes, <8 x i32> %index
  %found = call <8 x i32> @llvm.masked.gather.v8i32.v8p0(<8 x ptr> align 4 %places, <8 x i1> splat (i1 true), <8 x i32> poison)
  store <8 x i32> %found, ptr %p, align 4
  %last = load i32, ptr getelementptr (i8, ptr @primes, i64 28)
  %before = atomicrmw add ptr @total, i32 %last monotonic
  %after = load i32, ptr @total
  %out = getelementptr i32, ptr %p, i64 9
  store i32 %after, ptr %out
  ret void
}

define void @calls(ptr %p) #0 personality ptr @abort {
entry:
  %count = load i8, ptr %p
  %bytes = zext i8 %count to i64
  %target = getelementptr i8, ptr %p, i64 256
  invoke void @copy(ptr %target, ptr %p, i64 %bytes) to label %end unwind label %failed
end:
  ret void
failed:
  %caught = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %caught
}

define internal fastcc void @clear(ptr %p) noinline #0 {
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 21, i1 false)
  ret void
}

define void @copy(ptr %to, ptr %from, i64 %bytes) noinline #0 {
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %from, i64 %bytes, i1 false)
  call fastcc void @clear(ptr %from) noinline
  ret void
}

define void @checked(ptr %p) #0 {
  %index = load i32, ptr %p
  %fits = icmp ult i32 %index, 3
  br i1 %fits, label %store, label %panic
store:
  %place = getelementptr i32, ptr %p, i32 %index
  store i32 7, ptr %place
  ret void
panic:
  call void @exit(i32 1)
  unreachable
}

; As MLIR writes `cf.assert`.
define void @asserted(ptr %p) {
  %index = load i32, ptr %p
  %fits = icmp ult i32 %index, 3
  br i1 %fits, label %store, label %failed
store:
  %place = getelementptr i32, ptr %p, i32 %index
  store i32 7, ptr %place
  ret void
failed:
  call void @puts(ptr @message)
  call void @abort()
  unreachable
}

declare void @exit(i32) noreturn
declare void @puts(ptr)
declare void @abort()
attributes #0 = { uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
