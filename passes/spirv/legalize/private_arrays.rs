//! When Intel's runtime for CPUs runs several work-items at once, it interleaves their private
//! arrays, and then loses each `memset` of a part of one. LLVM makes those of stores of zeros.
//!
//! So such a kernel gets the hint that its work-items run one by one, which a GPU ignores. That
//! could change the size of a sub-group, so a kernel that has those shows the array's address instead.

use crate::driver::Session;
use crate::ir::{Definition, Opcode, Value};
use crate::passes::spirv::analysis::call_graph::definitions;
use crate::passes::spirv::analysis::vector_hints::{
    hint_vector_code, users_of_sub_groups, with_callers,
};
use crate::passes::spirv::support::types::is_aggregate;
use crate::target::space::PRIVATE;
use crate::target::spirv::Flavour;
use rustc_hash::FxHashSet;

pub fn run(session: &mut Session, _: Flavour) {
    let functions = definitions(session.module);
    let owners =
        Vec::from_iter(functions.iter().copied().filter(|&of| !private_arrays(of).is_empty()));
    if owners.is_empty() {
        return;
    }
    let in_sub_groups = users_of_sub_groups(&functions);
    let (exposed, hinted): (Vec<Definition>, Vec<Definition>) = with_callers(owners.clone())
        .into_iter()
        .filter(|of| of.is_spir_kernel())
        .partition(|of| in_sub_groups.contains(of));
    hinted.into_iter().for_each(hint_vector_code);
    if exposed.is_empty() {
        return;
    }
    let builder = &session.builder;
    let word = builder.int_type(session.module.pointer_bits(PRIVATE));
    for function in owners {
        let arrays = private_arrays(function);
        builder.before(function.first_instruction());
        let slot = builder.alloca(word);
        builder.before(
            function.instructions().find(|at| !at.is(Opcode::LLVMAlloca)).expect("a terminator"),
        );
        for array in arrays {
            // The builder would fold the cast of a variable's address.
            let cast = builder.cast(Opcode::LLVMPtrToInt, slot, word);
            cast.as_instruction().expect("a cast of an alloca").set_operand(0, array);
            builder.store(cast, slot, 4).make_volatile();
        }
    }
}

fn private_arrays(function: Definition) -> Vec<Value> {
    let is_array = |value: &Value| {
        value.ty().address_space() == Some(PRIVATE)
            && value.variable_type().is_some_and(is_aggregate)
    };
    let mut seen = FxHashSet::default();
    function
        .instructions()
        .flat_map(|at| at.operands())
        .filter(is_array)
        .filter(|&array| seen.insert(array))
        .collect()
}
