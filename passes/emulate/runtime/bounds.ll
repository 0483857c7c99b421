; `genx_buffer`, and the check of each access of a launch. With no buffer declared, nothing is checked.

declare i8* @malloc(i64)
declare void @free(i8*)
declare i8* @strdup(i8*)

; A list of memory ranges: the next one, the name, the start and the size.
%genx.emulate.range = type { %genx.emulate.range*, i8*, i64, i64 }
; What the host has declared, and what the running group has of its own.
@genx.emulate.buffers = linkonce global %genx.emulate.range* null
@genx.emulate.allowed = linkonce global %genx.emulate.range* null

define linkonce_odr void @genx.emulate.add_range(%genx.emulate.range** %list, i8* %name, i8* %start, i64 %bytes) {
  %memory = call i8* @malloc(i64 32)
  %node = bitcast i8* %memory to %genx.emulate.range*
  %next = load %genx.emulate.range*, %genx.emulate.range** %list
  %start_bits = ptrtoint i8* %start to i64
  %with_next = insertvalue %genx.emulate.range undef, %genx.emulate.range* %next, 0
  %with_name = insertvalue %genx.emulate.range %with_next, i8* %name, 1
  %with_start = insertvalue %genx.emulate.range %with_name, i64 %start_bits, 2
  %range = insertvalue %genx.emulate.range %with_start, i64 %bytes, 3
  store %genx.emulate.range %range, %genx.emulate.range* %node
  store %genx.emulate.range* %node, %genx.emulate.range** %list
  ret void
}

define linkonce void @genx_buffer(i8* %name, i8* %start, i64 %bytes) {
  %kept = call i8* @strdup(i8* %name)
  call void @genx.emulate.add_range(%genx.emulate.range** @genx.emulate.buffers, i8* %kept, i8* %start, i64 %bytes)
  ret void
}

define linkonce_odr void @genx.emulate.allow(i8* %name, i8* %start, i64 %bytes) {
  call void @genx.emulate.add_range(%genx.emulate.range** @genx.emulate.allowed, i8* %name, i8* %start, i64 %bytes)
  ret void
}

define linkonce_odr void @genx.emulate.forget_allowed() {
  br label %each
each:
  %node = load %genx.emulate.range*, %genx.emulate.range** @genx.emulate.allowed
  %is_empty = icmp eq %genx.emulate.range* %node, null
  br i1 %is_empty, label %end, label %drop
drop:
  %range = load %genx.emulate.range, %genx.emulate.range* %node
  %next = extractvalue %genx.emulate.range %range, 0
  store %genx.emulate.range* %next, %genx.emulate.range** @genx.emulate.allowed
  %memory = bitcast %genx.emulate.range* %node to i8*
  call void @free(i8* %memory)
  br label %each
end:
  ret void
}

; How far %bytes at %address stick out of a range; 0 if they lie inside.
define linkonce_odr i64 @genx.emulate.excess(i64 %start, i64 %size, i64 %address, i64 %bytes) {
  %below = call i64 @llvm.usub.sat.i64(i64 %start, i64 %address)
  %end = call i64 @llvm.uadd.sat.i64(i64 %address, i64 %bytes)
  %limit = add i64 %start, %size
  %above = call i64 @llvm.usub.sat.i64(i64 %end, i64 %limit)
  %excess = call i64 @llvm.uadd.sat.i64(i64 %below, i64 %above)
  ret i64 %excess
}
declare i64 @llvm.usub.sat.i64(i64, i64)
declare i64 @llvm.uadd.sat.i64(i64, i64)

