//! The length of our shaders beside that of their twins in GLSL, both through Mesa's compiler for AMD.
//! No such GPU runs them, so lavapipe checks the values of both.

use super::{RELAXED, Workload, workloads};
use crate::measure::summarize;
use crate::runtimes::Flavour;
use crate::support::desk::Desk;
use crate::support::front_ends::{Case, compile};
use crate::support::hosts::host;
use crate::support::{root, succeed};
use genx_run::layout::{Argument, Binding, Kernel, Layout, Passing};
use genx_run::{Program, Route};
use std::fs;
use std::process::Command;

pub fn beside_glsl() {
    println!("instructions of the code for navi31; relaxed is {}", RELAXED.join(" "));
    println!("{:<18}{:>10}{:>10}{:>10}{:>16}", "", "default", "relaxed", "GLSL", "ratios");
    let mut ratios = [Vec::new(), Vec::new()];
    for workload in workloads() {
        let (case, ir) = (&workload.case, compile(workload.case.source));
        let programs = [&[], RELAXED].map(|flags| {
            Flavour::Shader.emit(&ir, &[&["--kernel", case.kernel], flags].concat()).for_host()
        });
        let ours = programs.each_ref().map(|program| instructions(program, case));
        let twin = instructions(&twin(&workload, &programs[1].layout), &workload.twin_case());
        print!("{:<18}{:>10}{:>10}{twin:>10}", workload.name(), ours[0], ours[1]);
        for (ratios, ours) in ratios.iter_mut().zip(ours) {
            let ratio = f64::from(ours) / f64::from(twin);
            print!("{ratio:>8.2}");
            ratios.push(ratio);
        }
        println!();
    }
    summarize("default", &ratios[0], 2.0);
    summarize("relaxed", &ratios[1], 2.0);
}

/// It asks the same of a device as our shader, whose layout is `ours`.
fn twin(workload: &Workload, ours: &Layout) -> Program {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut glslang = Command::new("glslangValidator");
    glslang.args(["--target-env", "vulkan1.2", &format!("-D{}", workload.name())]);
    glslang.arg(root().join("bench/whole_kernels/twins.comp")).arg("-o").arg(file.path());
    succeed(&mut glslang, "");

    let (buffers, sizes) = (0..workload.case.buffers().count() as u32, workload.sizes.len() as u64);
    let bound = |binding| Passing::Binding { set: 0, binding, noalias: false, written: true };
    let pushed = (0..sizes).map(|number| Passing::PushConstant { offset: 4 * number, size: 4 });
    let argument =
        |passing| Argument { passing, ty: "i32".into(), ..ours.kernels[0].arguments[0].clone() };
    let binding =
        |binding| Binding { set: 0, binding, descriptor: "storage_buffer".into(), count: 1 };
    let kernel = Kernel {
        name: "main".into(),
        arguments: buffers.clone().map(bound).chain(pushed).map(argument).collect(),
        push_constant_size: Some(4 * sizes),
        bindings: Some(buffers.map(binding).collect()),
        ..ours.kernels[0].clone()
    };
    Program {
        bytes: fs::read(file.path()).unwrap(),
        layout: Layout { kernels: vec![kernel], ..ours.clone() },
    }
}

fn instructions(program: &Program, case: &Case) -> u32 {
    case.check(&host(Route::Vulkan), program)
        .unwrap_or_else(|fault| panic!("{}: {fault}", case.source));
    let desk = Desk::with("");
    desk.write("k.spv", &program.bytes);
    desk.write("k.json", program.layout.to_json());
    let line =
        format!("k.spv --layout k.json --on vulkan --dry-run {}", desk.write_arguments(case));
    let said = desk.run_on_driver_with("amd", &[("RADV_DEBUG", "shaderstats,cs".into())], &line);
    let count = said.errors.lines().find_map(|line| line.strip_prefix("Instructions: "));
    count.and_then(|count| count.parse().ok()).unwrap_or_else(|| panic!("{said:#?}"))
}
