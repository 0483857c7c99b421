//! Takes scale.mlir to SPIR-V with one command, and runs it as an OpenCL kernel and as a Vulkan
//! shader, each from its layout file. `run.sh` installs and builds what this needs.

#[path = "../../test/support/spirv/mod.rs"]
mod spirv;
#[path = "../../test/support/mod.rs"]
mod support;

use spirv::{Argument, FLAVOURS, memref};
use std::process::Command;
use support::{root, succeed};

fn main() {
    let mut lower = Command::new("sh");
    lower.current_dir(root()).args(["test/programs/lower.sh", "examples/mlir-spirv/scale.mlir"]);
    let function = succeed(&mut lower, "");
    println!("== From MLIR");
    function.lines().filter(|line| line.contains("call ")).for_each(|line| println!("{line}"));

    let numbers: Vec<f32> = (0..32u8).map(f32::from).collect();
    let expected = numbers.iter().map(|&x| if x < 29.0 { 2.0 * x + 1.0 } else { x });
    let expected: Vec<f32> = expected.collect();
    let arguments = [memref(0, &[32]), vec![Argument::index(29)]].concat();
    for flavour in FLAVOURS {
        let options = ["--kernel", "scale", "--narrow-indices"];
        let (target, spelled) = (flavour.target(), options.join(" "));
        println!("== genx-lower --target {target} {spelled} --emit spirv --layout scale.json");
        let program = flavour.emit(&function, &options);
        let mut buffers = [numbers.iter().flat_map(|x| x.to_le_bytes()).collect()];
        program.launch(&arguments, &mut buffers, 1);
        let results = buffers[0].as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes));
        let results: Vec<f32> = results.collect();
        println!("{} bytes of valid SPIR-V\n{}\n{results:?}", program.binary.len(), program.layout);
        assert_eq!(results, expected);
    }
}
