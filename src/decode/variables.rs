//! Who reaches a module's variables, and who writes them. All work-items share one, unless it is marked.

use crate::ir::Opcode::*;
use crate::ir::{Effects, Global, Value};
use rustc_hash::FxHashSet;

/// Whether each work-item has its own. `ESIMD_PRIVATE` makes the attribute.
pub fn is_per_work_item(variable: Global) -> bool {
    variable.is_thread_local() || variable.has_attribute("VCGlobalVariable")
}

/// The constants that the roots lead to, through bodies and initializers. Each comes after its
/// operands, except for functions and variables.
pub fn constants_in_order(roots: impl IntoIterator<Item = Value>) -> Vec<Value> {
    let (mut seen, mut order) = (FxHashSet::default(), Vec::new());
    let mut named = Vec::from_iter(roots);
    while let Some(root) = named.pop() {
        let mut pending = vec![(root, false)];
        while let Some((constant, is_finished)) = pending.pop() {
            if is_finished {
                order.push(constant);
            } else if constant.is_constant() && seen.insert(constant) {
                pending.push((constant, true));
                match constant.as_function() {
                    Some(function) => named.extend(
                        function
                            .instructions()
                            .flat_map(|at| at.operands())
                            .filter(|of| of.is_constant()),
                    ),
                    None if constant.is_global() => named.extend(constant.operands()),
                    None => pending.extend(constant.operands().map(|part| (part, false))),
                }
            }
        }
    }
    order
}

/// False only if all that its address leads to are reads.
pub fn may_be_written(variable: Global) -> bool {
    if variable.is_read_only() {
        return false;
    }
    let (mut seen, mut pending) = (FxHashSet::default(), vec![variable.value()]);
    while let Some(address) = pending.pop() {
        for user in address.all_users() {
            let Some(next) = addresses_after_reading(user, address) else { return true };
            pending.extend(next.into_iter().filter(|&next| seen.insert(next)));
        }
    }
    false
}

/// The values to which `user` hands the address on; `None` if it may write there.
fn addresses_after_reading(user: Value, address: Value) -> Option<Vec<Value>> {
    if let Some(call) = user.as_call() {
        let callee = call.callee();
        if !callee.is_declaration() && !callee.is_variadic() {
            let pairs = call.arguments().zip(callee.parameters());
            return Some(
                pairs
                    .filter(|&(given, _)| given == address)
                    .map(|(_, parameter)| parameter)
                    .collect(),
            );
        }
        let copies_out =
            callee.intrinsic_stem().is_some_and(|stem| ["memcpy", "memmove"].contains(&&stem[..]))
                && call.operand(0) != address;
        if !copies_out && call.memory_effects() == Effects::Writes {
            return None;
        }
        return Some(Vec::from_iter(call.ty().address_space().map(|_| user)));
    }
    match user.operator() {
        Some(LLVMLoad | LLVMICmp) => Some(Vec::new()),
        // A size or a stride of a descriptor.
        Some(LLVMExtractValue) if user.ty().int_bits().is_some() => Some(Vec::new()),
        Some(
            LLVMGetElementPtr | LLVMBitCast | LLVMAddrSpaceCast | LLVMPHI | LLVMSelect | LLVMFreeze,
        ) => Some(vec![user]),
        Some(
            LLVMInsertElement | LLVMShuffleVector | LLVMExtractElement | LLVMInsertValue
            | LLVMExtractValue,
        ) => Some(vec![user]),
        _ if user.as_global().is_some_and(|list| list.value().name().starts_with("llvm.")) => {
            Some(Vec::new())
        }
        None if !user.is_global() => Some(vec![user]),
        _ => None,
    }
}
