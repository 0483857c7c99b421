; The first sum carries into its second dword, and the second through all four.
; in: -1 0 7 8 -1 -1 -1 5
; out: 0 1 7 8 0 0 0 6
define void @f(ptr %in, ptr %out) {
  %x = load <2 x i128>, ptr %in, align 4
  %y = add <2 x i128> %x, splat (i128 1)
  store <2 x i128> %y, ptr %out, align 4
  ret void
}
