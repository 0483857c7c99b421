//! How arguments reach a kernel, what its layout says, and what cannot be one.

use super::{bytes, numbers};
use crate::spirv::{Argument, FLAVOURS, Flavour};
use genx_lower::inkwell::{context::Context, memory_buffer::MemoryBuffer};
use genx_lower::{Format, Lowering};
use pretty_assertions::assert_eq;
use serde_json::json;

const SCALE: &str = "define void @f(ptr noalias %from, ptr %unused, ptr %to, i64 %at, float %by) {
    %source = getelementptr float, ptr %from, i64 %at
    %x = load float, ptr %source
    %y = fmul float %x, %by
    store float %y, ptr %to
    ret void
  }";

/// The layout is a stored format, so a change here that a host cannot ignore needs a new version.
#[test]
fn the_layout_is_as_documented() {
    let options = ["--kernel", "f", "--workgroup", "4,2,1", "--narrow-indices"];
    let shader = json!({
        "version": 1, "target": "vulkan", "spirv": "1.5", "capabilities": ["Shader"], "features": [],
        "build_options": "",
        "kernels": [{
            "name": "f", "workgroup": [4, 2, 1], "subgroup_size": null,
        "workgroup_memory": 0, "full_subgroups": false, "push_constant_size": 8,
            "arguments": [
                {"name": "from", "type": "ptr", "kind": "binding", "set": 0, "binding": 0, "noalias": true, "written": false},
                {"name": "unused", "type": "ptr", "kind": "unused"},
                {"name": "to", "type": "ptr", "kind": "binding", "set": 0, "binding": 1, "noalias": false, "written": true},
                {"name": "at", "type": "i64", "kind": "push_constant", "offset": 0, "size": 4},
                {"name": "by", "type": "float", "kind": "push_constant", "offset": 4, "size": 4},
            ],
            "bindings": [
                {"set": 0, "binding": 0, "descriptor": "storage_buffer", "count": 1},
                {"set": 0, "binding": 1, "descriptor": "storage_buffer", "count": 1},
            ],
        }],
    });
    let fast = [&options[..], &["--fast-math"]].concat();
    assert_eq!(Flavour::Shader.emit(SCALE, &fast).layout, shader);
    assert_eq!(
        Flavour::Shader.emit(SCALE, &options).names("features"),
        ["shaderRoundingModeRTEFloat32", "shaderSignedZeroInfNanPreserveFloat32"]
    );
    let kernel = json!([{
        "name": "f", "workgroup": null, "subgroup_size": null,
        "workgroup_memory": 0, "full_subgroups": false,
        "arguments": [
            {"name": "from", "type": "ptr", "kind": "buffer", "size": 8, "noalias": true},
            {"name": "unused", "type": "ptr", "kind": "buffer", "size": 8, "noalias": false},
            {"name": "to", "type": "ptr", "kind": "buffer", "size": 8, "noalias": false},
            {"name": "at", "type": "i64", "kind": "value", "size": 8},
            {"name": "by", "type": "float", "kind": "value", "size": 4},
        ],
    }]);
    assert_eq!(Flavour::Kernel.emit(SCALE, &options[..2]).layout["kernels"], kernel);
}

/// The array does not fit the push constants.
#[test]
fn values_of_every_shape_arrive() {
    let ir = "define void @f(i1 %on, i8 %byte, <3 x i16> %three, [20 x i64] %many, double %real,
                  ptr byval(<{ i8, i32 }>) %packed, <5 x i32> %five, ptr addrspace(1) %out) {
        %a = zext i1 %on to i64
        %b = sext i8 %byte to i64
        %third = extractelement <3 x i16> %three, i32 2
        %c = zext i16 %third to i64
        %d = extractvalue [20 x i64] %many, 19
        %e = fptosi double %real to i64
        %member = getelementptr i8, ptr %packed, i32 1
        %word = load i32, ptr %member, align 1
        %f = zext i32 %word to i64
        %fifth = extractelement <5 x i32> %five, i32 4
        %g = zext i32 %fifth to i64
        STORES
        ret void
      }";
    let store = |(at, name): (usize, char)| {
        format!(
            "%to{at} = getelementptr i64, ptr addrspace(1) %out, i32 {at}\nstore i64 %{name}, ptr addrspace(1) %to{at}\n"
        )
    };
    let ir = ir.replace("STORES", &String::from_iter("abcdefg".chars().enumerate().map(store)));
    let values = [
        vec![1],
        bytes([-5i8]),
        bytes([1u16, 2, 3, 0]),
        bytes((0..20i64).map(|at| at << 33)),
        bytes([-1e12]),
        vec![9, 4, 3, 2, 1],
        bytes(10..18),
    ];
    let arguments =
        Vec::from_iter(values.map(Argument::Bytes).into_iter().chain([Argument::Buffer(0)]));
    for flavour in FLAVOURS {
        let (program, mut buffers) = (flavour.emit(&ir, &["--kernel", "f"]), [vec![0; 56]]);
        program.launch(&arguments, &mut buffers, 1);
        let expected = [1, -5, 3, 19 << 33, -1_000_000_000_000, 0x0102_0304, 14];
        assert_eq!(numbers::<i64>(&buffers[0]), expected, "{flavour:?}");
        let kind = &program.layout["kernels"][0]["arguments"][3]["kind"];
        assert_eq!(kind, if flavour == Flavour::Shader { "spilled" } else { "value" });
    }
}

