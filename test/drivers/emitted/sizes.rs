//! Modules that are large enough for the paths which keep the time linear, and those past a limit.

use super::{bytes, numbers};
use crate::spirv::{Argument, FLAVOURS, Flavour};
use pretty_assertions::assert_eq;

fn repeated(count: usize, part: impl Fn(usize) -> String) -> String {
    (0..count).map(part).collect()
}

/// Each round stores its number, until `n` numbers are stored. `exit` is the block that it then goes to.
fn chain_of_exits(count: usize, exit: &str) -> String {
    let step = |at: usize| {
        format!(
            "b{at}: %k{at} = add i32 %first, {at}
            %c{at} = icmp slt i32 %k{at}, %n
            br i1 %c{at}, label %t{at}, label %exit
            t{at}: %p{at} = getelementptr i32, ptr %out, i32 %k{at}
            store i32 %k{at}, ptr %p{at}
            br label %b{}\n",
            at + 1
        )
    };
    format!(
        "define void @f(ptr %out, i32 %n) {{
        entry: br label %round
        round: %first = phi i32 [ 0, %entry ], [ %next, %b{count} ]
        br label %b0
        {}b{count}: %next = add i32 %first, {count}
        br label %round
        exit: {exit}
        }}",
        repeated(count, step)
    )
}

#[test]
fn more_early_exits_than_a_shader_has_levels() {
    let ir = chain_of_exits(1100, "ret void");
    Flavour::Shader.emit(&ir, &["--kernel", "f"]);
    // A driver takes long for that one.
    let program = Flavour::Shader.emit(&chain_of_exits(40, "ret void"), &["--kernel", "f"]);
    for n in [0, 17, 39, 40, 93] {
        let mut buffers = [bytes([-1; 100])];
        program.launch(&[Argument::Buffer(0), Argument::number(n)], &mut buffers, 1);
        let expected = (0..100).map(|at| if at < n { at } else { -1 });
        assert_eq!(numbers::<i32>(&buffers[0]), Vec::from_iter(expected));
    }
}

#[test]
fn branches_that_nest_too_deep_are_refused() {
    let ir = chain_of_exits(1100, "store volatile i32 0, ptr %out\nret void");
    let said = Flavour::Shader.try_emit(&ir, &["--kernel", "f"]).err().expect("an error");
    assert!(said.contains("a shader has 1022 levels"), "{said}");
}

#[test]
fn each_of_many_shaders_keeps_its_own_group_and_variables() {
    let shader = |at: usize| {
        format!(
            "define spir_kernel void @f{at}(ptr addrspace(1) %out, i32 %i) !reqd_work_group_size !{{i32 {}, i32 1, i32 1}} {{
              %place = getelementptr i32, ptr @table, i32 %i
              %step = load i32, ptr %place
              %sum = add i32 %step, {at}
              atomicrmw add ptr addrspace(1) %out, i32 %sum monotonic
              ret void
            }}\n",
            1 + at % 3
        )
    };
    let ir = "@table = constant [2 x i32] [i32 1, i32 1000]\n".to_owned() + &repeated(300, shader);
    let program = Flavour::Shader.emit(&ir, &[]);
    for (kernel, expected) in [(0, 1000), (151, 2 * 1151), (299, 3 * 1299)] {
        let mut buffers = [bytes([0])];
        program.time(kernel, &[Argument::Buffer(0), Argument::number(1)], &mut buffers, 1, 1);
        assert_eq!(numbers::<i32>(&buffers[0]), [expected]);
    }
}

#[test]
fn types_past_the_limits_of_spirv_are_refused() {
    let wide = format!("{{ {} i8 }}", "i32, ".repeat(16_383));
    let deep = "{ i8, ".repeat(256) + "i32" + &" }".repeat(256);
    for (ty, rule) in [(wide, "16384 members in one struct"), (deep, "256 levels of structs")] {
        let ir = format!(
            "@all = addrspace(1) global {ty} zeroinitializer
            define void @f() {{
              store i8 1, ptr addrspace(1) @all
              ret void
            }}"
        );
        let said = Flavour::Kernel.try_emit(&ir, &["--kernel", "f"]).err().expect("an error");
        assert!(said.contains(rule), "{said}");
    }
}

#[test]
fn a_group_that_no_device_has_is_refused() {
    for flavour in FLAVOURS {
        let options = ["--kernel", "f", "--workgroup", "1024,1024,1"];
        let said =
            flavour.try_emit("define void @f() { ret void }", &options).err().expect("an error");
        assert!(said.contains("1048576 work-items in a group"), "{said}");
    }
}

/// Blocks branch anywhere, so loops are endless, share headers and have several entries.
#[test]
fn any_control_flow_gives_a_valid_shader() {
    for seed in 0..60 {
        let mut random = fastrand::Rng::with_seed(seed);
        let count = random.u32(2..8);
        let mut ir = "define void @f(ptr %in) {\nbr label %e0\n".to_owned();
        let exits = if seed % 2 == 0 { 0 } else { 40 };
        for at in 0..exits {
            ir += &format!(
                "e{at}: %c{at} = load volatile i1, ptr %in\nbr i1 %c{at}, label %b{count}, label %e{}\n",
                at + 1
            );
        }
        ir += &format!("e{exits}: br label %b0\n");
        for at in 0..count {
            let [one, other] = [(); 2].map(|()| random.u32(0..=count));
            ir += &format!(
                "b{at}: %x{at} = load volatile i1, ptr %in\nbr i1 %x{at}, label %b{one}, label %b{other}\n"
            );
        }
        ir += &format!("b{count}: ret void\n}}");
        if let Err(why) = Flavour::Shader.try_emit(&ir, &["--kernel", "f"]) {
            panic!("{ir}\n{why}");
        }
    }
}
