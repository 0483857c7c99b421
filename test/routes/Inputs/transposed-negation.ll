; ptl: %v262: element 1 is 99, not -4624550
; rows: 16
; result: 8 i32 %v262
declare i64 @_Z13get_global_idj(i32)
declare <16 x i32> @llvm.fshr.v16i32(<16 x i32>, <16 x i32>, <16 x i32>)
declare <16 x i32> @llvm.masked.load.v16i32.p1v16i32(<16 x i32> addrspace(1)*, i32, <16 x i1>, <16 x i32>)
declare <16 x i32> @llvm.umin.v16i32(<16 x i32>, <16 x i32>)
declare <16 x i32> @llvm.usub.sat.v16i32(<16 x i32>, <16 x i32>)
declare <8 x i32> @llvm.umax.v8i32(<8 x i32>, <8 x i32>)
declare i32 @llvm.vector.reduce.umax.v16i32(<16 x i32>)
declare {<16 x i32>,<16 x i1>} @llvm.ssub.with.overflow.v16i32(<16 x i32>, <16 x i32>)

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v85.86 = mul i64 %row, 64
  %v85.87 = getelementptr i8, i8 addrspace(1)* %in, i64 %v85.86
  %v85.88 = getelementptr i8, i8 addrspace(1)* %v85.87, i64 65536
  %v85.89 = bitcast i8 addrspace(1)* %v85.88 to <16 x i32> addrspace(1)*
  %v85.90 = load <16 x i32>, <16 x i32> addrspace(1)* %v85.89, align 4
  %v85 = bitcast <16 x i32> %v85.90 to <16 x i32>
  %v91.92 = mul i64 %row, 64
  %v91.93 = getelementptr i8, i8 addrspace(1)* %in, i64 %v91.92
  %v91.94 = getelementptr i8, i8 addrspace(1)* %v91.93, i64 69632
  %v91.95 = bitcast i8 addrspace(1)* %v91.94 to <16 x i32> addrspace(1)*
  %v91.96 = load <16 x i32>, <16 x i32> addrspace(1)* %v91.95, align 4
  %v91 = bitcast <16 x i32> %v91.96 to <16 x i32>
  %v92.93 = mul i64 %row, 64
  %v92.94 = getelementptr i8, i8 addrspace(1)* %in, i64 %v92.93
  %v92.95 = getelementptr i8, i8 addrspace(1)* %v92.94, i64 73728
  %v92.96 = bitcast i8 addrspace(1)* %v92.95 to <16 x i32> addrspace(1)*
  %v92.97 = load <16 x i32>, <16 x i32> addrspace(1)* %v92.96, align 4
  %v92 = bitcast <16 x i32> %v92.97 to <16 x i32>
  %v93.94 = mul i64 %row, 4
  %v93.95 = getelementptr i8, i8 addrspace(1)* %in, i64 %v93.94
  %v93.96 = getelementptr i8, i8 addrspace(1)* %v93.95, i64 77824
  %v93.97 = bitcast i8 addrspace(1)* %v93.96 to i32 addrspace(1)*
  %v93.98 = load i32, i32 addrspace(1)* %v93.97, align 4
  %v93 = bitcast i32 %v93.98 to i32
  %v94 = mul i64 %row, 64
  %v95 = getelementptr i8, i8 addrspace(1)* %in, i64 %v94
  %v96 = getelementptr i8, i8 addrspace(1)* %v95, i64 86936
  %v97 = bitcast i8 addrspace(1)* %v96 to <16 x i32> addrspace(1)*
  %v98 = load <16 x i32>, <16 x i32> addrspace(1)* %v97, align 4
  %v99 = sub <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>, %v98
  %v100.101 = mul i64 %row, 4
  %v100.102 = getelementptr i8, i8 addrspace(1)* %in, i64 %v100.101
  %v100.103 = getelementptr i8, i8 addrspace(1)* %v100.102, i64 86016
  %v100.104 = bitcast i8 addrspace(1)* %v100.103 to i32 addrspace(1)*
  %v100.105 = load i32, i32 addrspace(1)* %v100.104, align 4
  %v100 = bitcast i32 %v100.105 to i32
  %v101.102 = mul i64 %row, 4
  %v101.103 = getelementptr i8, i8 addrspace(1)* %in, i64 %v101.102
  %v101.104 = getelementptr i8, i8 addrspace(1)* %v101.103, i64 90112
  %v101.105 = bitcast i8 addrspace(1)* %v101.104 to i32 addrspace(1)*
  %v101.106 = load i32, i32 addrspace(1)* %v101.105, align 4
  %v101 = bitcast i32 %v101.106 to i32
  %v102 = icmp eq i32 %v93, %v93
  %v117.118 = mul i64 %row, 4
  %v117.119 = getelementptr i8, i8 addrspace(1)* %in, i64 %v117.118
  %v117.120 = getelementptr i8, i8 addrspace(1)* %v117.119, i64 65536
  %v117.121 = bitcast i8 addrspace(1)* %v117.120 to i32 addrspace(1)*
  %v117.122 = load i32, i32 addrspace(1)* %v117.121, align 4
  %v117 = bitcast i32 %v117.122 to i32
  %v128.129 = mul i64 %row, 64
  %v128.130 = getelementptr i8, i8 addrspace(1)* %in, i64 %v128.129
  %v128.131 = getelementptr i8, i8 addrspace(1)* %v128.130, i64 77824
  %v128.132 = bitcast i8 addrspace(1)* %v128.131 to <16 x i32> addrspace(1)*
  %v128.133 = load <16 x i32>, <16 x i32> addrspace(1)* %v128.132, align 4
  %v128 = bitcast <16 x i32> %v128.133 to <16 x i32>
  %v141.142 = mul i64 %row, 64
  %v141.143 = getelementptr i8, i8 addrspace(1)* %in, i64 %v141.142
  %v141.144 = getelementptr i8, i8 addrspace(1)* %v141.143, i64 81920
  %v141.145 = bitcast i8 addrspace(1)* %v141.144 to <16 x i32> addrspace(1)*
  %v141.146 = load <16 x i32>, <16 x i32> addrspace(1)* %v141.145, align 4
  %v141 = bitcast <16 x i32> %v141.146 to <16 x i32>
  %v148.149 = mul i64 %row, 4
  %v148.150 = getelementptr i8, i8 addrspace(1)* %in, i64 %v148.149
  %v148.151 = getelementptr i8, i8 addrspace(1)* %v148.150, i64 86016
  %v148.152 = bitcast i8 addrspace(1)* %v148.151 to i32 addrspace(1)*
  %v148.153 = load i32, i32 addrspace(1)* %v148.152, align 4
  %v148 = bitcast i32 %v148.153 to i32
  %v149 = mul i64 %row, 4
  %v150 = getelementptr i8, i8 addrspace(1)* %in, i64 %v149
  %v151 = getelementptr i8, i8 addrspace(1)* %v150, i64 95260
  %v152 = bitcast i8 addrspace(1)* %v151 to i32 addrspace(1)*
  %v153 = load i32, i32 addrspace(1)* %v152, align 4
  %v154 = urem i32 %v153, 5
  %v155 = trunc i32 %v154 to i8
  %v156 = mul i64 %row, 4
  %v157 = getelementptr i8, i8 addrspace(1)* %in, i64 %v156
  %v158 = getelementptr i8, i8 addrspace(1)* %v157, i64 74976
  %v159 = bitcast i8 addrspace(1)* %v158 to i32 addrspace(1)*
  %v160 = load i32, i32 addrspace(1)* %v159, align 4
  br label %head161
