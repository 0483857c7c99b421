; What emulated messages call. Only the functions that a module needs are linked into it.
;
; A message hands over its vectors in memory: one byte a lane in %enabled, and its data row by row.
; It first fills %hosts with a host address for each enabled lane, and then moves the data.

declare i8* @mmap(i8*, i64, i32, i32, i32, i64)
declare i32 @dprintf(i32, i8*, ...)
declare void @abort()
declare void @llvm.memcpy.p0i8.p0i8.i64(i8*, i8*, i64, i1)
declare void @llvm.memset.p0i8.i64(i8*, i8, i64, i1)

;;; The hooks, with their defaults.

@genx.emulate.surfaces = linkonce global [256 x i8*] zeroinitializer
@no_mapping = private constant [39 x i8] c"genx-emulate: cannot map surface %lld\0A\00"
@no_surface = private constant [54 x i8] c"genx-emulate: an LSC message cannot use surface %lld\0A\00"

; Reserves 4 GiB and the largest block for each surface that is used, so that every offset is valid.
; Surfaces 253 and 255 are the host's own memory, at 32-bit addresses.
define linkonce i8* @genx_surface(i32 %index) {
  switch i32 %index, label %own [ i32 253, label %stateless  i32 255, label %stateless ]
stateless:
  ret i8* null
own:
  %wide = zext i32 %index to i64
  %in_table = icmp ult i32 %index, 256
  br i1 %in_table, label %look, label %fail
look:
  %slot = getelementptr [256 x i8*], [256 x i8*]* @genx.emulate.surfaces, i64 0, i64 %wide
  %known = load i8*, i8** %slot
  %is_new = icmp eq i8* %known, null
  br i1 %is_new, label %map, label %found
found:
  ret i8* %known
map:
  ; PROT_READ | PROT_WRITE; MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE
  %mapped = call i8* @mmap(i8* null, i64 4295004160, i32 3, i32 16418, i32 -1, i64 0)
  %failed = icmp eq i8* %mapped, inttoptr (i64 -1 to i8*)
  br i1 %failed, label %fail, label %keep
keep:
  store i8* %mapped, i8** %slot
  ret i8* %mapped
fail:
  call void @genx.emulate.stop(i8* bitcast ([39 x i8]* @no_mapping to i8*), i64 %wide, i64 0)
  unreachable
}

; A typed surface is 4096 x 1024 x 16 pixels of 16 bytes, in 4 levels of detail.
define linkonce i8* @genx_pixel(i32 %index, i32 %u, i32 %v, i32 %r, i32 %lod) {
  %u.bytes = shl i32 %u, 4
  %v.bytes = shl i32 %v, 16
  %r.bytes = shl i32 %r, 26
  %lod.bytes = shl i32 %lod, 30
  %in_plane = add i32 %u.bytes, %v.bytes
  %plane = add i32 %r.bytes, %lod.bytes
  %offset = add i32 %in_plane, %plane
  %wide = zext i32 %offset to i64
  %base = call i8* @genx_surface(i32 %index)
  %pixel = getelementptr i8, i8* %base, i64 %wide
  ret i8* %pixel
}

define linkonce void @genx_access(i8* %host, i32 %bytes, i32 %writes) {
  ret void
}

;;; Bytes.

define linkonce_odr void @genx.emulate.stop(i8* %format, i64 %first, i64 %second) {
  call i32 (i32, i8*, ...) @dprintf(i32 2, i8* %format, i64 %first, i64 %second)
  call void @abort()
  unreachable
}

define linkonce_odr void @genx.emulate.copy(i8* %to, i8* %from, i64 %bytes) {
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* %to, i8* %from, i64 %bytes, i1 false)
  ret void
}

define linkonce_odr void @genx.emulate.fill(i8* %to, i8 %byte, i64 %bytes) {
  call void @llvm.memset.p0i8.i64(i8* %to, i8 %byte, i64 %bytes, i1 false)
  ret void
}

; The %bytes at %offset in %buffer, zero-extended.
define linkonce_odr i64 @genx.emulate.read(i8* %buffer, i64 %offset, i64 %bytes) {
  %value = alloca i64
  store i64 0, i64* %value
  %to = bitcast i64* %value to i8*
  %from = getelementptr i8, i8* %buffer, i64 %offset
  call void @genx.emulate.copy(i8* %to, i8* %from, i64 %bytes)
  %read = load i64, i64* %value
  ret i64 %read
}

