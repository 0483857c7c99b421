//! Refuses the types, instructions and calls that SPIR-V cannot express.

use crate::decode::Refusal;
use crate::decode::callee::Callee;
use crate::decode::heap::Heap;
use crate::decode::intrinsic::LlvmIntrinsic;
use crate::decode::maths::{Maths, Spelling};
use crate::decode::portable::Portable;
use crate::driver::Session;
use crate::ir::contents::{MAX_LEAVES, leaf_count};
use crate::ir::{
    Call, Definition, Function, Instruction, MemoryAccess, Module, Opcode, Type, Value,
};
use crate::passes::spirv::analysis::accesses::needs_atomic;
use crate::passes::spirv::analysis::expressible::{
    INPUT, NO_FUNCTION_POINTERS, expect_expressible, expect_known_space, expect_variable_type,
    names_function,
};
use crate::passes::spirv::analysis::work_items::to_map;
use crate::passes::spirv::support::types::is_legal_value;
use crate::target::space::CONSTANT;
use crate::target::spirv::Flavour;
use rustc_hash::FxHashSet;

pub fn run(session: &mut Session, function: Definition) {
    let flavour = session.flavour();
    let (module, is_final) = (session.module, session.options.is_emitted);
    let mut survey = Survey { module, flavour, is_final, accepted: FxHashSet::default() };
    let errors = session.error_count();
    for at in function.instructions() {
        session.accept(at, survey.instruction(at));
    }
    if session.error_count() == errors {
        session.accept(function.value(), survey.signature(function));
    }
}

/// Whether llc may know the name. `emit` refuses those that it turns out not to.
fn is_built_in(callee: Function) -> bool {
    let name = callee.name();
    name.starts_with("_Z") || name.starts_with("__") || name == "printf"
}

struct Survey {
    module: Module,
    flavour: Flavour,
    /// Whether nothing will be linked to the binary.
    is_final: bool,
    accepted: FxHashSet<Type>,
}

impl Survey {
    fn value_type(&mut self, ty: Type) -> Result<(), Refusal> {
        if self.accepted.contains(&ty) {
            return Ok(());
        }
        expect_expressible(ty)?;
        expect_known_space(self.flavour, ty)?;
        if leaf_count(ty) > MAX_LEAVES {
            return Err(format!("a value of more than {MAX_LEAVES} members is past the limit"));
        }
        self.accepted.insert(ty);
        Ok(())
    }

    fn atomic(&self, at: MemoryAccess) -> Result<(), Refusal> {
        let ty = at.moved_type();
        let bits = if ty.lanes().is_none() { self.module.scalar_bits(ty) } else { None };
        match bits {
            _ if at.is(Opcode::LLVMAtomicCmpXchg) && ty.is_pointer() => {
                Err("SPIR-V compares and exchanges integers only".into())
            }
            Some(32 | 64) => Ok(()),
            _ => Err("an atomic operation takes a number of 8, 16, 32 or 64 bits".into()),
        }
    }

    fn has_legal_types(&self, at: Instruction) -> bool {
        at.operands().map(Value::ty).chain([at.ty()]).all(|ty| is_legal_value(self.flavour, ty))
    }

    fn signature(&mut self, function: Definition) -> Result<(), Refusal> {
        let mut types = function.parameters().map(Value::ty).chain([function.result_type()]);
        types.try_for_each(|ty| self.value_type(ty))
    }

