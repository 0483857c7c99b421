; skl: %v329: element 5 is 7, not -127
; rows: 16
; result: 8 i8 a cell
; result: 8 i16 a cell
; result: 8 i8 %v329
declare i64 @_Z13get_global_idj(i32)
@cell9 = internal addrspace(3) global [16 x <19 x i16>] undef
@local255 = internal addrspace(3) global [16 x [2 x <8 x i8>]] undef
@local278 = internal addrspace(3) global [16 x [3 x <19 x i16>]] undef
@local302 = internal addrspace(3) global [16 x [1 x i8]] undef
declare <19 x i8> @llvm.masked.load.v19i8.p1v19i8(<19 x i8> addrspace(1)*, i32, <19 x i1>, <19 x i8>)
declare void @llvm.masked.store.v8i8.p1v8i8(<8 x i8>, <8 x i8> addrspace(1)*, i32, <8 x i1>)
declare void @llvm.memcpy.p1i8.p1i8.i64(i8 addrspace(1)*, i8 addrspace(1)*, i64, i1)
define internal {<8 x i16>, <8 x i8>} @helper29(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<8 x i8>, <8 x i16>}* byval({<8 x i8>, <8 x i16>}) %given)  {
entry:
  %v30 = load {<8 x i8>, <8 x i16>}, {<8 x i8>, <8 x i16>}* %given
  store {<8 x i8>, <8 x i16>} zeroinitializer, {<8 x i8>, <8 x i16>}* %given
  %v31 = extractvalue {<8 x i8>, <8 x i16>} %v30, 0
  %v32 = extractvalue {<8 x i8>, <8 x i16>} %v30, 1
  %v42.43 = mul i64 %row, 8
  %v42.44 = getelementptr i8, i8 addrspace(1)* %in, i64 %v42.43
  %v42.45 = getelementptr i8, i8 addrspace(1)* %v42.44, i64 8192
  %v42.46 = bitcast i8 addrspace(1)* %v42.45 to <8 x i8> addrspace(1)*
  %v42.47 = load <8 x i8>, <8 x i8> addrspace(1)* %v42.46, align 1
  %v42.48 = icmp sgt <8 x i8> %v42.47, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v42 = bitcast <8 x i1> %v42.48 to <8 x i1>
  %v43.44 = mul i64 %row, 8
  %v43.45 = getelementptr i8, i8 addrspace(1)* %in, i64 %v43.44
  %v43.46 = getelementptr i8, i8 addrspace(1)* %v43.45, i64 12288
  %v43.47 = bitcast i8 addrspace(1)* %v43.46 to <8 x i8> addrspace(1)*
  %v43.48 = load <8 x i8>, <8 x i8> addrspace(1)* %v43.47, align 1
  %v43.49 = icmp sgt <8 x i8> %v43.48, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v43 = bitcast <8 x i1> %v43.49 to <8 x i1>
  %v44.45 = mul i64 %row, 8
  %v44.46 = getelementptr i8, i8 addrspace(1)* %in, i64 %v44.45
  %v44.47 = getelementptr i8, i8 addrspace(1)* %v44.46, i64 16384
  %v44.48 = bitcast i8 addrspace(1)* %v44.47 to <8 x i8> addrspace(1)*
  %v44.49 = load <8 x i8>, <8 x i8> addrspace(1)* %v44.48, align 1
  %v44.50 = icmp sgt <8 x i8> %v44.49, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v44 = bitcast <8 x i1> %v44.50 to <8 x i1>
  %v45 = insertvalue {<8 x i16>, <8 x i8>} undef, <8 x i16> %v32, 0
  %v46 = insertvalue {<8 x i16>, <8 x i8>} %v45, <8 x i8> %v31, 1
  ret {<8 x i16>, <8 x i8>} %v46
}

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 8
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to <8 x i8> addrspace(1)*
  %v5 = mul i64 %row, 16
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to <8 x i16> addrspace(1)*
  %v10 = getelementptr [16 x <19 x i16>], [16 x <19 x i16>] addrspace(3)* @cell9, i64 0, i64 %row
  %v11 = mul i64 %row, 38
  %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
  %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 57546
  %v14 = bitcast i8 addrspace(1)* %v13 to <19 x i16> addrspace(1)*
  %v15 = load <19 x i16>, <19 x i16> addrspace(1)* %v14, align 2
  store <19 x i16> %v15, <19 x i16> addrspace(3)* %v10, align 2
  %v131.132 = mul i64 %row, 8
  %v131.133 = getelementptr i8, i8 addrspace(1)* %in, i64 %v131.132
  %v131.134 = getelementptr i8, i8 addrspace(1)* %v131.133, i64 0
  %v131.135 = bitcast i8 addrspace(1)* %v131.134 to <8 x i8> addrspace(1)*
  %v131.136 = load <8 x i8>, <8 x i8> addrspace(1)* %v131.135, align 1
  %v131 = bitcast <8 x i8> %v131.136 to <8 x i8>
  %v185.186 = mul i64 %row, 8
  %v185.187 = getelementptr i8, i8 addrspace(1)* %in, i64 %v185.186
  %v185.188 = getelementptr i8, i8 addrspace(1)* %v185.187, i64 12288
  %v185.189 = bitcast i8 addrspace(1)* %v185.188 to <8 x i8> addrspace(1)*
  %v185.190 = load <8 x i8>, <8 x i8> addrspace(1)* %v185.189, align 1
  %v185 = bitcast <8 x i8> %v185.190 to <8 x i8>
  %v187.193 = mul i64 %row, 38
  %v187.194 = getelementptr i8, i8 addrspace(1)* %in, i64 %v187.193
  %v187.195 = getelementptr i8, i8 addrspace(1)* %v187.194, i64 32768
  %v187.196 = bitcast i8 addrspace(1)* %v187.195 to <19 x i16> addrspace(1)*
  %v187.197 = load <19 x i16>, <19 x i16> addrspace(1)* %v187.196, align 2
  %v187 = bitcast <19 x i16> %v187.197 to <19 x i16>
  %v203.204 = mul i64 %row, 8
  %v203.205 = getelementptr i8, i8 addrspace(1)* %in, i64 %v203.204
  %v203.206 = getelementptr i8, i8 addrspace(1)* %v203.205, i64 4096
  %v203.207 = bitcast i8 addrspace(1)* %v203.206 to <8 x i8> addrspace(1)*
  %v203.208 = load <8 x i8>, <8 x i8> addrspace(1)* %v203.207, align 1
  %v203 = bitcast <8 x i8> %v203.208 to <8 x i8>
  %v204.205 = mul i64 %row, 38
  %v204.206 = getelementptr i8, i8 addrspace(1)* %in, i64 %v204.205
  %v204.207 = getelementptr i8, i8 addrspace(1)* %v204.206, i64 40960
  %v204.208 = bitcast i8 addrspace(1)* %v204.207 to <19 x i16> addrspace(1)*
  %v204.209 = load <19 x i16>, <19 x i16> addrspace(1)* %v204.208, align 2
  %v204 = bitcast <19 x i16> %v204.209 to <19 x i16>
  %v205.206 = mul i64 %row, 19
  %v205.207 = getelementptr i8, i8 addrspace(1)* %in, i64 %v205.206
  %v205.208 = getelementptr i8, i8 addrspace(1)* %v205.207, i64 12288
  %v205.209 = bitcast i8 addrspace(1)* %v205.208 to <19 x i8> addrspace(1)*
  %v205.210 = load <19 x i8>, <19 x i8> addrspace(1)* %v205.209, align 1
  %v205.211 = icmp sgt <19 x i8> %v205.210, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v205 = bitcast <19 x i1> %v205.211 to <19 x i1>
  %v242.244 = mul i64 %row, 8
  %v242.245 = getelementptr i8, i8 addrspace(1)* %in, i64 %v242.244
  %v242.246 = getelementptr i8, i8 addrspace(1)* %v242.245, i64 16384
  %v242.247 = bitcast i8 addrspace(1)* %v242.246 to <8 x i8> addrspace(1)*
  %v242.248 = load <8 x i8>, <8 x i8> addrspace(1)* %v242.247, align 1
  %v242 = bitcast <8 x i8> %v242.248 to <8 x i8>
  %v243.244 = mul i64 %row, 19
  %v243.245 = getelementptr i8, i8 addrspace(1)* %in, i64 %v243.244
  %v243.246 = getelementptr i8, i8 addrspace(1)* %v243.245, i64 20480
  %v243.247 = bitcast i8 addrspace(1)* %v243.246 to <19 x i8> addrspace(1)*
  %v243.248 = load <19 x i8>, <19 x i8> addrspace(1)* %v243.247, align 1
  %v243.249 = icmp sgt <19 x i8> %v243.248, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v243 = bitcast <19 x i1> %v243.249 to <19 x i1>
  %v249.250 = mul i64 %row, 8
  %v249.251 = getelementptr i8, i8 addrspace(1)* %in, i64 %v249.250
  %v249.252 = getelementptr i8, i8 addrspace(1)* %v249.251, i64 8192
  %v249.253 = bitcast i8 addrspace(1)* %v249.252 to <8 x i8> addrspace(1)*
  %v249.254 = load <8 x i8>, <8 x i8> addrspace(1)* %v249.253, align 1
  %v249.255 = icmp sgt <8 x i8> %v249.254, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v249 = bitcast <8 x i1> %v249.255 to <8 x i1>
  %v254.255 = mul i64 %row, 32
  %v254.256 = getelementptr i8, i8 addrspace(1)* %in, i64 %v254.255
  %v254.257 = getelementptr i8, i8 addrspace(1)* %v254.256, i64 77824
  %v254.258 = bitcast i8 addrspace(1)* %v254.257 to <8 x i32> addrspace(1)*
  %v254.259 = load <8 x i32>, <8 x i32> addrspace(1)* %v254.258, align 4
  %v254 = bitcast <8 x i32> %v254.259 to <8 x i32>
  %v256 = sub i64 15, %row
  %v257 = getelementptr [16 x [2 x <8 x i8>]], [16 x [2 x <8 x i8>]] addrspace(3)* @local255, i64 0, i64 %v256, i64 0
  store volatile <8 x i8> %v242, <8 x i8> addrspace(3)* %v257
  %v258 = getelementptr [16 x [2 x <8 x i8>]], [16 x [2 x <8 x i8>]] addrspace(3)* @local255, i64 0, i64 %v256, i64 1
  store volatile <8 x i8> %v203, <8 x i8> addrspace(3)* %v258
  %v259 = mul i64 %row, 1
  %v260 = getelementptr i8, i8 addrspace(1)* %in, i64 %v259
  %v261 = getelementptr i8, i8 addrspace(1)* %v260, i64 28905
  %v262 = bitcast i8 addrspace(1)* %v261 to i8 addrspace(1)*
  %v263 = load i8, i8 addrspace(1)* %v262, align 1
  %v264 = zext i8 %v263 to i64
  %v265 = and i64 %v264, 1
  %v266 = getelementptr [16 x [2 x <8 x i8>]], [16 x [2 x <8 x i8>]] addrspace(3)* @local255, i64 0, i64 %v256, i64 %v265
  %v267 = load volatile <8 x i8>, <8 x i8> addrspace(3)* %v266
  %v272.273 = mul i64 %row, 8
  %v272.274 = getelementptr i8, i8 addrspace(1)* %in, i64 %v272.273
  %v272.275 = getelementptr i8, i8 addrspace(1)* %v272.274, i64 20480
  %v272.276 = bitcast i8 addrspace(1)* %v272.275 to <8 x i8> addrspace(1)*
  %v272.277 = load <8 x i8>, <8 x i8> addrspace(1)* %v272.276, align 1
  %v272 = bitcast <8 x i8> %v272.277 to <8 x i8>
  %v273 = select i1 -1, <8 x i8> %v267, <8 x i8> %v131
  %v277.278 = mul i64 %row, 32
  %v277.279 = getelementptr i8, i8 addrspace(1)* %in, i64 %v277.278
  %v277.280 = getelementptr i8, i8 addrspace(1)* %v277.279, i64 94208
  %v277.281 = bitcast i8 addrspace(1)* %v277.280 to <8 x i32> addrspace(1)*
  %v277.282 = load <8 x i32>, <8 x i32> addrspace(1)* %v277.281, align 4
  %v277 = bitcast <8 x i32> %v277.282 to <8 x i32>
  %v296.297 = mul i64 %row, 38
  %v296.298 = getelementptr i8, i8 addrspace(1)* %in, i64 %v296.297
  %v296.299 = getelementptr i8, i8 addrspace(1)* %v296.298, i64 32768
  %v296.300 = bitcast i8 addrspace(1)* %v296.299 to <19 x i16> addrspace(1)*
  %v296.301 = load <19 x i16>, <19 x i16> addrspace(1)* %v296.300, align 2
  %v296 = bitcast <19 x i16> %v296.301 to <19 x i16>
  %v317.318 = mul i64 %row, 1
  %v317.319 = getelementptr i8, i8 addrspace(1)* %in, i64 %v317.318
  %v317.320 = getelementptr i8, i8 addrspace(1)* %v317.319, i64 12288
  %v317.321 = bitcast i8 addrspace(1)* %v317.320 to i8 addrspace(1)*
  %v317.322 = load i8, i8 addrspace(1)* %v317.321, align 1
  %v317 = bitcast i8 %v317.322 to i8
  %v318 = mul i64 %row, 1
  %v319 = getelementptr i8, i8 addrspace(1)* %in, i64 %v318
  %v320 = getelementptr i8, i8 addrspace(1)* %v319, i64 29008
  %v321 = bitcast i8 addrspace(1)* %v320 to i8 addrspace(1)*
  %v322 = load i8, i8 addrspace(1)* %v321, align 1
  %v323 = icmp sgt i8 %v322, 2
  %v324 = mul i64 %row, 8
  %v325 = getelementptr i8, i8 addrspace(1)* %in, i64 %v324
  %v326 = getelementptr i8, i8 addrspace(1)* %v325, i64 8510
  %v327 = bitcast i8 addrspace(1)* %v326 to <8 x i8> addrspace(1)*
  %v328 = load <8 x i8>, <8 x i8> addrspace(1)* %v327, align 1
  %v329 = select i1 %v323, <8 x i8> %v273, <8 x i8> %v328
  %v347 = mul i64 %row, 8
  %v348 = getelementptr i8, i8 addrspace(1)* %out, i64 %v347
  %v349 = getelementptr i8, i8 addrspace(1)* %v348, i64 8192
  %v350 = bitcast i8 addrspace(1)* %v349 to <8 x i8> addrspace(1)*
  store <8 x i8> %v329, <8 x i8> addrspace(1)* %v350, align 1
  ret void
}