head161:
  %round164 = phi i8 [0, %entry], [%v206, %latch162]
  %carried165 = phi i32 [%v160, %entry], [%v101, %latch162]
  %carried166 = phi <16 x i32> [%v141, %entry], [%v205, %latch162]
  %carried167 = phi <16 x i32> [%v141, %entry], [%v191, %latch162]
  %v182.183 = mul i64 %row, 64
  %v182.184 = getelementptr i8, i8 addrspace(1)* %in, i64 %v182.183
  %v182.185 = getelementptr i8, i8 addrspace(1)* %v182.184, i64 94208
  %v182.186 = bitcast i8 addrspace(1)* %v182.185 to <16 x i32> addrspace(1)*
  %v182.187 = load <16 x i32>, <16 x i32> addrspace(1)* %v182.186, align 4
  %v182 = bitcast <16 x i32> %v182.187 to <16 x i32>
  %v184.185 = mul i64 %row, 9
  %v184.186 = getelementptr i8, i8 addrspace(1)* %in, i64 %v184.185
  %v184.187 = getelementptr i8, i8 addrspace(1)* %v184.186, i64 0
  %v184.188 = bitcast i8 addrspace(1)* %v184.187 to <9 x i8> addrspace(1)*
  %v184.189 = load <9 x i8>, <9 x i8> addrspace(1)* %v184.188, align 1
  %v184 = bitcast <9 x i8> %v184.189 to <9 x i8>
  %v190.191 = mul i64 %row, 64
  %v190.192 = getelementptr i8, i8 addrspace(1)* %in, i64 %v190.191
  %v190.193 = getelementptr i8, i8 addrspace(1)* %v190.192, i64 69632
  %v190.194 = bitcast i8 addrspace(1)* %v190.193 to <16 x i32> addrspace(1)*
  %v190.195 = load <16 x i32>, <16 x i32> addrspace(1)* %v190.194, align 4
  %v190 = bitcast <16 x i32> %v190.195 to <16 x i32>
  br i1 %v102, label %exit163, label %latch162
