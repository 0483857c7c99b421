
; The host side of a kernel `@k`; reference.rs has the addresses. It writes each access of a message
; as an address, a count of bytes, and whether it writes.

declare i64 @fwrite(i8*, i64, i64, i8*)

define i8* @genx_surface(i32 %index) {
  %wide = zext i32 %index to i64
  %address = shl i64 %wide, 32
  %base = inttoptr i64 %address to i8*
  ret i8* %base
}

define i8* @genx_pixel(i32 %index, i32 %u, i32 %v, i32 %r, i32 %lod) {
  %base = call i8* @genx_surface(i32 %index)
  %levels = bitcast i8* %base to [2 x [2 x [2048 x [16 x i8]]]]*
  %pixel = getelementptr [2 x [2 x [2048 x [16 x i8]]]], [2 x [2 x [2048 x [16 x i8]]]]* %levels, i32 %lod, i32 %r, i32 %v, i32 %u, i32 0
  ret i8* %pixel
}

define void @genx_access(i8* %host, i32 %bytes, i32 %writes) {
  %slot = alloca { i8*, i32, i32 }
  %with_host = insertvalue { i8*, i32, i32 } undef, i8* %host, 0
  %with_bytes = insertvalue { i8*, i32, i32 } %with_host, i32 %bytes, 1
  %access = insertvalue { i8*, i32, i32 } %with_bytes, i32 %writes, 2
  store { i8*, i32, i32 } %access, { i8*, i32, i32 }* %slot
  %record = bitcast { i8*, i32, i32 }* %slot to i8*
  call i64 @fwrite(i8* %record, i64 1, i64 16, i8* null)
  ret void
}

define i32 @main() {
  call void @k(i8 addrspace(1)* inttoptr (i64 u0xA0000 to i8 addrspace(1)*), i8 addrspace(1)* inttoptr (i64 u0xC0000 to i8 addrspace(1)*))
  ret i32 0
}
