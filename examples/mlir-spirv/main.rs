//! Runs scale.mlir as an OpenCL kernel and as a Vulkan shader, through the crate genx-run. Its arguments
//! are the command `genx-lower` and the function's LLVM IR. `run.sh` installs and builds what it needs.

use genx_run::{Argument, Array, Builder, Element, Host, Launch, Route};
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, lower, file] = &Vec::from_iter(env::args_os())[..] else {
        return Err("usage: mlir-spirv GENX_LOWER FILE".into());
    };
    let mut builder = Builder::new(lower);
    builder.options = vec!["--kernel=scale".into(), "--narrow-indices".into()];

    let numbers = (0..32u8).map(f32::from);
    let x =
        Array::new("x", Element::Float(4), numbers.clone().flat_map(f32::to_le_bytes).collect());
    let arguments = [Argument::memref(0, &x.shape, &x.strides), vec![Argument::number(29)]];
    let launch = Launch::new(arguments.concat(), vec![x]);
    let expected = Vec::from_iter(numbers.map(|x| if x < 29.0 { 2.0 * x + 1.0 } else { x }));
    for route in [Route::OpenCl, Route::Vulkan] {
        let program = builder.build(&fs::read(file)?, &route)?.program;
        let outcome = Host::new(route.clone()).run(&program, &launch)?;
        let results = Vec::from_iter(
            outcome.buffers[0].as_chunks().0.iter().map(|&of| f32::from_le_bytes(of)),
        );
        println!("== {route}, on {}\n{results:?}", outcome.device.unwrap_or_default());
        assert_eq!(results, expected);
    }
    Ok(())
}
