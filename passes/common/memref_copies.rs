//! MLIR leaves a copy between strided views to its runtime, which a device lacks.
//!
//! ```text
//! memrefCopy(i64 bytes, {rank, &source}, {rank, &target})  =>  a nest of loops over the elements
//! ```
//!
//! Where a target has wide accesses, a row of neighbouring elements is an `llvm.memcpy`, and any other
//! goes by gathers and scatters.

use crate::decode::memref_copy::MemrefCopy;
use crate::decode::view::{ALIGNED, OFFSET, SIZES};
use crate::driver::Session;
use crate::ir::IntPredicate::{LLVMIntEQ, LLVMIntULT};
use crate::ir::Opcode::*;
use crate::ir::walk::{calls, replace_from_end};
use crate::ir::{Builder, Definition, Flow, Otherwise, Type, Value, with_branches};
use crate::rules::formulas::{by_constant, width};
use crate::rules::lanes::{piece_type, spread};

const STRIDES: u32 = SIZES + 1;
const GATHERED: u32 = 32;

pub fn run(session: &mut Session, function: Definition) {
    let decode = |call| Some((call, session.accept(call, MemrefCopy::of(call)?)?));
    let copies = Vec::from_iter(calls(function).filter_map(decode));
    if copies.is_empty() {
        return;
    }
    // Copying halves as integers would make a shader demand both types.
    let mut steps = function.instructions().filter_map(|at| at.gep_source_type());
    let half = steps.find(|step| step.float_bits() == Some(16) && !step.holds_bfloat());
    let (builder, is_wide) = (&session.builder, !session.lacks().wide_accesses);
    replace_from_end(builder, copies.into_iter(), |call, copy| {
        let align = 1 << copy.element_bytes.trailing_zeros().min(2);
        let unit = half.filter(|_| align == 2).unwrap_or(builder.int_type(8 * align));
        let nest = Nest { builder, unit, align, copy, is_wide };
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
    is_wide: bool,
}

impl Nest<'_> {
    fn units(&self) -> u32 {
        self.copy.element_bytes / self.align
    }

    fn advance(&self, pointer: Value, elements: Value) -> Value {
        let element = if self.units() == 1 { self.unit } else { self.unit.array(self.units()) };
        self.builder.gep(element, pointer, &[elements])
    }

    /// The size of an axis, and its stride on each side.
    fn extent(&self, axis: u32) -> (Value, [Value; 2]) {
        let field = |view, field| self.builder.extract_path(view, &[field, axis]);
        (field(self.copy.views[0], SIZES), self.copy.views.map(|view| field(view, STRIDES)))
    }

    /// The element of each side with this number along an axis, or those with a vector of numbers.
    fn places(&self, starts: [Value; 2], strides: [Value; 2], number: Value) -> [Value; 2] {
        let builder = self.builder;
        [0, 1].map(|side| {
            let stride = spread(builder, strides[side], number.ty().lanes());
            let number = builder.zext_or_trunc(number, width(stride));
            self.advance(starts[side], builder.binary(LLVMMul, number, stride))
        })
    }

    /// One loop for each axis from `axis` on.
    fn along(&self, flow: &mut Flow, axis: u32, starts: [Value; 2]) {
        let builder = self.builder;
        if axis == self.copy.rank {
            let (moved, [from, to]) = (piece_type(self.unit, self.units() as usize), starts);
            builder.store(builder.load(moved, from, self.align).value(), to, self.align);
        } else if axis + 1 == self.copy.rank && self.is_wide {
            self.wide_row(flow, axis, starts);
        } else {
            self.one_by_one(flow, axis, starts);
        }
    }

    fn one_by_one(&self, flow: &mut Flow, axis: u32, starts: [Value; 2]) {
        let (size, strides) = self.extent(axis);
        flow.repeat(size, &[], |flow, number, _| {
            self.along(flow, axis + 1, self.places(starts, strides, number));
            Vec::new()
        });
    }

    fn wide_row(&self, flow: &mut Flow, axis: u32, starts: [Value; 2]) {
        let (builder, (size, strides)) = (self.builder, self.extent(axis));
        let [first, second] =
            strides.map(|stride| builder.compare(LLVMIntEQ, stride, stride.ty().constant(1)));
        let dense = |_: &mut Flow| {
            self.dense_row(size, starts);
            Vec::new()
        };
        let strided = |flow: &mut Flow| {
            match self.copy.element_bytes {
                1 | 2 | 4 | 8 => self.gathered_row(flow, axis, starts),
                _ => self.one_by_one(flow, axis, starts),
            }
            Vec::new()
        };
        flow.choose(builder.binary(LLVMAnd, first, second), dense, Otherwise::Run(&strided));
    }

    fn dense_row(&self, size: Value, [from, to]: [Value; 2]) {
        let builder = self.builder;
        let size = builder.zext_or_trunc(size, 64);
        let bytes = by_constant(builder, LLVMMul, size, self.copy.element_bytes.into());
        let [to, from] = [to, from].map(|side| builder.point_to(side, builder.int_type(8)));
        let memcpy = builder.module().intrinsic("llvm.memcpy", &[to.ty(), from.ty(), bytes.ty()]);
        let call = builder.call(memcpy, &[to, from, bytes, builder.int(1, 0)]);
        (0..2).for_each(|side| call.set_argument_alignment(side, self.align.into()));
    }

    fn gathered_row(&self, flow: &mut Flow, axis: u32, starts: [Value; 2]) {
        let (builder, (size, strides)) = (self.builder, self.extent(axis));
        let moved = builder.int_type(8 * self.copy.element_bytes).vector(GATHERED);
        let rounded_up = by_constant(builder, LLVMAdd, size, (GATHERED - 1).into());
        let rounds = by_constant(builder, LLVMLShr, rounded_up, GATHERED.ilog2().into());
        let lanes = size.ty().constants(0..GATHERED.into());
        flow.repeat(rounds, &[], |_, round, _| {
            let done = by_constant(builder, LLVMMul, round, GATHERED.into());
            let left = builder.splat(builder.binary(LLVMSub, size, done), GATHERED);
            let mask = builder.compare(LLVMIntULT, lanes, left);
            let [from, to] = self.places(self.places(starts, strides, done), strides, lanes);
            let data = builder.masked_read(from, self.align, mask, moved.undef());
            builder.masked_write(to, self.align, mask, data.value());
            Vec::new()
        });
    }
}