define linkonce_odr i1 @genx.emulate.is_enabled(i8* %enabled, i64 %lane) {
  %at = getelementptr i8, i8* %enabled, i64 %lane
  %byte = load i8, i8* %at
  %is_on = icmp ne i8 %byte, 0
  ret i1 %is_on
}

;;; Surfaces and local memory.

@genx.emulate.local_started = linkonce global i1 false
@genx.emulate.local_top = linkonce global i64 0

; A module with variables in local memory defines this, to give them their first values.
define linkonce void @genx.emulate.start_local(i8* %base) {
  ret void
}

define linkonce_odr i8* @genx.emulate.local() {
  %base = call i8* @genx_surface(i32 254)
  %started = load i1, i1* @genx.emulate.local_started
  br i1 %started, label %done, label %start
start:
  store i1 true, i1* @genx.emulate.local_started
  call void @genx.emulate.start_local(i8* %base)
  br label %done
done:
  ret i8* %base
}

; Surface 254 is local memory, to a legacy message only.
define linkonce_odr i8* @genx.emulate.surface(i32 %index, i1 %is_legacy) {
  %is_local = icmp eq i32 %index, 254
  br i1 %is_local, label %reserved, label %buffer
buffer:
  %base = call i8* @genx_surface(i32 %index)
  ret i8* %base
reserved:
  br i1 %is_legacy, label %local, label %fail
local:
  %local_base = call i8* @genx.emulate.local()
  ret i8* %local_base
fail:
  call void @genx.emulate.stop(i8* bitcast ([54 x i8]* @no_surface to i8*), i64 254, i64 0)
  unreachable
}

; Allocas in local memory form a stack, which starts at %floor.
define linkonce_odr i64 @genx.emulate.push(i64 %bytes, i64 %alignment, i64 %floor) {
  %top = load i64, i64* @genx.emulate.local_top
  %is_empty = icmp ult i64 %top, %floor
  %free = select i1 %is_empty, i64 %floor, i64 %top
  %low_bits = sub i64 %alignment, 1
  %last = sub i64 %free, 1
  %last_aligned = or i64 %last, %low_bits
  %offset = add i64 %last_aligned, 1
  %end = add i64 %offset, %bytes
  store i64 %end, i64* @genx.emulate.local_top
  ret i64 %offset
}

define linkonce_odr void @genx.emulate.pop(i64 %top) {
  store i64 %top, i64* @genx.emulate.local_top
  ret void
}

;;; Addresses.

@misaligned = private constant [58 x i8] c"genx-emulate: address %#llx is not aligned to %lld bytes\0A\00"

; A lane is at %base + (%scale * address + %offset), where the sum in brackets has %address_bytes.
define linkonce_odr void @genx.emulate.locate(i8* %hosts, i8* %enabled, i64 %lanes, i8* %base,
    i8* %addresses, i64 %address_bytes, i64 %scale, i64 %offset, i64 %alignment) {
entry:
  %slots = bitcast i8* %hosts to i8**
  %is_flat = icmp eq i64 %address_bytes, 8
  %kept_bits = select i1 %is_flat, i64 -1, i64 4294967295
  br label %each
each:
  %lane = phi i64 [ 0, %entry ], [ %next, %done ]
  %is_on = call i1 @genx.emulate.is_enabled(i8* %enabled, i64 %lane)
  br i1 %is_on, label %on, label %done
on:
  %at = mul i64 %lane, %address_bytes
  %given = call i64 @genx.emulate.read(i8* %addresses, i64 %at, i64 %address_bytes)
  %scaled = mul i64 %given, %scale
  %sum = add i64 %scaled, %offset
  %address = and i64 %sum, %kept_bits
  %base_bits = ptrtoint i8* %base to i64
  %host_bits = add i64 %base_bits, %address
  %host = inttoptr i64 %host_bits to i8*
  %slot = getelementptr i8*, i8** %slots, i64 %lane
  store i8* %host, i8** %slot
  %excess = urem i64 %address, %alignment
  %is_aligned = icmp eq i64 %excess, 0
  br i1 %is_aligned, label %done, label %fail
fail:
  call void @genx.emulate.stop(i8* bitcast ([58 x i8]* @misaligned to i8*), i64 %address, i64 %alignment)
  unreachable
done:
  %next = add i64 %lane, 1
  %more = icmp ult i64 %next, %lanes
  br i1 %more, label %each, label %end
end:
  ret void
}

