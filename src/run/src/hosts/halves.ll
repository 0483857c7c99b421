; LLVM 14 converts halves by these functions. libgcc lacks two, and returns the third's result in another register.

define float @__gnu_h2f_ieee(i16 %half) {
  %wide = sext i16 %half to i32
  %moved = shl i32 %wide, 13
  ; The sign, the exponent and the fraction, each in its place.
  %bits = and i32 %moved, u0x8FFFE000
  %small = bitcast i32 %bits to float
  ; 2^112 makes up for the exponent's bias.
  %finite = fmul float %small, 0x46F0000000000000
  %special.bits = or i32 %bits, u0x7F800000
  %special = bitcast i32 %special.bits to float
  %exponent = and i16 %half, u0x7C00
  %is_special = icmp eq i16 %exponent, u0x7C00
  %float = select i1 %is_special, float %special, float %finite
  ret float %float
}

define i16 @__gnu_f2h_ieee(float %float) {
  %double = fpext float %float to double
  %half = call half @__truncdfhf2(double %double)
  %bits = bitcast half %half to i16
  ret i16 %bits
}

; Adding a power of two whose last place is the half's rounds the number, and leaves its digits in the low bits.
define half @__truncdfhf2(double %double) {
  %bits = bitcast double %double to i64
  %magnitude = and i64 %bits, u0x7FFFFFFFFFFFFFFF
  ; 2^16 becomes infinity, and below 2^-14 the last place stays.
  %capped = call i64 @llvm.umin.i64(i64 %magnitude, i64 u0x40F0000000000000)
  %own.exponent = lshr i64 %capped, 52
  %exponent = call i64 @llvm.umax.i64(i64 %own.exponent, i64 1009)
  %power.exponent = add i64 %exponent, 42
  %power.bits = shl i64 %power.exponent, 52
  %power = bitcast i64 %power.bits to double
  %number = bitcast i64 %capped to double
  %sum = fadd double %number, %power
  %digits = bitcast double %sum to i64
  %steps = sub i64 %exponent, 1009
  %high = shl i64 %steps, 10
  %rounded = add i64 %high, %digits
  %payload = lshr i64 %magnitude, 42
  %fraction = and i64 %payload, u0x3FF
  %nan = or i64 %fraction, u0x7E00
  %is_nan = fcmp uno double %double, 0.0
  %unsigned = select i1 %is_nan, i64 %nan, i64 %rounded
  %top = lshr i64 %bits, 48
  %sign = and i64 %top, u0x8000
  %signed = or i64 %unsigned, %sign
  %narrow = trunc i64 %signed to i16
  %half = bitcast i16 %narrow to half
  ret half %half
}

declare i64 @llvm.umin.i64(i64, i64)
declare i64 @llvm.umax.i64(i64, i64)
