//! One sample for each row of the table.

use super::Sample;

const fn sample(construct: &'static str, code: &'static str) -> Sample {
    Sample { construct, outside: "", code, stated: None, lacked_by: &[], reason: "" }
}

impl Sample {
    const fn after(self, outside: &'static str) -> Sample {
        Sample { outside, ..self }
    }

    const fn giving(self, numbers: [i32; 8]) -> Sample {
        Sample { stated: Some(numbers), ..self }
    }

    const fn lacked_by(self, lacked_by: &'static [&'static str], reason: &'static str) -> Sample {
        Sample { lacked_by, reason, ..self }
    }
}

#[rustfmt::skip]
pub const SAMPLES: &[Sample] = &[
    sample("Masked loads, stores, gathers and scatters", "
        %at = and V %y, splat (i32 7)
        %places = getelementptr i32, ptr %in, V %at
        %a = call V @llvm.masked.gather(<8 x ptr> align 4 %places, M %m, V %y)
        call void @llvm.masked.store(V %a, ptr align 4 %out, M %m)
        %r = call V @llvm.masked.load(ptr align 4 %out, M %m, V %x)"),
    sample("Expanding loads and compressing stores", "
        call void @llvm.masked.compressstore(V %x, ptr align 4 %out, M %m)
        %r = call V @llvm.masked.expandload(ptr align 4 %out, M %m, V %y)"),
    sample("`llvm.vp` accesses, also with a stride", "
        %a = call V @llvm.experimental.vp.strided.load(ptr align 4 %in, i64 8, M %m, i32 7)
        %r = call V @llvm.vp.merge(M %m, V %a, V %y, i32 7)")
    .giving([7, 5, -128, 1, 3, -7, 6, 4]),
    sample("`llvm.vp` arithmetic, casts, comparisons and reductions", "
        %a = call V @llvm.vp.add(V %x, V %y, M %m, i32 8)
        %b = call V @llvm.vp.sdiv(V %a, V %y, M %m, i32 8)
        %t = call i32 @llvm.vp.reduce.smin(i32 99, V %b, M %m, i32 8)
        %c = select M %m, V %b, V %y
        %r = insertelement V %c, i32 %t, i32 1"),
    sample("`llvm.vp.reverse` and `llvm.vp.splice`", "
        %a = call V @llvm.experimental.vp.reverse(V %x, M splat (i1 true), i32 8)
        %r = call V @llvm.experimental.vp.splice(V %a, V %y, i32 1, M splat (i1 true), i32 3, i32 8)")
    .giving([5, 41, 2, 5, -7, 1, 3, 40]),
    sample("Reductions", "
        %most = call float @llvm.vector.reduce.fmax(F %fx)
        %sum = call float @llvm.vector.reduce.fadd(float %most, F %fy)
        %any = call i1 @llvm.vector.reduce.xor(M %m)
        %whole = fptosi float %sum to i32
        %t = select i1 %any, i32 0, i32 %whole
        %r = insertelement V %x, i32 %t, i32 0"),
    sample("Lane masks, lane numbers and `llvm.experimental.vector.compress`", "
        %on = call M @llvm.get.active.lane.mask(i32 %s, i32 7)
        %steps = call V @llvm.stepvector()
        %a = select M %on, V %x, V %steps
        %r = call V @llvm.experimental.vector.compress(V %a, M %m, V %y)")
    .giving([7, 100, 5, 7, 3, 40, 6, 4]),
    sample("Histograms", "
        store V %y, ptr %out, align 4
        %at = and V %x, splat (i32 3)
        %places = getelementptr i32, ptr %out, V %at
        call void @llvm.experimental.vector.histogram.add(<8 x ptr> %places, i32 10, M %m)
        %r = load V, ptr %out, align 4")
    .giving([12, 25, -7, 11, 3, 40, 6, 4]),
    sample("`llvm.vector.reverse`, `insert`, `extract` and `interleave`", "
        %a = call V @llvm.vector.reverse(V %x)
        %b = call <4 x i32> @llvm.vector.extract(V %a, i64 4)
        %r = call V @llvm.vector.interleave2(<4 x i32> %b, <4 x i32> %b)"),
    sample("`llvm.matrix.*`", "
        %r = call V @llvm.matrix.transpose(V %x, i32 2, i32 4)"),
    sample("[Views](views.md)", "
        %v0 = insertvalue %View { ptr null, ptr null, i32 1, [1 x i32] [i32 7], [1 x i32] [i32 2] }, ptr %in, 0
        %view = insertvalue %View %v0, ptr %in, 1
        %r = call V @memref.maskedload.v8i32(%View %view, [1 x i32] zeroinitializer, M %m, V %y)")
    .after("%View = type { ptr, ptr, i32, [1 x i32], [1 x i32] }
        declare V @memref.maskedload.v8i32(%View, [1 x i32], M, V)")
    .giving([-3, 5, 41, 1, 3, 1, 6, 4]),
    sample("[Ballots](lanes.md)", "
        %words = call <4 x i32> @simd.ballot.v8i1(i32 3, M %m)
        %t = extractelement <4 x i32> %words, i32 0
        %r = insertelement V %x, i32 %t, i32 0")
    .after("declare <4 x i32> @simd.ballot.v8i1(i32, M)")
    .giving([165, -3, 100, 0, -128, 41, 5, 9]),
    sample("GenX's regions", "
        %r = call V @llvm.genx.rdregioni.v8i32.v8i32.i16(V %x, i32 0, i32 2, i32 3, i16 4, i32 undef)")
    .after("declare V @llvm.genx.rdregioni.v8i32.v8i32.i16(V, i32, i32, i32, i16, i32)"),
    sample("GenX's [messages](messages.md)", "
        %start = ptrtoint ptr %in to i64
        %first = insertelement <8 x i64> poison, i64 %start, i32 0
        %all = shufflevector <8 x i64> %first, <8 x i64> poison, V zeroinitializer
        %r = call V @llvm.genx.svm.gather.v8i32.v8i1.v8i64(M %m, i32 0, <8 x i64> %all, V %y)")
    .after("declare V @llvm.genx.svm.gather.v8i32.v8i1.v8i64(M, i32, <8 x i64>, V)")
    .giving([7, 5, 7, 1, 3, 7, 6, 7])
    .lacked_by(&["opencl", "vulkan"], "Only Intel's hardware has them"),
    sample("Integer intrinsics: counts, funnel shifts, overflow tests, saturation", "
        %a = call V @llvm.fshl(V %x, V %y, V %y)
        %pair = call { V, M } @llvm.smul.with.overflow(V %a, V splat (i32 3000000))
        %wraps = extractvalue { V, M } %pair, 1
        %by = call V @llvm.ctlz(V %y, i1 false)
        %b = call V @llvm.sshl.sat(V %x, V %by)
        %c = call V @llvm.usub.sat(V %b, V %y)
        %r = select M %wraps, V %a, V %c"),
    sample("Integers of any width, [within limits](reductions.md#integers-of-odd-widths)", "
        %a = bitcast V %x to i256
        %b = trunc i256 %a to i100
        %pair = call { i100, i1 } @llvm.umul.with.overflow(i100 %b, i100 77)
        %c = extractvalue { i100, i1 } %pair, 0
        %d = add i100 %c, %b
        %e = sext i100 %d to i256
        %r = bitcast i256 %e to V"),
    sample("Vectors with lanes of any width up to 64 bits", "
        %a = trunc V %x to <8 x i3>
        %b = trunc V %y to <8 x i3>
        %size = call <8 x i3> @llvm.abs(<8 x i3> %a, i1 false)
        %c = call <8 x i3> @llvm.ssub.sat(<8 x i3> %size, <8 x i3> %b)
        %bits = bitcast <8 x i3> %c to <3 x i8>
        %d = xor <3 x i8> %bits, <i8 1, i8 2, i8 3>
        %e = bitcast <3 x i8> %d to <8 x i3>
        %r = sext <8 x i3> %e to V"),
    sample("Quotients of up to 256 bits, and conversions between such integers and floats", "
        %odd = or i32 %s, 1
        %a = zext i32 %odd to i128
        %b = udiv i128 -1, %a
        %c = uitofp i128 %b to float
        %d = fmul float %c, 0.25
        %e = fptosi float %d to i256
        %f = srem i256 %e, 1000003
        %t = trunc i256 %f to i32
        %r = insertelement V %x, i32 %t, i32 0"),
    sample("Halves and doubles", "
        %a = fptrunc F %fx to <8 x half>
        %b = fpext <8 x half> %a to <8 x double>
        %c = fdiv <8 x double> %b, splat (double 0.3)
        %r = fptosi <8 x double> %c to V"),
    sample("bfloat", "
        %big = mul V %x, splat (i32 16777217)
        %a = sitofp V %big to <8 x bfloat>
        %b = fptrunc F %fy to <8 x bfloat>
        %c = fdiv <8 x bfloat> %a, %b
        %r = fptosi <8 x bfloat> %c to V")
    .giving([58720256, -10092544, -240123904, 0, 717225984, 17170432, 13959168, 37748736]),
    sample("`fp128`", "
        %a = sitofp i32 %s to fp128
        %b = fmul fp128 %a, %a
        %t = fptosi fp128 %b to i32
        %r = insertelement V %x, i32 %t, i32 0")
    .lacked_by(&["genx", "opencl", "vulkan"], "No device has it"),
    sample("Float intrinsics: `frexp`, `ldexp`, `modf`, `canonicalize`, `maximum`, `powi`", "
        %pair = call { F, V } @llvm.frexp(F %fx)
        %a = extractvalue { F, V } %pair, 0
        %b = call F @llvm.ldexp(F %a, V splat (i32 5))
        %parts = call { F, F } @llvm.modf(F %b)
        %c = extractvalue { F, F } %parts, 1
        %d = call F @llvm.canonicalize(F %c)
        %e = call F @llvm.powi(F %fy, i32 %s)
        %g = call F @llvm.maximum(F %d, F %e)
        %r = fptosi F %g to V"),
    sample("The [maths functions](floats.md) of LLVM, of C and of OpenCL C", "
        %a = extractelement F %fx, i32 0
        %b = call float @hypotf(float %a, float 3.0)
        %c = call float @llvm.log(float %b)
        %d = fmul float %c, 100.0
        %t = fptosi float %d to i32
        %r = insertelement V %x, i32 %t, i32 0")
    .after("declare float @hypotf(float, float)"),
    sample("Powers, logarithms and angles of doubles", "
        %a = sitofp i32 %s to double
        %b = call double @llvm.exp(double %a)
        %t = fptosi double %b to i32
        %r = insertelement V %x, i32 %t, i32 0"),
    sample("Constrained arithmetic that rounds to the nearest", "
        %a = extractelement F %fx, i32 0
        %b = call float @llvm.experimental.constrained.fmul(float %a, float %a, metadata !\"round.tonearest\", metadata !\"fpexcept.ignore\")
        %c = call float @llvm.experimental.constrained.fmuladd(float %b, float %a, float %a, metadata !\"round.dynamic\", metadata !\"fpexcept.strict\")
        %t = call i32 @llvm.experimental.constrained.fptosi(float %c, metadata !\"fpexcept.strict\")
        %r = insertelement V %x, i32 %t, i32 0"),
    sample("OpenCL C's integer, common, geometric and relational functions, and its conversions", "
        %a = call V @_Z5clampDv8_iii(V %x, i32 -9, i32 300)
        %wide = shufflevector V %a, V %y, <32 x i32> zeroinitializer
        %same = call <32 x i32> @_Z3maxDv32_iS_(<32 x i32> %wide, <32 x i32> zeroinitializer)
        %first = extractelement <32 x i32> %same, i32 31
        %again = insertelement V %a, i32 %first, i32 0
        %b = call <8 x i8> @_Z18convert_uchar8_satDv8_i(V %again)
        %r = zext <8 x i8> %b to V")
    .after("declare V @_Z5clampDv8_iii(V, i32, i32)
        declare <32 x i32> @_Z3maxDv32_iS_(<32 x i32>, <32 x i32>)
        declare <8 x i8> @_Z18convert_uchar8_satDv8_i(V)")
    .giving([7, 0, 100, 0, 0, 41, 5, 9]),
    sample("Ids and sizes, as functions and as `__spirv_BuiltIn` variables", "
        %sizes = load <3 x i64>, ptr addrspace(1) @__spirv_BuiltInWorkgroupSize
        %a = extractelement <3 x i64> %sizes, i32 0
        %b = call i64 @_Z14get_num_groupsj(i32 1)
        %c = add i64 %a, %b
        %t = trunc i64 %c to i32
        %r = insertelement V %x, i32 %t, i32 0")
    .after("@__spirv_BuiltInWorkgroupSize = external addrspace(1) constant <3 x i64>
        declare i64 @_Z14get_num_groupsj(i32)")
    .giving([2, -3, 100, 0, -128, 41, 5, 9]),
    sample("Sub-group queries and shuffles", "
        %t = call i32 @_Z22get_sub_group_local_idv()
        %r = insertelement V %x, i32 %t, i32 0")
    .after("declare i32 @_Z22get_sub_group_local_idv()")
    .giving([0, -3, 100, 0, -128, 41, 5, 9])
    .lacked_by(&["genx"], "On GenX, a work-item holds whole vectors"),
    sample("Local memory, barriers and fences", "
        store V %x, ptr addrspace(3) @tile
        call void @_Z7barrierj(i32 1)
        fence acq_rel
        %r = load V, ptr addrspace(3) @tile")
    .after("@tile = internal addrspace(3) global V undef
        declare void @_Z7barrierj(i32)")
    .giving([7, -3, 100, 0, -128, 41, 5, 9]),
    sample("Atomics of 32 bits, with every operation", "
        store V %x, ptr %out, align 4
        atomicrmw nand ptr %out, i32 %s acq_rel
        atomicrmw uinc_wrap ptr %out, i32 -1 monotonic
        %third = getelementptr i32, ptr %out, i32 3
        atomicrmw fadd ptr %third, float 1.5 monotonic
        cmpxchg ptr %out, i32 -2, i32 11 seq_cst monotonic
        %r = load V, ptr %out, align 4"),
    sample("Atomics of 64 bits", "
        store V %x, ptr %out, align 4
        atomicrmw add ptr %out, i64 -9 monotonic
        %third = getelementptr i64, ptr %out, i32 2
        %old = atomicrmw nand ptr %third, i64 77 acq_rel
        cmpxchg ptr %third, i64 -1, i64 %old seq_cst monotonic
        %r = load V, ptr %out, align 4"),
    sample("Atomics of 8 and 16 bits", "
        store V %x, ptr %out, align 4
        atomicrmw add ptr %out, i8 -9 monotonic
        %odd = getelementptr i16, ptr %out, i32 3
        atomicrmw fadd ptr %odd, half 1.5 acq_rel
        %third = getelementptr i16, ptr %out, i32 4
        %old = load atomic i16, ptr %third acquire, align 2
        store atomic i16 %old, ptr %odd release, align 2
        %r = load V, ptr %out, align 4"),
    sample("`memcpy`, `memmove`, `memset` and `memcmp`", "
        call void @llvm.memcpy.inline(ptr align 4 %out, ptr align 4 %second, i64 32, i1 false)
        %order = call i32 @memcmp(ptr %in, ptr %out, i64 9)
        %t = call i32 @llvm.scmp(i32 %order, i32 0)
        %a = load V, ptr %out, align 4
        %r = insertelement V %a, i32 %t, i32 0")
    .after("declare i32 @memcmp(ptr, ptr, i64)"),
    sample("`llvm.ptrmask`, and pointers that are made from the addresses of others", "
        %odd = getelementptr i8, ptr %second, i64 3
        %aligned = call ptr @llvm.ptrmask(ptr %odd, i64 -4)
        %r = load V, ptr %aligned, align 4"),
    sample("An address as data", "
        %address = ptrtoint ptr %in to i64
        store volatile i64 %address, ptr %out, align 4
        %r = add V %x, %y")
    .lacked_by(&["vulkan"], "A shader has no addresses"),
    sample("Calls, private arrays and constant tables", "
        %own = alloca i32, i32 8
        store V %x, ptr %own, align 4
        %t = call i32 @pick(ptr %own, i32 %s)
        %r = insertelement V %x, i32 %t, i32 0")
    .after("@table = constant [3 x i32] [i32 4, i32 0, i32 5]
        define i32 @pick(ptr %from, i32 %at) noinline {
        %entry = getelementptr i32, ptr @table, i32 %at
        %index = load i32, ptr %entry
        %place = getelementptr i32, ptr %from, i32 %index
        %found = load i32, ptr %place
        ret i32 %found
        }"),
    sample("Assertions and panics, which end the work-item", "
        store V %y, ptr %out, align 4
        %is_two = icmp eq i32 %s, 2
        br i1 %is_two, label %fail, label %go
        fail:
        call void @abort()
        unreachable
        go:
        %r = add V %x, %y")
    .after("declare void @abort()")
    .giving([2, 5, -7, 1, 3, 40, 6, 4]),
    sample("Variables that all work-items share", "
        %t = atomicrmw add ptr @count, i32 1 monotonic
        %r = insertelement V %x, i32 %t, i32 0")
    .after("@count = global i32 12")
    .lacked_by(&["vulkan"], "A shader has only its buffers"),
    sample("[Temporaries](front-ends.md#temporaries) from `malloc`, of a bounded size", "
        %own = call ptr @malloc(i64 40)
        %later = getelementptr i32, ptr %own, i32 %s
        store volatile V %x, ptr %later, align 4
        %r = load V, ptr %later, align 4")
    .after("declare ptr @malloc(i64)"),
    sample("Private memory of a size that has no bound", "
        %own = alloca V, i32 %s
        store volatile V %x, ptr %own
        %r = load V, ptr %own")
    .lacked_by(&["genx", "opencl", "vulkan"], "No device has a stack that grows"),
    sample("Calls through a pointer", "
        %callee = load ptr, ptr %in
        %r = call V %callee()")
    .lacked_by(&["genx", "opencl", "vulkan"], "SPIR-V has none"),
];
