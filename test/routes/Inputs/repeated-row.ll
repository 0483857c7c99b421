; icllp: %v179: element 17 is 5, not -22
; rows: 16
; result: 1 i16 a cell
; result: 16 i16 a cell
; result: 32 i16 %v179
declare i64 @_Z13get_global_idj(i32)
@cell9 = internal addrspace(3) global [16 x <16 x i16>] undef
@local140 = internal addrspace(3) global [16 x [3 x <23 x i16>]] undef
@local198 = internal addrspace(3) global [16 x [3 x <23 x i16>]] undef
@local227 = internal addrspace(3) global [16 x [1 x <16 x i64>]] undef

define void @f(i8 addrspace(1)* %in, i8 addrspace(1)* %out) {
entry:
  %row = call i64 @_Z13get_global_idj(i32 0)
  %v1 = mul i64 %row, 2
  %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
  %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
  %v4 = bitcast i8 addrspace(1)* %v3 to i16 addrspace(1)*
  %v5 = mul i64 %row, 32
  %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
  %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
  %v8 = bitcast i8 addrspace(1)* %v7 to <16 x i16> addrspace(1)*
  %v10 = getelementptr [16 x <16 x i16>], [16 x <16 x i16>] addrspace(3)* @cell9, i64 0, i64 %row
  %v11 = mul i64 %row, 32
  %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
  %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 49600
  %v14 = bitcast i8 addrspace(1)* %v13 to <16 x i16> addrspace(1)*
  %v15 = load <16 x i16>, <16 x i16> addrspace(1)* %v14, align 2
  store <16 x i16> %v15, <16 x i16> addrspace(3)* %v10, align 2
  %v29.30 = mul i64 %row, 32
  %v29.31 = getelementptr i8, i8 addrspace(1)* %in, i64 %v29.30
  %v29.32 = getelementptr i8, i8 addrspace(1)* %v29.31, i64 32768
  %v29.33 = bitcast i8 addrspace(1)* %v29.32 to <16 x i16> addrspace(1)*
  %v29.34 = load <16 x i16>, <16 x i16> addrspace(1)* %v29.33, align 2
  %v29 = bitcast <16 x i16> %v29.34 to <16 x i16>
  %v42.43 = mul i64 %row, 32
  %v42.44 = getelementptr i8, i8 addrspace(1)* %in, i64 %v42.43
  %v42.45 = getelementptr i8, i8 addrspace(1)* %v42.44, i64 36864
  %v42.46 = bitcast i8 addrspace(1)* %v42.45 to <16 x i16> addrspace(1)*
  %v42.47 = load <16 x i16>, <16 x i16> addrspace(1)* %v42.46, align 2
  %v42 = bitcast <16 x i16> %v42.47 to <16 x i16>
  %v43.44 = mul i64 %row, 32
  %v43.45 = getelementptr i8, i8 addrspace(1)* %in, i64 %v43.44
  %v43.46 = getelementptr i8, i8 addrspace(1)* %v43.45, i64 40960
  %v43.47 = bitcast i8 addrspace(1)* %v43.46 to <16 x i16> addrspace(1)*
  %v43.48 = load <16 x i16>, <16 x i16> addrspace(1)* %v43.47, align 2
  %v43 = bitcast <16 x i16> %v43.48 to <16 x i16>
  %v139.140 = mul i64 %row, 32
  %v139.141 = getelementptr i8, i8 addrspace(1)* %in, i64 %v139.140
  %v139.142 = getelementptr i8, i8 addrspace(1)* %v139.141, i64 45056
  %v139.143 = bitcast i8 addrspace(1)* %v139.142 to <16 x i16> addrspace(1)*
  %v139.144 = load <16 x i16>, <16 x i16> addrspace(1)* %v139.143, align 2
  %v139 = bitcast <16 x i16> %v139.144 to <16 x i16>
  %v168.169 = mul i64 %row, 46
  %v168.170 = getelementptr i8, i8 addrspace(1)* %in, i64 %v168.169
  %v168.171 = getelementptr i8, i8 addrspace(1)* %v168.170, i64 49152
  %v168.172 = bitcast i8 addrspace(1)* %v168.171 to <23 x i16> addrspace(1)*
  %v168.173 = load <23 x i16>, <23 x i16> addrspace(1)* %v168.172, align 2
  %v168 = bitcast <23 x i16> %v168.173 to <23 x i16>
  %v169 = mul i64 %row, 32
  %v170 = getelementptr i8, i8 addrspace(1)* %in, i64 %v169
  %v171 = getelementptr i8, i8 addrspace(1)* %v170, i64 57388
  %v172 = bitcast i8 addrspace(1)* %v171 to <16 x i16> addrspace(1)*
  %v173 = load <16 x i16>, <16 x i16> addrspace(1)* %v172, align 2
  %v174 = mul i64 %row, 32
  %v175 = getelementptr i8, i8 addrspace(1)* %in, i64 %v174
  %v176 = getelementptr i8, i8 addrspace(1)* %v175, i64 53254
  %v177 = bitcast i8 addrspace(1)* %v176 to <16 x i16> addrspace(1)*
  %v178 = load <16 x i16>, <16 x i16> addrspace(1)* %v177, align 2
  %v179 = shufflevector <16 x i16> %v173, <16 x i16> %v178, <32 x i32> <i32 16, i32 1, i32 2, i32 3, i32 4, i32 21, i32 22, i32 23, i32 8, i32 25, i32 10, i32 27, i32 12, i32 29, i32 14, i32 31, i32 0, i32 17, i32 2, i32 3, i32 20, i32 21, i32 22, i32 7, i32 24, i32 9, i32 26, i32 11, i32 28, i32 29, i32 14, i32 15>
  %v185.186 = mul i64 %row, 32
  %v185.187 = getelementptr i8, i8 addrspace(1)* %in, i64 %v185.186
  %v185.188 = getelementptr i8, i8 addrspace(1)* %v185.187, i64 57344
  %v185.189 = bitcast i8 addrspace(1)* %v185.188 to <16 x i16> addrspace(1)*
  %v185.190 = load <16 x i16>, <16 x i16> addrspace(1)* %v185.189, align 2
  %v185 = bitcast <16 x i16> %v185.190 to <16 x i16>
  %v191.192 = mul i64 %row, 2
  %v191.193 = getelementptr i8, i8 addrspace(1)* %in, i64 %v191.192
  %v191.194 = getelementptr i8, i8 addrspace(1)* %v191.193, i64 61440
  %v191.195 = bitcast i8 addrspace(1)* %v191.194 to i16 addrspace(1)*
  %v191.196 = load i16, i16 addrspace(1)* %v191.195, align 2
  %v191 = bitcast i16 %v191.196 to i16
  %v197.198 = mul i64 %row, 46
  %v197.199 = getelementptr i8, i8 addrspace(1)* %in, i64 %v197.198
  %v197.200 = getelementptr i8, i8 addrspace(1)* %v197.199, i64 32768
  %v197.201 = bitcast i8 addrspace(1)* %v197.200 to <23 x i16> addrspace(1)*
  %v197.202 = load <23 x i16>, <23 x i16> addrspace(1)* %v197.201, align 2
  %v197 = bitcast <23 x i16> %v197.202 to <23 x i16>
  %v205.206 = mul i64 %row, 46
  %v205.207 = getelementptr i8, i8 addrspace(1)* %in, i64 %v205.206
  %v205.208 = getelementptr i8, i8 addrspace(1)* %v205.207, i64 36864
  %v205.209 = bitcast i8 addrspace(1)* %v205.208 to <23 x i16> addrspace(1)*
  %v205.210 = load <23 x i16>, <23 x i16> addrspace(1)* %v205.209, align 2
  %v205 = bitcast <23 x i16> %v205.210 to <23 x i16>
  %v211.212 = mul i64 %row, 2
  %v211.213 = getelementptr i8, i8 addrspace(1)* %in, i64 %v211.212
  %v211.214 = getelementptr i8, i8 addrspace(1)* %v211.213, i64 40960
  %v211.215 = bitcast i8 addrspace(1)* %v211.214 to i16 addrspace(1)*
  %v211.216 = load i16, i16 addrspace(1)* %v211.215, align 2
  %v211 = bitcast i16 %v211.216 to i16
  %v212.213 = mul i64 %row, 64
  %v212.214 = getelementptr i8, i8 addrspace(1)* %in, i64 %v212.213
  %v212.215 = getelementptr i8, i8 addrspace(1)* %v212.214, i64 45056
  %v212.216 = bitcast i8 addrspace(1)* %v212.215 to <32 x i16> addrspace(1)*
  %v212.217 = load <32 x i16>, <32 x i16> addrspace(1)* %v212.216, align 2
  %v212 = bitcast <32 x i16> %v212.217 to <32 x i16>
  %v214.215 = mul i64 %row, 46
  %v214.216 = getelementptr i8, i8 addrspace(1)* %in, i64 %v214.215
  %v214.217 = getelementptr i8, i8 addrspace(1)* %v214.216, i64 49152
  %v214.218 = bitcast i8 addrspace(1)* %v214.217 to <23 x i16> addrspace(1)*
  %v214.219 = load <23 x i16>, <23 x i16> addrspace(1)* %v214.218, align 2
  %v214 = bitcast <23 x i16> %v214.219 to <23 x i16>
  %v223.224 = mul i64 %row, 2
  %v223.225 = getelementptr i8, i8 addrspace(1)* %in, i64 %v223.224
  %v223.226 = getelementptr i8, i8 addrspace(1)* %v223.225, i64 53248
  %v223.227 = bitcast i8 addrspace(1)* %v223.226 to i16 addrspace(1)*
  %v223.228 = load i16, i16 addrspace(1)* %v223.227, align 2
  %v223 = bitcast i16 %v223.228 to i16
  %v225.226 = mul i64 %row, 32
  %v225.227 = getelementptr i8, i8 addrspace(1)* %in, i64 %v225.226
  %v225.228 = getelementptr i8, i8 addrspace(1)* %v225.227, i64 57344
  %v225.229 = bitcast i8 addrspace(1)* %v225.228 to <16 x i16> addrspace(1)*
  %v225.230 = load <16 x i16>, <16 x i16> addrspace(1)* %v225.229, align 2
  %v225 = bitcast <16 x i16> %v225.230 to <16 x i16>
  %v226.227 = mul i64 %row, 32
  %v226.228 = getelementptr i8, i8 addrspace(1)* %in, i64 %v226.227
  %v226.229 = getelementptr i8, i8 addrspace(1)* %v226.228, i64 61440
  %v226.230 = bitcast i8 addrspace(1)* %v226.229 to <16 x i16> addrspace(1)*
  %v226.231 = load <16 x i16>, <16 x i16> addrspace(1)* %v226.230, align 2
  %v226 = bitcast <16 x i16> %v226.231 to <16 x i16>
  %v242.243 = mul i64 %row, 128
  %v242.244 = getelementptr i8, i8 addrspace(1)* %in, i64 %v242.243
  %v242.245 = getelementptr i8, i8 addrspace(1)* %v242.244, i64 98304
  %v242.246 = bitcast i8 addrspace(1)* %v242.245 to <16 x i64> addrspace(1)*
  %v242.247 = load <16 x i64>, <16 x i64> addrspace(1)* %v242.246, align 8
  %v242 = bitcast <16 x i64> %v242.247 to <16 x i64>
  %v251 = mul i64 %row, 64
  %v252 = getelementptr i8, i8 addrspace(1)* %out, i64 %v251
  %v253 = getelementptr i8, i8 addrspace(1)* %v252, i64 8192
  %v254 = bitcast i8 addrspace(1)* %v253 to <32 x i16> addrspace(1)*
  store <32 x i16> %v179, <32 x i16> addrspace(1)* %v254, align 2
  ret void
}

