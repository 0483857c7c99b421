//! The built-in functions of OpenCL C that llc lacks or gets wrong.

use super::{bytes, from_opencl_c, is_close, numbers, run};
use crate::spirv::{FLAVOURS, Flavour};
use rspirv::dr::Operand;
use rspirv::spirv::Op;

const KERNEL: &[Flavour] = &[Flavour::Kernel];
const X: [i32; 8] = [-7, 5, -900_000, 300, 0, 0, 0, 0];

/// A kernel with this body, in which `x` is a buffer of integers and `a` the same as atomics.
fn compile(body: &str) -> String {
    let source = format!(
        "#pragma OPENCL EXTENSION cl_khr_fp16 : enable
        kernel void f(global int *x) {{ global atomic_int *a = (global atomic_int *)x; {body}; }}"
    );
    from_opencl_c("-O2", source)
}

/// Each expression is evaluated on `X` as the earlier ones left it.
fn expect_values(flavours: &[Flavour], preamble: &str, cases: &[(&str, i32)]) {
    let store = |(at, case): (usize, &(&str, i32))| format!("x[{}] = ({});", X.len() + at, case.0);
    let stores = String::from_iter(cases.iter().enumerate().map(store));
    let ir = compile(&format!("{preamble}; {stores}"));
    for &flavour in flavours {
        let buffer = bytes(X.into_iter().chain(cases.iter().map(|_| 0)));
        let found = numbers::<i32>(&run(flavour, &ir, 1, &[buffer])[0]);
        for (case, found) in cases.iter().zip(&found[X.len()..]) {
            assert_eq!(*found, case.1, "{flavour:?}: {}", case.0);
        }
    }
}

#[test]
fn conversions_and_tests_of_signs() {
    let cases = [
        ("any(v) + 2 * all(v) + 4 * all(v.xz) + 8 * any(v.yww)", 5),
        ("any(x[0]) + 2 * all(x[1])", 1),
        ("convert_int((char)x[0])", -7),
        ("convert_uint((uchar)x[0])", 249),
        ("convert_long4(v).z >> 32", -1),
        ("convert_ulong((uint)x[0]) >> 32", 0),
        ("convert_uint_rte(x[0])", -7),
        ("convert_uchar4_sat(v).x + convert_uchar4_sat(v).w", 255),
        ("convert_char_sat(x[2])", -128),
        ("convert_char_sat_rtz((uint)x[2])", 127),
        ("convert_int_sat((uint)x[0])", i32::MAX),
        ("convert_uint_sat(x[0])", 0),
        ("convert_int(x[0] / 2.f)", -3),
        ("convert_int_rtn(x[0] / 2.f)", -4),
        ("convert_int_rtp(x[1] / 2.f)", 3),
        ("convert_int_rte(x[1] / 2.f)", 2),
        ("convert_short_sat((float)x[2])", -32768),
        ("convert_float((uchar)x[0])", 249),
        ("convert_float(convert_float(x[0]))", -7),
        ("convert_double_rtz((uint)x[0]) / 4", 0x3fff_fffe),
    ];
    expect_values(&FLAVOURS, "int4 v = (int4)(x[0], x[1], x[2], x[3])", &cases);
}

#[test]
fn conversions_to_floats_round_in_their_direction() {
    let cases = [
        ("convert_float_rtz(odd)", 30_000_002),
        ("convert_float_rtz(-odd)", -30_000_002),
        ("convert_float_rtp(odd - 2)", 30_000_002),
        ("convert_float_rtp(-odd)", -30_000_002),
        ("convert_float_rtn(2 - odd)", -30_000_002),
        ("convert_float_rtn(odd + 1)", 30_000_004),
        ("as_int(convert_float_rtz((uint)x[0]))", 0x4f7f_ffff),
        ("as_int(convert_float_rtn(INT_MAX - x[4]))", 0x4eff_ffff),
        ("as_int(convert_float_rtp(x[1] + 1e-9))", 0x40a0_0001),
        ("as_short(convert_half_rtz(x[2]))", 0xfbffu16 as i16 as i32),
        ("as_short(convert_half_rtp(INT_MIN + x[4]))", 0xfbffu16 as i16 as i32),
        ("vstore_half_rtp(x[1] + 1e-4f, 10, (global half *)x), x[5]", 0x4501),
        ("vstore_half_rtz(x[2] * -1.f, 10, (global half *)x), x[5]", 0x7bff),
    ];
    expect_values(&FLAVOURS, "int odd = x[3] * 100000 + 3", &cases);
}