/// One calls the other, their buffers have different types, and one has a name that needs quotes.
#[test]
fn two_kernels_share_a_module() {
    let ir = r#"define void @"put \22it\22"(ptr addrspace(1) %to, i32 %x) {
        store i32 %x, ptr addrspace(1) %to
        ret void
      }
      define void @twice(float %x, ptr addrspace(1) %real, ptr addrspace(1) %whole, i32 %n) {
        store float %x, ptr addrspace(1) %real
        call void @"put \22it\22"(ptr addrspace(1) %whole, i32 %n)
        ret void
      }
      define void @for_the_host() {
        call void asm "nop", ""()
        ret void
      }"#;
    let (real, whole) = (Argument::Bytes(bytes([1.5f32])), Argument::Bytes(bytes([7])));
    for flavour in FLAVOURS {
        let program = flavour.emit(ir, &["--kernel", "twice", "--kernel", "put \"it\""]);
        let mut buffers = vec![vec![0; 4]; 3];
        program.time(0, &[Argument::Buffer(0), whole.clone()], &mut buffers, 1, 1);
        let arguments = [real.clone(), Argument::Buffer(1), Argument::Buffer(2), whole.clone()];
        program.time(1, &arguments, &mut buffers, 1, 1);
        assert_eq!(buffers, [bytes([7]), bytes([1.5f32]), bytes([7])], "{flavour:?}");
    }
}

#[test]
fn one_buffer_may_be_bound_twice() {
    let ir = "define void @f(ptr %one, ptr %other, ptr %out) {
        store i32 1, ptr %one
        store i32 2, ptr %other
        %x = load i32, ptr %one
        store i32 %x, ptr %out
        ret void
      }";
    for flavour in FLAVOURS {
        let mut buffers = vec![vec![0; 4]; 2];
        flavour.emit(ir, &["--kernel", "f"]).launch(
            &[0, 0, 1].map(Argument::Buffer),
            &mut buffers,
            1,
        );
        assert_eq!(buffers[1], bytes([2]), "{flavour:?}");
    }
}

#[test]
fn narrow_indices_leave_data_alone() {
    let ir = "define void @f(ptr %data, i64 %at, i64 %shift) {
        %few = lshr i64 5, %shift
        %index = add i64 %at, %few
        %place = getelementptr i64, ptr %data, i64 %index
        %x = load i64, ptr %place
        %y = mul i64 %x, 3
        store i64 %y, ptr %place
        ret void
      }";
    let program = Flavour::Shader.emit(ir, &["--kernel", "f", "--narrow-indices"]);
    let mut buffers = [bytes([1i64 << 40; 2])];
    program.launch(
        &[Argument::Buffer(0), Argument::number(1), Argument::number(33)],
        &mut buffers,
        1,
    );
    assert_eq!(numbers::<i64>(&buffers[0]), [1 << 40, 3 << 40]);
    assert_eq!(program.layout["kernels"][0]["push_constant_size"], 8);
}

