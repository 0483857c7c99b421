//! The simulator's 2-D blocks, dpas and named barriers, against values that the tests work out, and
//! on a broken input for each precondition. A device has one module, since the builds take the time.

mod barriers;
mod blocks;
mod products;

use crate::support::emitted::emit;
use crate::support::ocloc::Compiler;
use machine::{Binary, Error, Kernel, Platform};
use std::collections::BTreeSet;
use std::sync::OnceLock;

const DEVICES: [&str; 3] = ["bmg", "pvc", "dg2"];
/// Those with 2-D blocks, named barriers, and registers of 64 bytes.
const WIDE_DEVICES: [&str; 2] = ["bmg", "pvc"];

#[derive(Default)]
struct Module {
    declarations: BTreeSet<String>,
    kernels: String,
}

impl Module {
    /// Declares a GenX intrinsic, and gives its call. An argument is a type and one more word.
    fn call(&mut self, result: &str, name: &str, arguments: &str) -> String {
        let types = arguments.split(", ").map(|argument| argument.rsplit_once(' ').unwrap().0);
        let types = Vec::from_iter(types).join(", ");
        self.declarations.insert(format!("declare {result} @llvm.genx.{name}({types})\n"));
        format!("call {result} @llvm.genx.{name}({arguments})")
    }

    fn kernel(&mut self, name: &str, parameters: &str, attributes: &str, body: &str) {
        self.kernels += &format!(
            "define spir_kernel void @{name}({parameters}) {attributes} {{\n{body}\nret void\n}}\n"
        );
    }
}

fn kernel(device: &str, name: &str) -> &'static Kernel {
    static BINARIES: [OnceLock<Binary>; 3] = [const { OnceLock::new() }; 3];
    let binary = &BINARIES[DEVICES.iter().position(|known| *known == device).unwrap()];
    binary.get_or_init(|| compile(device)).kernel(name).unwrap_or_else(|error| panic!("{error}"))
}

fn compile(device: &str) -> Binary {
    let mut module = Module::default();
    products::define(&mut module, device);
    if WIDE_DEVICES.contains(&device) {
        blocks::define(&mut module);
        barriers::define(&mut module);
    }
    let ir = format!(
        "target triple = \"spir64-unknown-unknown\"\n{}{}",
        String::from_iter(module.declarations),
        module.kernels
    );
    let output = emit(22, &ir, &["--cpu", device, "--emit", "binary", "-o", "-"]);
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && said.is_empty(), "{device}: {said}");
    let iga = Compiler::Latest.path("iga64");
    Binary::load(&output.stdout, Platform::of(device).unwrap(), &iga).unwrap()
}

fn noise(count: usize, seed: u64) -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(seed);
    (0..count).map(|_| random.u8(1..)).collect()
}

#[track_caller]
fn expect_fault<T>(outcome: Result<T, Error>, words: &str) {
    let is_named = matches!(&outcome, Err(Error::Fault(said)) if said.contains(words));
    assert!(is_named, "expected the fault {words:?}, but got {:?}", outcome.map(drop));
}