latch162:
  %v191.192 = mul i64 %row, 64
  %v191.193 = getelementptr i8, i8 addrspace(1)* %in, i64 %v191.192
  %v191.194 = getelementptr i8, i8 addrspace(1)* %v191.193, i64 73728
  %v191.195 = bitcast i8 addrspace(1)* %v191.194 to <16 x i32> addrspace(1)*
  %v191.196 = load <16 x i32>, <16 x i32> addrspace(1)* %v191.195, align 4
  %v191 = bitcast <16 x i32> %v191.196 to <16 x i32>
  %v193.194 = mul i64 %row, 36
  %v193.195 = getelementptr i8, i8 addrspace(1)* %in, i64 %v193.194
  %v193.196 = getelementptr i8, i8 addrspace(1)* %v193.195, i64 77824
  %v193.197 = bitcast i8 addrspace(1)* %v193.196 to <9 x i32> addrspace(1)*
  %v193.198 = load <9 x i32>, <9 x i32> addrspace(1)* %v193.197, align 4
  %v193 = bitcast <9 x i32> %v193.198 to <9 x i32>
  %v194.195 = mul i64 %row, 64
  %v194.196 = getelementptr i8, i8 addrspace(1)* %in, i64 %v194.195
  %v194.197 = getelementptr i8, i8 addrspace(1)* %v194.196, i64 81920
  %v194.198 = bitcast i8 addrspace(1)* %v194.197 to <16 x i32> addrspace(1)*
  %v194.199 = load <16 x i32>, <16 x i32> addrspace(1)* %v194.198, align 4
  %v194 = bitcast <16 x i32> %v194.199 to <16 x i32>
  %v198.199 = mul i64 %row, 36
  %v198.200 = getelementptr i8, i8 addrspace(1)* %in, i64 %v198.199
  %v198.201 = getelementptr i8, i8 addrspace(1)* %v198.200, i64 86016
  %v198.202 = bitcast i8 addrspace(1)* %v198.201 to <9 x i32> addrspace(1)*
  %v198.203 = load <9 x i32>, <9 x i32> addrspace(1)* %v198.202, align 4
  %v198 = bitcast <9 x i32> %v198.203 to <9 x i32>
  %v200.201 = mul i64 %row, 16
  %v200.202 = getelementptr i8, i8 addrspace(1)* %in, i64 %v200.201
  %v200.203 = getelementptr i8, i8 addrspace(1)* %v200.202, i64 24576
  %v200.204 = bitcast i8 addrspace(1)* %v200.203 to <16 x i8> addrspace(1)*
  %v200.205 = load <16 x i8>, <16 x i8> addrspace(1)* %v200.204, align 1
  %v200.206 = icmp sgt <16 x i8> %v200.205, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
  %v200 = bitcast <16 x i1> %v200.206 to <16 x i1>
  %v201 = mul i64 %row, 64
  %v202 = getelementptr i8, i8 addrspace(1)* %in, i64 %v201
  %v203 = getelementptr i8, i8 addrspace(1)* %v202, i64 70620
  %v204 = bitcast i8 addrspace(1)* %v203 to <16 x i32> addrspace(1)*
  %v205 = load <16 x i32>, <16 x i32> addrspace(1)* %v204, align 4
  %v206 = add i8 %round164, 1
  %v207 = icmp ult i8 %round164, %v155
  br i1 %v207, label %head161, label %exit163
