//! Writes out `memrefCopy`, the function of MLIR's runtime that copies between strided views. Each
//! side is a variable with a rank and the address of another variable, which holds the descriptor.

use crate::driver::Session;
use crate::ir::{Builder, Call, Definition, Instruction, Opcode, Type, Value};
use crate::passes::spirv::support::flow::{Flow, with_branches};
use crate::passes::spirv::support::rewrite::{calls, replace_from_end};
use crate::target::spirv::Flavour;

struct Copy {
    element: Type,
    /// The descriptors of the source and of the target.
    views: [Value; 2],
    rank: u32,
    /// What filled the variables.
    stores: Vec<Instruction>,
}

pub fn run(session: &mut Session, _: Flavour, function: Definition) {
    let work = Vec::from_iter(calls(function).filter_map(|call| Some((call, decode(call)?))));
    if work.is_empty() {
        return;
    }
    session.note_change();
    let builder = &session.builder;
    replace_from_end(builder, work.into_iter(), |call, copy| {
        copy.stores.iter().for_each(|store| store.erase());
        let start = |view| {
            let [aligned, offset] = [1, 2].map(|field| builder.extract_value(view, field));
            builder.gep(copy.element, aligned, &[offset])
        };
        let starts = copy.views.map(start);
        with_branches(builder, call, |flow| copy.along(builder, flow, 0, starts));
        call.value()
    });
    function.run_passes(c"dce");
}

fn decode(call: Call) -> Option<Copy> {
    let is_runtime = call.callee().is_declaration() && call.callee().name() == "memrefCopy";
    if !is_runtime || !call.is(Opcode::LLVMCall) || call.arguments().len() != 3 {
        return None;
    }
    let mut stores = Vec::new();
    let mut stored_in = |variable: Value| {
        let mut users = variable.as_alloca()?.users();
        let store = users.find(|at| at.is(Opcode::LLVMStore) && at.operand(1) == variable)?;
        stores.push(store);
        (variable.users().count() == 2).then(|| store.operand(0))
    };
    let mut view = |side: usize| {
        let pair = stored_in(call.operand(side)).filter(|at| at.is(Opcode::LLVMInsertValue))?;
        stored_in(pair.operand(1))
    };
    let views = [view(1)?, view(2)?];
    let rank = rank_of(views[0].ty()).filter(|&rank| rank_of(views[1].ty()) == Some(rank))?;
    let bytes = call.operand(0).as_unsigned().filter(|bytes| (1..=4096).contains(bytes))? as u32;
    let bits = 8 << bytes.trailing_zeros().min(2);
    // Copying halves as integers would make a shader demand both types.
    let mut steps = call.function().instructions().filter_map(|at| at.gep_source_type());
    let half = steps.find(|step| bits == 16 && step.float_bits() == Some(16));
    let part = half.unwrap_or(call.ty().context().int(bits));
    let element = if 8 * bytes == bits { part } else { part.array(8 * bytes / bits) };
    Some(Copy { element, views, rank, stores })
}

fn rank_of(descriptor: Type) -> Option<u32> {
    let is_start =
        |aligned: Type, offset: Type| aligned.is_pointer() && offset.int_bits().is_some();
    match descriptor.fields()?[..] {
        [_, aligned, offset] if is_start(aligned, offset) => Some(0),
        [_, aligned, offset, sizes, strides] if is_start(aligned, offset) && sizes == strides => {
            let (index, rank) = sizes.as_array()?;
            (index == offset && rank <= 16).then_some(rank as u32)
        }
        _ => None,
    }
}

impl Copy {
    /// One loop for each axis from `axis` on.
    fn along(&self, builder: &Builder, flow: &mut Flow, axis: u32, [from, to]: [Value; 2]) {
        if axis == self.rank {
            let align = builder.module().alignment_of(self.element) as u32;
            builder.store(builder.load(self.element, from, align).value(), to, align);
            return;
        }
        flow.repeat(builder.extract_path(self.views[0], &[3, axis]), &[], |flow, number, _| {
            let step = |view: Value, pointer: Value| {
                let stride = builder.extract_path(view, &[4, axis]);
                let number =
                    builder.zext_or_trunc(number, stride.ty().int_bits().expect("an index"));
                builder.gep(
                    self.element,
                    pointer,
                    &[builder.binary(Opcode::LLVMMul, number, stride)],
                )
            };
            self.along(
                builder,
                flow,
                axis + 1,
                [step(self.views[0], from), step(self.views[1], to)],
            );
            Vec::new()
        });
    }
}