    fn instruction(&mut self, at: Instruction) -> Result<(), Refusal> {
        use Opcode::*;
        let types = || at.operands().map(Value::ty).chain([at.ty()]);
        types().try_for_each(|ty| self.value_type(ty))?;
        at.gep_source_type().map_or(Ok(()), expect_expressible)?;
        if let Some(alloca) = at.as_alloca() {
            expect_variable_type(self.module, self.flavour, alloca.element_type())?;
        }
        let opcode = at.opcode().expect("an instruction");
        let callee = usize::from(matches!(opcode, LLVMCall | LLVMInvoke));
        if at.operands().take(at.operand_count() - callee).any(names_function) {
            return Err(NO_FUNCTION_POINTERS.into());
        }
        if let Some(access) = at.as_memory_access()
            && needs_atomic(access)
        {
            self.atomic(access)?;
        }
        match opcode {
            LLVMCall | LLVMInvoke => self.call(at),
            LLVMIndirectBr | LLVMCallBr | LLVMVAArg | LLVMCatchSwitch => {
                Err("SPIR-V has no such instruction".into())
            }
            LLVMAtomicRMW | LLVMAtomicCmpXchg | LLVMAlloca if !self.has_legal_types(at) => {
                Err("SPIR-V does not have this operation on such a type".into())
            }
            _ => Ok(()),
        }
    }

    fn call(&self, at: Instruction) -> Result<(), Refusal> {
        let Some(at) = at.as_call().filter(|call| call.fits_callee()) else {
            return Err("SPIR-V has direct calls only, with the callee's own signature".into());
        };
        let (callee, is_legal) = (at.callee(), self.has_legal_types(*at));
        if let Some(decoded) = Portable::decode(self.module, at) {
            return self.masked(decoded?);
        }
        if self.flavour == Flavour::Shader
            && let Some(item) = to_map(at)
        {
            let illegal = "a shuffle takes only the types that SPIR-V has";
            return item.and_then(|_| if is_legal { Ok(()) } else { Err(illegal.into()) });
        }
        let maths = Maths::of(at);
        match (Callee::of(callee), LlvmIntrinsic::of(at)) {
            (Callee::Region(_) | Callee::Ballot, _) => Ok(()),
            _ if Heap::of(at).is_some() => Ok(()),
            (Callee::Message(_), _) => {
                Err("SPIR-V has no GenX messages; use llvm.masked.* in their place".into())
            }
            _ if maths.is_some_and(|maths| maths.spelling == Spelling::Intrinsic) => Ok(()),
            (_, Some(intrinsic)) => self.intrinsic(at, intrinsic),
            _ if callee.name().starts_with("llvm.") => {
                Err("SPIR-V has no instruction for this intrinsic".into())
            }
            (Callee::Other, _) if self.is_final && callee.is_declaration() && is_built_in(callee) && !is_legal => {
                Err("a function of OpenCL takes only the types that SPIR-V has".into())
            }
            _ if callee.is_variadic() && !is_legal => {
                Err("a variadic call takes only the types that SPIR-V has".into())
            }
            (Callee::Other, _) if callee.is_declaration() && self.flavour == Flavour::Shader => {
                Err("a shader cannot call a function that the module does not define".into())
            }
            (Callee::Other, _)
                if self.is_final && callee.is_declaration() && !is_built_in(callee) =>
            {
                Err("the module does not define this function, and it is mapped to none of OpenCL's".into())
            }
            _ => Ok(()),
        }
    }

    fn intrinsic(&self, call: Call, intrinsic: LlvmIntrinsic) -> Result<(), Refusal> {
        use LlvmIntrinsic::*;
        let rule = match intrinsic {
            Integer(_) | Float(_) | Power | LaneMask | Any | All => return Ok(()),
            Compound(_) | Matrix | Constrained => {
                "this intrinsic has no other form for these operands"
            }
            Transfer(_) if call.operand(2).as_unsigned() >= Some(1 << 31) => {
                "a constant length of 2 GiB or more is past the limit"
            }
            _ if self.has_legal_types(*call) => return Ok(()),
            _ => "this intrinsic is not cut, so it takes only the types that SPIR-V has",
        };
        Err(rule.into())
    }

    fn masked(&self, operation: Portable) -> Result<(), Refusal> {
        match operation.space {
            space @ (CONSTANT | INPUT) if operation.is_store() => {
                Err(format!("address space {space} is constant"))
            }
            _ => Ok(()),
        }
    }
}
