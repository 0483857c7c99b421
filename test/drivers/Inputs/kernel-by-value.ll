; Structs of wide vectors that are passed and returned in memory, as clang does it.
%pair = type {<20 x i32>, i8}

@llvm.used = appending global [1 x ptr] [ptr @twice], section "llvm.metadata"

define void @twice(ptr sret(%pair) %out, ptr byval(%pair) %in) noinline {
  %x = load <20 x i32>, ptr %in, align 4
  %y = add <20 x i32> %x, %x
  store <20 x i32> %y, ptr %out, align 4
  store i32 7, ptr %in
  ret void
}

define void @body(BUFFERS) {
  %in = alloca %pair
  %out = alloca %pair
  %x = load <20 x i32>, PTR %i32, align 4
  store <20 x i32> %x, ptr %in
  call void @twice(ptr sret(%pair) %out, ptr byval(%pair) %in)
  %kept = load <20 x i32>, ptr %in
  %doubled = load <20 x i32>, ptr %out
  %sum = add <20 x i32> %kept, %doubled
  store <20 x i32> %sum, PTR %i32, align 4
  ret void
}
