//! Refuses the types, instructions and calls that SPIR-V cannot express.

use super::atomics::moved_type;
use super::bits::{MAX_PRODUCT_BITS, takes_long_integers};
use super::calls::{self, Kind};
use super::copies::is_copy;
use super::storage::needs_flattening;
use super::types::{MAX_LEAVES, holds, is_legal_in_memory, is_legal_value, is_odd_int, leaf_count};
use super::variables::whole_type;
use crate::decode::callee::Callee;
use crate::decode::portable::Portable;
use crate::decode::{Refusal, expect_lanes_within_limit};
use crate::driver::Session;
use crate::ir::{Call, Function, Instruction, Opcode, Type, TypeKind, Value};
use crate::target::MAX_LANES;
use crate::target::space::{CONSTANT, GENERIC};
use crate::target::spirv::Flavour;
use rustc_hash::FxHashSet;

/// The largest variable of an illegal type, each of whose elements is copied.
const MAX_FLATTENED_BYTES: u64 = 1 << 26;

/// llc has no storage class for any later one.
const LAST_SPACE: u32 = 13;
/// Where the built-in variables are.
const INPUT: u32 = 7;
const NO_FUNCTION_POINTERS: &str = "SPIR-V has no pointers to functions";

pub fn check(session: &mut Session, flavour: Flavour, functions: &[Function]) {
    let mut survey = Survey { flavour, accepted: FxHashSet::default() };
    for global in session.module.globals() {
        if let Err(rule) = survey.global(session, global.value(), global.initializer().is_some()) {
            session.refuse_module(format!("variable {:?}: {rule}", global.value().name()));
        }
    }
    for &function in functions {
        let errors = session.error_count();
        for at in function.instructions() {
            let verdict = survey.instruction(session, at);
            session.accept(at, verdict);
        }
        if session.error_count() == errors {
            session.accept(function.value(), survey.signature(function));
        }
    }
}

struct Survey {
    flavour: Flavour,
    accepted: FxHashSet<Type>,
}

fn expect_expressible(ty: Type) -> Result<(), Refusal> {
    use TypeKind::*;
    if let Some((element, _)) = ty.as_array() {
        return expect_expressible(element);
    }
    if let Some(fields) = ty.fields() {
        return fields.into_iter().try_for_each(expect_expressible);
    }
    expect_lanes_within_limit(ty.count())?;
    let scalar = ty.scalar();
    match scalar.kind() {
        LLVMScalableVectorTypeKind => {
            Err("scalable vectors are not supported: the lane count must be fixed".into())
        }
        LLVMBFloatTypeKind => Err("SPIR-V has bfloat only by an extension; move it as i16".into()),
        LLVMX86_FP80TypeKind | LLVMFP128TypeKind | LLVMPPC_FP128TypeKind | LLVMX86_AMXTypeKind => {
            Err(format!("SPIR-V has no type {scalar}"))
        }
        _ if scalar != ty && is_odd_int(scalar) => {
            Err(format!("SPIR-V has no lanes of type {scalar}; use i1, i8, i16, i32 or i64"))
        }
        _ if scalar.address_space() > Some(LAST_SPACE) => {
            Err(format!("SPIR-V has no storage class for {scalar}"))
        }
        _ if scalar.int_bits() > Some(MAX_LANES) => {
            Err(format!("{scalar} is past the limit of {MAX_LANES} bits"))
        }
        _ => Ok(()),
    }
}

/// Whether a value is the address of a function, or a constant that is built from one.
fn names_function(value: Value) -> bool {
    value.as_function().is_some()
        || value.is_constant() && !value.is_global() && value.operands().any(names_function)
}

/// For each address in a constant, the type of its variable, unless it is computed.
fn targets(constant: Value) -> Vec<Option<Type>> {
    match constant.is_global() || constant.operator().is_some() {
        true => vec![constant.variable_type()],
        false => constant.operands().flat_map(targets).collect(),
    }
}

