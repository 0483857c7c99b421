//! Who reaches a module's variables, and who writes them. All work-items share one, unless it is marked.

use crate::ir::Opcode::*;
use crate::ir::{Effects, Global, Module, Value};
use rustc_hash::{FxHashMap, FxHashSet};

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

/// A variable whose initializer leads, through the addresses in it, to one that leads to itself.
pub fn leads_into_a_circle(module: Module) -> Option<Global> {
    let (mut holders, mut unsettled) = (FxHashMap::<_, Vec<_>>::default(), FxHashMap::default());
    for variable in module.globals() {
        let mut named = Vec::new();
        variable.initializer().into_iter().for_each(|content| add_named(content, &mut named));
        unsettled.insert(variable.value(), named.len());
        named.into_iter().for_each(|of| holders.entry(of).or_default().push(variable.value()));
    }
    let mut settled = Vec::from_iter(unsettled.iter().filter(|of| *of.1 == 0).map(|of| *of.0));
    while let Some(variable) = settled.pop() {
        for holder in holders.remove(&variable).unwrap_or_default() {
            let left = unsettled.get_mut(&holder).expect("each variable has a count");
            *left -= 1;
            if *left == 0 {
                settled.push(holder);
            }
        }
    }
    module.globals().find(|variable| unsettled[&variable.value()] > 0)
}

fn add_named(constant: Value, named: &mut Vec<Value>) {
    if constant.as_global().is_some() {
        named.push(constant);
    } else if !constant.is_global() {
        constant.operands().for_each(|part| add_named(part, named));
    }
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