define linkonce_odr i32 @genx.emulate.coordinate(i8* %coordinates, i64 %lane) {
  %all = bitcast i8* %coordinates to i32*
  %at = getelementptr i32, i32* %all, i64 %lane
  %coordinate = load i32, i32* %at
  ret i32 %coordinate
}

define linkonce_odr void @genx.emulate.locate_pixels(i8* %hosts, i8* %enabled, i64 %lanes,
    i32 %surface, i8* %us, i8* %vs, i8* %rs, i8* %lods) {
entry:
  %slots = bitcast i8* %hosts to i8**
  br label %each
each:
  %lane = phi i64 [ 0, %entry ], [ %next, %done ]
  %is_on = call i1 @genx.emulate.is_enabled(i8* %enabled, i64 %lane)
  br i1 %is_on, label %on, label %done
on:
  %u = call i32 @genx.emulate.coordinate(i8* %us, i64 %lane)
  %v = call i32 @genx.emulate.coordinate(i8* %vs, i64 %lane)
  %r = call i32 @genx.emulate.coordinate(i8* %rs, i64 %lane)
  %lod = call i32 @genx.emulate.coordinate(i8* %lods, i64 %lane)
  %host = call i8* @genx_pixel(i32 %surface, i32 %u, i32 %v, i32 %r, i32 %lod)
  %slot = getelementptr i8*, i8** %slots, i64 %lane
  store i8* %host, i8** %slot
  br label %done
done:
  %next = add i64 %lane, 1
  %more = icmp ult i64 %next, %lanes
  br i1 %more, label %each, label %end
end:
  ret void
}

;;; Data. Memory at a lane's address is a run of items of %moved bytes; bit k of %items selects
;;; item k. The r-th selected item belongs to element r * %lanes + lane of %data. An element has
;;; %held bytes, of which the item takes those from %skipped on.

; Calls %visit(%context, item, element offset, %moved), lane by lane.
define linkonce_odr void @genx.emulate.walk(i8* %hosts, i8* %enabled, i64 %lanes, i64 %items,
    i64 %moved, i64 %held, void (i8*, i8*, i64, i64)* %visit, i8* %context) {
entry:
  %slots = bitcast i8* %hosts to i8**
  %row_bytes = mul i64 %lanes, %held
  br label %each_lane
each_lane:
  %lane = phi i64 [ 0, %entry ], [ %next_lane, %lane_done ]
  %is_on = call i1 @genx.emulate.is_enabled(i8* %enabled, i64 %lane)
  br i1 %is_on, label %on, label %lane_done
on:
  %slot = getelementptr i8*, i8** %slots, i64 %lane
  %host = load i8*, i8** %slot
  %first_element = mul i64 %lane, %held
  br label %each_item
each_item:
  %left = phi i64 [ %items, %on ], [ %next_left, %item_done ]
  %item = phi i8* [ %host, %on ], [ %next_item, %item_done ]
  %element = phi i64 [ %first_element, %on ], [ %next_element, %item_done ]
  %is_selected = trunc i64 %left to i1
  br i1 %is_selected, label %selected, label %item_done
selected:
  call void %visit(i8* %context, i8* %item, i64 %element, i64 %moved)
  %below = add i64 %element, %row_bytes
  br label %item_done
item_done:
  %next_element = phi i64 [ %element, %each_item ], [ %below, %selected ]
  %next_item = getelementptr i8, i8* %item, i64 %moved
  %next_left = lshr i64 %left, 1
  %more_items = icmp ne i64 %next_left, 0
  br i1 %more_items, label %each_item, label %lane_done
lane_done:
  %next_lane = add i64 %lane, 1
  %more_lanes = icmp ult i64 %next_lane, %lanes
  br i1 %more_lanes, label %each_lane, label %end
end:
  ret void
}

; The data, the bytes of an element, the bytes skipped in it, and the byte that fills its rest.
%genx.emulate.result = type { i8*, i64, i64, i8 }