;? ; rows: 16
;? ; result: 8 i8 a cell
;? ; result: 8 i16 a cell
;? ; result: 8 i8 %v329
;? declare i64 @_Z13get_global_idj(i32)
;? @cell9 = internal addrspace(3) global [16 x <19 x i16>] undef
;? @local255 = internal addrspace(3) global [16 x [2 x <8 x i8>]] undef
;? @local278 = internal addrspace(3) global [16 x [3 x <19 x i16>]] undef
;? @local302 = internal addrspace(3) global [16 x [1 x i8]] undef
;? declare <19 x i8> @llvm.masked.load.v19i8.p1v19i8(<19 x i8> addrspace(1)*, i32, <19 x i1>, <19 x i8>)
;? declare void @llvm.masked.store.v8i8.p1v8i8(<8 x i8>, <8 x i8> addrspace(1)*, i32, <8 x i1>)
;? declare void @llvm.memcpy.p1i8.p1i8.i64(i8 addrspace(1)*, i8 addrspace(1)*, i64, i1)
;? define internal {<8 x i16>, <8 x i8>} @helper29(i8 addrspace(1)* %in, i8 addrspace(1)* %out, i64 %row, {<8 x i8>, <8 x i16>}* byval({<8 x i8>, <8 x i16>}) %given)  {
;? entry:
;?   %v30 = load {<8 x i8>, <8 x i16>}, {<8 x i8>, <8 x i16>}* %given
;?   store {<8 x i8>, <8 x i16>} zeroinitializer, {<8 x i8>, <8 x i16>}* %given
;?   %v31 = extractvalue {<8 x i8>, <8 x i16>} %v30, 0
;?   %v32 = extractvalue {<8 x i8>, <8 x i16>} %v30, 1
;?   %v42.43 = mul i64 %row, 8
;?   %v42.44 = getelementptr i8, i8 addrspace(1)* %in, i64 %v42.43
;?   %v42.45 = getelementptr i8, i8 addrspace(1)* %v42.44, i64 8192
;?   %v42.46 = bitcast i8 addrspace(1)* %v42.45 to <8 x i8> addrspace(1)*
;?   %v42.47 = load <8 x i8>, <8 x i8> addrspace(1)* %v42.46, align 1
;?   %v42.48 = icmp sgt <8 x i8> %v42.47, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v42 = bitcast <8 x i1> %v42.48 to <8 x i1>
;?   %v43.44 = mul i64 %row, 8
;?   %v43.45 = getelementptr i8, i8 addrspace(1)* %in, i64 %v43.44
;?   %v43.46 = getelementptr i8, i8 addrspace(1)* %v43.45, i64 12288
;?   %v43.47 = bitcast i8 addrspace(1)* %v43.46 to <8 x i8> addrspace(1)*
;?   %v43.48 = load <8 x i8>, <8 x i8> addrspace(1)* %v43.47, align 1
;?   %v43.49 = icmp sgt <8 x i8> %v43.48, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v43 = bitcast <8 x i1> %v43.49 to <8 x i1>
;?   %v44.45 = mul i64 %row, 8
;?   %v44.46 = getelementptr i8, i8 addrspace(1)* %in, i64 %v44.45
;?   %v44.47 = getelementptr i8, i8 addrspace(1)* %v44.46, i64 16384
;?   %v44.48 = bitcast i8 addrspace(1)* %v44.47 to <8 x i8> addrspace(1)*
;?   %v44.49 = load <8 x i8>, <8 x i8> addrspace(1)* %v44.48, align 1
;?   %v44.50 = icmp sgt <8 x i8> %v44.49, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v44 = bitcast <8 x i1> %v44.50 to <8 x i1>
;?   %v45 = insertvalue {<8 x i16>, <8 x i8>} undef, <8 x i16> %v32, 0
;?   %v46 = insertvalue {<8 x i16>, <8 x i8>} %v45, <8 x i8> %v31, 1
;?   ret {<8 x i16>, <8 x i8>} %v46
;? }
;? @doubt = global i8 0
;? define void @note(i1 %holds, i8 %doubt) {
;?   %old = load i8, i8* @doubt
;?   %added = select i1 %holds, i8 %doubt, i8 0
;?   %new = or i8 %old, %added
;?   store i8 %new, i8* @doubt
;?   ret void
;? }
;? define void @keep(i8 addrspace(1)* %out, i64 %row, i64 %result) {
;?   %doubt = load i8, i8* @doubt
;?   %start = mul i64 %result, 512
;?   %own = add i64 %start, %row
;?   %offset = add i64 %own, 12288
;?   %place = getelementptr i8, i8 addrspace(1)* %out, i64 %offset
;?   store i8 %doubt, i8 addrspace(1)* %place
;?   ret void
;? }
;? define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
;? entry:
;?   %row = call i64 @_Z13get_global_idj(i32 0)
;?   %v1 = mul i64 %row, 8
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to <8 x i8> addrspace(1)*
;?   %v5 = mul i64 %row, 16
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to <8 x i16> addrspace(1)*
;?   %v10 = getelementptr [16 x <19 x i16>], [16 x <19 x i16>] addrspace(3)* @cell9, i64 0, i64 %row
;?   %v11 = mul i64 %row, 38
;?   %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
;?   %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 57546
;?   %v14 = bitcast i8 addrspace(1)* %v13 to <19 x i16> addrspace(1)*
;?   %v15 = load <19 x i16>, <19 x i16> addrspace(1)* %v14, align 2
;?   store <19 x i16> %v15, <19 x i16> addrspace(3)* %v10, align 2
;?   %v131.132 = mul i64 %row, 8
;?   %v131.133 = getelementptr i8, i8 addrspace(1)* %in, i64 %v131.132
;?   %v131.134 = getelementptr i8, i8 addrspace(1)* %v131.133, i64 0
;?   %v131.135 = bitcast i8 addrspace(1)* %v131.134 to <8 x i8> addrspace(1)*
;?   %v131.136 = load <8 x i8>, <8 x i8> addrspace(1)* %v131.135, align 1
;?   %v131 = bitcast <8 x i8> %v131.136 to <8 x i8>
;?   %v185.186 = mul i64 %row, 8
;?   %v185.187 = getelementptr i8, i8 addrspace(1)* %in, i64 %v185.186
;?   %v185.188 = getelementptr i8, i8 addrspace(1)* %v185.187, i64 12288
;?   %v185.189 = bitcast i8 addrspace(1)* %v185.188 to <8 x i8> addrspace(1)*
;?   %v185.190 = load <8 x i8>, <8 x i8> addrspace(1)* %v185.189, align 1
;?   %v185 = bitcast <8 x i8> %v185.190 to <8 x i8>
;?   %v187.193 = mul i64 %row, 38
;?   %v187.194 = getelementptr i8, i8 addrspace(1)* %in, i64 %v187.193
;?   %v187.195 = getelementptr i8, i8 addrspace(1)* %v187.194, i64 32768
;?   %v187.196 = bitcast i8 addrspace(1)* %v187.195 to <19 x i16> addrspace(1)*
;?   %v187.197 = load <19 x i16>, <19 x i16> addrspace(1)* %v187.196, align 2
;?   %v187 = bitcast <19 x i16> %v187.197 to <19 x i16>
;?   %v203.204 = mul i64 %row, 8
;?   %v203.205 = getelementptr i8, i8 addrspace(1)* %in, i64 %v203.204
;?   %v203.206 = getelementptr i8, i8 addrspace(1)* %v203.205, i64 4096
;?   %v203.207 = bitcast i8 addrspace(1)* %v203.206 to <8 x i8> addrspace(1)*
;?   %v203.208 = load <8 x i8>, <8 x i8> addrspace(1)* %v203.207, align 1
;?   %v203 = bitcast <8 x i8> %v203.208 to <8 x i8>
;?   %v204.205 = mul i64 %row, 38
;?   %v204.206 = getelementptr i8, i8 addrspace(1)* %in, i64 %v204.205
;?   %v204.207 = getelementptr i8, i8 addrspace(1)* %v204.206, i64 40960
;?   %v204.208 = bitcast i8 addrspace(1)* %v204.207 to <19 x i16> addrspace(1)*
;?   %v204.209 = load <19 x i16>, <19 x i16> addrspace(1)* %v204.208, align 2
;?   %v204 = bitcast <19 x i16> %v204.209 to <19 x i16>
;?   %v205.206 = mul i64 %row, 19
;?   %v205.207 = getelementptr i8, i8 addrspace(1)* %in, i64 %v205.206
;?   %v205.208 = getelementptr i8, i8 addrspace(1)* %v205.207, i64 12288
;?   %v205.209 = bitcast i8 addrspace(1)* %v205.208 to <19 x i8> addrspace(1)*
;?   %v205.210 = load <19 x i8>, <19 x i8> addrspace(1)* %v205.209, align 1
;?   %v205.211 = icmp sgt <19 x i8> %v205.210, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v205 = bitcast <19 x i1> %v205.211 to <19 x i1>
;?   %v242.244 = mul i64 %row, 8
;?   %v242.245 = getelementptr i8, i8 addrspace(1)* %in, i64 %v242.244
;?   %v242.246 = getelementptr i8, i8 addrspace(1)* %v242.245, i64 16384
;?   %v242.247 = bitcast i8 addrspace(1)* %v242.246 to <8 x i8> addrspace(1)*
;?   %v242.248 = load <8 x i8>, <8 x i8> addrspace(1)* %v242.247, align 1
;?   %v242 = bitcast <8 x i8> %v242.248 to <8 x i8>
;?   %v243.244 = mul i64 %row, 19
;?   %v243.245 = getelementptr i8, i8 addrspace(1)* %in, i64 %v243.244
;?   %v243.246 = getelementptr i8, i8 addrspace(1)* %v243.245, i64 20480
;?   %v243.247 = bitcast i8 addrspace(1)* %v243.246 to <19 x i8> addrspace(1)*
;?   %v243.248 = load <19 x i8>, <19 x i8> addrspace(1)* %v243.247, align 1
;?   %v243.249 = icmp sgt <19 x i8> %v243.248, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v243 = bitcast <19 x i1> %v243.249 to <19 x i1>
;?   %v249.250 = mul i64 %row, 8
;?   %v249.251 = getelementptr i8, i8 addrspace(1)* %in, i64 %v249.250
;?   %v249.252 = getelementptr i8, i8 addrspace(1)* %v249.251, i64 8192
;?   %v249.253 = bitcast i8 addrspace(1)* %v249.252 to <8 x i8> addrspace(1)*
;?   %v249.254 = load <8 x i8>, <8 x i8> addrspace(1)* %v249.253, align 1
;?   %v249.255 = icmp sgt <8 x i8> %v249.254, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v249 = bitcast <8 x i1> %v249.255 to <8 x i1>
;?   %v254.255 = mul i64 %row, 32
;?   %v254.256 = getelementptr i8, i8 addrspace(1)* %in, i64 %v254.255
;?   %v254.257 = getelementptr i8, i8 addrspace(1)* %v254.256, i64 77824
;?   %v254.258 = bitcast i8 addrspace(1)* %v254.257 to <8 x i32> addrspace(1)*
;?   %v254.259 = load <8 x i32>, <8 x i32> addrspace(1)* %v254.258, align 4
;?   %v254 = bitcast <8 x i32> %v254.259 to <8 x i32>
;?   %v256 = sub i64 15, %row
;?   %v257 = getelementptr [16 x [2 x <8 x i8>]], [16 x [2 x <8 x i8>]] addrspace(3)* @local255, i64 0, i64 %v256, i64 0
;?   store volatile <8 x i8> %v242, <8 x i8> addrspace(3)* %v257
;?   %v258 = getelementptr [16 x [2 x <8 x i8>]], [16 x [2 x <8 x i8>]] addrspace(3)* @local255, i64 0, i64 %v256, i64 1
;?   store volatile <8 x i8> %v203, <8 x i8> addrspace(3)* %v258
;?   %v259 = mul i64 %row, 1
;?   %v260 = getelementptr i8, i8 addrspace(1)* %in, i64 %v259
;?   %v261 = getelementptr i8, i8 addrspace(1)* %v260, i64 28905
;?   %v262 = bitcast i8 addrspace(1)* %v261 to i8 addrspace(1)*
;?   %v263 = load i8, i8 addrspace(1)* %v262, align 1
;?   %v264 = zext i8 %v263 to i64
;?   %v265 = and i64 %v264, 1
;?   %v266 = getelementptr [16 x [2 x <8 x i8>]], [16 x [2 x <8 x i8>]] addrspace(3)* @local255, i64 0, i64 %v256, i64 %v265
;?   %v267 = load volatile <8 x i8>, <8 x i8> addrspace(3)* %v266
;?   %v272.273 = mul i64 %row, 8
;?   %v272.274 = getelementptr i8, i8 addrspace(1)* %in, i64 %v272.273
;?   %v272.275 = getelementptr i8, i8 addrspace(1)* %v272.274, i64 20480
;?   %v272.276 = bitcast i8 addrspace(1)* %v272.275 to <8 x i8> addrspace(1)*
;?   %v272.277 = load <8 x i8>, <8 x i8> addrspace(1)* %v272.276, align 1
;?   %v272 = bitcast <8 x i8> %v272.277 to <8 x i8>
;?   %v273 = select i1 -1, <8 x i8> %v267, <8 x i8> %v131
;?   %v277.278 = mul i64 %row, 32
;?   %v277.279 = getelementptr i8, i8 addrspace(1)* %in, i64 %v277.278
;?   %v277.280 = getelementptr i8, i8 addrspace(1)* %v277.279, i64 94208
;?   %v277.281 = bitcast i8 addrspace(1)* %v277.280 to <8 x i32> addrspace(1)*
;?   %v277.282 = load <8 x i32>, <8 x i32> addrspace(1)* %v277.281, align 4
;?   %v277 = bitcast <8 x i32> %v277.282 to <8 x i32>
;?   %v296.297 = mul i64 %row, 38
;?   %v296.298 = getelementptr i8, i8 addrspace(1)* %in, i64 %v296.297
;?   %v296.299 = getelementptr i8, i8 addrspace(1)* %v296.298, i64 32768
;?   %v296.300 = bitcast i8 addrspace(1)* %v296.299 to <19 x i16> addrspace(1)*
;?   %v296.301 = load <19 x i16>, <19 x i16> addrspace(1)* %v296.300, align 2
;?   %v296 = bitcast <19 x i16> %v296.301 to <19 x i16>
;?   %v317.318 = mul i64 %row, 1
;?   %v317.319 = getelementptr i8, i8 addrspace(1)* %in, i64 %v317.318
;?   %v317.320 = getelementptr i8, i8 addrspace(1)* %v317.319, i64 12288
;?   %v317.321 = bitcast i8 addrspace(1)* %v317.320 to i8 addrspace(1)*
;?   %v317.322 = load i8, i8 addrspace(1)* %v317.321, align 1
;?   %v317 = bitcast i8 %v317.322 to i8
;?   %v318 = mul i64 %row, 1
;?   %v319 = getelementptr i8, i8 addrspace(1)* %in, i64 %v318
;?   %v320 = getelementptr i8, i8 addrspace(1)* %v319, i64 29008
;?   %v321 = bitcast i8 addrspace(1)* %v320 to i8 addrspace(1)*
;?   %v322 = load i8, i8 addrspace(1)* %v321, align 1
;?   %v323 = icmp sgt i8 %v322, 2
;?   %v324 = mul i64 %row, 8
;?   %v325 = getelementptr i8, i8 addrspace(1)* %in, i64 %v324
;?   %v326 = getelementptr i8, i8 addrspace(1)* %v325, i64 8510
;?   %v327 = bitcast i8 addrspace(1)* %v326 to <8 x i8> addrspace(1)*
;?   %v328 = load <8 x i8>, <8 x i8> addrspace(1)* %v327, align 1
;?   %v329 = select i1 %v323, <8 x i8> %v273, <8 x i8> %v328
;?   %v347 = mul i64 %row, 8
;?   %v348 = getelementptr i8, i8 addrspace(1)* %out, i64 %v347
;?   %v349 = getelementptr i8, i8 addrspace(1)* %v348, i64 8192
;?   %v350 = bitcast i8 addrspace(1)* %v349 to <8 x i8> addrspace(1)*
;?   store <8 x i8> %v329, <8 x i8> addrspace(1)* %v350, align 1
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   store i8 0, i8* @doubt
;?   ret void
;? }
