//! The shaders that need Debian unstable's lavapipe, since Debian 12's gets them wrong.

use crate::spirv::{Argument, Flavour};
use pretty_assertions::assert_eq;

const INPUTS: [i32; 8] = [-7, 0, 3, 100, i32::MIN, 41, -1, i32::MAX];

/// Each invocation replaces its input `%x` by the `%result` of `code`.
fn results(code: &str, options: &[&str]) -> Vec<i32> {
    let ir = format!(
        "declare i64 @_Z12get_local_idj(i32)
        define void @f(ptr addrspace(1) %buffer) {{
        entry:
          %id = call i64 @_Z12get_local_idj(i32 0)
          %cell = getelementptr i32, ptr addrspace(1) %buffer, i64 %id
          %x = load i32, ptr addrspace(1) %cell
          {code}
          store i32 %result, ptr addrspace(1) %cell
          ret void
        }}"
    );
    let program =
        Flavour::Shader.emit(&ir, &[&["--kernel", "f", "--workgroup", "8,1,1"], options].concat());
    let keeps_nans = program.names("features").contains(&"shaderSignedZeroInfNanPreserveFloat32");
    assert_eq!(keeps_nans, code.contains("float"));
    let mut buffers = [INPUTS.map(i32::to_le_bytes).concat()];
    program.launch(&[Argument::Buffer(0)], &mut buffers, 1);
    buffers[0].as_chunks().0.iter().map(|&bytes| i32::from_le_bytes(bytes)).collect()
}

#[test]
fn a_widened_number_keeps_its_sign() {
    let code = "%wide = sext i32 %x to i64
                %sum = call i64 @llvm.sadd.sat(i64 %id, i64 %wide)
                %result = trunc i64 %sum to i32";
    let expected = Vec::from_iter(INPUTS.iter().zip(0..).map(|(x, id)| x.wrapping_add(id)));
    assert_eq!(results(code, &[]), expected);
}

#[test]
fn an_invocation_keeps_the_value_with_which_it_left_a_loop() {
    let code = "br label %head
              head:
                %round = phi i32 [0, %entry], [%next, %latch]
                %sum = phi i32 [%x, %entry], [%carried, %latch]
                %mixed = xor i32 %sum, 21
                %leaves = icmp ugt i32 %sum, 40
                br i1 %leaves, label %exit, label %latch
              latch:
                %carried = add i32 %sum, %mixed
                %next = add i32 %round, 1
                %more = icmp ult i32 %next, 4
                br i1 %more, label %head, label %exit
              exit:
                %result = phi i32 [%mixed, %head], [%carried, %latch]";
    let expected = INPUTS.map(|mut sum| {
        for _ in 0..4 {
            if sum.cast_unsigned() > 40 {
                return sum ^ 21;
            }
            sum += sum ^ 21;
        }
        sum
    });
    assert_eq!(results(code, &[]), expected);
}

/// The inputs -7, -1 and `i32::MAX` are the bits of NaNs.
#[test]
fn nans_survive_arithmetic() {
    for operation in ["fsub float %real, %real", "fmul float %real, 0.0"] {
        let code = format!(
            "%real = bitcast i32 %x to float
             %none = {operation}
             %is_zero = fcmp oeq float %none, 0.0
             %result = zext i1 %is_zero to i32"
        );
        for options in [&[][..], &["--fast-math", "--keep-nans"]] {
            assert_eq!(results(&code, options), [0, 1, 1, 1, 1, 1, 0, 0], "{operation}");
        }
    }
}
