//! A function `@body` on one buffer for each number type, run by lli and on the SPIR-V runtimes.
//!
//! In its text `BUFFERS` stands for the parameters `%i8`, `%i16`, `%i32`, `%i64`, `%float` and
//! `%double`, and `PTR` for their pointer type.

use crate::spirv::{Argument, Flavour, ONE_INVOCATION};
use crate::support::reference;
use fastrand::Rng;
use std::fmt::Write;
use std::ops::Range;
use std::path::Path;

pub const TYPES: [(&str, usize); 6] =
    [("i8", 1), ("i16", 2), ("i32", 4), ("i64", 8), ("float", 4), ("double", 8)];
/// The elements of each buffer.
pub const LENGTH: usize = 4096;

pub struct Case {
    name: String,
    text: String,
    buffers: Vec<Vec<u8>>,
}

fn listed(types: &[&str], each: impl Fn(&str) -> String) -> String {
    types.iter().map(|ty| each(ty)).collect::<Vec<String>>().join(", ")
}

/// An entry point `run` that holds `code`, in which `%T` is the buffer of each type `T`.
pub fn entry_point(flavour: Flavour, types: &[&str], group: [usize; 3], code: &str) -> String {
    if flavour == Flavour::Kernel {
        let parameters = listed(types, |ty| format!("ptr addrspace(1) %{ty}"));
        return format!("define spir_kernel void @run({parameters}) {{\n{code}\n  ret void\n}}\n");
    }
    let (mut names, mut pointers) = (String::new(), String::new());
    for (binding, ty) in types.iter().enumerate() {
        let handle = format!("target(\"spirv.VulkanBuffer\", [0 x {ty}], 12, 1)");
        writeln!(names, "@name.{ty} = private constant [3 x i8] c\"b{binding}\\00\"").unwrap();
        writeln!(
            pointers,
            "  %{ty}.handle = call {handle} @llvm.spv.resource.handlefrombinding(i32 0, i32 {binding}, i32 1, i32 0, ptr @name.{ty})
  %{ty} = call ptr addrspace(11) @llvm.spv.resource.getpointer({handle} %{ty}.handle, i32 0)"
        )
        .unwrap();
    }
    let [x, y, z] = group;
    format!(
        "{names}define void @run() \"hlsl.numthreads\"=\"{x},{y},{z}\" \"hlsl.shader\"=\"compute\" {{
{pointers}{code}\n  ret void\n}}\n"
    )
}

pub fn buffer_pointer(flavour: Flavour) -> &'static str {
    if flavour == Flavour::Kernel { "ptr addrspace(1)" } else { "ptr addrspace(11)" }
}

/// `SPIRV_SEEDS=100..200` picks other random programs than the usual ones.
pub fn seeds(usual: &str) -> Range<u64> {
    let seeds = std::env::var("SPIRV_SEEDS").unwrap_or_else(|_| usual.into());
    let (first, end) = seeds.split_once("..").expect("a range such as 100..200");
    first.parse().unwrap()..end.parse().unwrap()
}

fn expect_same(buffers: &[Vec<u8>], mut reference: &[u8]) -> Result<(), String> {
    for ((ty, size), found) in TYPES.into_iter().zip(buffers) {
        let expected = reference.split_off(..found.len()).expect("lli wrote every buffer");
        let mut pairs = found.chunks(size).zip(expected.chunks(size)).enumerate();
        if let Some((at, (found, expected))) = pairs.find(|(_, pair)| pair.0 != pair.1) {
            return Err(format!("%{ty}[{at}] has the bytes {found:x?}, not {expected:x?}"));
        }
    }
    Ok(())
}

impl Case {
    /// Floats are small multiples of a half, so that most arithmetic on them is exact.
    pub fn new(name: &str, text: String, seed: u64) -> Case {
        let mut random = Rng::with_seed(seed);
        let mut element = |(ty, size): (&str, usize)| match (ty, f64::from(random.i8(..)) / 2.0) {
            ("float", small) => (small as f32).to_le_bytes().to_vec(),
            ("double", small) => small.to_le_bytes().to_vec(),
            _ => random.u64(..).to_le_bytes()[..size].to_vec(),
        };
        let buffers = TYPES.map(|ty| (0..LENGTH).flat_map(|_| element(ty)).collect()).to_vec();
        Case { name: name.into(), text, buffers }
    }

