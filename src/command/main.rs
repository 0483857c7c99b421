//! The `genx-lower` command: the same passes in process, for those without a matching opt.

mod arguments;
mod input;
mod output;
mod report;
mod signals;

use clap::ArgMatches;
use genx_lower::Format;
use genx_lower::inkwell::{context::Context, targets::TargetTriple};
use genx_lower::target::layout::Layout;
use output::write_together;
use report::{Failure, failure, say, tell};
use std::env;
use std::path::PathBuf;
use std::process::ExitCode;

const LLVM: &str = env!("GENX_LLVM_MAJOR");
const PLUGIN: &str = "libgenx_lower.so";

fn main() -> ExitCode {
    match run(&arguments::command().get_matches()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            failure.tell();
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &ArgMatches) -> Result<(), Failure> {
    let is_on = |flag: &str| arguments.get_flag(flag);
    let output = arguments.get_one::<PathBuf>("output").map(PathBuf::as_path);
    if is_on("print-plugin-path") {
        return write_together(&[(None, format!("{}\n", plugin_path()?.display()).as_bytes())]);
    }
    if is_on("print-llvm-tools") {
        return write_together(&[(None, concat!(env!("GENX_LLVM_TOOLS"), "\n").as_bytes())]);
    }
    let lowering = arguments::lowering(arguments);
    let context = Context::create();
    let source = arguments.get_one::<PathBuf>("input").expect("it has a default");
    let module = input::read(&context, source)?;
    if let Some(triple) = arguments.get_one::<String>("triple") {
        module.set_triple(&TargetTriple::create(triple));
    }
    let explanation = is_on("explain").then(|| lowering.explain(&module)).transpose()?;
    let mut outputs = Vec::from_iter(explanation.iter().map(|text| (None, text.as_bytes())));
    if explanation.is_some() && output.is_none_or(|path| path == "-") {
        write_together(&std::mem::take(&mut outputs))?;
        if output.is_none() {
            return Ok(());
        }
    }
    if let Some(format) = arguments::format(arguments) {
        let emitted = signals::guard(|flag| lowering.cancel_on(flag).emit(&module, format));
        let emitted = emitted.map_err(|error| failure("cannot watch for signals", error))??;
        tell(&emitted.diagnostics);
        outputs.push((output, &emitted.bytes));
        let layout = emitted.layout.as_deref().unwrap_or_default();
        match arguments.get_one::<PathBuf>("layout") {
            Some(path) => outputs.push((Some(path), layout.as_bytes())),
            None if format != Format::Assembly => warn_of_statuses(layout),
            None => {}
        }
        return write_together(&outputs);
    }
    tell(&lowering.run(&module)?.diagnostics);
    if is_on("emulate") {
        tell(&genx_lower::emulate(&module)?.diagnostics);
    }
    module.verify().map_err(|error| {
        failure("internal error, the output is invalid", error.to_string_lossy())
    })?;

    // The output is opened last, so that a failed run leaves it alone.
    let is_named_bitcode =
        output.and_then(|path| path.extension()).is_some_and(|suffix| suffix == "bc");
    let bytes = if is_on("bitcode") || (is_named_bitcode && !is_on("text")) {
        module.write_bitcode_to_memory().as_slice().to_vec()
    } else {
        module.print_to_string().to_bytes().to_vec()
    };
    outputs.push((output, &bytes));
    write_together(&outputs)
}

/// Without the layout, nothing else tells a host of the argument.
fn warn_of_statuses(layout: &str) {
    let layout: Layout = serde_json::from_str(layout).expect("our own layout");
    for kernel in layout.kernels.iter().filter(|of| of.arguments.iter().any(|own| own.status)) {
        let advice = "so it takes one more buffer, for its status; --layout describes that, and --no-status drops it";
        say("warning", format!("kernel {:?} can trap, {advice}", kernel.name));
    }
}

/// The plugin is under `lib` of the command's prefix, or beside the command in a build folder.
fn plugin_path() -> Result<PathBuf, Failure> {
    let command = env::current_exe().map_err(|error| failure("cannot find this command", error))?;
    let places = [
        command.with_file_name(format!("../lib/genx-lower/llvm-{LLVM}/{PLUGIN}")),
        command.with_file_name(PLUGIN),
    ];
    places.iter().find_map(|place| place.canonicalize().ok()).ok_or_else(|| {
        Failure::Other(format!(
            "no plugin is installed with this command; `cargo install` installs none, \
             `make install LLVM={LLVM} PREFIX=DIR` installs both"
        ))
    })
}