define linkonce_odr void @genx.emulate.load_item(i8* %context, i8* %item, i64 %offset, i64 %moved) {
  %fields = bitcast i8* %context to %genx.emulate.result*
  %result = load %genx.emulate.result, %genx.emulate.result* %fields
  %data = extractvalue %genx.emulate.result %result, 0
  %held = extractvalue %genx.emulate.result %result, 1
  %skipped = extractvalue %genx.emulate.result %result, 2
  %filler = extractvalue %genx.emulate.result %result, 3
  %element = getelementptr i8, i8* %data, i64 %offset
  %part = getelementptr i8, i8* %element, i64 %skipped
  %bytes = trunc i64 %moved to i32
  call void @genx_access(i8* %item, i32 %bytes, i32 0)
  call void @genx.emulate.fill(i8* %element, i8 %filler, i64 %held)
  call void @genx.emulate.copy(i8* %part, i8* %item, i64 %moved)
  ret void
}

define linkonce_odr void @genx.emulate.load(i8* %hosts, i8* %enabled, i64 %lanes, i64 %items,
    i64 %moved, i64 %held, i64 %skipped, i8 %filler, i8* %data) {
  %fields = alloca %genx.emulate.result
  %with_data = insertvalue %genx.emulate.result undef, i8* %data, 0
  %with_held = insertvalue %genx.emulate.result %with_data, i64 %held, 1
  %with_skipped = insertvalue %genx.emulate.result %with_held, i64 %skipped, 2
  %result = insertvalue %genx.emulate.result %with_skipped, i8 %filler, 3
  store %genx.emulate.result %result, %genx.emulate.result* %fields
  %context = bitcast %genx.emulate.result* %fields to i8*
  call void @genx.emulate.walk(i8* %hosts, i8* %enabled, i64 %lanes, i64 %items, i64 %moved,
      i64 %held, void (i8*, i8*, i64, i64)* @genx.emulate.load_item, i8* %context)
  ret void
}

define linkonce_odr void @genx.emulate.store_item(i8* %data, i8* %item, i64 %offset, i64 %moved) {
  %part = getelementptr i8, i8* %data, i64 %offset
  %bytes = trunc i64 %moved to i32
  call void @genx_access(i8* %item, i32 %bytes, i32 1)
  call void @genx.emulate.copy(i8* %item, i8* %part, i64 %moved)
  ret void
}

; Writes junk over each byte that another lane of the same message changed.
define linkonce_odr void @genx.emulate.spoil_item(i8* %data, i8* %item, i64 %offset, i64 %moved) {
entry:
  %part = getelementptr i8, i8* %data, i64 %offset
  br label %each
each:
  %at = phi i64 [ 0, %entry ], [ %next, %each ]
  %own_at = getelementptr i8, i8* %part, i64 %at
  %found_at = getelementptr i8, i8* %item, i64 %at
  %own = load i8, i8* %own_at
  %found = load i8, i8* %found_at
  %is_own = icmp eq i8 %own, %found
  %byte = select i1 %is_own, i8 %own, i8 u0xA5
  store i8 %byte, i8* %found_at
  %next = add i64 %at, 1
  %more = icmp ult i64 %next, %moved
  br i1 %more, label %each, label %end
end:
  ret void
}

define linkonce_odr void @genx.emulate.store(i8* %hosts, i8* %enabled, i64 %lanes, i64 %items,
    i64 %moved, i64 %held, i64 %skipped, i8* %data) {
  %parts = getelementptr i8, i8* %data, i64 %skipped
  call void @genx.emulate.walk(i8* %hosts, i8* %enabled, i64 %lanes, i64 %items, i64 %moved,
      i64 %held, void (i8*, i8*, i64, i64)* @genx.emulate.store_item, i8* %parts)
  call void @genx.emulate.walk(i8* %hosts, i8* %enabled, i64 %lanes, i64 %items, i64 %moved,
      i64 %held, void (i8*, i8*, i64, i64)* @genx.emulate.spoil_item, i8* %parts)
  ret void
}

