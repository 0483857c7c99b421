
; The host side of a batch: memory (see memory.rs), the hooks, and the record of each case.
; A record is its accesses (address, bytes, writes), 16 zero bytes, its results, and the windows.

declare i8* @mmap(i8*, i64, i32, i32, i32, i64)
declare i8* @memcpy(i8*, i8*, i64)
declare i8* @memset(i8*, i32, i64)
declare i64 @fwrite(i8*, i64, i64, i8*)
@stdout = external global i8*

@windows = constant [3 x i8*] [i8* inttoptr (i64 u0x1FFEFFFFC000 to i8*),
  i8* inttoptr (i64 u0x200200000000 to i8*), i8* inttoptr (i64 u0x21FC00000000 to i8*)]
@results = addrspace(1) global [262144 x i8] zeroinitializer, align 64
@first_contents = global [98304 x i8] zeroinitializer

define i8* @genx_surface(i32 %index) {
  %wide = zext i32 %index to i64
  %distance = shl i64 %wide, 33
  %address = add i64 %distance, u0x200000000000
  %base = inttoptr i64 %address to i8*
  ret i8* %base
}

define i8* @genx_pixel(i32 %index, i32 %u, i32 %v, i32 %r, i32 %lod) {
  %base = call i8* @genx_surface(i32 %index)
  %levels = bitcast i8* %base to [4 x [8 x [16 x [16 x i8]]]]*
  %pixel = getelementptr [4 x [8 x [16 x [16 x i8]]]], [4 x [8 x [16 x [16 x i8]]]]* %levels, i32 %lod, i32 %r, i32 %v, i32 %u, i32 0
  ret i8* %pixel
}

define void @put(i8* %bytes, i64 %count) {
  %stream = load i8*, i8** @stdout
  call i64 @fwrite(i8* %bytes, i64 1, i64 %count, i8* %stream)
  ret void
}

define void @genx_access(i8* %host, i32 %bytes, i32 %writes) {
  %slot = alloca { i8*, i32, i32 }
  %with_host = insertvalue { i8*, i32, i32 } undef, i8* %host, 0
  %with_bytes = insertvalue { i8*, i32, i32 } %with_host, i32 %bytes, 1
  %access = insertvalue { i8*, i32, i32 } %with_bytes, i32 %writes, 2
  store { i8*, i32, i32 } %access, { i8*, i32, i32 }* %slot
  %record = bitcast { i8*, i32, i32 }* %slot to i8*
  call void @put(i8* %record, i64 16)
  ret void
}

define void @each_window(void (i8*, i8*)* %visit) {
entry:
  br label %each
each:
  %index = phi i64 [ 0, %entry ], [ %next, %each ]
  %slot = getelementptr [3 x i8*], [3 x i8*]* @windows, i64 0, i64 %index
  %window = load i8*, i8** %slot
  %start = mul i64 %index, 32768
  %contents = getelementptr [98304 x i8], [98304 x i8]* @first_contents, i64 0, i64 %start
  call void %visit(i8* %window, i8* %contents)
  %next = add i64 %index, 1
  %more = icmp ult i64 %next, 3
  br i1 %more, label %each, label %end
end:
  ret void
}

define void @map_window(i8* %window, i8* %contents) {
  ; PROT_READ | PROT_WRITE; MAP_PRIVATE | MAP_FIXED | MAP_ANONYMOUS
  call i8* @mmap(i8* %window, i64 32768, i32 3, i32 50, i32 -1, i64 0)
  call i8* @memcpy(i8* %window, i8* %contents, i64 32768)
  ret void
}

define void @put_and_reset_window(i8* %window, i8* %contents) {
  call void @put(i8* %window, i64 32768)
  call i8* @memcpy(i8* %window, i8* %contents, i64 32768)
  ret void
}