/// llc types each address in a constant by what it points to, and an array by its first element.
fn has_uniform_addresses(constant: Value) -> bool {
    let first = constant.ty().as_array().and(constant.operands().next()).map(targets);
    let is_uniform = |first: Vec<Option<Type>>| {
        !first.contains(&None) && constant.operands().all(|other| targets(other) == first)
    };
    constant.is_global()
        || constant.operands().all(has_uniform_addresses) && first.is_none_or(is_uniform)
}

impl Survey {
    fn value_type(&mut self, ty: Type) -> Result<(), Refusal> {
        if self.accepted.contains(&ty) {
            return Ok(());
        }
        expect_expressible(ty)?;
        self.space(ty)?;
        if leaf_count(ty) > MAX_LEAVES {
            return Err(format!("a value of more than {MAX_LEAVES} members is past the limit"));
        }
        self.accepted.insert(ty);
        Ok(())
    }

    fn space(&self, ty: Type) -> Result<(), Refusal> {
        match ty.address_space() {
            Some(space) if space > GENERIC && space != INPUT && self.flavour == Flavour::Kernel => {
                Err(format!("a kernel has the address spaces 0 to {GENERIC}, not {space}"))
            }
            _ => Ok(()),
        }
    }

    fn atomic(&self, session: &Session, at: Instruction, ty: Type) -> Result<(), Refusal> {
        let bits = session.module.scalar_bits(ty).filter(|_| ty.lanes().is_none());
        match (bits, self.flavour) {
            _ if at.is(Opcode::LLVMAtomicCmpXchg) && ty.is_pointer() => {
                Err("SPIR-V compares and exchanges integers only".into())
            }
            (Some(32), _) | (Some(64), Flavour::Kernel) => Ok(()),
            _ => Err("an atomic operation takes 32 bits, or 64 in a kernel".into()),
        }
    }

    fn variable(&self, session: &Session, ty: Type) -> Result<(), Refusal> {
        expect_expressible(ty)?;
        if needs_flattening(self.flavour, ty)
            && session.module.allocation_bytes(ty) > MAX_FLATTENED_BYTES
        {
            return Err(format!(
                "a variable that is flattened is past the limit of {MAX_FLATTENED_BYTES} bytes"
            ));
        }
        Ok(())
    }

    fn global(&self, session: &Session, global: Value, is_defined: bool) -> Result<(), Refusal> {
        let ty = global.variable_type().expect("a global variable");
        expect_expressible(global.ty())?;
        self.space(global.ty())?;
        self.variable(session, ty)?;
        let is_data = self.flavour == Flavour::Kernel && !global.name().starts_with("llvm.");
        if is_data && global.operands().any(names_function) {
            return Err(NO_FUNCTION_POINTERS.into());
        }
        if is_data && global.operands().any(|content| !has_uniform_addresses(content)) {
            return Err("llc takes an array of addresses only if they are whole variables of one \
                type"
                .into());
        }
        let has_pointers = holds(ty, &|leaf| leaf.address_space().is_some());
        let has_addresses = || global.operands().any(|content| !targets(content).is_empty());
        if !is_legal_in_memory(self.flavour, ty) && (!is_defined || has_pointers)
            || needs_flattening(self.flavour, ty) && has_addresses()
        {
            return Err(format!(
                "SPIR-V has no type {ty}, and only a definition without pointers can be flattened"
            ));
        }
        Ok(())
    }

    fn signature(&mut self, function: Function) -> Result<(), Refusal> {
        let mut types = function.parameters().map(Value::ty).chain([function.result_type()]);
        types.try_for_each(|ty| self.value_type(ty))
    }