; The least excess over a list. If that is below %bound, its range goes to %nearest.
define linkonce_odr i64 @genx.emulate.search(%genx.emulate.range** %list, i64 %address, i64 %bytes, i64 %bound,
    %genx.emulate.range** %nearest) {
entry:
  %first = load %genx.emulate.range*, %genx.emulate.range** %list
  br label %each
each:
  %node = phi %genx.emulate.range* [ %first, %entry ], [ %next, %look ], [ %next, %nearer ]
  %least = phi i64 [ %bound, %entry ], [ %least, %look ], [ %excess, %nearer ]
  %is_over = icmp eq %genx.emulate.range* %node, null
  br i1 %is_over, label %end, label %look
look:
  %range = load %genx.emulate.range, %genx.emulate.range* %node
  %next = extractvalue %genx.emulate.range %range, 0
  %start = extractvalue %genx.emulate.range %range, 2
  %size = extractvalue %genx.emulate.range %range, 3
  %excess = call i64 @genx.emulate.excess(i64 %start, i64 %size, i64 %address, i64 %bytes)
  %is_nearer = icmp ult i64 %excess, %least
  br i1 %is_nearer, label %nearer, label %each
nearer:
  store %genx.emulate.range* %node, %genx.emulate.range** %nearest
  br label %each
end:
  ret i64 %least
}

@local_memory = private constant [13 x i8] c"local memory\00"

; Gives the group %bytes of local memory at %offset. The first work-item to ask fills them with junk.
define linkonce_odr void @genx.emulate.reserve(i64 %offset, i64 %bytes) {
  %nearest = alloca %genx.emulate.range*
  %item = load %genx.emulate.item*, %genx.emulate.item** @genx.emulate.running
  %is_alone = icmp eq %genx.emulate.item* %item, null
  br i1 %is_alone, label %end, label %look
look:
  %base = call i8* @genx.emulate.local()
  %start = getelementptr i8, i8* %base, i64 %offset
  %address = ptrtoint i8* %start to i64
  %missing = call i64 @genx.emulate.search(%genx.emulate.range** @genx.emulate.allowed, i64 %address, i64 %bytes,
      i64 %bytes, %genx.emulate.range** %nearest)
  %is_new = icmp ne i64 %missing, 0
  br i1 %is_new, label %new, label %end
new:
  ; A kernel that asks for more than before keeps what it has.
  %kept = sub i64 %bytes, %missing
  %fresh = getelementptr i8, i8* %start, i64 %kept
  call void @genx.emulate.fill(i8* %fresh, i8 u0xA5, i64 %missing)
  call void @genx.emulate.allow(i8* bitcast ([13 x i8]* @local_memory to i8*), i8* %start, i64 %bytes)
  br label %end
end:
  ret void
}

; The range nearest to an access that lies outside all; null for a good access.
define linkonce_odr %genx.emulate.range* @genx.emulate.missed_range(i64 %address, i64 %bytes) {
  %nearest = alloca %genx.emulate.range*
  %item = load %genx.emulate.item*, %genx.emulate.item** @genx.emulate.running
  %buffers = load %genx.emulate.range*, %genx.emulate.range** @genx.emulate.buffers
  store %genx.emulate.range* %buffers, %genx.emulate.range** %nearest
  %own = ptrtoint %genx.emulate.item* %item to i64
  %stack = add i64 %own, 1048576
  %off_stack = call i64 @genx.emulate.excess(i64 %stack, i64 15728640, i64 %address, i64 %bytes)
  %off_buffers = call i64 @genx.emulate.search(%genx.emulate.range** @genx.emulate.buffers, i64 %address, i64 %bytes,
      i64 -1, %genx.emulate.range** %nearest)
  %off_all = call i64 @genx.emulate.search(%genx.emulate.range** @genx.emulate.allowed, i64 %address, i64 %bytes,
      i64 %off_buffers, %genx.emulate.range** %nearest)
  %is_alone = icmp eq i64 %own, 0
  %is_unchecked = icmp eq %genx.emulate.range* %buffers, null
  %is_nothing = icmp eq i64 %bytes, 0
  %is_on_stack = icmp eq i64 %off_stack, 0
  %is_inside = icmp eq i64 %off_all, 0
  %is_off = or i1 %is_alone, %is_unchecked
  %is_own = or i1 %is_nothing, %is_on_stack
  %is_allowed = or i1 %is_own, %is_inside
  %is_good = or i1 %is_off, %is_allowed
  %found = load %genx.emulate.range*, %genx.emulate.range** %nearest
  %missed = select i1 %is_good, %genx.emulate.range* null, %genx.emulate.range* %found
  ret %genx.emulate.range* %missed
}

