; bmg: %v282: element 49 is 32768.0, not NaN
; rows: 4
; result: 16 i16 a cell
; result: 16 i16 a cell
; result: 6 i16 %v269
; result: 48 i32 %v281
; result: 24 half %v282
; result: 6 i16 %v309
; result: 128 i8 %v336
declare i64 @_Z13get_global_idj(i32)
define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v269.270 = mul i64 %row, 12
  %v269.271 = getelementptr i8, i8 addrspace(1)* %in, i64 %v269.270
  %v269.272 = getelementptr i8, i8 addrspace(1)* %v269.271, i64 53248
  %v269.273 = bitcast i8 addrspace(1)* %v269.272 to <6 x i16> addrspace(1)*
  %v269.274 = load <6 x i16>, <6 x i16> addrspace(1)* %v269.273, align 2
  %v269 = bitcast <6 x i16> %v269.274 to <6 x i16>
  %v270 = mul i64 %row, 12
  %v271 = getelementptr i8, i8 addrspace(1)* %out, i64 %v270
  %v272 = getelementptr i8, i8 addrspace(1)* %v271, i64 8192
  %v273 = bitcast i8 addrspace(1)* %v272 to <6 x i16> addrspace(1)*
  store <6 x i16> %v269, <6 x i16> addrspace(1)* %v273, align 2
  %v274 = mul i64 %row, 48
  %v275 = getelementptr i8, i8 addrspace(1)* %in, i64 %v274
  %v276 = getelementptr i8, i8 addrspace(1)* %v275, i64 143546
  %v277 = bitcast i8 addrspace(1)* %v276 to <24 x half> addrspace(1)*
  %v278 = load <24 x half>, <24 x half> addrspace(1)* %v277, align 2
  %v279 = shufflevector <24 x half> %v278, <24 x half> poison, <24 x i32> <i32 0, i32 0, i32 2, i32 3, i32 4, i32 1, i32 6, i32 7, i32 8, i32 2, i32 10, i32 11, i32 12, i32 3, i32 14, i32 15, i32 16, i32 4, i32 18, i32 19, i32 20, i32 5, i32 22, i32 23>
  %v280 = fcmp oeq <24 x half> %v278, %v279
  %v281.282 = mul i64 %row, 48
  %v281.283 = getelementptr i8, i8 addrspace(1)* %in, i64 %v281.282
  %v281.284 = getelementptr i8, i8 addrspace(1)* %v281.283, i64 20480
  %v281.285 = bitcast i8 addrspace(1)* %v281.284 to <48 x i8> addrspace(1)*
  %v281.286 = load <48 x i8>, <48 x i8> addrspace(1)* %v281.285, align 1
  %v281.287 = icmp sgt <48 x i8> %v281.286, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v281 = bitcast <48 x i1> %v281.287 to <48 x i1>
  %v282 = select <24 x i1> %v280, <24 x half> %v279, <24 x half> %v278
  %v283 = select <48 x i1> %v281, <48 x i32> <i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7, i32 7>, <48 x i32> <i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3>
  %v284 = mul i64 %row, 192
  %v285 = getelementptr i8, i8 addrspace(1)* %out, i64 %v284
  %v286 = getelementptr i8, i8 addrspace(1)* %v285, i64 12288
  %v287 = bitcast i8 addrspace(1)* %v286 to <48 x i32> addrspace(1)*
  store <48 x i32> %v283, <48 x i32> addrspace(1)* %v287, align 4
  %v288 = mul i64 %row, 48
  %v289 = getelementptr i8, i8 addrspace(1)* %out, i64 %v288
  %v290 = getelementptr i8, i8 addrspace(1)* %v289, i64 16384
  %v291 = bitcast i8 addrspace(1)* %v290 to <24 x half> addrspace(1)*
  store <24 x half> %v282, <24 x half> addrspace(1)* %v291, align 2
  %v309.310 = mul i64 %row, 12
  %v309.311 = getelementptr i8, i8 addrspace(1)* %in, i64 %v309.310
  %v309.312 = getelementptr i8, i8 addrspace(1)* %v309.311, i64 45056
  %v309.313 = bitcast i8 addrspace(1)* %v309.312 to <6 x i16> addrspace(1)*
  %v309.314 = load <6 x i16>, <6 x i16> addrspace(1)* %v309.313, align 2
  %v309 = bitcast <6 x i16> %v309.314 to <6 x i16>
  %v323 = mul i64 %row, 12
  %v324 = getelementptr i8, i8 addrspace(1)* %out, i64 %v323
  %v325 = getelementptr i8, i8 addrspace(1)* %v324, i64 20480
  %v326 = bitcast i8 addrspace(1)* %v325 to <6 x i16> addrspace(1)*
  store <6 x i16> %v309, <6 x i16> addrspace(1)* %v326, align 2
  %v336.337 = mul i64 %row, 128
  %v336.338 = getelementptr i8, i8 addrspace(1)* %in, i64 %v336.337
  %v336.339 = getelementptr i8, i8 addrspace(1)* %v336.338, i64 4096
  %v336.340 = bitcast i8 addrspace(1)* %v336.339 to <128 x i8> addrspace(1)*
  %v336.341 = load <128 x i8>, <128 x i8> addrspace(1)* %v336.340, align 1
  %v336 = bitcast <128 x i8> %v336.341 to <128 x i8>
  %v348 = mul i64 %row, 128
  %v349 = getelementptr i8, i8 addrspace(1)* %out, i64 %v348
  %v350 = getelementptr i8, i8 addrspace(1)* %v349, i64 24576
  %v351 = bitcast i8 addrspace(1)* %v350 to <128 x i8> addrspace(1)*
  store <128 x i8> %v336, <128 x i8> addrspace(1)* %v351, align 1
  ret void
}