#[test]
fn atomics_give_the_old_value() {
    let cases = [
        ("atomic_inc(x)", -7),
        ("atomic_dec(x)", -6),
        ("atomic_min(x, 3)", -7),
        ("atomic_min((global uint *)x, 3u)", -7),
        ("atom_max(x, -1)", 3),
        ("atomic_xchg(x, 12)", 3),
        ("atomic_cmpxchg(x, 11, 1)", 12),
        ("atomic_cmpxchg(x, 12, 6)", 12),
        ("atomic_fetch_add(a, 4)", 6),
        ("atomic_fetch_sub_explicit(a, 1, memory_order_release)", 10),
        ("atomic_fetch_max((global atomic_uint *)a, -2u)", 9),
        ("atomic_fetch_and(a, 7)", -2),
        ("atomic_fetch_or(a, 3)", 6),
        ("atomic_fetch_xor(a, 2)", 7),
        ("atomic_compare_exchange_strong(a, &expected, 8)", 0),
        ("expected", 5),
        ("atomic_compare_exchange_weak(a, &expected, 8)", 1),
        ("atomic_exchange(a, 2)", 8),
        ("atomic_store(a, 4), atomic_load(a)", 4),
        ("atomic_init(real, 1.5f), 2 * atomic_fetch_add(real, 2.f)", 3),
        ("atomic_compare_exchange_strong(real, &guess, 9.f)", 1),
        ("atomic_load(real)", 9),
        ("atomic_flag_test_and_set(flag)", 0),
        ("atomic_flag_test_and_set(flag)", 1),
        ("atomic_flag_clear(flag), atomic_flag_test_and_set(flag)", 0),
    ];
    let preamble = "int expected = 0; float guess = 3.5f;
        global atomic_float *real = (global atomic_float *)x + 4;
        global atomic_flag *flag = (global atomic_flag *)x + 5";
    expect_values(&FLAVOURS, preamble, &cases);
}

#[test]
fn atomics_and_fences_keep_their_scope_and_order() {
    const ORDERS: u32 = 0x1f;
    let (all, device, group) = (0, 1, 2);
    let (relaxed, acquire, both, sequential) = (0, 0x2, 0x8, 0x10);
    for (body, expected) in [
        ("atomic_fetch_add(a, 2)", [device, sequential]),
        ("atomic_store(a, 2)", [device, sequential]),
        ("int old = 1; atomic_compare_exchange_strong(a, &old, 2)", [device, sequential]),
        ("atomic_inc(x)", [device, relaxed]),
        ("atomic_load_explicit(a, memory_order_acquire)", [device, acquire]),
        (
            "atomic_fetch_or_explicit(a, 1, memory_order_acq_rel, memory_scope_work_group)",
            [group, both],
        ),
        ("atomic_exchange_explicit(a, 1, x[1], x[2])", [all, sequential]),
        ("atomic_work_item_fence(x[0], x[1], x[2])", [all, sequential]),
        ("work_group_barrier(CLK_GLOBAL_MEM_FENCE, memory_scope_device)", [group, device]),
        ("work_group_barrier(x[0], x[1])", [group, all]),
        ("mem_fence(CLK_LOCAL_MEM_FENCE)", [group, both]),
        (
            "atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, memory_order_acquire, memory_scope_device)",
            [device, acquire],
        ),
    ] {
        let binary = Flavour::Kernel.emit(&compile(body), &[]).binary;
        let module = rspirv::dr::load_bytes(binary).unwrap();
        let number = |id| {
            let constant = module.all_inst_iter().find(|at| at.result_id == Some(id)).unwrap();
            match constant.class.opcode {
                Op::ConstantNull => 0,
                _ => constant.operands[0].unwrap_literal_bit32() & ORDERS,
            }
        };
        let operands = module.all_inst_iter().flat_map(|at| &at.operands);
        let found = operands.filter_map(|operand| match *operand {
            Operand::IdScope(id) | Operand::IdMemorySemantics(id) => Some(number(id)),
            _ => None,
        });
        assert_eq!(Vec::from_iter(found.take(2)), expected, "{body}");
    }
}

