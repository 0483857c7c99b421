//! Each kernel under test/front-ends, compiled by the command in its first line.

use crate::spirv::Flavour;
use crate::support::front_ends::cases::cases_for;
use crate::support::front_ends::{Case, compile};
use crate::support::hosts::host;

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
    case.check(&host(flavour.route()), &program.for_host())
        .unwrap_or_else(|why| panic!("{what}: {why}"));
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
