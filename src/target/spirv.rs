//! SPIR-V's two environments, and the vectors that each has without an extension.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flavour {
    /// OpenCL, where a pointer is an address.
    Kernel,
    /// Vulkan, where a pointer is a path into a variable.
    Shader,
}

impl Flavour {
    pub fn of(triple: &str) -> Option<Flavour> {
        if triple.starts_with("spirv32") || triple.starts_with("spirv64") {
            return Some(Flavour::Kernel);
        }
        (triple.starts_with("spirv") && triple.contains("-vulkan")).then_some(Flavour::Shader)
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