#[test]
fn functions_of_kernels() {
    let cases = [
        ("copy[1] + copy[3]", 305),
        ("mem_fence(CLK_GLOBAL_MEM_FENCE), read_mem_fence(x[4]), x[1]", 5),
        ("work_group_barrier(x[4] + 2, memory_scope_device), barrier(x[4]), x[1]", 5),
        ("to_global((int *)x) == x", 1),
        ("*to_local((int *)copy)", -7),
        ("ldexp(convert_float4(vload4(0, x)), x[1]).x", -224),
        ("convert_half(x[3])", 300),
    ];
    let preamble = "local int copy[4];
        event_t done = async_work_group_copy(copy, x, 4, 0); wait_group_events(1, &done)";
    expect_values(KERNEL, preamble, &cases);
    let by_lane = "sub_group_barrier(CLK_LOCAL_MEM_FENCE);
        x[0] = sub_group_non_uniform_broadcast(x[1], x[4])";
    Flavour::Kernel.emit(&compile(by_lane), &[]);
}

#[test]
fn a_kernel_has_the_rest_of_the_math_library() {
    let cases = [
        ("acoshf", 1, 2.5f32.acosh()),
        ("asinhf", 1, 2.5f32.asinh()),
        ("erfcf", 1, 4.069_52e-4),
        ("fdimf", 2, 1.0),
        ("hypotf", 2, 2.5f32.hypot(1.5)),
        ("logbf", 1, 1.0),
        ("remainderf", 2, -0.5),
        ("tgammaf", 1, 1.329_340_4),
    ];
    for (name, count, expected) in cases {
        let call = format!("float @{name}({})", ["float %x", "float %y"][..count].join(", "));
        let ir = format!(
            "declare {call}
            define void @f(PTR %xs, PTR %ys) {{
              %x = load float, PTR %xs
              %y = load float, PTR %ys
              %result = call {call}
              store float %result, PTR %xs
              ret void
            }}"
        );
        let found =
            numbers::<f32>(&run(Flavour::Kernel, &ir, 1, &[bytes([2.5f32]), bytes([1.5f32])])[0])
                [0];
        assert!(is_close(found, expected, 1e-5), "{name}: {found}");
    }
}

#[test]
fn images_of_one_dimension_and_for_both_directions_are_valid() {
    for image in ["image1d_t", "read_write image2d_t"] {
        let second = format!(
            "}} kernel void g({image} image, global int *x) {{ *x = get_image_width(image)"
        );
        Flavour::Kernel.emit(&compile(&second), &[]);
    }
}

#[test]
fn cross_products_votes_and_large_unsigned_numbers() {
    let preamble = "double3 p = (double3)(x[0], x[1], x[3]), q = p.yzx; int id = get_local_id(0)";
    let cases = [
        ("cross(p, q).x", -90_035),
        ("cross(p, q).z", -2125),
        ("!!work_group_any(x[0]) + 2 * !!work_group_any(x[4])", 1),
        ("!!work_group_all(x[3]) + 2 * !!work_group_all(id)", 1),
        ("convert_uint(x[3] * 1e7f) / 1000", 3_000_000),
        ("convert_ulong(x[3] * 5e16f) >> 40", 13_642_420),
    ];
    expect_values(KERNEL, preamble, &cases);
}

#[test]
fn what_llc_cannot_write_is_refused() {
    for (body, callee, rule) in [
        ("x[0] = dot(as_char4(x[1]), as_char4(x[2]))", "dot", "dot product of integers"),
        ("x[0] = bit_reverse(x[1])", "bit_reverse", "needs an extension"),
        ("x[0] = intel_sub_group_shuffle(x[1], 0)", "intel_sub_group", "needs an extension"),
        ("x[0] = sub_group_clustered_reduce_add(x[1], x[2])", "clustered", "must be a constant"),
        ("enqueue_marker(get_default_queue(), 0, 0, 0)", "enqueue_marker", "enqueues commands"),
        ("x[0] = get_fence(x)", "get_fence", "defines this function"),
    ] {
        let said = Flavour::Kernel.try_emit(&compile(body), &[]).err().expect(body);
        let parts = ["in function \"f\"", callee, rule];
        assert!(parts.iter().all(|part| said.contains(part)), "{said}");
    }
}

#[test]
fn aligned_halves_take_the_room_of_four() {
    let preamble = "global half *h = (global half *)(x + 4);
        vstore_half4((float4)(1, 2, 3, 4), 0, h); vstorea_half3((float3)(5, 6, 7), 1, h)";
    let cases = [
        ("vloada_half3(1, h).x", 5),
        ("vloada_half3(x[1] - 4, h).z", 7),
        ("vload_half3(1, h).x", 4),
        ("vloada_half2(1, h).y", 4),
        ("vloada_half4(0, h).w", 4),
    ];
    expect_values(&FLAVOURS, preamble, &cases);
}
