//! SPIR-V's two environments, and the vectors that each has without an extension.

use super::Target;
use std::ops::Range;

/// The largest alignment that llc takes.
pub const MAX_ALIGNMENT: u32 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flavour {
    /// OpenCL, where a pointer is an address.
    Kernel,
    /// Vulkan, where a pointer is a path into a variable.
    Shader,
}

/// The data layout that llc gives a module of this triple, as opt does to one that states none.
pub fn data_layout(triple: &str) -> String {
    let pointers = if triple.starts_with("spirv32") { "-p:32:32" } else { "" };
    let globals = if Flavour::of(triple) == Some(Flavour::Shader) { 10 } else { 1 };
    format!(
        "e{pointers}-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512\
         -v1024:1024-n8:16:32:64-G{globals}"
    )
}

impl Flavour {
    pub fn of(triple: &str) -> Option<Flavour> {
        if triple.starts_with("spirv32") || triple.starts_with("spirv64") {
            return Some(Flavour::Kernel);
        }
        (triple.starts_with("spirv") && triple.contains("-vulkan")).then_some(Flavour::Shader)
    }

    pub fn target(self) -> Target {
        match self {
            Flavour::Kernel => Target::OpenCl,
            Flavour::Shader => Target::Vulkan,
        }
    }

    /// The triple for a module that is sent to this environment from another.
    pub fn triple(self, pointer_bits: u32) -> &'static str {
        match self {
            Flavour::Kernel if pointer_bits == 32 => "spirv32-unknown-unknown",
            Flavour::Kernel => "spirv64-unknown-unknown",
            Flavour::Shader => "spirv1.5-unknown-vulkan1.2-compute",
        }
    }

    /// Widest first; 1 is a scalar.
    fn widths(self) -> &'static [u32] {
        match self {
            Flavour::Kernel => &[16, 8, 4, 3, 2, 1],
            Flavour::Shader => &[4, 3, 2, 1],
        }
    }

    pub fn widest(self) -> u32 {
        self.widths()[0]
    }

    pub fn has_vector(self, lanes: u32) -> bool {
        lanes > 1 && self.widths().contains(&lanes)
    }

    /// The cut depends on the lane count alone, so the operands of an instruction line up.
    pub fn pieces(self, lanes: u32) -> impl Iterator<Item = Range<u32>> {
        let mut next = 0;
        std::iter::from_fn(move || {
            let width = self.widths().iter().find(|&&width| width <= lanes - next)?;
            next += width;
            Some(next - width..next)
        })
    }
}