    fn with_pointers(&self, rest: &str, pointer: &str) -> String {
        let parameters = listed(&TYPES.map(|ty| ty.0), |ty| format!("PTR %{ty}"));
        format!("{}\n{rest}", self.text).replace("BUFFERS", &parameters).replace("PTR", pointer)
    }

    pub fn module(&self, flavour: Flavour) -> String {
        let entry =
            entry_point(flavour, &TYPES.map(|ty| ty.0), [1; 3], "  call void @body(BUFFERS)");
        self.with_pointers(&entry, buffer_pointer(flavour))
    }

    /// The buffers after lli has run the body.
    fn reference(&self) -> Vec<u8> {
        let (mut globals, mut writes) = (String::new(), String::new());
        for ((ty, _), bytes) in TYPES.iter().zip(&self.buffers) {
            let (size, text) = (bytes.len(), bytes.iter().map(|byte| format!("\\{byte:02X}")));
            let text: String = text.collect();
            writeln!(globals, "@{ty} = addrspace(1) global [{size} x i8] c\"{text}\", align 64")
                .unwrap();
            writeln!(writes, "  call i64 @write(i32 1, PTR @{ty}, i64 {size})").unwrap();
        }
        let arguments = listed(&TYPES.map(|ty| ty.0), |ty| format!("PTR @{ty}"));
        let main = format!(
            "{globals}declare i64 @write(i32, PTR, i64)
             define i32 @main() {{\n  call void @body({arguments})\n{writes}  ret i32 0\n}}"
        );
        let ir = self.with_pointers(&main, "ptr addrspace(1)");
        reference::run(&ir).unwrap_or_else(|why| panic!("{}: {why}", self.name))
    }

    fn compare_with(&self, reference: &[u8], flavour: Flavour) -> Result<(), String> {
        let binary = if self.text.contains("atomic") {
            flavour.compile_synchronized(&self.module(flavour))
        } else {
            flavour.assemble(&flavour.lower(&self.module(flavour)))?
        };
        let mut buffers = self.buffers.clone();
        flavour.run(&binary, &mut buffers, ONE_INVOCATION);
        expect_same(&buffers, reference)
    }

    /// The same through the command, which makes a kernel of `name`. `more` is added to the text.
    pub fn compare_emitted(
        &self,
        flavours: &[Flavour],
        more: &str,
        name: &str,
        group: usize,
    ) -> Result<(), String> {
        let (reference, ir) = (self.reference(), self.with_pointers(more, "ptr addrspace(1)"));
        assert!(reference != self.buffers.concat(), "{} changes no buffer", self.name);
        let compare = |flavour: Flavour| {
            let program = flavour
                .try_emit(&ir, &["--kernel", name, "--workgroup", &format!("{group},1,1")])?;
            let mut buffers = self.buffers.clone();
            program.launch(
                &Vec::from_iter((0..buffers.len()).map(Argument::Buffer)),
                &mut buffers,
                1,
            );
            expect_same(&buffers, &reference)
        };
        let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{}.ll", self.name));
        std::fs::write(&kept, &ir).unwrap();
        for &flavour in flavours {
            compare(flavour).map_err(|why| format!("{} as {flavour:?}: {why}", kept.display()))?;
        }
        std::fs::remove_file(kept).map_err(|error| error.to_string())
    }

    /// An error names the file in which the failing module is kept.
    pub fn compare(&self, flavours: &[Flavour]) -> Result<(), String> {
        let reference = self.reference();
        assert!(reference != self.buffers.concat(), "{} changes no buffer", self.name);
        flavours.iter().try_for_each(|&flavour| {
            let kept = Path::new(env!("CARGO_TARGET_TMPDIR"))
                .join(format!("{}.{flavour:?}.ll", self.name));
            std::fs::write(&kept, self.module(flavour)).unwrap();
            self.compare_with(&reference, flavour)
                .map_err(|why| format!("{}: {why}", kept.display()))?;
            std::fs::remove_file(kept).map_err(|error| error.to_string())
        })
    }
}
