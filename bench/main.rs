//! `make bench [ARGS='SECTION...']`: each figure beside its peer's, from one run.

mod build_time;
mod chains;
mod code;
mod code_kernels;
mod compile_time;
mod growth;
mod indexed;
#[allow(dead_code, reason = "the differential tests use the rest")]
#[path = "../test/support/interpreter/mod.rs"]
mod interpreter;
mod loops;
mod measure;
#[path = "../test/ocloc/reference.rs"]
mod reference;
#[path = "../test/support/spirv/mod.rs"]
mod runtimes;
mod shuffles;
mod spills;
mod spirv;
mod spirv_loops;
mod spirv_shapes;
#[path = "../test/support/mod.rs"]
mod support;
#[path = "../test/support/tiles/mod.rs"]
mod tiled;
mod tiles;
mod whole_growth;
mod whole_kernels;
mod workloads;

const SECTIONS: &[(&str, fn())] = &[
    ("whole-kernels", whole_kernels::beside_esimd),
    ("tiles", tiles::beside_blocks_by_hand),
    ("shaders", whole_kernels::shaders::beside_glsl),
    ("spills", spills::beside_more_registers),
    ("build-time", build_time::beside_ocloc_alone),
    ("loops", loops::beside_blocks),
    ("indexed", indexed::beside_intel),
    ("code", code::beside_direct_and_intel),
    ("compile-time", compile_time::beside_intel),
    ("growth", growth::tenfold),
    ("whole-growth", whole_growth::tenfold),
    ("shuffles", shuffles::beside_the_back_end),
    ("spirv", spirv::beside_the_workaround),
    ("spirv-loops", spirv_loops::beside_scalar_loops),
];

fn main() {
    let chosen: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let names: Vec<&str> = SECTIONS.iter().map(|section| section.0).collect();
    if let Some(unknown) = chosen.iter().find(|word| !names.contains(&word.as_str())) {
        eprintln!("unknown section {unknown:?}; the sections are {}", names.join(", "));
        std::process::exit(2);
    }
    support::hosts::use_host_instructions();
    for (name, run) in SECTIONS {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            println!("\n== {name}");
            run();
        }
    }
}
