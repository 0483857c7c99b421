//! One row for each target: what it lacks, and which variant of a formula it needs. The common steps
//! know no more of a target than this.

use super::Target;
use super::cpu::{Cpu, Model};
use super::faults::Fault;
use super::spirv::Flavour;

#[derive(Clone, Copy)]
pub struct Lacks {
    /// Entry points with parameters, in place of which it has shaders with bindings.
    pub kernels: bool,
    /// Vectors of this many lanes, as parameters of a kernel or of a function of its library.
    pub passed_vectors: fn(u32) -> bool,
    /// The bytes of a struct as a kernel's parameter: only its fields arrive.
    pub copied_structs: bool,
    /// Images, samplers and OpenCL's other objects.
    pub objects: bool,
    /// Casts from global to private memory. There a private address is a global one.
    pub private_casts: bool,
    /// Calls of functions that the module defines.
    pub calls: bool,
    /// Indices of more than 32 bits.
    pub long_indices: bool,
    /// `llvm.assume`, and the marks of lifetimes and scopes.
    pub facts: bool,
    /// `llvm.ptr.annotation` and `llvm.var.annotation`.
    pub annotations: bool,
    /// `llvm.memcpy.inline` and `llvm.memset.inline`.
    pub inline_copies: bool,
    /// Accesses that move many lanes for the price of one.
    pub wide_accesses: bool,
    /// Instructions that tell whether any, or all, lanes of a mask are on.
    pub votes: bool,
    /// A maximum and a minimum of floats on which a reduction may build.
    pub float_extremes: bool,
    /// `llvm.copysign`
    pub copy_sign: bool,
    /// An `llvm.round` that takes a half away from zero.
    pub round: bool,
    /// `llvm.exp10`
    pub exp10: bool,
    /// Conversions of halves and floats to at most 32 bits that saturate.
    pub saturating_conversions: bool,
    pub saturation: Saturation,
    pub bit_counts: BitCounts,
    /// The maths functions of OpenCL C that LLVM has no intrinsic for. A library that takes one lane
    /// at a time counts as lacking.
    pub maths_library: bool,
    /// `tgamma` and `lgamma` of doubles, whose formulas are less exact than a library's.
    pub double_gamma: bool,
    /// The maths library of C.
    pub c_library: bool,
    /// Calls of maths functions by OpenCL's names, apart from the `native_` ones.
    pub opencl_maths: bool,
    /// The other functions of OpenCL C, in a module of that language.
    pub built_ins: Names,
    /// The same in any other module.
    pub built_ins_elsewhere: Names,
    /// Integers of 8, 16 and 64 bits on every device, so that a formula had better use those of 32.
    pub all_widths: bool,
    /// A signed division of bytes.
    pub byte_quotients: bool,
    /// Pointers that are numbers. It can only compare two that lead into one variable.
    pub addresses: bool,
    /// An access that scales and adds an index, or a compiler behind us that lets addresses walk.
    pub address_modes: bool,
    /// One message for the bytes of a vector, unless they are aligned to a dword.
    pub unaligned_blocks: bool,
    /// Quotients, roots and fused products that are correctly rounded without a long formula.
    pub exact_floats: bool,
    /// Atomic sums, differences and extremes of floats.
    pub float_atomics: bool,
    /// Atomic updates of 32 bits in local memory.
    pub local_atomics: bool,
}

/// How a sum or a difference saturates.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Saturation {
    Instruction,
    ByComparison,
    /// For a back end that would make the intrinsic again from a comparison, and get it wrong.
    InTopBit,
}

/// What counts and reverses bits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BitCounts {
    /// LLVM's counts, at the ordinary widths.
    Intrinsics,
    /// Only `llvm.ctpop`, on 32 bits.
    OnesOfWords,
    /// GenX's own intrinsics, on 32 bits.
    GenX,
}

#[derive(Clone, Copy)]
pub enum Names {
    All,
    Starting(&'static [&'static str]),
}

