//! Takes scale.mlir to SPIR-V, and runs it as an OpenCL kernel and as a Vulkan shader. `run.sh`
//! installs and builds what this needs.

#[path = "../../test/common/mod.rs"]
mod common;
#[path = "../../test/common/spirv/mod.rs"]
mod spirv;

use common::{root, succeed};
use spirv::{Flavour, ONE_INVOCATION};
use std::process::Command;

fn main() {
    let mut lower = Command::new("sh");
    lower.current_dir(root()).args(["test/programs/lower.sh", "examples/mlir-spirv/scale.mlir"]);
    let function = succeed(&mut lower, "");
    println!("== From MLIR");
    function.lines().filter(|line| line.contains("call ")).for_each(|line| println!("{line}"));

    let numbers: Vec<f32> = (0..32u8).map(f32::from).collect();
    let expected = numbers.iter().map(|&x| if x < 29.0 { 2.0 * x + 1.0 } else { x });
    let expected: Vec<f32> = expected.collect();
    let entry_points = [
        (Flavour::Kernel, include_str!("kernel.ll")),
        (Flavour::Shader, include_str!("shader.ll")),
    ];
    for (flavour, entry_point) in entry_points {
        // opt -passes=spirv-lower -mtriple=... | llc -O0 -filetype=obj, and then spirv-val.
        let binary = flavour.compile(&format!("{function}{entry_point}"));
        let mut buffers = [numbers.iter().flat_map(|x| x.to_le_bytes()).collect()];
        flavour.run(&binary, &mut buffers, ONE_INVOCATION);
        let results = buffers[0].as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes));
        let results: Vec<f32> = results.collect();
        println!("== {}: {} bytes of valid SPIR-V\n{results:?}", flavour.triple(), binary.len());
        assert_eq!(results, expected);
    }
}