    fn instruction(&mut self, session: &mut Session, at: Instruction) -> Result<(), Refusal> {
        use Opcode::*;
        let types = || at.operands().map(Value::ty).chain([at.ty()]);
        types().try_for_each(|ty| self.value_type(ty))?;
        at.gep_source_type().map_or(Ok(()), expect_expressible)?;
        if at.is(LLVMAlloca) {
            self.variable(session, whole_type(at)?)?;
        }
        let is_legal = || types().all(|ty| is_legal_value(self.flavour, ty));
        let opcode = at.opcode().expect("an instruction");
        if !takes_long_integers(opcode) && types().any(|ty| ty.int_bits() > Some(64)) {
            return Err("SPIR-V has no integers of more than 64 bits; of those, only casts, \
                logic, shifts, sums, products and comparisons are lowered"
                .into());
        }
        let callee = usize::from(matches!(opcode, LLVMCall | LLVMInvoke));
        if at.operands().take(at.operand_count() - callee).any(names_function) {
            return Err(NO_FUNCTION_POINTERS.into());
        }
        moved_type(at).map_or(Ok(()), |ty| self.atomic(session, at, ty))?;
        match opcode {
            LLVMCall | LLVMInvoke => self.call(session, at, is_legal()),
            LLVMIndirectBr | LLVMCallBr | LLVMVAArg | LLVMCatchSwitch => {
                Err("SPIR-V has no such instruction".into())
            }
            LLVMAtomicRMW | LLVMAtomicCmpXchg | LLVMAlloca if !is_legal() => {
                Err("SPIR-V does not have this operation on such a type".into())
            }
            LLVMAtomicRMW if !at.is_basic_atomic() => {
                Err("without an extension, SPIR-V's atomics are xchg, and add, sub, and, or, xor, \
                    min and max of integers"
                    .into())
            }
            LLVMAtomicCmpXchg | LLVMFence if self.flavour == Flavour::Shader => {
                Err("llc has this instruction for kernels only".into())
            }
            LLVMMul if at.ty().int_bits() > Some(MAX_PRODUCT_BITS) => {
                Err(format!("a product of more than {MAX_PRODUCT_BITS} bits is past the limit"))
            }
            _ => Ok(()),
        }
    }

    fn call(&self, session: &mut Session, at: Instruction, is_legal: bool) -> Result<(), Refusal> {
        let Some(at) = at.as_call().filter(|call| call.fits_callee()) else {
            return Err("SPIR-V has direct calls only, with the callee's own signature".into());
        };
        let callee = at.callee();
        if let Some(decoded) = Portable::decode(session.module, at) {
            return self.masked(decoded?);
        }
        match (session.callees.of(at), calls::kind(at)) {
            (Callee::Region(_) | Callee::Ballot, _) => Ok(()),
            (Callee::Message(_), _) => {
                Err("SPIR-V has no GenX messages; use llvm.masked.* in their place".into())
            }
            (_, Some(Kind::WholeInKernel)) if self.flavour == Flavour::Shader => {
                Err("llc has this intrinsic for kernels only".into())
            }
            (_, Some(Kind::Whole | Kind::WholeInKernel)) if !is_legal => {
                Err("this intrinsic is not cut, so it takes only the types that SPIR-V has".into())
            }
            (_, Some(_)) => self.intrinsic(at),
            _ if callee.name().starts_with("llvm.") => {
                Err("SPIR-V has no instruction for this intrinsic".into())
            }
            _ if callee.is_variadic() && !is_legal => {
                Err("a variadic call takes only the types that SPIR-V has".into())
            }
            (Callee::Other, _) if callee.is_declaration() && self.flavour == Flavour::Shader => {
                Err("a shader cannot call a function that the module does not define".into())
            }
            _ => Ok(()),
        }
    }

    fn intrinsic(&self, call: Call) -> Result<(), Refusal> {
        if is_copy(call) && call.operand(2).as_unsigned() >= Some(1 << 31) {
            return Err("a constant length of 2 GiB or more is past the limit".into());
        }
        let name = calls::base_name(call).expect("a known intrinsic");
        let is_funnel = matches!(name, "llvm.fshl" | "llvm.fshr");
        let has_float = call.arguments().any(|value| value.ty().scalar().float_bits().is_some());
        match call.arguments().chain([call.value()]).filter_map(|value| value.ty().int_bits()).max()
        {
            Some(bits @ 65..) if is_funnel && !bits.is_power_of_two() => {
                Err("past 64 bits, a funnel shift needs a width that is a power of two".into())
            }
            Some(65..) if has_float || name.ends_with("mul.with.overflow") => {
                Err("this intrinsic is lowered for integers of at most 64 bits".into())
            }
            _ => Ok(()),
        }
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