exit163:
  %v208 = phi i32 [%carried165, %head161], [%v101, %latch162]
  %v209 = phi <16 x i32> [%v99, %head161], [%v205, %latch162]
  %v210 = phi <16 x i32> [%v182, %head161], [%v191, %latch162]
  %v211 = shufflevector <16 x i32> %v209, <16 x i32> %v209, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 1, i32 3, i32 5, i32 7>
  %v261.262 = mul i64 %row, 16
  %v261.263 = getelementptr i8, i8 addrspace(1)* %in, i64 %v261.262
  %v261.264 = getelementptr i8, i8 addrspace(1)* %v261.263, i64 0
  %v261.265 = bitcast i8 addrspace(1)* %v261.264 to <16 x i8> addrspace(1)*
  %v261.266 = load <16 x i8>, <16 x i8> addrspace(1)* %v261.265, align 1
  %v261 = bitcast <16 x i8> %v261.266 to <16 x i8>
  %v262 = call <8 x i32> @llvm.umax.v8i32(<8 x i32> %v211, <8 x i32> <i32 99, i32 99, i32 99, i32 99, i32 99, i32 99, i32 99, i32 99>)
  %v267.268 = mul i64 %row, 64
  %v267.269 = getelementptr i8, i8 addrspace(1)* %in, i64 %v267.268
  %v267.270 = getelementptr i8, i8 addrspace(1)* %v267.269, i64 73728
  %v267.271 = bitcast i8 addrspace(1)* %v267.270 to <16 x i32> addrspace(1)*
  %v267.272 = load <16 x i32>, <16 x i32> addrspace(1)* %v267.271, align 4
  %v267 = bitcast <16 x i32> %v267.272 to <16 x i32>
  %v284 = mul i64 %row, 32
  %v285 = getelementptr i8, i8 addrspace(1)* %out, i64 %v284
  %v286 = getelementptr i8, i8 addrspace(1)* %v285, i64 0
  %v287 = bitcast i8 addrspace(1)* %v286 to <8 x i32> addrspace(1)*
  store <8 x i32> %v262, <8 x i32> addrspace(1)* %v287, align 4
  ret void
}

