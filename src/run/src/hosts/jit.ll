; Maps the file that the first argument names, and launches the kernel that its header describes.

; The kernel's name, the groups, their size, the arguments, their count, and the buffers up to one without a name.
%header = type { i8*, i8*, i8*, i8*, i64, %buffer* }
%buffer = type { i8*, i8*, i64 }

declare i32 @open(i8*, i32, ...)
declare i64 @lseek(i32, i64, i32)
declare i8* @mmap(i8*, i64, i32, i32, i32, i64)
declare i32 @prctl(i32, ...)
declare void @abort()
declare void @setlinebuf(i8*)
@stdout = external global i8*
declare void @genx_buffer(i8*, i8*, i64)
declare void @genx_launch(i8*, i8*, i8*, i32, i8*)

define i32 @main(i32 %count, i8** %words) {
entry:
  ; PR_SET_PDEATHSIG and SIGKILL: a kernel that hangs does not outlive its host.
  call i32 (i32, ...) @prctl(i32 1, i64 9)
  ; What it prints must outlast a crash.
  %output = load i8*, i8** @stdout
  call void @setlinebuf(i8* %output)
  %first_word = getelementptr i8*, i8** %words, i64 1
  %path = load i8*, i8** %first_word
  %file = call i32 (i8*, i32, ...) @open(i8* %path, i32 2)
  %bytes = call i64 @lseek(i32 %file, i64 0, i32 2)
  %base = inttoptr i64 BASE to i8*
  ; To read and write, shared with the file.
  %start = call i8* @mmap(i8* %base, i64 %bytes, i32 3, i32 1, i32 %file, i64 0)
  %is_mapped = icmp eq i8* %start, %base
  br i1 %is_mapped, label %read, label %fail
read:
  %place = bitcast i8* %start to %header*
  %launch = load %header, %header* %place
  %buffers = extractvalue %header %launch, 5
  br label %each
each:
  %row = phi %buffer* [ %buffers, %read ], [ %next, %declare ]
  %own = load %buffer, %buffer* %row
  %name = extractvalue %buffer %own, 0
  %is_last = icmp eq i8* %name, null
  br i1 %is_last, label %run, label %declare
declare:
  %address = extractvalue %buffer %own, 1
  %size = extractvalue %buffer %own, 2
  call void @genx_buffer(i8* %name, i8* %address, i64 %size)
  %next = getelementptr %buffer, %buffer* %row, i64 1
  br label %each
run:
  %kernel = extractvalue %header %launch, 0
  %groups = extractvalue %header %launch, 1
  %workgroup = extractvalue %header %launch, 2
  %arguments = extractvalue %header %launch, 3
  %wide = extractvalue %header %launch, 4
  %taken = trunc i64 %wide to i32
  call void @genx_launch(i8* %kernel, i8* %groups, i8* %workgroup, i32 %taken, i8* %arguments)
  ret i32 0
fail:
  call void @abort()
  unreachable
}
