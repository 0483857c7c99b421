//! States what LLVM takes for granted and Vulkan does not: that two buffers may be one, that a
//! barrier publishes what was stored, and that each float is rounded before it is used.

use super::binary::Binary;
use crate::decode::arguments::Passing;
use crate::target::layout::Kernel;
use rspirv::dr::Operand;
use rspirv::spirv::{Decoration, MemorySemantics, Op, StorageClass, Word};

pub fn add(binary: &mut Binary, entries: &[Kernel], is_strict: bool) {
    let (places, variables) = (binary.bindings(), binary.variables_by_entry());
    let (is_ordered, mut wanted) = (orders_buffers(binary), Vec::new());
    for entry in entries {
        let buffers =
            variables[&entry.name].iter().filter(|of| of.1 == StorageClass::StorageBuffer);
        let bound = buffers.filter_map(|&(id, _)| Some((id, *places.get(&id)?)));
        wanted.extend(for_buffers(entry, bound, is_ordered));
    }
    let rounds = |opcode| match opcode {
        // Without it, Mesa takes `x - x` for zero whatever the execution modes say.
        Op::FAdd | Op::FSub | Op::FMul | Op::FDiv => is_strict,
        // Mesa otherwise drops a conversion that the next one seems to undo.
        Op::FConvert | Op::ConvertSToF | Op::ConvertUToF => true,
        _ => false,
    };
    let rounded = binary.code().filter(|at| rounds(at.class.opcode));
    wanted.extend(rounded.filter_map(|at| Some((at.result_id?, Decoration::NoContraction))));
    wanted.sort_by_key(|&(id, decoration)| (id, decoration as u32));
    wanted.dedup();
    for (id, decoration) in wanted {
        binary.decorate(id, decoration);
    }
}

/// `bound` has the set and the binding of each storage buffer.
fn for_buffers(
    entry: &Kernel,
    bound: impl Iterator<Item = (Word, (u32, u32))>,
    is_ordered: bool,
) -> Vec<(Word, Decoration)> {
    let passings = || entry.arguments.iter().map(|argument| argument.passing);
    let shared = passings().filter_map(|passing| match passing {
        Passing::Binding { noalias: false, written, .. } => Some(written),
        _ => None,
    });
    let may_clash = shared.clone().count() > 1 && shared.clone().any(|written| written);

    let mut wanted = Vec::new();
    for (id, place) in bound {
        let own = passings().find_map(|passing| match passing {
            Passing::Binding { set, binding, noalias, written } if (set, binding) == place => {
                Some((!noalias && may_clash, written))
            }
            Passing::Spilled { set, binding, .. } if (set, binding) == place => {
                Some((false, false))
            }
            _ => None,
        });
        let (is_aliased, is_written) = own.unwrap_or((false, true));
        let may_change = is_written || is_aliased;
        let decorations = [
            (is_aliased, Decoration::Aliased),
            (!may_change, Decoration::NonWritable),
            (may_change && is_ordered, Decoration::Coherent),
        ];
        wanted.extend(decorations.into_iter().filter(|row| row.0).map(|row| (id, row.1)));
    }
    wanted
}

fn orders_buffers(binary: &Binary) -> bool {
    let numbers = binary.numbers();
    binary.code().flat_map(|at| &at.operands).any(|operand| match operand {
        Operand::IdMemorySemantics(id) => {
            numbers.get(id).is_some_and(|bits| bits & MemorySemantics::UNIFORM_MEMORY.bits() != 0)
        }
        _ => false,
    })
}