@reads = private constant [6 x i8] c"reads\00"
@writes = private constant [7 x i8] c"writes\00"
@outside = private constant [70 x i8] c"lane %lld %s %llu bytes at offset %lld of \22%s\22, which has %llu bytes\0A\00"

; Checks %count elements of %bytes in a row. If %lane is negative, each element is a lane.
define linkonce_odr void @genx.emulate.check_run(i8* %site, i64 %lane, i64 %first, i64 %count, i64 %bytes, i1 %writes) {
entry:
  %total = mul i64 %count, %bytes
  %whole = call %genx.emulate.range* @genx.emulate.missed_range(i64 %first, i64 %total)
  %is_good = icmp eq %genx.emulate.range* %whole, null
  br i1 %is_good, label %end, label %each
each:
  %element = phi i64 [ 0, %entry ], [ %next, %good ]
  %skipped = mul i64 %element, %bytes
  %address = add i64 %first, %skipped
  %missed = call %genx.emulate.range* @genx.emulate.missed_range(i64 %address, i64 %bytes)
  %is_inside = icmp eq %genx.emulate.range* %missed, null
  br i1 %is_inside, label %good, label %fail
good:
  %next = add i64 %element, 1
  %more = icmp ult i64 %next, %count
  br i1 %more, label %each, label %end
fail:
  %range = load %genx.emulate.range, %genx.emulate.range* %missed
  %name = extractvalue %genx.emulate.range %range, 1
  %start = extractvalue %genx.emulate.range %range, 2
  %size = extractvalue %genx.emulate.range %range, 3
  %offset = sub i64 %address, %start
  %is_block = icmp slt i64 %lane, 0
  %named = select i1 %is_block, i64 %element, i64 %lane
  %verb = select i1 %writes, i8* bitcast ([7 x i8]* @writes to i8*), i8* bitcast ([6 x i8]* @reads to i8*)
  call void @genx.emulate.blame(i8* %site)
  call i32 (i32, i8*, ...) @dprintf(i32 2, i8* bitcast ([70 x i8]* @outside to i8*),
      i64 %named, i8* %verb, i64 %bytes, i64 %offset, i8* %name, i64 %size)
  call void @abort()
  unreachable
end:
  ret void
}

; Checks a run at %skipped bytes from each enabled lane's address. A lone lane is a block.
define linkonce_odr void @genx.emulate.check_lanes(i8* %site, i8* %hosts, i8* %enabled, i64 %lanes,
    i64 %skipped, i64 %count, i64 %bytes, i1 %writes) {
entry:
  %slots = bitcast i8* %hosts to i64*
  %is_block = icmp eq i64 %lanes, 1
  br label %each
each:
  %lane = phi i64 [ 0, %entry ], [ %next, %done ]
  %is_on = call i1 @genx.emulate.is_enabled(i8* %enabled, i64 %lane)
  br i1 %is_on, label %on, label %done
on:
  %slot = getelementptr i64, i64* %slots, i64 %lane
  %host = load i64, i64* %slot
  %first = add i64 %host, %skipped
  %named = select i1 %is_block, i64 -1, i64 %lane
  call void @genx.emulate.check_run(i8* %site, i64 %named, i64 %first, i64 %count, i64 %bytes, i1 %writes)
  br label %done
done:
  %next = add i64 %lane, 1
  %more = icmp ult i64 %next, %lanes
  br i1 %more, label %each, label %end
end:
  ret void
}
