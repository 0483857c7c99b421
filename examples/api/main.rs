//! `cargo run --example api FILE`: lowers a file for Gen9 through the Rust API.

use genx_lower::Lowering;
use genx_lower::inkwell::{context::Context, memory_buffer::MemoryBuffer};
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("usage: api FILE")?;
    let context = Context::create();
    let module = context.create_module_from_ir(MemoryBuffer::create_from_file(path.as_ref())?)?;

    let report = Lowering::genx().cpu("Gen9".parse()?).validate(true).remarks(true).run(&module)?;
    for diagnostic in &report.diagnostics {
        eprintln!("{:?}: {diagnostic}", diagnostic.severity);
    }
    print!("{}", module.print_to_string().to_string_lossy());
    Ok(())
}
