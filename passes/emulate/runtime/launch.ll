; `genx_launch`. The groups run one after another. Each work-item of a group is a coroutine with a stack
; of its own, and runs until it ends or has to wait at a barrier.

declare i32 @getcontext(i8*)
declare void @makecontext(i8*, void ()*, i32, ...)
declare i32 @swapcontext(i8*, i8*)
declare i32 @mprotect(i8*, i64, i32)
declare i32 @munmap(i8*, i64)
declare i32 @strcmp(i8*, i8*)
declare i32 @fflush(i8*)

; Linux's ucontext_t, which starts alike on every 64-bit cpu: flags, the context that follows, and the
; stack's start, flags and size. The rest is room for the registers. No field here needs padding, which
; would depend on the data layout.
%genx.emulate.context = type { i64, i8*, i8*, i64, i64, [1019 x i64] }
; A work-item: its context, for each barrier the round that it has joined, and whether it has ended.
; That lies at the start of its 16 MiB. A guard follows at 64 KiB, and the stack at 1 MiB.
%genx.emulate.item = type { %genx.emulate.context, [257 x i64], i1 }

@genx.emulate.scheduler = linkonce global %genx.emulate.context zeroinitializer, align 64
; The work-item that runs; null outside a launch.
@genx.emulate.running = linkonce global %genx.emulate.item* null
; Local id, group id, group size and group count. Outside a launch the grid has one work-item.
@genx.emulate.grid = linkonce global [4 x [3 x i32]] [[3 x i32] zeroinitializer, [3 x i32] zeroinitializer,
    [3 x i32] [i32 1, i32 1, i32 1], [3 x i32] [i32 1, i32 1, i32 1]]
@genx.emulate.kernel = linkonce global i8* null
@genx.emulate.entry = linkonce global i8* null
@genx.emulate.arguments = linkonce global i8* null
@genx.emulate.ended = linkonce global i64 0
; Whether anything has happened in this turn of all work-items, and whether nothing did in the last.
@genx.emulate.has_moved = linkonce global i1 false
@genx.emulate.is_stuck = linkonce global i1 false

;;; What the pass defines for a module with kernels.

; Calls `offer` for each kernel.
define linkonce void @genx.emulate.find_kernel(i32 %count) {
  ret void
}

; Calls `allow` for each variable.
define linkonce void @genx.emulate.allow_variables() {
  ret void
}

@wrong_count = private constant [48 x i8] c"genx-emulate: kernel \22%s\22 takes %lld arguments\0A\00"

define linkonce_odr void @genx.emulate.offer(i8* %name, i8* %entry, i32 %takes, i32 %count) {
  %wanted = load i8*, i8** @genx.emulate.kernel
  %order = call i32 @strcmp(i8* %name, i8* %wanted)
  %is_wanted = icmp eq i32 %order, 0
  br i1 %is_wanted, label %found, label %end
found:
  store i8* %entry, i8** @genx.emulate.entry
  %fits = icmp eq i32 %takes, %count
  br i1 %fits, label %end, label %fail
fail:
  %name_bits = ptrtoint i8* %name to i64
  %wide = zext i32 %takes to i64
  call void @genx.emulate.stop(i8* bitcast ([48 x i8]* @wrong_count to i8*), i64 %name_bits, i64 %wide)
  unreachable
end:
  ret void
}

;;; The grid.

define linkonce_odr i32 @genx.emulate.grid_field(i64 %row, i64 %dimension) {
  %at = getelementptr [4 x [3 x i32]], [4 x [3 x i32]]* @genx.emulate.grid, i64 0, i64 %row, i64 %dimension
  %number = load i32, i32* %at
  ret i32 %number
}

define linkonce_odr void @genx.emulate.set_row(i64 %row, [3 x i32] %numbers) {
  %at = getelementptr [4 x [3 x i32]], [4 x [3 x i32]]* @genx.emulate.grid, i64 0, i64 %row
  store [3 x i32] %numbers, [3 x i32]* %at
  ret void
}

