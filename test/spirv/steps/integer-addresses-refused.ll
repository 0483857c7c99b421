; A shader must not show the addresses that it makes up, also not by way of a variable.
; RUN: not %opt -passes='spirv-lower<kernel=shown;kernel=kept;kernel=same;kernel=apart;stop-after=integer-addresses>' -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not=error:

target triple = "spirv1.5-unknown-vulkan1.2-compute"

; CHECK: error: {{.*}}"shown": ptrtoint: a shader has no addresses
define void @shown(ptr %out) {
  %address = ptrtoint ptr %out to i32
  store i32 %address, ptr %out
  ret void
}

; CHECK: error: {{.*}}"kept": load: a shader has no addresses
define void @kept(ptr %out) {
  %own = alloca i64
  %address = ptrtoint ptr %out to i64
  store volatile i64 %address, ptr %own
  %back = load volatile i64, ptr %own
  store i64 %back, ptr %out
  ret void
}

; CHECK: error: {{.*}}"same": icmp: a shader cannot compare the addresses of two buffers
define void @same(ptr %out, ptr %in) {
  %is_same = icmp eq ptr %out, %in
  store i1 %is_same, ptr %out
  ret void
}

define void @apart(ptr noalias %out, ptr %in) {
  %is_below = icmp ult ptr %out, %in
  store i1 %is_below, ptr %out
  ret void
}