impl Names {
    pub fn holds(self, name: &str) -> bool {
        match self {
            Names::All => true,
            Names::Starting(starts) => starts.iter().any(|start| name.starts_with(start)),
        }
    }
}

/// llc extends and saturates by the wrong sign, and writes invalid votes and conversions. Intel's
/// runtime for CPUs stores a fourth half behind three.
const FAULTY_IN_OPENCL: Names =
    Names::Starting(&["any", "all", "convert_", "mad_sat", "vstorea_half3"]);

const OPENCL: Lacks = Lacks {
    kernels: false,
    passed_vectors: |lanes| !Flavour::Kernel.has_vector(lanes),
    copied_structs: false,
    objects: false,
    private_casts: false,
    calls: false,
    long_indices: false,
    facts: true,
    annotations: false,
    inline_copies: false,
    wide_accesses: true,
    votes: false,
    float_extremes: false,
    copy_sign: false,
    round: false,
    exp10: true,
    saturating_conversions: true,
    saturation: Saturation::Instruction,
    bit_counts: BitCounts::Intrinsics,
    maths_library: false,
    double_gamma: false,
    c_library: true,
    opencl_maths: false,
    built_ins: FAULTY_IN_OPENCL,
    built_ins_elsewhere: FAULTY_IN_OPENCL,
    all_widths: false,
    byte_quotients: false,
    addresses: false,
    address_modes: false,
    unaligned_blocks: false,
    exact_floats: true,
    float_atomics: true,
    local_atomics: false,
};

const VULKAN: Lacks = Lacks {
    kernels: true,
    objects: true,
    calls: true,
    long_indices: true,
    copy_sign: true,
    round: true,
    saturation: Saturation::ByComparison,
    bit_counts: BitCounts::OnesOfWords,
    maths_library: true,
    double_gamma: true,
    opencl_maths: true,
    built_ins: Names::All,
    built_ins_elsewhere: Names::All,
    all_widths: true,
    addresses: true,
    ..OPENCL
};

/// Outside OpenCL C, a mangled name is that of a function of the host.
const HOST: Lacks = Lacks {
    passed_vectors: |_| false,
    c_library: false,
    built_ins: Names::All,
    built_ins_elsewhere: Names::Starting(&[]),
    ..OPENCL
};

const SOURCE: Lacks = Lacks {
    objects: true,
    private_casts: true,
    calls: true,
    built_ins_elsewhere: Names::All,
    ..HOST
};

fn genx(cpu: &Cpu) -> Lacks {
    Lacks {
        kernels: false,
        passed_vectors: |_| false,
        copied_structs: true,
        objects: true,
        private_casts: true,
        calls: true,
        long_indices: false,
        facts: false,
        annotations: true,
        inline_copies: true,
        wide_accesses: false,
        votes: true,
        float_extremes: true,
        copy_sign: true,
        round: false,
        exp10: false,
        saturating_conversions: false,
        saturation: Saturation::InTopBit,
        bit_counts: BitCounts::GenX,
        maths_library: true,
        double_gamma: false,
        c_library: true,
        opencl_maths: true,
        // Intel's library is linked in after our guards, and its old compiler has none.
        built_ins: Names::All,
        built_ins_elsewhere: Names::All,
        all_widths: false,
        byte_quotients: true,
        addresses: false,
        address_modes: true,
        unaligned_blocks: true,
        exact_floats: false,
        // Before that, the back end aborts on a sum, and never ends on an extreme.
        float_atomics: cpu.model < Model::XeHPG,
        local_atomics: Fault::LocalUpdate.affects(cpu),
    }
}

impl Target {
    /// Only GenX reads `cpu`.
    pub fn lacks(self, cpu: &Cpu) -> Lacks {
        match self {
            Target::GenX => genx(cpu),
            Target::OpenCl => OPENCL,
            Target::Vulkan => VULKAN,
            Target::Host => HOST,
            Target::Source => SOURCE,
        }
    }
}