;? ; rows: 16
;? ; result: 8 i32 %v262
;? declare i64 @_Z13get_global_idj(i32)
;? declare <16 x i32> @llvm.fshr.v16i32(<16 x i32>, <16 x i32>, <16 x i32>)
;? declare <16 x i32> @llvm.masked.load.v16i32.p1v16i32(<16 x i32> addrspace(1)*, i32, <16 x i1>, <16 x i32>)
;? declare <16 x i32> @llvm.umin.v16i32(<16 x i32>, <16 x i32>)
;? declare <16 x i32> @llvm.usub.sat.v16i32(<16 x i32>, <16 x i32>)
;? declare <8 x i32> @llvm.umax.v8i32(<8 x i32>, <8 x i32>)
;? declare i32 @llvm.vector.reduce.umax.v16i32(<16 x i32>)
;? declare {<16 x i32>,<16 x i1>} @llvm.ssub.with.overflow.v16i32(<16 x i32>, <16 x i32>)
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
;?   %offset = add i64 %own, 4096
;?   %place = getelementptr i8, i8 addrspace(1)* %out, i64 %offset
;?   store i8 %doubt, i8 addrspace(1)* %place
;?   ret void
;? }
;? define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
;? entry:
;?   %row = call i64 @_Z13get_global_idj(i32 0)
;?   %v85.86 = mul i64 %row, 64
;?   %v85.87 = getelementptr i8, i8 addrspace(1)* %in, i64 %v85.86
;?   %v85.88 = getelementptr i8, i8 addrspace(1)* %v85.87, i64 65536
;?   %v85.89 = bitcast i8 addrspace(1)* %v85.88 to <16 x i32> addrspace(1)*
;?   %v85.90 = load <16 x i32>, <16 x i32> addrspace(1)* %v85.89, align 4
;?   %v85 = bitcast <16 x i32> %v85.90 to <16 x i32>
;?   %v91.92 = mul i64 %row, 64
;?   %v91.93 = getelementptr i8, i8 addrspace(1)* %in, i64 %v91.92
;?   %v91.94 = getelementptr i8, i8 addrspace(1)* %v91.93, i64 69632
;?   %v91.95 = bitcast i8 addrspace(1)* %v91.94 to <16 x i32> addrspace(1)*
;?   %v91.96 = load <16 x i32>, <16 x i32> addrspace(1)* %v91.95, align 4
;?   %v91 = bitcast <16 x i32> %v91.96 to <16 x i32>
;?   %v92.93 = mul i64 %row, 64
;?   %v92.94 = getelementptr i8, i8 addrspace(1)* %in, i64 %v92.93
;?   %v92.95 = getelementptr i8, i8 addrspace(1)* %v92.94, i64 73728
;?   %v92.96 = bitcast i8 addrspace(1)* %v92.95 to <16 x i32> addrspace(1)*
;?   %v92.97 = load <16 x i32>, <16 x i32> addrspace(1)* %v92.96, align 4
;?   %v92 = bitcast <16 x i32> %v92.97 to <16 x i32>
;?   %v93.94 = mul i64 %row, 4
;?   %v93.95 = getelementptr i8, i8 addrspace(1)* %in, i64 %v93.94
;?   %v93.96 = getelementptr i8, i8 addrspace(1)* %v93.95, i64 77824
;?   %v93.97 = bitcast i8 addrspace(1)* %v93.96 to i32 addrspace(1)*
;?   %v93.98 = load i32, i32 addrspace(1)* %v93.97, align 4
;?   %v93 = bitcast i32 %v93.98 to i32
;?   %v94 = mul i64 %row, 64
;?   %v95 = getelementptr i8, i8 addrspace(1)* %in, i64 %v94
;?   %v96 = getelementptr i8, i8 addrspace(1)* %v95, i64 86936
;?   %v97 = bitcast i8 addrspace(1)* %v96 to <16 x i32> addrspace(1)*
;?   %v98 = load <16 x i32>, <16 x i32> addrspace(1)* %v97, align 4
;?   %v99 = sub <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>, %v98
;?   %v100.101 = mul i64 %row, 4
;?   %v100.102 = getelementptr i8, i8 addrspace(1)* %in, i64 %v100.101
;?   %v100.103 = getelementptr i8, i8 addrspace(1)* %v100.102, i64 86016
;?   %v100.104 = bitcast i8 addrspace(1)* %v100.103 to i32 addrspace(1)*
;?   %v100.105 = load i32, i32 addrspace(1)* %v100.104, align 4
;?   %v100 = bitcast i32 %v100.105 to i32
;?   %v101.102 = mul i64 %row, 4
;?   %v101.103 = getelementptr i8, i8 addrspace(1)* %in, i64 %v101.102
;?   %v101.104 = getelementptr i8, i8 addrspace(1)* %v101.103, i64 90112
;?   %v101.105 = bitcast i8 addrspace(1)* %v101.104 to i32 addrspace(1)*
;?   %v101.106 = load i32, i32 addrspace(1)* %v101.105, align 4
;?   %v101 = bitcast i32 %v101.106 to i32
;?   %v102 = icmp eq i32 %v93, %v93
;?   %v117.118 = mul i64 %row, 4
;?   %v117.119 = getelementptr i8, i8 addrspace(1)* %in, i64 %v117.118
;?   %v117.120 = getelementptr i8, i8 addrspace(1)* %v117.119, i64 65536
;?   %v117.121 = bitcast i8 addrspace(1)* %v117.120 to i32 addrspace(1)*
;?   %v117.122 = load i32, i32 addrspace(1)* %v117.121, align 4
;?   %v117 = bitcast i32 %v117.122 to i32
;?   %v128.129 = mul i64 %row, 64
;?   %v128.130 = getelementptr i8, i8 addrspace(1)* %in, i64 %v128.129
;?   %v128.131 = getelementptr i8, i8 addrspace(1)* %v128.130, i64 77824
;?   %v128.132 = bitcast i8 addrspace(1)* %v128.131 to <16 x i32> addrspace(1)*
;?   %v128.133 = load <16 x i32>, <16 x i32> addrspace(1)* %v128.132, align 4
;?   %v128 = bitcast <16 x i32> %v128.133 to <16 x i32>
;?   %v141.142 = mul i64 %row, 64
;?   %v141.143 = getelementptr i8, i8 addrspace(1)* %in, i64 %v141.142
;?   %v141.144 = getelementptr i8, i8 addrspace(1)* %v141.143, i64 81920
;?   %v141.145 = bitcast i8 addrspace(1)* %v141.144 to <16 x i32> addrspace(1)*
;?   %v141.146 = load <16 x i32>, <16 x i32> addrspace(1)* %v141.145, align 4
;?   %v141 = bitcast <16 x i32> %v141.146 to <16 x i32>
;?   %v148.149 = mul i64 %row, 4
;?   %v148.150 = getelementptr i8, i8 addrspace(1)* %in, i64 %v148.149
;?   %v148.151 = getelementptr i8, i8 addrspace(1)* %v148.150, i64 86016
;?   %v148.152 = bitcast i8 addrspace(1)* %v148.151 to i32 addrspace(1)*
;?   %v148.153 = load i32, i32 addrspace(1)* %v148.152, align 4
;?   %v148 = bitcast i32 %v148.153 to i32
;?   %v149 = mul i64 %row, 4
;?   %v150 = getelementptr i8, i8 addrspace(1)* %in, i64 %v149
;?   %v151 = getelementptr i8, i8 addrspace(1)* %v150, i64 95260
;?   %v152 = bitcast i8 addrspace(1)* %v151 to i32 addrspace(1)*
;?   %v153 = load i32, i32 addrspace(1)* %v152, align 4
;?   %v154 = urem i32 %v153, 5
;?   %v155 = trunc i32 %v154 to i8
;?   %v156 = mul i64 %row, 4
;?   %v157 = getelementptr i8, i8 addrspace(1)* %in, i64 %v156
;?   %v158 = getelementptr i8, i8 addrspace(1)* %v157, i64 74976
;?   %v159 = bitcast i8 addrspace(1)* %v158 to i32 addrspace(1)*
;?   %v160 = load i32, i32 addrspace(1)* %v159, align 4
;?   br label %head161
;? head161:
;?   %round164 = phi i8 [0, %entry], [%v206, %latch162]
;?   %carried165 = phi i32 [%v160, %entry], [%v101, %latch162]
;?   %carried166 = phi <16 x i32> [%v141, %entry], [%v205, %latch162]
;?   %carried167 = phi <16 x i32> [%v141, %entry], [%v191, %latch162]
;?   %v182.183 = mul i64 %row, 64
;?   %v182.184 = getelementptr i8, i8 addrspace(1)* %in, i64 %v182.183
;?   %v182.185 = getelementptr i8, i8 addrspace(1)* %v182.184, i64 94208
;?   %v182.186 = bitcast i8 addrspace(1)* %v182.185 to <16 x i32> addrspace(1)*
;?   %v182.187 = load <16 x i32>, <16 x i32> addrspace(1)* %v182.186, align 4
;?   %v182 = bitcast <16 x i32> %v182.187 to <16 x i32>
;?   %v184.185 = mul i64 %row, 9
;?   %v184.186 = getelementptr i8, i8 addrspace(1)* %in, i64 %v184.185
;?   %v184.187 = getelementptr i8, i8 addrspace(1)* %v184.186, i64 0
;?   %v184.188 = bitcast i8 addrspace(1)* %v184.187 to <9 x i8> addrspace(1)*
;?   %v184.189 = load <9 x i8>, <9 x i8> addrspace(1)* %v184.188, align 1
;?   %v184 = bitcast <9 x i8> %v184.189 to <9 x i8>
;?   %v190.191 = mul i64 %row, 64
;?   %v190.192 = getelementptr i8, i8 addrspace(1)* %in, i64 %v190.191
;?   %v190.193 = getelementptr i8, i8 addrspace(1)* %v190.192, i64 69632
;?   %v190.194 = bitcast i8 addrspace(1)* %v190.193 to <16 x i32> addrspace(1)*
;?   %v190.195 = load <16 x i32>, <16 x i32> addrspace(1)* %v190.194, align 4
;?   %v190 = bitcast <16 x i32> %v190.195 to <16 x i32>
;?   br i1 %v102, label %exit163, label %latch162
;? latch162:
;?   %v191.192 = mul i64 %row, 64
;?   %v191.193 = getelementptr i8, i8 addrspace(1)* %in, i64 %v191.192
;?   %v191.194 = getelementptr i8, i8 addrspace(1)* %v191.193, i64 73728
;?   %v191.195 = bitcast i8 addrspace(1)* %v191.194 to <16 x i32> addrspace(1)*
;?   %v191.196 = load <16 x i32>, <16 x i32> addrspace(1)* %v191.195, align 4
;?   %v191 = bitcast <16 x i32> %v191.196 to <16 x i32>
;?   %v193.194 = mul i64 %row, 36
;?   %v193.195 = getelementptr i8, i8 addrspace(1)* %in, i64 %v193.194
;?   %v193.196 = getelementptr i8, i8 addrspace(1)* %v193.195, i64 77824
;?   %v193.197 = bitcast i8 addrspace(1)* %v193.196 to <9 x i32> addrspace(1)*
;?   %v193.198 = load <9 x i32>, <9 x i32> addrspace(1)* %v193.197, align 4
;?   %v193 = bitcast <9 x i32> %v193.198 to <9 x i32>
;?   %v194.195 = mul i64 %row, 64
;?   %v194.196 = getelementptr i8, i8 addrspace(1)* %in, i64 %v194.195
;?   %v194.197 = getelementptr i8, i8 addrspace(1)* %v194.196, i64 81920
;?   %v194.198 = bitcast i8 addrspace(1)* %v194.197 to <16 x i32> addrspace(1)*
;?   %v194.199 = load <16 x i32>, <16 x i32> addrspace(1)* %v194.198, align 4
;?   %v194 = bitcast <16 x i32> %v194.199 to <16 x i32>
;?   %v198.199 = mul i64 %row, 36
;?   %v198.200 = getelementptr i8, i8 addrspace(1)* %in, i64 %v198.199
;?   %v198.201 = getelementptr i8, i8 addrspace(1)* %v198.200, i64 86016
;?   %v198.202 = bitcast i8 addrspace(1)* %v198.201 to <9 x i32> addrspace(1)*
;?   %v198.203 = load <9 x i32>, <9 x i32> addrspace(1)* %v198.202, align 4
;?   %v198 = bitcast <9 x i32> %v198.203 to <9 x i32>
;?   %v200.201 = mul i64 %row, 16
;?   %v200.202 = getelementptr i8, i8 addrspace(1)* %in, i64 %v200.201
;?   %v200.203 = getelementptr i8, i8 addrspace(1)* %v200.202, i64 24576
;?   %v200.204 = bitcast i8 addrspace(1)* %v200.203 to <16 x i8> addrspace(1)*
;?   %v200.205 = load <16 x i8>, <16 x i8> addrspace(1)* %v200.204, align 1
;?   %v200.206 = icmp sgt <16 x i8> %v200.205, <i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2, i8 2>
;?   %v200 = bitcast <16 x i1> %v200.206 to <16 x i1>
;?   %v201 = mul i64 %row, 64
;?   %v202 = getelementptr i8, i8 addrspace(1)* %in, i64 %v201
;?   %v203 = getelementptr i8, i8 addrspace(1)* %v202, i64 70620
;?   %v204 = bitcast i8 addrspace(1)* %v203 to <16 x i32> addrspace(1)*
;?   %v205 = load <16 x i32>, <16 x i32> addrspace(1)* %v204, align 4
;?   %v206 = add i8 %round164, 1
;?   %v207 = icmp ult i8 %round164, %v155
;?   br i1 %v207, label %head161, label %exit163
;? exit163:
;?   %v208 = phi i32 [%carried165, %head161], [%v101, %latch162]
;?   %v209 = phi <16 x i32> [%v99, %head161], [%v205, %latch162]
;?   %v210 = phi <16 x i32> [%v182, %head161], [%v191, %latch162]
;?   %v211 = shufflevector <16 x i32> %v209, <16 x i32> %v209, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 1, i32 3, i32 5, i32 7>
;?   %v261.262 = mul i64 %row, 16
;?   %v261.263 = getelementptr i8, i8 addrspace(1)* %in, i64 %v261.262
;?   %v261.264 = getelementptr i8, i8 addrspace(1)* %v261.263, i64 0
;?   %v261.265 = bitcast i8 addrspace(1)* %v261.264 to <16 x i8> addrspace(1)*
;?   %v261.266 = load <16 x i8>, <16 x i8> addrspace(1)* %v261.265, align 1
;?   %v261 = bitcast <16 x i8> %v261.266 to <16 x i8>
;?   %v262 = call <8 x i32> @llvm.umax.v8i32(<8 x i32> %v211, <8 x i32> <i32 99, i32 99, i32 99, i32 99, i32 99, i32 99, i32 99, i32 99>)
;?   %v267.268 = mul i64 %row, 64
;?   %v267.269 = getelementptr i8, i8 addrspace(1)* %in, i64 %v267.268
;?   %v267.270 = getelementptr i8, i8 addrspace(1)* %v267.269, i64 73728
;?   %v267.271 = bitcast i8 addrspace(1)* %v267.270 to <16 x i32> addrspace(1)*
;?   %v267.272 = load <16 x i32>, <16 x i32> addrspace(1)* %v267.271, align 4
;?   %v267 = bitcast <16 x i32> %v267.272 to <16 x i32>
;?   %v284 = mul i64 %row, 32
;?   %v285 = getelementptr i8, i8 addrspace(1)* %out, i64 %v284
;?   %v286 = getelementptr i8, i8 addrspace(1)* %v285, i64 0
;?   %v287 = bitcast i8 addrspace(1)* %v286 to <8 x i32> addrspace(1)*
;?   store <8 x i32> %v262, <8 x i32> addrspace(1)* %v287, align 4
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   store i8 0, i8* @doubt
;?   ret void
;? }
