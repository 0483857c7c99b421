//! MLIR leaves a copy between strided views to its runtime, which a device lacks.
//!
//! ```text
//! memrefCopy(i64 bytes, {rank, &source}, {rank, &target})  =>  a nest of loops over the elements
//! ```

use crate::decode::memref_copy::MemrefCopy;
use crate::decode::view::{ALIGNED, OFFSET, SIZES};
use crate::driver::Session;
use crate::ir::walk::{calls, replace_from_end};
use crate::ir::{Builder, Definition, Flow, Opcode, Type, Value, with_branches};
use crate::rules::formulas::width;
use crate::rules::lanes::piece_type;

const STRIDES: u32 = SIZES + 1;

pub fn run(session: &mut Session, function: Definition) {
    let decode = |call| Some((call, session.accept(call, MemrefCopy::of(call)?)?));
    let copies = Vec::from_iter(calls(function).filter_map(decode));
    if copies.is_empty() {
        return;
    }
    // Copying halves as integers would make a shader demand both types.
    let mut steps = function.instructions().filter_map(|at| at.gep_source_type());
    let half = steps.find(|step| step.float_bits() == Some(16) && !step.holds_bfloat());
    let builder = &session.builder;
    replace_from_end(builder, copies.into_iter(), |call, copy| {
        let align = 1 << copy.element_bytes.trailing_zeros().min(2);
        let unit = half.filter(|_| align == 2).unwrap_or(builder.int_type(8 * align));
        let nest = Nest { builder, unit, align, copy };
        let start = |view| {
            let [aligned, offset] =
                [ALIGNED, OFFSET].map(|field| builder.extract_value(view, field));
            nest.advance(aligned, offset)
        };
        let starts = nest.copy.views.map(start);
        with_branches(builder, call, |flow| nest.along(flow, 0, starts));
        call.value()
    });
    // The descriptors lie in variables that nothing reads any more.
    function.run_passes(c"sroa");
}

struct Nest<'a> {
    builder: &'a Builder,
    copy: MemrefCopy,
    /// An element is moved as a vector of these, each of `align` bytes.
    unit: Type,
    align: u32,
}

impl Nest<'_> {
    fn units(&self) -> u32 {
        self.copy.element_bytes / self.align
    }

    fn advance(&self, pointer: Value, elements: Value) -> Value {
        let element = if self.units() == 1 { self.unit } else { self.unit.array(self.units()) };
        self.builder.gep(element, pointer, &[elements])
    }

    /// One loop for each axis from `axis` on.
    fn along(&self, flow: &mut Flow, axis: u32, [from, to]: [Value; 2]) {
        let (builder, [source, target]) = (self.builder, self.copy.views);
        if axis == self.copy.rank {
            let moved = piece_type(self.unit, self.units() as usize);
            builder.store(builder.load(moved, from, self.align).value(), to, self.align);
            return;
        }
        flow.repeat(builder.extract_path(source, &[SIZES, axis]), &[], |flow, number, _| {
            let step = |view: Value, pointer: Value| {
                let stride = builder.extract_path(view, &[STRIDES, axis]);
                let number = builder.zext_or_trunc(number, width(stride));
                self.advance(pointer, builder.binary(Opcode::LLVMMul, number, stride))
            };
            self.along(flow, axis + 1, [step(source, from), step(target, to)]);
            Vec::new()
        });
    }
}