; The product of a row of sizes. A double holds it without wrapping.
define linkonce_odr i64 @genx.emulate.volume(i64 %row) {
  %x = call i32 @genx.emulate.grid_field(i64 %row, i64 0)
  %y = call i32 @genx.emulate.grid_field(i64 %row, i64 1)
  %z = call i32 @genx.emulate.grid_field(i64 %row, i64 2)
  %x.real = uitofp i32 %x to double
  %y.real = uitofp i32 %y to double
  %z.real = uitofp i32 %z to double
  %area = fmul double %x.real, %y.real
  %volume = fmul double %area, %z.real
  %whole = call i64 @llvm.fptoui.sat.i64.f64(double %volume)
  ret i64 %whole
}
declare i64 @llvm.fptoui.sat.i64.f64(double)

; Sets a row of ids from a linear one, in which x moves fastest.
define linkonce_odr void @genx.emulate.set_id(i64 %row, i64 %linear) {
entry:
  %sizes = add i64 %row, 2
  br label %each
each:
  %dimension = phi i64 [ 0, %entry ], [ %next, %each ]
  %left = phi i64 [ %linear, %entry ], [ %outer, %each ]
  %size = call i32 @genx.emulate.grid_field(i64 %sizes, i64 %dimension)
  %wide = zext i32 %size to i64
  %outer = udiv i64 %left, %wide
  %rest = urem i64 %left, %wide
  %id = trunc i64 %rest to i32
  %at = getelementptr [4 x [3 x i32]], [4 x [3 x i32]]* @genx.emulate.grid, i64 0, i64 %row, i64 %dimension
  store i32 %id, i32* %at
  %next = add i64 %dimension, 1
  %more = icmp ult i64 %next, 3
  br i1 %more, label %each, label %end
end:
  ret void
}

@colon = private constant [3 x i8] c": \00"
@position = private constant [66 x i8] c"genx-emulate: kernel \22%s\22, group %u,%u,%u, work-item %u,%u,%u: %s\00"

; Starts the message of an error at %site.
define linkonce_odr void @genx.emulate.blame(i8* %site) {
  call void @genx.emulate.name_place(i8* %site)
  call i32 (i32, i8*, ...) @dprintf(i32 2, i8* bitcast ([3 x i8]* @colon to i8*))
  ret void
}

define linkonce_odr void @genx.emulate.name_place(i8* %site) {
  call i32 @fflush(i8* null)
  %kernel = load i8*, i8** @genx.emulate.kernel
  %x = call i32 @genx.emulate.grid_field(i64 0, i64 0)
  %y = call i32 @genx.emulate.grid_field(i64 0, i64 1)
  %z = call i32 @genx.emulate.grid_field(i64 0, i64 2)
  %group.x = call i32 @genx.emulate.grid_field(i64 1, i64 0)
  %group.y = call i32 @genx.emulate.grid_field(i64 1, i64 1)
  %group.z = call i32 @genx.emulate.grid_field(i64 1, i64 2)
  call i32 (i32, i8*, ...) @dprintf(i32 2, i8* bitcast ([66 x i8]* @position to i8*), i8* %kernel,
      i32 %group.x, i32 %group.y, i32 %group.z, i32 %x, i32 %y, i32 %z, i8* %site)
  ret void
}

@line_end = private constant [2 x i8] c"\0A\00"
@genx.emulate.has_trapped = linkonce global i1 false
declare void @exit(i32)

; Tells of the first trap of a launch. %sites has the text for each status from 1 on.
define linkonce_odr void @genx.emulate.report_trap(i32 %status, i8* %sites) {
  %is_good = icmp eq i32 %status, 0
  %is_told = load i1, i1* @genx.emulate.has_trapped
  %is_quiet = or i1 %is_good, %is_told
  br i1 %is_quiet, label %end, label %tell
tell:
  store i1 true, i1* @genx.emulate.has_trapped
  %table = bitcast i8* %sites to i8**
  %index = sub i32 %status, 1
  %row = getelementptr i8*, i8** %table, i32 %index
  %site = load i8*, i8** %row
  call void @genx.emulate.name_place(i8* %site)
  call i32 (i32, i8*, ...) @dprintf(i32 2, i8* bitcast ([2 x i8]* @line_end to i8*))
  br label %end
end:
  ret void
}

;;; Work-items.

define linkonce_odr %genx.emulate.item* @genx.emulate.item_at(i8* %items, i64 %number) {
  %offset = shl i64 %number, 24
  %start = getelementptr i8, i8* %items, i64 %offset
  %item = bitcast i8* %start to %genx.emulate.item*
  ret %genx.emulate.item* %item
}

