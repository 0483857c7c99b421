; Vectors that are loaded and stored a lane at a time, which GenX makes gathers and scatters of where that is safe.
; in: 3 1 1 0 -2 50 60 70
; out: 0 1 1 3  40 30 30 10  70 50 0 1  3 1 99 0  2 1 0 71  2 51 0 71  2 1 0 71 51
@table = internal addrspace(2) constant [4 x i32] [i32 40, i32 30, i32 20, i32 10]
define void @f(ptr %in, ptr %out) {
  %at = load <4 x i32>, ptr %in, align 4

  ; By a vector of indices, and by the result of that in a table.
  %a.i0 = extractelement <4 x i32> %at, i32 0
  %a.p0 = getelementptr i32, ptr %in, i32 %a.i0
  %a.x0 = load i32, ptr %a.p0, align 4
  %a.0 = insertelement <4 x i32> undef, i32 %a.x0, i32 0
  %a.i1 = extractelement <4 x i32> %at, i32 1
  %a.p1 = getelementptr i32, ptr %in, i32 %a.i1
  %a.x1 = load i32, ptr %a.p1, align 4
  %a.1 = insertelement <4 x i32> %a.0, i32 %a.x1, i32 1
  %a.i2 = extractelement <4 x i32> %at, i32 2
  %a.p2 = getelementptr i32, ptr %in, i32 %a.i2
  %a.x2 = load i32, ptr %a.p2, align 4
  %a.2 = insertelement <4 x i32> %a.1, i32 %a.x2, i32 2
  %a.i3 = extractelement <4 x i32> %at, i32 3
  %a.p3 = getelementptr i32, ptr %in, i32 %a.i3
  %a.x3 = load i32, ptr %a.p3, align 4
  %a = insertelement <4 x i32> %a.2, i32 %a.x3, i32 3
  %low = and <4 x i32> %a, splat (i32 3)
  %b.i0 = extractelement <4 x i32> %low, i32 0
  %b.p0 = getelementptr i32, ptr addrspace(2) @table, i32 %b.i0
  %b.x0 = load i32, ptr addrspace(2) %b.p0, align 4
  %b.0 = insertelement <4 x i32> undef, i32 %b.x0, i32 0
  %b.i1 = extractelement <4 x i32> %low, i32 1
  %b.p1 = getelementptr i32, ptr addrspace(2) @table, i32 %b.i1
  %b.x1 = load i32, ptr addrspace(2) %b.p1, align 4
  %b.1 = insertelement <4 x i32> %b.0, i32 %b.x1, i32 1
  %b.i2 = extractelement <4 x i32> %low, i32 2
  %b.p2 = getelementptr i32, ptr addrspace(2) @table, i32 %b.i2
  %b.x2 = load i32, ptr addrspace(2) %b.p2, align 4
  %b.2 = insertelement <4 x i32> %b.1, i32 %b.x2, i32 2
  %b.i3 = extractelement <4 x i32> %low, i32 3
  %b.p3 = getelementptr i32, ptr addrspace(2) @table, i32 %b.i3
  %b.x3 = load i32, ptr addrspace(2) %b.p3, align 4
  %b = insertelement <4 x i32> %b.2, i32 %b.x3, i32 3
  %a.to = getelementptr i32, ptr %out, i32 0
  store <4 x i32> %a, ptr %a.to, align 4
  %b.to = getelementptr i32, ptr %out, i32 4
  store <4 x i32> %b, ptr %b.to, align 4

  ; Backwards, by a stride that only the running kernel knows.
  %fifth = getelementptr i32, ptr %in, i32 4
  %stride = load i32, ptr %fifth
  %last = getelementptr i32, ptr %in, i32 7
  %c.x0 = load i32, ptr %last, align 4
  %c.0 = insertelement <4 x i32> undef, i32 %c.x0, i32 0
  %c.p1 = getelementptr i32, ptr %last, i32 %stride
  %c.x1 = load i32, ptr %c.p1, align 4
  %c.1 = insertelement <4 x i32> %c.0, i32 %c.x1, i32 1
  %c.p2 = getelementptr i32, ptr %c.p1, i32 %stride
  %c.x2 = load i32, ptr %c.p2, align 4
  %c.2 = insertelement <4 x i32> %c.1, i32 %c.x2, i32 2
  %c.p3 = getelementptr i32, ptr %c.p2, i32 %stride
  %c.x3 = load i32, ptr %c.p3, align 4
  %c = insertelement <4 x i32> %c.2, i32 %c.x3, i32 3
  %c.to = getelementptr i32, ptr %out, i32 8
  store <4 x i32> %c, ptr %c.to, align 4

  ; A store between the loads changes what the third one finds.
  %second = getelementptr i32, ptr %out, i32 1
  %d.i0 = extractelement <4 x i32> %at, i32 0
  %d.p0 = getelementptr i32, ptr %out, i32 %d.i0
  %d.x0 = load i32, ptr %d.p0, align 4
  %d.0 = insertelement <4 x i32> undef, i32 %d.x0, i32 0
  %d.i1 = extractelement <4 x i32> %at, i32 1
  %d.p1 = getelementptr i32, ptr %out, i32 %d.i1
  %d.x1 = load i32, ptr %d.p1, align 4
  %d.1 = insertelement <4 x i32> %d.0, i32 %d.x1, i32 1
  store i32 99, ptr %second
  %d.i2 = extractelement <4 x i32> %at, i32 2
  %d.p2 = getelementptr i32, ptr %out, i32 %d.i2
  %d.x2 = load i32, ptr %d.p2, align 4
  %d.2 = insertelement <4 x i32> %d.1, i32 %d.x2, i32 2
  %d.i3 = extractelement <4 x i32> %at, i32 3
  %d.p3 = getelementptr i32, ptr %out, i32 %d.i3
  %d.x3 = load i32, ptr %d.p3, align 4
  %d = insertelement <4 x i32> %d.2, i32 %d.x3, i32 3
  store i32 1, ptr %second
  %d.to = getelementptr i32, ptr %out, i32 12
  store <4 x i32> %d, ptr %d.to, align 4

  ; Of two stores to one place the later wins, in either order of the lanes.
  %data = add <4 x i32> %c, splat (i32 1)
  %e = getelementptr i32, ptr %out, i32 16
  store <4 x i32> zeroinitializer, ptr %e, align 4
  %e.i0 = extractelement <4 x i32> %at, i32 0
  %e.p0 = getelementptr i32, ptr %e, i32 %e.i0
  %e.x0 = extractelement <4 x i32> %data, i32 0
  store i32 %e.x0, ptr %e.p0, align 4
  %e.i1 = extractelement <4 x i32> %at, i32 1
  %e.p1 = getelementptr i32, ptr %e, i32 %e.i1
  %e.x1 = extractelement <4 x i32> %data, i32 1
  store i32 %e.x1, ptr %e.p1, align 4
  %e.i2 = extractelement <4 x i32> %at, i32 2
  %e.p2 = getelementptr i32, ptr %e, i32 %e.i2
  %e.x2 = extractelement <4 x i32> %data, i32 2
  store i32 %e.x2, ptr %e.p2, align 4
  %e.i3 = extractelement <4 x i32> %at, i32 3
  %e.p3 = getelementptr i32, ptr %e, i32 %e.i3
  %e.x3 = extractelement <4 x i32> %data, i32 3
  store i32 %e.x3, ptr %e.p3, align 4
  %f = getelementptr i32, ptr %out, i32 20
  store <4 x i32> zeroinitializer, ptr %f, align 4
  %f.i3 = extractelement <4 x i32> %at, i32 3
  %f.p3 = getelementptr i32, ptr %f, i32 %f.i3
  %f.x3 = extractelement <4 x i32> %data, i32 3
  store i32 %f.x3, ptr %f.p3, align 4
  %f.i2 = extractelement <4 x i32> %at, i32 2
  %f.p2 = getelementptr i32, ptr %f, i32 %f.i2
  %f.x2 = extractelement <4 x i32> %data, i32 2
  store i32 %f.x2, ptr %f.p2, align 4
  %f.i1 = extractelement <4 x i32> %at, i32 1
  %f.p1 = getelementptr i32, ptr %f, i32 %f.i1
  %f.x1 = extractelement <4 x i32> %data, i32 1
  store i32 %f.x1, ptr %f.p1, align 4
  %f.i0 = extractelement <4 x i32> %at, i32 0
  %f.p0 = getelementptr i32, ptr %f, i32 %f.i0
  %f.x0 = extractelement <4 x i32> %data, i32 0
  store i32 %f.x0, ptr %f.p0, align 4

  ; A load between the stores finds what the second one wrote.
  %g = getelementptr i32, ptr %out, i32 24
  store <4 x i32> zeroinitializer, ptr %g, align 4
  %g.second = getelementptr i32, ptr %g, i32 1
  %g.i0 = extractelement <4 x i32> %at, i32 0
  %g.p0 = getelementptr i32, ptr %g, i32 %g.i0
  %g.x0 = extractelement <4 x i32> %data, i32 0
  store i32 %g.x0, ptr %g.p0, align 4
  %g.i1 = extractelement <4 x i32> %at, i32 1
  %g.p1 = getelementptr i32, ptr %g, i32 %g.i1
  %g.x1 = extractelement <4 x i32> %data, i32 1
  store i32 %g.x1, ptr %g.p1, align 4
  %seen = load i32, ptr %g.second
  %g.i2 = extractelement <4 x i32> %at, i32 2
  %g.p2 = getelementptr i32, ptr %g, i32 %g.i2
  %g.x2 = extractelement <4 x i32> %data, i32 2
  store i32 %g.x2, ptr %g.p2, align 4
  %g.i3 = extractelement <4 x i32> %at, i32 3
  %g.p3 = getelementptr i32, ptr %g, i32 %g.i3
  %g.x3 = extractelement <4 x i32> %data, i32 3
  store i32 %g.x3, ptr %g.p3, align 4
  %end = getelementptr i32, ptr %out, i32 28
  store i32 %seen, ptr %end
  ret void
}