; In lane order: the item goes to %data, and becomes %operation(item, first, second).
define linkonce_odr void @genx.emulate.atomic(i8* %hosts, i8* %enabled, i64 %lanes, i64 %moved,
    i64 %held, i64 %skipped, i8* %data, i8* %firsts, i8* %seconds, i8* %operation) {
entry:
  %new_slot = alloca i64
  %new_bytes = bitcast i64* %new_slot to i8*
  %slots = bitcast i8* %hosts to i8**
  %apply = bitcast i8* %operation to i64 (i64, i64, i64)*
  %bytes = trunc i64 %moved to i32
  br label %each
each:
  %lane = phi i64 [ 0, %entry ], [ %next, %done ]
  %is_on = call i1 @genx.emulate.is_enabled(i8* %enabled, i64 %lane)
  br i1 %is_on, label %on, label %done
on:
  %slot = getelementptr i8*, i8** %slots, i64 %lane
  %item = load i8*, i8** %slot
  %element_offset = mul i64 %lane, %held
  %part_offset = add i64 %element_offset, %skipped
  %element = getelementptr i8, i8* %data, i64 %element_offset
  %part = getelementptr i8, i8* %data, i64 %part_offset
  call void @genx_access(i8* %item, i32 %bytes, i32 1)
  call void @genx.emulate.fill(i8* %element, i8 0, i64 %held)
  call void @genx.emulate.copy(i8* %part, i8* %item, i64 %moved)
  %old = call i64 @genx.emulate.read(i8* %item, i64 0, i64 %moved)
  %first = call i64 @genx.emulate.read(i8* %firsts, i64 %part_offset, i64 %moved)
  %second = call i64 @genx.emulate.read(i8* %seconds, i64 %part_offset, i64 %moved)
  %new = call i64 %apply(i64 %old, i64 %first, i64 %second)
  store i64 %new, i64* %new_slot
  call void @genx.emulate.copy(i8* %item, i8* %new_bytes, i64 %moved)
  br label %done
done:
  %next = add i64 %lane, 1
  %more = icmp ult i64 %next, %lanes
  br i1 %more, label %each, label %end
end:
  ret void
}

;;; Regions.

; Copies the %count elements of a region out of %vector, or into it, %run at a time and in order. An
; element has 1 << %shift bytes. Each row's index counts bytes. Elements that are disabled, or that lie
; outside the %lanes of the vector, are skipped.
define linkonce_odr void @genx.emulate.region(i1 %writes, i8* %vector, i64 %lanes, i8* %elements,
    i64 %count, i64 %shift, i64 %run, i64 %start, i64 %vstride, i64 %width, i64 %stride,
    i8* %indices, i64 %index_step, i8* %enabled, i64 %enabled_step) {
entry:
  %all_indices = bitcast i8* %indices to i16*
  %run_bytes = shl i64 %run, %shift
  br label %each
each:
  %element = phi i64 [ 0, %entry ], [ %next, %done ]
  %row = udiv i64 %element, %width
  %column = urem i64 %element, %width
  %index_number = mul i64 %row, %index_step
  %index_at = getelementptr i16, i16* %all_indices, i64 %index_number
  %index = load i16, i16* %index_at
  %index_bytes = sext i16 %index to i64
  %index_elements = ashr i64 %index_bytes, %shift
  %first = add i64 %start, %index_elements
  %down = mul i64 %row, %vstride
  %across = mul i64 %column, %stride
  %row_start = add i64 %first, %down
  %place = add i64 %row_start, %across
  %is_inside = icmp ult i64 %place, %lanes
  %flag = mul i64 %element, %enabled_step
  %is_on = call i1 @genx.emulate.is_enabled(i8* %enabled, i64 %flag)
  %is_copied = and i1 %is_inside, %is_on
  br i1 %is_copied, label %copy, label %done
copy:
  %place_bytes = shl i64 %place, %shift
  %element_bytes = shl i64 %element, %shift
  %in_vector = getelementptr i8, i8* %vector, i64 %place_bytes
  %in_elements = getelementptr i8, i8* %elements, i64 %element_bytes
  %to = select i1 %writes, i8* %in_vector, i8* %in_elements
  %from = select i1 %writes, i8* %in_elements, i8* %in_vector
  call void @genx.emulate.copy(i8* %to, i8* %from, i64 %run_bytes)
  br label %done
done:
  %next = add i64 %element, %run
  %more = icmp ult i64 %next, %count
  br i1 %more, label %each, label %end
end:
  ret void
}