/// `%x` is 100,000, `%s` 900,000 and `%n` 2^40 + 1. Each case ends in `%r`.
#[test]
fn narrow_indices_leave_other_arithmetic_alone() {
    let truncated = |code: &str| format!("{code} \n %r = trunc i64 %q to i32");
    let tested = |code: &str| format!("{code} \n %r = zext i1 %q to i32");
    let converted =
        |value: &str| format!("%q = sitofp i64 {value} to float \n %r = bitcast float %q to i32");
    let cases = [
        (truncated("%q = sdiv i64 %product, 1000000"), 90_000),
        (truncated("%q = lshr i64 %product, 16"), 1_373_291),
        (truncated("%q = call i64 @llvm.smin(i64 %product, i64 7)"), 7),
        (truncated("%q = urem i64 %n, 1000"), 777),
        (truncated("%far = shl i64 %next, 31 \n %q = udiv i64 %far, 65536"), 65_536),
        (tested("%q = icmp sgt i64 %product, 0"), 1),
        (tested("%q = icmp sgt i64 %product, %i"), 1),
        (tested("%q = icmp ugt i64 %n, 5"), 1),
        (converted("%product"), 9e10f32.to_bits() as i32),
        (converted("%n"), 2f32.powi(40).to_bits() as i32),
        (
            "%q = sdiv i64 %product, 30000000000
             %at = getelementptr i32, ptr %data, i64 %q \n %r = load i32, ptr %at"
                .into(),
            3,
        ),
        (
            "%q = urem i64 %product, 7
             %at = getelementptr i32, ptr %data, i64 %q \n %r = load i32, ptr %at"
                .into(),
            (90_000_000_000i64 % 7) as i32,
        ),
    ];
    for (code, expected) in cases {
        let ir = format!(
            "declare i64 @_Z13get_global_idj(i32)
            define void @f(ptr %data, i32 %s, i64 %n) {{
              %i = call i64 @_Z13get_global_idj(i32 0)
              %next = add i64 %i, 2
              %place = getelementptr i32, ptr %data, i64 %i
              %x = load i32, ptr %place
              %wide.x = sext i32 %x to i64
              %wide.s = sext i32 %s to i64
              %product = mul i64 %wide.x, %wide.s
              {code}
              store i32 %r, ptr %place
              ret void
            }}"
        );
        let program = Flavour::Shader.emit(&ir, &["--kernel", "f", "--narrow-indices"]);
        let mut buffers = [bytes([100_000, 1, 2, 3, 4, 5, 6])];
        let (s, n) = (Argument::Bytes(bytes([900_000])), Argument::number((1u64 << 40) + 1));
        program.launch(&[Argument::Buffer(0), s, n], &mut buffers, 1);
        assert_eq!(numbers::<i32>(&buffers[0])[0], expected, "{code}");
    }
}

#[test]
fn what_cannot_be_built_is_refused() {
    let kernel = &["--kernel", "f"][..];
    let cases = [
        (SCALE, &[][..], "the module has no kernel"),
        (SCALE, &["--kernel", "g"], "the module defines no function \"g\""),
        ("define void @f(...) { ret void }", kernel, "a kernel has a fixed number of parameters"),
        (
            "define spir_kernel void @f() !reqd_work_group_size !{i32 8, i32 1, i32 1} { ret void }",
            &["--workgroup", "4,1,1"],
            "requires a workgroup of [8, 1, 1], not [4, 1, 1]",
        ),
        (
            "declare void @g() define void @f() { call void @g() ret void }",
            kernel,
            "does not define",
        ),
    ];
    for flavour in FLAVOURS {
        for (ir, options, rule) in cases {
            let error = flavour.try_emit(ir, options).err().expect(rule);
            assert!(error.starts_with("exit status: 1") && error.contains(rule), "{error}");
        }
    }
    let for_shaders = [
        (
            "define void @f(ptr addrspace(3) %tile) { ret void }",
            "must know the size of local memory",
        ),
        ("define void @f(<3 x i1> %mask) { ret void }", "but not <3 x i1>"),
    ];
    for (ir, rule) in for_shaders {
        assert!(Flavour::Shader.try_emit(ir, kernel).err().expect(rule).contains(rule));
    }
}

#[test]
fn the_api_builds_what_the_command_builds_and_keeps_the_module() {
    let context = Context::create();
    let parse = |ir: &str| {
        let buffer = MemoryBuffer::create_from_memory_range_copy(ir.as_bytes(), "<stdin>");
        context.create_module_from_ir(buffer).unwrap()
    };
    for (flavour, lowering) in FLAVOURS.into_iter().zip([Lowering::opencl(), Lowering::vulkan()]) {
        let (lowering, module) = (lowering.kernel("f"), parse(SCALE));
        let before = module.to_string();
        let wanted = flavour.emit(SCALE, &["--kernel", "f"]).binary;
        // The back end must carry nothing over from one module to the next.
        for round in 0..50 {
            assert!(
                lowering.emit(&module, Format::Spirv).unwrap().bytes == wanted,
                "round {round}"
            );
        }
        assert_eq!(module.to_string(), before);

        let module = parse(&SCALE.replace("ret void", "call void asm \"nop\", \"\"() ret void"));
        let before = module.to_string();
        assert!(lowering.run(&module).is_err());
        assert_eq!(module.to_string(), before);
    }
}
