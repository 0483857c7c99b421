//! Which of IEEE 754's rules a shader needs. Vulkan promises none of them unless it is asked.

use crate::driver::options::Options;
use crate::ir::Opcode::*;
use crate::ir::{Definition, FastMath, Instruction};

#[derive(Clone, Copy)]
pub struct FloatRules {
    /// Each operation is rounded by itself, to the nearest even float.
    pub rounds_each: bool,
    /// NaNs, infinities and the signs of zeros stay.
    pub keeps_specials: bool,
}

impl FloatRules {
    /// An operation has no flags if a formula of ours made it, so `fast-math` is asked first.
    pub fn of(functions: &[Definition], options: &Options) -> FloatRules {
        if options.fast_math {
            return FloatRules { rounds_each: false, keeps_specials: options.keep_nans };
        }
        let all = functions.iter().flat_map(|function| function.instructions());
        let operations = Vec::from_iter(all.filter(|&at| computes_on_floats(at)));
        let specials = FastMath::NO_NANS | FastMath::NO_INFINITIES | FastMath::NO_SIGNED_ZEROS;
        let is_loose = |at: &Instruction| at.allows(FastMath::CONTRACT | FastMath::REASSOCIATE);
        FloatRules {
            rounds_each: operations.iter().filter(|at| rounds(**at)).any(|at| !is_loose(at)),
            keeps_specials: operations
                .iter()
                .any(|at| at.takes_fast_math() && !at.allows(specials)),
        }
    }

    pub fn needs_any(self) -> bool {
        self.rounds_each || self.keeps_specials
    }
}

fn computes_on_floats(at: Instruction) -> bool {
    let is_function =
        at.callee().is_some_and(|callee| callee.is_known_intrinsic()) && at.takes_fast_math();
    rounds(at)
        || is_function
        || matches!(at.opcode(), Some(LLVMFNeg | LLVMFCmp | LLVMFPExt | LLVMFRem))
}

fn rounds(at: Instruction) -> bool {
    let is_conversion = matches!(at.opcode(), Some(LLVMFPTrunc | LLVMSIToFP | LLVMUIToFP));
    let is_fused = at.callee().is_some_and(|callee| callee.name().starts_with("llvm.fmuladd."));
    is_conversion
        || is_fused
        || matches!(at.opcode(), Some(LLVMFAdd | LLVMFSub | LLVMFMul | LLVMFDiv))
}