define linkonce_odr void @genx.emulate.run_item() {
  %entry = load i8*, i8** @genx.emulate.entry
  %arguments = load i8*, i8** @genx.emulate.arguments
  %callee = bitcast i8* %entry to void (i8*)*
  store i64 0, i64* @genx.emulate.local_top
  call void %callee(i8* %arguments)
  %item = load %genx.emulate.item*, %genx.emulate.item** @genx.emulate.running
  %has_ended = getelementptr %genx.emulate.item, %genx.emulate.item* %item, i64 0, i32 2
  store i1 true, i1* %has_ended
  %ended = load i64, i64* @genx.emulate.ended
  %one_more = add i64 %ended, 1
  store i64 %one_more, i64* @genx.emulate.ended
  store i1 true, i1* @genx.emulate.has_moved
  ret void
}

define linkonce_odr void @genx.emulate.prepare_item(%genx.emulate.item* %item) {
  %start = bitcast %genx.emulate.item* %item to i8*
  %guard = getelementptr i8, i8* %start, i64 65536
  %stack = getelementptr i8, i8* %start, i64 1048576
  call void @genx.emulate.fill(i8* %start, i8 0, i64 ptrtoint (%genx.emulate.item*
      getelementptr (%genx.emulate.item, %genx.emulate.item* null, i64 1) to i64))
  call i32 @mprotect(i8* %guard, i64 983040, i32 0)
  call i32 @getcontext(i8* %start)
  %follower = getelementptr %genx.emulate.item, %genx.emulate.item* %item, i64 0, i32 0, i32 1
  %stack_start = getelementptr %genx.emulate.item, %genx.emulate.item* %item, i64 0, i32 0, i32 2
  %stack_bytes = getelementptr %genx.emulate.item, %genx.emulate.item* %item, i64 0, i32 0, i32 4
  store i8* bitcast (%genx.emulate.context* @genx.emulate.scheduler to i8*), i8** %follower
  store i8* %stack, i8** %stack_start
  store i64 15728640, i64* %stack_bytes
  call void (i8*, void ()*, i32, ...) @makecontext(i8* %start, void ()* @genx.emulate.run_item, i32 0)
  ret void
}

; Lets the other work-items of the group have their turn.
define linkonce_odr void @genx.emulate.yield() {
  %item = load %genx.emulate.item*, %genx.emulate.item** @genx.emulate.running
  %context = bitcast %genx.emulate.item* %item to i8*
  %top = load i64, i64* @genx.emulate.local_top
  call i32 @swapcontext(i8* %context, i8* bitcast (%genx.emulate.context* @genx.emulate.scheduler to i8*))
  store i64 %top, i64* @genx.emulate.local_top
  ret void
}

; Gives each work-item that has not ended a turn.
define linkonce_odr void @genx.emulate.take_turns(i8* %items, i64 %count) {
entry:
  store i1 false, i1* @genx.emulate.has_moved
  br label %each
each:
  %number = phi i64 [ 0, %entry ], [ %next, %done ]
  %item = call %genx.emulate.item* @genx.emulate.item_at(i8* %items, i64 %number)
  %flag = getelementptr %genx.emulate.item, %genx.emulate.item* %item, i64 0, i32 2
  %has_ended = load i1, i1* %flag
  br i1 %has_ended, label %done, label %resume
resume:
  call void @genx.emulate.set_id(i64 0, i64 %number)
  store %genx.emulate.item* %item, %genx.emulate.item** @genx.emulate.running
  %context = bitcast %genx.emulate.item* %item to i8*
  call i32 @swapcontext(i8* bitcast (%genx.emulate.context* @genx.emulate.scheduler to i8*), i8* %context)
  br label %done
done:
  %next = add i64 %number, 1
  %more = icmp ult i64 %next, %count
  br i1 %more, label %each, label %end
end:
  %has_moved = load i1, i1* @genx.emulate.has_moved
  %is_stuck = xor i1 %has_moved, true
  store i1 %is_stuck, i1* @genx.emulate.is_stuck
  ret void
}

