//! The hosts of genx-run, with the tools and the runtimes of the tests.

use super::ocloc::Compiler;
use super::{is_quiet, llvm_for_spirv, tool};
use genx_run::layout::{self, Environment, Kernel, Layout, Passing};
use genx_run::{Argument, Array, Builder, Element, Host, Launch, Program, Route};
use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static BUILDS_QUICKLY: AtomicBool = AtomicBool::new(false);
static USES_HOST_INSTRUCTIONS: AtomicBool = AtomicBool::new(false);

/// A driver runs in this process, so that it starts only once. A run from a chosen seed must outlive
/// its crashes.
pub fn host(route: Route) -> Host {
    static CHOSEN: Once = Once::new();
    if route.is_driver() {
        // Only the loaders read the environment without Rust's lock, and neither runs yet.
        #[allow(unsafe_code)]
        CHOSEN.call_once(|| {
            runtimes().into_iter().for_each(|(name, value)| unsafe { env::set_var(name, value) })
        });
    }
    let lli = tool(llvm_for_spirv(), "lli").get_program().into();
    Host {
        is_isolated: env::var_os("FUZZ_SEED").is_some(),
        lli,
        iga: Compiler::chosen().path("iga64"),
        ..Host::new(route)
    }
}

/// Lets the runtimes use all instructions of this processor, as a benchmark wants. In a test, all
/// hosts run the same code.
pub fn use_host_instructions() {
    USES_HOST_INSTRUCTIONS.store(true, Relaxed);
}

/// Lavapipe then optimizes only in its own IR, and not in LLVM's, which builds eight times as fast.
pub fn build_quickly() {
    BUILDS_QUICKLY.store(true, Relaxed);
}

/// Where the scripts unpack what Debian 12 lacks.
pub fn cache() -> PathBuf {
    let home = || env::home_dir().expect("a home folder").join(".cache");
    env::var_os("XDG_CACHE_HOME").map_or_else(home, PathBuf::from).join("genx-lower")
}

/// The variables that point both loaders at the runtimes that `scripts/setup.sh` installed, and at no other.
/// GENX_VULKAN names the manifest of another Vulkan driver.
pub fn runtimes() -> Vec<(&'static str, OsString)> {
    let vulkan =
        env::var_os("GENX_VULKAN").unwrap_or("/usr/share/vulkan/icd.d/lvp_icd.x86_64.json".into());
    let mut all = vec![
        ("OCL_ICD_VENDORS", cache().join("opencl/lib/libintelocl.so").into()),
        ("VK_ICD_FILENAMES", vulkan),
    ];
    if BUILDS_QUICKLY.load(Relaxed) {
        all.extend([("GALLIVM_PERF", "nopt".into()), ("LP_NATIVE_VECTOR_WIDTH", "128".into())]);
    }
    if !USES_HOST_INSTRUCTIONS.load(Relaxed) {
        all.push(("MESA_SHADER_CACHE_DISABLE", "true".into()));
        all.push(("CL_CONFIG_CPU_TARGET_ARCH", "corei7".into()));
        // This stops short of AVX-512. With less, lavapipe has no halves.
        all.push(("GALLIUM_OVERRIDE_CPU_CAPS", "avx".into()));
    }
    all
}

/// A warning is a failure.
pub fn build_quietly(
    mut builder: Builder,
    ir: &str,
    route: &Route,
    options: &[&str],
) -> Result<Program, String> {
    builder.options.extend(options.iter().map(OsString::from));
    let built = builder.build(ir.as_bytes(), route).map_err(|error| format!("error: {error}"))?;
    if is_quiet(built.warnings.as_bytes()) { Ok(built.program) } else { Err(built.warnings) }
}

/// The buffers are named by their numbers.
pub fn launch(arguments: &[Argument], buffers: &[Vec<u8>]) -> Launch {
    let array = |(number, bytes): (usize, &Vec<u8>)| {
        Array::new(number.to_string(), Element::Unsigned(1), bytes.clone())
    };
    Launch::new(arguments.into(), buffers.iter().enumerate().map(array).collect())
}

/// A pointer to each of so many buffers.
pub fn each_buffer(count: usize) -> Vec<Argument> {
    (0..count).map(Argument::Buffer).collect()
}

/// The arguments for a dense memref in a buffer.
pub fn memref(buffer: usize, sizes: &[u64]) -> Vec<Argument> {
    let strides = Vec::from_iter((1..=sizes.len()).map(|rest| sizes[rest..].iter().product()));
    Argument::memref(buffer, sizes, &strides)
}

/// For a module that `opt` has made, which writes no layout.
pub fn layout_by_hand(
    target: Environment,
    name: &str,
    passings: impl Iterator<Item = Passing>,
) -> Layout {
    let argument = |passing| layout::Argument {
        name: String::new(),
        ty: "i64".into(),
        passing,
        held_by: None,
        status: false,
    };
    let arguments = passings.map(argument).collect();
    Layout::new(target, vec![Kernel { name: name.into(), arguments, ..Kernel::default() }])
}
