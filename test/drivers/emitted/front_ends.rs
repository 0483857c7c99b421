//! Each kernel under test/front-ends, compiled by the command in its first line.

use crate::spirv::{Argument, Flavour, memref};
use crate::support::front_ends::cases::cases_for;
use crate::support::front_ends::{Case, Parameter, compile};

fn arguments(case: &Case) -> Vec<Argument> {
    let mut buffers = 0..;
    let mut next = || buffers.next().unwrap();
    let convert = |parameter: &Parameter| match parameter {
        Parameter::Number(number) => vec![Argument::index(*number as usize)],
        Parameter::Pointer(_) => vec![Argument::Buffer(next())],
        Parameter::Memref(_, sizes) => {
            memref(next(), &Vec::from_iter(sizes.iter().map(|&size| size as usize)))
        }
        Parameter::Local(_) => vec![Argument::Local],
    };
    case.parameters.iter().flat_map(convert).collect()
}

/// Gives the features that the layout asks for.
fn check(flavour: Flavour, case: &Case, ir: &str, options: &[&str]) -> Vec<String> {
    let size = format!("{},1,1", case.group_size);
    let is_shader = case.source.starts_with("hlsl/");
    let name = if is_shader { vec![] } else { vec!["--kernel", case.kernel] };
    let program = flavour.emit(ir, &[options, &name, &["--workgroup", &size]].concat());
    let what = format!("{} {flavour:?} {options:?}", case.source);
    assert_eq!(
        program.layout["spirv"],
        if flavour == Flavour::Kernel { "1.2" } else { "1.5" },
        "{what}"
    );
    let mut buffers = Vec::from_iter(case.buffers().map(|buffer| buffer.bytes()));
    program.launch(
        &if is_shader { vec![] } else { arguments(case) },
        &mut buffers,
        case.groups as usize,
    );
    for (buffer, found) in case.buffers().zip(&buffers) {
        buffer.check(found).unwrap_or_else(|why| panic!("{what}: {why}"));
    }
    program.names("features").into_iter().map(String::from).collect()
}

#[test]
fn each_kernel_gives_the_values_of_its_source() {
    for case in cases_for("opencl") {
        check(Flavour::Kernel, &case, &compile(case.source), &[]);
    }
}

#[test]
fn each_shader_gives_the_values_of_its_source() {
    for case in cases_for("vulkan") {
        let ir = compile(case.source);
        check(Flavour::Shader, &case, &ir, &[]);
        check(Flavour::Shader, &case, &ir, &["--narrow-indices"]);
        let features = check(Flavour::Shader, &case, &ir, &["--narrow-indices", "--fast-math"]);
        assert_eq!(features, case.features, "{}", case.source);
    }
}