; Bytes from 0x26 to 0x65, with either sign: never junk, and never part of a NaN or a denormal.
define void @start() {
entry:
  br label %each
each:
  %at = phi i64 [ 0, %entry ], [ %next, %each ]
  %state = phi i64 [ 1, %entry ], [ %next_state, %each ]
  %product = mul i64 %state, 6364136223846793005
  %next_state = add i64 %product, 1442695040888963407
  %top = lshr i64 %next_state, 32
  %noise = xor i64 %next_state, %top
  %kept = and i64 %noise, u0xBFBFBFBFBFBFBFBF
  %bytes = add i64 %kept, u0x2626262626262626
  %slot = getelementptr i64, i64* bitcast ([98304 x i8]* @first_contents to i64*), i64 %at
  store i64 %bytes, i64* %slot, align 1
  %next = add i64 %at, 1
  %more = icmp ult i64 %next, 12288
  br i1 %more, label %each, label %end
end:
  call void @each_window(void (i8*, i8*)* @map_window)
  ret void
}

define void @finish_case(i64 %bytes) {
  %all = addrspacecast [262144 x i8] addrspace(1)* @results to [262144 x i8]*
  %results = bitcast [262144 x i8]* %all to i8*
  call void @genx_access(i8* null, i32 0, i32 0)
  call void @put(i8* %results, i64 %bytes)
  call i8* @memset(i8* %results, i32 0, i64 %bytes)
  call void @each_window(void (i8*, i8*)* @put_and_reset_window)
  ret void
}

; LangRef's masked access, one lane after another. Lane l is at
; addresses[is_scattered ? l : 0] + stride * (is_packed ? the enabled lanes before l : l).
@lanes.data = global [1024 x i64] zeroinitializer
@lanes.addresses = global [1024 x i64] zeroinitializer
@lanes.enabled = global [1024 x i8] zeroinitializer

define void @move_lanes(i32 %length, i64 %bytes, i1 %writes, i1 %is_local, i1 %is_scattered,
    i1 %is_packed, i64 %stride) {
entry:
  %wide_length = zext i32 %length to i64
  br label %each
each:
  %lane = phi i64 [ 0, %entry ], [ %next, %done ]
  %rank = phi i64 [ 0, %entry ], [ %next_rank, %done ]
  %more = icmp ult i64 %lane, %wide_length
  br i1 %more, label %test, label %end
test:
  %enabled_at = getelementptr [1024 x i8], [1024 x i8]* @lanes.enabled, i64 0, i64 %lane
  %enabled = load i8, i8* %enabled_at
  %is_on = trunc i8 %enabled to i1
  br i1 %is_on, label %on, label %done
on:
  %which = select i1 %is_scattered, i64 %lane, i64 0
  %base_at = getelementptr [1024 x i64], [1024 x i64]* @lanes.addresses, i64 0, i64 %which
  %base = load i64, i64* %base_at
  %steps = select i1 %is_packed, i64 %rank, i64 %lane
  %distance = mul i64 %steps, %stride
  %address = add i64 %base, %distance
  %high = lshr i64 %address, 32
  %is_tagged = icmp eq i64 %high, u0x40000000
  %in_local = or i1 %is_local, %is_tagged
  %offset = and i64 %address, u0xFFFFFFFF
  %local = add i64 %offset, u0x21FC00000000
  %host_bits = select i1 %in_local, i64 %local, i64 %address
  %host = inttoptr i64 %host_bits to i8*
  %start = mul i64 %lane, %bytes
  %element = getelementptr i8, i8* bitcast ([1024 x i64]* @lanes.data to i8*), i64 %start
  %to = select i1 %writes, i8* %host, i8* %element
  %from = select i1 %writes, i8* %element, i8* %host
  call i8* @memcpy(i8* %to, i8* %from, i64 %bytes)
  %size = trunc i64 %bytes to i32
  %kind = zext i1 %writes to i32
  call void @genx_access(i8* %host, i32 %size, i32 %kind)
  br label %done
done:
  %count = zext i1 %is_on to i64
  %next_rank = add i64 %rank, %count
  %next = add i64 %lane, 1
  br label %each
end:
  ret void
}
