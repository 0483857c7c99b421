; bmg: parts of wider accesses: loads that overlap an earlier load or store lose bytes
; rows: 1
; result: 512 i8 parts of wider accesses
define void @f(i8 addrspace(1)* noalias %in, i8 addrspace(1)* noalias %out) {
  ; The wide load and store.
  %byte1 = getelementptr i8, i8 addrspace(1)* %in, i64 20480
  %place1 = bitcast i8 addrspace(1)* %byte1 to <16 x i32> addrspace(1)*
  %value1 = load <16 x i32>, <16 x i32> addrspace(1)* %place1, align 4
  %byte2 = getelementptr i8, i8 addrspace(1)* %out, i64 0
  %place2 = bitcast i8 addrspace(1)* %byte2 to <16 x i32> addrspace(1)*
  store <16 x i32> %value1, <16 x i32> addrspace(1)* %place2, align 4
  ; A part of the load.
  %byte3 = getelementptr i8, i8 addrspace(1)* %in, i64 20484
  %place3 = bitcast i8 addrspace(1)* %byte3 to <8 x i32> addrspace(1)*
  %value3 = load <8 x i32>, <8 x i32> addrspace(1)* %place3, align 4
  %byte4 = getelementptr i8, i8 addrspace(1)* %out, i64 64
  %place4 = bitcast i8 addrspace(1)* %byte4 to <8 x i32> addrspace(1)*
  store <8 x i32> %value3, <8 x i32> addrspace(1)* %place4, align 4
  ; A part of the store.
  %byte5 = getelementptr i8, i8 addrspace(1)* %out, i64 8
  %place5 = bitcast i8 addrspace(1)* %byte5 to <3 x i32> addrspace(1)*
  %value5 = load <3 x i32>, <3 x i32> addrspace(1)* %place5, align 4
  %byte6 = getelementptr i8, i8 addrspace(1)* %out, i64 128
  %place6 = bitcast i8 addrspace(1)* %byte6 to <3 x i32> addrspace(1)*
  store <3 x i32> %value5, <3 x i32> addrspace(1)* %place6, align 4
  ; A number across two of its lanes.
  %byte7 = getelementptr i8, i8 addrspace(1)* %out, i64 4
  %place7 = bitcast i8 addrspace(1)* %byte7 to i64 addrspace(1)*
  %value7 = load i64, i64 addrspace(1)* %place7, align 4
  %byte8 = getelementptr i8, i8 addrspace(1)* %out, i64 160
  %place8 = bitcast i8 addrspace(1)* %byte8 to i64 addrspace(1)*
  store i64 %value7, i64 addrspace(1)* %place8, align 4
  ; An odd part of that number.
  %byte9 = getelementptr i8, i8 addrspace(1)* %out, i64 160
  %place9 = bitcast i8 addrspace(1)* %byte9 to <3 x i8> addrspace(1)*
  %value9 = load <3 x i8>, <3 x i8> addrspace(1)* %place9, align 4
  %byte10 = getelementptr i8, i8 addrspace(1)* %out, i64 192
  %place10 = bitcast i8 addrspace(1)* %byte10 to <3 x i8> addrspace(1)*
  store <3 x i8> %value9, <3 x i8> addrspace(1)* %place10, align 4
  ret void
}