;? ; rows: 16
;? ; result: 1 i16 a cell
;? ; result: 16 i16 a cell
;? ; result: 32 i16 %v179
;? declare i64 @_Z13get_global_idj(i32)
;? @cell9 = internal addrspace(3) global [16 x <16 x i16>] undef
;? @local140 = internal addrspace(3) global [16 x [3 x <23 x i16>]] undef
;? @local198 = internal addrspace(3) global [16 x [3 x <23 x i16>]] undef
;? @local227 = internal addrspace(3) global [16 x [1 x <16 x i64>]] undef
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
;?   %v1 = mul i64 %row, 2
;?   %v2 = getelementptr i8, i8 addrspace(1)* %out, i64 %v1
;?   %v3 = getelementptr i8, i8 addrspace(1)* %v2, i64 0
;?   %v4 = bitcast i8 addrspace(1)* %v3 to i16 addrspace(1)*
;?   %v5 = mul i64 %row, 32
;?   %v6 = getelementptr i8, i8 addrspace(1)* %out, i64 %v5
;?   %v7 = getelementptr i8, i8 addrspace(1)* %v6, i64 4096
;?   %v8 = bitcast i8 addrspace(1)* %v7 to <16 x i16> addrspace(1)*
;?   %v10 = getelementptr [16 x <16 x i16>], [16 x <16 x i16>] addrspace(3)* @cell9, i64 0, i64 %row
;?   %v11 = mul i64 %row, 32
;?   %v12 = getelementptr i8, i8 addrspace(1)* %in, i64 %v11
;?   %v13 = getelementptr i8, i8 addrspace(1)* %v12, i64 49600
;?   %v14 = bitcast i8 addrspace(1)* %v13 to <16 x i16> addrspace(1)*
;?   %v15 = load <16 x i16>, <16 x i16> addrspace(1)* %v14, align 2
;?   store <16 x i16> %v15, <16 x i16> addrspace(3)* %v10, align 2
;?   %v29.30 = mul i64 %row, 32
;?   %v29.31 = getelementptr i8, i8 addrspace(1)* %in, i64 %v29.30
;?   %v29.32 = getelementptr i8, i8 addrspace(1)* %v29.31, i64 32768
;?   %v29.33 = bitcast i8 addrspace(1)* %v29.32 to <16 x i16> addrspace(1)*
;?   %v29.34 = load <16 x i16>, <16 x i16> addrspace(1)* %v29.33, align 2
;?   %v29 = bitcast <16 x i16> %v29.34 to <16 x i16>
;?   %v42.43 = mul i64 %row, 32
;?   %v42.44 = getelementptr i8, i8 addrspace(1)* %in, i64 %v42.43
;?   %v42.45 = getelementptr i8, i8 addrspace(1)* %v42.44, i64 36864
;?   %v42.46 = bitcast i8 addrspace(1)* %v42.45 to <16 x i16> addrspace(1)*
;?   %v42.47 = load <16 x i16>, <16 x i16> addrspace(1)* %v42.46, align 2
;?   %v42 = bitcast <16 x i16> %v42.47 to <16 x i16>
;?   %v43.44 = mul i64 %row, 32
;?   %v43.45 = getelementptr i8, i8 addrspace(1)* %in, i64 %v43.44
;?   %v43.46 = getelementptr i8, i8 addrspace(1)* %v43.45, i64 40960
;?   %v43.47 = bitcast i8 addrspace(1)* %v43.46 to <16 x i16> addrspace(1)*
;?   %v43.48 = load <16 x i16>, <16 x i16> addrspace(1)* %v43.47, align 2
;?   %v43 = bitcast <16 x i16> %v43.48 to <16 x i16>
;?   %v139.140 = mul i64 %row, 32
;?   %v139.141 = getelementptr i8, i8 addrspace(1)* %in, i64 %v139.140
;?   %v139.142 = getelementptr i8, i8 addrspace(1)* %v139.141, i64 45056
;?   %v139.143 = bitcast i8 addrspace(1)* %v139.142 to <16 x i16> addrspace(1)*
;?   %v139.144 = load <16 x i16>, <16 x i16> addrspace(1)* %v139.143, align 2
;?   %v139 = bitcast <16 x i16> %v139.144 to <16 x i16>
;?   %v168.169 = mul i64 %row, 46
;?   %v168.170 = getelementptr i8, i8 addrspace(1)* %in, i64 %v168.169
;?   %v168.171 = getelementptr i8, i8 addrspace(1)* %v168.170, i64 49152
;?   %v168.172 = bitcast i8 addrspace(1)* %v168.171 to <23 x i16> addrspace(1)*
;?   %v168.173 = load <23 x i16>, <23 x i16> addrspace(1)* %v168.172, align 2
;?   %v168 = bitcast <23 x i16> %v168.173 to <23 x i16>
;?   %v169 = mul i64 %row, 32
;?   %v170 = getelementptr i8, i8 addrspace(1)* %in, i64 %v169
;?   %v171 = getelementptr i8, i8 addrspace(1)* %v170, i64 57388
;?   %v172 = bitcast i8 addrspace(1)* %v171 to <16 x i16> addrspace(1)*
;?   %v173 = load <16 x i16>, <16 x i16> addrspace(1)* %v172, align 2
;?   %v174 = mul i64 %row, 32
;?   %v175 = getelementptr i8, i8 addrspace(1)* %in, i64 %v174
;?   %v176 = getelementptr i8, i8 addrspace(1)* %v175, i64 53254
;?   %v177 = bitcast i8 addrspace(1)* %v176 to <16 x i16> addrspace(1)*
;?   %v178 = load <16 x i16>, <16 x i16> addrspace(1)* %v177, align 2
;?   %v179 = shufflevector <16 x i16> %v173, <16 x i16> %v178, <32 x i32> <i32 16, i32 1, i32 2, i32 3, i32 4, i32 21, i32 22, i32 23, i32 8, i32 25, i32 10, i32 27, i32 12, i32 29, i32 14, i32 31, i32 0, i32 17, i32 2, i32 3, i32 20, i32 21, i32 22, i32 7, i32 24, i32 9, i32 26, i32 11, i32 28, i32 29, i32 14, i32 15>
;?   %v185.186 = mul i64 %row, 32
;?   %v185.187 = getelementptr i8, i8 addrspace(1)* %in, i64 %v185.186
;?   %v185.188 = getelementptr i8, i8 addrspace(1)* %v185.187, i64 57344
;?   %v185.189 = bitcast i8 addrspace(1)* %v185.188 to <16 x i16> addrspace(1)*
;?   %v185.190 = load <16 x i16>, <16 x i16> addrspace(1)* %v185.189, align 2
;?   %v185 = bitcast <16 x i16> %v185.190 to <16 x i16>
;?   %v191.192 = mul i64 %row, 2
;?   %v191.193 = getelementptr i8, i8 addrspace(1)* %in, i64 %v191.192
;?   %v191.194 = getelementptr i8, i8 addrspace(1)* %v191.193, i64 61440
;?   %v191.195 = bitcast i8 addrspace(1)* %v191.194 to i16 addrspace(1)*
;?   %v191.196 = load i16, i16 addrspace(1)* %v191.195, align 2
;?   %v191 = bitcast i16 %v191.196 to i16
;?   %v197.198 = mul i64 %row, 46
;?   %v197.199 = getelementptr i8, i8 addrspace(1)* %in, i64 %v197.198
;?   %v197.200 = getelementptr i8, i8 addrspace(1)* %v197.199, i64 32768
;?   %v197.201 = bitcast i8 addrspace(1)* %v197.200 to <23 x i16> addrspace(1)*
;?   %v197.202 = load <23 x i16>, <23 x i16> addrspace(1)* %v197.201, align 2
;?   %v197 = bitcast <23 x i16> %v197.202 to <23 x i16>
;?   %v205.206 = mul i64 %row, 46
;?   %v205.207 = getelementptr i8, i8 addrspace(1)* %in, i64 %v205.206
;?   %v205.208 = getelementptr i8, i8 addrspace(1)* %v205.207, i64 36864
;?   %v205.209 = bitcast i8 addrspace(1)* %v205.208 to <23 x i16> addrspace(1)*
;?   %v205.210 = load <23 x i16>, <23 x i16> addrspace(1)* %v205.209, align 2
;?   %v205 = bitcast <23 x i16> %v205.210 to <23 x i16>
;?   %v211.212 = mul i64 %row, 2
;?   %v211.213 = getelementptr i8, i8 addrspace(1)* %in, i64 %v211.212
;?   %v211.214 = getelementptr i8, i8 addrspace(1)* %v211.213, i64 40960
;?   %v211.215 = bitcast i8 addrspace(1)* %v211.214 to i16 addrspace(1)*
;?   %v211.216 = load i16, i16 addrspace(1)* %v211.215, align 2
;?   %v211 = bitcast i16 %v211.216 to i16
;?   %v212.213 = mul i64 %row, 64
;?   %v212.214 = getelementptr i8, i8 addrspace(1)* %in, i64 %v212.213
;?   %v212.215 = getelementptr i8, i8 addrspace(1)* %v212.214, i64 45056
;?   %v212.216 = bitcast i8 addrspace(1)* %v212.215 to <32 x i16> addrspace(1)*
;?   %v212.217 = load <32 x i16>, <32 x i16> addrspace(1)* %v212.216, align 2
;?   %v212 = bitcast <32 x i16> %v212.217 to <32 x i16>
;?   %v214.215 = mul i64 %row, 46
;?   %v214.216 = getelementptr i8, i8 addrspace(1)* %in, i64 %v214.215
;?   %v214.217 = getelementptr i8, i8 addrspace(1)* %v214.216, i64 49152
;?   %v214.218 = bitcast i8 addrspace(1)* %v214.217 to <23 x i16> addrspace(1)*
;?   %v214.219 = load <23 x i16>, <23 x i16> addrspace(1)* %v214.218, align 2
;?   %v214 = bitcast <23 x i16> %v214.219 to <23 x i16>
;?   %v223.224 = mul i64 %row, 2
;?   %v223.225 = getelementptr i8, i8 addrspace(1)* %in, i64 %v223.224
;?   %v223.226 = getelementptr i8, i8 addrspace(1)* %v223.225, i64 53248
;?   %v223.227 = bitcast i8 addrspace(1)* %v223.226 to i16 addrspace(1)*
;?   %v223.228 = load i16, i16 addrspace(1)* %v223.227, align 2
;?   %v223 = bitcast i16 %v223.228 to i16
;?   %v225.226 = mul i64 %row, 32
;?   %v225.227 = getelementptr i8, i8 addrspace(1)* %in, i64 %v225.226
;?   %v225.228 = getelementptr i8, i8 addrspace(1)* %v225.227, i64 57344
;?   %v225.229 = bitcast i8 addrspace(1)* %v225.228 to <16 x i16> addrspace(1)*
;?   %v225.230 = load <16 x i16>, <16 x i16> addrspace(1)* %v225.229, align 2
;?   %v225 = bitcast <16 x i16> %v225.230 to <16 x i16>
;?   %v226.227 = mul i64 %row, 32
;?   %v226.228 = getelementptr i8, i8 addrspace(1)* %in, i64 %v226.227
;?   %v226.229 = getelementptr i8, i8 addrspace(1)* %v226.228, i64 61440
;?   %v226.230 = bitcast i8 addrspace(1)* %v226.229 to <16 x i16> addrspace(1)*
;?   %v226.231 = load <16 x i16>, <16 x i16> addrspace(1)* %v226.230, align 2
;?   %v226 = bitcast <16 x i16> %v226.231 to <16 x i16>
;?   %v242.243 = mul i64 %row, 128
;?   %v242.244 = getelementptr i8, i8 addrspace(1)* %in, i64 %v242.243
;?   %v242.245 = getelementptr i8, i8 addrspace(1)* %v242.244, i64 98304
;?   %v242.246 = bitcast i8 addrspace(1)* %v242.245 to <16 x i64> addrspace(1)*
;?   %v242.247 = load <16 x i64>, <16 x i64> addrspace(1)* %v242.246, align 8
;?   %v242 = bitcast <16 x i64> %v242.247 to <16 x i64>
;?   %v251 = mul i64 %row, 64
;?   %v252 = getelementptr i8, i8 addrspace(1)* %out, i64 %v251
;?   %v253 = getelementptr i8, i8 addrspace(1)* %v252, i64 8192
;?   %v254 = bitcast i8 addrspace(1)* %v253 to <32 x i16> addrspace(1)*
;?   store <32 x i16> %v179, <32 x i16> addrspace(1)* %v254, align 2
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 0)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 1)
;?   call void @keep(i8 addrspace(1)* %out, i64 %row, i64 2)
;?   store i8 0, i8* @doubt
;?   ret void
;? }