define linkonce_odr void @genx.emulate.run_group(i8* %items, i64 %count) {
entry:
  store i1 false, i1* @genx.emulate.local_started
  store i64 0, i64* @genx.emulate.ended
  call void @genx.emulate.reset_barriers()
  call void @genx.emulate.allow_variables()
  br label %prepare
prepare:
  %number = phi i64 [ 0, %entry ], [ %next, %prepare ]
  %item = call %genx.emulate.item* @genx.emulate.item_at(i8* %items, i64 %number)
  call void @genx.emulate.prepare_item(%genx.emulate.item* %item)
  %next = add i64 %number, 1
  %more = icmp ult i64 %next, %count
  br i1 %more, label %prepare, label %turn
turn:
  call void @genx.emulate.take_turns(i8* %items, i64 %count)
  %ended = load i64, i64* @genx.emulate.ended
  %is_over = icmp eq i64 %ended, %count
  br i1 %is_over, label %end, label %turn
end:
  call void @genx.emulate.forget_allowed()
  ret void
}

@no_kernel = private constant [45 x i8] c"genx-emulate: the module has no kernel \22%s\22\0A\00"
@wrong_size = private constant [71 x i8] c"genx-emulate: kernel \22%s\22: a group has 1 to 1024 work-items, not %llu\0A\00"
@no_stacks = private constant [69 x i8] c"genx-emulate: kernel \22%s\22: cannot map the stacks of %llu work-items\0A\00"

define linkonce void @genx_launch(i8* %kernel, [3 x i32]* %groups, [3 x i32]* %group_size, i32 %count,
    i8* %arguments) {
entry:
  store i8* %kernel, i8** @genx.emulate.kernel
  store i8* %arguments, i8** @genx.emulate.arguments
  store i8* null, i8** @genx.emulate.entry
  call void @genx.emulate.find_kernel(i32 %count)
  %sizes = load [3 x i32], [3 x i32]* %group_size
  %counts = load [3 x i32], [3 x i32]* %groups
  call void @genx.emulate.set_row(i64 2, [3 x i32] %sizes)
  call void @genx.emulate.set_row(i64 3, [3 x i32] %counts)
  %item_count = call i64 @genx.emulate.volume(i64 2)
  %group_count = call i64 @genx.emulate.volume(i64 3)
  %found = load i8*, i8** @genx.emulate.entry
  %is_unknown = icmp eq i8* %found, null
  br i1 %is_unknown, label %fail, label %known
known:
  %last_item = sub i64 %item_count, 1
  %fits = icmp ult i64 %last_item, 1024
  br i1 %fits, label %map, label %fail
map:
  %bytes = shl i64 %item_count, 24
  %items = call i8* @mmap(i8* null, i64 %bytes, i32 3, i32 16418, i32 -1, i64 0)
  %failed = icmp eq i8* %items, inttoptr (i64 -1 to i8*)
  br i1 %failed, label %fail, label %each
each:
  %group = phi i64 [ 0, %map ], [ %next, %run ]
  %more = icmp ult i64 %group, %group_count
  br i1 %more, label %run, label %end
run:
  call void @genx.emulate.set_id(i64 1, i64 %group)
  call void @genx.emulate.run_group(i8* %items, i64 %item_count)
  %next = add i64 %group, 1
  br label %each
end:
  call i32 @munmap(i8* %items, i64 %bytes)
  store %genx.emulate.item* null, %genx.emulate.item** @genx.emulate.running
  call void @genx.emulate.set_row(i64 0, [3 x i32] zeroinitializer)
  call void @genx.emulate.set_row(i64 1, [3 x i32] zeroinitializer)
  call void @genx.emulate.set_row(i64 2, [3 x i32] [i32 1, i32 1, i32 1])
  call void @genx.emulate.set_row(i64 3, [3 x i32] [i32 1, i32 1, i32 1])
  %has_trapped = load i1, i1* @genx.emulate.has_trapped
  br i1 %has_trapped, label %trapped, label %good
good:
  ret void
trapped:
  call void @exit(i32 1)
  unreachable
fail:
  %format = phi i8* [ bitcast ([45 x i8]* @no_kernel to i8*), %entry ],
      [ bitcast ([71 x i8]* @wrong_size to i8*), %known ], [ bitcast ([69 x i8]* @no_stacks to i8*), %map ]
  %name_bits = ptrtoint i8* %kernel to i64
  call void @genx.emulate.stop(i8* %format, i64 %name_bits, i64 %item_count)
  unreachable
}
